//! What the team has set up is not dropped on the way to a run.

use crate::couch::*;
use crate::looking::{in_the_menu, look};
use vineguard_game::couch::Outing;
use vineguard_game::host::ClipboardNews;
use vineguard_game::run::Mode;
use vineguard_game::storage::Score;
use vineguard_game::toolbox::day::Day;
use vineguard_game::toolbox::geometry::point;

fn won_a_round(flags: &str) -> Visit {
    let mut visit = Visit::new(&format!("--bots 3 {flags}"));
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    visit.reach("festival");
    visit
}

#[test]
fn begin_the_harvest_begins_what_the_link_asked_for_just_as_enter_does() {
    for flags in ["--challenge 03RJ0-058RM-6PR0N-5KG1X", "--mode endless --seed 4", "--date 2026-03-14"] {
        let (mut by_enter, mut by_row) = (Visit::new(flags), in_the_menu(Visit::new(flags)));
        by_enter.tap_key("Enter");
        by_enter.reach("play");
        look(&mut by_row);
        by_row.choose(ARROWS, "Begin the harvest");
        let [by_enter, by_row] =
            [by_enter.state(), by_row.state()].map(|run| (run.mode, run.level, run.seed, run.to_beat_ml));
        assert!(by_row == by_enter && by_row.0 != Mode::Harvest, "{by_row:?}");

        let mut unwilling = in_the_menu(Visit::new(flags));
        ["The usual harvest"].into_iter().for_each(|row| unwilling.choose(ARROWS, row));
        assert_eq!((unwilling.state().screen, unwilling.state().mode), ("play", Mode::Harvest));
    }
}

#[test]
fn a_continued_run_waits_for_a_person_and_its_helpers_return() {
    let mut visit = won_a_round("--seed 1").again();
    ["Escape", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    visit.wait(30.0);
    look(&mut visit);
    assert_eq!((visit.state().screen, visit.state().tick), ("play", 0));
    assert!(visit.text().contains("Phase 2 is waiting"));
    visit.tap(WASD, LEFT);
    let bots: Vec<bool> = visit.state().players.iter().map(|player| player.bot).collect();
    assert_eq!((visit.state().phase, bots), (2, vec![false, true, true, true]));
}

#[test]
fn playing_again_after_continuing_a_challenge_keeps_the_score_to_beat() {
    let mut friend = Visit::with_juice("");
    friend.end_the_run();
    let challenge = friend.challenge().unwrap();
    let mut visit = in_the_menu(won_a_round(&format!("--challenge {}", challenge.code())).again());
    visit.choose(ARROWS, "Continue");
    visit.end_the_run();
    visit.choose(ARROWS, "Play again");
    assert_eq!((visit.state().to_beat_ml, &visit.game.run().board.setup), (Some(challenge.juice_ml), &challenge.setup));
}

#[test]
fn the_daily_mode_left_open_overnight_gives_the_new_days_harvest_and_a_date_stays() {
    let yesterday = Day::today().plus(-1).unwrap();
    for (flags, day) in [("--mode daily".to_owned(), Day::today()), (format!("--date {yesterday}"), yesterday)] {
        let mut visit = Visit::new(&flags);
        // As the flags would have left it the evening before.
        let couch = &mut visit.app().couch;
        couch.plans.outing =
            Outing { fixed: Outing::daily(yesterday, &couch.loader).unwrap().fixed, ..couch.plans.outing.clone() };
        visit.wait(0.1);
        assert!(visit.text().contains(&format!("Daily {}", written(day))));
        visit.tap_key("Enter");
        visit.reach("play");
        assert_eq!(visit.state().seed, day.seed());
    }
}

#[test]
fn a_message_that_is_pasted_on_the_page_offers_its_challenge_but_never_cuts_a_run_short() {
    let message = "Can you beat it? Challenge 03RJ0-058RM-6PR0N-5KG1X Good luck!";
    let mut visit = Visit::new("");
    for screen in ["challenge", "play"] {
        visit.drawer.news.replace(Some(ClipboardNews::Pasted(message.to_owned())));
        visit.wait(0.5);
        assert_eq!(visit.state().screen, screen);
        visit.tap_key("Enter");
        visit.reach("play");
        assert_eq!(visit.state().to_beat_ml, Some(5400));
    }
}

#[test]
fn a_name_can_be_typed_by_someone_who_opened_the_page_with_a_letter_key() {
    let mut visit = Visit::new("--bots 3 --seed 1");
    ["KeyA", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    visit.until(|visit| visit.state().screen == "play" && visit.state().juice_ml > 0);
    visit.end_the_run();
    for name in ["Wild dogs", "wasps", "Sad", "dad", "was it us"] {
        visit.choose(WASD, "Name the team");
        for letter in name.chars() {
            let code = if letter == ' ' { "Space".to_owned() } else { format!("Key{}", letter.to_ascii_uppercase()) };
            visit.key(&code, true, Some(&letter.to_string()));
            visit.wait(0.1);
            visit.key(&code, false, None);
        }
        visit.tap_key("Enter");
        assert_eq!((visit.state().screen, visit.app().couch.store.scores()[0].team.as_str()), ("more", name));
    }
}

#[test]
fn every_score_of_a_long_table_can_be_seen_and_named_after_its_run_is_long_over() {
    for large_text in [false, true] {
        let mut visit = Visit::new("");
        let couch = &mut visit.app().couch;
        couch.change_settings(|settings| settings.large_text = large_text);
        for place in (1..=26).rev() {
            let (team, level) = (format!("Team {place}."), "vineyard".to_owned());
            couch.store.add_score(Score { team, level, players: 1, juice_ml: 100 - place, ..Score::default() });
        }
        let mut visit = in_the_menu(visit);
        visit.choose(ARROWS, "High scores");
        visit.go_to(ARROWS, "Place");
        for place in 1..=26 {
            look(&mut visit);
            assert!(visit.text().contains(&format!("Team {place}.")));
            visit.tap(ARROWS, RIGHT);
        }
        visit.app().scroll(-2);
        visit.choose(ARROWS, "Name that team");
        visit.type_text("Late");
        visit.tap_key("Enter");
        let store = &visit.app().couch.store;
        let named: Vec<u32> =
            store.scores().iter().filter(|score| score.team == "Late").map(|score| score.juice_ml).collect();
        assert_eq!((named, store.settings().team.as_str()), (vec![100 - 24], ""));
    }
}

#[test]
fn a_direction_that_is_held_through_a_pause_is_still_held_and_does_nothing_in_the_menu() {
    let mut visit = Visit::new("--screen play");
    visit.tap(ARROWS, DOWN);
    visit.hold(ARROWS, RIGHT, true);
    visit.wait(0.1);
    visit.tap_key("Escape");
    visit.wait(3.0);
    assert!(visit.state().paused);
    visit.tap_key("Escape");
    assert!(visit.game.run().board.input[0].unwrap().controls.right);
}

#[test]
fn a_slider_follows_the_pointer_while_the_button_is_down_wherever_that_goes() {
    let mut visit = Visit::new("--screen options");
    let row = visit.place_of("« 7 »");
    let mut volumes_after = |across: f32, down: f32, clicked: bool, let_go: bool| {
        visit.app().point_at(point(row.x + across, row.y + down), clicked);
        visit.wait(0.05);
        if let_go {
            visit.app().let_go();
        }
        let settings = visit.app().couch.settings();
        (settings.music_volume, settings.effects_volume)
    };
    assert_eq!(volumes_after(-104.0, 0.0, true, false), (2, 8));
    assert_eq!(volumes_after(-79.0, 17.0, false, false), (5, 8));
    assert_eq!(volumes_after(-400.0, 90.0, false, false), (0, 8));
    assert_eq!(volumes_after(100.0, 0.0, false, true), (10, 8));
    assert_eq!(volumes_after(-104.0, 0.0, false, false), (10, 8));
}

#[test]
fn a_chosen_level_is_remembered_and_esc_in_the_picker_cancels() {
    let mut visit = in_the_menu(Visit::new(""));
    let levels = |visit: &mut Visit| {
        [visit.app().couch.plans.level.name.clone(), visit.again().app().couch.plans.level.name.clone()]
    };
    for (key, wanted) in [("Escape", "vineyard"), ("Enter", "mill_stream")] {
        visit.choose(ARROWS, "Level");
        visit.until(|visit| {
            visit.tap(ARROWS, RIGHT);
            visit.text().contains("Mill Stream")
        });
        visit.go_to(ARROWS, "Choose it");
        visit.tap_key(key);
        assert_eq!(levels(&mut visit), [wanted; 2]);
    }
    assert_eq!(
        Visit::with("--level vineyard", visit.shelf.clone(), Drawer::default()).app().couch.plans.level.name,
        "vineyard"
    );
}
