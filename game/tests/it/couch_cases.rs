//! What goes wrong on the couch in other games, and must not here. The web page and the real window have more.

use crate::couch::*;
use gilrs::{Axis, Button, EventType};

fn playing(team: &[Hands]) -> Visit {
    let mut visit = Visit::new("--screen play --seed 1");
    team.iter().for_each(|hands| visit.tap(*hands, DOWN));
    visit.wait(0.5);
    visit
}

/// How high seat 0 gets in the next second.
fn jump_height(visit: &mut Visit) -> f32 {
    let ground = visit.state().players[0].y;
    (0..60).fold(0.0, |best: f32, _| {
        visit.game.tick();
        best.max(ground - visit.state().players[0].y)
    })
}

#[test]
fn switching_window_pauses_and_a_key_let_go_meanwhile_does_not_stick() {
    let mut visit = playing(&[ARROWS]);
    visit.hold(ARROWS, RIGHT, true);
    visit.wait(0.2);
    let tick = visit.state().tick;
    visit.app().lose_focus();
    visit.wait(60.0);
    assert_eq!((visit.state().paused, visit.state().tick), (true, tick));
    visit.tap_key("Enter");
    visit.wait(0.3);
    let x = visit.state().players[0].x;
    visit.wait(1.0);
    assert_eq!((visit.state().paused, visit.state().players[0].x), (false, x));
}

#[test]
fn azerty_keys_work_by_position_and_the_lobby_shows_their_letters() {
    let mut visit = Visit::new("");
    // With Caps Lock on, the key where QWERTY has W writes Z.
    visit.key("KeyW", true, Some("Z"));
    visit.key("KeyA", true, Some("q"));
    visit.wait(0.2);
    assert!(visit.text().contains("Q\nZ\nS\nD\n"), "{}", visit.text());
    assert!(visit.game.run().board.view.players[0].body.speed.x < 0.0);
}

#[test]
fn each_of_eight_held_keys_lights_up_and_a_hint_suggests_a_pad() {
    let mut visit = Visit::new("");
    let lit_key = vineguard_game::sprites::atlas::sprite("keycap_lit", 1).unwrap().at;
    for held in 1..=8 {
        visit.hold(Hands::Keys(held % 4), if held > 4 { LEFT } else { JUMP }, true);
        visit.wait(0.05);
        let quads = visit.app().paint().overlay.quads;
        assert_eq!(quads.iter().filter(|quad| [quad.from.left, quad.from.top] == lit_key).count(), held);
    }
    assert!(visit.text().contains("use a pad"));
}

#[test]
fn binding_another_players_key_asks_then_swaps_with_a_message_and_esc_cancels() {
    let mut visit = Visit::new("--screen options");
    ["Controls", "Key set 2", "Jump"].into_iter().for_each(|row| visit.choose(ARROWS, row));
    visit.tap_key("Escape");
    assert_eq!(
        (visit.selected().unwrap().as_str(), visit.app().couch.settings().keys[1][JUMP].as_str()),
        ("Jump", "KeyW")
    );
    visit.choose(ARROWS, "Jump");
    visit.tap_key("KeyP");
    visit.confirm(ARROWS);
    assert!(visit.state().notice.is_some());
    let keys = visit.again().app().couch.settings().keys.clone();
    assert_eq!((keys[1][JUMP].as_str(), keys[3][JUMP].as_str()), ("KeyP", "KeyW"));
}

#[test]
fn a_tap_shorter_than_a_tick_still_jumps_at_any_game_speed() {
    for speed in [100, 50] {
        let mut visit = playing(&[ARROWS]);
        visit.app().couch.change_settings(|settings| settings.speed_percent = speed);
        visit.hold(ARROWS, JUMP, true);
        visit.hold(ARROWS, JUMP, false);
        assert!(jump_height(&mut visit) > 16.0);
    }
}

#[test]
fn unplugging_pad_three_of_four_pauses_and_everyone_keeps_their_character_and_stats() {
    let mut visit = playing(&[0, 1, 2, 3].map(Hands::Pad));
    visit.tap(Hands::Pad(2), JUMP);
    visit.wait(1.0);
    let before = visit.game.run().tallies;
    visit.pad(2, EventType::Disconnected);
    visit.wait(5.0);
    assert!(visit.state().paused && visit.text().contains("Player 3"), "{}", visit.text());
    visit.pad(2, EventType::Connected);
    visit.choose(Hands::Pad(2), "Resume");
    visit.tap(Hands::Pad(2), JUMP);
    let jumps = visit.game.run().tallies.map(|tally| tally.jumps);
    assert_eq!((before.map(|tally| tally.jumps), jumps, visit.state().players.len()), ([0, 0, 1, 0], [0, 0, 2, 0], 4));
}

#[test]
fn a_pad_that_was_there_before_launch_joins_on_any_button_and_jumps_as_high_as_a_key() {
    let mut by_pad = Visit::new("--screen play");
    by_pad.pad_button(0, Button::LeftThumb, true);
    by_pad.wait(1.0);
    by_pad.hold(Hands::Pad(0), JUMP, true);
    let mut by_key = playing(&[ARROWS]);
    by_key.hold(ARROWS, JUMP, true);
    let height = jump_height(&mut by_key);
    assert!(height > 64.0 && jump_height(&mut by_pad) == height);
}

#[test]
fn start_pauses_and_resumes() {
    let mut visit = playing(&[Hands::Pad(0)]);
    for paused in [true, false] {
        visit.pad_button(0, Button::Start, true);
        visit.pad_button(0, Button::Start, false);
        visit.wait(0.2);
        assert_eq!(visit.state().paused, paused);
    }
}

#[test]
fn a_drifting_stick_stands_still_and_an_unknown_pad_is_offered_calibration() {
    let mut visit = playing(&[Hands::Pad(0)]);
    let x = visit.state().players[0].x;
    visit.pad(0, EventType::AxisChanged(Axis::LeftStickX, 0.3, Button::Z.to_nec().unwrap()));
    visit.wait(1.0);
    assert_eq!(visit.state().players[0].x, x);

    let arcade = Hands::Pad(ARCADE);
    visit.tap(arcade, JUMP);
    visit.wait(0.1);
    assert_eq!(visit.state().screen, "binding");
    [LEFT, RIGHT, JUMP, DOWN].into_iter().for_each(|control| visit.tap(arcade, control));
    assert!(visit.text().contains("Press Start"));
    visit.tap(arcade, JUMP);
    visit.hold(arcade, RIGHT, true);
    visit.wait(0.2);
    assert!(visit.game.run().board.view.players[1].body.speed.x > 0.0);
}

#[test]
fn the_same_controls_give_the_same_run_at_any_frame_rate() {
    // Time is counted in 720ths of a second, which every rate divides.
    let play_at = |frames_a_second: u32| {
        let mut visit = playing(&[ARROWS]);
        let (mut ticks_played, mut presses_sent) = (0, 0);
        for now in (0..=720 * 20).step_by((720 / frames_a_second) as usize) {
            while 24 * presses_sent + 6 <= now {
                visit.hold(
                    ARROWS,
                    [RIGHT, JUMP, LEFT, JUMP][presses_sent as usize / 9 % 4],
                    presses_sent % 9 < 2 + presses_sent % 7,
                );
                presses_sent += 1;
            }
            while 12 * (ticks_played + 1) <= now {
                visit.game.tick();
                ticks_played += 1;
            }
            visit.app().paint();
        }
        (visit.game.run().report.clone(), visit.game.run().tallies[0].jumps)
    };
    let at_sixty = play_at(60);
    assert!(at_sixty.1 > 5);
    [30, 144, 240].into_iter().for_each(|rate| assert_eq!(play_at(rate), at_sixty, "{rate}"));
}

#[test]
fn the_festival_stays_up_while_everyone_hammers_jump_until_the_team_means_to_go_on() {
    let mut visit = Visit::new("--bots 2 --seed 1");
    let team = [ARROWS, Hands::Pad(0)];
    team.iter().for_each(|hands| visit.tap(*hands, JUMP));
    visit.tap_key("Enter");
    let hammer = |visit: &mut Visit| team.iter().for_each(|hands| visit.tap(*hands, JUMP));
    visit.until(|visit| {
        hammer(visit);
        visit.state().screen == "festival"
    });
    (0..300).for_each(|_| hammer(&mut visit));
    visit.tap(team[0], DOWN);
    visit.wait(2.0);
    assert_eq!(visit.state().screen, "festival");
    visit.tap(team[1], DOWN);
    visit.wait(3.0);
    assert_eq!(visit.state().screen, "play");
}

#[test]
fn when_saving_fails_earlier_scores_survive_play_goes_on_and_the_player_is_told() {
    let mut visit = Visit::with_juice("");
    visit.end_the_run();
    visit.shelf.refuse_writes(true);
    visit.choose(ARROWS, "Play again");
    visit.until(|visit| visit.state().juice_ml > 0);
    visit.end_the_run();
    visit.until(|visit| visit.state().notice.is_some_and(|notice| notice.contains("scores could not be saved")));
    assert_eq!(visit.again().app().couch.store.scores().len(), 1);
    visit.choose(ARROWS, "Play again");
    assert_eq!(visit.state().screen, "play");
}
