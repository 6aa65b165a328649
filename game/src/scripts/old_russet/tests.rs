use super::*;
use crate::run::{Event, Layout, Seen, View};
use crate::scripts::Ripeness;
use crate::scripts::piston::PistonState;
use crate::scripts::player::PlayerState;
use crate::scripts::testing::{self, FLOOR, LEDGE, fruit, standing};
use crate::toolbox::geometry::{Point, point};
use crate::toolbox::mover::Ground;
use crate::toolbox::ticks;
use fyrox::core::pool::Handle;

const HOME: Point = point(420.0, FLOOR);

/// He and one ripe cluster, with the press in the middle.
struct Showdown {
    him: OldRusset,
    view: View,
    layout: Layout,
    events: Vec<Event>,
    acts: Vec<Act>,
}

impl Showdown {
    fn of(scheme: Scheme) -> Showdown {
        let mut view = testing::view();
        (view.press.at, view.round.state.goal_ml) = (point(320.0, FLOOR), 4000);
        view.round.state.phase.fox_speed_percent = 100;
        view.fruit =
            vec![fruit(1, Ripeness::Unripe, point(100.0, FLOOR)), fruit(2, Ripeness::Ripe, point(480.0, LEDGE))];
        let piston = |x, up| {
            let mut state = PistonState::default();
            state.up = up;
            Seen::new(Handle::NONE, point(x, FLOOR), state)
        };
        view.pistons = vec![piston(248.0, true), piston(392.0, false)];
        let him = OldRusset { scheme: scheme.into(), ..OldRusset::default() };
        Showdown { him, view, layout: testing::layout(), events: Vec::new(), acts: Vec::new() }
    }

    fn seen(&self) -> Seen<RussetState> {
        self.him.seen(Handle::NONE, HOME)
    }

    fn tick(&mut self, giver: Option<usize>) {
        if let Some(index) =
            self.view.fruit.iter().position(|it| Some(it.cluster.number) == self.seen().thief().reaching_for)
        {
            self.him.take(self.view.fruit.remove(index).cluster);
        }
        self.acts.extend(self.him.think(HOME, giver, true, &self.view, &self.layout, &mut self.events));
    }

    /// The seconds until he is in this mood.
    fn until(&mut self, mood: Mood) -> f32 {
        let waited = (1..ticks(30.0)).find(|_| {
            self.tick(None);
            self.seen().mood == mood
        });
        (waited.expect("he never came to it") as f32 / 60.0).round()
    }

    fn reeling(scheme: Scheme) -> Showdown {
        let mut showdown = Showdown::of(scheme);
        showdown.until(Mood::Reeling);
        showdown
    }

    fn has_dropped_it(&self, together: bool) -> bool {
        matches!(self.acts.last(), Some(Act::Drop(_)))
            && self.events.iter().any(|it| it.what == What::Foiled { together })
    }
}

fn in_the_air(seat: usize, at: Point) -> Seen<PlayerState> {
    let mut player = standing(seat, at, false);
    player.state.body.ground = None;
    player
}

#[test]
fn left_alone_he_pockets_the_ripe_cluster_and_leaves_the_green_one() {
    for scheme in [Scheme::Stilts, Scheme::Basket, Scheme::RivalPress] {
        let mut showdown = Showdown::reeling(scheme);
        assert_eq!(showdown.until(Mood::Preening), 4.0);
        (0..ticks(60.0)).for_each(|_| showdown.tick(None));
        assert_eq!((showdown.acts, showdown.view.fruit.len()), (vec![Act::Pocket], 1), "{scheme:?}");
    }
}

#[test]
fn one_at_his_boots_takes_three_seconds_and_with_a_friend_at_his_face_no_time() {
    for (friend, seconds) in [(false, 3.0), (true, 0.0)] {
        let mut showdown = Showdown::reeling(Scheme::Stilts);
        let [boots, face] = showdown.seen().posts;
        showdown.view.players = vec![standing(0, boots, false)];
        showdown.view.players.extend(friend.then(|| in_the_air(1, face)));
        assert_eq!(showdown.until(Mood::Foiled), seconds);
        assert!(showdown.has_dropped_it(friend));
        assert_eq!(showdown.seen().lengths, 2, "one length of three is knocked off");
    }
}

#[test]
fn a_stroke_flings_whoever_is_on_the_low_piston_and_touching_the_basket_foils_him() {
    let mut showdown = Showdown::reeling(Scheme::Basket);
    showdown.view.players = vec![standing(0, point(248.0, FLOOR), false), standing(1, point(392.0, FLOOR), false)];
    showdown.view.players[0].state.landed_on_piston = Some(0);
    showdown.view.players[1].state.body.ground = Some(Ground::Lift(1));
    showdown.tick(None);
    assert!(matches!(showdown.acts[..], [Act::Fling { seat: 1, .. }]));
    showdown.view.players = vec![in_the_air(1, showdown.seen().at)];
    showdown.tick(None);
    assert_eq!(showdown.seen().mood, Mood::Reeling, "he minds only those who were flung");
    showdown.view.players[0].state.is_flung = true;
    showdown.tick(None);
    assert!(showdown.has_dropped_it(true));
}

#[test]
fn alone_three_corks_bring_him_down() {
    let mut showdown = Showdown::reeling(Scheme::Basket);
    showdown.view.players = vec![standing(0, point(248.0, FLOOR), false)];
    showdown.view.players[0].state.landed_on_piston = Some(0);
    let foiled = [(); 3].map(|()| {
        showdown.tick(None);
        showdown.has_dropped_it(false)
    });
    assert_eq!(foiled, [false, false, true]);
}

#[test]
fn one_on_his_bellows_takes_three_seconds_and_one_on_each_no_time() {
    for (posts, seconds) in [(&[0][..], 3.0), (&[0, 0], 3.0), (&[0, 1], 0.0)] {
        let mut showdown = Showdown::reeling(Scheme::RivalPress);
        let bellows = showdown.seen().posts;
        showdown.view.players = (0..).zip(posts).map(|(seat, post)| standing(seat, bellows[*post], false)).collect();
        assert_eq!(showdown.until(Mood::Foiled), seconds);
    }
}

#[test]
fn his_jar_bursts_as_the_teams_nears_its_brim_and_he_waits_on_the_ground_for_a_gift() {
    let mut showdown = Showdown::reeling(Scheme::RivalPress);
    showdown.view.press.state.jar_ml = 3700;
    showdown.until(Mood::Ashamed);
    assert!(matches!(showdown.acts[..], [Act::Drop(_)]) && showdown.events.iter().any(|it| it.what == What::JarBurst));
    assert!(showdown.seen().at.y == FLOOR && showdown.seen().machine().is_some());
    showdown.tick(Some(2));
    assert_eq!((showdown.acts.last(), showdown.seen().mood), (Some(&Act::Accept { seat: 2 }), Mood::Glad));
}
