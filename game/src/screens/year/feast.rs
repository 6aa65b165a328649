//! What makes a festival a season's feast: its evening, its guests, and a first beat with the stars of its levels.

use super::goals;
use crate::couch::{Season, Stop, estate};
use crate::language::{id, say};
use crate::level::Loader;
use crate::screens::hillside::GROUND;
use crate::screens::{frame, pictures::paint_props};
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::storage::Store;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, point};

const PANEL: Area = Area::new(70.0, 84.0, 500.0, 150.0);
const TICKS_A_LEVEL: u32 = 30;

pub(crate) struct Garland {
    season: Season,
    stops: Vec<Stop>,
}

impl Garland {
    pub(crate) fn new(loader: &Loader, season: Season) -> Garland {
        Garland { season, stops: estate(loader).into_iter().filter(|stop| Season::of(stop.place) == season).collect() }
    }

    pub(crate) fn one_arrives_at(&self, ticks: u32) -> bool {
        ticks.is_multiple_of(TICKS_A_LEVEL) && (1..=self.stops.len() as u32).contains(&(ticks / TICKS_A_LEVEL))
    }

    pub(crate) fn paint(&self, store: &Store, painter: &mut Painter, ticks: u32) {
        frame::paint_panel(painter, PANEL, &say!(id("gathered", self.season)));
        for (index, stop) in self.stops.iter().enumerate() {
            let x = PANEL.centre().x + 114.0 * (index as f32 - (self.stops.len() - 1) as f32 / 2.0);
            let card = Area::standing_at(point(x, PANEL.bottom - 16.0), 110.0, 110.0);
            if ticks < TICKS_A_LEVEL * (index as u32 + 1) {
                painter.fill("card_empty", card);
                continue;
            }
            painter.fill("card", card);
            frame::paint_sprigs(painter, point(x, card.top + 24.0), 20.0);
            painter.sprite(&format!("idea_{}", stop.place), point(x, card.top + 24.0));
            let room = Area::new(card.left + 4.0, card.top + 46.0, card.width() - 8.0, 36.0);
            painter.text_in(&stop.title().said(), room, Style::new(Font::Big, Ink::GRAPE).centred());
            goals::paint_row(painter, store.best_stars(&stop.level), point(x, card.bottom - 16.0));
        }
    }
}

/// Each feast is later in the evening than the last.
pub(crate) fn hour(season: Season) -> u32 {
    4 + season as u32
}

pub(crate) fn paint_trees(painter: &mut Painter, season: Season) {
    let tree = match season {
        Season::Spring => "almond_tree",
        Season::Summer => "palm",
        Season::Autumn => "maple",
    };
    paint_props(painter, point(0.0, GROUND), &[(tree, 132.0), (tree, 508.0), ("tent", 226.0), ("tent", 414.0)]);
}

/// Whoever the season brought has come to the table.
pub(crate) fn paint_guests(painter: &mut Painter, season: Season) {
    let (left, right, crop) = match season {
        Season::Spring => ("dog_sit", "cub_taunt", "tulips"),
        Season::Summer => ("gleaner_thank", "boar_balk", "sheaf"),
        Season::Autumn => ("gleaner_thank", "fox_taunt", "pumpkins"),
    };
    paint_props(painter, point(0.0, GROUND), &[(crop, 90.0), (crop, 550.0), (left, 214.0)]);
    painter.pose(right, point(428.0, GROUND), painter.ticks / 2, true);
}
