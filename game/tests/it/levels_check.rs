//! Each kind of problem, on a level that has it.

use crate::levels_draft::{Draft, STARTER, game};
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::scene::{base::BaseBuilder, camera::CameraBuilder};
use vineguard_game::level_check::Severity::{self, Error, Warning};
use vineguard_game::level_check::survey;
use vineguard_game::scripts::{Director, Piston, Vine};
use vineguard_game::sprites::Picture;

/// Breaks the starter, and expects a problem that names `node`, says `words` and goes on to a fix.
#[track_caller]
pub fn expect(severity: Severity, node: &str, words: &str, spoil: impl FnOnce(&mut Draft)) {
    let mut draft = Draft::new(&game().loader);
    spoil(&mut draft);
    let problems = draft.problems();
    let found = problems.iter().find(|problem| problem.node == node && problem.message.to_string().contains(words));
    let found = found.unwrap_or_else(|| panic!("nothing about {node:?} says {words:?}: {problems:#?}"));
    assert_eq!(found.severity, severity);
    assert!(found.message.to_string().contains(node) && found.message.to_string().contains(". "), "{}", found.message);
    assert!(if node.is_empty() { found.handle.is_none() } else { found.handle == draft.find(node) });

    let saved = draft.saved();
    let refusal = draft.loader.level_from("draft.rgs", saved.as_bytes()).err();
    assert_eq!(refusal.is_some(), severity == Error, "{refusal:?}");
    assert!(refusal.is_none_or(|line| line.to_string().starts_with("draft.rgs: ") && !line.to_string().contains('\n')));
    // The editor's panel checks the scene itself, with no file.
    draft.scene.graph.update_hierarchical_data();
    assert!(survey(&mut draft.scene.graph).0.contains(found));
}

#[test]
fn no_shipped_scene_has_a_problem() {
    let loader = game().loader;
    let levels = loader.shipped().into_iter().map(|name| format!("data/levels/{name}.rgs"));
    for path in levels.chain([STARTER.to_owned(), "data/scenes/lobby.rgs".to_owned()]) {
        assert_eq!(loader.examine(&path, &loader.assets.read(&path).unwrap()).1, [], "{path}");
    }
}

#[test]
fn a_missing_part_is_an_error() {
    expect(Error, "", "no director", |level| level.delete("Director"));
    expect(Error, "", "no winepress", |level| level.delete("Winepress"));
    expect(Error, "", "only 1 piston", |level| level.delete("Left Piston"));
    expect(Error, "", "only 3 player_start", |level| level.delete("Player Start 2"));
    expect(Error, "", "no fox_entrance", |level| level.delete("Fox Entrances"));
    expect(Error, "", "no vine", |level| level.delete("Vines"));
    expect(Error, "", "no ledge or terrace", |level| level.delete("Platforms"));
    expect(Error, "", "no winepress", |level| _ = level.node("Press").set_enabled(false));
}

#[test]
fn a_doubled_part_is_an_error() {
    for prefab in ["director", "winepress", "piston", "player_start"] {
        expect(Error, "Extra", "a level may have", |level| _ = level.add(prefab, "Extra", 100.0, 328.0));
    }
}

#[test]
fn a_node_that_does_not_belong_is_an_error() {
    expect(Error, "Stray", "adds during play", |level| _ = level.add("fox", "Stray", 100.0, 328.0));
    expect(Error, "Vine 1", "more than one script", |level| level.node("Vine 1").add_script(Vine::default()));
    expect(Error, "Vine 1", "Lifetime", |level| _ = level.node("Vine 1").set_lifetime(Some(3.0)));
    expect(Error, "Eye", "is not a Picture", |level| {
        CameraBuilder::new(BaseBuilder::new().with_name("Eye")).build(&mut level.scene.graph);
    });
}

#[test]
fn pistons_that_make_no_see_saw_are_an_error() {
    expect(Error, "Right Piston", "no see-saw", |level| *level.script::<Piston>("Left Piston").starts_up = false);
    expect(Error, "Right Piston", "no see-saw", |level| *level.script::<Piston>("Right Piston").starts_up = true);
    expect(Error, "Right Piston", "too close", |level| level.put("Right Piston", 270.0, 328.0));
}

#[test]
fn a_platform_over_a_piston_is_a_warning_or_an_error_by_its_height() {
    expect(Warning, "Shelf", "catches whoever", |level| level.build("ledge", "Shelf", [224.0, 232.0, 288.0, 244.0]));
    expect(Error, "Shelf", "no room", |level| level.build("ledge", "Shelf", [224.0, 304.0, 288.0, 316.0]));
    expect(Error, "Roof", "no room", |level| level.build("terrace", "Roof", [224.0, 264.0, 288.0, 280.0]));
}

#[test]
fn a_value_out_of_range_or_not_a_number_is_an_error() {
    expect(Error, "Vine 1", "Richness set to 0. Choose from 1 to 20", |level| {
        *level.script::<Vine>("Vine 1").richness = 0
    });
    expect(Error, "Left Piston", "set to NaN", |level| *level.script::<Piston>("Left Piston").travel_s = f32::NAN);
    expect(Error, "Director", "row 2's Foxes", |level| level.script::<Director>("Director").phases[1].foxes = u32::MAX);
    expect(Error, "Backdrop", "set to inf", |level| {
        *level.node("Backdrop").cast_mut::<Picture>().unwrap().drift_px_per_s = f32::INFINITY;
    });
    expect(Error, "Vine 1", "not a number", |level| level.put("Vine 1", f32::NAN, 0.0));
    expect(Error, "Vast", "huge", |level| level.build("terrace", "Vast", [0.0, 340.0, 1e30, 400.0]));
}

#[test]
fn a_director_needs_phases_that_can_be_won_and_its_prefabs() {
    expect(Error, "Director", "in phase 3, and its jar needs 1999", |level| {
        level.script::<Director>("Director").phases[2].goal_clusters = 1999;
    });
    expect(Error, "Director", "has 0 Phases", |level| level.script::<Director>("Director").phases.clear());
    expect(Error, "Director", "no usable Grapes Prefab", |level| {
        *level.script::<Director>("Director").grapes_prefab = None
    });
    expect(Error, "Director", "no usable Fox Prefab", |level| {
        let director = level.script::<Director>("Director");
        *director.fox_prefab = (*director.player_prefab).clone();
    });
    expect(Warning, "Director", "at most 2 of the 4 vines", |level| {
        level.script::<Director>("Director").phases.iter_mut().for_each(|phase| phase.vines = 2);
    });
}

#[test]
fn an_unknown_sprite_is_an_error() {
    expect(Error, "Vine 1", "\"vein\", which is not a sprite", |level| {
        *level.node("Vine 1").cast_mut::<Picture>().unwrap().sprite = "vein".to_owned();
    });
}

#[test]
fn a_thing_off_the_screen_in_a_wall_or_in_the_air_is_an_error() {
    for name in ["Vine 1", "Winepress", "Left Piston", "Player Start 1", "Fox Entrance 1"] {
        expect(Error, name, "off the screen", |level| level.put(name, 20.0, -40.0));
        expect(Error, name, "inside a wall", |level| level.put(name, 20.0, 310.0));
        expect(Error, name, "not standing on a platform", |level| level.put(name, 20.0, 260.0));
    }
    expect(Error, "Winepress", "under its vat", |level| level.put("Winepress", 108.0, 328.0));
}

#[test]
fn a_platform_that_is_off_the_screen_or_tilted_is_a_warning() {
    expect(Warning, "Lost", "off the screen", |level| level.build("ledge", "Lost", [700.0, 100.0, 800.0, 112.0]));
    expect(Warning, "Ledge 1", "rotated", |level| {
        let tilt = UnitQuaternion::from_axis_angle(&Vector3::z_axis(), 0.3);
        level.node("Ledge 1").local_transform_mut().set_rotation(tilt);
    });
}

#[test]
fn an_entrance_needs_a_clear_walk_off_the_screen() {
    expect(Error, "Fox Entrance 1", "too far from the side", |level| level.put("Fox Entrance 1", 150.0, 328.0));
    expect(Error, "Fox Entrance 1", "stops short", |level| {
        level.build("ledge", "Short", [16.0, 216.0, 96.0, 228.0]);
        level.put("Fox Entrance 1", 24.0, 216.0);
    });
    expect(Error, "Fox Entrance 1", "a wall between", |level| {
        level.build("terrace", "Gate", [-32.0, 200.0, -8.0, 280.0])
    });
}

#[test]
fn whatever_cannot_be_reached_is_an_error() {
    let on_a_high_shelf = |name: &'static str| {
        move |level: &mut Draft| {
            level.build("ledge", "Shelf", [-32.0, 120.0, 96.0, 132.0]);
            level.put(name, 24.0, 120.0);
        }
    };
    expect(Error, "Vine 1", "players cannot", on_a_high_shelf("Vine 1"));
    expect(Error, "Vine 1", "foxes cannot", on_a_high_shelf("Vine 1"));
    expect(Error, "Player Start 1", "cut off from the winepress", on_a_high_shelf("Player Start 1"));
    expect(Error, "Left Piston", "cut off from the winepress", on_a_high_shelf("Left Piston"));
    expect(Error, "Fox Entrance 1", "cut off from the other entrances", on_a_high_shelf("Fox Entrance 1"));
}

#[test]
fn a_place_with_no_way_back_is_an_error() {
    let well = |width: f32| {
        move |level: &mut Draft| {
            level.build("terrace", "Bottom", [272.0, 160.0, 304.0 + width, 176.0]);
            level.build("terrace", "Side", [272.0, 48.0, 288.0, 160.0]);
            level.build("terrace", "Side", [288.0 + width, 48.0, 304.0 + width, 160.0]);
        }
    };
    expect(Error, "Bottom", "no way back for players", well(48.0));
    expect(Error, "Bottom", "too narrow", well(11.0));
    expect(Error, "Cellar", "out of sight", |level| level.build("ledge", "Cellar", [100.0, 400.0, 200.0, 412.0]));
}

#[test]
fn a_level_past_a_size_limit_is_an_error() {
    expect(Error, "Last", "a level may have 80", |level| {
        (0..80).for_each(|row| level.build("ledge", "Step", [0.0, row as f32, 16.0, row as f32 + 12.0]));
        level.add("ledge", "Last", 300.0, 100.0);
    });
    expect(Error, "", "ten screens' width", |level| {
        (0..10).for_each(|row| level.build("ledge", "Long", [0.0, 16.0 * row as f32, 640.0, 16.0 * row as f32 + 12.0]));
    });
    expect(Error, "Dots", "past 20000 sprites", |level| {
        for name in ["Specks", "Dots"] {
            level.build("scenery/fence", name, [-300.0, -300.0, 900.0, 660.0]);
            *level.node(name).cast_mut::<Picture>().unwrap().sprite = "pixel".to_owned();
        }
    });
}

#[test]
fn ravens_come_from_the_director_which_then_needs_their_prefab() {
    expect(Error, "Stray", "adds during play", |level| _ = level.add("raven", "Stray", 100.0, 100.0));
    expect(Error, "Director", "no usable Raven Prefab", |level| {
        let director = level.script::<Director>("Director");
        (director.phases[0].ravens, *director.raven_prefab) = (1, None);
    });
}

#[test]
fn a_slow_patch_belongs_on_the_ground_and_clear_of_the_pistons() {
    expect(Warning, "Bog", "nobody walks", |level| level.build("mud", "Bog", [300.0, 40.0, 364.0, 54.0]));
    expect(Warning, "Bog", "covers a piston", |level| level.build("mud", "Bog", [220.0, 324.0, 284.0, 338.0]));
    expect(Error, "", "slow patches cover", |level| level.build("water", "Flood", [0.0, 0.0, 640.0, 360.0]));
}

#[test]
fn a_scarecrow_stands_where_it_can_be_wound_and_near_a_vine() {
    expect(Error, "Crow", "not standing", |level| _ = level.add("scarecrow", "Crow", 320.0, 80.0));
    expect(Warning, "Crow", "guards no vine", |level| _ = level.add("scarecrow", "Crow", 320.0, 328.0));
    expect(Error, "Crow", "cut off", |level| {
        level.build("ledge", "Shelf", [280.0, 56.0, 360.0, 68.0]);
        level.add("scarecrow", "Crow", 320.0, 56.0);
    });
}

#[test]
fn a_springy_haystack_brings_a_high_vine_within_reach() {
    let mut level = Draft::new(&game().loader);
    level.delete("Vines");
    level.build("ledge", "Shelf", [288.0, 136.0, 352.0, 148.0]);
    level.add("vine", "High Vine", 320.0, 136.0);
    assert!(level.problems().iter().any(|problem| problem.node == "High Vine"));
    level.add("springy_haystack", "Hay", 320.0, 316.0);
    assert_eq!(level.problems(), []);
}

#[test]
fn endless_tuning_beyond_its_limits_is_an_error() {
    expect(Error, "Director", "Thefts set to 0", |level| level.script::<Director>("Director").endless.thefts = 0);
    expect(Error, "Director", "Choose from 1 to 200", |level| {
        level.script::<Director>("Director").endless.jar_clusters = u32::MAX;
    });
}
