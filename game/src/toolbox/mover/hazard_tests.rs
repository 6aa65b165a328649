//! Slow patches and springs, as the mover feels them and as routes learn them.

use crate::scripts::{Fox, Player};
use crate::toolbox::controls::Controls;
use crate::toolbox::geometry::{Area, Point, point};
use crate::toolbox::mover::{Body, Gait, Patch, Spring, Terrain};
use crate::toolbox::routes::Routes;
use crate::toolbox::walker::Walker;

const FLOOR: f32 = 328.0;
const START: Point = point(100.0, FLOOR);

fn field() -> Terrain {
    Terrain { walls: vec![Area::new(0.0, FLOOR, 640.0, 40.0)], ..Terrain::default() }
}

fn with_patch(area: Area, slows_slinkers: bool) -> Terrain {
    Terrain { patches: vec![Patch { area, pace: 0.25, slows_slinkers }], ..field() }
}

fn held(controls: Controls, from: Point, gait: Gait, terrain: &Terrain) -> Vec<Body> {
    let mut body = Body::at(from);
    body.step(Controls::NONE, &gait, terrain, &[]);
    let step = |_| {
        body.step(controls, &gait, terrain, &[]);
        body
    };
    (0..60).map(step).collect()
}

/// Follows the route to `goal`, and tells how many ticks that took and whether it left the ground.
fn travel(goal: Point, gait: Gait, terrain: &Terrain) -> Option<(u32, bool)> {
    let (routes, mut walker, mut body) = (Routes::new(terrain, gait), Walker::default(), Body::at(START));
    let mut jumped = false;
    (0..900).find_map(|tick| {
        jumped |= body.step(walker.controls(&routes, &body, goal, 0), &gait, terrain, &[]).jumped;
        (body.ground.is_some() && body.feet.distance(goal) < 6.0).then_some((tick, jumped))
    })
}

#[test]
fn mud_slows_everyone_and_brambles_only_villagers() {
    let (villager, fox) = (Player::default().gait(), Fox::default().gait());
    for (gait, mud, pace) in [(villager, true, 0.25), (villager, false, 0.25), (fox, true, 0.25), (fox, false, 1.0)] {
        let terrain = with_patch(Area::new(0.0, FLOOR - 4.0, 640.0, 8.0), mud);
        assert_eq!(held(Controls::RIGHT, START, gait, &terrain)[59].speed.x, gait.speed * pace);
    }
}

#[test]
fn a_route_hops_over_mud_and_wades_where_it_must() {
    let (goal, mud) = (point(400.0, FLOOR), Area::new(200.0, FLOOR - 4.0, 64.0, 8.0));
    for gait in [Player::default().gait(), Fox::default().gait()] {
        let (dry, _) = travel(goal, gait, &field()).unwrap();
        let (hopping, jumped) = travel(goal, gait, &with_patch(mud, true)).unwrap();
        assert!(jumped && hopping < dry + 30, "{hopping} ticks against {dry}");
        let (wading, _) = travel(goal, gait, &with_patch(Area { top: 0.0, ..mud }, true)).unwrap();
        assert!(wading > dry + 60, "{wading} ticks against {dry}");
    }
}

#[test]
fn a_spring_adds_its_height_to_a_jump_and_routes_use_it() {
    let (stack, shelf) = (Area::new(200.0, FLOOR - 24.0, 40.0, 24.0), Area::new(180.0, 150.0, 80.0, 12.0));
    let plain = Terrain { ledges: vec![stack, shelf], ..field() };
    let springy = Terrain { springs: vec![Spring { area: stack, height: 88.0 }], ..plain.clone() };
    for gait in [Player::default().gait(), Fox::default().gait()] {
        let peak = |terrain| {
            let flight = held(Controls::JUMP, point(220.0, stack.top), gait, terrain);
            flight.iter().map(|body| body.feet.y).fold(FLOOR, f32::min)
        };
        assert!((peak(&plain) - peak(&springy) - 88.0).abs() < 3.0);
        assert_eq!(travel(point(220.0, shelf.top), gait, &plain), None);
        assert!(travel(point(220.0, shelf.top), gait, &springy).is_some());
    }
}
