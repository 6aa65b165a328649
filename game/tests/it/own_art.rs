//! A designer's own pictures, sounds and animations, placed with Fyrox's own nodes.

use crate::couch::{Visit, file};
use crate::levels_draft::{Draft, game};
use fyrox::asset::{Resource, untyped::UntypedResource};
use fyrox::core::math::curve::{CurveKey, CurveKeyKind};
use fyrox::core::{Uuid, algebra::Vector3, pool::Handle};
use fyrox::generic_animation::track::TrackBinding;
use fyrox::graph::SceneGraph;
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::texture::TextureResource;
use fyrox::scene::animation::prelude::*;
use fyrox::scene::sound::{SoundBuilder, Status};
use fyrox::scene::{
    base::BaseBuilder, collider::BitMask, dim2::rectangle::RectangleBuilder, node::Node, pivot::PivotBuilder,
};
use std::fs;
use tempfile::TempDir;
use vineguard_game::headless::Headless;
use vineguard_game::level::{Level, Loader};
use vineguard_game::level_check::Problem;
use vineguard_game::level_check::Severity::{self, Error, Warning};
use vineguard_game::place;
use vineguard_game::scripts::{Director, Mark, Music};
use vineguard_game::show::sound::Tune;
use vineguard_game::sprites::{Painter, Picture};
use vineguard_game::toolbox::dice::{Dice, Roller};
use vineguard_game::toolbox::geometry::Area;

const FLAG: Uuid = Uuid::from_u128(0xf1a9);
const TUNE: Uuid = Uuid::from_u128(0x7e4e);

/// A project on disk, whose level has a flag that slides to and fro, and a tune.
struct Project {
    folder: TempDir,
    draft: Draft,
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<u8> =
        (0..width * height).flat_map(|at| [(at % width * 5) as u8, (at / width * 7) as u8, 90]).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

/// Silence, in 16-bit mono.
fn wave(rate: u32, frames: u32) -> Vec<u8> {
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let format = words(&[16, 0x1_0001, rate, 2 * rate, 0x10_0002]);
    let (whole, data) = (words(&[36 + 2 * frames]), words(&[2 * frames]));
    [b"RIFF", &whole[..], b"WAVEfmt ", &format, b"data", &data, &vec![0; 2 * frames as usize]].concat()
}

fn slide(draft: &mut Draft, target: Handle<Node>, mut track: Track) {
    let at = **draft.scene.graph[target].local_transform().position();
    for (curve, (start, end)) in
        track.data_container_mut().curves_mut().iter_mut().zip([(at.x, at.x - 4.0), (at.y, at.y)])
    {
        for (time, value) in [(0.0, start), (2.0, end), (4.0, start)] {
            curve.add_key(CurveKey::new(time, value, CurveKeyKind::Linear));
        }
    }
    animate(draft, target, track);
}

fn animate(draft: &mut Draft, target: Handle<Node>, track: Track) {
    let (mut animation, mut animations) = (Animation::default(), AnimationContainer::new());
    animation.add_track_with_binding(TrackBinding::new(target), track);
    animation.set_time_slice(0.0..4.0);
    animations.add(animation);
    let player = AnimationPlayerBuilder::new(BaseBuilder::new().with_name("Wind"));
    player.with_animations(animations).build(&mut draft.scene.graph);
}

impl Project {
    fn new(loader: &Loader) -> Project {
        let mut project = Project { folder: TempDir::new().unwrap(), draft: Draft::new(loader) };
        project.add("flag.png", FLAG, &png(48, 32));
        project.add("tune.ogg", TUNE, &loader.assets.read("data/audio/jump.ogg").unwrap());
        let (draft, mut material) = (&mut project.draft, Material::standard_2d());
        material.bind("diffuseTexture", TextureResource::from(UntypedResource::new_unloaded(FLAG)));
        let flag = RectangleBuilder::new(BaseBuilder::new().with_name("Flag"));
        flag.with_material(MaterialResource::new_embedded(material)).build(&mut draft.scene.graph);
        draft.put("Flag", 100.0, 120.0);
        draft.node("Flag").local_transform_mut().set_scale(Vector3::new(3.0, 2.0, 1.0));
        slide(draft, draft.find("Flag"), Track::new_position());
        let tune = SoundBuilder::new(BaseBuilder::new().with_name("Tune"))
            .with_buffer(Some(Resource::from(UntypedResource::new_unloaded(TUNE))));
        tune.with_looping(true).with_status(Status::Playing).build(&mut draft.scene.graph);
        let director = draft.script::<Director>("Director");
        (*director.music, *director.title) = (Music::Own, "Flag\nDay".to_owned());
        (*director.author, *director.description) = ("A designer".to_owned(), "A flag in the wind.".to_owned());
        project
    }

    fn add(&self, name: &str, id: Uuid, bytes: &[u8]) {
        let data = self.folder.path().join("data");
        fs::create_dir_all(&data).unwrap();
        fs::write(data.join("resources.registry"), "").unwrap();
        fs::write(data.join(name), bytes).unwrap();
        fs::write(data.join(format!("{name}.meta")), format!("(\n    resource_id: \"{id}\",\n)")).unwrap();
    }

    fn save(&mut self) -> String {
        let path = self.folder.path().join("data/flags.rgs");
        fs::write(&path, self.draft.saved()).unwrap();
        path.to_str().unwrap().to_owned()
    }

    fn problems(&mut self) -> Vec<Problem> {
        let (path, loader) = (self.save(), &self.draft.loader);
        loader
            .bytes(&path)
            .map_or_else(|fault| vec![Problem::of_level(fault)], |(bytes, _)| loader.examine(&path, &bytes).1)
    }
}

/// Where each of a level's own pictures is painted.
fn own_places(painter: &Painter) -> Vec<Area> {
    painter
        .quads
        .iter()
        .filter(|quad| quad.sheet() == vineguard_game::sprites::Sheet::Own)
        .map(|quad| quad.to)
        .collect()
}

fn painted(level: &Level) -> Painter {
    let mut painter = Painter::new(1, 0);
    painter.scenery(level, |_| true);
    painter
}

#[test]
fn a_shared_file_outlasts_its_project_and_is_kept_when_it_is_dropped() {
    let loader = game().loader;
    let mut project = Project::new(&loader);
    assert_eq!(project.problems(), []);
    let path = project.save();
    assert!(loader.link_to(&path).unwrap_err().to_string().contains("a link holds no pictures"));
    let shared = loader.shared_file(&path).unwrap();
    let alone = loader.level_from("flags.rgs", project.draft.saved().as_bytes());
    assert!(alone.unwrap_err().to_string().contains("did not come with the level"));
    drop(project);

    let mut visit = Visit::new("");
    visit.game.app.drop_file(file("gift.txt", shared.as_bytes()));
    (0..5).for_each(|_| visit.game.tick());
    assert_eq!(visit.drawer.levels.borrow()[0].name, "gift.vineguard");
    let level = visit.again().game.app.couch.plans.level.clone();
    assert_eq!((level.title(), level.source.as_deref()), ("Flag Day".to_owned(), Some(&*shared)));
    assert_eq!(own_places(&painted(&level)), [Area::new(76.0, 104.0, 48.0, 32.0)]);
}

#[test]
fn scenery_moves_and_is_remembered_as_seen_while_the_run_stays_the_same() {
    let mut project = Project::new(&game().loader);
    let play = |path: &str| {
        let visit = Visit::new(&format!("--level {path} --screen festival --seed 4"));
        let couch = &visit.game.app.couch;
        let moment = couch.session.moments.best.as_ref().unwrap();
        (couch.session.run.report.clone(), [0, 20].map(|frame| own_places(&moment.paint(frame, &couch.plans.level))))
    };
    let (dressed, [first, later]) = play(&project.save());
    assert_ne!(first[0].left, later[0].left);
    assert_eq!([first[0].width(), later[0].width()], [48.0; 2]);
    ["Flag", "Tune", "Wind"].into_iter().for_each(|name| project.draft.delete(name));
    assert_eq!(play(&project.save()).0, dressed);
}

#[test]
fn the_check_says_why_a_node_cannot_work() {
    let loader = game().loader;
    let expect = |severity: Severity, node: &str, words: &str, change: &dyn Fn(&mut Project)| {
        let mut project = Project::new(&loader);
        change(&mut project);
        let found = project.problems();
        let told = found
            .iter()
            .any(|one| one.severity == severity && one.node == node && one.message.to_string().contains(words));
        assert!(told, "{words}: {found:?}");
    };
    expect(Error, "Flag", "1025 by 1 pixels", &|project| project.add("flag.png", FLAG, &png(1025, 1)));
    expect(Error, "Flag", "not a PNG", &|project| project.add("flag.png", FLAG, &png(48, 32)[..60]));
    expect(Warning, "Flag", "Scale X to 2.5 and Y to 2", &|project| project.add("flag.png", FLAG, &png(40, 32)));
    expect(Error, "Tune", "not an Ogg Vorbis or WAV", &|project| project.add("tune.ogg", TUNE, b"ID3 and so on"));
    expect(Error, "Tune", "past 180 seconds", &|project| project.add("tune.ogg", TUNE, &wave(8000, 8000 * 181)));
    expect(Error, "Tune", "8 to 96 kHz", &|project| project.add("tune.ogg", TUNE, &wave(0, 10)));
    expect(Error, "Tune", "cut short", &|project| {
        let whole = loader.assets.read("data/audio/jump.ogg").unwrap();
        project.add("tune.ogg", TUNE, &whole[..whole.len() - 9]);
    });
    expect(Error, "", "tune.ogg", &|project| project.add("tune.ogg", TUNE, &wave(96_000, 96_000 * 90)));
    expect(Warning, "Wind", "track with no keys", &|project| {
        let flag = project.draft.find("Flag");
        project.draft.delete("Wind");
        animate(&mut project.draft, flag, Track::new_position());
    });
    expect(Warning, "Director", "no Sound loops", &|project| project.draft.delete("Tune"));
    expect(Error, "Wind", "node that is gone", &|project| project.draft.delete("Flag"));
    expect(Error, "Wind", "part of the rules", &|project| {
        let root = project.draft.scene.graph.get_root();
        slide(&mut project.draft, root, Track::new_position());
    });
    expect(Error, "Wind", "more of \"Flag\"", &|project| {
        let flag = project.draft.find("Flag");
        slide(&mut project.draft, flag, Track::new_rotation());
    });
}

#[test]
fn a_game_that_the_editor_started_begins_again_when_its_level_is_saved() {
    let mut project = Project::new(&game().loader);
    let path = project.save();
    let mut visit = Visit::new(&format!("--override-scene {path} --bots 2"));
    let mut play = |ticks| {
        (0..ticks).for_each(|_| visit.game.tick());
        let is_told = visit.state().notice.is_some();
        let session = &visit.game.app.couch.session;
        let flag = session.level.scene.graph.find_by_name_from_root("Flag").unwrap().1;
        (session.run.ticks(), place::position(flag).x, is_told)
    };
    assert!(play(100).0 > 60);
    fs::write(&path, "").unwrap();
    assert!(matches!(play(30), (60.., _, false)), "a save that has only begun is no fault");
    project.draft.put("Flag", 333.0, 120.0);
    project.save();
    assert!(matches!(play(30), (0..=30, 333.0, false)));
    project.draft.delete("Director");
    project.save();
    assert!(matches!(play(60), (60.., _, true)), "a level with an error is not taken");
}

#[test]
fn a_level_is_played_to_the_dance_that_it_chose() {
    let mut project = Project::new(&game().loader);
    *project.draft.script::<Director>("Director").music = Music::Autumn;
    let mut visit = Visit::new(&format!("--level {} --screen play --bots 1", project.save()));
    (0..60).for_each(|_| visit.game.tick());
    let couch = &visit.game.app.couch;
    let heard = Tune::DANCES.into_iter().filter(|dance| couch.mixer.music_gain(*dance, couch.settings()) > 0.0);
    assert_eq!(heard.collect::<Vec<_>>(), [Tune::Autumn]);
}

#[test]
fn ninety_seconds_of_a_cd_pass_the_check_and_are_shared() {
    let loader = game().loader;
    let (mut project, mut tune, mut dice) =
        (Project::new(&loader), wave(88_200, 88_200 * 90), Dice::new(1, Roller::Sound));
    // Noise, which does not pack at all.
    tune[44..].fill_with(|| dice.roll(256) as u8);
    project.add("tune.ogg", TUNE, &tune);
    let shared = loader.shared_file(&project.save()).unwrap();
    assert_eq!(loader.examine("flags.vineguard", shared.as_bytes()).1, []);
}

#[test]
fn the_limit_on_sprites_holds_for_the_largest_that_an_animation_makes_them() {
    let mut draft = Draft::new(&game().loader);
    let group = PivotBuilder::new(BaseBuilder::new()).build(&mut draft.scene.graph).to_base();
    for place in 0..100_u8 {
        let post = draft.add("scenery/post", "Post", 270.0 + f32::from(place), 200.0).handle();
        draft.scene.graph.link_nodes(post, group);
    }
    assert_eq!(draft.problems(), []);
    let mut track = Track::new_scale();
    for curve in track.data_container_mut().curves_mut() {
        [(0.0, 1.0), (2.0, 200.0)]
            .into_iter()
            .for_each(|(time, scale)| curve.add_key(CurveKey::new(time, scale, CurveKeyKind::Linear)));
    }
    animate(&mut draft, group, track);
    assert!(draft.problems().iter().any(|it| it.is_error() && it.node == "Post"), "{:?}", draft.problems());
}

#[test]
fn a_mark_shows_its_picture_from_half_a_jar_for_as_long_as_it_says() {
    let mut project = Project::new(&game().loader);
    let (picture, director) = (project.draft.find("Flag"), project.draft.script::<Director>("Director"));
    (*director.made_for_the_year, director.year.round.goal_clusters) = (true, 8);
    director.year.marks.push(Mark { picture, only_for_show: true, shown_s: 2.0, ..Mark::default() });
    let mut visit = Visit::new(&format!("--level {} --screen play --bots 3 --seed 1", project.save()));
    let is_shown = |visit: &mut Visit| {
        let Headless { engine, scene, .. } = &visit.game.headless;
        let flag = engine.scenes[*scene].graph.find_by_name_from_root("Flag").unwrap().1;
        flag.cast::<Picture>().unwrap().is_shown(BitMask::all())
    };
    visit.until(is_shown);
    let view = &visit.game.run().board.view;
    assert!((50..56).contains(&(100 * view.press.jar_ml / view.round.goal_ml)), "{}", view.press.jar_ml);
    assert_eq!([1.5, 1.0].map(|seconds| (visit.wait(seconds), is_shown(&mut visit)).1), [true, false]);
}

#[test]
fn a_stopped_sound_is_warned_of_unless_a_mark_calls_it() {
    let mut project = Project::new(&game().loader);
    project.draft.node("Tune").as_sound_mut().set_status(Status::Stopped);
    let is_warned_of = |project: &mut Project| {
        project.problems().iter().any(|problem| problem.message.to_string().contains("is never heard"))
    };
    assert!(is_warned_of(&mut project));
    let mark = Mark { sound: project.draft.find("Tune"), only_for_show: true, ..Mark::default() };
    project.draft.script::<Director>("Director").year.marks.push(mark);
    assert!(!is_warned_of(&mut project));
}
