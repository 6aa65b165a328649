//! Edits the starter as a hand would, and undoes each edit.

use super::{copies, drag::Drag, locks, shape};
use crate::magnet;
use crate::testing::Bench;
use fyroxed_base::scene::clipboard::Clipboard;
use vineguard_game::scripts::{Chute, Ferry, PlatformKind};
use vineguard_game::toolbox::geometry::{Area, Point, point};

/// The starter's left ledge, which has Vine 3 on its middle.
const LEDGE: Area = Area::new(112.0, 248.0, 96.0, 12.0);
const NONE: [&str; 0] = [];

fn drag(bench: &mut Bench, from: Point, to: Point) {
    bench.edit(|desk| {
        let mut drag = Drag::begin(desk, from, false);
        drag.follow(desk, to, true);
        drag.finish(desk)
    });
}

#[test]
fn a_platform_is_dragged_by_its_body_and_resized_by_its_edge_on_the_grid() {
    let mut bench = Bench::starter();
    drag(&mut bench, point(135.0, 254.0), point(150.0, 223.0));
    assert_eq!(bench.area("Ledge 1"), Area::new(128.0, 216.0, 96.0, 12.0));
    assert_eq!(bench.chosen(), ["Ledge 1"]);
    drag(&mut bench, point(223.0, 222.0), point(253.0, 200.0));
    assert_eq!(bench.area("Ledge 1"), Area::new(128.0, 216.0, 128.0, 12.0));
    drag(&mut bench, point(129.0, 222.0), point(600.0, 222.0));
    assert_eq!(bench.area("Ledge 1"), Area::new(248.0, 216.0, 8.0, 12.0));
    bench.edit(|desk| copies::nudge(desk, 1.0, -8.0));
    assert_eq!(bench.area("Ledge 1"), Area::new(249.0, 208.0, 8.0, 12.0));
    (0..4).for_each(|_| bench.undo());
    assert_eq!(bench.area("Ledge 1"), LEDGE);
}

#[test]
fn a_box_passes_over_the_backdrop_and_whatever_is_locked() {
    let mut bench = Bench::starter();
    let sweep = |bench: &mut Bench| drag(bench, point(100.0, 170.0), point(220.0, 264.0));
    sweep(&mut bench);
    assert_eq!(bench.chosen(), ["Ledge 1", "Vine 3"]);
    bench.choose(&["Vines"]);
    bench.edit(|desk| locks::toggle(desk));
    sweep(&mut bench);
    assert_eq!(bench.chosen(), ["Ledge 1"]);
    assert_eq!(bench.problems(), NONE);

    bench.choose(&["Backdrop"]);
    assert!(copies::nudge(&mut bench.desk(), 8.0, 0.0).is_empty());
    bench.edit(|desk| locks::toggle(desk));
    assert_eq!(copies::nudge(&mut bench.desk(), 8.0, 0.0).len(), 1);
}

#[test]
fn copies_are_set_apart_renamed_and_selected_and_a_twin_gets_a_warning() {
    let mut bench = Bench::starter();
    bench.choose(&["Vine 3"]);
    let mut clipboard = Clipboard::default();
    clipboard.fill_from_selection(bench.selection.as_graph().unwrap(), bench.open.scene, &bench.headless.engine);
    bench.edit(copies::duplicate);
    assert_eq!((bench.chosen(), bench.at("Vine 5")), (vec!["Vine 5".to_owned()], point(192.0, 248.0)));
    bench.edit(|desk| copies::paste(desk, &mut clipboard, desk.root));
    assert_eq!((bench.chosen(), bench.at("Vine 6")), (vec!["Vine 6".to_owned()], point(224.0, 248.0)));
    bench.undo();
    assert_eq!(bench.find("Vine 6"), None);
    bench.edit(|desk| copies::nudge(desk, -32.0, 0.0));
    let problems = bench.problems();
    assert!(problems.iter().any(|problem| problem.contains("on its twin")), "{problems:?}");
}

#[test]
fn a_drawn_ledge_and_its_chute_are_mirrored_about_the_middle() {
    let mut bench = Bench::starter();
    bench.edit(|desk| {
        let mut drag = Drag::draw(desk, point(99.0, 185.0), PlatformKind::Ledge).unwrap();
        drag.follow(desk, point(33.0, 210.0), true);
        drag.finish(desk)
    });
    assert_eq!(bench.area("Ledge 3"), Area::new(32.0, 184.0, 64.0, 12.0));
    bench.edit(|desk| {
        let chute = desk.instantiate("chute", desk.root).unwrap();
        shape::move_to(&mut desk.scene.graph, chute, point(64.0, 184.0));
        desk.added(&[chute])
    });
    let end = |bench: &mut Bench, name| *bench.node(name).try_get_script::<Chute>().unwrap().end_right_px;
    bench.choose(&["Ledge 3", "Chute"]);
    bench.edit(copies::mirror);
    bench.undo();
    assert_eq!(bench.find("Ledge 4"), None);
    bench.redo();
    assert_eq!(bench.area("Ledge 4"), Area::new(544.0, 184.0, 64.0, 12.0));
    assert_eq!(bench.at("Chute 2"), point(576.0, 184.0));
    assert_eq!(end(&mut bench, "Chute 2"), -end(&mut bench, "Chute"));
    bench.edit(copies::flip);
    assert_eq!(bench.area("Ledge 4"), bench.area("Ledge 3"));
    assert_eq!(end(&mut bench, "Chute 2"), end(&mut bench, "Chute"));
}

#[test]
fn mechanisms_land_on_a_platform_and_skies_and_lands_find_their_place() {
    let mut bench = Bench::starter();
    let mut dropped = |prefab: &str| {
        let mut desk = bench.desk();
        let node = desk.instantiate(prefab, desk.root).unwrap();
        shape::move_to(&mut desk.scene.graph, node, point(136.0, 232.0));
        magnet::drop_in(&mut desk, node, true);
        shape::spot(&desk.scene.graph, node)
    };
    for prefab in ["vine", "well", "chute", "gleaner", "giant_cluster", "boar", "swarm"] {
        assert_eq!(dropped(prefab), point(136.0, LEDGE.top), "{prefab}");
    }
    assert_eq!([dropped("scenery/coast_sky"), dropped("scenery/coast")], [point(320.0, 100.0), point(320.0, 332.0)]);
}

#[test]
fn the_scale_tool_snaps_only_the_sides_that_it_pulled() {
    let mut bench = Bench::starter();
    let ledge = bench.node("Ledge 1");
    let (handle, was) = (ledge.handle(), ledge.local_transform().clone());
    ledge.set_scale_xyz(7.2, 0.75, 1.0);
    magnet::snap_size(&mut bench.desk().scene.graph, handle, &was);
    assert_eq!(bench.area("Ledge 1"), Area::new(104.0, 248.0, 112.0, 12.0));
}

#[test]
fn fyroxs_own_tools_cannot_move_or_scale_a_locked_node() {
    let mut bench = Bench::starter();
    bench.choose(&["Ledge 1"]);
    let (ledge, before) = (bench.node("Ledge 1").handle(), bench.area("Ledge 1"));
    let mut pull = |lock: bool| {
        if lock {
            bench.edit(|desk| locks::toggle(desk));
        }
        let graph = &mut bench.desk().scene.graph;
        let was = graph[ledge].local_transform().clone();
        shape::stretch(graph, ledge, if lock { Area::new(0.0, 8.0, 32.0, 12.0) } else { before.grown(8.0) });
        magnet::guide(graph, ledge, &was, true, true);
        bench.area("Ledge 1")
    };
    assert_eq!([pull(false), pull(true)], [before.grown(8.0); 2]);
}

#[test]
fn a_ferrys_far_dock_is_dragged_by_its_handle_and_mirrored_with_it() {
    let mut bench = Bench::starter();
    bench.edit(|desk| {
        let raft = desk.instantiate("raft", desk.root).unwrap();
        shape::move_to(&mut desk.scene.graph, raft, point(120.0, 104.0));
        desk.added(&[raft])
    });
    let way = |bench: &mut Bench| {
        let ferry = bench.node("Raft").try_get_script::<Ferry>().unwrap();
        (*ferry.to_right_px, *ferry.to_down_px)
    };
    drag(&mut bench, point(217.0, 105.0), point(250.0, 120.0));
    assert_eq!((way(&mut bench), bench.at("Raft")), ((128.0, 16.0), point(120.0, 104.0)));
    bench.edit(copies::flip);
    assert_eq!(way(&mut bench), (-128.0, 16.0));
    (0..2).for_each(|_| bench.undo());
    assert_eq!(way(&mut bench), (96.0, 0.0));
}

#[test]
fn what_is_kept_to_one_act_stays_where_it_is_and_cannot_be_caught_while_another_is_shown() {
    let mut bench = Bench::starter();
    bench.choose(&["Ledge 1", "Vine 3"]);
    bench.edit(|desk| crate::acts::keep_to(desk, 1).unwrap());
    assert_eq!(bench.area("Ledge 1"), LEDGE);
    let caught_in = |bench: &mut Bench, act| {
        crate::acts::show(&mut bench.desk().scene.graph, act);
        shape::things(&bench.desk(), |area| area == LEDGE).len()
    };
    assert_eq!([0, 1, 2].map(|act| caught_in(&mut bench, act)), [0, 1, 0]);
    bench.undo();
    assert_eq!(caught_in(&mut bench, 0), 1);
}
