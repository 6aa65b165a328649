//! A season's feast: a green to run about on, with food to eat, a band to dance to, and medals to hop up for.

use super::feast_table::{Dishes, Medals};
use super::{after_the_feast, goals};
use crate::couch::{Couch, Season, Stop, estate};
use crate::language::{id, say};
use crate::screens::festival::Crowd;
use crate::screens::going_on::{GoingOn, Wish};
use crate::screens::hillside::{self, GROUND};
use crate::screens::verses::VERSES;
use crate::screens::{Input, Next, frame, pictures::paint_props};
use crate::show::effects::Effects;
use crate::show::sound::Sound;
use crate::sprites::Painter;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};

const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
const DEAF_TICKS: u32 = 60;
const TICKS_A_LEVEL: u32 = 30;
const LOUD_FIREWORK_TICKS: u32 = 600;
/// Whoever stops this near to the band dances.
const DANCING_PX: f32 = 90.0;

pub struct Feast {
    place: u32,
    /// The season's levels.
    stops: Vec<Stop>,
    ticks: u32,
    going_on: GoingOn,
    crowd: Crowd,
    dishes: Dishes,
    medals: Medals,
    effects: Effects,
}

impl Feast {
    pub(super) fn new(couch: &Couch, place: u32) -> Feast {
        Feast {
            place,
            stops: estate(&couch.loader)
                .into_iter()
                .filter(|stop| Season::of(stop.place) == Season::of(place))
                .collect(),
            ticks: 0,
            going_on: GoingOn::with_care(DEAF_TICKS),
            crowd: Crowd::new(&couch.players, &couch.session.run.board.view),
            dishes: Dishes::default(),
            medals: Medals::of_the_people(&couch.session.run.tallies),
            effects: Effects::default(),
        }
    }

    pub(crate) fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        self.ticks += 1;
        self.effects.tick();
        if self.ticks.is_multiple_of(6) {
            self.effects.confetti();
        }
        if couch.settings().flashes && self.ticks.is_multiple_of(40) {
            self.effects.firework();
            if self.ticks < LOUD_FIREWORK_TICKS {
                couch.mixer.play(Sound::Firework);
            }
        }
        if self.ticks.is_multiple_of(TICKS_A_LEVEL) && self.ticks / TICKS_A_LEVEL <= self.stops.len() as u32 {
            couch.mixer.climb(Sound::Star, (self.ticks / TICKS_A_LEVEL) as usize - 1);
        }
        self.crowd.update(&couch.players, &couch.session.run.board.view, input, true);
        for seat in couch.players.people() {
            let heard = [self.dishes.serve(seat, &self.crowd, &mut self.effects), self.medals.give(seat, &self.crowd)];
            heard.into_iter().flatten().for_each(|sound| couch.mixer.play(sound));
        }
        self.dishes.tick();
        self.medals.tick();
        if self.going_on.update(&couch.players, input) == Wish::Stay {
            return Next::Stay;
        }
        couch.mixer.play(Sound::MenuPick);
        after_the_feast(couch, self.place)
    }

    pub(crate) fn paint(&self, couch: &Couch, painter: &mut Painter) {
        let season = Season::of(self.place);
        // Each feast is later in the evening than the last.
        painter.hour = 4 + season as u32;
        hillside::paint_sky(painter);
        self.effects.paint(painter);
        paint_green(painter, season);
        self.dishes.paint(painter);
        let pose = |seat| match (self.crowd.x(seat) - MIDDLE).abs() {
            _ if self.dishes.is_eating(seat) => "munch",
            ..DANCING_PX => "dance",
            _ => "cheer",
        };
        self.crowd.paint(&couch.players, &couch.session.run.board.view, painter, pose, &self.going_on);
        self.paint_garland(couch, painter);
        frame::paint_heading(painter, &say!(id("feast", season)), point(MIDDLE, 6.0));
        if couch.settings().verses {
            VERSES[(2 + season as usize) % VERSES.len()].paint_in(painter, 104.0, 440.0, painter.font());
        }
        self.medals.paint(painter, &self.crowd);
        self.going_on.paint_plainly(painter, &couch.players, say!("does-go-on"), false);
    }

    /// The season's stars are hung up, a level at a time.
    fn paint_garland(&self, couch: &Couch, painter: &mut Painter) {
        painter.fill("bunting", Area::new(0.0, 42.0, SCREEN_WIDTH, 14.0));
        for (index, stop) in self.stops.iter().enumerate().take((self.ticks / TICKS_A_LEVEL) as usize) {
            let x = MIDDLE + 84.0 * (index as f32 - (self.stops.len() - 1) as f32 / 2.0);
            painter.fill("card", Area::new(x - 28.0, 44.0, 56.0, 52.0));
            painter.sprite(&format!("idea_{}", stop.place), point(x, 62.0));
            goals::paint_row(painter, couch.store.best_stars(&stop.level), point(x, 84.0));
        }
    }
}

/// Whoever the season brought has come to the table.
fn paint_green(painter: &mut Painter, season: Season) {
    let (tree, left, right) = match season {
        Season::Spring => ("almond_tree", "dog_sit", "cub_taunt"),
        Season::Summer => ("palm", "gleaner_thank", "boar_balk"),
        Season::Autumn => ("maple", "gleaner_thank", "fox_toast"),
    };
    let ground = point(0.0, GROUND);
    paint_props(painter, ground, &[(tree, 132.0), (tree, 508.0), ("tent", 226.0), ("tent", 414.0)]);
    hillside::paint_green(painter);
    paint_props(painter, ground, &[("band", MIDDLE), (left, 214.0)]);
    painter.pose(right, point(428.0, GROUND), painter.ticks / 2, true);
}
