//! Endless, daily and challenge runs, from the lobby's menu to their scores.

use crate::couch::*;
use crate::looking::{follow, in_the_menu, look, with_text};
use vineguard_game::run::Mode;
use vineguard_game::toolbox::day::Day;

fn press_some_and_stop(visit: &mut Visit) {
    visit.reach("play");
    look(visit);
    visit.until(|visit| visit.state().juice_ml > 0);
    visit.end_the_run();
}

#[test]
fn an_endless_run_has_its_own_hud_and_its_own_table_and_the_lobby_forgets_the_mode() {
    let mut visit = in_the_menu(with_text(true));
    follow(&mut visit, &["Endless harvest"]);
    assert!(visit.text().contains("0/12 stolen"));
    press_some_and_stop(&mut visit);
    let store = &visit.app().couch.store;
    assert_eq!(
        Mode::ALL.map(|mode| store.table(store.scores()[0].edition, "vineyard", mode, 1, false).len()),
        [0, 1, 0, 0]
    );
    follow(&mut visit, &["High scores", "Mode", "Day", "Back", "Back to the lobby"]);
    visit.tap_key("Enter");
    visit.reach("play");
    assert_eq!(visit.state().mode, Mode::Harvest);
}

#[test]
fn the_endless_hud_counts_toward_the_same_limit_in_every_tick_and_never_past_it() {
    let mut visit = Visit::new("--screen play --mode endless --phase 60 --seed 3");
    let mut counts = Vec::new();
    while visit.state().screen == "play" {
        visit.game.tick();
        counts.extend(visit.text().lines().filter_map(|line| Some(line.strip_suffix(" stolen")?.to_owned())));
    }
    counts.dedup();
    let known: Vec<String> = (0..=12).map(|stolen| format!("{stolen}/12")).collect();
    assert!(counts.len() > 5 && counts.iter().all(|count| known.contains(count)), "{counts:?}");
}

#[test]
fn only_todays_daily_harvest_touches_the_streak_and_practice_stores_nothing() {
    let (today, mut visit) = (Day::today(), with_text(false));
    for (row, days_ago, scores, streak) in [("Practise", 0, 0, 0), ("Play", 1, 1, 0), ("Play", 0, 2, 1)] {
        visit = in_the_menu(visit.again());
        follow(&mut visit, &["Daily harvest"]);
        visit.choose(ARROWS, "Day");
        (0..days_ago).for_each(|_| visit.tap(ARROWS, LEFT));
        follow(&mut visit, &[row]);
        press_some_and_stop(&mut visit);
        let ((level, setup), state) = (today.plus(-days_ago).unwrap().harvest(), visit.state());
        assert_eq!((&*state.level, state.seed, state.twist), (level, setup.seed, setup.twist));
        let store = &visit.app().couch.store;
        assert_eq!((store.scores().len(), store.records().days.len()), (scores, streak));
    }
}

#[test]
fn a_month_of_daily_harvests_fits_the_page_in_larger_text() {
    let mut visit = in_the_menu(with_text(true));
    follow(&mut visit, &["Daily harvest", "Day"]);
    for _ in 0..30 {
        visit.tap(ARROWS, LEFT);
        look(&mut visit);
    }
    assert!(visit.text().contains(&written(Day::today().plus(-30).unwrap())));
}

#[test]
fn the_code_on_screen_gives_a_friend_the_same_run_and_a_score_to_beat() {
    for (flags, large_text) in [("--mode endless --phase 2", false), ("--date 2026-03-14", true)] {
        let mut ours = Visit::with_juice(flags);
        ours.end_the_run();
        follow(&mut ours, &["Challenge a friend", "Copy again"]);
        let code = ours.text().lines().find(|line| line.len() >= 23 && !line.contains(' ')).unwrap().to_owned();

        let mut typed = in_the_menu(with_text(large_text));
        follow(&mut typed, &["Enter a challenge"]);
        let (most, last) = code.split_at(code.len() - 1);
        typed.type_text(&(most.to_lowercase().replace('-', " ") + if last == "7" { "8" } else { "7" }));
        typed.tap_key("Enter");
        assert!(typed.state().notice.unwrap().contains("mistyped"));
        typed.tap_key("Backspace");
        typed.type_text(last);
        typed.tap_key("Enter");
        assert_eq!(typed.state().notice, None, "the complaint has gone");
        follow(&mut typed, &["Take it on"]);

        let mut linked = Visit::new(&format!("--challenge {code} --bots 3"));
        linked.tap(ARROWS, LEFT);
        linked.tap_key("Enter");
        let (was, setup) = (ours.state(), ours.game.run().board.setup.clone());
        for mut friend in [typed, linked] {
            friend.reach("play");
            assert_eq!((friend.state().level, &friend.game.run().board.setup), (was.level.clone(), &setup));
            assert_eq!(friend.state().to_beat_ml, Some(was.juice_ml));
            friend.until(|visit| visit.state().juice_ml > was.juice_ml);
            friend.end_the_run();
            look(&mut friend);
            assert!(friend.text().contains("You win by"));
        }
    }
}
