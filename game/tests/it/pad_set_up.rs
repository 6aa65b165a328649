//! Setting up a pad under Controls.

use crate::couch::*;
use crate::looking::{look, look_at_each_row};
use gilrs::Button;

const PAD: Hands = Hands::Pad(0);

fn at_the_pads_page(hands: Hands) -> Visit {
    let mut visit = Visit::new("");
    visit.tap(PAD, JUMP);
    visit.tap(hands, LEFT);
    visit.open_menu(hands);
    ["Options", "Controls", "Pad"].into_iter().for_each(|row| visit.choose(hands, row));
    visit
}

#[test]
fn the_jump_that_was_chosen_for_a_pad_picks_a_row() {
    let mut visit = at_the_pads_page(PAD);
    visit.insist(PAD, "Choose its buttons");
    assert_eq!(visit.state().screen, "binding");
    [LEFT, RIGHT, JUMP, DOWN].into_iter().for_each(|control| visit.tap(PAD, control));
    assert!(visit.app().couch.players.devices.connected_pads()[0].calibrated);
    visit.go_to(PAD, "Back");
    visit.tap(PAD, JUMP);
    assert!(visit.text().contains("Stick sensitivity"), "{}", visit.text());
}

#[test]
fn a_pad_can_be_ignored_and_heard_again_but_cannot_shut_itself_out() {
    let mut alone = at_the_pads_page(PAD);
    alone.choose(PAD, "Ignore it");
    assert!(alone.state().notice.unwrap().contains("another pad") && alone.app().couch.players.people() == [0]);

    let mut visit = at_the_pads_page(ARROWS);
    look_at_each_row(&mut visit);
    visit.insist(ARROWS, "Ignore it");
    assert_eq!(visit.app().couch.players.people(), [1]);
    let mut later = visit.again();
    later.tap(PAD, JUMP);
    assert!(later.state().players.is_empty());
    visit.choose(ARROWS, "Ignore it");
    let mut later = visit.again();
    later.tap(PAD, JUMP);
    assert_eq!(later.state().players.len(), 1);
}

#[test]
fn an_unknown_pad_is_given_a_start_button_that_begins_the_game() {
    let (mut visit, arcade) = (Visit::new(""), Hands::Pad(ARCADE));
    let press_start = |visit: &mut Visit| {
        [true, false].into_iter().for_each(|pressed| visit.pad_button(ARCADE, Button::Z, pressed));
        visit.wait(0.3);
    };
    [JUMP, LEFT, RIGHT, JUMP, DOWN].into_iter().for_each(|control| visit.tap(arcade, control));
    look(&mut visit);
    press_start(&mut visit);
    visit.tap(arcade, JUMP);
    press_start(&mut visit);
    visit.wait(1.0);
    assert_eq!((visit.state().screen, visit.state().players.len()), ("play", 1));
}
