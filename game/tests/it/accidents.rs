//! Nothing ends, and nothing is erased, unless somebody means it.

use crate::couch::*;
use crate::looking::{in_the_menu, look};
use gilrs::{Button, EventType};
use vineguard_game::run::Mode;
use vineguard_game::toolbox::geometry::{SCREEN, point};

const PAD: Hands = Hands::Pad(0);

fn playing(team: &[Hands]) -> Visit {
    let mut visit = Visit::new("--screen play --seed 1");
    for hands in team {
        visit.tap(*hands, DOWN);
        visit.wait(0.3);
    }
    visit
}

fn press_start(visit: &mut Visit, pad: usize) {
    [true, false].into_iter().for_each(|pressed| visit.pad_button(pad, Button::Start, pressed));
    visit.wait(0.2);
}

#[track_caller]
fn assert_on(visit: &mut Visit, row: &str) {
    assert_eq!(visit.selected().as_deref(), Some(row));
}

#[test]
fn a_partner_who_is_still_playing_does_not_work_the_pause_menu_however_it_was_opened() {
    let openers: [fn(&mut Visit); 3] =
        [|visit| visit.open_menu(PAD), |visit| press_start(visit, 0), |visit| visit.tap_key("Escape")];
    for open in openers {
        let mut visit = playing(&[PAD, WASD]);
        visit.tap(WASD, JUMP);
        open(&mut visit);
        for control in [JUMP, RIGHT, DOWN, RIGHT].repeat(20) {
            visit.tap(WASD, control);
            visit.wait(0.2);
            assert_on(&mut visit, "Resume");
        }
        look(&mut visit);
        if !visit.text().contains("Player 1 has the menu") {
            visit.take_the_menu(PAD);
        }
        visit.go_to(PAD, "Restart");
        assert!(visit.text().contains("Player 1 has the menu"));
    }
}

#[test]
fn nobody_is_locked_in_a_pause_by_someone_who_has_walked_away() {
    let mut visit = playing(&[ARROWS, WASD]);
    visit.open_menu(ARROWS);
    visit.wait(3.0);
    visit.take_the_menu(WASD);
    assert!(visit.text().contains("Player 1 has the menu"));
    visit.wait(3.0);
    assert!(visit.text().contains("Hold ↓ to take the menu"));
    visit.take_the_menu(WASD);
    visit.tap(ARROWS, DOWN);
    assert_on(&mut visit, "Resume");
    visit.tap(WASD, RIGHT);
    assert!(!visit.state().paused);
}

#[test]
fn someone_who_has_been_mashing_takes_an_abandoned_menu_with_the_combination() {
    let mut visit = playing(&[ARROWS, WASD]);
    visit.open_menu(ARROWS);
    for control in [LEFT, JUMP, RIGHT].repeat(5) {
        visit.wait(0.5);
        visit.tap(WASD, control);
    }
    visit.hold(WASD, DOWN, true);
    visit.wait(1.0);
    visit.hold(WASD, DOWN, false);
    assert!(visit.text().contains("Now press these in turn"));
    COMBINATION.into_iter().chain([RIGHT]).for_each(|control| visit.tap(WASD, control));
    assert!(!visit.state().paused);
}

#[test]
fn a_partners_hops_never_dismiss_the_pause_for_an_unplugged_pad() {
    let mut visit = playing(&[PAD, Hands::Pad(1)]);
    visit.pad(0, EventType::Disconnected);
    for _ in 0..10 {
        visit.wait(2.0);
        visit.tap(Hands::Pad(1), JUMP);
        assert!(visit.state().paused);
    }
    visit.take_the_menu(Hands::Pad(1));
    visit.choose(Hands::Pad(1), "Player 1 leaves");
    assert_eq!((visit.state().paused, visit.state().players.len()), (false, 1));
}

#[test]
fn a_double_click_anywhere_only_pauses() {
    let mut visit = playing(&[ARROWS]);
    for y in (60..300).step_by(12) {
        for _ in 0..2 {
            visit.click_at(point(SCREEN.centre().x, y as f32));
            visit.wait(0.15);
        }
        assert_on(&mut visit, "Resume");
        visit.tap_key("Escape");
        visit.wait(0.6);
    }
}

#[test]
fn the_click_that_gives_the_window_the_focus_does_nothing_else_whichever_is_told_first() {
    for click_first in [false, true] {
        let mut visit = Visit::new("");
        let menu = visit.place_of("Esc: menu");
        visit.app().point_at(menu, click_first);
        visit.app().gain_focus();
        visit.app().point_at(menu, !click_first);
        visit.wait(1.0);
        visit.tap(ARROWS, LEFT);
        assert_eq!((visit.state().screen, visit.state().players.len()), ("title", 1));
        visit.click_at(menu);
        assert_eq!(visit.state().screen, "menu");
    }
}

#[test]
fn a_question_takes_yes_from_enter_the_mouse_or_the_combination_and_no_from_anything_else() {
    let quits = |answer: &dyn Fn(&mut Visit)| {
        let mut visit = in_the_menu(Visit::new(""));
        visit.go_to(ARROWS, "Quit");
        visit.tap(ARROWS, RIGHT);
        answer(&mut visit);
        visit.app().couch.quitting
    };
    let keys = |wait: f32, codes: &[&str]| {
        quits(&|visit| {
            visit.wait(wait);
            codes.iter().for_each(|code| visit.tap_key(code));
            look(visit);
        })
    };
    assert!(keys(0.5, &["ArrowDown", "Enter"]) && keys(0.5, &["ArrowDown", "ArrowRight", "Enter"]));
    assert!(quits(&|visit| visit.confirm(ARROWS)));
    assert!(quits(&|visit| {
        visit.wait(0.5);
        let yes = visit.place_of("Quit the game");
        visit.click_at(yes);
    }));
    assert!(!keys(0.5, &["Enter"]) && !keys(0.5, &["ArrowDown", "Escape"]));
    assert!(!keys(0.5, &["ArrowDown", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowRight"]));
    assert!(!keys(0.0, &["ArrowDown", "Enter"].repeat(50)), "it is deaf until the pressing stops");
}

#[test]
fn right_right_right_erases_no_score_and_erasing_can_be_undone() {
    let mut visit = Visit::with_juice("");
    visit.end_the_run();
    let mut visit = in_the_menu(visit.again());
    visit.go_to(ARROWS, "Erase");
    for control in [RIGHT, RIGHT, RIGHT] {
        visit.tap(ARROWS, control);
        visit.wait(0.6);
    }
    let scores = visit.app().couch.store.scores().to_vec();
    assert_eq!(scores.len(), 1);
    visit.confirm(ARROWS);
    let mut later = in_the_menu(visit.again());
    assert_eq!(later.app().couch.store.scores(), []);
    later.choose(ARROWS, "Undo erasing");
    assert_eq!(later.app().couch.store.scores(), scores);
}

#[test]
fn removing_a_replay_and_resetting_the_keys_ask_first_and_four_controls_can_say_yes() {
    let mut visit = Visit::with_juice("");
    visit.end_the_run();
    visit.choose(ARROWS, "Save the replay");
    visit.app().couch.change_settings(|settings| settings.keys[3][0] = "KeyM".to_owned());
    let mut visit = in_the_menu(visit.again());
    let title = visit.app().couch.store.kept_replays()[0].title.clone();
    let kept = |visit: &mut Visit| {
        let store = &visit.app().couch.store;
        (store.kept_replays().len(), store.settings().keys[3][0] == "KeyM")
    };
    for (way, before, after) in [
        (["The cellar book", "Replays", &title, "Remove from the book"].as_slice(), (1, true), (0, true)),
        (&["Back", "Back", "Options", "Controls", "Reset all keys"], (0, true), (0, false)),
    ] {
        way.iter().for_each(|row| visit.choose(ARROWS, row));
        look(&mut visit);
        assert_eq!(kept(&mut visit), before);
        visit.confirm(ARROWS);
        assert_eq!(kept(&mut visit), after);
    }
}

#[test]
fn holding_right_picks_a_button_once_and_flips_a_switch_once_but_runs_a_slider_to_its_end() {
    let hold_right = |row: &str| {
        let mut visit = in_the_menu(Visit::new(""));
        visit.go_to(ARROWS, row);
        let was = visit.app().couch.settings().clone();
        visit.hold(ARROWS, RIGHT, true);
        let mut seen = vec![was];
        for _ in 0..120 {
            visit.game.tick();
            seen.push(visit.app().couch.settings().clone());
        }
        seen.dedup();
        let files = visit.drawer.saved.borrow().len();
        (seen.len() - 1, files, visit.selected().unwrap())
    };
    assert_eq!(hold_right("Back up"), (0, 1, "Back up".into()));
    assert_eq!(hold_right("Shake"), (1, 0, "Shake".into()));
    assert_eq!(hold_right("Music"), (3, 0, "Music".into()));
    assert_eq!(hold_right("Controls"), (0, 0, "Key set 1".into()), "nor into the page that it opened");
}

#[test]
fn a_harvest_and_a_daily_both_wait_under_continue() {
    let mut visit = Visit::with_juice("");
    visit.reach("festival");
    let mut daily = Visit::with("--date 2026-03-14 --bots 3", visit.shelf.clone(), Drawer::default());
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| daily.tap_key(code));
    daily.reach("festival");
    for (row, mode) in [Mode::Daily, Mode::Harvest].into_iter().enumerate() {
        let mut later = in_the_menu(daily.again());
        later.app().couch.change_settings(|settings| settings.large_text = mode == Mode::Daily);
        later.choose(ARROWS, "Continue");
        look(&mut later);
        (0..row).for_each(|_| later.tap(ARROWS, DOWN));
        later.tap(ARROWS, RIGHT);
        later.reach("play");
        assert_eq!((later.state().mode, later.state().phase), (mode, 2));
    }
}

#[test]
fn continuing_with_an_assist_keeps_the_unassisted_score_and_counts_the_juice_once() {
    let mut first = Visit::with_juice("");
    first.reach("festival");
    let unassisted = first.app().couch.store.scores()[0].clone();
    let mut visit = in_the_menu(first.again());
    visit.app().couch.change_settings(|settings| settings.gentle_foxes = true);
    visit.choose(ARROWS, "Continue");
    visit.until(|visit| visit.state().juice_ml > unassisted.juice_ml);
    visit.end_the_run();
    assert!(visit.text().contains("with assists"));
    let (juice_ml, mut later) = (visit.state().juice_ml, visit.again());
    let store = &later.app().couch.store;
    let [kept, second] = store.scores() else { panic!("{:?}", store.scores()) };
    assert_eq!((kept, second.assisted, second.juice_ml), (&unassisted, true, juice_ml));
    assert_eq!((store.lifetime(), store.saved_runs().first()), ((1, juice_ml.into()), None));
}

#[test]
fn space_and_the_keys_of_a_free_set_do_nothing_in_a_pause() {
    let mut visit = playing(&[ARROWS]);
    visit.tap_key("Escape");
    for code in ["KeyS", "Space", "KeyK", "KeyL", "KeyD"].repeat(4) {
        visit.tap_key(code);
        visit.wait(2.0);
        assert_on(&mut visit, "Resume");
    }
}

#[test]
fn hopping_on_at_game_over_and_one_esc_too_many_leave_the_result_up() {
    let mut visit = Visit::new("--seed 1 --phase 6");
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    visit.until(|visit| visit.state().screen == "gameover");
    for control in [JUMP, RIGHT].repeat(12) {
        visit.tap(ARROWS, control);
        visit.wait(0.2);
    }
    visit.wait(2.0);
    visit.tap_key("Escape");
    visit.wait(1.0);
    assert_on(&mut visit, "Try this round again");
    (0..9).for_each(|_| visit.tap(ARROWS, DOWN));
    assert_on(&mut visit, "More");
}

#[test]
fn a_new_harvest_leaves_the_waiting_one_under_continue() {
    let mut first = Visit::with_juice("");
    first.reach("festival");
    let mut second = Visit::with("--bots 3 --seed 2", first.shelf, first.drawer);
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| second.tap_key(code));
    second.reach("festival");
    let seeds: Vec<u64> = second.again().app().couch.store.saved_runs().iter().map(|run| run.setup.seed).collect();
    assert_eq!(seeds, [2, 1]);
}

#[test]
fn a_pads_b_goes_back() {
    let mut visit = playing(&[PAD]);
    visit.open_menu(PAD);
    visit.choose(PAD, "Options");
    [true, false].into_iter().for_each(|pressed| visit.pad_button(0, Button::East, pressed));
    visit.wait(0.1);
    assert_on(&mut visit, "Options");
}

#[test]
fn a_player_alone_is_told_that_a_child_drowns_them_out_and_can_take_the_menu_all_the_same() {
    let mut visit = playing(&[ARROWS]);
    visit.tap_key("Escape");
    ["KeyX", "KeyQ", "KeyE"].repeat(3).into_iter().for_each(|code| visit.tap_key(code));
    assert!(visit.text().contains("Too many keys"));
    visit.take_the_menu(ARROWS);
    ["KeyX", "ArrowRight"].into_iter().for_each(|code| visit.tap_key(code));
    assert!(!visit.state().paused);
}

#[test]
fn enter_is_not_heard_while_a_partner_on_the_same_keyboard_is_mashing() {
    let mut visit = playing(&[ARROWS, WASD]);
    visit.open_menu(ARROWS);
    ["KeyA", "KeyW", "Enter"].repeat(9).into_iter().for_each(|code| visit.tap_key(code));
    assert_on(&mut visit, "Resume");
    visit.wait(1.1);
    visit.tap_key("Enter");
    assert!(!visit.state().paused);
}
