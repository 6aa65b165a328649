//! Changing the keys.

use super::*;
use crate::toolbox::words::words;

#[test]
fn a_captured_key_is_reported_and_does_not_act() {
    let mut devices = couch();
    devices.capture();
    devices.key_repeat("Enter");
    devices.key_down("KeyW");
    devices.key_repeat("KeyW");
    assert_eq!(devices.wait(60, true), [Signal::Captured(Captured::Key("KeyW".into()))]);
    assert!(!devices.is_capturing());
}

#[test]
fn esc_or_select_cancels_a_capture_without_going_back() {
    let mut devices = couch();
    devices.capture();
    devices.key_tap("Escape");
    devices.capture();
    devices.pad_tap(0, Button::Select);
    assert_eq!(devices.wait(1, true), vec![Signal::Captured(Captured::Cancelled); 2]);
}

#[test]
fn binding_a_key_that_is_taken_swaps_the_two() {
    let mut settings = Settings::default();
    assert_eq!(
        bind_key(&mut settings, 0, 0, "KeyW"),
        Ok(Some(words!("notice-keys-swapped", control = words!("control-jump"), number = 2)))
    );
    assert_eq!([&settings.keys[0][0], &settings.keys[1][2]], ["KeyW", "ArrowLeft"]);
    assert_eq!(bind_key(&mut settings, 0, 0, "KeyW"), Ok(None));
    assert!(bind_key(&mut settings, 0, 1, "KeyW").unwrap().is_some());
    assert_eq!(settings.keys[0][..2], ["ArrowRight", "KeyW"]);
    reset_keys(&mut settings);
    assert_eq!(settings, Settings::default());
}

#[test]
fn keys_with_another_job_are_refused() {
    let mut settings = Settings::default();
    for code in ["Escape", "Enter", "Space", "F1", "F11", "Tab", "ControlLeft", "Keyé", ""] {
        assert!(bind_key(&mut settings, 0, 0, code).is_err(), "{code}");
    }
    assert!(bind_key(&mut settings, 4, 0, "KeyZ").is_err());
    assert_eq!(settings, Settings::default());
}

#[test]
fn a_new_key_plays_and_the_arrow_that_it_replaced_still_steers_menus() {
    let mut devices = couch().with_keys(&["ArrowUp"]);
    let mut settings = Settings::default();
    bind_key(&mut settings, 0, 0, "Numpad4").unwrap();
    devices.key_down("ArrowLeft");
    devices.poll(true);
    devices.configure(&settings);
    assert_eq!(devices.next(0), Some(Controls::NONE));
    devices.key_up("ArrowLeft");
    devices.key_tap("ArrowLeft");
    assert_eq!(devices.wait(1, true), [menu(MenuKey::Left, None)]);
    devices.key_type("Numpad4", "4");
    assert_eq!((devices.next(0), devices.key_label(0, 0)), (Some(Controls::LEFT), "N4".into()));
}

#[test]
fn bad_keys_in_an_edited_file_are_replaced_and_the_player_is_told_once() {
    let mut settings = Settings::default();
    settings.keys[1] = ["banana", "ArrowLeft", "Escape", "KeyZ"].map(String::from);
    let mut devices = Devices::new(&settings);
    devices.configure(&settings);
    assert!(matches!(devices.wait(1, true)[..], [Signal::Notice(_)]));
    assert_eq!([0, 1, 2, 3].map(|button| devices.key_label(1, button)), ["A", "D", "W", "Z"]);
}
