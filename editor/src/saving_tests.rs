//! Opens each shipped scene with the editor's own code, saves it, and plays both.

use fyroxed_base::{message::MessageSender, scene::GameScene, settings::Settings};
use std::path::Path;
use vineguard_game::input::bots::Skill;
use vineguard_game::simulate::{Trial, play};
use vineguard_game::{assets::Assets, headless::Headless, run::Setup};

fn saved_by_the_editor(path: &Path, assets: &Assets) -> Vec<u8> {
    let mut engine = Headless::new(assets.clone()).unwrap().engine;
    let scene = crate::levels::load(path, assets, &engine).unwrap();
    let (mut settings, (sender, _messages)) = (Settings::default(), std::sync::mpsc::channel());
    let mut open = GameScene::from_native_scene(scene, &mut engine, None, &mut settings, MessageSender(sender), None);
    let file = tempfile::NamedTempFile::new().unwrap();
    open.save(file.path(), &settings, &mut engine).unwrap();
    std::fs::read(file.path()).unwrap()
}

#[test]
fn every_shipped_scene_plays_the_same_after_the_editor_has_saved_it() {
    let assets = Assets::Folder(Path::new(env!("CARGO_MANIFEST_DIR")).join("../data"));
    let mut headless = Headless::new(assets.clone()).unwrap();
    let in_folder = |folder| assets.names(folder, "rgs").into_iter().map(move |name| format!("{folder}/{name}.rgs"));
    let paths: Vec<String> = ["data/levels", "data/scenes"].into_iter().flat_map(in_folder).collect();
    assert!(paths.len() >= 3, "{paths:?}");
    for path in paths {
        let setup = Setup { phase: 3, ..Setup::default() };
        let trial = Trial { setup, skills: vec![Skill::Expert; 3], rounds: Some(1), ..Trial::default() };
        let [before, after] =
            [assets.read(&path).unwrap(), saved_by_the_editor(Path::new(&path), &assets)].map(|bytes| {
                let (level, problems) = headless.loader.examine(&path, &bytes);
                assert_eq!(problems, [], "{path}");
                let level = level.unwrap();
                (level.scene.graph.node_count(), play(&mut headless, &level, &trial, |_| {}).unwrap())
            });
        assert!(before.1.juice_ml > 0, "{path}: the bots did nothing");
        assert_eq!(before, after, "{path}");
    }
}
