//! One fox in a made-up vineyard, with no engine.

use super::*;
use crate::run::{Event, Fruit, Layout, Rescue, Seen, ThiefKind, View};
use crate::scripts::ThiefAct;
use crate::scripts::testing::{self, FLOOR, LEDGE, fruit, player_at};
use crate::scripts::{Ripeness, Stage};
use crate::toolbox::geometry::{Point, SCREEN_WIDTH, point};
use crate::toolbox::ticks;

const NEAR: Point = point(150.0, FLOOR);
const HIGH: Point = point(450.0, LEDGE);
const ORDERS: Orders = Orders {
    number: 2,
    entrance: point(8.0, FLOOR),
    speed_percent: 100,
    decoy: false,
    cub: false,
    of_a_pack: false,
    stubborn: false,
};

struct Story {
    fox: Fox,
    view: View,
    layout: Layout,
    events: Vec<Event>,
    acts: Vec<ThiefAct>,
}

impl Story {
    fn new(orders: Orders, fruit: &[Fruit]) -> Story {
        let (mut fox, mut view) = (Fox::default(), testing::view());
        fox.send_in(orders, 1);
        view.fruit = fruit.to_vec();
        Story { fox, view, layout: testing::layout(), events: Vec::new(), acts: Vec::new() }
    }

    /// One tick. Like a vine, the story hands over the cluster that the fox reached for.
    fn tick(&mut self) {
        let wanted = self.fox.state.reaching_for.and_then(|number| self.view.fruit(number).copied());
        self.acts.extend(self.fox.think(&self.view, &self.layout, &mut self.events));
        if let Some(taken) = wanted {
            self.view.fruit.retain(|fruit| *fruit != taken);
            self.fox.take(taken.cluster);
        }
    }

    /// Returns how many ticks it took.
    #[track_caller]
    fn until(&mut self, done: impl Fn(&Story) -> bool) -> u32 {
        let done_after_a_tick = |_: &u32| {
            self.tick();
            done(self)
        };
        (1..ticks(60.0)).find(done_after_a_tick).expect("it never happened")
    }

    #[track_caller]
    fn until_it_is(&mut self, mood: Mood) -> u32 {
        self.until(|story| story.fox.state.mood == mood)
    }

    #[track_caller]
    fn until_it_is_gone(&mut self) -> u32 {
        self.until(|story| story.acts.contains(&ThiefAct::Vanish))
    }

    fn first_target(&mut self) -> Option<u32> {
        self.until_it_is(Mood::Hunting);
        self.tick();
        self.fox.state.target
    }

    fn put_a_player(&mut self, to_its_right: f32) {
        self.view.players = vec![player_at(self.fox.state.body.feet.moved(to_its_right, 0.0))];
    }

    fn count(&self, what: What) -> usize {
        self.events.iter().filter(|event| event.what == what).count()
    }
}

fn ripe(number: u32, stand: Point) -> Fruit {
    fruit(number, Ripeness::Ripe, stand)
}

#[test]
fn it_shows_itself_at_the_edge_before_it_comes_in() {
    let mut story = Story::new(ORDERS, &[ripe(1, NEAR)]);
    assert_eq!(story.until_it_is(Mood::Hunting), ticks(*story.fox.peek_s));
    assert_eq!(story.fox.state.body.feet, ORDERS.entrance);
}

#[test]
fn left_alone_it_jumps_up_to_a_cluster_tugs_it_free_and_carries_it_off_the_screen() {
    let mut story = Story::new(ORDERS, &[ripe(1, HIGH)]);
    story.until_it_is(Mood::Tugging);
    assert_eq!(story.fox.state.body.feet.y, LEDGE);
    assert!(story.until_it_is(Mood::Carrying) >= ticks(*story.fox.tug_s));
    story.until_it_is_gone();
    assert!(story.fox.state.body.feet.x < 0.0);
    assert_eq!(story.count(What::Stolen), 1);
}

#[test]
fn it_wants_unripe_fruit_but_never_a_blossom() {
    let blossom = fruit(1, Ripeness::Blossom, NEAR);
    assert_eq!(Story::new(ORDERS, &[blossom, fruit(2, Ripeness::Unripe, HIGH)]).first_target(), Some(2));
    assert_eq!(Story::new(ORDERS, &[blossom]).first_target(), None);
}

#[test]
fn it_prefers_the_cluster_that_is_least_defended() {
    for (guarded, chosen) in [(NEAR, 2), (HIGH, 1)] {
        let mut story = Story::new(ORDERS, &[ripe(1, NEAR), ripe(2, HIGH)]);
        story.view.players = vec![player_at(guarded)];
        assert_eq!(story.first_target(), Some(chosen));
    }
}

#[test]
fn it_gives_way_to_an_older_fox_that_is_after_the_same_cluster() {
    let mut story = Story::new(ORDERS, &[ripe(1, NEAR), ripe(2, HIGH)]);
    let first = story.first_target();
    let mut older = story.fox.state;
    older.number = 1;
    story.view.foxes = vec![Seen { state: older, ..Seen::default() }];
    story.tick();
    assert!(story.fox.state.target.is_some_and(|second| Some(second) != first));
}

#[test]
fn when_its_cluster_is_picked_it_chooses_again_or_leaves() {
    let mut story = Story::new(ORDERS, &[ripe(1, NEAR)]);
    story.until_it_is(Mood::Tugging);
    story.view.fruit = vec![ripe(2, HIGH)];
    story.until(|story| story.fox.state.target == Some(2));
    story.view.fruit.clear();
    story.until_it_is_gone();
    assert_eq!(story.count(What::Stolen), 0);
}

#[test]
fn a_player_scares_it_only_from_near_and_it_flees_the_other_way() {
    for side in [-1.0, 1.0] {
        let mut story = Story::new(ORDERS, &[ripe(1, point(SCREEN_WIDTH / 2.0, FLOOR))]);
        story.until_it_is(Mood::Tugging);
        story.put_a_player(side * (*story.fox.scare_radius_px + 1.0));
        story.tick();
        assert_eq!(story.fox.state.mood, Mood::Tugging);
        story.put_a_player(side * (*story.fox.scare_radius_px - 1.0));
        story.until_it_is_gone();
        assert_eq!(story.count(What::Scared { thief: ThiefKind::Fox, seat: 0, rescue: Rescue::Saved }), 1);
        assert_eq!(story.fox.state.body.feet.x < 0.0, side > 0.0);
        assert_eq!(story.view.fruit.len(), 1);
    }
}

#[test]
fn a_scared_thief_drops_its_cluster_once() {
    let mut story = Story::new(ORDERS, &[ripe(1, NEAR)]);
    story.until_it_is(Mood::Carrying);
    story.put_a_player(5.0);
    story.until_it_is_gone();
    assert_eq!(story.acts, [ThiefAct::Drop(ripe(1, NEAR).cluster), ThiefAct::Vanish]);
    assert_eq!(story.count(What::Scared { thief: ThiefKind::Fox, seat: 0, rescue: Rescue::LastMoment }), 1);
    assert_eq!(story.count(What::Stolen), 0);
}

#[test]
fn a_fox_scared_just_as_its_cluster_comes_free_drops_it_too() {
    let mut story = Story::new(ORDERS, &[ripe(1, NEAR)]);
    story.until(|story| story.fox.state.reaching_for.is_some());
    story.put_a_player(5.0);
    story.until_it_is_gone();
    assert_eq!(story.acts, [ThiefAct::Drop(ripe(1, NEAR).cluster), ThiefAct::Vanish]);
}

#[test]
fn a_decoy_only_pretends_to_steal() {
    let mut story = Story::new(Orders { decoy: true, ..ORDERS }, &[ripe(1, NEAR)]);
    story.until_it_is(Mood::Taunting);
    story.until_it_is_gone();
    assert_eq!((story.view.fruit.len(), story.count(What::Stolen)), (1, 0));
}

#[test]
fn a_quicker_fox_arrives_sooner_but_carries_no_faster() {
    let times = |speed_percent| {
        let mut story = Story::new(Orders { speed_percent, ..ORDERS }, &[ripe(1, point(300.0, FLOOR))]);
        let arriving = story.until_it_is(Mood::Carrying);
        (0..30).for_each(|_| story.tick());
        (arriving, story.fox.state.body.speed.x)
    };
    let (usual, quick) = (times(100), times(150));
    assert!(quick.0 < usual.0);
    assert_eq!(quick.1, usual.1);
}

#[test]
fn it_goes_home_when_the_round_is_over() {
    let mut story = Story::new(ORDERS, &[ripe(1, NEAR)]);
    story.until_it_is(Mood::Tugging);
    story.view.round.state.stage = Stage::Won;
    story.until_it_is(Mood::Leaving);
    story.view.round.state.stage = Stage::Clearing;
    assert_eq!(story.until_it_is_gone(), 1);
}

#[test]
fn it_shuns_a_cluster_by_a_wound_scarecrow_and_takes_fright_if_its_way_leads_past_one() {
    let mut story = Story::new(ORDERS, &[fruit(1, Ripeness::Ripe, NEAR), fruit(2, Ripeness::Ripe, HIGH)]);
    story.view.scarecrows.push(testing::wound_scarecrow(NEAR));
    assert_eq!(story.first_target(), Some(2));
    story.until_it_is(Mood::Startled);
    assert!(story.fox.state.body.feet.x < NEAR.x);
}

/// With the prefab's freeze and gloat.
fn showman(orders: Orders, stand: Point) -> Story {
    let mut story = Story::new(orders, &[ripe(1, stand)]);
    (story.fox.freeze_s, story.fox.gloat_s) = (0.15.into(), 1.5.into());
    story.fox.send_in(orders, 1);
    story
}

#[test]
fn a_scared_fox_freezes_and_then_tumbles_away_but_never_off_its_ledge() {
    for (stand, lands) in [(NEAR, 105.0..135.0), (point(412.0, LEDGE), 400.0..425.0)] {
        let mut story = showman(ORDERS, stand);
        story.until_it_is(Mood::Tugging);
        let at = story.fox.state.body.feet;
        story.put_a_player(20.0);
        assert_eq!(story.until(|story| story.fox.state.body.feet != at), ticks(0.15));
        story.until_it_is(Mood::Fleeing);
        let feet = story.fox.state.body.feet;
        assert!(lands.contains(&feet.x) && feet.y == stand.y, "{feet:?}");
        assert_eq!(story.count(What::FoxTumbled), 1);
    }
}

#[test]
fn a_thief_gloats_at_the_edge_where_it_can_still_be_caught() {
    let gloating = || {
        let mut story = showman(ORDERS, NEAR);
        story.until(|story| story.fox.state.is_gloating);
        story
    };
    let mut left_alone = gloating();
    assert!(left_alone.fox.state.body.feet.x > 32.0, "none of it is off the screen");
    assert!(left_alone.until_it_is_gone() > ticks(1.5));
    assert_eq!((left_alone.count(What::FoxGloated), left_alone.count(What::Stolen)), (1, 1));
    let mut caught = gloating();
    caught.put_a_player(20.0);
    caught.until_it_is_gone();
    assert!(matches!(caught.acts[0], ThiefAct::Drop(_)) && caught.count(What::Stolen) == 0);
}

#[test]
fn a_stubborn_fox_comes_back_once() {
    let mut story = showman(Orders { stubborn: true, ..ORDERS }, point(300.0, FLOOR));
    for _ in 0..2 {
        story.until_it_is(Mood::Tugging);
        story.put_a_player(20.0);
        story.until_it_is(Mood::Startled);
        story.view.players.clear();
    }
    story.until_it_is_gone();
    assert_eq!((story.count(What::FoxTugged), story.count(What::Stolen)), (2, 0));
}

#[test]
fn a_little_one_scares_from_farther_off() {
    let scares = |is_little| {
        let mut story = showman(ORDERS, NEAR);
        story.until_it_is(Mood::Tugging);
        let mut player = crate::scripts::Player { little_scare_percent: 160.into(), ..Default::default() };
        player.be_little(is_little);
        story.put_a_player(50.0);
        story.view.players[0].state = player.state;
        story.tick();
        story.fox.state.mood == Mood::Startled
    };
    assert_eq!([false, true].map(scares), [false, true]);
}
