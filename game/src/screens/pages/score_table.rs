//! Draws a high-score table.

use crate::couch::{Couch, Rival, TableChoice};
use crate::language::{self, say};
use crate::screens::{frame, wording};
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::storage::Score;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, point};
use crate::toolbox::words::minutes;

pub(crate) fn paint_table(couch: &Couch, table: &TableChoice, painter: &mut Painter) {
    let panel = Area::new(208.0, 22.0, 428.0, 316.0);
    frame::paint_panel(painter, panel, &say!("high-scores"));
    let area =
        Area { left: panel.left + 12.0, top: panel.top + 22.0, right: panel.right - 12.0, bottom: panel.bottom - 12.0 };
    paint_scores(couch, painter, table, Shown::ScrolledTo(table.place(&couch.store)), area);
}

/// Which rows are shown, when they do not all fit.
#[derive(Clone, Copy)]
pub(crate) enum Shown<'a> {
    /// The best, and the run that has just ended, by its score's id.
    BestAndOurs(Option<&'a String>),
    /// As near the top as leaves this place, and two more, in sight.
    ScrolledTo(usize),
}

pub(crate) fn paint_scores(couch: &Couch, painter: &mut Painter, table: &TableChoice, shown: Shown, area: Area) {
    let (store, newest_edition) = (&couch.store, couch.loader.newest_edition());
    paint_caption(painter, &wording::with_edition(store, newest_edition, table.caption(store), table.edition), area);
    let (scores, rivals) = (table.scores(store), couch.rivals(table));
    let mut entries: Vec<(usize, Entry)> = entries(&scores, &rivals).into_iter().enumerate().collect();
    let font = painter.font();
    let height = font.line_height() + 5.0;
    let count = ((area.height() - 16.0) / height) as usize;
    // The column of dates is as wide as it must be.
    let dates = scores.iter().map(|score| Font::Small.width(&wording::dated(&score.date).0));
    let wider = (dates.fold(0.0, f32::max) - 62.0).clamp(0.0, 30.0);
    for rule in 1..=count {
        painter.rectangle(
            Area::new(area.left + 4.0, area.top + 15.0 + height * rule as f32, area.width() - 8.0, 1.0),
            Ink::SAND,
        );
    }

    let row_of =
        |wanted| entries.iter().position(|(_, entry)| matches!(entry, Entry::Score(place) if Some(*place) == wanted));
    let (lit, first) = match shown {
        Shown::BestAndOurs(id) => {
            let ours = scores.iter().position(|score| id == Some(&score.id));
            row_of(ours).filter(|row| *row >= count).into_iter().for_each(|row| entries.swap(row, count - 1));
            (ours, 0)
        }
        Shown::ScrolledTo(place) => {
            let first =
                (row_of(Some(place)).unwrap_or(0) + 3).saturating_sub(count).min(entries.len().saturating_sub(count));
            if entries.len() > count {
                let track = Area::new(area.right + 2.0, area.top + 16.0, 3.0, height * count as f32 - 8.0);
                frame::paint_scroll_bar(painter, track, first..first + count, entries.len());
            }
            (Some(place), first)
        }
    };
    let line = |row: usize| Area::new(area.left, area.top + 16.0 + height * row as f32, area.width(), height);
    if scores.is_empty() && entries.len() < count {
        let style = Style::new(font, Ink::GRAPE).centred();
        painter.text_within(
            &say!("scores-empty"),
            line(entries.len()).centre().moved(0.0, 4.0),
            area.width() - 8.0,
            style,
        );
    }
    for (row, (rank, entry)) in entries.into_iter().skip(first).take(count).enumerate() {
        let (line, place) = match entry {
            Entry::Score(place) => (line(row), place),
            Entry::Rival(rival) => {
                paint_rival(painter, rank + 1, rival, line(row), wider, font);
                continue;
            }
        };
        if lit == Some(place) {
            painter.fill("highlight", line);
        } else if rank < 3 {
            painter.fill(["plaque_gold", "plaque_silver", "plaque_bronze"][rank], line);
        } else {
            // The rule under a score is as long as its share of the best.
            let length =
                ((line.width() - 8.0) * scores[place].juice_ml as f32 / scores[0].juice_ml.max(1) as f32).round();
            painter.rectangle(Area::new(line.left + 4.0, line.bottom - 2.0, length, 2.0), Ink::LILAC);
        }
        paint_score(painter, rank + 1, scores[place], line, wider, font);
    }
}

enum Entry<'a> {
    /// By its place among the household's, from 0.
    Score(usize),
    Rival(&'a Rival),
}

fn entries<'a>(scores: &[&Score], rivals: &'a [Rival]) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry> = (0..scores.len()).map(Entry::Score).collect();
    for (better_rivals, rival) in rivals.iter().enumerate() {
        entries.insert(
            better_rivals + scores.iter().filter(|score| rival.is_passed_by(score)).count(),
            Entry::Rival(rival),
        );
    }
    entries
}

fn paint_rival(painter: &mut Painter, rank: usize, rival: &Rival, line: Area, wider: f32, font: Font) {
    let at = |from_right: f32| point(line.right - from_right, (line.centre().y + font.capital() / 2.0).floor());
    let (style, quiet) = (Style::new(font, Ink::BROWN), Style::new(Font::Small, Ink::BROWN).right());
    painter.text_within(&rank.to_string(), at(line.width() - 12.0), 18.0, quiet.centred());
    painter.text_within(&rival.name, at(line.width() - 23.0), line.width() - 250.0 - wider, style);
    painter.text_within(&language::millilitres(rival.juice_ml), at(163.0 + wider), 60.0, style.right());
    rival.ticks.into_iter().for_each(|ticks| painter.text_within(&minutes(ticks), at(70.0 + wider), 31.0, quiet));
    painter.text_within(&say!("rival"), at(4.0), 62.0 + wider, quiet);
}

pub(crate) fn paint_rival_passed(couch: &Couch, painter: &mut Painter) {
    let Some(rival) = couch.rival_passed() else { return };
    let plaque = Area::new(460.0, 40.0, 172.0, 54.0);
    frame::paint_plaque(painter, plaque);
    painter.text_in(
        &say!("rival-passed", team = rival.name),
        plaque.grown(-10.0),
        Style::new(Font::Small, Ink::GOLD).centred(),
    );
}

/// Between two rules that end in grapes.
fn paint_caption(painter: &mut Painter, caption: &str, area: Area) {
    let middle = point(area.centre().x, area.top + 5.0);
    painter.text_within(caption, middle.moved(0.0, 4.0), area.width(), Style::new(Font::Small, Ink::BROWN).centred());
    let gap = (Font::Small.width(caption) / 2.0).round() + 20.0;
    let length = area.width() / 2.0 - gap - 4.0;
    for (side, left) in [(-1.0, area.left + 4.0), (1.0, middle.x + gap)].into_iter().filter(|_| length > 0.0) {
        painter.rectangle(Area::new(left, middle.y, length, 1.0), Ink::STONE);
        painter.sprite("icon_grapes", middle.moved(side * (gap - 9.0), 0.0));
    }
}

fn paint_score(painter: &mut Painter, rank: usize, score: &Score, line: Area, wider: f32, font: Font) {
    let (date, _) = wording::dated(&score.date);
    let at = |from_right: f32| point(line.right - from_right, (line.centre().y + font.capital() / 2.0).floor());
    let (strong, quiet) = (Style::new(font, Ink::DARK), Style::new(Font::Small, Ink::BROWN).right());
    if rank <= 3 {
        painter.frame("medal", rank as u32 - 1, point(line.left + 12.0, line.centre().y.floor()), false);
    } else {
        painter.text_within(&rank.to_string(), at(line.width() - 12.0), 18.0, quiet.centred());
    }
    // The juice may have whatever room the name leaves, so that a bigger score is not written smaller.
    let (team, room) = (wording::team(score), line.width() - 190.0 - wider);
    let team_room =
        if font.width(&team) <= room - 76.0 { room - 76.0 } else { Font::Small.width(&team).min(room - 58.0) };
    painter.text_within(&team, at(line.width() - 23.0), team_room, strong);
    let juice = Style { ink: Ink::GRAPE, ..strong.right() };
    painter.text_within(&language::millilitres(score.juice_ml), at(163.0 + wider), room - team_room + 2.0, juice);
    if score.helpers > 0 {
        painter.sprite("icon_helper", at(150.0 + wider).moved(0.0, -4.0));
        painter.text_within(&score.helpers.to_string(), at(135.0 + wider), 8.0, quiet);
    }
    painter.frame("icon_day", score.phase.clamp(1, 6) - 1, at(124.0 + wider).moved(0.0, -4.0), false);
    painter.text_within(&score.phase.to_string(), at(116.0 + wider), 13.0, Style::new(Font::Small, Ink::BROWN));
    painter.text_within(&minutes(score.ticks), at(70.0 + wider), 31.0, quiet);
    painter.text_within(&date, at(4.0), 62.0 + wider, quiet);
}
