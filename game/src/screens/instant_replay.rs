//! The round's best moment: in a frame at the festival, and full size for who asks.

use super::going_on::GoingOn;
use super::row::Row;
use super::sheet::{Room, Sheet};
use super::{Input, Next, Page, pictures};
use crate::couch::Session;
use crate::language::{self, say};
use crate::show::moments::TICKS_A_FRAME;
use crate::show::{Font, GifMaker, Style};
use crate::sprites::{Painter, Quad};
use crate::toolbox::Ink;
use crate::toolbox::controls::{Controls, SEATS};
use crate::toolbox::geometry::{Area, Point, SCREEN, point};
use crate::toolbox::words::words;

const FRAME: Area = Area::new(124.0, 64.0, 392.0, 198.0);
const WINDOW: Area = Area::new(FRAME.left + 4.0, FRAME.top + 12.0, 384.0, 140.0);
/// Longer than anyone holds a key while they hammer them all.
const HOLD_TICKS: u32 = 30;

/// The frame.
#[derive(Debug, Default)]
pub(crate) struct Peephole {
    held: [u32; SEATS],
}

impl Peephole {
    /// Holding right works even while the frame is not `in_sight`.
    pub(crate) fn update(
        &mut self,
        session: &Session,
        input: &Input,
        in_sight: bool,
        going_on: &GoingOn,
    ) -> Option<Next> {
        session.moments.best.as_ref()?;
        for (held, controls) in self.held.iter_mut().zip(input.controls) {
            *held = if controls == Some(Controls::RIGHT) { *held + 1 } else { 0 };
        }
        let clicked = in_sight && input.clicked && input.pointer.is_some_and(|at| FRAME.contains(at));
        let is_held = (0..SEATS).any(|seat| self.held[seat] >= HOLD_TICKS && going_on.has_rested(seat));
        (clicked || is_held).then(|| {
            self.held = [0; SEATS];
            Next::Page(Page::Moment)
        })
    }

    pub(crate) fn paint(&self, session: &Session, ticks: u32, painter: &mut Painter) {
        let Some(moment) = &session.moments.best else { return };
        painter.fill("card", FRAME);
        let focus = moment.focus(ticks / TICKS_A_FRAME);
        let corner = point(
            (focus.x - WINDOW.width() / 2.0).clamp(0.0, SCREEN.right - WINDOW.width()).round(),
            (focus.y - WINDOW.height() * 0.75).clamp(0.0, SCREEN.bottom - WINDOW.height()).round(),
        );
        let shift = point(WINDOW.left - corner.x, WINDOW.top - corner.y);
        let quads = moment.paint(ticks / TICKS_A_FRAME, &session.level).quads;
        let in_sight = quads.into_iter().map(|quad| moved(quad, shift)).filter(|quad| quad.to.overlaps(WINDOW));
        painter.clipped(WINDOW, |painter| painter.quads.extend(in_sight));
        pictures::paint_film(painter, Area { top: WINDOW.top - 8.0, bottom: WINDOW.bottom + 8.0, ..WINDOW });
        let filled = WINDOW.width() * self.held.into_iter().max().unwrap_or(0) as f32 / HOLD_TICKS as f32;
        painter.rectangle(Area::new(WINDOW.left, WINDOW.bottom - 3.0, filled.round(), 3.0), Ink::GOLD);
        let at = point(FRAME.centre().x, FRAME.bottom - 7.0);
        let caption = Style::new(Font::Big, Ink::GRAPE).centred();
        painter.text_within(&moment.caption.said(), at.moved(0.0, -16.0), FRAME.width() - 16.0, caption);
        painter.text_within(
            &say!("moment-hint"),
            at,
            FRAME.width() - 8.0,
            Style::new(Font::Small, Ink::BROWN).centred(),
        );
    }
}

fn moved(quad: Quad, by: Point) -> Quad {
    Quad { to: Area::new(quad.to.left + by.x, quad.to.top + by.y, quad.to.width(), quad.to.height()), ..quad }
}

/// The page that shows it at full size.
pub(crate) fn sheet(session: &Session, gif: Option<&GifMaker>) -> Sheet {
    let save = Row::button(words!("moment-gif"), |couch| {
        couch.start_a_gif();
        Next::Stay
    });
    let rows = vec![
        Row::back(),
        save.icon("film").showing(gif.map(|gif| language::percent(gif.percent())).unwrap_or_default()),
    ];
    let text = session.moments.best.as_ref().map(|moment| moment.caption.said()).unwrap_or_default();
    Sheet {
        text,
        emblem: Some("icon_rosette"),
        room: Room::top(230.0),
        ..Sheet::new("moment", say!("best-moment"), rows)
    }
}

pub(crate) fn paint_full_size(session: &Session, ticks: u32, painter: &mut Painter) {
    if let Some(moment) = &session.moments.best {
        painter.quads.extend(moment.paint(ticks / TICKS_A_FRAME, &session.level).quads);
        pictures::paint_film(painter, SCREEN);
    }
}
