//! What each of a level's three stars asks for, and how near a run is to it.

use super::ideas;
use crate::language::say;
use crate::run::{Mode, Run};
use crate::scripts::{Difficulty, Snag, Year};
use crate::show::{Font, Style, hats};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, point};
use strum::IntoEnumIterator;

pub(crate) struct Goal {
    picture: String,
    words: String,
}

pub(crate) fn of(year: &Year, difficulty: Option<Difficulty>) -> [Goal; 3] {
    let most_lost = year.goals_on(difficulty).most_lost;
    let crop = if most_lost == 0 { say!("goal-lose-none") } else { say!("goal-lose-few", count = most_lost) };
    [
        Goal { picture: "icon_jar".to_owned(), words: say!("goal-jar") },
        Goal { picture: "award_guardian".to_owned(), words: crop },
        Goal { picture: ideas::icon(year.deed), words: year.deed_words() },
    ]
}

/// What the run managed toward each. There is nothing to say of a zero.
pub(crate) fn nearness(run: &Run) -> [String; 3] {
    let (progress, goals) = (run.progress(), run.board.view.round.goals);
    let told = |count: u32, words: String| if count > 0 { words } else { String::new() };
    [
        String::new(),
        told(progress.lost, say!("star-lost", count = progress.lost)),
        match progress.deed_done {
            done if done >= goals.deed_count && !goals.deed.is_spotless() => say!("star-needs-jar"),
            done => told(done, say!("count-of", count = done, all = goals.deed_count)),
        },
    ]
}

impl Goal {
    pub(crate) fn paint_picture(&self, painter: &mut Painter, at: Point) {
        painter.fill("inset", Area::standing_at(at.moved(0.0, 14.0), 28.0, 28.0));
        painter.sprite(&self.picture, at);
    }

    /// In the middle of `room`, and in the small font if they would not fit otherwise.
    pub(crate) fn paint_words(&self, painter: &mut Painter, room: Area) {
        painter.text_in(&self.words, room, Style::new(Font::Big, Ink::GRAPE).centred());
    }
}

/// Three small stars round `middle`, each in the look of the hardest difficulty that it was won on.
pub(crate) fn paint_row(painter: &mut Painter, stars: [Option<Difficulty>; 3], middle: Point) {
    for (won, right) in stars.into_iter().zip([-16.0, 0.0, 16.0]) {
        painter.sprite(&won.map_or("star_empty".to_owned(), |on| hats::star("won", on)), middle.moved(right, 0.0));
    }
}

/// In play, beside the clock: each star is lit while it would be won if the jar were filled now.
pub(crate) fn paint_strip(painter: &mut Painter, run: &Run) {
    if run.board.setup.mode != Mode::Year || run.report.ticks == 0 {
        return;
    }
    let (progress, goals) = (run.progress(), run.board.view.round.goals);
    let as_it_stands = progress.stars(goals, true);
    // A count shows only while it matters: the clusters that may still be lost, and the deeds still to do.
    let may_lose = goals.most_lost.checked_sub(progress.lost);
    let to_do =
        Some(goals.deed_count.saturating_sub(progress.deed_done)).filter(|left| *left > 0 && !goals.deed.is_spotless());
    let (mut left, star) = (2.0, hats::star("won", run.board.setup.difficulty.unwrap_or(Difficulty::Gentle)));
    for (lit, picture, count) in [
        (as_it_stands.crop, "award_guardian".to_owned(), may_lose),
        (as_it_stands.deed, ideas::icon(goals.deed), to_do),
    ] {
        let text = count.map(|count| count.to_string()).unwrap_or_default();
        let plate = Area::new(left, 23.0, Font::Small.width(&text) + if text.is_empty() { 48.0 } else { 52.0 }, 30.0);
        painter.fill("panel_dark", plate);
        painter.sprite(if lit { &star } else { "star_empty" }, point(left + 11.0, 38.0));
        painter.sprite(&picture, point(left + 32.0, 38.0));
        painter.text(&text, point(left + 46.0, 41.0), Style::new(Font::Small, Ink::CREAM));
        left = plate.right + 1.0;
    }
    if let Some(twist) = Snag::iter().find(|snag| run.board.view.round.luck.snag(*snag) > 1.0) {
        painter.sprite(&format!("snag_{}", twist.as_ref()), point(left + 14.0, 38.0));
    }
}
