//! Whatever an earlier edition recorded still plays, however today's levels, prefabs and scripts are changed.

use crate::play::{assets, vineyard};
use fyrox::scene::graph::Graph;
use std::collections::BTreeSet;
use std::path::Path;
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::input::bots::Skill;
use vineguard_game::input::replay::{Playback, Recorder, Replay};
use vineguard_game::level::edition::{frozen_folder, newest_edition};
use vineguard_game::level::{Level, Loader};
use vineguard_game::modes::TABLES;
use vineguard_game::run::{Mode, Setup, prefab_script, scripted};
use vineguard_game::scripts::{Director, Fox};
use vineguard_game::simulate::{self, Trial};

/// Each frozen edition's number of files, and the CRC-32 of all their names and contents.
const FROZEN: [(usize, u32); 2] = [(54, 1_290_042_989), (90, 3_487_004_787)];

/// The recordings in a folder of fixtures. The game itself wrote them all.
fn recordings(folder: &str) -> Vec<Replay> {
    let files = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(folder)).unwrap();
    files.map(|file| Replay::decode(&std::fs::read(file.unwrap().path()).unwrap()).unwrap()).collect()
}

/// Plays a recording, and shows `watch` the scene after each tick.
fn verify(game: &mut Headless, replay: &Replay, mut watch: impl FnMut(&Graph)) {
    let (level, mut playback) = (replay.open_level(&game.loader).unwrap(), Playback::new(replay.clone()));
    assert_eq!(replay.why_not_playable(&level), None, "{}", replay.level);
    game.start(&level, replay.setup.clone());
    while game.step_as_recorded(&mut playback).unwrap_or_else(|fault| panic!("{}: {fault}", replay.level)) {
        watch(&game.engine.scenes[game.scene].graph);
    }
    assert_eq!(game.run().report.ticks, replay.report.ticks);
}

fn verify_all(game: &mut Headless, folder: &str) -> usize {
    recordings(folder).iter().inspect(|replay| verify(game, replay, |_| {})).count()
}

/// The files under a folder that the engine has loaded.
fn loaded(loader: &Loader, folder: &str) -> usize {
    let all = loader.resources.state().resources();
    let paths = all.into_iter().filter_map(|it| loader.resources.resource_path(&it));
    paths.filter(|path| path.starts_with(folder)).count()
}

fn fox_tug_s(level: &Level) -> f32 {
    let (_, director) = scripted::<Director>(&level.scene.graph).next().unwrap();
    *prefab_script::<Fox>(&director.fox_prefab).unwrap().tug_s
}

fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// Replaces the line of a scene that holds a field.
fn rewrite(file: &Path, field: &str, line: &str) {
    let text = std::fs::read_to_string(file).unwrap();
    let old = text.lines().find(|old| old.trim().starts_with(&format!("{field}["))).unwrap();
    std::fs::write(file, text.replace(old, line)).unwrap();
}

#[test]
fn old_recordings_still_verify_after_a_prefab_is_retuned_and_a_script_gains_a_field() {
    let (Assets::Folder(data), copy) = (assets(), tempfile::tempdir().unwrap()) else { unreachable!() };
    copy_folder(&data, copy.path());
    rewrite(&copy.path().join("prefabs/fox.rgs"), "TugS", "TugS[Value<f32:9>Flags<u8:1>]{}");
    // A field that edition 1's files have never heard of is a new field.
    rewrite(&copy.path().join("editions/1/prefabs/winepress.rgs"), "SlowestBeatS", "");
    let mut game = Headless::new(Assets::Folder(copy.path().to_owned())).unwrap();
    let tug_s = |edition| fox_tug_s(&game.loader.in_edition(edition).unwrap().level("vineyard").unwrap());
    assert_eq!([1, game.loader.newest_edition()].map(tug_s), [1.4, 9.0]);
    assert_eq!(verify_all(&mut game, "released/f2ec66a/replays"), 12);
    assert_eq!(verify_all(&mut game, "released/a8120ca/replays"), 6);
}

#[test]
fn a_level_saved_by_the_first_release_passes_its_check_and_keeps_its_own_phases_in_every_edition() {
    let loader = vineyard().0.loader;
    let file = loader.assets.read("data/editions/1/levels/mill_stream.rgs").unwrap();
    let phases = |level: Level| scripted::<Director>(&level.scene.graph).next().unwrap().1.phases.to_vec();
    let as_released = phases(loader.in_edition(1).unwrap().level("mill_stream").unwrap());
    for edition in 1..=loader.newest_edition() {
        let (level, problems) = loader.in_edition(edition).unwrap().examine("mine.rgs", &file);
        assert_eq!(problems, []);
        assert_eq!(phases(level.unwrap()), as_released);
    }
}

#[test]
fn a_replay_of_an_added_level_carries_it_and_its_edition() {
    let (mut game, _) = vineyard();
    let file = game.loader.assets.read("data/editions/1/levels/vineyard.rgs").unwrap();
    for edition in 1..=game.loader.newest_edition() {
        let level = game.loader.in_edition(edition).unwrap().level_from("long gone.rgs", &file).unwrap();
        let trial = Trial {
            setup: Setup { phase: 9, ..Setup::default() },
            skills: vec![Skill::Novice],
            rounds: None,
            ..Trial::default()
        };
        let mut recorder = Recorder::new(&level, &trial.setup);
        simulate::play(&mut game, &level, &trial, |run| recorder.note(run)).unwrap();
        let replay = Replay::decode(recorder.replay(game.run()).encode().as_bytes()).unwrap();
        let level = replay.open_level(&game.loader).unwrap();
        assert_eq!((replay.setup.edition, level.edition), (edition, edition));
        assert_eq!(game.play_again(replay, &level), Ok(()));
    }
}

#[test]
fn no_frozen_file_has_changed() {
    let sum = |edition| {
        let (files, mut sum) = (assets().files_under(frozen_folder(edition).as_ref()), crc32fast::Hasher::new());
        for file in &files {
            sum.update(file.file_name().unwrap().as_encoded_bytes());
            sum.update(&assets().read(file).unwrap());
        }
        (files.len(), sum.finalize())
    };
    let sums: Vec<_> = (1..newest_edition(&assets())).map(sum).collect();
    assert_eq!(sums, FROZEN, "undo the change to data/editions, or after a freeze add the last of these to FROZEN");
}

#[test]
fn every_frozen_level_opens_and_its_edition_is_not_loaded_before_that() {
    let loader = vineyard().0.loader;
    for edition in 1..loader.newest_edition() {
        let (old, folder) = (loader.in_edition(edition).unwrap(), frozen_folder(edition));
        assert!(old.shipped().len() >= 4);
        assert_eq!(loaded(&loader, &folder), 0);
        for name in old.shipped() {
            assert_eq!(old.examine(&name, &old.bytes(&name).unwrap().0).1, [], "{name} of edition {edition}");
        }
        assert!(loaded(&loader, &folder) > 10);
    }
}

#[test]
fn every_replay_of_the_first_release_and_each_formats_fixture_verifies() {
    assert_eq!(["released/a8120ca/replays", "replays"].map(|folder| verify_all(&mut vineyard().0, folder)), [6, 2]);
}

#[test]
fn edition_2s_recordings_verify_and_cover_the_year_the_daily_maps_and_every_prefab() {
    let (mut game, mut met) = (vineyard().0, BTreeSet::new());
    let (replays, loader) = (["released/f2ec66a/replays", "edition-2"].map(recordings).concat(), game.loader.clone());
    for replay in &replays {
        verify(&mut game, replay, |graph| {
            met.extend(graph.linear_iter().filter_map(|node| Some(node.resource()?.resource_uuid())))
        });
    }
    let played = |level: &str, mode| replays.iter().any(|replay| replay.level == level && replay.setup.mode == mode);
    let year = loader.in_edition(2).unwrap().shipped();
    assert!(year.len() == 12 && year.iter().all(|level| played(level, Mode::Year)));
    assert!(TABLES[1].levels.iter().all(|(level, _)| played(level, Mode::Harvest)));

    let met: BTreeSet<_> = met.into_iter().filter_map(|id| loader.resources.uuid_to_resource_path(id)).collect();
    let mut prefabs = assets().files_under("data/editions/2/prefabs".as_ref());
    prefabs.retain(|file| file.extension().unwrap() == "rgs" && !met.contains(file));
    assert!(prefabs.is_empty(), "no recording meets {prefabs:?}");
}
