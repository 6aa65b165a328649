//! What must hold whatever the players do, tried with seeded random controls on the four maps and on a level
//! that has every mechanism.

use crate::mechanisms::everything;
use crate::play::node_with;
use crate::play::vineyard;
use crate::romp::Romp;
use fyrox::graph::SceneGraph;
use std::collections::BTreeSet;
use vineguard_game::headless::Headless;
use vineguard_game::input::bots::Skill;
use vineguard_game::level::Level;
use vineguard_game::modes::TABLES;
use vineguard_game::run::{
    Board, MachineKind, Mode, Report, Rescue, Setup, ThiefKind, View, What, prefab_script, scripted,
};
use vineguard_game::scripts::Ripeness;
use vineguard_game::scripts::{Difficulty, Director, Fox, Happening, Stage};
use vineguard_game::simulate::{self, Trial};
use vineguard_game::toolbox::controls::{SeatInput, TickInput};
use vineguard_game::toolbox::dice::{Dice, Roller};
use vineguard_game::toolbox::{mover::BODY_WIDTH, ticks};

const PHASES: [u32; 5] = [1, 4, 5, 6, 10];
const ROMP_S: f32 = 90.0;

/// Romps through each level in several phases, in place of phase 4 as a Wild level of the Year, and from phase 5
/// as an endless harvest.
/// `check` sees how things stood before each tick, and the board after.
fn after_every_tick(mut check: impl FnMut(&View, &Board, &Level)) {
    let (mut game, _) = vineyard();
    let mut levels: Vec<Level> = TABLES[0].levels.iter().map(|(name, _)| game.loader.level(name).unwrap()).collect();
    levels.extend(
        [0, 1].map(|_| game.loader.level_from("everything.rgs", everything(&game.loader).saved().as_bytes()).unwrap()),
    );
    for level in &mut levels {
        // In an endless harvest the acts then change every ten seconds.
        node_with::<Director>(level).try_get_script_mut::<Director>().unwrap().endless.phase_every_s = 10.0;
    }
    for (level, first_seed) in levels.into_iter().zip((0..).step_by(PHASES.len())) {
        let (name, (_, director)) = (&level.name, scripted::<Director>(&level.scene.graph).next().unwrap());
        for (phase, seed) in PHASES.into_iter().zip(first_seed..) {
            println!("{name}, phase {phase}, seed {seed}");
            let mut romp = Romp::new(seed);
            let signs = if seed % 2 == 1 { director.signs.to_vec() } else { Vec::new() };
            let mode = match phase {
                4 => Mode::Year,
                5 => Mode::Endless,
                _ => Mode::Harvest,
            };
            let difficulty = Some(Difficulty::Wild);
            game.start(&level, Setup { seed, phase, mode, difficulty, cannot_lose: true, signs, ..Setup::default() });
            for _ in 0..ticks(ROMP_S) {
                let before = game.view().clone();
                game.step(romp.input(&game.run().board)).unwrap();
                check(&before, &game.run().board, &level);
            }
        }
    }
}

#[test]
fn no_cluster_is_duplicated_or_vanishes_unaccounted() {
    let numbers = |view: &View| view.clusters().map(|cluster| cluster.number).collect::<BTreeSet<u32>>();
    let mut ways_seen = [0; 12];
    after_every_tick(|before, board, _| {
        let (view, had, has) = (&board.view, numbers(before), numbers(&board.view));
        assert_eq!(has.len(), view.clusters().count(), "a cluster is in two places");
        if !before.is_playing() || !view.is_playing() {
            return;
        }
        let count = |is_it: fn(What) -> bool| board.events.iter().filter(|event| is_it(event.what)).count();
        let loaded = count(|what| matches!(what, What::Loaded { .. }));
        let (stolen, spoiled) = (count(|what| what == What::Stolen), count(|what| what == What::Spoiled));
        assert_eq!(has.difference(&had).count(), count(|what| what == What::Budded));
        let (ruined, given) = (
            count(|what| matches!(what, What::Ruined(_))),
            count(|what| matches!(what, What::Worked { machine: MachineKind::Gleaner, .. })),
        );
        // What was still growing on a vine that goes with its act buds again. `acts.rs` counts that.
        let is_unripe = |number: &&u32| before.fruit(**number).is_some_and(|it| it.cluster.ripeness != Ripeness::Ripe);
        let grew_on = |number: u32| before.vines.iter().find(|vine| vine.cluster.is_some_and(|it| it.number == number));
        let has_no_vine =
            |number: &&u32| grew_on(**number).is_some_and(|was| view.vines.iter().all(|vine| vine.node != was.node));
        let shed = had.difference(&has).filter(is_unripe).filter(has_no_vine).count();
        assert_eq!(had.difference(&has).count(), loaded + stolen + spoiled + ruined + given + shed);
        let juice = |view: &View| view.press.vat_ml + view.press.jar_ml - view.press.extra_ml;
        let (golden, giants) = (
            count(|what| matches!(what, What::LoadedGold { .. })),
            count(|what| matches!(what, What::GiantLoaded { .. })),
        );
        assert_eq!(juice(view), juice(before) + (loaded + 2 * golden + 5 * giants) as u32 * view.press.cluster_ml);
        let (caught, chuted) = (
            count(|what| matches!(what, What::Caught { .. })),
            count(|what| matches!(what, What::Worked { machine: MachineKind::Chute, .. })),
        );
        let gilded = count(|what| what == What::Began(Happening::Golden));
        let (dropped, plucked) = (count(|what| what == What::Dropped), count(|what| what == What::RavenGrabbed));
        let won_back =
            count(|what| matches!(what, What::Scared { thief: ThiefKind::Raven, rescue: Rescue::LastMoment, .. }));
        for (seen, now) in ways_seen
            .iter_mut()
            .zip([loaded, stolen, spoiled, dropped, plucked, won_back, ruined, given, giants, caught, chuted, gilded])
        {
            *seen += now;
        }
    });
    assert!(!ways_seen.contains(&0), "the romp missed a case: {ways_seen:?}");
}

#[test]
fn nobody_ends_inside_a_wall_and_dropped_fruit_can_be_fetched() {
    after_every_tick(|_, Board { view, layout, .. }, _| {
        // Whoever a new wall has come to is lifted out before they move again.
        if view.round.act_is_new {
            return;
        }
        for feet in view.players.iter().map(|player| player.at).chain(view.foxes.iter().map(|fox| fox.at)) {
            assert_eq!(layout.terrain.wall_at(feet), None, "{feet:?}");
            assert!((-30.0..670.0).contains(&feet.x), "carried off: {feet:?}");
        }
        for drop in &view.drops {
            let routes = &layout.player_routes;
            assert_eq!(layout.terrain.wall_at(drop.ground), None);
            assert!(routes.ticks_between(layout.press, drop.ground).is_some());
            assert!(routes.ticks_between(drop.ground, layout.press).is_some());
        }
    });
}

#[test]
fn nobody_is_moved_slowed_or_held_by_another_player() {
    let (mut bounced_on, mut hauled) = (0, 0);
    after_every_tick(|before, Board { view, input, events, setup, .. }, level| {
        let layout = level.layout.acts().nth(before.round.act).unwrap();
        let ferries = layout.terrain.lifts(before.round.clock);
        let pistons = before.pistons.iter().enumerate().map(|(side, piston)| piston.lift(side, &ferries));
        let lifts: Vec<_> = ferries.iter().copied().chain(pistons).collect();
        for was in before
            .players
            .iter()
            .filter(|player| player.away_ticks == 0 && setup.signs.is_empty() && !before.round.act_is_new)
        {
            let Some((now, input)) = view.player(was.seat).zip(input[was.seat]) else { continue };
            let bounce = events.iter().find_map(|event| match event.what {
                What::Bounced { seat, on } if [seat, on].contains(&was.seat) => Some(on == was.seat),
                _ => None,
            });
            // The same buttons with nobody else there.
            let mut alone = was.body;
            alone.step(input.controls, &layout.player_routes.gait, &layout.terrain, &lifts);
            if now.bearing {
                // In the tick that a giant ripens it has no way yet. Stored runs depend on that.
                let has_a_way = before.giants.iter().all(|giant| giant.way != 0.0);
                assert!(input.controls.direction() != 0.0 || !has_a_way, "only a held button keeps hold of a giant");
                hauled += 1;
            } else if now.is_little() && alone.feet.y < now.at.y {
                assert!(
                    input.controls.direction() == 0.0 && now.at.x == alone.feet.x,
                    "only a ledge holds a little one down"
                );
            } else if bounce != Some(false) {
                assert_eq!(now.body, alone);
                bounced_on += u32::from(bounce.is_some());
            }
        }
    });
    assert!(bounced_on > 5 && hauled > 5, "{bounced_on}, {hauled}");
}

#[test]
fn no_fox_floats_or_sticks() {
    let mut foxes_gone = 0;
    after_every_tick(|before, Board { view, layout, .. }, level| {
        let (_, director) = scripted::<Director>(&level.scene.graph).next().unwrap();
        let tuning: Fox = prefab_script(&director.fox_prefab).unwrap();
        // Once its patience has run out, it may still finish a tug and cross the whole level.
        let longest_visit = ticks(*tuning.patience_s + 3.0 * *tuning.tug_s + 15.0);
        for fox in &view.foxes {
            let decks = layout.terrain.ferries.iter().map(|ferry| ferry.deck(ferry.at(view.round.clock)));
            let mut platforms = layout.terrain.walls.iter().chain(&layout.terrain.ledges).copied().chain(decks);
            let held_up = platforms.any(|platform| {
                platform.top == fox.at.y
                    && (fox.at.x - platform.centre().x).abs() <= (platform.width() + BODY_WIDTH) / 2.0
            });
            assert!(held_up || fox.body.ground.is_none() || view.round.act_is_new, "it stands on nothing: {fox:?}");
            assert!(fox.body.air_ticks < ticks(3.0), "it floats: {fox:?}");
            assert!(fox.age < longest_visit, "it is stuck: {fox:?}");
        }
        foxes_gone += before.foxes.len().saturating_sub(view.foxes.len());
    });
    assert!(foxes_gone > 20);
}

#[test]
fn no_raven_stays_for_long_or_jumps_across_the_sky() {
    let mut ravens_gone = 0;
    after_every_tick(|before, Board { view, .. }, _| {
        for raven in &view.ravens {
            assert!(raven.age < ticks(30.0), "it is stuck: {raven:?}");
            let was = before.ravens.iter().find(|was| was.number == raven.number);
            assert!(was.is_none_or(|was| was.at.distance(raven.at) < 4.0), "it jumped: {raven:?}");
        }
        ravens_gone += before.ravens.len().saturating_sub(view.ravens.len());
    });
    assert!(ravens_gone > 10);
}

/// A romp's controls, and the run that they gave.
fn romp(game: &mut Headless, level: &Level, setup: &Setup) -> (Vec<TickInput>, Report) {
    let (mut romp, mut inputs) = (Romp::new(setup.seed), Vec::new());
    game.start(level, setup.clone());
    for _ in 0..ticks(ROMP_S) {
        inputs.push(romp.input(&game.run().board));
        game.step(inputs[inputs.len() - 1]).unwrap();
    }
    (inputs, game.run().report.clone())
}

fn play_again(game: &mut Headless, level: &Level, setup: &Setup, inputs: &[TickInput]) -> Report {
    game.start(level, setup.clone());
    inputs.iter().for_each(|input| game.step(*input).unwrap());
    game.run().report.clone()
}

#[test]
fn the_same_seed_and_controls_give_the_same_run_and_others_do_not() {
    let (mut game, level) = vineyard();
    let setup = Setup { seed: 11, phase: 6, cannot_lose: true, ..Setup::default() };
    let (mut inputs, first) = romp(&mut game, &level, &setup);
    assert_eq!(play_again(&mut game, &level, &setup, &inputs), first, "in the same engine");
    let (mut game, level) = vineyard();
    inputs.iter_mut().flatten().flatten().for_each(|input| *input = SeatInput { bot: true, ..*input });
    assert_eq!(play_again(&mut game, &level, &setup, &inputs), first, "in a new engine, and as bots");
    let other_seed = play_again(&mut game, &level, &Setup { seed: 12, ..setup.clone() }, &inputs);
    assert_ne!(other_seed.checksum, first.checksum);
    inputs.rotate_right(1);
    assert_ne!(play_again(&mut game, &level, &setup, &inputs).checksum, first.checksum);
}

/// Reorders every node's children, as editing does, and with them the order in which their scripts run.
pub fn shuffle(level: &mut Level, seed: u64) {
    let (graph, mut dice) = (&mut level.scene.graph, Dice::new(seed, Roller::Effects));
    let mut links: Vec<_> = graph.pair_iter().map(|(child, node)| (child, node.parent())).collect();
    links.sort_by_cached_key(|_| dice.roll(u32::MAX));
    for (child, parent) in links.into_iter().filter(|(_, parent)| parent.is_some()) {
        graph.link_nodes(child, parent);
    }
}

#[test]
fn the_order_of_nodes_changes_nothing() {
    let (mut game, level) = vineyard();
    let setup = Setup { seed: 21, phase: 6, cannot_lose: true, ..Setup::default() };
    let (romped, romp_report) = romp(&mut game, &level, &setup);
    let vine_nodes = |game: &Headless| game.view().vines.iter().map(|vine| vine.node).collect::<Vec<_>>();
    let first_order = vine_nodes(&game);
    // Bots do what a romp does not: they pump together, and win a round.
    let trial = Trial { setup: Setup::default(), skills: vec![Skill::Expert; 4], rounds: Some(1), ..Trial::default() };
    let mut worked = Vec::new();
    simulate::play(&mut game, &level, &trial, |run| worked.push(run.board.input)).unwrap();
    worked.extend(&romped[..ticks(30.0) as usize]);
    let work_report = play_again(&mut game, &level, &trial.setup, &worked);
    assert_eq!((work_report.rounds.len(), game.view().round.stage), (2, Stage::Playing));
    for seed in 0..3 {
        let (mut game, mut level) = vineyard();
        shuffle(&mut level, seed);
        assert_eq!(play_again(&mut game, &level, &setup, &romped), romp_report);
        assert_ne!(vine_nodes(&game), first_order, "the shuffle did nothing");
        assert_eq!(play_again(&mut game, &level, &trial.setup, &worked), work_report);
    }
}

#[test]
fn nor_does_it_with_every_mechanism_in_one_level() {
    let (mut game, _) = vineyard();
    let mut level = game.loader.level_from("everything.rgs", everything(&game.loader).saved().as_bytes()).unwrap();
    let setup = Setup { seed: 5, cannot_lose: true, ..Setup::default() };
    let (romped, report) = romp(&mut game, &level, &setup);
    for seed in 0..3 {
        shuffle(&mut level, seed);
        assert_eq!(play_again(&mut game, &level, &setup, &romped), report);
    }
}
