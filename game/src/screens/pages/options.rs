//! Options and assists. Each change is saved as it is made.

use super::{Page, Row};
use crate::couch::Couch;
use crate::input::SEATS;
use crate::screens::sheet::{Music, Sheet};
use crate::show::sound::Tune;
use crate::storage::Settings;

fn switch(couch: &Couch, label: &str, field: impl Fn(&mut Settings) -> &mut bool + 'static) -> Row {
    let on = *field(&mut couch.settings().clone());
    Row::switch(label, on, move |couch| couch.change_settings(|settings| *field(settings) = !on))
}

/// The store brings a number that has gone too far back within its range.
pub fn nudge(number: &mut u8, by: i32) {
    *number = number.saturating_add_signed(by as i8);
}

pub fn sheet() -> Sheet {
    // A pause is silent, but the options are not: someone may be setting the volume.
    Sheet { music: Music::Of(Tune::Title), ..Sheet::new("options", "Options", rows) }
}

fn rows(couch: &Couch) -> Vec<Row> {
    let settings = couch.settings();
    let scaling = if settings.whole_pixels { "Whole pixels" } else { "Fill" };
    vec![
        Row::link("Assists", Page::Assists)
            .icon("assist")
            .hint("Slower play, gentler foxes, and help for small hands."),
        Row::link("Controls", Page::Controls).icon("keyboard").hint("Change keys, teach the game a pad, or share one."),
        Row::dial("Music", settings.music_volume, |couch, step| {
            couch.change_settings(|s| nudge(&mut s.music_volume, step))
        })
        .icon("music")
        .slider(settings.music_volume, 0..=10),
        Row::dial("Effects", settings.effects_volume, |couch, step| {
            couch.change_settings(|s| nudge(&mut s.effects_volume, step))
        })
        .icon("speaker")
        .slider(settings.effects_volume, 0..=10),
        switch(couch, "Fullscreen", |s| &mut s.fullscreen).icon("screen"),
        Row::dial("Scaling", scaling, |couch, _| couch.change_settings(|s| s.whole_pixels = !s.whole_pixels))
            .icon("pixels")
            .hint("Whole pixels are all one size. Fill uses more of the window."),
        switch(couch, "Shake", |s| &mut s.shake).icon("shake").hint("A small jolt on a perfect stroke."),
        switch(couch, "Flashes", |s| &mut s.flashes).icon("flash").hint("Bursts, fireworks and the blinking alarm."),
        switch(couch, "High-contrast cues", |s| &mut s.high_contrast)
            .icon("eye")
            .hint("Bolder marks on fruit, foxes and the press."),
        switch(couch, "Larger text", |s| &mut s.large_text).icon("letters"),
        switch(couch, "Rumble", |s| &mut s.rumble).icon("pad"),
        switch(couch, "Verses", |s| &mut s.verses).icon("scroll").hint("On the title and at the festival."),
        Row::link("Messages", Page::Messages).icon("letter").hint("Read the last few again, in your own time."),
        Row::back(),
    ]
}

pub fn assists() -> Sheet {
    Sheet { figures: Some(["villager4_cheer", "villager2_idle"]), ..Sheet::new("options", "Assists", assist_rows) }
}

fn assist_rows(couch: &Couch) -> Vec<Row> {
    let (settings, reached) = (couch.settings(), couch.phase_reached());
    let start = settings.start_phase.min(reached);
    let turn_start = move |couch: &mut Couch, step| {
        couch.change_settings(|s| s.start_phase = start.saturating_add_signed(step).clamp(1, reached))
    };
    let speed = format!("{}%", settings.speed_percent);
    let mut rows = vec![
        Row::dial("Game speed", speed, |couch, step| couch.change_settings(|s| nudge(&mut s.speed_percent, 10 * step)))
            .icon("clock")
            .slider(settings.speed_percent / 10, 5..=10)
            .hint("Play your way. Runs with assists have a score table of their own."),
        switch(couch, "Gentler foxes", |s| &mut s.gentle_foxes)
            .icon("fox")
            .hint("Slower foxes and fewer thieves, from the next run."),
        switch(couch, "Never lose", |s| &mut s.cannot_lose)
            .icon("assist")
            .hint("Lost grapes grow again, from the next run."),
        Row::dial("Start from phase", start, turn_start)
            .repeating()
            .icon("day")
            .hint("Any that you have reached on this level."),
    ];
    rows.extend((0..SEATS).map(|seat| {
        switch(couch, &format!("Player {}: hold to hop", seat + 1), move |s| &mut s.hold_to_hop[seat])
            .icon(&format!("seat{}", seat + 1))
            .hint("Holding jump hops again and again, so a small child can pump.")
    }));
    rows.push(Row::back());
    rows
}
