//! A game whose `data` folder a designer has changed.

use crate::couch::Drawer;
use crate::play::assets;
use clap::Parser;
use std::path::Path;
use std::{fs, iter};
use vineguard_game::assets::Assets;
use vineguard_game::flags::PlayFlags;
use vineguard_game::headless::{Headless, wait};
use vineguard_game::launch::Launch;
use vineguard_game::run::Setup;
use vineguard_game::show::Show;
use vineguard_game::sprites::{Quad, atlas};
use vineguard_game::storage::{MemoryShelf, Store};
use vineguard_game::toolbox::controls::SeatInput;

fn copy(path: &Path, project: &Path) {
    let Some(inside) = assets().list(path) else {
        return fs::write(project.join(path), assets().read(path).unwrap()).unwrap();
    };
    fs::create_dir(project.join(path)).unwrap();
    inside.iter().for_each(|path| copy(path, project));
}

#[test]
fn a_fox_and_a_player_are_drawn_with_the_sprites_that_their_prefabs_name() {
    let project = tempfile::tempdir().unwrap();
    copy("data".as_ref(), project.path());
    for (prefab, usual, costume) in [("fox", "fox_trot", "barrel"), ("player", "villager1_idle", "amphora")] {
        let prefab = project.path().join(format!("data/prefabs/{prefab}.rgs"));
        fs::write(&prefab, fs::read_to_string(&prefab).unwrap().replace(usual, costume)).unwrap();
    }
    let mut game = Headless::new(Assets::Folder(project.path().join("data"))).unwrap();
    let level = game.loader.level("vineyard").unwrap();
    game.start(&level, Setup::default());
    let idle = [Some(SeatInput { controls: Default::default(), bot: false, little: false }), None, None, None];
    let foxes = iter::repeat_with(|| game.step(idle).map(|()| game.view().foxes.len()).unwrap());
    let foxes = foxes.take(6000).find(|foxes| *foxes > 0).unwrap();

    let action = Show::of(&level).paint(&game.run().board, &Default::default()).action;
    let drawn = |name| {
        let sprite = atlas::sprite(name, action.hour).unwrap().at;
        let shows_it = |quad: &&Quad| [quad.from.left.min(quad.from.right), quad.from.top] == sprite;
        action.quads.iter().filter(shows_it).count()
    };
    assert_eq!([drawn("barrel"), drawn("amphora")], [foxes, 1]);
}

#[test]
fn a_draft_among_the_shipped_levels_gives_no_challenge() {
    let project = tempfile::tempdir().unwrap();
    copy("data".as_ref(), project.path());
    let data = project.path().join("data");
    fs::copy(data.join("levels/vineyard.rgs"), data.join("levels/draft.rgs")).unwrap();
    for (level, is_shipped) in [("vineyard", true), ("draft", false)] {
        let flags = PlayFlags::parse_from(["vineguard", "--level", level, "--screen", "gameover", "--seed", "1"]);
        let (store, host) = (Store::open(Box::new(MemoryShelf::default())), Box::new(Drawer::default()));
        let launch = Launch { flags, assets: Assets::Folder(data.clone()), store, host, replay: None };
        let game = wait(launch.headless()).unwrap();
        assert_eq!(game.app.couch.session.challenge(&game.app.couch.store).is_some(), is_shipped, "{level}");
        assert_eq!(game.headless.loader.listings().iter().find(|one| one.name == level).unwrap().shipped, is_shipped);
    }
}
