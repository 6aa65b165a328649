//! The map of the estate or of a designer's campaign: the path, each level's stars, and what comes next. Every level is open.

use super::path::{HOME, Path};
use super::{difficulties, goals, ideas, story};
use crate::couch::{Couch, Kind, Season, Stop, campaign_of, estate};
use crate::input::devices::MenuKey;
use crate::language::{id, say};
use crate::level::{Campaign, Level};
use crate::screens::wording;
use crate::screens::{Input, Next, frame};
use crate::show::sound::Sound;
use crate::show::{Font, Style, hats};
use crate::sprites::Painter;
use crate::toolbox::geometry::{Area, Point, SCREEN, point};
use crate::toolbox::words::{Words, words};
use crate::toolbox::{Ink, approach};
use std::{rc::Rc, sync::Arc};

const MIDDLE: f32 = SCREEN.right / 2.0;
const STEP_PX: f32 = 5.0;
/// Each villager walks this far behind the one in front.
const GAP_PX: f32 = 15.0;
/// For a campaign's level whose deed has been seen on the map already.
const SPARE_LANDMARKS: [usize; 12] = [3, 8, 4, 14, 2, 13, 7, 6, 12, 1, 11, 9];
const PLAQUE: Area = Area::new(150.0, 292.0, 340.0, 42.0);

pub struct Map {
    stops: Vec<Stop>,
    path: Path,
    campaign: Option<Arc<Campaign>>,
    /// The sprites of a campaign's trees and landmarks. The estate's are in its picture.
    scenery: Vec<(String, Point)>,
    /// Which of them is chosen. With none, it is the way home, and past the last it is the story so far.
    cursor: Option<usize>,
    /// How far along the path the first villager is, in pixels.
    walked: f32,
    facing_back: bool,
}

impl Map {
    /// It opens at `place`, or else at what comes next.
    pub(crate) fn new(couch: &mut Couch, place: Option<u32>) -> Map {
        Map::of(couch, estate(&couch.loader), None, place)
    }

    /// That of the level's campaign, if it is in one.
    pub(crate) fn around(couch: &mut Couch, level: &Rc<Level>, place: Option<u32>) -> Map {
        let stops = campaign_of(level).unwrap_or_else(|| estate(&couch.loader));
        Map::of(couch, stops, level.campaign.as_ref().map(|(campaign, _)| campaign.clone()), place)
    }

    fn of(couch: &mut Couch, stops: Vec<Stop>, campaign: Option<Arc<Campaign>>, place: Option<u32>) -> Map {
        couch.store.refresh();
        let path = if campaign.is_some() { Path::of_a_campaign(stops.len()) } else { Path::of_the_estate() };
        let mut map = Map { stops, path, campaign, scenery: Vec::new(), cursor: None, walked: 0.0, facing_back: false };
        if map.campaign.is_some() {
            map.scenery = [map.path.groves(), map.landmarks()].concat();
        }
        let wanted = map.stops.iter().position(|stop| Some(stop.place) == place);
        map.cursor = wanted.or(map.coming(couch)).or(map.stops.len().checked_sub(1));
        map.walked = (map.goal() - 60.0).max(0.0);
        map
    }

    /// The first level whose jar has never been filled, or after that the first with a star left to win on this difficulty.
    fn coming(&self, couch: &Couch) -> Option<usize> {
        let lacks_a_star = |stop: &Stop| couch.store.stars_on(&stop.level, couch.plans.difficulty).count() < 3;
        self.stops
            .iter()
            .position(|stop| !couch.store.stars(&stop.level).jar)
            .or(self.stops.iter().position(lacks_a_star))
    }

    fn is_at_the_story(&self) -> bool {
        self.cursor == Some(self.stops.len())
    }

    fn chosen(&self) -> Option<&Stop> {
        self.stops.get(self.cursor?)
    }

    /// As the web page's `state()` tells it.
    pub(crate) fn selected(&self) -> String {
        self.chosen().map_or_else(|| self.sign(), Stop::title).to_string()
    }

    /// What is chosen, when no level is.
    fn sign(&self) -> Words {
        if self.is_at_the_story() { words!("story-so-far") } else { words!("back-to-lobby") }
    }

    fn goal(&self) -> f32 {
        self.path.distance_to(
            self.chosen().or(self.stops.last().filter(|_| self.is_at_the_story())).map_or(HOME, |stop| self.at(stop)),
        )
    }

    fn at(&self, stop: &Stop) -> Point {
        self.path.stops[stop.place as usize - 1]
    }

    pub(crate) fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        let (was, mut picked) = (self.cursor, false);
        if let Some(mouse) = input.pointer {
            let is_under = |stop: &Stop| Area::standing_at(self.at(stop).moved(0.0, 26.0), 68.0, 90.0).contains(mouse);
            let under = (self.campaign.is_none() && story_sign().contains(mouse))
                .then_some(self.stops.len())
                .or(self.stops.iter().position(is_under));
            if under.is_some() || home_sign().contains(mouse) {
                (self.cursor, picked) = (under, input.clicked);
            }
        }
        if let Some(difficulty) = difficulties::asked_for(couch.plans.difficulty, input) {
            couch.choose_difficulty(difficulty);
            couch.mixer.climb(Sound::Star, 2 * difficulty as usize);
        }
        self.step(input.scrolled);
        for (key, _) in input.keys() {
            match key {
                MenuKey::Left => self.step(-1),
                MenuKey::Right => self.step(1),
                MenuKey::Up | MenuKey::Jump | MenuKey::Pick => picked = true,
                MenuKey::Back | MenuKey::Cancel => (self.cursor, picked) = (None, true),
                MenuKey::Down => {}
            }
        }
        for (key, _) in &input.repeats {
            self.step(i32::from(*key == MenuKey::Right) - i32::from(*key == MenuKey::Left));
        }
        let (goal, far) = (self.goal(), (self.goal() - self.walked).abs());
        self.facing_back = goal < self.walked;
        self.walked = approach(self.walked, goal, STEP_PX.max(far / 12.0));
        if picked {
            couch.mixer.play(if self.cursor.is_some() { Sound::MenuPick } else { Sound::MenuBack });
            return match self.chosen() {
                Some(stop) => super::set_out_for(couch, stop.clone()),
                None if self.is_at_the_story() => story::open_the_scenes(couch),
                None => Next::Begin(Kind::Lobby),
            };
        }
        if self.cursor != was {
            couch.mixer.play(Sound::MenuMove);
        }
        Next::Stay
    }

    fn step(&mut self, steps: i32) {
        let from_home = self.cursor.map_or(0, |index| index as i32 + 1) + steps;
        self.cursor =
            (from_home.clamp(0, self.stops.len() as i32 + i32::from(self.campaign.is_none())) as usize).checked_sub(1);
    }

    pub(crate) fn paint(&self, couch: &Couch, painter: &mut Painter) {
        painter.hour = 2;
        self.paint_land(painter);
        self.paint_totals(couch, painter);
        for (index, stop) in self.stops.iter().enumerate() {
            painter.sprite(if self.cursor == Some(index) { "map_stop_lit" } else { "map_stop" }, self.at(stop));
            let number = Style::new(Font::Small, Ink::DARK).centred();
            painter.text(&stop.place.to_string(), self.at(stop).moved(0.0, 3.0), number);
            goals::paint_row(painter, couch.store.best_stars(&stop.level), self.at(stop).moved(0.0, 18.0));
            if self.coming(couch) == Some(index) && self.cursor != Some(index) {
                painter.sprite("cue_jump", self.at(stop).moved(0.0, -16.0));
            }
        }
        self.paint_party(couch, painter);
        self.paint_plaque(couch, painter);
        difficulties::paint(couch.plans.difficulty, painter);
        let home = self.cursor.is_none();
        paint_sign(painter, home_sign(), "icon_home", &on_a_sign("map-lobby"), home);
        if self.campaign.is_none() {
            paint_sign(painter, story_sign(), "russet_face", &on_a_sign("story-so-far"), self.is_at_the_story());
        }
        let does = if home { say!("does-go-home") } else { say!("does-play") };
        frame::paint_legend(painter, &[(&["←", "→"], say!("does-walk")), (&[&say!("key-jump")], does)]);
    }

    fn landmarks(&self) -> Vec<(String, Point)> {
        let mut seen = Vec::new();
        let landmark = |stop| {
            let number = [picture(stop)].into_iter().chain(SPARE_LANDMARKS).find(|it| !seen.contains(it)).unwrap_or(1);
            seen.push(number);
            (format!("map_landmark_{number}"), self.at(stop).moved(0.0, -9.0))
        };
        self.stops.iter().map(landmark).collect()
    }

    fn paint_land(&self, painter: &mut Painter) {
        let Some(campaign) = &self.campaign else {
            painter.sprite("estate_map", point(MIDDLE, SCREEN.bottom));
            return frame::paint_heading(painter, &say!("vineyard-year"), point(MIDDLE, 8.0));
        };
        painter.sprite("campaign_map", point(MIDDLE, SCREEN.bottom));
        self.path.paint(painter);
        self.scenery.iter().for_each(|(sprite, at)| painter.sprite(sprite, *at));
        painter.ribbon_within(&campaign.title, point(MIDDLE, 8.0), 300.0);
    }

    fn paint_party(&self, couch: &Couch, painter: &mut Painter) {
        let mut party = [couch.players.people(), couch.players.helping()].concat();
        party.extend(party.is_empty().then_some(0));
        let pose = if self.walked == self.goal() { "idle" } else { "run" };
        for (index, seat) in party.iter().enumerate().rev() {
            let along = self.walked - GAP_PX * (index + 1) as f32;
            let (feet, ahead) = (self.path.point_at(along), self.path.point_at(along + 4.0));
            let facing_left = (ahead.x < feet.x) != self.facing_back;
            painter.villager(*seat, pose, feet.moved(0.0, 2.0), painter.ticks + 9 * *seat as u32, facing_left);
        }
    }

    fn paint_totals(&self, couch: &Couch, painter: &mut Painter) {
        let on = couch.plans.difficulty;
        let won: u32 = self.stops.iter().map(|stop| couch.store.stars_on(&stop.level, on).count()).sum();
        let all = 3 * self.stops.len();
        let stars = if won == 0 { say!("map-to-win", count = all) } else { say!("count-of", count = won, all = all) };
        painter.fill("panel_dark", Area::new(8.0, 8.0, Font::Big.width(&stars) + 38.0, 26.0));
        painter.sprite(&hats::star("won", on), point(22.0, 21.0));
        painter.text(&stars, point(35.0, 26.0), Style::new(Font::Big, Ink::GOLD));
        let totals = couch.store.star_totals();
        let Some(hat) = hats::next(totals, on).filter(|hat| hat.on <= on) else { return };
        let next = say!("map-next-hat", count = hat.stars_to_go(totals));
        let plate = Area { left: 596.0 - Font::Small.width(&next), ..Area::new(0.0, 8.0, 632.0, 26.0) };
        painter.fill("panel_dark", plate);
        painter.fill("card", Area::new(plate.left + 5.0, 13.0, 18.0, 16.0));
        painter.sprite(&hats::sprite(hat.number), point(plate.left + 14.0, 24.0));
        painter.text(&next, point(plate.left + 28.0, 24.0), Style::new(Font::Small, Ink::CREAM));
    }

    fn paint_plaque(&self, couch: &Couch, painter: &mut Painter) {
        frame::paint_plaque(painter, PLAQUE);
        let title = Style::new(Font::Big, Ink::CREAM);
        let Some(stop) = self.chosen() else {
            return painter.text(&self.sign().said(), PLAQUE.centre().moved(0.0, 5.0), title.centred());
        };
        let at = |right: f32, down: f32| point(PLAQUE.left + right, PLAQUE.top + down);
        painter.sprite(&format!("idea_{}", picture(stop)), at(44.0, 21.0));
        painter.text_within(&stop.title().said(), at(64.0, 19.0), 176.0, title);
        let season = say!(id("season", Season::of(stop.place)));
        let season = if Season::ends_at(stop.place) { say!("map-feast", season = season) } else { season };
        let about = self.campaign.as_deref().map_or(season, |campaign| {
            wording::by_its_author(say!("count-of", count = stop.place, all = self.stops.len()), campaign)
        });
        painter.text_within(&about, at(64.0, 33.0), 188.0, Style::new(Font::Small, Ink::GOLD));
        goals::paint_row(painter, couch.store.best_stars(&stop.level), at(278.0, 21.0));
    }
}

fn on_a_sign(phrase: &str) -> String {
    Font::Small.shorten(&say!(phrase), 106.0)
}

fn home_sign() -> Area {
    Area::new(6.0, 292.0, Font::Small.width(&on_a_sign("map-lobby")) + 36.0, 22.0)
}

fn story_sign() -> Area {
    Area { left: 596.0 - Font::Small.width(&on_a_sign("story-so-far")), ..Area::new(0.0, 36.0, 632.0, 22.0) }
}

fn paint_sign(painter: &mut Painter, sign: Area, icon: &str, words: &str, is_chosen: bool) {
    painter.fill(if is_chosen { "highlight" } else { "panel_dark" }, sign);
    painter.sprite(icon, point(sign.left + 13.0, sign.centre().y));
    let ink = if is_chosen { Ink::DARK } else { Ink::CREAM };
    painter.text(words, point(sign.left + 25.0, sign.top + 14.0), Style::new(Font::Small, ink));
}

/// The place in the Year whose pictures it has.
fn picture(stop: &Stop) -> usize {
    stop.added.as_ref().map_or(stop.place as usize, |(_, deed)| ideas::place(*deed))
}
