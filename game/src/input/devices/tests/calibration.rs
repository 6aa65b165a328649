//! Setting up unknown pads, and remapping known ones.

use super::*;
use crate::toolbox::words::words;

/// Moves an axis through some values, pausing for 20 ticks at each `None`, and returns what is captured.
fn captured(devices: &mut Devices, axis: Axis, path: &[Option<f32>]) -> Vec<PadInput> {
    devices.capture();
    let mut signals = Vec::new();
    for step in path.iter().chain(&[None]) {
        if let Some(value) = step {
            devices.lean(ARCADE, axis, *value);
        }
        signals.extend(devices.wait(if step.is_some() { 1 } else { 20 }, true));
    }
    let input = |signal| if let Signal::Captured(Captured::Pad { input, .. }) = signal { Some(input) } else { None };
    signals.into_iter().filter_map(input).collect()
}

fn button(button: Button) -> PadInput {
    PadInput::Button(button.to_nec().unwrap().into_u32())
}

#[test]
fn an_unknown_pad_stands_still_and_is_offered_calibration() {
    let mut devices = couch();
    devices.lean(ARCADE, Axis::LeftStickX, -1.0);
    assert!(matches!(devices.wait(60, true)[..], [Signal::Notice(_)]));
    devices.pad_tap(ARCADE, Button::South);
    let offer = ([None; 4], vec![Signal::UnknownPad { name: "Arcade".into() }]);
    let poll = devices.poll(true);
    assert_eq!((poll.controls, poll.signals), offer);
    let listed = ConnectedPad {
        id: ARCADE,
        name: "Arcade".into(),
        mapped: false,
        shared: false,
        calibrated: false,
        ignored: false,
    };
    assert_eq!(devices.connected_pads(), [listed]);
}

#[test]
fn an_axis_is_captured_the_way_it_was_pushed_wherever_it_rests() {
    let code = axis_code(Axis::LeftZ).into_u32();
    let (up, down) = (vec![PadInput::AxisUp(code)], vec![PadInput::AxisDown(code)]);
    let cases: [(&str, &[_], &[PadInput]); 8] = [
        ("an arcade stick", &[Some(-1.0), None, Some(0.0)], &down),
        ("a stick that springs past the middle", &[Some(0.3), Some(1.0), Some(-0.6), Some(0.0)], &up),
        ("a trigger", &[Some(-0.9), Some(0.0), Some(1.0), None, Some(0.0), Some(-1.0)], &up),
        ("an on-off trigger", &[Some(1.0), None, Some(-1.0)], &up),
        ("a pedal", &[Some(0.9), Some(0.0), Some(-1.0), None, Some(0.0), Some(1.0)], &down),
        ("a trigger at rest", &[Some(-1.0), Some(-0.98), None, Some(-1.0)], &[]),
        ("a drifting stick", &[Some(0.4), Some(-0.3)], &[]),
        ("a stick that is still held", &[Some(0.2), Some(1.0)], &[]),
    ];
    for (what, path, expected) in cases {
        assert_eq!(captured(&mut couch(), Axis::LeftZ, path), expected, "{what}");
    }
}

#[test]
fn letting_go_of_the_stick_that_opened_the_screen_is_not_captured() {
    let mut devices = couch();
    devices.lean(ARCADE, Axis::LeftStickX, 1.0);
    assert_eq!(captured(&mut devices, Axis::LeftStickX, &[Some(0.9), Some(0.0)]), []);
}

#[test]
fn a_calibrated_arcade_stick_plays_and_steers_menus_with_four_inputs() {
    let (mut devices, mut settings) = (couch(), Settings::default());
    let mut calibration = Calibration::new("Arcade");
    let moves = [
        (Axis::LeftStickX, -1.0, 0.0),
        (Axis::LeftStickX, 1.0, 0.0),
        (Axis::LeftZ, 1.0, -1.0),
        (Axis::LeftStickY, 1.0, 0.0),
    ];
    for (wanted, (axis, pushed, rest)) in moves.into_iter().enumerate() {
        assert_eq!((calibration.wanted(), &settings), (Some(wanted), &Settings::default()));
        let input = captured(&mut devices, axis, &[Some(pushed), None, Some(rest)])[0];
        calibration.take(&mut settings, "Arcade", input).unwrap();
    }
    assert_eq!(calibration.prompt(), None);
    devices.configure(&settings);
    assert_eq!(devices.poll(true), Poll::default());
    devices.pad_tap(ARCADE, Button::Start);
    assert_eq!(devices.wait(3, true), [Signal::Joined { seat: 0 }]);
    let keys = [MenuKey::Left, MenuKey::Right, MenuKey::Jump, MenuKey::Down];
    for (bit, (axis, pushed, rest)) in moves.into_iter().enumerate() {
        devices.lean(ARCADE, axis, pushed);
        let poll = devices.poll(true);
        assert_eq!(poll.controls[0], Some(Controls::from_bits(1 << bit)));
        assert_eq!(poll.signals, [menu(keys[bit], Some(0))]);
        devices.lean(ARCADE, axis, rest);
        assert_eq!(devices.next(0), Some(Controls::NONE));
    }
    devices.lean(ARCADE, Axis::LeftStickY, -1.0);
    assert_eq!(devices.wait(1, true), [menu(MenuKey::Up, Some(0))], "the other end of down goes up");
}

#[test]
fn calibration_refuses_another_pad_and_an_input_used_twice() {
    let mut settings = Settings::default();
    let mut calibration = Calibration::new("Pad");
    calibration.take(&mut settings, "Pad", button(Button::West)).unwrap();
    let again = calibration.take(&mut settings, "Pad", button(Button::West));
    assert_eq!(again, Err(words!("notice-button-taken", control = words!("control-left"))));
    assert!(calibration.take(&mut settings, "Arcade", button(Button::East)).is_err());
    assert_eq!(calibration.prompt().unwrap().to_string(), "Press right, then let go.");
}

#[test]
fn a_remapped_pad_keeps_its_seat_and_its_start_button() {
    let (mut devices, mut settings) = (couch().with_pads(1), Settings::default());
    let mut calibration = Calibration::new("Pad");
    for pressed in [Button::LeftTrigger, Button::RightTrigger, Button::North, Button::South] {
        devices.capture();
        devices.pad_tap(0, pressed);
        let captured = Captured::Pad { name: "Pad".into(), input: button(pressed) };
        assert_eq!(devices.wait(1, true), [Signal::Captured(captured)]);
        calibration.take(&mut settings, "Pad", button(pressed)).unwrap();
    }
    devices.configure(&settings);
    devices.pad_tap(0, Button::Start);
    assert_eq!(devices.wait(1, true), [menu(MenuKey::Pick, Some(0)), Signal::Start]);
    devices.pad_tap(0, Button::South);
    assert_eq!(devices.next(0), Some(Controls::DOWN));
    reset_pad(&mut settings, "Pad");
    devices.configure(&settings);
    devices.pad_tap(0, Button::South);
    assert_eq!(devices.next(0), Some(Controls::JUMP));
}

#[test]
fn an_edited_layout_that_uses_an_input_twice_is_ignored() {
    let mut settings = Settings::default();
    settings.pads.entry("Pad".into()).or_default().buttons = Some([button(Button::South); 4]);
    let mut devices = Devices::new(&settings);
    devices.pad_down(0, Button::South);
    assert_eq!(devices.next(0), Some(Controls::JUMP));
}

#[test]
fn an_unknown_pad_can_be_given_a_start_button_or_do_without() {
    let (mut settings, mut calibration) = (Settings::default(), Calibration::new("Arcade"));
    for control in [Button::West, Button::East, Button::North, Button::South] {
        calibration.take(&mut settings, "Arcade", button(control)).unwrap();
    }
    calibration.take_start(&mut settings, "Arcade", button(Button::North)).unwrap();
    assert_eq!(settings.pads["Arcade"].start, None);
    calibration.take_start(&mut settings, "Arcade", button(Button::C)).unwrap();
    let mut devices = Devices::new(&settings);
    devices.pad_tap(ARCADE, Button::C);
    assert_eq!(devices.wait(1, false), [menu(MenuKey::Pick, None), Signal::Start]);
}

#[test]
fn a_pad_that_only_gilrs_has_given_a_south_button_is_unknown() {
    let stranger = gamepads::Clues { listed: false, has_south: true, has_uuid: true };
    let mapped = |clues: gamepads::Clues| ["linux", "windows", "macos"].map(|system| clues.is_mapped_on(system));
    assert_eq!(mapped(stranger), [true, false, false]);
    assert_eq!(mapped(gamepads::Clues { has_south: false, ..stranger }), [false; 3]);
    assert_eq!(mapped(gamepads::Clues { has_uuid: false, ..stranger }), [true, true, false]);
    assert_eq!(mapped(gamepads::Clues { listed: true, ..stranger }), [true; 3]);
}

#[test]
fn on_windows_unlike_pads_of_one_name_have_a_set_up_each_and_an_older_one_still_serves() {
    use super::super::{PadInfo, gamepads::name_on, pad_layout::Layout};
    let pad =
        |product| PadInfo { name: name_on("windows", "HID game controller", Some((0x79, product))), mapped: true };
    let mut settings = crate::storage::Settings::default();
    settings.pads.entry("HID game controller".to_owned()).or_default().shared = true;
    settings.pads.entry(pad(6).name).or_default().ignored = true;
    assert_eq!([6, 0x11].map(|product| Layout::choose(&pad(product), &settings)), [Layout::Ignored, Layout::Shared]);
    assert_eq!(name_on("linux", "Pad", Some((1, 2))), "Pad");
}
