//! The moving pictures that teach the game. The lobby shows the one that is needed next, and How to play all of them.

use super::pictures;
use super::sketches::{self, Pair};
use crate::couch::Session;
use crate::language::{id, say};
use crate::run::{FIRST_EDITION, Run, Tally};
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::controls::{Controls, SEATS};
use crate::toolbox::geometry::{Area, Point, point};
use strum::IntoEnumIterator;

const IN_THE_LOBBY: Area = Area::new(4.0, 25.0, 150.0, 146.0);

const IN_PLAY: Area = Area::new(245.0, 66.0, 150.0, 110.0);

/// In the order in which they are needed.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::EnumIter)]
pub(super) enum Lesson {
    Pick,
    Load,
    Pump,
    Beat,
    Fox,
    Toss,
    Bounce,
    Raven,
}

/// The lessons that somebody has been seen to do.
#[derive(Debug, Default)]
pub(super) struct Learnt(Vec<Lesson>);

impl Learnt {
    pub(super) fn note(&mut self, tallies: &[Tally]) {
        let is_done = |lesson: &Lesson| tallies.iter().any(|tally| !tally.bot && lesson.times_done(tally) > 0);
        self.0 = Lesson::iter().filter(|lesson| self.0.contains(lesson) || is_done(lesson)).collect();
    }

    pub(super) fn paint_the_next(&self, run: &Run, painter: &mut Painter) {
        let players = &run.board.view.players;
        let (Some(first), Some(last)) = (players.first(), players.last()) else { return };
        let can_be_tried = |lesson: &Lesson| match lesson {
            Lesson::Pick | Lesson::Load | Lesson::Pump | Lesson::Fox => true,
            Lesson::Beat => players.len() > 1,
            Lesson::Toss | Lesson::Bounce => players.len() > 1 && run.board.setup.edition > FIRST_EDITION,
            Lesson::Raven => false,
        };
        if let Some(lesson) = Lesson::iter().filter(can_be_tried).find(|lesson| !self.0.contains(lesson)) {
            lesson.paint(painter, IN_THE_LOBBY, [first.seat, last.seat]);
        }
    }
}

/// In a level that begins in peace: the next thing that nobody has done yet, of those that its acts have brought so far.
pub(super) fn paint_in_a_first_level(session: &Session, painter: &mut Painter) {
    let (run, round) = (&session.run, &session.run.board.view.round);
    let mut people =
        run.board.view.players.iter().filter(|player| !run.tallies[player.seat].bot).map(|player| player.seat);
    let Some(first) = people.next().filter(|_| round.is_a_lesson && run.board.view.is_playing()) else { return };
    let lessons: &[Lesson] = match round.act {
        0 => &[Lesson::Pick, Lesson::Load, Lesson::Pump],
        1 if run.board.view.players.len() > 1 => &[Lesson::Beat],
        1 => &[],
        _ => &[Lesson::Fox],
    };
    let is_new = |lesson: &&Lesson| run.tallies.iter().all(|tally| tally.bot || lesson.times_done(tally) == 0);
    // The poster gives way to anyone who goes behind it.
    let view = &run.board.view;
    let mut figures = view.players.iter().map(|it| it.at).chain(view.thieves().map(|it| it.at));
    if let Some(lesson) = lessons.iter().find(is_new).filter(|_| !figures.any(|feet| IN_PLAY.grown(4.0).contains(feet)))
    {
        lesson.paint(painter, IN_PLAY, [first, people.next().unwrap_or((first + 1) % SEATS)]);
    }
}

impl Lesson {
    fn times_done(self, tally: &Tally) -> u32 {
        match self {
            Lesson::Pick => tally.picked,
            Lesson::Load => tally.delivered,
            Lesson::Pump => tally.strokes,
            Lesson::Beat => tally.perfect_strokes,
            Lesson::Fox => tally.scared,
            Lesson::Toss => tally.tosses,
            Lesson::Bounce => tally.bounces,
            Lesson::Raven => 0,
        }
    }

    /// A poster with its picture, its name and any buttons that it takes.
    pub(super) fn paint(self, painter: &mut Painter, poster: Area, pair: Pair) {
        let mut held = Controls::NONE;
        painter.fill("card", poster);
        pictures::paint_outdoors(
            painter,
            Area { bottom: poster.bottom - 23.0, ..poster.grown(-3.0) },
            |painter, floor| match self {
                Lesson::Pick => sketches::pick(painter, floor, pair[0]),
                Lesson::Load => sketches::load(painter, floor, pair[0]),
                Lesson::Pump => sketches::pump_alone(painter, floor, pair[0]),
                Lesson::Beat => sketches::pump(painter, floor, pair, 48.0),
                Lesson::Fox => sketches::scare(painter, floor, pair[0]),
                Lesson::Toss => held = sketches::toss(painter, floor, pair, 38.0),
                Lesson::Bounce => held = sketches::bounce(painter, floor, pair),
                Lesson::Raven => sketches::jump_at_a_raven(painter, floor, pair[0]),
            },
        );
        let at = |from_right: f32| point(poster.right - from_right, poster.bottom - 13.0);
        let taken = match self {
            Lesson::Toss => {
                paint_press(painter, "icon_up", at(50.0), held.jump);
                painter.sprite("icon_pointer", at(33.0));
                paint_press(painter, "icon_down", at(16.0), held.down);
                62.0
            }
            Lesson::Bounce => {
                let hold = say!("lesson-hold");
                painter.text(&hold, at(29.0).moved(0.0, 4.0), Style::new(Font::Small, Ink::BROWN).right());
                paint_press(painter, "icon_up", at(16.0), held.jump);
                Font::Small.width(&hold) + 33.0
            }
            _ => 6.0,
        };
        let (name, room) = (say!(id("lesson", self)), poster.width() - 8.0 - taken);
        painter.text_within(
            &name,
            point(poster.left + 8.0, poster.bottom - 8.0),
            room,
            Style::new(Font::Big, Ink::GRAPE),
        );
    }
}

/// It is not drawn as a key, since in the lobby a lit key is one that someone is holding.
fn paint_press(painter: &mut Painter, icon: &str, at: Point, pressed: bool) {
    painter.fill(if pressed { "highlight" } else { "inset" }, Area::standing_at(at.moved(0.0, 9.0), 18.0, 18.0));
    painter.sprite(icon, at);
}
