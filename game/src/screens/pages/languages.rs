//! The list of languages, each under its own name. The way to it is marked with a globe, for those who cannot read.

use super::{Page, Row};
use crate::couch::{Couch, Offered};
use crate::language::{self, say};
use crate::screens::Next;
use crate::screens::sheet::{Room, Sheet};
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};
use crate::toolbox::words::{Words, words};

pub(crate) fn sheet(couch: &Couch, offered: &[Offered]) -> Sheet {
    Sheet {
        room: Room::middle(250.0),
        figures: Some(["villager3_cheer", "fox_taunt"]),
        ..Sheet::new("languages", say!("language"), rows(couch, offered))
    }
}

pub(crate) fn open(couch: &mut Couch) -> Next {
    Next::once_fetched(couch, |couch| Next::Page(Page::Languages(couch.languages().offered())))
}

pub(crate) fn row() -> Row {
    Row::button(words!("language"), open).icon("globe").showing(say!("language-name"))
}

fn rows(couch: &Couch, offered: &[Offered]) -> Vec<Row> {
    let choice = |label: Words, code: Option<String>, chosen: bool| {
        let choose = move |couch: &mut Couch| {
            couch.choose_language(code.as_deref()).unwrap_or_else(|fault| couch.notices.tell(fault));
            Next::Stay
        };
        Row::button(label, choose).icon(if chosen { "tick" } else { "globe" })
    };
    let spoken = language::code();
    let automatic = couch.settings().language.is_empty() && couch.flags.lang.is_none();
    offered
        .iter()
        .map(|Offered { code, name }| choice(name.into(), Some(code.clone()), *code == spoken).showing(code))
        .chain([choice(words!("language-automatic"), None, automatic)])
        .chain(super::backups::open_a_file_row(couch))
        .chain([Row::back()])
        .collect()
}

fn name() -> String {
    Font::Small.shorten(&say!("language-name"), 110.0)
}

/// In the title screen's corner.
pub(crate) fn sign() -> Area {
    let width = Font::Small.width(&name()) + 30.0;
    Area::new(SCREEN_WIDTH - 2.0 - width, 2.0, width, 20.0)
}

pub(crate) fn paint_sign(painter: &mut Painter) {
    let sign = sign();
    painter.fill("panel_dark", sign);
    painter.sprite("icon_globe", point(sign.left + 12.0, sign.centre().y));
    painter.text(&name(), point(sign.left + 23.0, sign.top + 13.0), Style::new(Font::Small, Ink::CREAM));
}
