//! Playing, steering menus and typing with the keyboard.

use super::*;

#[test]
fn every_key_of_every_set_joins_and_works_its_control() {
    for (set, codes) in Settings::default().keys.iter().enumerate() {
        for (button, code) in codes.iter().enumerate() {
            let mut devices = couch();
            devices.key_down(code);
            let poll = devices.poll(true);
            assert_eq!(poll.signals, [Signal::Joined { seat: 0 }]);
            assert_eq!(poll.controls, [Some(Controls::from_bits(1 << button)), None, None, None]);
            assert_eq!(devices.seat_source(0), Some(Source::Keys(set)));
        }
    }
}

#[test]
fn a_key_let_go_in_another_window_does_not_stick() {
    let mut devices = couch();
    devices.key_down("ArrowRight");
    assert_eq!(devices.next(0), Some(Controls::RIGHT));
    devices.release_all();
    assert_eq!(devices.next(0), Some(Controls::NONE));
    assert_eq!(devices.wait(60, true), []);
    devices.key_down("ArrowRight");
    assert_eq!(devices.next(0), Some(Controls::RIGHT));
}

#[test]
fn a_tap_shorter_than_a_tick_still_jumps() {
    let mut devices = couch().with_keys(&["KeyA"]);
    devices.key_tap("KeyW");
    assert_eq!(devices.jumps(3), [true, false, false]);
    devices.key_tap("KeyW");
    devices.key_down("KeyW");
    assert_eq!(devices.jumps(4), [true, false, true, true]);
}

#[test]
fn taps_during_a_stall_are_not_played_out_for_long() {
    let mut devices = couch().with_keys(&["KeyA"]);
    (0..500).for_each(|_| devices.key_tap("KeyW"));
    assert_eq!(devices.jumps(6), [true, false, true, false, false, false]);
}

#[test]
fn every_tap_arrives_at_any_frame_rate() {
    for frames_a_second in [30, 60, 144, 240] {
        let mut devices = couch().with_keys(&["KeyA"]);
        let (mut taps, mut jumps) = (0, Vec::new());
        for frame in 1..=frames_a_second {
            while taps < frame * 10 / frames_a_second {
                devices.key_tap("KeyW");
                taps += 1;
            }
            jumps.extend(devices.jumps(frame * 60 / frames_a_second - jumps.len()));
        }
        assert_eq!(jumps.iter().filter(|&&jump| jump).count(), 10, "at {frames_a_second}");
    }
}

#[test]
fn the_browser_is_kept_from_game_keys_only() {
    let mut devices = couch();
    assert!(["Quote", "ArrowDown", "Space", "Enter", "Escape"].iter().all(|code| devices.uses_key(code)));
    assert!(!["F5", "Tab", "Slash", "Backspace"].iter().any(|code| devices.uses_key(code)));
    devices.set_typing(true);
    assert!(devices.uses_key("Slash") && devices.uses_key("Backspace") && !devices.uses_key("F5"));
}

#[test]
fn azerty_keys_work_by_position_and_show_their_own_capitals() {
    let mut devices = couch();
    assert_eq!([(0, 0), (1, 0), (3, 1)].map(|(set, button)| devices.key_label(set, button)), ["←", "A", "'"]);
    devices.key_type("KeyA", "q");
    assert_eq!(devices.next(0), Some(Controls::LEFT));
    devices.key_type("KeyW", "Z");
    assert_eq!(devices.next(0), Some(Controls::JUMP));
    devices.key_type("Quote", "ù");
    devices.key_type("KeyP", "ß");
    let labels = [(1, 0), (1, 2), (3, 1), (3, 2), (9, 9)].map(|(set, button)| devices.key_label(set, button));
    assert_eq!(labels, ["Q", "Z", "Ù", "ß", ""]);
}

#[test]
fn shift_does_not_change_a_label() {
    let mut devices = couch();
    devices.key_down("ShiftLeft");
    devices.key_type("Semicolon", ":");
    assert_eq!(devices.key_label(3, 3), ";");
    devices.key_up("ShiftLeft");
    devices.key_type("Semicolon", "m");
    assert_eq!(devices.key_label(3, 3), "M");
}

#[test]
fn each_of_eight_keys_lights_up_unless_the_keyboard_blocks_it() {
    let mut devices = couch();
    for code in ["ArrowRight", "ArrowUp", "KeyD", "KeyW", "KeyJ", "KeyY", "Quote", "KeyZ"] {
        devices.key_down(code);
    }
    assert_eq!(devices.keys_held(), 7);
    assert_eq!([0, 1, 2, 3].map(|set| devices.key_held(set, 1)), [true; 4]);
    assert_eq!([0, 1, 2, 3].map(|set| devices.key_held(set, 2)), [true, true, true, false]);
    devices.key_up("KeyD");
    assert_eq!((devices.keys_held(), devices.key_held(1, 1)), (6, false));
}

#[test]
fn menus_are_told_of_seated_keys_enter_and_escape_but_not_of_space_or_a_free_set() {
    use MenuKey::*;
    let mut devices = couch().with_keys(&["KeyA"]);
    ["KeyA", "KeyD", "KeyW", "KeyS", "KeyY", "Enter", "Space", "Escape"].iter().for_each(|code| devices.key_tap(code));
    devices.key_repeat("Enter");
    let seated = [Left, Right, Up, Down].map(|key| menu(key, Some(0)));
    let others = [Pick, Back].map(|key| menu(key, None));
    assert_eq!(devices.wait(60, false), [&seated[..], &others].concat());
}

#[test]
fn a_held_direction_repeats_after_a_pause_until_it_is_let_go() {
    let mut devices = couch();
    devices.key_down("KeyS");
    let ticks: Vec<usize> = (0..40).filter(|_| devices.poll(false).signals == [menu(MenuKey::Down, None)]).collect();
    assert_eq!(ticks, [0, 24, 30, 36]);
    devices.key_up("KeyS");
    assert_eq!(devices.wait(60, false), []);
}

#[test]
fn while_typing_letters_type_and_arrows_steer() {
    let mut devices = couch();
    devices.set_typing(true);
    for (code, text) in [("KeyW", "é"), ("Space", " "), ("Backspace", "\u{8}"), ("Enter", "\r")] {
        devices.key_type(code, text);
    }
    devices.key_tap("Quote");
    devices.key_tap("ArrowLeft");
    let typed = |text: &str| Signal::Typed(text.into());
    let expected = [typed("é"), typed(" "), Signal::Erase, menu(MenuKey::Pick, None), menu(MenuKey::Left, None)];
    assert_eq!(devices.wait(1, false), expected);
    devices.set_typing(false);
    devices.key_type("KeyW", "w");
    assert_eq!(devices.wait(1, false), [menu(MenuKey::Up, None)]);
}

#[test]
fn hold_to_hop_gives_one_full_jump_and_then_always_has_a_press_waiting() {
    let settings = Settings { hold_to_hop: [true, false, false, false], ..Settings::default() };
    let mut devices = Devices::new(&settings).with_keys(&["KeyA", "KeyG"]);
    devices.key_down("KeyW");
    devices.key_down("KeyY");
    assert_eq!(devices.jumps(24), [true; 24]);
    let jumps = devices.jumps(200);
    assert!(jumps.windows(7).all(|ticks| ticks.windows(2).any(|pair| pair == [false, true])));
    assert!((0..12).all(|_| devices.next(1) == Some(Controls::JUMP)));
    devices.key_up("KeyW");
    assert_eq!(devices.jumps(12), [false; 12]);
}
