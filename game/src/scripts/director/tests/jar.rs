//! What the jar calls: thieves, happenings and the last rush.

use super::*;
use crate::run::Mode;
use crate::scripts::{Difficulty, Gift, Happening, Mark, Snag};

/// Twenty clusters fill the jar, and each calls a fox. The clock sends one every two minutes.
fn year(difficulty: Difficulty, change: impl FnOnce(&mut Director)) -> Story {
    let round = Phase {
        goal_clusters: 20,
        crop_clusters: 28,
        foxes: 100,
        fox_every_s: 120.0,
        foxes_per_cluster: 1.0,
        ..small_phase()
    };
    let mut story = Story::new(&[], Setup { mode: Mode::Year, difficulty: Some(difficulty), ..Setup::default() });
    story.director =
        Director { year: Year { round, ..Year::default() }.into(), calm_s: 10.0.into(), ..Director::default() };
    change(&mut story.director);
    story.orders.clear();
    story.wait(1.0);
    story
}

impl Story {
    /// Presses this many clusters, each in `seconds`.
    fn press(&mut self, clusters: u32, seconds: f32) {
        for _ in 0..clusters {
            self.view.press.state.jar_ml += 200;
            self.director.round.unbudded -= 1;
            self.wait(seconds);
        }
    }

    fn heralded(&self) -> Vec<Happening> {
        let herald =
            |order: &Order| if let Order::AnnounceAt(What::Heralded(what), _) = order { Some(*what) } else { None };
        self.orders.iter().filter_map(herald).collect()
    }
}

#[test]
fn the_same_jar_calls_the_same_foxes_for_a_quick_team_and_a_slow_one() {
    let foxes = |difficulty, seconds| {
        let mut story = year(difficulty, |_| {});
        story.press(15, seconds);
        story.foxes().len()
    };
    assert_eq!([2.0, 4.0].map(|seconds| foxes(Difficulty::Hearty, seconds)), [13, 13]);
    assert_eq!([Difficulty::Gentle, Difficulty::Wild].map(|difficulty| foxes(difficulty, 2.0)), [6, 20]);
}

#[test]
fn the_longer_the_jar_stands_still_the_quicker_the_trickle() {
    let mut story = year(Difficulty::Hearty, |director| director.stand_off_s = 30.0.into());
    let [early, late] = [(); 2].map(|()| {
        story.orders.clear();
        story.wait(300.0);
        story.foxes().len()
    });
    assert!(early > 3 && late > 2 * early, "{early}, {late}");
}

#[test]
fn a_mark_calls_its_happening_when_the_jar_reaches_it_and_only_from_its_difficulty() {
    let marks = [(25, Happening::Raid, Difficulty::Wild), (50, Happening::Cubs, Difficulty::Gentle)];
    let marks = marks.map(|(at_percent, happening, from)| Mark { at_percent, happening, from, ..Mark::default() });
    let heralded = |difficulty, clusters| {
        let mut story = year(difficulty, |director| director.year.marks = marks.to_vec());
        story.press(clusters, 4.0);
        story.heralded()
    };
    assert_eq!(heralded(Difficulty::Hearty, 9), []);
    assert_eq!(heralded(Difficulty::Hearty, 10), [Happening::Cubs]);
    assert_eq!(heralded(Difficulty::Wild, 10), [Happening::Raid, Happening::Cubs]);
}

#[test]
fn the_last_fifth_is_announced_once_and_brings_a_pack_and_twice_the_foxes() {
    let mut story = year(Difficulty::Hearty, |director| director.last_rush.jar_percent = 20);
    story.press(15, 3.0);
    assert!(!story.director.round.is_last_rush);
    story.orders.clear();
    story.press(3, 5.0);
    assert_eq!(story.announcements(), [What::LastRushBegan]);
    // A pack of 4, and three clusters that each call 2 × 1.3.
    assert_eq!(story.foxes().len(), 12);
}

#[test]
fn a_last_rush_ends_a_calm_and_the_next_round_begins_without_it() {
    let mut story = Story::of(Phase { goal_clusters: 10, crop_clusters: 40, ..small_phase() });
    (story.director.calm_s, story.director.last_rush.jar_percent) = (60.0.into(), 20);
    story.win_the_round();
    story.wait(30.0);
    assert!(story.director.round.calm);
    story.press(8, 0.1);
    story.wait(40.0);
    assert!(story.director.round.is_last_rush && !story.director.round.calm);
    story.win_the_round();
    assert!(!story.director.round.is_last_rush);
}

#[test]
fn extra_juice_wins_back_what_was_lost_and_no_more() {
    let mut story = year(Difficulty::Hearty, |_| {});
    story.director.round.unbudded -= 2;
    assert_eq!(story.verdict().0, 6);
    story.view.press.state.jar_ml += 5 * 200;
    assert_eq!(story.verdict().0, 8);
    story.director.round.unbudded -= 1;
    assert_eq!(story.verdict().0, 7, "the surplus was kept in hiding");
}

#[test]
fn a_twist_comes_on_wild_alone() {
    let cubs = |difficulty| {
        let mut story = year(difficulty, |director| {
            (director.year.wild_twist, director.year.wild_twist_percent) = (Snag::Cubs, 100)
        });
        story.press(5, 3.0);
        story.foxes().iter().filter(|fox| fox.cub).count()
    };
    assert_eq!(Difficulty::ALL.map(cubs), [0, 0, 5]);
}

#[test]
fn two_signs_on_offer_never_share_a_snag() {
    let sign = |snag| Sign { gift: Gift::QuickFeet, gift_percent: 1, snag, snag_percent: 1 };
    let signs = [Snag::Pairs, Snag::Pairs, Snag::Pairs, Snag::Ravens, Snag::Ravens, Snag::Raids].map(sign);
    let mut director = Director { signs: signs.to_vec().into(), ..Director::default() };
    let mut twins = |edition| {
        let offers = (0..600).filter_map(|seed| {
            director.round.number = 1 + seed as u32 % 3;
            director.offer(&Setup { seed, edition, ..Setup::default() })
        });
        offers.filter(|offer| offer.left.snag == offer.right.snag).count()
    };
    assert_eq!(twins(3), 0);
    assert!(twins(2) > 0, "the list has no twins to part");
}
