//! Menus for changing keys and setting up pads.

use super::{Page, Row, options::nudge};
use crate::couch::Couch;
use crate::input::SEATS;
use crate::input::devices::{self, BUTTON_NAMES, Source};
use crate::screens::binding::Binding;
use crate::screens::question::Question;
use crate::screens::sheet::{Sheet, picture};
use crate::screens::{Next, Screen, pictures};

pub fn sheet() -> Sheet {
    Sheet { figures: Some(["villager3_run", "fox_flee"]), ..Sheet::new("options", "Controls", rows) }
}

fn rows(couch: &Couch) -> Vec<Row> {
    let labels = |set| [0, 2, 3, 1].map(|button| couch.devices.key_label(set, button));
    let mut rows: Vec<Row> = (0..SEATS)
        .map(|set| Row::link(format!("Key set {}", set + 1), Page::Keys(set)).icon("keyboard").keys(labels(set)))
        .collect();
    let mut pads: Vec<String> = couch.devices.connected_pads().into_iter().map(|pad| pad.name).collect();
    // Pads of one make share their settings.
    pads.sort();
    pads.dedup();
    rows.extend(pads.into_iter().map(|name| Row::link(name.clone(), Page::Pad(name)).icon("pad")));
    let turn = |couch: &mut Couch, step| couch.change_settings(|settings| nudge(&mut settings.stick_sensitivity, step));
    rows.push(
        Row::dial("Stick sensitivity", couch.settings().stick_sensitivity, turn)
            .icon("stick")
            .slider(couch.settings().stick_sensitivity, 2..=8)
            .hint("Higher needs less of a push. Lower it if a stick drifts."),
    );
    rows.push(Row::button("Reset all keys", reset_keys).icon("again"));
    rows.push(Row::back());
    rows
}

fn reset_keys(_: &mut Couch) -> Next {
    let reset = |couch: &mut Couch| {
        couch.change_settings(devices::reset_keys);
        Next::Stay
    };
    Question::new("Reset all keys?", "All four key sets go back to how they began.", ["Keep them", "Reset them"], reset)
        .ask()
}

pub fn keys(set: usize) -> Sheet {
    Sheet {
        illustration: Box::new(move |_| {
            picture(move |painter, area, row| pictures::paint_control(painter, area, set, row))
        }),
        ..Sheet::new("options", format!("Key set {}", set + 1), move |couch| key_rows(couch, set))
    }
}

fn key_rows(couch: &Couch, set: usize) -> Vec<Row> {
    let row = |(button, name): (usize, &str)| {
        let open = move |_: &mut Couch| Next::Open(Screen::Binding(Binding::key(set, button)));
        Row::button(crate::level::title(name), open)
            .icon(["left", "right", "up", "down"][button])
            .keys([couch.devices.key_label(set, button)])
    };
    BUTTON_NAMES.into_iter().enumerate().map(row).chain([Row::back()]).collect()
}

pub fn pad(name: String) -> Sheet {
    let pictured = name.clone();
    let illustration = move |couch: &Couch| {
        let shared = is_shared(couch, &pictured);
        picture(move |painter, area, _| pictures::paint_pad(painter, area, shared))
    };
    Sheet {
        illustration: Box::new(illustration),
        ..Sheet::new("options", name.clone(), move |couch| pad_rows(couch, &name))
    }
}

fn is_shared(couch: &Couch, name: &str) -> bool {
    couch.settings().pads.get(name).is_some_and(|pad| pad.shared)
}

fn pad_rows(couch: &Couch, name: &str) -> Vec<Row> {
    let shared = is_shared(couch, name);
    // Each of these takes the pad's controls away from whoever is using it.
    let asking = |title: &'static str, text: &'static str, yes: &'static str, deed: fn(&mut Couch, &str) -> Next| {
        let name = name.to_owned();
        move |_: &mut Couch| {
            let name = name.clone();
            Question::new(title, text, ["Leave it as it is", yes], move |couch| deed(couch, &name)).ask()
        }
    };
    let teach = asking("New buttons?", "They take the place of the ones that it has now.", "Choose them", |_, name| {
        Next::Open(Screen::Binding(Binding::pad(name)))
    });
    let share = if shared {
        asking("Stop sharing it?", "One of its two players will leave.", "Make it whole", flip_sharing)
    } else {
        asking("Share this pad?", "Its player will have only the left half.", "Share it", flip_sharing)
    };
    let reset =
        asking("Reset this pad?", "It forgets its buttons, and is no longer shared.", "Reset it", |couch, name| {
            couch.change_settings(|settings| devices::reset_pad(settings, name));
            Next::Stay
        });
    vec![
        Row::button("Choose its buttons", teach)
            .icon("pad")
            .hint("For arcade sticks, unknown pads, or a layout of your own."),
        Row::button("Two people share it", share)
            .showing(if shared { "On" } else { "Off" })
            .icon("player")
            .hint("Each takes one side: its stick or buttons move, and its shoulder button jumps."),
        Row::button("Ignore it", {
            let name = name.to_owned();
            move |couch| flip_ignoring(couch, name.clone())
        })
        .showing(if is_ignored(couch, name) { "On" } else { "Off" })
        .icon("warning")
        .hint("For a pad that shows twice, or presses by itself."),
        Row::button("Reset", reset).icon("again"),
        Row::back(),
    ]
}

fn flip_sharing(couch: &mut Couch, name: &str) -> Next {
    let shared = is_shared(couch, name);
    couch.change_settings(|settings| devices::share_pad(settings, name, !shared));
    Next::Stay
}

fn is_ignored(couch: &Couch, name: &str) -> bool {
    couch.settings().pads.get(name).is_some_and(|pad| pad.ignored)
}

/// A pad that ignored itself could not undo it, and it may be the only thing in the room to play with.
fn flip_ignoring(couch: &mut Couch, name: String) -> Next {
    let steered_with = couch.steering.and_then(|seat| couch.devices.seat_source(seat));
    let pads = couch.devices.connected_pads();
    let is_this_pad =
        |source| matches!(source, Source::Pad { id, .. } if pads.iter().any(|pad| pad.id == id && pad.name == name));
    let ignored = is_ignored(couch, &name);
    if !ignored && steered_with.is_some_and(is_this_pad) {
        couch.notices.tell("Use the keys, the mouse or another pad to ignore this one.");
        return Next::Stay;
    }
    let flip = move |couch: &mut Couch| {
        couch.change_settings(|settings| devices::ignore_pad(settings, &name, !ignored));
        Next::Stay
    };
    if ignored {
        return flip(couch);
    }
    let text = "Every pad of this name will do nothing, and whoever plays with one will leave.";
    Question::new("Ignore this pad?", text, ["Leave it as it is", "Ignore the pad"], flip).ask()
}
