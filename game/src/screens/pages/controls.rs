//! Menus for changing keys and setting up pads.

use super::{Page, Row, options::nudge};
use crate::app::Couch;
use crate::input::SEATS;
use crate::input::devices::{self, BUTTON_NAMES};
use crate::screens::binding::Binding;
use crate::screens::{Next, Screen};

pub fn devices(couch: &Couch) -> Vec<Row> {
    let labels = |set| [0, 2, 3, 1].map(|button| couch.devices.key_label(set, button)).join(" ");
    let mut rows: Vec<Row> =
        (0..SEATS).map(|set| Row::link(format!("Key set {}", set + 1), Page::Keys(set)).showing(labels(set))).collect();
    let mut pads: Vec<String> = couch.devices.connected_pads().into_iter().map(|pad| pad.name).collect();
    // Pads of one make share their settings.
    pads.sort();
    pads.dedup();
    rows.extend(pads.into_iter().map(|name| Row::link(name.clone(), Page::Pad(name))));
    let turn = |couch: &mut Couch, step| couch.change_settings(|settings| nudge(&mut settings.stick_sensitivity, step));
    rows.push(
        Row::dial("Stick sensitivity", couch.settings().stick_sensitivity, turn)
            .hint("Higher needs less of a push. Lower it if a stick drifts."),
    );
    rows.push(Row::button("Reset all keys", |couch| {
        couch.change_settings(devices::reset_keys);
        Next::Stay
    }));
    rows.push(Row::back());
    rows
}

pub fn keys(couch: &Couch, set: usize) -> Vec<Row> {
    let row = |(button, name): (usize, &str)| {
        let open = move |_: &mut Couch| Next::Open(Screen::Binding(Binding::key(set, button)));
        Row::button(crate::level::title(name), open).showing(couch.devices.key_label(set, button))
    };
    BUTTON_NAMES.into_iter().enumerate().map(row).chain([Row::back()]).collect()
}

pub fn pad(couch: &Couch, name: &str) -> Vec<Row> {
    let shared = couch.settings().pads.get(name).is_some_and(|pad| pad.shared);
    let [to_teach, to_share, to_reset] = [name; 3].map(str::to_owned);
    vec![
        Row::button("Choose its buttons", move |_| Next::Open(Screen::Binding(Binding::pad(&to_teach))))
            .hint("For arcade sticks, unknown pads, or a layout of your own."),
        Row::dial("Two people share it", if shared { "On" } else { "Off" }, move |couch, _| {
            couch.change_settings(|settings| devices::share_pad(settings, &to_share, !shared));
        })
        .hint("Each takes one side: its stick or buttons move, and its shoulder button jumps."),
        Row::button("Reset", move |couch| {
            couch.change_settings(|settings| devices::reset_pad(settings, &to_reset));
            Next::Stay
        }),
        Row::back(),
    ]
}
