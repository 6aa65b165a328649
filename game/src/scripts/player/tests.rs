//! Friends on a made-up floor, with no engine.

use super::*;
use crate::run::{Event, Layout, Seen, View};
use crate::scripts::testing::{self, FLOOR, LEDGE};
use crate::scripts::{Cluster, Piston};
use crate::toolbox::controls::Controls;
use crate::toolbox::geometry::{Point, point};

struct Story {
    players: Vec<Player>,
    view: View,
    layout: Layout,
    events: Vec<Event>,
}

impl Story {
    /// The first has a cluster. The vat is far off to the left.
    fn of(places: &[Point]) -> Story {
        let player = |(seat, at): (usize, &Point)| {
            let mut player = Player { toss_reach_px: 200.0.into(), bounce_px: 130.0.into(), ..Player::default() };
            player.seat(seat, *at);
            player.state.carrying = (seat == 0).then(Cluster::default);
            player
        };
        let players = places.iter().enumerate().map(player).collect();
        let mut story = Story { players, view: testing::view(), layout: testing::layout(), events: Vec::new() };
        story.hold(Controls::NONE, 3);
        story
    }

    /// Only the first player presses anything.
    fn hold(&mut self, controls: Controls, ticks: u32) {
        for _ in 0..ticks {
            let seen = |player: &Player| Seen { at: player.state.body.feet, state: player.state, ..Seen::default() };
            self.view.players = self.players.iter().map(seen).collect();
            assert_eq!(self.view.clusters().count(), 1);
            for player in &mut self.players {
                let controls = if player.state.seat == 0 { controls } else { Controls::NONE };
                player.think(controls, &self.view, &self.layout, &mut self.events);
            }
        }
    }

    fn toss(&mut self) {
        self.hold(Controls::JUMP, 5);
        self.hold(Controls::DOWN, 2);
        self.hold(Controls::NONE, 60);
    }

    fn carrier(&self) -> Option<usize> {
        self.players.iter().position(|player| player.state.carrying.is_some())
    }

    fn bounced(&self) -> bool {
        self.events.iter().any(|event| event.what == What::Bounced { seat: 0, on: 1 })
    }
}

#[test]
fn the_marked_friend_is_the_one_in_reach_nearest_the_vat_and_always_catches() {
    let mut story = Story::of(&[300.0, 340.0, 150.0, 40.0].map(|x| point(x, FLOOR)));
    assert_eq!(story.players[0].state.friend, Some(2));
    story.toss();
    assert_eq!(story.carrier(), Some(2));
}

#[test]
fn with_nobody_in_reach_the_cluster_stays_in_hand() {
    let mut story = Story::of(&[point(300.0, FLOOR), point(20.0, FLOOR)]);
    story.toss();
    assert_eq!(story.carrier(), Some(0));
}

#[test]
fn dropping_through_a_ledge_diving_or_jumping_with_down_held_tosses_nothing() {
    let both = Controls::JUMP.with(Controls::DOWN);
    for presses in [
        [(Controls::DOWN, 3), (Controls::NONE, 3), (Controls::DOWN, 30)],
        [(Controls::NONE, 1), (Controls::JUMP, 24), (Controls::DOWN, 30)],
        [(Controls::NONE, 1), (both, 20), (Controls::NONE, 30)],
    ] {
        let mut story = Story::of(&[point(450.0, LEDGE), point(350.0, FLOOR)]);
        presses.into_iter().for_each(|(controls, ticks)| story.hold(controls, ticks));
        assert_eq!(story.carrier(), Some(0), "{presses:?}");
    }
}

#[test]
fn landing_on_a_friend_with_jump_held_goes_higher_than_a_jump_and_never_moves_them() {
    let (mut story, mut highest) = (Story::of(&[point(200.0, FLOOR); 2]), FLOOR);
    for _ in 0..100 {
        story.hold(Controls::JUMP, 1);
        highest = highest.min(story.players[0].state.body.feet.y);
        assert_eq!(story.players[1].state.body.feet, point(200.0, FLOOR));
    }
    assert!(story.bounced() && FLOOR - highest > 140.0, "{highest}");
}

#[test]
fn there_is_no_bounce_with_jump_let_go_or_over_a_piston() {
    let mut story = Story::of(&[point(200.0, FLOOR); 2]);
    story.hold(Controls::JUMP, 20);
    story.hold(Controls::NONE, 80);
    story.view.pistons.push(Seen { at: point(200.0, FLOOR), state: Piston::default().seen(), ..Seen::default() });
    story.hold(Controls::JUMP, 100);
    assert!(!story.bounced());
}

/// The first player is a little one.
fn with_a_little_one(places: &[Point]) -> Story {
    let mut story = Story::of(places);
    story.players[0].little_scare_percent = 160.into();
    story.players[0].be_little(true);
    story
}

#[test]
fn a_little_one_who_hops_on_the_spot_stays_under_a_ledge_and_gets_onto_it_by_steering() {
    let floor_after = |mut story: Story, steering: Controls| {
        story.hold(Controls::JUMP, 4);
        story.hold(Controls::JUMP.with(steering), 4);
        story.hold(Controls::JUMP, 90);
        story.players[0].state.body.feet.y
    };
    let under = [point(450.0, FLOOR)];
    assert_eq!(floor_after(Story::of(&under), Controls::NONE), LEDGE);
    assert_eq!(floor_after(with_a_little_one(&under), Controls::NONE), FLOOR);
    assert_eq!(floor_after(with_a_little_one(&under), Controls::RIGHT), LEDGE);
}

#[test]
fn a_friend_takes_what_a_little_one_holds_out_but_not_what_she_is_running_with() {
    let places = [point(200.0, FLOOR), point(220.0, FLOOR)];
    let (mut grown, mut waiting, mut running) =
        (Story::of(&places), with_a_little_one(&places), with_a_little_one(&places));
    [&mut grown, &mut waiting].into_iter().for_each(|story| story.hold(Controls::NONE, 60));
    running.hold(Controls::RIGHT, 60);
    assert_eq!([&grown, &waiting, &running].map(Story::carrier), [Some(0), Some(1), Some(0)]);
    assert_eq!(waiting.players[1].state.carrying.unwrap().little_one, Some(0));
}
