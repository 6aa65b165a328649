//! The other ways to play: endless, daily, and a friend's challenge.

use super::{Page, Row, levels};
use crate::couch::{Couch, Kind, Outing};
use crate::language::{self, id, say};
use crate::modes::Challenge;
use crate::screens::naming::Naming;
use crate::screens::sheet::{Sheet, centred, picture, wider};
use crate::screens::{Next, Screen, pictures, wording};
use crate::toolbox::day::Day;

pub fn sheet() -> Sheet {
    let illustration = |_: &Couch| {
        picture(|painter, area, row| match row {
            0 => pictures::paint_waiting_harvest(painter, area),
            1 => pictures::paint_chase(painter, area, 4),
            _ => pictures::paint_rivals(painter, area),
        })
    };
    Sheet { illustration: Box::new(illustration), ..Sheet::new("modes", say!("more-ways"), rows) }
}

fn rows(couch: &Couch) -> Vec<Row> {
    let type_code = |couch: &mut Couch| Next::Open(Screen::Naming(Naming::for_code(couch)));
    let mut rows = vec![
        Row::button(say!("daily-harvest"), |couch| {
            Next::once_fetched(couch, |couch| offer(couch, Outing::daily(Day::today(), &couch.loader), Page::Daily))
        })
        .icon("calendar")
        .hint(say!("daily-harvest-hint")),
        Row::button(say!("endless-harvest"), |couch| couch.set_out(Outing::endless()))
            .icon("endless")
            .showing(wording::level(&couch.level))
            .hint(say!("endless-harvest-hint")),
        Row::button(say!("enter-challenge"), type_code).icon("flag").hint(say!("enter-challenge-hint")),
    ];
    if couch.host.can_paste() {
        rows.push(Row::button(say!("paste-challenge"), paste).icon("paste").hint(say!("paste-challenge-hint")));
    }
    if couch.outing.title().is_some() {
        let usual = |couch: &mut Couch| {
            couch.make_usual(Outing::default());
            Next::Begin(Kind::Play)
        };
        rows.push(Row::button(say!("usual-harvest"), usual).icon("grapes").hint(say!("usual-harvest-hint")));
    }
    rows.push(Row::back());
    rows
}

/// Shows an outing on a page of its own before it begins.
fn offer(couch: &mut Couch, outing: Result<Outing, String>, page: Page) -> Next {
    match outing {
        Ok(outing) => {
            couch.offer = outing;
            Next::page(page)
        }
        Err(fault) => {
            couch.notices.tell(fault);
            Next::Stay
        }
    }
}

pub fn offer_challenge(couch: &mut Couch, code: &str) -> Next {
    let code = code.to_owned();
    Next::once_fetched(couch, move |couch| offer(couch, Outing::challenge(&code, &couch.loader), Page::Challenge))
}

fn paste(couch: &mut Couch) -> Next {
    let text = couch.host.paste().unwrap_or_default();
    if couch.host.clipboard_answers_later() { Next::Stay } else { offer_challenge(couch, &text) }
}

/// A page that shows what is on offer, over its level.
fn offering(sheet: Sheet) -> Sheet {
    Sheet {
        text: Box::new(|couch| describe(&couch.offer)),
        room: |font| centred(360.0 + wider(font), 14.0, 160.0 + wider(font) / 2.0),
        hangs_from_the_top: true,
        behind: Box::new(|couch, painter| {
            couch.offer.fixed.iter().for_each(|(level, _)| levels::paint_preview(level, painter))
        }),
        ..sheet
    }
}

pub fn daily() -> Sheet {
    Sheet { emblem: Some("icon_grapes"), ..offering(Sheet::new("daily", say!("daily-harvest"), daily_rows)) }
}

fn daily_rows(couch: &Couch) -> Vec<Row> {
    let (today, day) = (Day::today(), couch.offer.day().unwrap_or(Day::FIRST));
    let turn = move |couch: &mut Couch, step| {
        if let Some(other) = day.plus(step).filter(|other| *other <= today) {
            offer(couch, Outing::daily(other, &couch.loader), Page::Daily);
        }
    };
    let play = if day == today { say!("daily-play-hint") } else { say!("daily-play-past-hint") };
    vec![
        Row::button(say!("daily-play"), |couch| couch.set_out(couch.offer.clone())).icon("grapes").hint(play),
        Row::dial(say!("day"), if day == today { say!("day-today") } else { language::date(day) }, turn)
            .repeating()
            .icon("calendar")
            .hint(say!("day-hint")),
        Row::button(say!("practise"), |couch| couch.set_out(Outing { practice: true, ..couch.offer.clone() }))
            .icon("target")
            .hint(say!("practise-hint")),
        Row::back(),
    ]
}

pub fn challenge() -> Sheet {
    Sheet { emblem: Some("icon_trophy"), ..offering(Sheet::new("challenge", say!("challenge-title"), challenge_rows)) }
}

fn challenge_rows(_: &Couch) -> Vec<Row> {
    vec![Row::button(say!("challenge-accept"), |couch| couch.set_out(couch.offer.clone())).icon("flag"), Row::back()]
}

/// What is on offer, in words.
fn describe(outing: &Outing) -> String {
    let Some((level, setup)) = &outing.fixed else { return String::new() };
    let beat = |challenge: &Challenge| say!("challenge-beat", boast = challenge.boast());
    let what = outing.challenge.as_ref().map_or_else(|| wording::level(level), beat) + ".";
    let told =
        |twist| say!("twist-told", twist = say!(&id("twist", twist)), story = say!(&(id("twist", twist) + "-story")));
    let eased = (setup.gentle_foxes || setup.cannot_lose || setup.phase > 1).then(|| say!("challenge-assists"));
    [Some(what), setup.twist.map(told), eased].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
