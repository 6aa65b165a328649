//! Every screen, at its fullest: all text is on screen and clear of other text, and every sprite exists.

use crate::couch::*;
use crate::looking::{follow, look};
use vineguard_game::show::hud;
use vineguard_game::storage::{MAX_TEAM_NAME, Score};

fn widest_name() -> String {
    "W".repeat(MAX_TEAM_NAME)
}

#[test]
fn a_notice_covers_no_row_of_the_tallest_menus() {
    for screen in ["options", "scores", "festival", "gameover", "title"] {
        let mut visit = Visit::new(&format!("--screen {screen}"));
        visit.app().couch.notices.tell("Saved as a file whose name is long. ".repeat(3).into());
        visit.wait(1.5);
        look(&mut visit);
        assert!(visit.text().contains("Saved as"));
    }
}

#[test]
fn no_menu_clips_or_overlaps_with_the_longest_team_name_in_either_text_size() {
    for large_text in [false, true] {
        let mut visit = Visit::with_juice("");
        let couch = &mut visit.app().couch;
        couch.change_settings(|settings| (settings.large_text, settings.team) = (large_text, widest_name()));
        for rank in 0..30 {
            let score = couch.session.score(&widest_name());
            couch.store.add_score(Score { juice_ml: 188_888 + rank, phase: 28, ticks: 60 * 60 * 88, ..score });
        }
        visit.tap(Hands::Pad(0), JUMP);
        visit.tap_key("Escape");
        follow(
            &mut visit,
            &["Players", "Back", "How to play", "Back", "Assists", "Key set 4", "Pad", "Picture", "Stop playing"],
        );
        visit.insist(ARROWS, "End the run");
        visit.reach("gameover");
        follow(&mut visit, &["More", "High scores", "Back to the lobby"]);
        visit.reach("title");
        visit.tap_key("Escape");
        follow(&mut visit, &["The cellar book", "Backups", "Erase", "Keep them", "Play", "Level"]);
        for _ in 0..5 {
            look(&mut visit);
            visit.tap(ARROWS, RIGHT);
        }
    }
}

#[test]
fn the_cellar_book_a_replay_and_every_prompt_are_clear_in_either_text_size() {
    for large_text in [false, true] {
        let mut visit = Visit::with_juice("");
        visit
            .app()
            .couch
            .change_settings(|settings| (settings.large_text, settings.team) = (large_text, widest_name()));
        visit.app().couch.change_settings(|settings| settings.keys[3][0] = "NumpadSubtract".to_owned());
        visit.tap(Hands::Pad(0), JUMP);
        visit.end_the_run();
        visit.choose(ARROWS, "Save the replay");
        visit.until(|visit| visit.state().notice.is_none());
        visit.choose(ARROWS, "Back to the lobby");
        visit.reach("title");
        visit.wait(1.0);
        visit.tap_key("Escape");
        follow(&mut visit, &["Options", "Messages", "Back", "Controls", "Key set 1", "Jump"]);
        assert!(visit.text().contains("Press the new key"));
        visit.tap_key("Escape");
        follow(&mut visit, &["Back", "Pad", "Choose its buttons"]);
        visit.confirm(ARROWS);
        assert!(visit.text().contains("then let go"));
        visit.tap_key("Escape");
        follow(&mut visit, &["Back", "Back", "Back", "The cellar book", "Awards", "Back", "Replays"]);
        visit.tap_key("Enter");
        follow(&mut visit, &["Watch"]);
        visit.reach("play");
        look(&mut visit);
    }
}

#[test]
fn the_widest_name_fits_while_it_is_typed() {
    let mut visit = Visit::with_juice("");
    visit.end_the_run();
    visit.choose(ARROWS, "Name the team");
    visit.type_text(&"W".repeat(40));
    assert!(visit.text().contains(&format!("\n{}\n", widest_name())));
    look(&mut visit);
}

#[test]
fn every_level_is_painted_whole_from_a_wild_phase_to_the_end_of_the_day() {
    for (index, level) in Visit::new("").app().couch.loader.shipped().into_iter().enumerate() {
        let mut visit = Visit::new(&format!("--screen play --bots 2 --phase 6 --seed 1 --level {level}"));
        visit.app().couch.change_settings(|settings| {
            (settings.high_contrast, settings.large_text) = (index % 2 == 0, index % 2 == 0)
        });
        let mut alarmed = false;
        visit.until(|visit| {
            visit.wait(0.1);
            look(visit);
            alarmed |= hud::is_critical(&visit.game.run().board.view) && visit.text().contains("to spare!");
            visit.state().screen == "gameover"
        });
        assert!(alarmed, "the last spare clusters raise an alarm");
    }
}

#[test]
fn the_lobby_is_painted_whole_while_helpers_practise() {
    let mut visit = Visit::new("--bots 3");
    visit.tap(ARROWS, JUMP);
    visit.until(|visit| {
        look(visit);
        visit.game.run().report.rounds.len() > 1
    });
}
