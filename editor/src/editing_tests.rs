//! Edits to the level as a whole, and what the game then says of the saved level.

use crate::arrange::shape;
use crate::looks::{self, LOOKS};
use crate::phases::{self, Edit};
use crate::testing::{Bench, assets};
use crate::{levels, light, sprite_picker};
use fyrox::core::visitor::Visitor;
use fyroxed_base::settings::Settings;
use vineguard_game::scripts::PlatformKind;
use vineguard_game::sprites::{Picture, atlas};
use vineguard_game::toolbox::geometry::Area;

const NONE: [&str; 0] = [];

fn sprite(bench: &mut Bench, name: &str) -> String {
    String::clone(&bench.node(name).cast::<Picture>().unwrap().sprite)
}

#[test]
fn a_name_or_tag_that_ends_in_a_backslash_opens_in_the_game_and_the_editor() {
    for text in ["a\\", "\\", "two\\\\", "say \"hi\\\"\\", "\">]\\", "a \"quote\">", "mid\\dle"] {
        let mut bench = Bench::starter();
        bench.node("Vine 1").set_tag(text.to_owned());
        bench.node("Vine 1").set_name(text);
        let file = tempfile::NamedTempFile::new().unwrap();
        bench.open.save(file.path(), &Settings::default(), &mut bench.headless.engine).unwrap();
        let (scene, lost) = bench.headless.loader.read_scene(&std::fs::read(file.path()).unwrap());
        assert_eq!(lost, [], "{text}");
        let graph = scene.unwrap().graph;
        let is_it = |name: &str, tag: &str| name.trim_end() == text && tag.trim_end() == text;
        assert!(fyrox::graph::SceneGraph::linear_iter(&graph).any(|node| is_it(node.name(), node.tag())), "{text}");
        levels::mend(file.path()).unwrap();
        assert!(Visitor::load_ascii_from_memory(&std::fs::read(file.path()).unwrap()).is_ok(), "{text}");
    }
}

#[test]
fn each_look_replaces_the_last_and_can_be_undone() {
    let mut bench = Bench::starter();
    let before = sprite(&mut bench, "Ground");
    for look in &LOOKS {
        bench.edit(|desk| looks::apply(desk, look).unwrap());
        assert_eq!(bench.problems(), NONE, "{}", look.name);
    }
    assert!(bench.find("Moon").is_some() && ["Sun", "Coast", "Backdrop"].iter().all(|old| bench.find(old).is_none()));
    assert_eq!([sprite(&mut bench, "Ground"), sprite(&mut bench, "Ledge 1")], ["marble_wall", "balcony"]);
    bench.edit(|desk| {
        let ledge = looks::new_platform(desk, PlatformKind::Ledge).unwrap();
        desk.added(&[ledge])
    });
    assert_eq!(sprite(&mut bench, "Ledge 3"), "balcony");

    light::show_phase(&mut bench.desk().scene.graph, 2);
    let hours = ["Garden Sky", "Ground"].map(|name| bench.node(name).cast::<Picture>().unwrap().hour);
    assert_eq!(hours, [2, atlas::HOURS]);

    (0..=LOOKS.len()).for_each(|_| bench.undo());
    assert!(bench.find("Backdrop").is_some() && bench.find("Moon").is_none());
    assert_eq!(sprite(&mut bench, "Ground"), before);
}

#[test]
fn phases_are_duplicated_set_within_range_and_reordered() {
    let mut bench = Bench::starter();
    let before = phases::of(&bench.desk());
    let column = phases::cells(before[0]).iter().position(|cell| cell.title == "Foxes").unwrap();
    for (row, edit) in [(0, Edit::Duplicate), (1, Edit::Set { column, value: 5000.0 }), (1, Edit::Earlier)] {
        bench.edit(|desk| phases::edit(desk, row, edit));
    }
    let after = phases::of(&bench.desk());
    assert_eq!((after[0].foxes, &after[1..]), (100, &before[..]));
    for idle in [Edit::Earlier, Edit::Set { column, value: f32::NAN }] {
        assert!(phases::edit(&bench.desk(), 0, idle).is_empty());
    }
    (0..3).for_each(|_| bench.undo());
    assert_eq!(phases::of(&bench.desk()), before);
}

#[test]
fn a_picked_sprite_becomes_a_new_picture_or_dresses_the_selected_one() {
    assert!(sprite_picker::offered("", &assets()).contains("bush"));
    assert!(sprite_picker::offered("bus", &assets()).iter().all(|name| name.contains("bus")));
    let mut bench = Bench::starter();
    bench.edit(|desk| sprite_picker::pick(desk, "bush"));
    bench.edit(|desk| sprite_picker::pick(desk, "barrel"));
    assert_eq!(sprite(&mut bench, "Bush 1"), "barrel");
    assert_eq!(bench.problems(), NONE);
}

#[test]
fn a_hole_in_the_ground_and_a_turned_or_scaled_vine_get_a_word() {
    let mut bench = Bench::starter();
    bench.node("Vine 1").set_rotation_z(0.5);
    bench.node("Vine 2").set_uniform_scale(2.0);
    let ground = bench.node("Ground").handle();
    shape::stretch(&mut bench.desk().scene.graph, ground, Area::new(120.0, 328.0, 560.0, 48.0));
    let problems = bench.problems();
    for start in ["\"Vine 1\" is turned or scaled", "\"Vine 2\" is turned or scaled", "\"Ground\" is beside a hole"] {
        assert!(problems.iter().any(|problem| problem.starts_with(start)), "{start}: {problems:?}");
    }
}
