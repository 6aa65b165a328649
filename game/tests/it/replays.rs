//! Records real runs and plays them again, and tries which edits to a level a replay survives.

use crate::play::{node_with, vineyard};
use crate::properties::shuffle;
use crate::romp::Romp;
use fyrox::core::algebra::Vector3;
use fyrox::graph::{NodeMapping, SceneGraph};
use fyrox::resource::model::{Model, ModelResource};
use fyrox::scene::{Scene, node::Node};
use fyrox::script::ScriptTrait;
use vineguard_game::input::bots::Skill;
use vineguard_game::input::replay::{Playback, Recorder, Replay};
use vineguard_game::level::{FIRST_LEVEL, Level};
use vineguard_game::run::{Setup, prefab_script};
use vineguard_game::scripts::{Director, Fox, FoxEntrance, Piston, Platform, PlatformKind, Vine};
use vineguard_game::simulate::{self, Trial};
use vineguard_game::toolbox::ticks;

#[test]
fn a_run_with_joins_and_leaves_plays_again_from_its_file() {
    let (mut game, level) = vineyard();
    let setup = Setup { seed: 3, phase: 5, gentle_foxes: true, ..Setup::default() };
    let (mut recorder, mut romp) = (Recorder::new(&level, &setup), Romp::new(3));
    game.start(&level, setup);
    for _ in 0..ticks(45.5) {
        game.step(romp.input(&game.run().board)).unwrap();
        recorder.note(game.run());
    }
    let (file, recorded) = (recorder.replay(game.run()).encode(), game.run().report.clone());

    let (mut game, level) = vineyard();
    let mut playback = Playback::new(Replay::decode(file.as_bytes()).unwrap());
    assert_eq!(playback.replay().why_not_playable(&level), None);
    game.start(&level, playback.replay().setup.clone());
    while let Some(input) = playback.next_input() {
        game.step(input).unwrap();
        playback.check(game.run()).unwrap();
    }
    assert_eq!(game.run().report, recorded);
}

#[test]
fn four_bots_fill_less_than_100_kb_in_fifteen_minutes() {
    let (mut game, level) = vineyard();
    let trial = Trial { setup: Setup::default(), skills: vec![Skill::Expert; 4], rounds: Some(2), ..Trial::default() };
    let mut recorder = Recorder::new(&level, &trial.setup);
    let report = simulate::play(&mut game, &level, &trial, |run| recorder.note(run)).unwrap();
    let bytes = recorder.replay(game.run()).encode().len() as u64;
    let in_fifteen_minutes = bytes * u64::from(ticks(15.0 * 60.0)) / u64::from(report.ticks);
    assert!(in_fifteen_minutes < 100_000, "{in_fifteen_minutes} bytes");
}

type Edit = fn(&mut Level);

/// For each edit, whether a replay of the first level can still be played after it.
fn survives<const N: usize>(edits: [Edit; N]) -> [bool; N] {
    let (mut game, level) = vineyard();
    game.start(&level, Setup::default());
    let replay = Recorder::new(&level, &Setup::default()).replay(game.run());
    edits.map(|edit| {
        let mut level = game.loader.level(FIRST_LEVEL).unwrap();
        edit(&mut level);
        level.scene.graph.update_hierarchical_data();
        replay.why_not_playable(&level).is_none()
    })
}

fn nudge(node: &mut Node) {
    node.local_transform_mut().offset(Vector3::new(0.25, 0.0, 0.0));
}

fn script<S: ScriptTrait>(level: &mut Level) -> &mut S {
    node_with::<S>(level).try_get_script_mut().unwrap()
}

/// Gives the director a new fox prefab, whose fox tugs longer by this much.
fn replace_fox_prefab(level: &mut Level, longer_s: f32) {
    let director = script::<Director>(level);
    let (mut fox, mut scene): (Fox, _) = (prefab_script(&director.fox_prefab).unwrap(), Scene::new());
    *fox.tug_s += longer_s;
    let root = scene.graph.get_root();
    scene.graph[root].add_script(fox);
    *director.fox_prefab = Some(ModelResource::new_embedded(Model::new(NodeMapping::UseNames, scene)));
}

#[test]
fn a_replay_survives_changes_to_scenery_names_and_the_order_of_nodes() {
    let edits: [Edit; 5] = [
        |level| replace_fox_prefab(level, 0.0),
        |level| shuffle(level, 1),
        |level| node_with::<Vine>(level).set_name("Grandmother's vine"),
        |level| {
            let scenery = level.scene.graph.linear_iter_mut();
            scenery.filter(|node| node.script_count() == 0 && node.children().is_empty()).for_each(nudge);
        },
        // Typing in the value that it had inherited anyway.
        |level| *script::<Vine>(level).richness += 0,
    ];
    assert_eq!(survives(edits), [true; 5]);
}

#[test]
fn a_change_to_places_or_tuning_is_noticed() {
    let edits: [Edit; 9] = [
        |level| nudge(node_with::<Vine>(level)),
        |level| nudge(node_with::<FoxEntrance>(level)),
        |level| _ = node_with::<Vine>(level).set_enabled(false),
        |level| _ = node_with::<Platform>(level).local_transform_mut().set_scale(Vector3::new(77.0, 1.0, 1.0)),
        |level| {
            let kind = &mut *script::<Platform>(level).kind;
            *kind = if *kind == PlatformKind::Ledge { PlatformKind::Solid } else { PlatformKind::Ledge };
        },
        |level| *script::<Piston>(level).travel_s += 0.01,
        |level| script::<Director>(level).phases[2].fox_every_s += 0.1,
        |level| script::<Director>(level).phases.swap(0, 1),
        |level| replace_fox_prefab(level, 0.1),
    ];
    assert_eq!(survives(edits), [false; 9]);
}

#[test]
fn a_change_to_what_a_run_never_used_does_not_spoil_its_replay_and_any_other_does() {
    let (mut game, level) = vineyard();
    let trial = Trial { setup: Setup::default(), skills: vec![Skill::Idle], rounds: None, ..Trial::default() };
    let mut recorder = Recorder::new(&level, &trial.setup);
    simulate::play(&mut game, &level, &trial, |run| recorder.note(run)).unwrap();
    let replay = recorder.replay(game.run());
    let edits: [Edit; 4] = [
        |level| script::<Director>(level).phases[2].fox_every_s += 1.0,
        |level| *script::<Director>(level).dog_prefab = None,
        |level| script::<Director>(level).phases[0].fox_every_s += 1.0,
        |level| replace_fox_prefab(level, 1.0),
    ];
    let verifies = edits.map(|edit| {
        let mut level = game.loader.level(FIRST_LEVEL).unwrap();
        edit(&mut level);
        game.play_again(replay.clone(), &level).is_ok()
    });
    assert_eq!(verifies, [true, true, false, false]);
}

/// Until edition 3 is released, a change to its rules needs this recorded again: `docs/dev/formats.md` has the command.
#[test]
fn the_kept_recording_of_version_3_plays_again_with_its_difficulty_and_its_acts() {
    let replay = Replay::decode(include_bytes!("../fixtures/replays/replay-v3.json")).unwrap();
    let (mut game, _) = vineyard();
    let level = game.loader.level("mill_stream").unwrap();
    assert_eq!(replay.setup.difficulty, Some(vineguard_game::scripts::Difficulty::Wild));
    game.play_again(replay, &level).unwrap();
    assert_eq!(game.view().round.act, 2);
}
