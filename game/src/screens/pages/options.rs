//! Options and assists. Each change is saved as it is made.

use super::{Page, Row, languages};
use crate::couch::Couch;
use crate::language::{self, say};
use crate::screens::sheet::{Music, Sheet};
use crate::show::sound::Tune;
use crate::storage::Settings;
use crate::toolbox::controls::SEATS;
use crate::toolbox::words::{Words, words};

pub(super) fn switch(settings: &Settings, label: Words, field: impl Fn(&mut Settings) -> &mut bool + 'static) -> Row {
    let on = *field(&mut settings.clone());
    Row::switch(label, on, move |couch| couch.change_settings(|settings| *field(settings) = !on))
}

/// The store brings a number that has gone too far back within its range.
pub(crate) fn nudge(number: &mut u8, by: i32) {
    *number = number.saturating_add_signed(by as i8);
}

pub(crate) fn sheet(settings: &Settings) -> Sheet {
    // A pause is silent, but the options are not: someone may be setting the volume.
    Sheet { music: Music::Of(Tune::Title), ..Sheet::new("options", say!("options"), rows(settings)) }
}

fn rows(settings: &Settings) -> Vec<Row> {
    vec![
        Row::link(words!("assists"), Page::Assists).icon("assist").hint(say!("assists-hint")),
        Row::link(words!("controls"), Page::Controls).icon("keyboard").hint(say!("controls-hint")),
        languages::row(),
        Row::dial(words!("music"), settings.music_volume, |couch, step| {
            couch.change_settings(|s| nudge(&mut s.music_volume, step))
        })
        .icon("music")
        .slider(settings.music_volume, 0..=10),
        Row::dial(words!("effects"), settings.effects_volume, |couch, step| {
            couch.change_settings(|s| nudge(&mut s.effects_volume, step))
        })
        .icon("speaker")
        .slider(settings.effects_volume, 0..=10),
        Row::link(words!("picture"), Page::Picture).icon("screen"),
        Row::link(words!("messages"), Page::Messages).icon("letter").hint(say!("messages-hint")),
        Row::link(words!("credits"), Page::Credits(0)).icon("quill"),
        Row::back(),
    ]
}

pub(crate) fn picture(settings: &Settings) -> Sheet {
    let scaling = if settings.whole_pixels { say!("scaling-whole") } else { say!("scaling-fill") };
    let rows = vec![
        switch(settings, words!("fullscreen"), |s| &mut s.fullscreen).icon("screen"),
        Row::dial(words!("scaling"), scaling, |couch, _| couch.change_settings(|s| s.whole_pixels = !s.whole_pixels))
            .icon("pixels")
            .hint(say!("scaling-hint")),
        switch(settings, words!("shake"), |s| &mut s.shake).icon("shake").hint(say!("shake-hint")),
        switch(settings, words!("flashes"), |s| &mut s.flashes).icon("flash").hint(say!("flashes-hint")),
        switch(settings, words!("contrast"), |s| &mut s.high_contrast).icon("eye").hint(say!("contrast-hint")),
        switch(settings, words!("larger-text"), |s| &mut s.large_text).icon("letters"),
        switch(settings, words!("verses"), |s| &mut s.verses).icon("scroll").hint(say!("verses-hint")),
        Row::back(),
    ];
    Sheet::new("options", say!("picture"), rows)
}

/// `reached` is the highest phase that may be started from.
pub(crate) fn assists(settings: &Settings, reached: u32) -> Sheet {
    Sheet {
        figures: Some(["villager4_cheer", "villager2_idle"]),
        ..Sheet::new("options", say!("assists"), assist_rows(settings, reached))
    }
}

fn assist_rows(settings: &Settings, reached: u32) -> Vec<Row> {
    let start = settings.start_phase.min(reached);
    let turn_start = move |couch: &mut Couch, step| {
        couch.change_settings(|s| s.start_phase = start.saturating_add_signed(step).clamp(1, reached))
    };
    let speed = language::percent(settings.speed_percent.into());
    let mut rows = vec![
        Row::dial(words!("speed"), speed, |couch, step| {
            couch.change_settings(|s| nudge(&mut s.speed_percent, 10 * step))
        })
        .icon("clock")
        .slider(settings.speed_percent / 10, 5..=10)
        .hint(say!("speed-hint")),
        switch(settings, words!("gentle-foxes"), |s| &mut s.gentle_foxes).icon("fox").hint(say!("gentle-foxes-hint")),
        switch(settings, words!("never-lose"), |s| &mut s.cannot_lose).icon("assist").hint(say!("never-lose-hint")),
        Row::dial(words!("start-phase"), start, turn_start).repeating().icon("day").hint(say!("start-phase-hint")),
    ];
    rows.extend((0..SEATS).map(|seat| {
        switch(settings, words!("hold-to-hop", player = seat + 1), move |s| &mut s.hold_to_hop[seat])
            .icon(&format!("seat{}", seat + 1))
            .hint(say!("hold-to-hop-hint"))
    }));
    rows.push(Row::back());
    rows
}
