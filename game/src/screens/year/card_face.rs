//! What a level's card shows: a picture of its idea, one line, its verse and its three stars.

use super::{goals, ideas};
use crate::assets::Assets;
use crate::language::{self, say};
use crate::screens::{frame, pictures};
use crate::scripts::{Difficulty, Snag, Year};
use crate::show::{AtlasPixels, Font, Style, hats};
use crate::sprites::{OwnArt, OwnSheet, Painter, Quad};
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN, point};
use fyrox::scene::graph::Graph;
use std::sync::Arc;

const PANEL: Area = Area::new(84.0, 26.0, 472.0, 302.0);
/// The picture gives up some of this to a long line or verse.
const STAGE: Area = Area::new(104.0, 48.0, 432.0, 138.0);
pub(super) const MOST_VERSE_LINES: usize = 4;
/// No reference is longer.
const REFERENCE_LETTERS: usize = 32;

pub(super) struct Face<'a> {
    pub year: Year,
    pub graph: &'a Graph,
    pub picture: Option<OwnArt>,
    pub difficulty: Option<Difficulty>,
    pub held: [bool; 3],
    pub cast: [usize; 2],
    pub ticks: u32,
}

/// Whether a verse has its words, and is not only a reference like `Leviticus 19:10`.
pub(super) fn is_written_out(verse: &str) -> bool {
    let ends_in_a_number =
        verse.split(' ').next_back().is_some_and(|last| last.starts_with(|one: char| one.is_ascii_digit()));
    !verse.is_empty() && (verse.chars().count() > REFERENCE_LETTERS || !ends_in_a_number)
}

/// For the editor: the whole screen with a level's card on it, in red, green and blue. `png` is the card's own picture.
pub fn card_as_pixels(year: Year, graph: &Graph, png: Option<&[u8]>, assets: &Assets) -> Vec<u8> {
    let mut sheet = OwnSheet::default();
    let place = png.and_then(|png| sheet.add(png).ok());
    let picture = place.map(|from| OwnArt { sheet: Arc::new(sheet), from, ink: Ink::WHITE });
    let mut painter = Painter::new(year.light, 0);
    painter.rectangle(SCREEN, Ink::DARK);
    Face { year, graph, picture, difficulty: Some(Difficulty::Hearty), held: [false; 3], cast: [0, 1], ticks: 60 }
        .paint(&mut painter);
    AtlasPixels::new(assets).draw(&painter.quads, painter.own_sheet.as_deref()).into_flattened()
}

impl Face<'_> {
    pub(super) fn paint(&self, painter: &mut Painter) {
        let Face { year, difficulty, .. } = self;
        frame::paint_panel(painter, PANEL, &language::on_difficulty(year.title.clone(), *difficulty));
        let stage = Area { bottom: self.paint_words(painter), ..STAGE };
        self.paint_picture(stage, painter);
        year.twist_on(*difficulty).into_iter().for_each(|twist| paint_twist(painter, twist.snag));

        let star = hats::star("big", difficulty.unwrap_or(Difficulty::Gentle));
        for (index, (goal, held)) in goals::of(year, *difficulty).iter().zip(self.held).enumerate() {
            let card = Area::new(STAGE.left + 145.0 * index as f32, STAGE.bottom + 48.0, 142.0, 80.0);
            painter.fill("card", card);
            painter.sprite(if held { &star } else { "star_big_empty" }, point(card.centre().x - 18.0, card.top + 21.0));
            goal.paint_picture(painter, point(card.centre().x + 18.0, card.top + 21.0));
            goal.paint_words(painter, Area::new(card.left + 8.0, card.top + 40.0, card.width() - 16.0, 36.0));
        }
    }

    /// Upward from the stars. Returns where the picture must end.
    fn paint_words(&self, painter: &mut Painter) -> f32 {
        let (Year { line, verse, .. }, middle) = (&self.year, PANEL.centre().x);
        let mut bottom = STAGE.bottom + 27.0;
        if verse.is_empty() {
            frame::paint_flourish(painter, point(middle, bottom + 9.0));
        } else if is_written_out(verse) {
            let height = 12.0 * Font::Small.wrap(verse, STAGE.width()).len().min(MOST_VERSE_LINES) as f32;
            bottom += 16.0 - height;
            painter.text_in(
                verse,
                Area::new(STAGE.left, bottom + 2.0, STAGE.width(), height),
                Style::new(Font::Small, Ink::BROWN).centred(),
            );
        } else {
            let style = Style::new(painter.font(), Ink::BROWN).centred();
            painter.text_within(
                &say!("verse-see", reference = verse),
                point(middle, bottom + 11.0),
                STAGE.width(),
                style,
            );
        }
        let height = if Font::Big.wrap(line, STAGE.width()).len() > 1 { 36.0 } else { 22.0 };
        painter.text_in(
            line,
            Area::new(STAGE.left, bottom - height, STAGE.width(), height),
            Style::new(Font::Big, Ink::DARK).centred(),
        );
        bottom - height - 5.0
    }

    fn paint_picture(&self, stage: Area, painter: &mut Painter) {
        let sketch = self.year.card_sketch.unwrap_or(self.year.deed);
        let clock = std::mem::replace(&mut painter.ticks, self.ticks);
        pictures::paint_outdoors_at(ideas::hour(sketch), Some(self.graph), painter, stage, |painter, floor| {
            if self.picture.is_none() {
                ideas::sketch(painter, sketch, floor, self.cast)
            }
        });
        painter.ticks = clock;
        let Some(OwnArt { sheet, from, ink }) = self.picture.clone() else { return };
        // A small one is enlarged by whole pixels.
        let (room, size) = (stage.grown(-3.0), point(from.width().abs(), from.height().abs()));
        let fitting = (room.width() / size.x).min(room.height() / size.y);
        let times = if fitting >= 1.0 { fitting.floor() } else { fitting };
        let size = point(size.x * times, size.y * times).rounded();
        if size.x * size.y > 0.0 {
            let corner = room.centre().moved(-size.x / 2.0, -size.y / 2.0).rounded();
            painter.quads.push(Quad { to: Area::new(corner.x, corner.y, size.x, size.y), from, ink });
            painter.own_sheet = Some(sheet);
        }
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
