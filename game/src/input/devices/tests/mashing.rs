//! Seeded random mashing, plugging and option changes.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

const CODES: [&str; 8] = ["ArrowLeft", "ArrowUp", "KeyA", "KeyW", "KeyZ", "Escape", "Quote", "nonsense"];
const BUTTONS: [Button; 4] = [Button::South, Button::DPadLeft, Button::Start, Button::LeftTrigger];
const AXES: [Axis; 2] = [Axis::LeftStickX, Axis::RightStickY];
const PADS: [usize; 4] = [0, 1, 2, ARCADE];

fn act(devices: &mut Devices, settings: &mut Settings, (action, first, second): (u8, usize, usize)) {
    let pad = PADS[first];
    match action {
        0 | 1 => devices.key_down(CODES[second]),
        2 => devices.key_up(CODES[second]),
        3 | 4 => devices.pad_down(pad, BUTTONS[second % 4]),
        5 => devices.pad_up(pad, BUTTONS[second % 4]),
        6 => devices.lean(pad, AXES[second % 2], (second / 2) as f32 * 0.66 - 1.0),
        7 => devices.pad_event(pad, EventType::Disconnected),
        8 => devices.leave(first),
        9 => devices.set_typing(second == 0),
        10 if second == 0 => devices.capture(),
        11 => share_pad(settings, "Pad", second % 2 == 0),
        12 => drop(bind_key(settings, first, 0, CODES[second])),
        _ => drop(devices.poll(second > 1)),
    }
    devices.configure(settings);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_sticks_and_nobody_has_two_seats(
        actions in prop::collection::vec((0..16u8, 0..4usize, 0..8usize), 0..120),
    ) {
        let (mut devices, mut settings) = (couch(), Settings::default());
        for action in actions {
            act(&mut devices, &mut settings, action);
            let seats = (0..SEATS).filter(|&seat| !devices.pad_lost(seat));
            let sources: Vec<Source> = seats.filter_map(|seat| devices.seat_source(seat)).collect();
            prop_assert_eq!(sources.iter().collect::<BTreeSet<_>>().len(), sources.len());
            prop_assert!(sources.iter().all(|&source| devices.is_present(source)));
        }
        CODES.iter().for_each(|code| devices.key_up(code));
        for pad in PADS {
            BUTTONS.into_iter().for_each(|button| devices.pad_up(pad, button));
            AXES.into_iter().for_each(|axis| devices.lean(pad, axis, 0.0));
        }
        devices.wait(12, true);
        prop_assert_eq!(devices.wait(40, true), []);
        prop_assert!(devices.poll(true).controls.into_iter().flatten().all(|controls| controls == Controls::NONE));
    }

    #[test]
    fn any_edited_keys_end_up_as_sixteen_different_ones(codes in prop::array::uniform16(select(&CODES[..]))) {
        let keys = std::array::from_fn(|set| std::array::from_fn(|button| codes[set * 4 + button].to_owned()));
        let devices = Devices::new(&Settings { keys, ..Settings::default() });
        let labels: BTreeSet<String> = (0..16).map(|index| devices.key_label(index / 4, index % 4)).collect();
        prop_assert!(labels.len() == 16 && !labels.contains(""));
    }
}
