//! The file and the checks, on made-up runs and one that the first release wrote.
//! `game/tests/it/replays.rs` records and re-plays real ones.

use super::*;
use crate::run::RoundReport;
use crate::toolbox::controls::{Controls, SeatInput, TickInput};
use crate::toolbox::dice::{Dice, Roller};
use serde_json::{Value, json};

const FIXTURE: &str = include_str!("../../../tests/fixtures/replays/replay-v1.json");

/// Four people who each change buttons ten times a second at random, and now and then leave or hand over to a bot.
fn mashing(ticks: u32) -> Vec<TickInput> {
    let mut dice = Dice::new(1, Roller::Bot(0));
    let mut input = TickInput::default();
    let mut tick = || {
        for seat in &mut input {
            if dice.roll(6) == 0 {
                let controls = Controls::from_bits(dice.roll(16) as u8);
                *seat = dice.chance(99).then_some(SeatInput { controls, bot: dice.chance(1), little: dice.chance(1) });
            }
        }
        input
    };
    (0..ticks).map(|_| tick()).collect()
}

fn report_after(ticks: u32) -> Report {
    Report {
        ticks,
        checksum: Dice::new(ticks.into(), Roller::Director).roll(u32::MAX),
        ..Report { seed: 1, ..Report::default() }
    }
}

fn record(inputs: impl IntoIterator<Item = TickInput>) -> Replay {
    let mut recorder = Recorder(Replay {
        level: "vineyard".to_owned(),
        setup: Setup::default(),
        report: Report { seed: 1, ..Report::default() },
        source: None,
        choices: Vec::new(),
        rules: RULES_VERSION,
        fingerprint: "00000000".to_owned(),
        tracks: Default::default(),
        checksums: Vec::new(),
    });
    for (input, ticks) in inputs.into_iter().zip(1..) {
        recorder.note_tick(input, (ticks % 500 == 7).then_some(Choice::RightSign), &report_after(ticks));
    }
    recorder.0
}

fn inputs_of(replay: Replay) -> Vec<TickInput> {
    let mut playback = Playback::new(replay);
    std::iter::from_fn(|| playback.next_input()).collect()
}

fn reopened(replay: &Replay) -> Replay {
    Replay::decode(replay.encode().as_bytes()).unwrap()
}

/// Opens the fixture with the value at `pointer` replaced.
fn edited(pointer: &str, value: Value) -> Result<Replay, Words> {
    let mut file: Value = serde_json::from_str(FIXTURE).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    Replay::decode(file.to_string().as_bytes())
}

#[test]
fn every_press_join_and_leave_comes_back_from_the_file() {
    let flicker =
        |tick: u8| [Some(SeatInput { controls: Controls::from_bits(tick % 2), bot: false, little: false }); SEATS];
    let long_hold = vec![flicker(1); 1000];
    for inputs in [Vec::new(), mashing(1), mashing(60), mashing(777), long_hold, (0..128).map(flicker).collect()] {
        let replay = record(inputs.clone());
        assert_eq!(reopened(&replay), replay);
        assert_eq!(inputs_of(replay), inputs);
    }
}

#[test]
fn a_choice_comes_back_in_the_tick_that_it_was_made_in() {
    let replay = record(mashing(600));
    let mut playback = Playback::new(reopened(&replay));
    let chosen = (1..=600).filter(|_| playback.next_input().and(playback.choice()) == Some(Choice::RightSign));
    assert_eq!(chosen.collect::<Vec<_>>(), [7, 507]);
    for choices in [vec![(601, Choice::LeftSign)], vec![(9, Choice::LeftSign), (8, Choice::LeftSign)]] {
        let file = Replay { choices, ..replay.clone() }.encode();
        assert!(Replay::decode(file.as_bytes()).unwrap_err().to_string().contains("its choices"));
    }
}

#[test]
fn fifteen_minutes_of_four_people_mashing_is_under_100_kb() {
    let size = record(mashing(15 * 60 * TICKS_PER_SECOND)).encode().len();
    assert!(size < 100_000, "{size} bytes");
}

#[test]
fn a_run_that_outlasts_the_limit_is_recorded_up_to_it() {
    let replay = record((0..MAX_REPLAY_TICKS + 100).map(|_| TickInput::default()));
    assert_eq!(reopened(&replay).report, report_after(MAX_REPLAY_TICKS));
}

#[test]
fn the_first_version_of_the_file_opens_whole() {
    let replay = Replay::decode(FIXTURE.as_bytes()).unwrap();
    assert_eq!((replay.level.as_str(), replay.rules, replay.fingerprint.as_str()), ("vineyard", 1, "6d7fd181"));
    assert_eq!(replay.setup, Setup { edition: 1, seed: 7, phase: 40, ..Setup::default() });
    let rounds =
        vec![RoundReport { phase: 40, won: false, ticks: 389, juice_ml: 0, stolen: 1, ..RoundReport::default() }];
    assert_eq!(
        replay.report,
        Report { players: 2, ticks: 540, checksum: 2_434_482_683, rounds, ..Report { seed: 7, ..Report::default() } }
    );
    assert_eq!(replay.checksums.last(), Some(&replay.report.checksum));
    let two_bots =
        |input: &TickInput| input.map(|seat| seat.map(|seat| seat.bot)) == [Some(true), Some(true), None, None];
    assert_eq!(inputs_of(replay).into_iter().filter(two_bots).count(), 540);
}

#[test]
fn it_opens_however_an_editor_saved_it() {
    let original = Replay::decode(FIXTURE.as_bytes()).unwrap();
    let marked = format!("\u{FEFF}{}", FIXTURE.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let annotated = FIXTURE.replace('{', r#"{"note": ["our best"],"#);
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into(), annotated.into()] {
        assert_eq!(Replay::decode(&bytes).as_ref(), Ok(&original));
    }
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    for length in 1..FIXTURE.trim_end().len() {
        let error = Replay::decode(&FIXTURE.as_bytes()[..length]).unwrap_err();
        assert!(error.to_string().contains("cut short"), "{error}");
    }
}

#[test]
fn a_changed_letter_never_changes_the_controls_unnoticed() {
    let original = inputs_of(Replay::decode(FIXTURE.as_bytes()).unwrap());
    for place in 0..FIXTURE.len() {
        for letter in *b"A9/\"\xff" {
            let mut bytes = FIXTURE.as_bytes().to_vec();
            bytes[place] = letter;
            match Replay::decode(&bytes) {
                Ok(replay) => assert_eq!(inputs_of(replay), original, "byte {place}"),
                Err(error) => assert_eq!(error.to_string().lines().count(), 1),
            }
        }
    }
}

#[test]
fn each_fault_is_refused_by_name() {
    let packed = |bytes: &[u8]| json!(crate::toolbox::packing::pack(bytes));
    let cases = [
        (Replay::decode(b" \n"), "it is empty"),
        (Replay::decode(b"hello"), "not a Vineguard replay"),
        (Replay::decode(br#"{"version": 1, "scores": []}"#), "not a Vineguard replay"),
        (Replay::decode(br#"{"format": "vineguard-replay", "version": 4}"#), "newer version"),
        (Replay::decode(&vec![b' '; MAX_REPLAY_BYTES as usize + 1]), "the limit is 32 MiB"),
        (edited("/version", json!(0)), "no version"),
        (edited("/setup/phase", json!(u32::MAX)), "cannot start from phase"),
        (edited("/setup/seed", json!(8)), "different seeds"),
        (edited("/result/ticks", json!(u32::MAX)), "the limit is 6 hours"),
        (edited("/result/ticks", json!(541)), "seat 1's controls"),
        (edited("/controls/1", packed(&[0, 0, 0, 0, 0, 200, 200, 140])), "seat 2's controls"),
        (edited("/controls/2", packed(&[255, 0, 0, 200, 200, 140])), "seat 3's controls"),
        (edited("/controls/3", packed(&vec![1; 20_000_000])), "seat 4's controls"),
        (edited("/checksums", packed(&[0; 20])), "its checksums"),
    ];
    for (outcome, cause) in cases {
        let error = outcome.unwrap_err();
        assert!(error.to_string().contains(cause), "`{error}` should say `{cause}`");
    }
}

#[test]
fn a_run_that_strays_is_caught_at_the_next_second_or_at_the_end() {
    let playback = Playback::new(record(mashing(150)));
    assert!((0..=150).all(|ticks| playback.check_report(&report_after(ticks)).is_ok()));
    let strayed = |ticks| playback.check_report(&Report { checksum: 5, ..report_after(ticks) });
    assert_eq!((61..=150).filter(|ticks| strayed(*ticks).is_err()).collect::<Vec<_>>(), [120, 150]);
    assert_eq!(strayed(120).unwrap_err().to_string(), "the run differs from the recording at 0:02");
    assert!(playback.check_report(&Report { juice_ml: 9000, ..report_after(150) }).is_err());
}

#[test]
fn the_same_run_may_be_worth_other_stars() {
    let playback = Playback::new(record(mashing(150)));
    assert_eq!(playback.check_report(&Report { stars: Some(2), ..report_after(150) }), Ok(()));
}
