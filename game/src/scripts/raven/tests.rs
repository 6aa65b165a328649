//! One raven over a made-up vineyard, with no engine.

use super::*;
use crate::run::{Event, Fruit, Rescue, Seen, View};
use crate::scripts::ThiefAct;
use crate::scripts::testing::{self, FLOOR, fruit, player_at, wound_scarecrow};
use crate::scripts::{Ripeness, Stage};
use crate::toolbox::geometry::{Point, SCREEN, point};
use crate::toolbox::mover::Ground;
use crate::toolbox::ticks;

const WEST: Point = point(150.0, FLOOR);
const EAST: Point = point(500.0, FLOOR);

struct Story {
    raven: Raven,
    view: View,
    events: Vec<Event>,
    acts: Vec<ThiefAct>,
}

impl Story {
    fn new(fruit: &[Fruit]) -> Story {
        let (mut raven, mut view) = (Raven::default(), testing::view());
        raven.send_in(2, 1);
        view.fruit = fruit.to_vec();
        Story { raven, view, events: Vec::new(), acts: Vec::new() }
    }

    fn with_one(ripeness: Ripeness) -> Story {
        Story::new(&[fruit(1, ripeness, WEST)])
    }

    fn with_two() -> Story {
        Story::new(&[fruit(1, Ripeness::Ripe, WEST), fruit(2, Ripeness::Ripe, EAST)])
    }

    /// One tick. Like a vine, the story hands over the cluster that the raven reached for.
    fn tick(&mut self) {
        let wanted = self.raven.state.reaching_for.and_then(|number| self.view.fruit(number).copied());
        self.acts.extend(self.raven.think(&self.view, &mut self.events));
        if let Some(taken) = wanted {
            self.view.fruit.retain(|fruit| *fruit != taken);
            self.raven.take(taken.cluster);
        }
    }

    /// Returns how many ticks it took.
    #[track_caller]
    fn until(&mut self, done: impl Fn(&Story) -> bool) -> u32 {
        let done_after_a_tick = |_: &u32| {
            self.tick();
            done(self)
        };
        (1..ticks(40.0)).find(done_after_a_tick).expect("it never happened")
    }

    #[track_caller]
    fn until_it_is(&mut self, mood: RavenMood) -> u32 {
        self.until(|story| story.raven.state.mood == mood)
    }

    /// Everything that it announced.
    #[track_caller]
    fn until_it_is_gone(&mut self) -> Vec<What> {
        self.until(|story| story.acts.contains(&ThiefAct::Vanish));
        self.events.iter().map(|event| event.what).collect()
    }

    fn put_a_player(&mut self, ground: Option<Ground>) {
        let mut player = player_at(self.raven.state.claws().moved(0.0, 20.0));
        (player.state.body.feet, player.state.body.ground) = (player.at, ground);
        self.view.players = vec![player];
    }
}

fn scare(rescue: Rescue) -> [What; 1] {
    [What::Scared { thief: crate::run::ThiefKind::Raven, seat: 0, rescue }]
}

#[test]
fn left_alone_it_circles_dives_and_carries_the_cluster_straight_up() {
    let mut story = Story::with_one(Ripeness::Unripe);
    story.until_it_is(RavenMood::Circling);
    assert_eq!(story.raven.state.target, Some(1));
    assert_eq!(story.until_it_is(RavenMood::Diving), ticks(*story.raven.circle_s));
    assert!(story.raven.state.at.y < FLOOR - 120.0);
    story.until_it_is(RavenMood::Carrying);
    assert_eq!(story.until_it_is_gone(), [What::RavenCawed, What::RavenDived, What::Stolen]);
    assert_eq!(story.raven.state.at.x, WEST.x);
    assert!(story.raven.state.claws().y < 0.0);
}

#[test]
fn it_circles_in_sight_even_over_a_vine_in_a_top_corner() {
    let mut story = Story::new(&[fruit(1, Ripeness::Ripe, point(10.0, 70.0))]);
    *story.raven.circle_s = 10.0;
    story.until_it_is(RavenMood::Circling);
    while story.raven.state.mood == RavenMood::Circling {
        assert!(SCREEN.grown(-8.0).contains(story.raven.state.at), "{:?}", story.raven.state);
        story.tick();
    }
}

#[test]
fn a_standing_player_does_not_scare_it_and_a_jumping_one_does() {
    for (ground, mood) in [(Some(Ground::Wall), RavenMood::Plucking), (None, RavenMood::Startled)] {
        let mut story = Story::with_one(Ripeness::Unripe);
        story.until_it_is(RavenMood::Plucking);
        story.put_a_player(ground);
        story.tick();
        assert_eq!(story.raven.state.mood, mood);
    }
}

#[test]
fn a_scared_thief_drops_its_cluster_once_and_steals_nothing() {
    let mut story = Story::with_one(Ripeness::Ripe);
    let cluster = story.view.fruit[0].cluster;
    story.until_it_is(RavenMood::Carrying);
    story.put_a_player(None);
    assert_eq!(story.until_it_is_gone()[2..], scare(Rescue::LastMoment));
    assert_eq!(story.acts, [ThiefAct::Drop(cluster), ThiefAct::Vanish]);
}

#[test]
fn a_cluster_handed_over_in_the_tick_of_a_scare_is_dropped_too() {
    let mut story = Story::with_one(Ripeness::Ripe);
    story.until(|story| story.raven.state.reaching_for.is_some());
    story.put_a_player(None);
    assert!(!story.until_it_is_gone().contains(&What::Stolen));
    assert!(matches!(story.acts[..], [ThiefAct::Drop(_), ThiefAct::Vanish]));
}

#[test]
fn with_only_blossoms_to_take_it_gives_up() {
    assert_eq!(Story::with_one(Ripeness::Blossom).until_it_is_gone(), [What::RavenCawed]);
}

#[test]
fn it_avoids_a_cluster_with_a_player_a_scarecrow_or_another_thief() {
    let guards: [fn(&mut View, Fruit); 4] = [
        |view, fruit| view.players.push(player_at(fruit.stand)),
        |view, fruit| view.scarecrows.push(wound_scarecrow(fruit.stand)),
        |view, fruit| {
            view.foxes.push(Seen::default());
            view.foxes[0].state.target = Some(fruit.cluster.number);
        },
        |view, fruit| {
            view.ravens.push(Seen::default());
            view.ravens[0].state.target = Some(fruit.cluster.number);
        },
    ];
    for guard in guards {
        for (guarded, other) in [(0, 2), (1, 1)] {
            let mut story = Story::with_two();
            let fruit = story.view.fruit[guarded];
            guard(&mut story.view, fruit);
            story.tick();
            assert_eq!(story.raven.state.target, Some(other));
        }
    }
}

#[test]
fn when_its_target_is_picked_it_gives_the_next_one_the_whole_warning() {
    let mut story = Story::with_two();
    story.until_it_is(RavenMood::Diving);
    let picked = story.raven.state.target;
    story.view.fruit.retain(|fruit| Some(fruit.cluster.number) != picked);
    story.until_it_is(RavenMood::Circling);
    assert_eq!(story.until_it_is(RavenMood::Diving), ticks(*story.raven.circle_s));
    assert_ne!(story.raven.state.target, picked);
}

#[test]
fn a_wound_scarecrow_scares_it() {
    let mut story = Story::with_one(Ripeness::Ripe);
    story.until_it_is(RavenMood::Diving);
    story.view.scarecrows.push(wound_scarecrow(WEST));
    assert_eq!(story.until_it_is_gone()[2..], scare(Rescue::Saved));
}

#[test]
fn what_it_carries_off_after_the_round_is_won_is_no_theft() {
    let mut story = Story::with_one(Ripeness::Ripe);
    story.until_it_is(RavenMood::Carrying);
    story.view.round.state.stage = Stage::Won;
    assert!(!story.until_it_is_gone().contains(&What::Stolen));
}
