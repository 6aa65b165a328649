//! Pads that are not a hand: echoes, chatter, and those that are ignored.

use fyrox::core::rand::RngCore;
use rand_pcg::Pcg32;

use super::*;

const BUTTONS: [Button; 6] =
    [Button::South, Button::Start, Button::Select, Button::DPadDown, Button::East, Button::DPadLeft];

fn seated(devices: &Devices) -> usize {
    (0..SEATS).filter_map(|seat| devices.seat_source(seat)).count()
}

fn but_notices(mut signals: Vec<Signal>) -> Vec<Signal> {
    signals.retain(|signal| !matches!(signal, Signal::Notice(_)));
    signals
}

fn plugged_in(ids: &[usize]) -> Devices {
    let mut devices = couch();
    ids.iter().for_each(|id| devices.pad_event(*id, EventType::Connected));
    devices.wait(5, true);
    devices
}

#[test]
fn a_pad_that_is_shown_twice_is_one_player_and_steers_once() {
    for (pads, lag) in [([0, 1], 0), ([1, 0], 1), ([0, 1], 2), ([ARCADE, 0], 0), ([ARCADE, 0], 1), ([0, ARCADE], 1)] {
        let (mut devices, mut signals) = (plugged_in(&pads), Vec::new());
        for button in [Button::South, Button::DPadDown, Button::South] {
            devices.pad_tap(pads[0], button);
            signals.extend(devices.wait(lag, true));
            devices.pad_tap(pads[1], button);
            signals.extend(devices.wait(10, true));
        }
        let once = [Signal::Joined { seat: 0 }, menu(MenuKey::Down, Some(0)), menu(MenuKey::Jump, Some(0))];
        assert_eq!(but_notices(signals), once, "{pads:?} {lag}");
    }
}

#[test]
fn two_people_who_first_press_together_are_two_as_soon_as_the_second_presses_alone() {
    let mut devices = plugged_in(&[0, 1]);
    (0..2).for_each(|id| devices.pad_tap(id, Button::South));
    devices.wait(10, true);
    devices.pad_tap(1, Button::South);
    assert_eq!(devices.wait(10, true), [Signal::Joined { seat: 1 }]);
    (0..2).for_each(|id| devices.pad_down(id, Button::South));
    assert_eq!(devices.poll(true).controls[..2], [Some(Controls::JUMP); 2]);
}

#[test]
fn a_newcomer_who_presses_just_as_a_player_hops_joins_at_once() {
    let mut devices = plugged_in(&[0, 1]).with_pads(1);
    (0..2).for_each(|id| devices.pad_tap(id, Button::South));
    assert!(devices.wait(1, true).contains(&Signal::Joined { seat: 1 }));
}

#[test]
fn a_pad_that_chatters_is_muted_with_one_notice_and_has_neither_seat_nor_say() {
    for seed in 0..30 {
        let (mut devices, mut dice, mut signals) = (couch(), Pcg32::new(seed, 0), Vec::new());
        let mut held = [false; BUTTONS.len()];
        for tick in 0..300 {
            for (number, button) in BUTTONS.into_iter().enumerate() {
                let pressed = match seed {
                    0 => number == 1 && tick % 2 == 0,
                    1 => number == tick % BUTTONS.len(),
                    _ => dice.next_u32() % 2 == 0,
                };
                match (std::mem::replace(&mut held[number], pressed), pressed) {
                    (false, true) => devices.pad_down(0, button),
                    (true, false) => devices.pad_up(0, button),
                    _ => {}
                }
            }
            signals.extend(devices.poll(true).signals);
        }
        let [Signal::Joined { .. }, Signal::Notice(notice)] = &signals[..] else { panic!("{seed}: {signals:?}") };
        assert!(notice.to_string().contains("muted") && seated(&devices) == 0, "{seed}");

        devices.wait(130, true);
        devices.pad_tap(0, Button::North);
        assert_eq!(devices.wait(1, true), [Signal::Joined { seat: 0 }], "it is heard again once it is quiet");
    }
}

#[test]
fn the_fastest_hands_and_a_bouncing_switch_are_not_chatter() {
    let mut devices = couch().with_pads(1);
    for tick in 0..600 {
        // Fifteen presses a second on each of two buttons, one of which bounces now and then.
        if tick % 2 == 0 {
            devices.pad_tap(0, [Button::South, Button::DPadLeft][tick / 2 % 2]);
        } else if tick % 20 == 1 {
            devices.pad_tap(0, Button::South);
        }
        assert!(!devices.poll(true).signals.iter().any(|signal| matches!(signal, Signal::Notice(_))), "{tick}");
    }
}

#[test]
fn someone_whose_pad_starts_to_chatter_keeps_their_seat_and_stands_still() {
    let mut devices = couch().with_pads(1);
    devices.wait(100, true);
    for _ in 0..20 {
        devices.pad_up(0, Button::DPadLeft);
        devices.pad_down(0, Button::DPadLeft);
        devices.poll(true);
    }
    assert_eq!(devices.next(0), Some(Controls::NONE));
}

#[test]
fn an_ignored_pad_leaves_its_seat_and_does_nothing_but_say_so() {
    let (mut devices, mut settings) = (couch().with_pads(1), Settings::default());
    ["Pad", "Arcade"].into_iter().for_each(|name| ignore_pad(&mut settings, name, true));
    devices.configure(&settings);
    devices.pad_tap(0, Button::Start);
    devices.lean(0, Axis::LeftStickX, 1.0);
    devices.pad_tap(ARCADE, Button::South);
    assert!(
        matches!(&devices.wait(40, true)[..], [Signal::Notice(notice)] if notice.to_string().contains("Arcade is ignored"))
    );
    assert_eq!(seated(&devices), 0);
    devices.configure(&Settings::default());
    devices.pad_tap(0, Button::South);
    assert_eq!(devices.wait(1, true), [Signal::Joined { seat: 0 }]);
}
