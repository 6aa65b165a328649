//! Every screen in every language and both text sizes: nothing clips or overlaps, and no English is left in the code.

use crate::couch::*;
use crate::language_files::shipped;
use crate::looking::{faults, is_cut_short};
use crate::made_up_language::{MADE_UP, made_up_file};
use std::collections::BTreeSet;
use vineguard_game::couch::{Couch, Kind, Outing};
use vineguard_game::run::{Choice, Mode, Stars, Tally, scripted};
use vineguard_game::screens::{Next, Page, Screen};
use vineguard_game::scripts::director::Offer;
use vineguard_game::scripts::{Difficulty, Director};
use vineguard_game::storage::Score;
use vineguard_game::toolbox::day::Day;
use vineguard_game::words;

/// Names, which no language changes: the game's, the test pad's, the idea's address and the languages' own.
const NAMES: &str = "Vineguard Pad github com HanClinto vineguard \
    Deutsch English Español Français Português de en es fr pt qaa";

/// It gathers all that is wrong, so that a translator gets one list.
struct Tour {
    visit: Visit,
    faults: BTreeSet<String>,
}

impl Tour {
    fn of(visit: Visit) -> Tour {
        visit.drawer.languages.borrow_mut().push(made_up_file());
        Tour { visit, faults: BTreeSet::new() }
    }

    fn couch(&mut self) -> &mut Couch {
        &mut self.visit.app().couch
    }

    fn in_each_language(&mut self, walk: impl Fn(&mut Tour)) {
        for code in shipped().into_iter().chain([MADE_UP.to_owned()]) {
            self.couch().change_settings(|settings| settings.language.clone_from(&code));
            self.visit.game.tick();
            assert_eq!(self.visit.state().language, code);
            walk(self);
        }
    }

    fn look(&mut self) {
        let state = self.visit.state();
        for large_text in [true, false] {
            self.couch().change_settings(|settings| settings.large_text = large_text);
            let mut found = faults(&mut self.visit);
            for line in self.visit.text().lines() {
                // The made-up words are longer than the room that translators are told of, so they may be cut.
                match state.language == MADE_UP {
                    true if is_english(line) => found.push(format!("{line} is English")),
                    false if is_cut_short(line) => found.push(format!("{line} is cut short")),
                    _ => {}
                }
            }
            self.faults.extend(found.iter().map(|fault| format!("{} {}: {fault}", state.language, state.screen)));
        }
    }

    /// Each row has its own hint, and the list may scroll.
    fn look_at_each_row(&mut self) {
        let rows = self.visit.rows().len();
        self.visit.go_to_the_top();
        self.look();
        for _ in 1..rows {
            self.visit.tap(ARROWS, DOWN);
            self.look();
        }
    }

    /// Picks each of these rows in turn, and looks at what it opens. `<` goes back.
    #[track_caller]
    fn walk(&mut self, way: &str) {
        for row in way.split(", ") {
            if row == "<" {
                self.visit.tap_key("Escape");
                self.visit.wait(0.5);
                continue;
            }
            self.visit.go_to(ARROWS, row);
            self.visit.tap_key("Enter");
            self.visit.wait(0.6);
            self.look_at_each_row();
        }
    }

    /// Turns a dial so many times.
    fn turn(&mut self, dial: &str, way: usize, times: usize) {
        self.visit.go_to(ARROWS, dial);
        for _ in 0..times {
            self.visit.tap(ARROWS, way);
            self.look();
        }
    }

    fn go(&mut self, next: impl FnOnce(&mut Couch) -> Next) {
        let next = next(self.couch());
        self.visit.game.go(next);
    }

    /// Looks every second and a half, which is less than anything is shown for, until `done`.
    fn watch(&mut self, done: impl Fn(&mut Visit) -> bool) {
        for _ in 0..200 {
            self.visit.wait(1.5);
            self.look();
            if done(&mut self.visit) {
                return;
            }
        }
        panic!("it went on for ever; the screen is {}", self.visit.state().screen);
    }

    #[track_caller]
    fn end(self) {
        assert!(self.faults.is_empty(), "\n{}", Vec::from_iter(self.faults).join("\n"));
    }
}

/// Single letters are keys, and capitals alone are a challenge's code.
fn is_english(line: &str) -> bool {
    let is_a_name = |word: &str| NAMES.split_whitespace().any(|name| name == word);
    let is_latin = |word: &str| word.len() > 1 && word.contains(|letter: char| letter.is_ascii_lowercase());
    line.split(|letter: char| !letter.is_alphabetic()).any(|word| is_latin(word) && !is_a_name(word))
}

#[test]
fn the_lobby_and_its_menus() {
    let mut tour = Tour::of(Visit::new(""));
    assert!(is_english(&tour.visit.text()));
    tour.in_each_language(Tour::look);
    [ARROWS, Hands::Pad(0)].into_iter().for_each(|hands| tour.visit.tap(hands, LEFT));
    tour.in_each_language(|tour| {
        tour.look();
        tour.walk("<, Players, Player 2 leaves, <, <, How to play, <, The cellar book, Replays, <, Backups, <, Awards");
        tour.turn("Page", RIGHT, 3);
        tour.walk("<, High scores, <, Enter a challenge, <, <, Play, Level");
        tour.turn("Level", RIGHT, 11);
        tour.walk("<, Daily harvest, <, <, Quit, <");
        tour.walk("Options, Language, <, Credits, <, Picture, Scaling, <, Assists, <, Messages, <, Controls, Key set 1, Jump, <, <");
        tour.walk("Reset all keys, <, Pads, Pad, Two people share it, <, Ignore it, <, Reset, <");
        tour.walk("Choose its buttons, Choose them, <, <, <, <, <");
        tour.look_at_each_row();
        tour.walk("<");
    });
    tour.end();
}

#[test]
fn each_mode_and_twist_from_the_lobby_to_its_last_spare_cluster() {
    let mut tour = Tour::of(Visit::new("--challenge 03RJ0-058RM-6PR0N-5KG1X"));
    tour.in_each_language(Tour::look);
    let mut twists = Vec::new();
    for day in (0..60).filter_map(|days| Day::FIRST.plus(days)) {
        let twist = day.harvest().1.twist;
        if !twists.contains(&twist) {
            twists.push(twist);
            let couch = tour.couch();
            let offer = Outing::daily(day, &couch.loader).unwrap();
            couch.plans.outing = Outing { practice: true, ..offer.clone() };
            tour.go(|_| Next::Page(Page::Daily(offer)));
            tour.in_each_language(Tour::look);
            tour.go(|_| Next::Begin(Kind::Play));
            tour.in_each_language(Tour::look);
        }
    }
    assert_eq!(twists.len(), 8);
    tour.end();

    for flags in ["--mode endless --phase 60", "--phase 60"] {
        let mut tour = Tour::of(Visit::new(&format!("--screen play --seed 3 {flags}")));
        let mut shown = None;
        while tour.visit.state().screen == "play" {
            let round = &tour.visit.game.run().board.view.round;
            let now = Some((round.spare, round.stage));
            if std::mem::replace(&mut shown, now) != now {
                tour.in_each_language(Tour::look);
            }
            tour.visit.wait(0.1);
        }
        tour.visit.wait(1.0);
        tour.in_each_language(Tour::look);
        tour.end();
    }
}

#[test]
fn the_festival_with_every_award_verse_and_sign() {
    let mut tour = Tour::of(Visit::with_juice(""));
    tour.visit.reach("festival");
    tour.visit.tap(WASD, JUMP);
    let mut champion = Tally::default();
    let Tally { scared, saved, rescued, strokes, perfect_strokes, picked, delivered, steady, .. } = &mut champion;
    [scared, saved, rescued, strokes, perfect_strokes, picked, delivered, steady].into_iter().for_each(|n| *n = 88);
    let Tally { jumps, tosses, catches, bounces, boosts, golden, gifts, watered, giants, .. } = &mut champion;
    [jumps, tosses, catches, bounces, boosts, golden, gifts, watered, giants].into_iter().for_each(|n| *n = 88);
    (champion.hauled_px, champion.ran_px) = (88_888, 88_888.0);
    let mut idler = Tally::default();
    (idler.jumps, idler.ran_px, idler.picked) = (888, 88_888.0, 88);
    tour.couch().session.run.tallies = [champion, champion, idler, idler];
    let signs = scripted::<Director>(&tour.couch().plans.level.scene.graph).next().unwrap().1.signs.to_vec();
    tour.in_each_language(|tour| {
        for (phase, pair) in (1..).zip(signs.chunks(2)) {
            let run = &mut tour.couch().session.run;
            (run.signs, run.board.view.round.state.number) = (signs[..2 * (phase as usize - 1)].to_vec(), phase);
            run.board.view.round.state.offer =
                Some(Offer { left: pair[0], right: pair[pair.len() - 1], by_dice: Choice::LeftSign });
            tour.go(|_| Next::Close);
            tour.go(|couch| Next::Open(Screen::festival(couch)));
            tour.watch(|visit| visit.text().contains("← →"));
        }
        tour.visit.tap(WASD, DOWN);
        tour.look();
        tour.couch().session.moments.best.as_mut().unwrap().caption = words!("moment-throw", player = 1, friend = 2);
        tour.walk("<, This round, All the awards, <, Best moment, <, <, Stop playing, Restart, <, End the run, <, Quit, <, <, <");
    });
    tour.end();
}

#[test]
fn the_end_of_a_run_and_what_is_kept_of_it() {
    let mut tour = Tour::of(Visit::with_juice(""));
    tour.visit.end_the_run();
    ["Save the replay", "Back"].into_iter().for_each(|row| tour.visit.choose(ARROWS, row));
    tour.visit.until(|visit| visit.state().notice.is_none());
    let couch = tour.couch();
    for (rank, assisted) in (0..8).zip([false, true].into_iter().cycle()) {
        let score = couch.session.score(&"W".repeat(rank as usize));
        couch.store.add_score(Score { juice_ml: 188_888 + rank, phase: 28, assisted, ..score });
    }
    couch.session.to_beat_ml = Some(188_888);
    tour.in_each_language(|tour| {
        tour.look_at_each_row();
        tour.walk("More, Name the team, <, Challenge a friend, <, High scores, Assists, Assists");
        tour.turn("Mode", RIGHT, Mode::ALL.len());
        tour.turn("Level", RIGHT, 12);
        tour.walk("<, <");
        tour.go(|_| Next::Page(Page::Cellar));
        tour.look();
        tour.walk("Backups, Erase, <, <, Replays");
        tour.visit.go_to_the_top();
        tour.visit.tap_key("Enter");
        tour.walk("Remove from the book, <, <, <, <");
        tour.visit.until(|visit| visit.state().notice.is_none());
    });
    let replay = tour.visit.drawer.saved.borrow()[0].clone();
    tour.visit.drop_files([replay]);
    tour.visit.reach("play");
    tour.in_each_language(Tour::look);
    tour.end();
}

#[test]
fn the_map_and_each_level_of_the_year() {
    let mut tour = Tour::of(Visit::new(""));
    tour.couch().store.add_stars("vineyard", Difficulty::Gentle, Stars { jar: true, crop: true, deed: false });
    tour.visit.tap(ARROWS, LEFT);
    tour.walk("<, The Vineyard Year");
    (0..3).for_each(|_| tour.visit.tap(ARROWS, LEFT));
    for _ in 0..=12 {
        tour.visit.wait(1.5);
        tour.in_each_language(Tour::look);
        tour.visit.tap(ARROWS, RIGHT);
    }
    (0..12).for_each(|_| tour.visit.tap(ARROWS, LEFT));
    tour.visit.wait(5.0);
    tour.visit.tap(ARROWS, RIGHT);
    tour.visit.tap_key("Enter");
    for place in 1..=12 {
        tour.visit.reach("card");
        tour.in_each_language(Tour::look);
        tour.visit.tap_key("Enter");
        tour.in_each_language(Tour::look);
        tour.go(|couch| Next::Replace(Screen::game_over(couch)));
        tour.visit.wait(2.0);
        tour.in_each_language(Tour::look);
        if place < 12 {
            tour.visit.choose(ARROWS, "The map");
            tour.visit.reach("map");
            tour.visit.tap(ARROWS, RIGHT);
            tour.visit.wait(1.0);
            tour.visit.tap_key("Enter");
        }
    }
    tour.end();
}

#[test]
fn the_last_feast_and_the_finale() {
    let mut tour = Tour::of(Visit::new("--mode year --level rival_press --bots 3 --seed 1"));
    tour.couch().change_settings(|settings| settings.cannot_lose = true);
    for level in tour.couch().loader.shipped() {
        tour.couch().store.add_stars(&level, Difficulty::Gentle, Stars { jar: true, ..Stars::default() });
    }
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| tour.visit.tap_key(code));
    tour.visit.reach("card");
    tour.visit.tap_key("Enter");
    tour.visit.reach("stars");
    tour.in_each_language(|tour| {
        tour.go(|couch| Next::Replace(Screen::game_over(couch)));
        tour.visit.wait(4.0);
        tour.look_at_each_row();
        tour.visit.choose(ARROWS, "To the feast");
        for _ in 0..4 {
            tour.visit.wait(1.5);
            tour.look();
        }
        tour.visit.tap_key("Enter");
        tour.visit.reach("story");
        tour.visit.wait(1.0);
        tour.look();
        tour.visit.reach("finale");
        for _ in 0..5 {
            tour.look();
            tour.visit.wait(5.0);
        }
    });
    tour.end();
}
