//! Whatever an earlier edition recorded still plays, however today's levels, prefabs and scripts are changed.

use crate::play::{assets, vineyard};
use std::path::Path;
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::input::bots::Skill;
use vineguard_game::input::replay::{Recorder, Replay};
use vineguard_game::level::{Level, prefab_script, scripted};
use vineguard_game::run::Setup;
use vineguard_game::scripts::{Director, Fox};
use vineguard_game::simulate::{self, Trial};

/// Verifies each recording in a folder of fixtures, and says how many there were. The game itself wrote them all.
fn verify_all(game: &mut Headless, folder: &str) -> usize {
    let files = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(folder)).unwrap();
    let verify = |file: &std::path::PathBuf| {
        let replay = Replay::decode(&std::fs::read(file).unwrap()).unwrap();
        let level = replay.open_level(&game.loader).unwrap();
        assert_eq!(replay.why_not_playable(&level), None, "{file:?}");
        assert_eq!(game.play_again(replay, &level), Ok(()), "{file:?}");
    };
    files.map(|file| file.unwrap().path()).inspect(verify).count()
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
fn every_replay_of_the_first_release_verifies() {
    assert_eq!(["released/replays", "replays"].map(|folder| verify_all(&mut vineyard().0, folder)), [6, 1]);
}

#[test]
fn every_replay_of_edition_2_verifies() {
    assert_eq!(verify_all(&mut vineyard().0, "edition-2"), 6);
}

#[test]
fn the_first_releases_still_verify_after_a_prefab_is_retuned_and_a_script_gains_a_field() {
    let (Assets::Folder(data), copy) = (assets(), tempfile::tempdir().unwrap()) else { unreachable!() };
    copy_folder(&data, copy.path());
    rewrite(&copy.path().join("prefabs/fox.rgs"), "TugS", "TugS[Value<f32:9>Flags<u8:1>]{}");
    // A field that edition 1's files have never heard of is a new field.
    rewrite(&copy.path().join("editions/1/prefabs/winepress.rgs"), "SlowestBeatS", "");
    let mut game = Headless::new(Assets::Folder(copy.path().to_owned())).unwrap();
    let tug_s = |edition| fox_tug_s(&game.loader.in_edition(edition).unwrap().level("vineyard").unwrap());
    assert_eq!([1, game.loader.newest_edition()].map(tug_s), [1.4, 9.0]);
    assert_eq!(verify_all(&mut game, "released/replays"), 6);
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
        let trial = Trial { setup: Setup { phase: 9, ..Setup::default() }, skills: vec![Skill::Novice], rounds: None };
        let mut recorder = Recorder::new(&level, &trial.setup);
        simulate::play(&mut game, &level, &trial, |run| recorder.note(run)).unwrap();
        let replay = Replay::decode(recorder.replay(game.run()).encode().as_bytes()).unwrap();
        let level = replay.open_level(&game.loader).unwrap();
        assert_eq!((replay.setup.edition, level.edition), (edition, edition));
        assert_eq!(game.play_again(replay, &level), Ok(()));
    }
}
