//! The twelve flows of the game's design, played on the first level with the players' own buttons.

use crate::couch::Visit;
use crate::play::{Play, node_with, vineyard};
use vineguard_game::input::bots::Skill;
use vineguard_game::input::devices::{Devices, KeyPress};
use vineguard_game::run::{Setup, ThiefKind, What};
use vineguard_game::scripts::fox::Mood;
use vineguard_game::scripts::{Cluster, Director, Odds, Phase, Ripeness, Stage};
use vineguard_game::simulate::{self, Trial};
use vineguard_game::storage::Settings;
use vineguard_game::toolbox::controls::Controls;
use vineguard_game::toolbox::{geometry::SCREEN, ticks};

fn is_stroke(what: What) -> bool {
    matches!(what, What::Stroke { .. })
}

/// One player, standing at the first vine while it blossoms.
fn beside_a_blossom() -> Play {
    let mut play = Play::new(1);
    // Only the nearest vine bears, slowly, and its first cluster is ripe at once. The player waits for its second.
    let director = node_with::<Director>(&mut play.level).try_get_script_mut::<Director>().unwrap();
    director.phases[0] =
        Phase { vines: 1, growing: 1, blossom_s: 8.0, happenings: Odds::default(), ..director.phases[0] };
    play.restart(1, Setup { cannot_lose: true, ..Setup::default() });
    play.deliver(0);
    play.walk_to(0, play.view().vines[0].at);
    assert_eq!(first_vine(&play), Some(Ripeness::Blossom));
    play
}

fn first_vine(play: &Play) -> Option<Ripeness> {
    play.view().vines[0].cluster.map(|cluster| cluster.ripeness)
}

fn in_a_mouth(play: &Play, ripeness: Ripeness) -> Option<Cluster> {
    play.view().foxes.iter().filter_map(|fox| fox.carrying).find(|cluster| cluster.ripeness == ripeness)
}

fn exists(play: &Play, cluster: Cluster) -> bool {
    play.view().clusters().any(|other| other.number == cluster.number)
}

/// A player with empty hands lets a fox take such a cluster, and cuts it off on its way out.
/// Foxes choose for themselves, so this tries one seed after another. It returns as the fox lets go.
fn scare_a_thief_with(ripeness: Ripeness) -> (Play, Cluster) {
    let mut play = Play::new(1);
    for seed in 0..100 {
        play.restart(1, Setup { seed, phase: 2, cannot_lose: true, ..Setup::default() });
        for _ in 0..ticks(40.0) {
            match play.view().foxes.iter().find(|fox| matches!(fox.mood, Mood::Tugging | Mood::Carrying)) {
                Some(thief) => play.steer(0, thief.exit),
                None => play.steer(0, play.view().press.at),
            }
            let loot = in_a_mouth(&play, ripeness);
            play.events.clear();
            play.tick();
            let [fox] = play.view().foxes[..] else { continue };
            let just_scared = fox.mood == Mood::Startled
                && play.count(|what| matches!(what, What::Scared { thief: ThiefKind::Fox, .. })) == 1;
            if let Some(cluster) = loot.filter(|_| just_scared && play.player(0).carrying.is_none()) {
                play.let_go(0);
                return (play, cluster);
            }
        }
    }
    panic!("no fox was ever scared with {ripeness:?} fruit in its mouth");
}

#[test]
fn a_key_from_each_of_the_four_sets_joins_a_player() {
    let (mut play, mut devices) = (Play::new(0), Devices::new(&Settings::default()));
    // D is from a set that has joined already, and Q is from none.
    for (code, players) in [("ArrowUp", 1), ("KeyA", 2), ("KeyD", 2), ("KeyQ", 2), ("KeyH", 3), ("Quote", 4)] {
        for pressed in [true, false] {
            devices.key(KeyPress { code: code.into(), pressed, ..KeyPress::default() });
            play.controls = devices.poll(true).controls;
            play.tick();
        }
        assert_eq!(play.view().players.len(), players, "after {code}");
    }
}

#[test]
fn two_players_move_and_jump_independently() {
    let mut play = Play::new(2);
    let (runner, jumper) = (play.player(0).at, play.player(1).at);
    play.hold(0, Controls::LEFT);
    play.hold(1, Controls::JUMP);
    play.wait(0.15);
    assert!(play.player(0).at.x < runner.x && play.count(|what| what == What::Jumped { seat: 0 }) == 0);
    assert!(play.player(1).at.x == jumper.x && play.player(1).at.y < jumper.y);
    play.controls = [Some(Controls::NONE), Some(Controls::NONE), None, None];
    play.wait(2.0);
    let (jumper, runner) = (play.player(0).at, play.player(1).at);
    play.hold(0, Controls::JUMP);
    play.hold(1, Controls::RIGHT);
    play.wait(0.15);
    assert!(play.player(0).at.x == jumper.x && play.player(0).at.y < jumper.y);
    assert!(play.player(1).at.x > runner.x && play.count(|what| what == What::Jumped { seat: 1 }) == 1);
}

#[test]
fn blossoms_can_be_neither_picked_nor_stolen() {
    let mut play = beside_a_blossom();
    play.until(|play| first_vine(play) != Some(Ripeness::Blossom));
    assert_eq!((first_vine(&play), play.player(0).carrying), (Some(Ripeness::Unripe), None));

    play.restart(0, Setup { phase: 6, cannot_lose: true, ..Setup::default() });
    let mut ticks_with_a_chance = 0;
    play.until(|play| {
        let view = play.view();
        for blossom in view.fruit.iter().filter(|fruit| fruit.cluster.ripeness == Ripeness::Blossom) {
            assert!(view.foxes.iter().all(|fox| fox.target != Some(blossom.cluster.number)));
            ticks_with_a_chance += u32::from(view.foxes.iter().any(|fox| fox.mood == Mood::Hunting));
        }
        assert_eq!(in_a_mouth(play, Ripeness::Blossom), None);
        ticks_with_a_chance > ticks(30.0)
    });
}

#[test]
fn unripe_fruit_can_be_stolen_but_not_picked_and_is_lost_when_dropped() {
    let mut play = beside_a_blossom();
    play.until(|play| !matches!(first_vine(play), Some(Ripeness::Blossom | Ripeness::Unripe)));
    assert_eq!((first_vine(&play), play.player(0).carrying), (Some(Ripeness::Ripe), None));

    let (play, cluster) = scare_a_thief_with(Ripeness::Unripe);
    assert!(play.events.contains(&What::Spoiled));
    assert!(!exists(&play, cluster));
}

#[test]
fn ripe_fruit_can_be_picked_and_stolen() {
    let mut play = beside_a_blossom();
    play.until(|play| first_vine(play) == Some(Ripeness::Ripe));
    let ripe = play.view().vines[0].cluster;
    play.wait(0.05);
    assert_eq!(play.player(0).carrying, ripe);
    assert_ne!(play.view().vines[0].cluster, ripe);

    let mut play = Play::new(1);
    play.until(|play| in_a_mouth(play, Ripeness::Ripe).is_some());
    assert_eq!(play.view().fruit(in_a_mouth(&play, Ripeness::Ripe).unwrap().number), None);
}

#[test]
fn ripe_fruit_loads_into_the_empty_vat() {
    let mut play = Play::new(1);
    play.fetch(0);
    assert_eq!(play.view().press.vat_ml, 0);
    play.walk_to(0, play.view().press.vat());
    let press = play.view().press;
    assert_eq!((play.player(0).carrying, press.vat_ml + press.jar_ml), (None, press.cluster_ml));
}

#[test]
fn at_a_full_vat_the_player_keeps_carrying() {
    let mut play = Play::new(1);
    play.deliver(0);
    play.deliver(0);
    play.wait(2.0);
    let press = play.view().press;
    assert!(play.events.contains(&What::WaitedAtFullVat { seat: 0 }));
    assert!(play.player(0).carrying.is_some());
    assert_eq!(press.vat_ml + press.jar_ml, press.cluster_ml);
}

#[test]
fn only_a_landing_from_the_air_is_a_stroke() {
    let mut play = Play::new(2);
    let lowered = play.view().pistons.iter().position(|piston| !piston.up).unwrap();
    play.go_to_the_pistons();
    play.wait(1.0);
    assert_eq!(play.player(1).at.y, play.view().pistons[lowered].top().y);
    assert_eq!(play.count(is_stroke), 0, "walking on and standing");
    play.hop(1);
    assert_eq!(play.count(is_stroke), 0, "landing on the lowered piston");
    play.hop(0);
    assert_eq!(play.count(|what| matches!(what, What::Stroke { seat: 0, .. })), 1, "landing on the raised piston");
    play.wait(2.0);
    let risen = play.view().pistons[lowered];
    assert!(risen.height > play.view().pistons[1 - lowered].height);
    assert_eq!((play.player(1).at.y, play.count(is_stroke)), (risen.top().y, 1), "being lifted");
}

#[test]
fn alternating_strokes_add_juice() {
    let mut play = Play::new(3);
    play.go_to_the_pistons();
    play.hop(0);
    play.hop(1);
    assert_eq!((play.count(is_stroke), play.view().press.jar_ml), (2, 0), "an empty vat gives nothing");
    // The way to the vat may lead over a piston.
    play.deliver(2);
    play.wait(1.0);
    while play.view().press.vat_ml > 0 {
        let before = play.view().press.jar_ml;
        let raised = play.view().pistons.iter().find(|piston| piston.up).unwrap().at.x;
        let seat = usize::from((play.player(1).at.x - raised).abs() < 16.0);
        play.hop(seat);
        assert!(play.view().press.jar_ml > before);
    }
    let press = play.view().press;
    assert_eq!((press.jar_ml, play.game.run().report.juice_ml), (press.cluster_ml + press.extra_ml, press.jar_ml));
}

#[test]
fn a_scared_fox_drops_ripe_fruit_which_can_be_picked_up_and_an_unhindered_fox_escapes_with_it() {
    let (mut play, cluster) = scare_a_thief_with(Ripeness::Ripe);
    let dropped = *play.view().fruit(cluster.number).unwrap();
    assert!(dropped.dropped);
    play.until(|play| {
        play.steer(0, dropped.stand);
        play.player(0).carrying.is_some()
    });
    assert_eq!(play.player(0).carrying, Some(cluster));

    play.restart(0, Setup::default());
    play.until(|play| in_a_mouth(play, Ripeness::Ripe).is_some());
    let cluster = in_a_mouth(&play, Ripeness::Ripe).unwrap();
    let mut last_seen = cluster.grew_at;
    play.events.clear();
    play.until(|play| {
        let thief = play.view().foxes.iter().find(|fox| fox.carrying == Some(cluster));
        thief.inspect(|thief| last_seen = thief.at).is_none()
    });
    assert!(play.events.contains(&What::Stolen) && !SCREEN.contains(last_seen) && !exists(&play, cluster));
}

#[test]
fn a_full_jar_wins_the_round_and_the_next_phase_is_harder() {
    let (mut game, level) = vineyard();
    let trial = Trial { setup: Setup::default(), skills: vec![Skill::Expert; 4], rounds: Some(2), ..Trial::default() };
    let mut rounds = Vec::new();
    let report = simulate::play(&mut game, &level, &trial, |run| {
        let view = &run.board.view;
        for event in &run.board.events {
            match event.what {
                What::RoundStarted => rounds.push((view.round.state, view.press.jar_ml)),
                What::RoundWon => assert_eq!(view.press.jar_ml, view.round.goal_ml),
                _ => {}
            }
        }
    });
    let [(first, 0), (second, 0)] = rounds[..] else { panic!("two rounds should start, each with an empty jar") };
    let won = report.unwrap().rounds[0];
    assert_eq!((won.won, won.juice_ml, second.number), (true, first.goal_ml, 2));
    assert!(second.goal_ml >= first.goal_ml);
    // Harder, whichever way it is tuned: left to themselves, the foxes end it sooner.
    let mut lasts = |phase| {
        let alone = |seed| Trial {
            setup: Setup { seed, phase, ..Setup::default() },
            skills: vec![Skill::Idle],
            rounds: None,
            ..Trial::default()
        };
        (0..3).map(|seed| simulate::play(&mut game, &level, &alone(seed), |_| {}).unwrap().ticks).sum::<u32>()
    };
    assert!(lasts(2) < lasts(1));
}

#[test]
fn when_the_jar_can_no_longer_be_filled_the_run_ends_and_the_score_records_the_number_of_players() {
    let mut play = Play::new(3);
    play.restart(3, Setup { phase: 4, ..Setup::default() });
    let phase = play.view().round.phase;
    let lost = |play: &Play| play.count(|what| matches!(what, What::Stolen | What::Spoiled)) as u32;
    play.until(|play| lost(play) > phase.crop_clusters - phase.goal_clusters);
    assert_eq!(play.view().round.stage, Stage::Playing);
    play.tick();
    assert_eq!(play.view().round.stage, Stage::Lost);
    play.until(|play| play.game.run().is_over());
    let report = &play.game.run().report;
    assert_eq!((report.players, report.rounds.len(), report.rounds[0].won), (3, 1, false));

    let mut visit = Visit::new("");
    ["ArrowLeft", "KeyA", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    visit.reach("gameover");
    assert_eq!(visit.app().couch.store.scores().iter().map(|score| score.players).collect::<Vec<_>>(), [2]);
}
