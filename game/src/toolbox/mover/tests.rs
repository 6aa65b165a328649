//! The forgiving jump, one rule at a time. The gait and the terrain are made up, so retuning changes nothing here.

use super::*;

const GAIT: Gait = Gait {
    speed: 2.5,
    acceleration: 0.5,
    gravity: 0.25,
    jump_height: 80.0,
    late_jump_ticks: 6,
    early_jump_ticks: 7,
    stays_on_screen: true,
    slinks: false,
};
const FLOOR: f32 = 320.0;
const LEDGE: Area = Area::new(200.0, FLOOR - 60.0, 100.0, 8.0);

#[derive(Clone)]
struct Yard {
    body: Body,
    terrain: Terrain,
    lifts: Vec<Lift>,
}

impl Yard {
    /// A floor and one ledge, with a body that has just been put down.
    fn at(x: f32, y: f32) -> Yard {
        let terrain = Terrain {
            walls: vec![Area::new(0.0, FLOOR, SCREEN_WIDTH, 40.0)],
            ledges: vec![LEDGE],
            ..Terrain::default()
        };
        let mut yard = Yard { body: Body::at(point(x, y)), terrain, lifts: Vec::new() };
        yard.step(Controls::NONE);
        yard
    }

    fn with_wall(mut self, wall: Area) -> Yard {
        self.terrain.walls.push(wall);
        self
    }

    /// Standing on a lift, which is about to rise by `rise` pixels in every tick.
    fn on_lift(rise: f32) -> Yard {
        let mut yard = Yard::at(100.0, FLOOR);
        yard.lifts.push(Lift {
            left: 80.0,
            right: 120.0,
            top: FLOOR - 2.0,
            next_top: FLOOR - 2.0 - rise,
            carry: 0.0,
            ground: Ground::Lift(0),
        });
        yard.step(Controls::NONE);
        yard
    }

    fn step(&mut self, controls: Controls) -> Step {
        let step = self.body.step(controls, &GAIT, &self.terrain, &self.lifts);
        for lift in &mut self.lifts {
            (lift.top, lift.next_top) = (lift.next_top, lift.next_top - (lift.top - lift.next_top));
        }
        step
    }

    /// Holds the buttons, and counts the jumps.
    fn hold(&mut self, controls: Controls, ticks: u32) -> usize {
        (0..ticks).filter(|_| self.step(controls).jumped).count()
    }

    fn ticks_to_land(&mut self, controls: Controls) -> u32 {
        (1..500).find(|_| self.step(controls).landed.is_some()).expect("it never lands")
    }

    /// How far up a jump goes when it is held for so many ticks.
    fn jump_height(mut self, held_ticks: u32) -> f32 {
        let start = self.body.feet.y;
        let heights = (0..40).map(|tick| {
            self.step(Controls { jump: tick < held_ticks, ..Controls::NONE });
            start - self.body.feet.y
        });
        heights.fold(0.0, f32::max)
    }
}

#[test]
fn it_reaches_full_speed_in_a_few_ticks_and_stops_as_quickly() {
    let mut yard = Yard::at(100.0, FLOOR);
    yard.hold(Controls::LEFT, 5);
    assert_eq!((yard.body.speed.x, yard.body.facing_left), (-GAIT.speed, true));
    yard.hold(Controls::LEFT.with(Controls::RIGHT), 5);
    assert_eq!(yard.body.speed.x, 0.0);
}

#[test]
fn the_longer_jump_is_held_the_higher_it_goes_up_to_the_full_height() {
    let [tap, press, full] = [1, 8, 40].map(|ticks| Yard::at(100.0, FLOOR).jump_height(ticks));
    assert!(tap < full / 2.0 && tap < press && press < full, "{tap}, {press}, {full}");
    assert!((full - GAIT.jump_height).abs() < 4.0, "{full}");
}

#[test]
fn holding_jump_is_one_jump_and_there_is_no_second_one_in_the_air() {
    let mut yard = Yard::at(100.0, FLOOR);
    assert_eq!(yard.hold(Controls::JUMP, 200), 1);
    let jumps: usize = (0..10).map(|_| yard.hold(Controls::NONE, 1) + yard.hold(Controls::JUMP, 1)).sum();
    assert_eq!(jumps, 1);
}

#[test]
fn a_jump_still_works_just_after_leaving_a_ledge() {
    let jumps_when_late_by = |ticks: u32| {
        let mut yard = Yard::at(LEDGE.right - 20.0, LEDGE.top);
        while yard.body.air_ticks < ticks {
            yard.step(Controls::RIGHT);
        }
        yard.step(Controls::JUMP).jumped
    };
    assert!(jumps_when_late_by(GAIT.late_jump_ticks));
    assert!(!jumps_when_late_by(GAIT.late_jump_ticks + 1));
}

#[test]
fn a_jump_pressed_just_before_landing_is_remembered() {
    let falling = Yard::at(100.0, FLOOR - 100.0);
    let fall_ticks = falling.clone().ticks_to_land(Controls::NONE);
    let jumps_when_early_by = |ticks: u32| {
        let mut yard = falling.clone();
        yard.hold(Controls::NONE, fall_ticks - ticks);
        yard.hold(Controls::JUMP, 30) == 1
    };
    assert!(jumps_when_early_by(GAIT.early_jump_ticks));
    assert!(!jumps_when_early_by(GAIT.early_jump_ticks + 1));
}

#[test]
fn a_held_jump_hangs_at_the_top() {
    let slow_ticks = |held_ticks: u32| {
        let mut yard = Yard::at(100.0, FLOOR);
        let is_slow = |tick: &u32| {
            yard.step(Controls { jump: *tick < held_ticks, ..Controls::NONE });
            yard.body.speed.y.abs() < HANG_SPEED
        };
        (0..45).filter(is_slow).count()
    };
    assert!(slow_ticks(45) >= slow_ticks(15) + 4);
}

#[test]
fn a_head_slips_round_a_corner_but_stops_under_a_ceiling() {
    let jump_under = |overlap: f32| {
        let ceiling = Area::new(100.0 + BODY_WIDTH / 2.0 - overlap, FLOOR - 60.0, 50.0, 20.0);
        Yard::at(100.0, FLOOR).with_wall(ceiling).jump_height(40)
    };
    assert_eq!(jump_under(CORNER_SLIP), Yard::at(100.0, FLOOR).jump_height(40));
    assert_eq!(jump_under(CORNER_SLIP + 1.0), 40.0 - BODY_HEIGHT);
}

#[test]
fn feet_step_up_a_low_corner_but_stop_at_a_wall() {
    let walk_into = |height: f32| {
        let mut yard = Yard::at(100.0, FLOOR).with_wall(Area::new(120.0, FLOOR - height, 60.0, height));
        yard.hold(Controls::RIGHT, 20);
        yard.body.feet
    };
    assert_eq!(walk_into(CORNER_SLIP), point(145.0, FLOOR - CORNER_SLIP));
    assert_eq!(walk_into(CORNER_SLIP + 1.0), point(120.0 - BODY_WIDTH / 2.0, FLOOR));
}

#[test]
fn a_ledge_lets_a_jump_up_through_and_down_drops_back() {
    let mut yard = Yard::at(LEDGE.centre().x, FLOOR);
    yard.ticks_to_land(Controls::JUMP);
    assert_eq!((yard.body.feet.y, yard.body.ground), (LEDGE.top, Some(Ground::Ledge)));
    yard.hold(Controls::DOWN, 100);
    assert_eq!((yard.body.feet.y, yard.body.ground), (FLOOR, Some(Ground::Wall)));
}

#[test]
fn down_speeds_a_fall() {
    let fall = |controls| Yard::at(100.0, 50.0).ticks_to_land(controls);
    assert!(fall(Controls::DOWN) + 10 < fall(Controls::NONE));
}

#[test]
fn the_fastest_fall_does_not_pass_through_a_thin_floor() {
    for start in 0..20 {
        let mut yard = Yard::at(100.0, start as f32).with_wall(Area::new(50.0, 250.0, 100.0, 1.0));
        yard.ticks_to_land(Controls::DOWN);
        assert_eq!(yard.body.feet.y, 250.0);
    }
}

#[test]
fn a_rising_lift_carries_its_rider_and_that_is_no_landing() {
    let mut yard = Yard::on_lift(3.0);
    for _ in 0..20 {
        assert_eq!(yard.step(Controls::NONE).landed, None);
        assert_eq!((yard.body.feet.y, yard.body.ground), (yard.lifts[0].top, Some(Ground::Lift(0))));
    }
}

#[test]
fn a_jump_keeps_the_speed_of_a_lift_that_has_only_just_stopped() {
    let jump_after = |ticks: u32| {
        let mut yard = Yard::on_lift(1.5);
        yard.lifts[0].next_top = yard.lifts[0].top;
        yard.hold(Controls::NONE, ticks);
        yard.jump_height(40)
    };
    assert!(jump_after(GAIT.late_jump_ticks - 1) > 1.3 * GAIT.jump_height);
    assert!(jump_after(GAIT.late_jump_ticks + 1) < 1.1 * GAIT.jump_height);
}

#[test]
fn the_edges_of_the_screen_are_walls() {
    let mut yard = Yard::at(20.0, FLOOR);
    yard.hold(Controls::LEFT, 60);
    assert_eq!(yard.body.area().left, 0.0);
    yard.hold(Controls::RIGHT, 300);
    assert_eq!(yard.body.area().right, SCREEN_WIDTH);
}
