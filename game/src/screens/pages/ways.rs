//! The ways to play, and the pages that offer a day's harvest or a friend's challenge.

use super::{Page, Row};
use crate::couch::{Couch, Kind, Outing};
use crate::language;
use crate::language::{id, say};
use crate::level::is_link;
use crate::modes::Challenge;
use crate::run::FIRST_EDITION;
use crate::screens::sheet::{Room, Sheet};
use crate::screens::{Next, setting_out, wording, year};
use crate::toolbox::day::Day;
use crate::toolbox::words::{Words, words};

pub(crate) fn sheet(couch: &Couch) -> Sheet {
    Sheet { figures: Some(["villager3_run", "fox_flee"]), ..Sheet::new("modes", say!("play-menu"), rows(couch)) }
}

fn rows(couch: &Couch) -> Vec<Row> {
    let daily = |couch: &mut Couch| {
        Next::once_fetched(couch, |couch| offer(couch, Outing::daily(Day::today(), &couch.loader), Page::Daily))
    };
    let open = |couch: &mut Couch| {
        if !couch.host.ask_for_files() {
            couch.notices.tell(words!("notice-drop-file"));
        }
        Next::Stay
    };
    let opened_with = couch.plans.outing.title();
    let mut rows = vec![
        Row::button(words!("vineyard-year"), year::open_the_map).icon("year"),
        Row::button(words!("begin-harvest"), year::begin_what_is_chosen)
            .icon("grapes")
            .showing(opened_with.clone().unwrap_or_default()),
        Row::button(words!("level"), super::levels::open)
            .icon("map")
            .showing(wording::level_or_campaign(couch.plans.coming_level(), &couch.store)),
        begin(words!("endless-harvest"), Outing::endless()).icon("endless").hint(say!("endless-harvest-hint")),
        Row::button(words!("daily-harvest"), daily).icon("calendar").hint(say!("daily-harvest-hint")),
        Row::button(words!("open-file"), open).icon("merge").hint(say!("open-file-hint")),
    ];
    if opened_with.is_some() {
        let usual = |couch: &mut Couch| {
            couch.plans.back_to_the_harvest(&couch.session);
            Next::Begin(Kind::Play)
        };
        rows.push(Row::button(words!("usual-harvest"), usual).icon("grapes"));
    }
    rows.push(Row::back());
    rows
}

/// Shows an outing on a page of its own before it begins.
fn offer(couch: &mut Couch, outing: Result<Outing, Words>, page: fn(Outing) -> Page) -> Next {
    match outing {
        Ok(outing) => {
            couch.notices.withdraw();
            Next::Page(page(outing))
        }
        Err(fault) => {
            couch.notices.tell(fault);
            Next::Stay
        }
    }
}

/// What was pasted may be a level's link instead.
pub(crate) fn offer_challenge(couch: &mut Couch, code: &str) -> Next {
    let code = code.to_owned();
    Next::once_fetched(couch, move |couch| {
        if !is_link(&code) {
            return offer(couch, Outing::challenge(&code, &couch.loader), Page::Challenge);
        }
        let added = couch.add_level(&say!("pasted-link"), code.as_bytes()).map_err(|fault| couch.notices.tell(fault));
        added.ok().and_then(|()| year::open_what_was_added(couch)).unwrap_or(Next::Stay)
    })
}

pub(super) fn paste(couch: &mut Couch) -> Next {
    match couch.host.paste().filter(|text| !text.trim().is_empty()) {
        Some(text) => return offer_challenge(couch, &text),
        None if couch.host.clipboard_answers_later() => {}
        None => couch.notices.tell(words!("notice-nothing-copied")),
    }
    Next::Stay
}

pub(crate) fn daily(offer: Outing) -> Sheet {
    let (today, day, shown) = (Day::today(), offer.day().unwrap_or(Day::FIRST), offer.clone());
    let turn = move |couch: &mut Couch, step| {
        let other = day.plus(step).filter(|other| *other <= today).map(|other| Outing::daily(other, &couch.loader));
        Page::Daily(
            other.and_then(|other| other.map_err(|fault| couch.notices.tell(fault)).ok()).unwrap_or(shown.clone()),
        )
    };
    let offer = Outing { follows_the_calendar: day == today, ..offer };
    let play = if day == today { say!("daily-play-hint") } else { say!("daily-play-past-hint") };
    let rows = vec![
        begin(words!("daily-play"), offer.clone()).icon("grapes").hint(play),
        Row::page_dial(words!("day"), if day == today { say!("day-today") } else { language::date(day) }, turn)
            .repeating()
            .icon("calendar")
            .hint(say!("day-hint")),
        begin(words!("practise"), Outing { practice: true, ..offer.clone() })
            .icon("target")
            .hint(say!("practise-hint")),
        Row::back(),
    ];
    let (text, emblem) = (describe(&offer), Some("icon_grapes"));
    Sheet { text, emblem, room: Room::top(360.0), ..Sheet::new("daily", say!("daily-harvest"), rows) }
}

pub(crate) fn challenge(offer: Outing) -> Sheet {
    let (text, emblem) = (describe(&offer), Some("icon_trophy"));
    let rows = vec![begin(words!("challenge-accept"), offer).icon("flag"), Row::back()];
    Sheet { text, emblem, room: Room::top(360.0), ..Sheet::new("challenge", say!("challenge-title"), rows) }
}

fn begin(label: Words, outing: Outing) -> Row {
    Row::button(label, move |couch| setting_out::set_out(couch, outing.clone()))
}

/// What is on offer, in words.
fn describe(outing: &Outing) -> String {
    let Some((level, setup)) = &outing.fixed else { return String::new() };
    let beat = |challenge: &Challenge| say!("challenge-beat", boast = challenge.boast());
    let what = outing.challenge.as_ref().map_or_else(|| level.name_in_words().said(), beat) + ".";
    let told =
        |twist| say!("twist-told", twist = say!(id("twist", twist)), story = say!(id("twist", twist) + "-story"));
    let eased = (setup.gentle_foxes || setup.cannot_lose || setup.phase > 1).then(|| say!("challenge-assists"));
    let first_rules = (setup.edition == FIRST_EDITION).then(|| say!("first-rules"));
    [Some(what), setup.twist.map(told), eased, first_rules].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
