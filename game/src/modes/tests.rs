//! Days, streaks and codes, with no engine.

use super::daily::Table;
use super::*;
use crate::run::{Mode, Setup, Twist};
use crate::toolbox::day::Day;
use crate::toolbox::dice::{Dice, Roller};

const YEAR: &str = include_str!("../../tests/fixtures/daily-2026.txt");

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn days(from: &str, count: i32) -> impl Iterator<Item = Day> {
    (0..count).map(move |later| day(from).plus(later).unwrap())
}

fn shipped() -> Vec<String> {
    TABLES.iter().flat_map(|table| table.levels).map(|(name, _)| name.to_string()).collect()
}

fn example() -> Challenge {
    let setup = Setup { seed: 123_456, mode: Mode::Endless, ..Setup::default() };
    Challenge { level: "vineyard".to_owned(), setup, players: 3, assisted: false, juice_ml: 5400, ticks: None }
}

#[test]
fn every_day_of_2026_stays_as_it_was() {
    assert_eq!(YEAR.lines().count(), 365);
    for (day, pinned) in days("2026-01-01", 365).zip(YEAR.lines()) {
        let (level, setup) = day.harvest();
        assert_eq!(format!("{day} {} {level} {:?}", setup.seed, setup.twist.unwrap()), pinned);
    }
}

#[test]
fn a_new_table_changes_no_day_before_its_first() {
    let tables =
        [TABLES[0], Table { from: 20260701, edition: 2, levels: &[("moon", 1)], twists: &[(Twist::Heatwave, 1)] }];
    assert!(days("2026-01-01", 181).all(|day| day.drawn_from(&tables) == day.harvest()));
    assert!(days("2026-07-01", 30).all(|day| day.drawn_from(&tables).0 == "moon"));
}

#[test]
fn twists_come_about_as_often_as_their_weights_say() {
    let total: u32 = TABLES[0].twists.iter().map(|(_, weight)| weight).sum();
    for (twist, weight) in TABLES[0].twists {
        let count = days("2000-01-01", 8000).filter(|day| day.harvest().1.twist == Some(*twist)).count() as u32;
        let expected = 8000 * weight / total;
        assert!(count.abs_diff(expected) < expected / 6, "{twist:?}: {count}, not {expected}");
    }
}

#[test]
fn only_real_dates_are_days() {
    assert_eq!(day(" 2028-02-28 ").plus(1), Some(day("2028-02-29")));
    assert_eq!((Day::FIRST.plus(-1), day("9999-12-31").plus(1), Day::from_seed(u64::MAX)), (None, None, None));
    for wrong in ["", "today", "2026-02-29", "2026-13-01", "1999-12-31", "-2026-01-01", "25/12/2026"] {
        assert!(wrong.parse::<Day>().is_err(), "{wrong}");
    }
}

#[test]
fn a_streak_crosses_a_new_year_and_lasts_until_a_whole_day_is_missed() {
    let played = days("2026-06-01", 5).chain(days("2026-12-30", 3)).collect();
    let now = |today| Streak::of(&played, day(today)).now;
    assert_eq!(["2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"].map(now), [2, 3, 3, 0]);
    assert_eq!(Streak::of(&played, day("2027-01-03")).best, 5);
}

#[test]
fn a_code_gives_back_every_fact() {
    let mut dice = Dice::new(1, Roller::Daily);
    for bits in 0..=64 {
        let seed = u64::MAX.checked_shr(bits).unwrap_or(0);
        let (mode, phase) = (Mode::ALL[dice.roll(2) as usize], 1 + dice.roll(99));
        let (gentle_foxes, cannot_lose) = (dice.chance(50), dice.chance(50));
        let setup = Setup {
            edition: 1 + dice.roll(2) * dice.roll(32),
            seed,
            mode,
            phase,
            gentle_foxes,
            cannot_lose,
            ..Setup::default()
        };
        let level = dice.pick(&shipped(), |_| 1).unwrap().clone();
        let challenge = Challenge {
            level,
            setup,
            players: dice.roll(5) as u8,
            assisted: false,
            juice_ml: dice.roll(1 << 20),
            ticks: None,
        };
        assert_eq!(Challenge::read(&challenge.code(), &shipped()), Ok(challenge));
    }
    let (level, setup) = day("2026-12-25").harvest();
    let daily = Challenge { level: level.to_owned(), setup, ..example() };
    assert_eq!((daily.code().len(), Challenge::read(&daily.code(), &shipped())), (23, Ok(daily)));
}

#[test]
fn a_code_of_version_2_stays_as_it_is() {
    let code = "1W900-2MCB5-1NP04-86FNK-2W";
    let challenge = Challenge { setup: Setup { edition: 2, ..example().setup }, ..example() };
    assert_eq!(challenge.code(), code);
    assert_eq!(Challenge::read(code, &shipped()), Ok(challenge));
}

#[test]
fn a_code_survives_spaces_case_lookalikes_and_the_message_round_it() {
    let code = example().code();
    assert_eq!(code, "03RJ0-058RM-6PR0N-5KG1X");
    let link = format!("https://example.org/challenge/?challenge={code}&fbclid=1#top");
    let sloppy = code.to_lowercase().replace('0', "o").replace('1', "l").replace('-', " \u{a0}– ");
    let messages = [example().message(None), example().message(Some(link))];
    for text in [format!("  {sloppy}.\n"), code.replace('-', "")].iter().chain(&messages) {
        assert_eq!(Challenge::read(text, &shipped()), Ok(example()), "{text}");
    }
    assert!(messages[0].len() < 140, "{}", messages[0]);
}

#[test]
fn a_code_is_found_among_any_words() {
    for message in include_str!("../../tests/fixtures/pasted-challenges.txt").lines() {
        assert_eq!(Challenge::read(message, &shipped()), Ok(example()), "{message}");
    }
}

#[test]
fn the_dailies_of_2027_are_of_edition_2_but_a_code_from_the_first_release_keeps_its_own() {
    assert_eq!(["2026-12-31", "2027-01-01"].map(|date| day(date).harvest().1.edition), [1, 2]);
    for edition in [1, 2] {
        let (level, setup) = day("2027-03-01").harvest_as_of(edition);
        let daily = Challenge { level: level.to_owned(), setup, ..example() };
        assert_eq!(Challenge::read(&daily.code(), &shipped()).unwrap().setup.edition, edition);
    }
}

#[test]
fn any_wrong_missing_or_swapped_letter_is_caught() {
    let code: Vec<char> = example().code().replace('-', "").chars().collect();
    for place in 0..code.len() {
        let edited = |edit: &dyn Fn(&mut Vec<char>)| {
            let mut typed = code.clone();
            edit(&mut typed);
            let caught = Challenge::read(&String::from_iter(&typed), &shipped())
                .is_err_and(|why| !why.to_string().contains("newer"));
            assert!(caught || typed == code, "{typed:?}");
        };
        "0123456789ABCDEFGHJKMNPQRSTUVWXYZé".chars().for_each(|letter| edited(&|typed| typed[place] = letter));
        edited(&|typed| _ = typed.remove(place));
        edited(&|typed| typed.swap(place, place.saturating_sub(1)));
    }
    assert!(Challenge::read(&"Z".repeat(100_000), &shipped()).unwrap_err().to_string().contains("20 to 31"));
}

#[test]
fn a_code_from_a_newer_game_says_so() {
    let on_the_moon = Challenge { level: "moon".to_owned(), ..example() };
    for code in [on_the_moon.code(), code::write(2), code::write(3)] {
        assert!(Challenge::read(&code, &shipped()).unwrap_err().to_string().contains("newer"));
    }
}
