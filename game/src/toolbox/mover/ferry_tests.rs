//! Ferries: riding them, and finding the way by them.

use super::{Body, Crossing, Gait, Ground, Terrain};
use crate::scripts::{Fox, Player};
use crate::toolbox::controls::Controls;
use crate::toolbox::geometry::{Area, Point, point};
use crate::toolbox::routes::Routes;
use crate::toolbox::walker::Walker;

fn ferry(from: Point, to: Point) -> Crossing {
    Crossing { docks: [from, to], width: 48.0, travel_ticks: 180, wait_ticks: 60 }
}

/// Two banks, too far apart to jump, and a raft between them.
fn gorge() -> Terrain {
    let walls = vec![Area::new(0.0, 300.0, 160.0, 60.0), Area::new(480.0, 300.0, 160.0, 60.0)];
    Terrain { walls, ferries: vec![ferry(point(184.0, 300.0), point(456.0, 300.0))], ..Terrain::default() }
}

/// A ledge that only a lift reaches. The lift comes down level with the ground.
fn tower() -> Terrain {
    let (walls, ledges) = (vec![Area::new(0.0, 300.0, 640.0, 60.0)], vec![Area::new(344.0, 100.0, 160.0, 12.0)]);
    Terrain { walls, ledges, ferries: vec![ferry(point(320.0, 300.0), point(320.0, 100.0))], ..Terrain::default() }
}

/// Whether a walker that sets out at `clock` gets to where `goal` is by then, within 20 seconds and with no fall.
fn arrives(terrain: &Terrain, gait: Gait, from: Point, goal: impl Fn(u32) -> Point, clock: u32) -> bool {
    let (routes, mut body, mut walker) = (Routes::new(terrain, gait), Body::at(from), Walker::default());
    (clock..clock + 1200).any(|clock| {
        body.step(walker.controls(&routes, &body, goal(clock), clock), &gait, terrain, &terrain.lifts(clock));
        body.feet.distance(goal(clock + 1)) < 6.0
    })
}

#[test]
fn a_ferry_waits_at_each_dock_and_goes_to_and_fro() {
    let raft = gorge().ferries[0];
    assert_eq!(
        [0, 60, 150, 240, 300, 390, 480].map(|clock| raft.at(clock).x),
        [184.0, 184.0, 320.0, 456.0, 456.0, 320.0, 184.0]
    );
    assert_eq!([10, 100, 250].map(|clock| raft.next_dock(clock)), [(0, 0), (1, 140), (1, 0)]);
}

#[test]
fn a_rider_keeps_their_place_on_the_deck_until_they_drop_through() {
    let slanting = Terrain { ferries: vec![ferry(point(100.0, 300.0), point(400.0, 120.0))], ..Terrain::default() };
    let (gait, mut body) = (Player::default().gait(), Body::at(point(110.0, 300.0)));
    for clock in 0..500 {
        body.step(Controls::NONE, &gait, &slanting, &slanting.lifts(clock));
        assert_eq!(
            (body.feet, body.ground),
            (slanting.ferries[0].at(clock + 1).moved(10.0, 0.0), Some(Ground::Ferry(0)))
        );
    }
    body.step(Controls::DOWN, &gait, &slanting, &slanting.lifts(500));
    assert_eq!(body.ground, None);
}

#[test]
fn a_deck_never_takes_its_rider_into_a_wall() {
    let (mut terrain, gait) = (gorge(), Player::default().gait());
    terrain.walls.push(Area::new(300.0, 200.0, 32.0, 96.0));
    let mut body = Body::at(point(184.0, 300.0));
    for clock in 0..240 {
        body.step(Controls::NONE, &gait, &terrain, &terrain.lifts(clock));
        assert_eq!(terrain.wall_at(body.feet), None);
    }
    let mut body = Body::at(point(320.0, 300.0));
    (0..9).for_each(|clock| _ = body.step(Controls::DOWN, &gait, &tower(), &tower().lifts(clock)));
    assert_eq!(body.feet.y, 300.0, "down does nothing where the deck lies on solid ground");
}

#[test]
fn villagers_and_foxes_cross_by_raft_and_by_lift_whenever_they_set_out() {
    for gait in [Player::default().gait(), Fox::default().gait()] {
        for clock in (0..480).step_by(23) {
            for (terrain, ends) in [
                (gorge(), [point(60.0, 300.0), point(600.0, 300.0)]),
                (tower(), [point(60.0, 300.0), point(440.0, 100.0)]),
            ] {
                assert!(arrives(&terrain, gait, ends[0], |_| ends[1], clock), "there, at {clock}: {ends:?}");
                assert!(arrives(&terrain, gait, ends[1], |_| ends[0], clock), "back, at {clock}: {ends:?}");
            }
        }
    }
}

#[test]
fn something_that_rides_a_ferry_can_be_reached() {
    for terrain in [gorge(), tower()] {
        let vine = |clock| terrain.ferries[0].at(clock).moved(12.0, 0.0);
        assert!((0..480).step_by(40).all(|clock| arrives(
            &terrain,
            Fox::default().gait(),
            point(60.0, 300.0),
            vine,
            clock
        )));
    }
}

#[test]
fn hopping_on_the_spot_keeps_a_rider_aboard() {
    let (terrain, gait, mut body) = (gorge(), Player::default().gait(), Body::at(point(184.0, 300.0)));
    for clock in 0..480 {
        body.step(Controls { jump: clock % 60 > 20, ..Controls::NONE }, &gait, &terrain, &terrain.lifts(clock));
        assert_eq!(body.feet.x, terrain.ferries[0].at(clock + 1).x);
    }
}
