//! Files that the player hands to the game: levels, replays, languages and backups of scores.

use crate::couch::Couch;
use crate::host::{File, FileKind};
use crate::input::replay::Replay;
use crate::screens::{Next, open_what_was_added, setting_out};
use crate::toolbox::words::{Words, words};

/// A file may need any of the game's own, so it waits until a browser has fetched those.
pub(crate) fn receive(couch: &mut Couch, dropped: &mut Vec<File>) -> Option<Next> {
    dropped.extend(couch.host.take_files());
    if !couch.loader.has_everything() {
        return None;
    }

    let mut next = None;
    for File { name, contents } in dropped.drain(..) {
        match contents.and_then(|contents| open(couch, &name, &contents)) {
            Ok(opened) => next = opened.or(next),
            Err(fault) => couch.notices.tell(fault),
        }
    }
    next
}

/// An error names the file.
fn open(couch: &mut Couch, name: &str, contents: &[u8]) -> Result<Option<Next>, Words> {
    let named = |fault: Words| fault.about(name);
    // A language's name is its code, so it alone is known by its name.
    if crate::language::stem_of(name).is_some() {
        return couch.add_language(name, contents).map(|()| None);
    }
    match FileKind::of(contents) {
        Some(FileKind::Level) => couch.add_level(name, contents).map(|()| open_what_was_added(couch)),
        Some(FileKind::Replay) => {
            let replay = Replay::decode(contents).map_err(named)?;
            if couch.session.is_under_way() {
                return Err(named(words!("fault-drop-later")));
            }
            Ok(Some(setting_out::watch(couch, replay)))
        }
        Some(FileKind::Backup) => {
            let added = couch.store.import(contents).map_err(named)?;
            couch.meet_the_levels();
            couch.notices.tell(words!("notice-merged", file = name, count = added));
            Ok(None)
        }
        None if contents.is_empty() => Err(named(words!("fault-empty"))),
        None => Err(named(words!("fault-unknown-kind"))),
    }
}
