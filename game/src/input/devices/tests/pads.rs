//! Playing and steering menus with pads.

use super::*;

fn shared() -> Settings {
    let mut settings = Settings::default();
    share_pad(&mut settings, "Pad", true);
    settings
}

#[test]
fn a_pad_connected_before_launch_joins_on_any_button_and_that_press_does_nothing_else() {
    use Button::*;
    for button in [South, East, North, West, LeftTrigger, RightTrigger2, Start, Select, Mode, LeftThumb, DPadUp] {
        let mut devices = couch();
        devices.pad_down(3, button);
        assert_eq!(devices.wait(60, true), [Signal::Joined { seat: 0 }], "{button:?}");
        assert_eq!(devices.seat_source(0), Some(Source::Pad { id: 3, half: Half::Whole }));
    }
}

#[test]
fn the_press_that_reveals_a_pad_to_a_browser_joins() {
    let mut devices = couch();
    devices.pad_event(0, EventType::Connected);
    devices.pad_up(0, Button::South);
    assert_eq!(devices.wait(1, true), [Signal::Joined { seat: 0 }]);
}

#[test]
fn every_face_button_jumps_tick_for_tick_like_a_key() {
    for button in [Button::South, Button::East, Button::North, Button::West] {
        for ticks in [0, 1, 5, 30] {
            let mut devices = couch().with_keys(&["KeyA"]).with_pads(1);
            devices.key_down("KeyW");
            devices.pad_down(0, button);
            let mut polls: Vec<Poll> = (0..ticks).map(|_| devices.poll(true)).collect();
            devices.key_up("KeyW");
            devices.pad_up(0, button);
            polls.extend((0..3).map(|_| devices.poll(true)));
            assert!(polls.iter().all(|poll| poll.controls[0] == poll.controls[1]));
            assert_eq!(polls.iter().filter(|poll| poll.controls[1] == Some(Controls::JUMP)).count(), ticks.max(1));
        }
    }
}

#[test]
fn a_drifting_stick_neither_joins_nor_walks() {
    let mut devices = couch();
    for value in [0.2, -0.5, 0.5, f32::NAN] {
        devices.lean(0, Axis::LeftStickX, value);
    }
    devices.lean(0, Axis::LeftZ, -1.0);
    assert_eq!(devices.poll(true), Poll::default());
    devices.lean(0, Axis::LeftStickX, 0.9);
    assert_eq!(devices.next(0), Some(Controls::RIGHT));
    devices.lean(0, Axis::LeftStickX, 0.49);
    assert_eq!(devices.next(0), Some(Controls::NONE));
}

#[test]
fn a_stick_on_the_edge_of_the_dead_zone_moves_a_menu_once() {
    let mut devices = couch();
    [0.56, 0.53, 0.56, 0.52, 0.57].into_iter().for_each(|value| devices.lean(0, Axis::LeftStickX, value));
    assert_eq!(devices.wait(1, false), [menu(MenuKey::Right, None)]);
}

#[test]
fn stick_and_d_pad_work_together() {
    let mut devices = couch().with_pads(1);
    devices.lean(0, Axis::LeftStickX, -1.0);
    devices.pad_tap(0, Button::DPadLeft);
    assert_eq!([devices.next(0), devices.next(0)], [Some(Controls::LEFT); 2]);
    devices.lean(0, Axis::LeftStickX, 0.6);
    devices.lean(0, Axis::LeftStickY, -0.8);
    assert_eq!(devices.next(0), Some(Controls::RIGHT.with(Controls::DOWN)));
    devices.lean(0, Axis::LeftStickY, 1.0);
    assert_eq!(devices.next(0), Some(Controls::RIGHT));
}

#[test]
fn a_stick_drops_only_when_it_points_more_than_fifty_degrees_down() {
    for (degrees, drops) in [(35.0_f32, false), (45.0, false), (48.0, false), (52.0, true), (90.0, true)] {
        let mut devices = couch().with_pads(1);
        // Down is heard first, when nothing yet says that the stick is also pushed sideways.
        devices.lean(0, Axis::LeftStickY, -degrees.to_radians().sin());
        devices.lean(0, Axis::LeftStickX, -degrees.to_radians().cos());
        assert_eq!([(); 3].map(|()| devices.next(0).unwrap().down), [drops; 3], "{degrees}");
    }
}

#[test]
fn a_stick_that_rolls_from_down_to_the_side_lets_go_of_down() {
    let mut devices = couch().with_pads(1);
    devices.lean(0, Axis::LeftStickY, -0.7);
    let downs = [0.0, 0.65, 0.75, 0.65, 0.3].map(|sideways| {
        devices.lean(0, Axis::LeftStickX, sideways);
        devices.next(0).unwrap().down
    });
    assert_eq!(downs, [true, true, false, false, true]);
}

#[test]
fn a_pad_steers_menus_and_only_its_directions_repeat() {
    use MenuKey::*;
    let mut devices = couch().with_pads(1);
    devices.pad_tap(0, Button::DPadUp);
    [Button::East, Button::Select, Button::Start].into_iter().for_each(|button| devices.pad_down(0, button));
    let keys = [Up, Cancel, Back, Pick].map(|key| menu(key, Some(0)));
    assert_eq!(devices.wait(60, true), [&keys[..], &[Signal::Start]].concat());
    devices.lean(0, Axis::LeftStickY, 1.0);
    assert_eq!(devices.wait(31, true), vec![menu(Up, Some(0)); 3]);
}

#[test]
fn a_stick_held_while_the_focus_goes_waits_for_a_fresh_push() {
    let mut devices = couch().with_pads(1);
    devices.lean(0, Axis::LeftStickX, 1.0);
    devices.release_all();
    devices.lean(0, Axis::LeftStickX, 0.9);
    let poll = devices.poll(true);
    assert_eq!((poll.controls, poll.signals), ([Some(Controls::NONE), None, None, None], vec![]));
    devices.lean(0, Axis::LeftStickX, 0.0);
    devices.lean(0, Axis::LeftStickX, 1.0);
    assert_eq!(devices.next(0), Some(Controls::RIGHT));
}

#[test]
fn two_people_share_a_pad_without_moving_each_other() {
    use Button::*;
    let mut devices = Devices::new(&shared());
    devices.lean(0, Axis::LeftStickX, -1.0);
    devices.lean(0, Axis::RightStickX, 1.0);
    assert_eq!(devices.poll(true).controls, [Some(Controls::LEFT), Some(Controls::RIGHT), None, None]);
    devices.release_all();
    let halves = [[DPadLeft, DPadRight, DPadUp, DPadDown, LeftTrigger], [West, East, North, South, RightTrigger]];
    let controls = [Controls::LEFT, Controls::RIGHT, Controls::JUMP, Controls::DOWN, Controls::JUMP];
    for (seat, buttons) in halves.into_iter().enumerate() {
        for (button, expected) in buttons.into_iter().zip(controls) {
            devices.pad_tap(0, button);
            let poll = devices.poll(true);
            assert_eq!((poll.controls[seat], poll.controls[1 - seat]), (Some(expected), Some(Controls::NONE)));
            devices.poll(true);
        }
    }
}

#[test]
fn the_first_player_keeps_their_seat_as_a_pad_is_split_and_made_whole() {
    let mut devices = couch().with_pads(1);
    devices.configure(&shared());
    devices.pad_down(0, Button::East);
    assert_eq!(devices.poll(true).controls, [Some(Controls::NONE), Some(Controls::RIGHT), None, None]);
    assert!(devices.connected_pads()[0].shared);
    devices.configure(&Settings::default());
    devices.pad_down(0, Button::South);
    assert_eq!(devices.poll(true).controls, [Some(Controls::JUMP), None, None, None]);
}

#[test]
fn both_halves_of_a_shared_pad_come_back_to_their_own_seats() {
    let mut devices = Devices::new(&shared());
    devices.pad_tap(0, Button::East);
    devices.pad_tap(0, Button::DPadLeft);
    devices.wait(2, true);
    devices.pad_event(0, EventType::Disconnected);
    devices.pad_event(5, EventType::Connected);
    let expected = [Half::Right, Half::Left].map(|half| Some(Source::Pad { id: 5, half }));
    assert_eq!([0, 1].map(|seat| devices.seat_source(seat)), expected);
}

#[test]
fn only_a_plugged_in_pad_rumbles_and_only_when_the_option_is_on() {
    let mut devices = couch().with_keys(&["KeyA"]).with_pads(2);
    devices.pad_event(0, EventType::Disconnected);
    assert_eq!([0, 1, 2, 3].map(|seat| devices.pad_to_rumble(seat)), [None, None, Some(1), None]);
    devices.configure(&Settings { rumble: false, ..Settings::default() });
    assert_eq!(devices.pad_to_rumble(2), None);
}

#[test]
fn stick_sensitivity_sets_how_far_a_stick_must_be_pushed() {
    let walks = |stick_sensitivity, lean| {
        let mut devices = Devices::new(&Settings { stick_sensitivity, ..Settings::default() }).with_pads(1);
        devices.lean(0, Axis::LeftStickX, lean);
        devices.next(0).unwrap().right
    };
    assert_eq!([walks(8, 0.3), walks(5, 0.3), walks(5, 0.7), walks(2, 0.7)], [true, false, true, false]);
}
