//! The list of languages, each under its own name. The way to it is marked with a globe, for those who cannot read.

use super::{Page, Row};
use crate::couch::{Couch, Offered};
use crate::language::{self, say};
use crate::screens::Next;
use crate::screens::sheet::{Sheet, tall};
use crate::show::{Font, Style};
use crate::sprites::{Ink, Painter};
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};

pub fn sheet(offered: Vec<Offered>) -> Sheet {
    Sheet {
        room: |font| tall(250.0, font),
        figures: Some(["villager3_cheer", "fox_taunt"]),
        ..Sheet::new("languages", say!("language"), move |couch| rows(couch, &offered))
    }
}

pub fn open(couch: &mut Couch) -> Next {
    Next::once_fetched(couch, |couch| Next::page(Page::Languages(couch.offered_languages())))
}

pub fn row() -> Row {
    Row::button(say!("language"), open).icon("globe").showing(say!("language-name"))
}

fn rows(couch: &Couch, offered: &[Offered]) -> Vec<Row> {
    let choice = |label: String, code: Option<String>, chosen: bool| {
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
        .map(|Offered { code, name }| choice(name.clone(), Some(code.clone()), *code == spoken).showing(code))
        .chain([choice(say!("language-automatic"), None, automatic), Row::back()])
        .collect()
}

fn name() -> String {
    Font::Small.shorten(&say!("language-name"), 110.0)
}

/// In the title screen's corner.
pub fn sign() -> Area {
    let width = Font::Small.width(&name()) + 30.0;
    Area::new(SCREEN_WIDTH - 2.0 - width, 2.0, width, 20.0)
}

pub fn paint_sign(painter: &mut Painter) {
    let sign = sign();
    painter.fill("panel_dark", sign);
    painter.sprite("icon_globe", point(sign.left + 12.0, sign.centre().y));
    painter.text(&name(), point(sign.left + 23.0, sign.top + 13.0), Style::new(Font::Small, Ink::CREAM));
}
