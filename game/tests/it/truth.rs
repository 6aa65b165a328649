//! What a screen says is so.

use crate::couch::*;
use crate::looking::{in_the_menu, look};
use gilrs::Button;
use vineguard_game::couch::Outing;
use vineguard_game::host::ClipboardNews;
use vineguard_game::language::millilitres;
use vineguard_game::screens::{Next, Page};
use vineguard_game::scripts::Stage;
use vineguard_game::storage::Score;
use vineguard_game::toolbox::day::Day;
use vineguard_game::toolbox::words::minutes;

fn stored(visit: &Visit) -> Vec<Score> {
    visit.again().app().couch.store.scores().to_vec()
}

fn teams(visit: &Visit) -> Vec<(u8, u8)> {
    stored(visit).iter().map(|score| (score.players, score.helpers)).collect()
}

fn notice(visit: &mut Visit) -> String {
    visit.state().notice.unwrap_or_default()
}

fn continued(visit: &Visit) -> Visit {
    let mut visit = in_the_menu(visit.again());
    visit.choose(ARROWS, "Continue");
    visit
}

#[test]
fn a_stray_key_does_not_move_the_score_and_the_helper_returns() {
    let mut visit = Visit::with_juice("");
    visit.tap(WASD, LEFT);
    visit.tap(Hands::Keys(2), JUMP);
    visit.wait(2.0);
    visit.open_menu(WASD);
    visit.choose(WASD, "Player 2 leaves");
    let bots: Vec<bool> = visit.state().players.iter().map(|player| player.bot).collect();
    assert_eq!(bots, [false, true, false, true]);
    visit.end_the_run();
    assert_eq!(teams(&visit), [(1, 3)]);
}

#[test]
fn a_latecomer_who_plays_counts_in_place_of_a_helper_even_after_leaving() {
    let mut visit = Visit::with_juice("");
    visit.hold(WASD, LEFT, true);
    visit.wait(2.0);
    visit.hold(WASD, LEFT, false);
    visit.open_menu(WASD);
    visit.choose(WASD, "Player 2 leaves");
    visit.end_the_run();
    assert_eq!(teams(&visit), [(2, 2)]);
}

#[test]
fn someone_who_set_out_with_the_team_and_left_without_playing_does_not_count() {
    let mut visit = Visit::new("--bots 2 --seed 1");
    ["ArrowLeft", "KeyA", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    visit.until(|visit| visit.state().screen == "play" && visit.state().juice_ml > 0);
    visit.open_menu(WASD);
    visit.choose(WASD, "Player 2 leaves");
    visit.end_the_run();
    assert_eq!(teams(&visit), [(1, 2)]);
}

#[test]
fn game_over_shows_the_stored_score_and_one_time_though_someone_joined_under_the_banner() {
    let mut visit = Visit::new("--phase 6 --seed 1");
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    visit.until(|visit| visit.game.run().board.view.round.stage == Stage::Lost);
    visit.hold(WASD, LEFT, true);
    visit.reach("gameover");
    let (text, [score]) = (visit.text(), &stored(&visit)[..]) else { panic!("there should be one score") };
    assert!(score.ticks < visit.state().tick - 60, "the banner takes time");
    assert!(text.contains(", 1 player") && !text.contains("No harvest here"), "{text}");
    assert_eq!(text.matches(&format!("{}\n", minutes(score.ticks))).count(), 2, "{text}");
}

#[test]
fn a_continued_run_that_ends_below_its_abandoned_attempt_shows_its_score_and_the_reason() {
    let mut first = Visit::with_juice("");
    first.reach("festival");
    let won = first.state().juice_ml;
    first.leave_the_festival();
    first.until(|visit| visit.state().juice_ml > won + 300);
    first.app().couch.quit();
    let (furthest, mut visit) = (millilitres(first.state().juice_ml), continued(&first));
    visit.end_the_run();
    look(&mut visit);
    let text = visit.text();
    assert_eq!(text.lines().filter(|line| *line == furthest).count(), 2, "{text}");
    assert!(text.contains(&format!("This try made {}.", millilitres(won))), "{text}");
    visit.choose(ARROWS, "Challenge a friend");
    assert!(visit.text().contains(&format!("{furthest} on First Fruits")));
}

#[test]
fn any_key_or_button_ends_the_demo() {
    let mut visit = Visit::new("");
    visit.tap(Hands::Pad(0), JUMP);
    for code in [Some("KeyQ"), Some("ShiftLeft"), Some("F5"), None] {
        visit.until(|visit| visit.state().level != "lobby");
        match code {
            Some(code) => visit.tap_key(code),
            None => visit.pad_button(0, Button::LeftThumb, true),
        }
        visit.wait(0.5);
        assert_eq!((visit.state().level.as_str(), visit.state().screen), ("lobby", "title"), "{code:?}");
    }
}

#[test]
fn a_replay_is_said_to_be_in_the_book_only_once_it_is() {
    let mut visit = Visit::with_juice("");
    visit.end_the_run();
    for full in [true, false] {
        visit.shelf.refuse_writes(full);
        visit.choose(ARROWS, "Save the replay");
        assert_eq!(notice(&mut visit).contains("It is in the cellar book"), !full, "{}", notice(&mut visit));
        assert_eq!(visit.again().app().couch.store.kept_replays().len(), usize::from(!full));
    }
}

#[test]
fn a_copy_is_announced_only_when_the_clipboard_has_answered() {
    let mut visit = Visit::with_juice("");
    visit.end_the_run();
    visit.drawer.slow_clipboard.set(true);
    for (row, news, told) in [
        ("Challenge a friend", ClipboardNews::CopyRefused, "It could not be copied."),
        ("Copy again", ClipboardNews::Copied, "Copied."),
    ] {
        visit.until(|visit| visit.state().notice.is_none());
        visit.choose(ARROWS, row);
        assert_eq!(notice(&mut visit), "");
        visit.drawer.news.replace(Some(news));
        visit.wait(0.1);
        assert!(notice(&mut visit).starts_with(told));
    }
}

#[test]
fn the_newest_notice_shows_at_once_and_those_of_one_action_show_together() {
    let mut visit = Visit::new("--screen options");
    for told in [&["One."][..], &["Two."], &["Three.", "Four."]] {
        told.iter().for_each(|line| visit.app().couch.notices.tell((*line).into()));
        visit.wait(0.05);
        assert_eq!(notice(&mut visit), told.join("\n"));
        assert!(visit.text().ends_with(&(told.join("\n") + "\n")));
    }
}

#[test]
fn hold_to_hop_that_was_switched_on_in_another_window_applies_as_soon_as_it_shows() {
    let mut visit = Visit::new("");
    visit.tap(ARROWS, LEFT);
    visit.again().app().couch.change_settings(|settings| settings.hold_to_hop[0] = true);
    visit.app().gain_focus();
    assert!(visit.app().couch.settings().hold_to_hop[0]);
    visit.hold(ARROWS, JUMP, true);
    visit.wait(4.0);
    assert!(visit.game.run().tallies[0].jumps > 2);
}

#[test]
fn never_lose_that_is_turned_off_after_continue_is_off_at_the_restart() {
    let mut first = Visit::new("--bots 3 --seed 1");
    first.app().couch.change_settings(|settings| settings.cannot_lose = true);
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| first.tap_key(code));
    first.reach("festival");
    let mut visit = continued(&first);
    assert!(visit.game.run().board.setup.cannot_lose);
    visit.tap_key("Escape");
    ["Options", "Assists", "Never lose", "Back", "Back"].into_iter().for_each(|row| visit.choose(ARROWS, row));
    visit.insist(ARROWS, "Restart");
    let session = &visit.app().couch.session;
    assert_eq!(
        (session.run.board.setup.cannot_lose, session.run.board.setup.phase, session.assisted),
        (false, 1, false)
    );
}

#[test]
fn a_replay_that_strays_or_has_no_level_gives_the_whole_runs_result_and_the_cause() {
    let mut first = Visit::with_juice("");
    first.reach("festival");
    let mut visit = continued(&first);
    visit.wait(5.0);
    visit.end_the_run();
    let (run, mut watcher) = (visit.game.run(), visit.again());
    let result = format!("This run made {} in {}.", millilitres(run.report.juice_ml), minutes(run.ticks()));
    let recorded = visit.app().couch.session.replay().unwrap();
    for (level, cause) in
        [("atlantis", "no such level"), ("mill_stream", "differs from the recording at 0:01, because")]
    {
        let next = vineguard_game::screens::setting_out::watch(
            &mut watcher.app().couch,
            recorded.clone().moved_to(level.to_owned()),
        );
        watcher.game.go(next);
        watcher.reach("note");
        let text = watcher.text().replace('\n', " ");
        assert!(text.contains(&result) && text.contains(cause), "{text}");
        watcher.tap_key("Escape");
    }
}

#[test]
fn a_lost_first_run_says_why_it_ended_and_then_that_it_is_the_best() {
    let mut visit = Visit::with_juice("");
    (0..3).for_each(|_| visit.app().couch.players.change_helpers(-1));
    visit.reach("gameover");
    assert!(visit.place_of("Too few grapes").y < visit.place_of("Your best harvest yet!").y);
}

#[test]
fn playing_again_after_a_continued_run_takes_new_seeds() {
    let mut first = Visit::with_juice("");
    first.reach("festival");
    let mut visit = continued(&first);
    let seeds = [(); 3].map(|()| {
        visit.end_the_run();
        let seed = visit.state().seed;
        visit.choose(ARROWS, "Play again");
        seed
    });
    assert!(seeds[0] != seeds[1] && seeds[1] != seeds[2], "{seeds:?}");
}

#[test]
fn the_page_of_a_daily_says_when_it_has_the_first_rules() {
    for (date, says) in [("2026-03-14", true), ("2027-01-14", false)] {
        let mut visit = Visit::new("");
        let offer = Outing::daily(date.parse().unwrap(), &visit.app().couch.loader).unwrap();
        visit.game.go(Next::Page(Page::Daily(offer)));
        assert_eq!(visit.text().replace('\n', " ").contains("first rules"), says);
    }
}

#[test]
fn playing_a_daily_again_after_midnight_plays_the_new_days() {
    let mut visit = Visit::with_juice("--mode daily");
    visit.end_the_run();
    let couch = &mut visit.app().couch;
    let yesterdays = Outing::daily(Day::today().plus(-1).unwrap(), &couch.loader).unwrap();
    couch.plans.outing.fixed = yesterdays.fixed;
    visit.choose(ARROWS, "Play again");
    assert_eq!(visit.state().seed, Day::today().harvest().1.seed);
}

#[test]
fn the_list_of_awards_marks_the_helpers() {
    let mut visit = Visit::with_juice("");
    visit.reach("festival");
    visit.tap_key("Escape");
    visit.choose(ARROWS, "All the awards");
    assert!(visit.text().contains("Helper 3") && !visit.text().contains("Player 3"), "{}", visit.text());
}
