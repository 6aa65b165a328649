//! The director over a made-up vineyard and a made-up table, with no engine.

mod jar;
mod lively;

use super::*;
use crate::run::{Seen, Setup, View};
use crate::scripts::fox::Orders;
use crate::scripts::testing::{self, FLOOR, fruit, player_at};
use crate::toolbox::geometry::point;
use crate::toolbox::ticks;

const ENTRANCES: [Point; 2] = [point(8.0, FLOOR), point(632.0, FLOOR)];

fn small_phase() -> Phase {
    Phase {
        vines: 4,
        crop_clusters: 4,
        goal_clusters: 3,
        bud_every_s: 1.0,
        foxes: 2,
        fox_every_s: 1.0,
        ..Phase::default()
    }
}

struct Story {
    director: Director,
    view: View,
    setup: Setup,
    orders: Vec<Order>,
}

impl Story {
    /// Six bare vines, and a round that has just started.
    fn new(table: &[Phase], setup: Setup) -> Story {
        let mut view = testing::view();
        view.vines = vec![Seen::default(); 6];
        view.vines.iter_mut().for_each(|vine| vine.state.richness = 1);
        let director = Director { phases: table.to_vec().into(), ..Director::default() };
        let mut story = Story { director, view, setup, orders: Vec::new() };
        story.tick();
        story
    }

    fn of(phase: Phase) -> Story {
        Story::new(&[phase], Setup::default())
    }

    /// One tick. Buds ripen at once here, and foxes come in and just stand there.
    fn tick(&mut self) {
        for order in self.director.think(&self.view, &ENTRANCES, &self.setup) {
            match order {
                Order::Bud { vine, message: Message::Bud { number, .. } } => {
                    let fruit = fruit(number, Ripeness::Ripe, Point::default());
                    assert_eq!(self.view.vines[vine].state.cluster.replace(fruit.cluster), None, "it was not bare");
                    self.view.fruit.push(fruit);
                }
                Order::SendFox(_) => self.view.foxes.push(Seen::default()),
                Order::SendRaven { .. } => self.view.ravens.push(Seen::default()),
                _ => {}
            }
            self.orders.push(order);
        }
    }

    fn wait(&mut self, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.tick());
    }

    /// The clusters to spare and the stage, a tick from now.
    fn verdict(&mut self) -> (i32, Stage) {
        self.tick();
        (self.director.round.spare, self.director.round.stage)
    }

    fn win_the_round(&mut self) {
        self.view.press.state.jar_ml = self.director.round.goal_ml;
        assert_eq!(self.verdict().1, Stage::Won);
        self.view.press.state.jar_ml = 0;
        self.wait(*self.director.round_end_s);
        assert_eq!(self.verdict().1, Stage::Playing);
    }

    fn foxes(&self) -> Vec<Orders> {
        self.orders.iter().filter_map(|order| if let Order::SendFox(fox) = order { Some(*fox) } else { None }).collect()
    }

    fn announcements(&self) -> Vec<What> {
        self.orders
            .iter()
            .filter_map(|order| if let Order::Announce(what) = order { Some(*what) } else { None })
            .collect()
    }
}

#[test]
fn the_whole_crop_buds_and_only_on_the_vines_in_use() {
    let mut story = Story::of(small_phase());
    story.wait(30.0);
    let bearing: Vec<bool> = story.view.vines.iter().map(|vine| vine.cluster.is_some()).collect();
    assert_eq!(bearing, [true, true, true, true, false, false]);
    story.view.vines[0].state.cluster = None;
    story.wait(30.0);
    assert_eq!(story.view.clusters().map(|cluster| cluster.number).collect::<Vec<_>>(), [1, 2, 3, 4]);
}

#[test]
fn a_rich_vine_buds_more_often() {
    let buds_first_on_the_rich_vine = |seed: &u64| {
        let mut story = Story::new(&[Phase { vines: 2, ..small_phase() }], Setup { seed: *seed, ..Setup::default() });
        story.view.vines[1].state.richness = 3;
        story.tick();
        story.view.vines[1].cluster.is_some()
    };
    let times = (0..400).filter(buds_first_on_the_rich_vine).count();
    assert!((270..330).contains(&times), "{times} of 400");
}

#[test]
fn a_cluster_still_counts_while_it_is_carried_or_pressed() {
    let mut story = Story::of(small_phase());
    story.wait(30.0);
    story.view.players.push(player_at(Point::default()));
    story.view.players[0].state.carrying = story.view.fruit.pop().map(|fruit| fruit.cluster);
    story.view.foxes[0].state.carrying = story.view.fruit.pop().map(|fruit| fruit.cluster);
    story.view.fruit.pop();
    let press = &mut story.view.press.state;
    (press.vat_ml, press.jar_ml) = (press.cluster_ml - 30, 30);
    assert_eq!(story.verdict(), (1, Stage::Playing));
}

#[test]
fn the_run_is_lost_when_what_is_left_cannot_fill_the_jar_and_not_before() {
    let mut story = Story::of(small_phase());
    story.wait(30.0);
    story.view.fruit.pop();
    assert_eq!(story.verdict(), (0, Stage::Playing));
    story.view.fruit.pop();
    assert_eq!(story.verdict(), (-1, Stage::Lost));
    story.wait(*story.director.round_end_s);
    assert_eq!(story.verdict().1, Stage::Over);
    assert_eq!(story.announcements(), [What::RoundStarted, What::RunLost]);
}

#[test]
fn a_team_that_cannot_lose_is_given_just_enough_crop() {
    let mut story = Story::new(&[small_phase()], Setup { cannot_lose: true, ..Setup::default() });
    story.wait(30.0);
    story.view.fruit.clear();
    assert_eq!(story.verdict(), (0, Stage::Playing));
    assert_eq!(story.director.round.unbudded, small_phase().goal_clusters);
}

#[test]
fn a_full_jar_wins_and_the_next_row_of_the_table_follows() {
    let second = Phase { goal_clusters: 4, crop_clusters: 9, ..small_phase() };
    let mut story = Story::new(&[small_phase(), second], Setup::default());
    story.wait(30.0);
    story.view.press.state.jar_ml = story.director.round.goal_ml - 1;
    assert_eq!(story.verdict().1, Stage::Playing);
    story.win_the_round();
    let round = story.director.round;
    assert_eq!((round.number, round.phase, round.goal_ml), (2, second, 4 * story.view.press.cluster_ml));
    assert_eq!(story.announcements(), [What::RoundStarted, What::RoundWon, What::RoundStarted]);
}

#[test]
fn past_the_end_of_the_table_every_phase_is_harder_and_can_still_be_filled() {
    let phase = |phase| Story::new(&[small_phase()], Setup { phase, ..Setup::default() }).director.round.phase;
    for number in 1..12 {
        let (this, next) = (phase(number), phase(number + 1));
        assert!(next.foxes > this.foxes && next.fox_every_s < this.fox_every_s, "phase {number}");
        assert!(next.crop_clusters >= next.goal_clusters);
    }
}

#[test]
fn a_practice_level_repeats_its_phase() {
    let mut story = Story::of(small_phase());
    story.director.practice = true.into();
    story.win_the_round();
    assert_eq!(story.director.round.number, 1);
}

#[test]
fn foxes_come_only_when_there_is_fruit_and_never_too_many() {
    let mut bare = Story::of(small_phase());
    bare.view.vines.clear();
    bare.wait(60.0);
    assert_eq!(bare.foxes(), []);
    let mut story = Story::of(small_phase());
    story.wait(60.0);
    assert_eq!(story.foxes().len(), 2);
    story.view.foxes.pop();
    story.wait(60.0);
    assert_eq!(story.foxes().iter().map(|fox| fox.number).collect::<Vec<_>>(), [1, 2, 3]);
}

#[test]
fn a_pair_comes_from_opposite_edges_and_only_one_of_them_is_a_decoy() {
    let mut story = Story::of(Phase { pair_percent: 100, decoy_percent: 100, ..small_phase() });
    story.wait(60.0);
    let [first, second] = story.foxes()[..] else { panic!("two foxes should have come") };
    assert_ne!(first.entrance, second.entrance);
    assert_eq!((first.decoy, second.decoy), (true, false));
}

#[test]
fn the_number_of_players_changes_nothing() {
    let orders_for = |players: usize| {
        let mut story = Story::of(Phase { foxes: 20, ..small_phase() });
        story.view.players = vec![player_at(point(320.0, FLOOR)); players];
        story.wait(60.0);
        story.orders
    };
    assert_eq!(orders_for(1), orders_for(4));
}

#[test]
fn gentle_foxes_are_fewer_and_slower() {
    let foxes = |gentle_foxes| {
        let mut story =
            Story::new(&[Phase { foxes: 100, ..small_phase() }], Setup { gentle_foxes, ..Setup::default() });
        story.wait(30.0);
        story.foxes()
    };
    let (gentle, usual) = (foxes(true), foxes(false));
    assert!(gentle.len() < usual.len() && gentle[0].speed_percent < usual[0].speed_percent);
}

#[test]
fn long_blossoms_fill_the_vines_without_delaying_the_first_fruit_or_changing_its_pace() {
    let fruit_times = |blossom_s| {
        let mut story = Story::of(Phase { vines: 6, crop_clusters: 6, bud_every_s: 4.0, blossom_s, ..small_phase() });
        let mut times = Vec::new();
        for now in 0..ticks(20.0) {
            story.tick();
            times.extend(story.orders.drain(..).filter_map(|order| match order {
                Order::Bud { message: Message::Bud { blossom_ticks, .. }, .. } => {
                    Some((now + blossom_ticks, blossom_ticks))
                }
                _ => None,
            }));
        }
        times.into_iter().unzip::<_, _, Vec<_>, Vec<_>>()
    };
    let (short, long) = (fruit_times(3.0), fruit_times(9.0));
    assert_eq!(short.0, long.0);
    assert_eq!(long.1, [3.0, 3.0, 3.0, 6.5, 9.0, 9.0].map(ticks));
}

#[test]
fn ravens_come_only_when_the_phase_has_them_and_no_more_than_it_allows() {
    for ravens in [0, 2] {
        let mut story = Story::of(Phase { ravens, raven_every_s: 1.0, ..small_phase() });
        story.wait(20.0);
        assert_eq!(story.view.ravens.len(), ravens as usize);
    }
}
