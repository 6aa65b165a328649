//! The card that a level opens with: a moving picture of its idea, one line, and its three stars.

use super::{goals, ideas};
use crate::couch::{Players, Session};
use crate::language::{self, say};
use crate::screens::going_on::{GoingOn, Wish};
use crate::screens::{Input, Next, Page, frame, pictures, wording};
use crate::scripts::Snag;
use crate::show::sound::{Mixer, Sound};
use crate::show::{Font, Style, hats};
use crate::sprites::Painter;
use crate::storage::Store;
use crate::toolbox::Ink;
use crate::toolbox::controls::SEATS;
use crate::toolbox::geometry::{Area, point};

const PANEL: Area = Area::new(84.0, 26.0, 472.0, 302.0);
const STAGE: Area = Area::new(104.0, 48.0, 432.0, 138.0);
const DEAF_TICKS: u32 = 30;
/// Helpers on their own begin after this long.
const HELPERS_WAIT_TICKS: u32 = 300;

pub struct Card {
    going_on: GoingOn,
    ticks: u32,
}

impl Default for Card {
    fn default() -> Card {
        Card { going_on: GoingOn::deaf_for(DEAF_TICKS), ticks: 0 }
    }
}

impl Card {
    pub(crate) fn update(&mut self, players: &Players, mixer: &mut Mixer, input: &Input) -> Next {
        self.ticks += 1;
        let only_helpers = players.are_all_helpers();
        match self.going_on.update(players, input) {
            Wish::Menu => Next::Page(Page::Pause),
            Wish::Stay if !only_helpers || self.ticks < HELPERS_WAIT_TICKS => Next::Stay,
            Wish::Stay | Wish::GoOn => {
                mixer.play(Sound::MenuPick);
                Next::Close
            }
        }
    }

    pub(crate) fn paint(&self, players: &Players, session: &Session, store: &Store, painter: &mut Painter) {
        let (level, difficulty) = (&session.level, session.run.board.setup.difficulty);
        let (year, middle) = (wording::year(level), PANEL.centre().x);
        frame::paint_panel(painter, PANEL, &language::on_difficulty(year.title.clone(), difficulty));
        // Those who are on the couch act it out, from its beginning.
        let mut cast: Vec<usize> = (0..SEATS).collect();
        cast.sort_by_key(|seat| (!players.people().contains(seat), !players.helpers[*seat]));
        let clock = std::mem::replace(&mut painter.ticks, self.ticks);
        pictures::paint_outdoors_at(ideas::hour(year.deed), Some(level), painter, STAGE, |painter, floor| {
            ideas::sketch(painter, year.deed, floor, [cast[0], cast[1]])
        });
        painter.ticks = clock;
        year.twist_on(difficulty).into_iter().for_each(|twist| paint_twist(painter, twist.snag));

        let line = Style::new(Font::Big, Ink::DARK).centred();
        let words = if players.are_all_helpers() { say!("stars-need-a-person") } else { year.line.clone() };
        painter.text_within(&words, point(middle, STAGE.bottom + 20.0), STAGE.width(), line);
        if year.verse.is_empty() || !store.settings().verses {
            frame::paint_flourish(painter, point(middle, STAGE.bottom + 36.0));
        } else {
            let verse = Style::new(painter.font(), Ink::BROWN).centred();
            painter.text_within(
                &say!("verse-see", reference = year.verse.clone()),
                point(middle, STAGE.bottom + 38.0),
                STAGE.width(),
                verse,
            );
        }
        let held = store.stars_on(&level.score_name(), session.difficulty()).each();
        let star = hats::star("big", session.difficulty());
        for (index, (goal, held)) in goals::of(&year, difficulty).iter().zip(held).enumerate() {
            let card = Area::new(STAGE.left + 145.0 * index as f32, STAGE.bottom + 48.0, 142.0, 80.0);
            painter.fill("card", card);
            painter.sprite(if held { &star } else { "star_big_empty" }, point(card.centre().x - 18.0, card.top + 21.0));
            goal.paint_picture(painter, point(card.centre().x + 18.0, card.top + 21.0));
            goal.paint_words(
                painter,
                Area {
                    top: card.top + 40.0,
                    left: card.left + 8.0,
                    right: card.right - 8.0,
                    bottom: card.bottom - 4.0,
                },
            );
        }
        self.going_on.paint_plainly(painter, players, say!("does-begin"), true);
    }
}

/// In the corner of the picture: what Wild adds to this level.
fn paint_twist(painter: &mut Painter, snag: Snag) {
    let (words, font) = (snag.words(), painter.font());
    let width = font.width(&words) + 42.0;
    let plate = Area::new(STAGE.right - width - 4.0, STAGE.top + 4.0, width, 30.0);
    painter.fill("panel_dark", plate);
    painter.sprite(&format!("snag_{}", snag.as_ref()), point(plate.left + 17.0, plate.centre().y));
    let baseline = plate.centre().y + (font.capital() / 2.0).floor();
    painter.text(&words, point(plate.left + 34.0, baseline), Style::new(font, Ink::GOLD));
}
