//! Full vines, waves, happenings, signs and the Year's one round.

use super::*;
use crate::run::Mode;
use crate::scripts::{Appointment, Gift, Happening, Odds, Snag};

fn plenty() -> Phase {
    Phase {
        vines: 6,
        growing: 4,
        crop_clusters: 500,
        goal_clusters: 400,
        bud_every_s: 0.5,
        foxes: 0,
        ..Phase::default()
    }
}

fn with(happenings: Odds) -> Story {
    Story::of(Phase { happenings, happening_every_s: 20.0, ..plenty() })
}

fn signs() -> Vec<Sign> {
    (1..=6)
        .map(|n| Sign { gift: Gift::MoreToSpare, gift_percent: n, snag: Snag::BiggerJar, snag_percent: 10 * n })
        .collect()
}

impl Story {
    /// What is announced at a place in the next so many seconds, each with its tick.
    fn news(&mut self, seconds: f32) -> Vec<(u32, What)> {
        let mut news = Vec::new();
        for tick in 0..ticks(seconds) {
            self.orders.clear();
            self.tick();
            news.extend(self.orders.iter().filter_map(|order| match order {
                Order::AnnounceAt(what, _) => Some((tick, *what)),
                _ => None,
            }));
        }
        news
    }
}

#[test]
fn so_many_clusters_are_kept_growing_and_a_picked_one_is_soon_replaced() {
    let mut story = Story::of(plenty());
    story.wait(10.0);
    assert_eq!(story.view.fruit.len(), 4);
    story.view.vines.iter_mut().find(|vine| vine.cluster.is_some()).unwrap().state.cluster = None;
    story.wait(0.1);
    assert_eq!(story.view.fruit.len(), 5);
}

#[test]
fn foxes_come_in_a_rush_and_never_in_a_calm() {
    let mut story = Story::of(Phase { foxes: 100, fox_every_s: 1.0, ..plenty() });
    *story.director.calm_s = 10.0;
    let sent = [24.9, 0.2, 9.8, 25.0].map(|seconds| {
        story.orders.clear();
        story.wait(seconds);
        story.foxes().len()
    });
    assert!(sent[0] > 15 && sent[2] == 0 && sent[3] > 15, "{sent:?}");
}

#[test]
fn each_happening_is_announced_three_seconds_ahead_and_none_comes_twice_running() {
    let news = with(Odds { golden: 1, shower: 1, boar: 20, ..Odds::default() }).news(200.0);
    assert!(news.len() >= 16, "{news:?}");
    for pair in news.as_chunks::<2>().0 {
        let [(told, What::Heralded(what)), (began, happened)] = *pair else { panic!("{pair:?}") };
        assert_eq!((began - told, happened), (ticks(3.0), What::Began(what)));
        assert_ne!(what, Happening::Boar, "this level has none");
    }
    assert!(news.windows(3).all(|three| three[0].1 != three[2].1));
}

#[test]
fn a_raid_is_a_pack_from_one_side_and_nothing_else_happens_until_it_has_gone() {
    let mut story = with(Odds { raid: 1, ..Odds::default() });
    story.wait(16.0);
    let pack = story.foxes();
    assert!(pack.len() == 4 && pack.iter().all(|fox| fox.entrance == pack[0].entrance && !fox.cub), "{pack:?}");
    story.view.foxes[0].state.of_a_pack = true;
    assert_eq!(story.news(100.0), []);
    story.view.foxes.clear();
    assert_eq!(story.news(1.0).len(), 1);
}

#[test]
fn cubs_come_in_a_litter_and_a_shower_fills_every_vine() {
    let mut story = with(Odds { cubs: 1, ..Odds::default() });
    story.wait(16.0);
    assert_eq!(story.foxes().iter().filter(|fox| fox.cub).count(), 4);
    let mut story = with(Odds { shower: 1, ..Odds::default() });
    story.wait(16.0);
    assert_eq!(story.view.fruit.len(), 6);
}

#[test]
fn a_raven_ends_a_stand_off_but_leaves_a_working_team_alone() {
    for (juice_each_time, ravens) in [(0, 3), (1, 0)] {
        let mut story = Story::of(plenty());
        *story.director.stand_off_s = 30.0;
        for _ in 0..10 {
            story.view.press.state.jar_ml += juice_each_time;
            story.wait(10.0);
        }
        assert_eq!(story.view.ravens.len(), ravens);
    }
}

/// The offers of three festivals, and the jar that they lead to.
fn festivals(seed: u64, choice: Option<Choice>) -> ([Offer; 3], u32) {
    let mut story = Story::new(&[plenty(); 4], Setup { seed, ..Setup::default() });
    *story.director.signs = signs();
    story.director.choose(choice);
    let offers = [0; 3].map(|_| {
        story.view.press.state.jar_ml = story.director.round.goal_ml;
        story.tick();
        let offer = story.director.round.offer.unwrap();
        story.view.press.state.jar_ml = 0;
        story.wait(3.0);
        offer
    });
    (offers, story.director.round.phase.goal_clusters)
}

#[test]
fn a_seed_offers_everyone_the_same_signs_and_those_that_are_taken_add_up() {
    let (offers, _) = festivals(1, None);
    for choice in [None, Some(Choice::LeftSign), Some(Choice::RightSign)] {
        let bigger: u32 = offers.iter().map(|offer| offer.sign(choice.unwrap_or(offer.by_dice)).snag_percent).sum();
        assert_eq!(festivals(1, choice), (offers, 400 + 4 * bigger));
    }
    assert_ne!(festivals(2, None).0, offers);
}

#[test]
fn a_level_of_the_year_keeps_its_timetable_and_is_over_after_one_round() {
    let mut director = Director { signs: signs().into(), ..Director::default() };
    director.year.round = plenty();
    director.year.timetable = [5.0, 6.0].map(|at_s| Appointment { at_s, happening: Happening::Shower }).to_vec();
    let mut story = Story { director, setup: Setup { mode: Mode::Year, ..Setup::default() }, ..Story::of(plenty()) };
    let heralds: Vec<u32> = story.news(60.0).iter().step_by(2).map(|(tick, _)| tick / 60).collect();
    assert_eq!(heralds, [5, 17], "the second waits for the first to end");
    story.view.press.state.jar_ml = story.director.round.goal_ml;
    story.wait(3.0);
    assert_eq!((story.director.round.stage, story.director.round.offer), (Stage::Over, None));
}
