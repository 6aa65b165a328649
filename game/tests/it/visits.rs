//! Whole visits, from joining to quitting, and what is stored afterwards.

use crate::couch::*;
use crate::looking::in_the_menu;
use crate::play::assets;

fn a_whole_visit(hands: Hands) {
    let mut visit = Visit::new("--seed 1");
    visit.tap(hands, JUMP);
    visit.open_menu(hands);
    visit.choose(hands, "Options");
    visit.choose(hands, "Verses");
    visit.choose(hands, "Back");
    visit.choose(hands, "Helpers");
    visit.choose(hands, "Helpers");
    visit.choose(hands, "Begin the harvest");
    visit.reach("festival");
    for _ in 0..2 {
        visit.tap(hands, DOWN);
        visit.wait(0.6);
    }
    visit.reach("play");
    assert_eq!(visit.state().phase, 2);
    visit.open_menu(hands);
    visit.insist(hands, "End the run");
    visit.reach("gameover");
    visit.choose(hands, "Name the team");
    // B, then the letter below it twice, then round to the first column and down to Done.
    for control in [RIGHT, JUMP, DOWN, JUMP, JUMP, LEFT, DOWN, DOWN, JUMP] {
        visit.tap(hands, control);
    }
    visit.choose(hands, "High scores");
    assert!(visit.text().contains("Boo\n"), "{}", visit.text());
    visit.choose(hands, "Back");
    visit.insist(hands, "Quit");
    assert!(visit.app().couch.quitting);

    let juice_ml = visit.state().juice_ml;
    let mut later = visit.again();
    let store = &later.app().couch.store;
    let [score] = store.scores() else { panic!("{:?}", store.scores()) };
    assert_eq!((score.team.as_str(), score.players, score.helpers, score.juice_ml), ("Boo", 1, 2, juice_ml));
    assert_eq!((score.phase, score.assisted, store.settings().verses), (2, false, false));
}

#[test]
fn a_whole_visit_works_with_only_a_pad() {
    a_whole_visit(Hands::Pad(0));
}

#[test]
fn a_whole_visit_works_with_only_one_key_set() {
    a_whole_visit(WASD);
    a_whole_visit(ARROWS);
}

fn click(visit: &mut Visit, text: &str) {
    let at = visit.place_of(text);
    visit.click_at(at);
    visit.wait(0.6);
}

#[test]
fn the_mouse_works_the_menus() {
    let mut visit = Visit::new("");
    ["Esc: menu", "Options", "« 7 »", "Effects", "Back", "Play", "Begin the harvest"]
        .into_iter()
        .for_each(|text| click(&mut visit, text));
    let settings = visit.app().couch.settings().clone();
    assert_eq!((settings.music_volume, settings.effects_volume, visit.state().screen), (8, 8, "play"));
}

#[test]
fn a_newcomer_is_playing_after_two_key_presses() {
    let mut visit = Visit::new("");
    visit.tap_key("KeyD");
    visit.tap_key("Enter");
    visit.wait(0.5);
    assert_eq!((visit.state().screen, visit.state().players.len()), ("play", 1));
}

#[test]
fn a_lost_run_is_stored_with_its_number_of_players_before_anyone_presses_anything() {
    let mut visit = Visit::new("");
    (0..3).for_each(|set| visit.tap(Hands::Keys(set), LEFT));
    visit.tap_key("Enter");
    visit.reach("gameover");
    let scores = visit.again().app().couch.store.scores().to_vec();
    assert_eq!(scores.iter().map(|score| (score.players, score.helpers)).collect::<Vec<_>>(), [(3, 0)]);
}

#[test]
fn quitting_or_restarting_in_mid_run_keeps_the_score_once() {
    let mut visit = Visit::with_juice("");
    visit.tap_key("Escape");
    visit.insist(ARROWS, "Restart");
    visit.until(|visit| visit.state().juice_ml > 0);
    visit.app().couch.quit();
    visit.app().couch.quit();
    assert_eq!(visit.again().app().couch.store.scores().len(), 2);
}

#[test]
fn a_screen_that_is_opened_directly_stores_no_score() {
    for screen in ["title", "play", "festival", "gameover", "scores", "options"] {
        let mut visit = Visit::new(&format!("--screen {screen} --bots 3 --seed 1"));
        assert_eq!(visit.state().screen, screen);
        visit.tap(ARROWS, LEFT);
        visit.wait(if screen == "play" { 60.0 } else { 1.0 });
        visit.app().couch.quit();
        assert_eq!(visit.app().couch.store.scores(), []);
    }
}

#[test]
fn left_alone_the_title_shows_bots_playing_until_a_key_is_pressed() {
    let mut visit = Visit::new("");
    visit.until(|visit| visit.state().juice_ml > 0);
    assert_eq!((visit.state().screen, visit.state().level.as_str()), ("title", "vineyard"));
    visit.tap(WASD, LEFT);
    visit.wait(0.5);
    assert_eq!((visit.state().level.as_str(), visit.state().players.len()), ("lobby", 1));
    assert_eq!(visit.app().couch.store.scores(), []);
}

#[test]
fn a_person_who_joins_a_full_team_takes_over_a_helper_and_can_leave_again() {
    let mut visit = Visit::new("--bots 4 --screen play");
    visit.tap(WASD, JUMP);
    let bots = |visit: &mut Visit| visit.state().players.iter().map(|player| player.bot).collect::<Vec<_>>();
    assert_eq!(bots(&mut visit), [false, true, true, true]);
    visit.tap_key("Escape");
    visit.choose(WASD, "Player 1 leaves");
    assert_eq!(bots(&mut visit), [true; 4]);
}

#[test]
fn each_assist_marks_the_score_even_if_it_is_switched_off_again() {
    for (row, control) in [("Game speed", LEFT), ("Player 1: hold to hop", RIGHT)] {
        let mut visit = Visit::with_juice("");
        for control in [control, RIGHT] {
            visit.tap_key("Escape");
            visit.choose(ARROWS, "Options");
            visit.choose(ARROWS, "Assists");
            visit.go_to(ARROWS, row);
            visit.tap(ARROWS, control);
            (0..3).for_each(|_| visit.tap_key("Escape"));
            visit.wait(1.0);
        }
        visit.end_the_run();
        let store = &visit.app().couch.store;
        assert_eq!(
            [false, true].map(|assisted| store
                .table(store.scores()[0].edition, "vineyard", Default::default(), 1, assisted)
                .len()),
            [0, 1],
            "{row}"
        );
    }
}

#[test]
fn half_speed_plays_half_the_ticks_and_a_run_that_cannot_be_lost_goes_on() {
    let mut visit = Visit::new("");
    visit.app().couch.change_settings(|settings| (settings.speed_percent, settings.cannot_lose) = (50, true));
    visit.tap_key("Enter");
    visit.reach("play");
    let before = visit.state().tick;
    visit.wait(10.0);
    assert_eq!(visit.state().tick - before, 300);
    let crop = visit.game.run().board.view.round.phase.crop_clusters;
    visit.until(|visit| visit.game.run().report.rounds[0].stolen > crop);
    assert_eq!(visit.state().screen, "play");
}

#[test]
fn a_run_can_start_from_any_phase_reached_and_no_later_one() {
    let mut visit = Visit::with_juice("");
    visit.reach("festival");
    visit.leave_the_festival();
    let mut later = visit.again();
    later.tap_key("Escape");
    ["Options", "Assists", "Start from phase", "Start from phase", "Back", "Back", "Begin the harvest"]
        .into_iter()
        .for_each(|row| later.choose(ARROWS, row));
    assert_eq!((later.state().phase, later.app().couch.session.assisted), (2, true));
}

#[test]
fn hold_to_hop_lets_two_players_pump_by_holding_one_button_each() {
    let mut visit = Visit::new("--bots 2 --seed 1");
    visit.app().couch.change_settings(|settings| settings.hold_to_hop = [true, true, false, false]);
    visit.tap(ARROWS, JUMP);
    visit.tap(WASD, JUMP);
    for (seat, hands) in [ARROWS, WASD].into_iter().enumerate() {
        visit.hold(hands, RIGHT, true);
        visit.until(|visit| visit.state().players[seat].x > visit.state().pistons[seat].x - 12.0);
        visit.hold(hands, RIGHT, false);
        visit.hold(hands, JUMP, true);
    }
    visit.until(|visit| visit.game.run().tallies[..2].iter().all(|tally| tally.strokes >= 3));
}

#[test]
fn team_names_in_any_script_are_stored_whole_and_shown_as_text() {
    let mut visit = Visit::with_juice("");
    visit.end_the_run();
    for name in ["Zoë & Søren", "Лисы Ελλάς", "葡萄🦊👩‍🌾", "\"<b>x</b>\" {0} %s"] {
        let name = vineguard_game::storage::tidy_team_name(name);
        visit.choose(ARROWS, "Name the team");
        visit.type_text(&name);
        visit.tap_key("Enter");
        assert_eq!(visit.again().app().couch.store.scores()[0].team, name);
        visit.choose(ARROWS, "Back");
        assert!(visit.text().contains(&name), "{}", visit.text());
    }
}

#[test]
fn erasing_asks_first_and_a_backup_brings_the_scores_back_once() {
    let mut visit = Visit::with_juice("");
    visit.end_the_run();
    let mut visit = in_the_menu(visit.again());
    let mut count_after = |rows: &[&str]| {
        rows.iter().for_each(|row| visit.choose(ARROWS, row));
        visit.app().couch.store.scores().len()
    };
    assert_eq!(count_after(&["Back up", "Erase", "Keep them"]), 1);
    assert_eq!(count_after(&["Erase"]), 1);
    visit.confirm(ARROWS);
    assert_eq!(visit.app().couch.store.scores(), []);
    (0..2).for_each(|_| visit.choose(ARROWS, "Merge a backup"));
    assert_eq!(visit.app().couch.store.scores().len(), 1);
}

#[test]
fn a_dropped_level_appears_in_the_picker_with_scores_of_its_own_and_a_broken_one_says_why() {
    let mut visit = Visit::new("");
    let level = assets().read("data/levels/vineyard.rgs").unwrap();
    visit.drop_files([file("broken.rgs", &level[..999]), file("vineyard.rgs", &level)]);
    visit.wait(0.1);
    assert!(visit.state().notice.unwrap().starts_with("broken.rgs: "));

    let mut later = visit.again();
    later.tap(ARROWS, LEFT);
    later.tap_key("Escape");
    later.choose(ARROWS, "Level");
    [RIGHT, LEFT].into_iter().for_each(|control| later.tap(ARROWS, control));
    assert!(later.text().contains("« Vineyard »"), "{}", later.text());
    later.choose(ARROWS, "Choose it");
    later.choose(ARROWS, "Begin the harvest");
    later.reach("gameover");
    assert_eq!(later.app().couch.store.scores()[0].level, "custom/vineyard");
}

#[test]
fn a_saved_replay_can_be_dropped_in_paused_hurried_and_watched_to_the_same_end() {
    let mut visit = Visit::with_juice("");
    visit.end_the_run();
    visit.choose(ARROWS, "Save the replay");
    let mut later = visit.again();
    later.drop_files(visit.drawer.saved.borrow().clone());
    later.reach("play");
    later.tap(ARROWS, RIGHT);
    assert!(later.app().couch.session.fast_forward);
    later.tap_key("Enter");
    assert!(later.state().paused);
    later.tap_key("Enter");
    later.reach("gameover");
    assert_eq!(later.game.run().report, visit.game.run().report);
    assert_eq!(later.app().couch.store.scores().len(), 1, "watching is not playing");
}

#[test]
fn a_message_that_has_gone_by_can_be_read_again() {
    let mut visit = Visit::new("--screen options");
    visit.drop_files([file("notes.txt", b"grapes")]);
    visit.wait(30.0);
    assert_eq!(visit.state().notice, None);
    visit.choose(ARROWS, "Messages");
    assert!(visit.text().contains("notes.txt: "), "{}", visit.text());
}

#[test]
fn starting_from_a_phase_by_flag_does_not_count_as_reaching_it() {
    let mut visit = Visit::with_juice("--phase 3");
    let (phase, couch) = (visit.state().phase, &visit.app().couch);
    assert_eq!((phase, couch.plans.phase_reached(couch.settings())), (3, 1));
}

#[test]
fn a_festival_that_is_opened_directly_stays_up_and_is_held_only_once() {
    let mut visit = Visit::new("--screen festival --phase 6 --seed 1");
    visit.wait(30.0);
    assert!(visit.text().contains("The whole harvest is home!"), "{}", visit.text());
    visit.tap_key("Enter");
    visit.wait(10.0);
    assert_eq!((visit.state().screen, visit.state().phase), ("play", 7));
}
