//! Paints the festival: the green, the heading, and whichever beat has its turn.

use super::{Beat, Festival, MIDDLE, Occasion};
use crate::couch::Couch;
use crate::language::{self, say};
use crate::run::Run;
use crate::screens::verses::VERSES;
use crate::screens::{frame, hillside};
use crate::show::{Font, Style};
use crate::sprites::{Painter, atlas};
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};
use crate::toolbox::words::minutes;

impl Festival {
    pub(crate) fn paint_scene(&self, couch: &Couch, painter: &mut Painter) {
        hillside::paint_sky(painter);
        self.effects.paint(painter);
        painter.fill("bunting", Area::new(0.0, 0.0, SCREEN_WIDTH, 14.0));

        hillside::paint_green(painter);

        hillside::paint_full_jar(painter, MIDDLE);
        if let Some(vote) = &self.vote {
            vote.paint_signs(&couch.players, painter, &self.crowd);
        }
        let honoured = if let Some(Beat::Honours(honours)) = self.beat() { Some(honours.seat) } else { None };
        // While one is honoured, the others stand and watch.
        let pose = |seat| if honoured.is_none_or(|it| it == seat) { "cheer" } else { "idle" };
        self.crowd.paint(&couch.players, &couch.session.run.board.view, painter, pose, &self.going_on);
        honoured
            .into_iter()
            .for_each(|seat| painter.sprite("cue_jump", point(self.crowd.x(seat), hillside::GROUND - 72.0)));
    }

    pub(crate) fn paint(&self, couch: &Couch, painter: &mut Painter) {
        self.paint_scene(couch, painter);
        let phase = couch.session.run.board.view.round.number;
        let heading = match self.occasion {
            Occasion::EndlessOver => say!("festival-thanks"),
            Occasion::RoundWon if self.is_grand(couch) => say!("festival-whole"),
            Occasion::RoundWon => say!("festival-phase", phase = phase),
        };
        frame::paint_heading(painter, &heading, point(MIDDLE, 6.0));
        paint_progress(painter, &couch.session.run);
        if let Some(vote) = &self.vote {
            return vote.paint(&couch.players, &couch.session.run.signs, painter, &self.crowd, &self.going_on);
        }
        match self.beat() {
            Some(Beat::Honours(honours)) => honours.paint(painter, self.beat_ticks),

            Some(Beat::Moment) => self.peephole.paint(&couch.session, self.beat_ticks, painter),
            Some(Beat::Verse) => VERSES[phase as usize % VERSES.len()].paint_large(painter, point(MIDDLE, 160.0)),
            None => {}
        }
        self.going_on.paint_plainly(painter, &couch.players, say!("does-go-on"), self.occasion == Occasion::RoundWon);
    }
}

/// The day so far, with the team's juice and time.
fn paint_progress(painter: &mut Painter, run: &Run) {
    let (report, phase) = (&run.report, run.board.view.round.number);
    let strip = Area::new(MIDDLE - 160.0, 35.0, 320.0, 22.0);
    painter.fill("panel_dark", strip);
    for hour in 0..atlas::HOURS {
        let at = point(strip.left + 14.0 + 18.0 * hour as f32, 46.0);
        if hour < phase {
            painter.frame("icon_day", hour, at, false);
        } else {
            painter.frame("icon_day_ahead", hour, at, false);
        }
    }
    let style = Style::new(Font::Small, Ink::CREAM);
    for (icon, text, x) in
        [("icon_trophy", language::millilitres(report.juice_ml), 150.0), ("icon_clock", minutes(run.ticks()), 256.0)]
    {
        painter.sprite(icon, point(strip.left + x, 46.0));
        painter.text(&text, point(strip.left + x + 11.0, 50.0), style);
    }
}
