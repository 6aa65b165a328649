//! What a clipboard that answers in its own time has to say.

use crate::couch::Couch;
use crate::host::ClipboardNews;
use crate::input::devices::Signal;
use crate::screens::{self, Input, Next, Screen};
use crate::toolbox::words::words;

pub(crate) fn receive(couch: &mut Couch, front: &Screen, input: &mut Input) -> Option<Next> {
    match couch.host.take_clipboard_news()? {
        ClipboardNews::Copied => couch.notices.tell_of_copying(true),
        ClipboardNews::CopyRefused => couch.notices.tell_of_copying(false),
        ClipboardNews::PasteRefused if couch.players.devices.is_by_touch() => {
            couch.notices.tell(words!("touch-not-pasted"))
        }
        ClipboardNews::PasteRefused => couch.notices.tell(words!("notice-not-pasted")),
        ClipboardNews::Pasted(text) if matches!(front, Screen::Naming(naming) if naming.is_a_name() || text.chars().count() == 1) =>
        {
            input.signals.push(Signal::Typed(text));
        }
        ClipboardNews::Pasted(_) if couch.session.is_under_way() => {
            couch.notices.tell(words!("notice-paste-later"));
        }
        ClipboardNews::Pasted(text) => return Some(screens::offer_challenge(couch, &text)),
    }
    None
}
