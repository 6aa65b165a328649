//! The other ways to play: endless, daily, and a friend's challenge.

use super::{Page, Row, levels};
use crate::couch::{Couch, Kind, Outing};
use crate::modes::Day;
use crate::screens::naming::Naming;
use crate::screens::sheet::{Sheet, centred, picture, wider};
use crate::screens::{Next, Screen, pictures};

pub fn sheet() -> Sheet {
    let illustration = |_: &Couch| {
        picture(|painter, area, row| match row {
            0 => pictures::paint_waiting_harvest(painter, area),
            1 => pictures::paint_chase(painter, area, 4),
            _ => pictures::paint_rivals(painter, area),
        })
    };
    Sheet { illustration: Box::new(illustration), ..Sheet::new("modes", "More ways to play", rows) }
}

fn rows(couch: &Couch) -> Vec<Row> {
    let type_code = |couch: &mut Couch| Next::Open(Screen::Naming(Naming::for_code(couch)));
    let mut rows = vec![
        Row::button("Daily harvest", |couch| offer(couch, Outing::daily(Day::today(), &couch.loader), Page::Daily))
            .icon("calendar")
            .hint("A new level and twist each day, the same for everyone."),
        Row::button("Endless harvest", |couch| couch.set_out(Outing::endless()))
            .icon("endless")
            .showing(couch.level.title())
            .hint("One long run, until the foxes have stolen too much."),
        Row::button("Enter a challenge", type_code)
            .icon("flag")
            .hint("A friend's code gives you their run, and a score to beat."),
    ];
    if couch.host.can_paste() {
        rows.push(
            Row::button("Paste a challenge", paste)
                .icon("paste")
                .hint("Copy your friend's whole message, or only its code."),
        );
    }
    if couch.outing.title().is_some() {
        let usual = |couch: &mut Couch| {
            couch.make_usual(Outing::default());
            Next::Begin(Kind::Play)
        };
        rows.push(
            Row::button("The usual harvest", usual).icon("grapes").hint("Instead of what the game was opened with."),
        );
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
    offer(couch, Outing::challenge(code, &couch.loader), Page::Challenge)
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
    Sheet { emblem: Some("icon_grapes"), ..offering(Sheet::new("daily", "Daily harvest", daily_rows)) }
}

fn daily_rows(couch: &Couch) -> Vec<Row> {
    let (today, day) = (Day::today(), couch.offer.day().unwrap_or(Day::FIRST));
    let turn = move |couch: &mut Couch, step| {
        if let Some(other) = day.plus(step).filter(|other| *other <= today) {
            offer(couch, Outing::daily(other, &couch.loader), Page::Daily);
        }
    };
    let play =
        if day == today { "Today's harvest adds to your streak." } else { "A past day leaves your streak as it is." };
    vec![
        Row::button("Play", |couch| couch.set_out(couch.offer.clone())).icon("grapes").hint(play),
        Row::dial("Day", if day == today { "Today".to_owned() } else { day.to_string() }, turn)
            .repeating()
            .icon("calendar")
            .hint("Any past day can be played again."),
        Row::button("Practise", |couch| couch.set_out(Outing { practice: true, ..couch.offer.clone() }))
            .icon("target")
            .hint("No score is kept, and your streak stays as it is."),
        Row::back(),
    ]
}

pub fn challenge() -> Sheet {
    Sheet { emblem: Some("icon_trophy"), ..offering(Sheet::new("challenge", "A challenge!", challenge_rows)) }
}

fn challenge_rows(_: &Couch) -> Vec<Row> {
    vec![Row::button("Take it on", |couch| couch.set_out(couch.offer.clone())).icon("flag"), Row::back()]
}

/// What is on offer, in words.
fn describe(outing: &Outing) -> String {
    let Some((level, setup)) = &outing.fixed else { return String::new() };
    let what =
        outing.challenge.as_ref().map_or_else(|| level.title(), |challenge| format!("Beat {}", challenge.boast()));
    let twist = setup.twist.map(|twist| format!(" {}: {}", twist.title(), twist.story())).unwrap_or_default();
    let eased =
        if setup.gentle_foxes || setup.cannot_lose || setup.phase > 1 { " Their assists come too." } else { "" };
    format!("{what}.{twist}{eased}")
}
