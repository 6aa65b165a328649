//! Menus for changing keys and setting up pads.

use super::{
    Page, Row,
    options::{nudge, switch},
};
use crate::couch::Couch;
use crate::input::devices::{self, BUTTON_NAMES, Devices, Source};
use crate::language::say;
use crate::screens::binding::Binding;
use crate::screens::pictures::Illustration;
use crate::screens::question::Question;
use crate::screens::sheet::Sheet;
use crate::screens::{Next, Screen, wording};
use crate::toolbox::controls::SEATS;
use crate::toolbox::words::{Words, words};

pub(crate) fn sheet(couch: &Couch) -> Sheet {
    Sheet { figures: Some(["villager3_run", "fox_flee"]), ..Sheet::new("options", say!("controls"), rows(couch)) }
}

fn rows(couch: &Couch) -> Vec<Row> {
    let labels = |set| [0, 2, 3, 1].map(|button| wording::key(&couch.players.devices, set, button));
    let mut rows: Vec<Row> = (0..SEATS)
        .map(|set| Row::link(words!("key-set", number = set + 1), Page::Keys(set)).icon("keyboard").keys(labels(set)))
        .collect();
    rows.push(Row::link(words!("pads"), Page::Pads).icon("pad"));
    rows.push(Row::button(words!("reset-keys"), reset_keys).icon("again"));
    rows.push(Row::back());
    rows
}

pub(crate) fn pads(couch: &Couch) -> Sheet {
    let mut pads: Vec<String> = couch.players.devices.connected_pads().into_iter().map(|pad| pad.name).collect();
    // Pads of one make share their settings.
    pads.sort();
    pads.dedup();
    let mut rows: Vec<Row> =
        pads.into_iter().map(|name| Row::link(wording::pad(&name).into(), Page::Pad(name)).icon("pad")).collect();
    let turn = |couch: &mut Couch, step| couch.change_settings(|settings| nudge(&mut settings.stick_sensitivity, step));
    let stick = couch.settings().stick_sensitivity;
    rows.extend([
        Row::dial(words!("stick"), stick, turn).icon("stick").slider(stick, 2..=8).hint(say!("stick-hint")),
        switch(couch.settings(), words!("rumble"), |s| &mut s.rumble).icon("shake"),
        Row::back(),
    ]);
    Sheet::new("options", say!("pads"), rows)
}

fn reset_keys(_: &mut Couch) -> Next {
    let reset = |couch: &mut Couch| {
        couch.change_settings(devices::reset_keys);
        Next::Stay
    };
    Question::new(
        say!("ask-reset-keys"),
        say!("ask-reset-keys-text"),
        [words!("ask-reset-keys-no"), words!("ask-reset-keys-yes")],
        reset,
    )
    .ask()
}

pub(crate) fn keys(devices: &Devices, set: usize) -> Sheet {
    let row = |button: usize| {
        let open = move |_: &mut Couch| Next::Open(Screen::Binding(Binding::key(set, button)));
        Row::button(wording::capitalised(&wording::control(button)).into(), open)
            .known_as(wording::capitalised(BUTTON_NAMES[button]))
            .icon(["left", "right", "up", "down"][button])
            .keys([wording::key(devices, set, button)])
    };
    let rows = (0..BUTTON_NAMES.len()).map(row).chain([Row::back()]).collect();
    let illustration = Some(Illustration::Control { seat: set });
    Sheet { illustration, ..Sheet::new("options", say!("key-set", number = set + 1), rows) }
}

pub(crate) fn pad(couch: &Couch, name: &str) -> Sheet {
    let illustration = Some(Illustration::Pad { shared: is_shared(couch, name) });
    Sheet { illustration, ..Sheet::new("options", wording::pad(name), pad_rows(couch, name)) }
}

fn is_shared(couch: &Couch, name: &str) -> bool {
    couch.settings().pads.get(name).is_some_and(|pad| pad.shared)
}

fn pad_rows(couch: &Couch, name: &str) -> Vec<Row> {
    let shared = is_shared(couch, name);
    // Each of these takes the pad's controls away from whoever is using it.
    let asking = |title: String, text: String, yes: Words, deed: fn(&mut Couch, &str) -> Next| {
        let name = name.to_owned();
        move |_: &mut Couch| {
            let name = name.clone();
            Question::new(&title, &text, [words!("ask-pad-no"), yes.clone()], move |couch| deed(couch, &name)).ask()
        }
    };
    let teach = asking(say!("ask-buttons"), say!("ask-buttons-text"), words!("ask-buttons-yes"), |_, name| {
        Next::Open(Screen::Binding(Binding::pad(name)))
    });
    let share = if shared {
        asking(say!("ask-unshare"), say!("ask-unshare-text"), words!("ask-unshare-yes"), flip_sharing)
    } else {
        asking(say!("ask-share"), say!("ask-share-text"), words!("ask-share-yes"), flip_sharing)
    };
    let reset =
        asking(say!("ask-reset-pad"), say!("ask-reset-pad-text"), words!("ask-reset-pad-yes"), |couch, name| {
            couch.change_settings(|settings| devices::reset_pad(settings, name));
            Next::Stay
        });
    vec![
        Row::button(words!("pad-buttons"), teach).icon("pad").hint(say!("pad-buttons-hint")),
        Row::button(words!("pad-share"), share)
            .showing(wording::on_or_off(shared))
            .icon("player")
            .hint(say!("pad-share-hint")),
        Row::button(words!("pad-ignore"), {
            let name = name.to_owned();
            move |couch| flip_ignoring(couch, name.clone())
        })
        .showing(wording::on_or_off(is_ignored(couch, name)))
        .icon("warning")
        .hint(say!("pad-ignore-hint")),
        Row::button(words!("pad-reset"), reset).icon("again"),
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
    let steered_with = couch.players.steered_with();
    let pads = couch.players.devices.connected_pads();
    let is_this_pad =
        |source| matches!(source, Source::Pad { id, .. } if pads.iter().any(|pad| pad.id == id && pad.name == name));
    let ignored = is_ignored(couch, &name);
    if !ignored && steered_with.is_some_and(is_this_pad) {
        couch.notices.tell(words!("notice-ignoring-itself"));
        return Next::Stay;
    }
    let flip = move |couch: &mut Couch| {
        couch.change_settings(|settings| devices::ignore_pad(settings, &name, !ignored));
        Next::Stay
    };
    if ignored {
        return flip(couch);
    }
    let text = say!("ask-ignore-text");
    Question::new(say!("ask-ignore"), text, [words!("ask-pad-no"), words!("ask-ignore-yes")], flip).ask()
}
