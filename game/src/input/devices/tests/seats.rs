//! Joining, leaving, and pads that come and go.

use super::*;

#[test]
fn a_fifth_player_steers_menus_but_gets_no_seat() {
    let mut devices = couch().with_keys(&["KeyA", "KeyG"]).with_pads(2);
    devices.key_tap("ArrowLeft");
    assert_eq!(devices.wait(1, true), [menu(MenuKey::Left, None)]);
}

#[test]
fn a_press_from_before_joining_opened_does_not_join() {
    let mut devices = couch();
    devices.key_down("KeyA");
    devices.poll(false);
    assert_eq!(devices.poll(true), Poll::default());
}

#[test]
fn newcomers_take_empty_seats_before_those_of_helpers() {
    let mut devices = couch();
    devices.prefer_seats([true, false, true, false]);
    for (id, seat) in [1, 3, 0, 2].into_iter().enumerate() {
        devices.pad_tap(id, Button::South);
        assert_eq!(devices.wait(3, true), [Signal::Joined { seat }]);
    }
}

#[test]
fn someone_who_leaves_stays_out_until_a_fresh_press() {
    let mut devices = couch().with_keys(&["KeyA"]);
    devices.key_down("KeyW");
    devices.leave(0);
    devices.leave(99);
    devices.key_repeat("KeyW");
    assert!((0..60).map(|_| devices.poll(true)).all(|poll| poll.controls == [None; 4] && poll.signals.is_empty()));
    devices.key_up("KeyW");
    devices.key_down("KeyW");
    assert_eq!(devices.wait(1, true), [Signal::Joined { seat: 0 }]);
}

#[test]
fn pad_three_of_four_is_unplugged_and_everyone_keeps_their_seat() {
    let mut devices = couch().with_pads(4);
    let before = [0, 1, 2, 3].map(|seat| devices.seat_source(seat));
    devices.pad_down(2, Button::DPadRight);
    devices.poll(true);
    devices.pad_event(2, EventType::Disconnected);
    let lost = ([Some(Controls::NONE); 4], vec![Signal::PadLost { seat: 2 }]);
    let poll = devices.poll(true);
    assert_eq!((poll.controls, poll.signals), lost);
    assert!(devices.pad_lost(2));
    devices.pad_event(2, EventType::Connected);
    assert_eq!(devices.wait(60, false), [Signal::PadBack { seat: 2 }]);
    assert_eq!([0, 1, 2, 3].map(|seat| devices.seat_source(seat)), before);
    devices.pad_down(2, Button::South);
    assert_eq!(devices.next(2), Some(Controls::JUMP));
}

#[test]
fn two_pads_that_come_back_in_the_other_order_do_not_swap() {
    let mut devices = couch().with_pads(2);
    (0..2).for_each(|id| devices.pad_event(id, EventType::Disconnected));
    devices.poll(false);
    [1, 0].into_iter().for_each(|id| devices.pad_event(id, EventType::Connected));
    assert_eq!(devices.wait(1, false), [1, 0].map(|seat| Signal::PadBack { seat }));
}

#[test]
fn a_new_pad_of_another_make_adopts_the_seat() {
    let mut devices = couch().with_pads(1);
    devices.pad_event(0, EventType::Disconnected);
    devices.pad(4, &PadInfo { name: "Other".into(), mapped: true }, EventType::Connected);
    assert_eq!(devices.wait(1, false), [Signal::PadLost { seat: 0 }, Signal::PadBack { seat: 0 }]);
    assert_eq!(devices.seat_source(0), Some(Source::Pad { id: 4, half: Half::Whole }));
}

#[test]
fn a_spare_pad_adopts_the_seat_on_a_press_but_keys_do_not() {
    let mut devices = couch().with_pads(1);
    devices.pad_event(1, EventType::Connected);
    devices.pad_event(0, EventType::Disconnected);
    devices.key_tap("KeyA");
    assert_eq!(devices.wait(1, true), [Signal::PadLost { seat: 0 }, Signal::Joined { seat: 1 }]);
    devices.pad_tap(1, Button::Start);
    assert_eq!(devices.wait(1, false), [Signal::PadBack { seat: 0 }]);
}

#[test]
fn a_pad_unplugged_straight_after_a_press_takes_no_seat() {
    let mut devices = couch();
    devices.pad_down(0, Button::South);
    devices.pad_event(0, EventType::Disconnected);
    assert_eq!(devices.poll(true).controls, [None; 4]);
}
