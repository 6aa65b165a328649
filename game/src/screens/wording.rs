//! Turns of phrase that several screens share.

use crate::couch::{scored_level, unlike_ours};
use crate::input::devices::{BUTTON_NAMES, Devices};
use crate::language::{self, id, of_level, say};
use crate::level::{Campaign, Level};
use crate::run::awards::Award;
use crate::scripts::Year;
use crate::storage::{Score, Store, tidy_team_name};
use crate::toolbox::day::Day;

pub(crate) fn team(score: &Score) -> String {
    Some(tidy_team_name(&score.team)).filter(|team| !team.trim().is_empty()).unwrap_or_else(|| say!("no-name"))
}

/// The day that a stored text begins with, and the rest of it. With no such day, all of it is the rest.
pub(crate) fn dated(stored: &str) -> (String, &str) {
    let parts = stored.split_at_checked("2026-12-25".len());
    parts
        .and_then(|(day, rest)| Some((language::date(day.parse::<Day>().ok()?), rest)))
        .unwrap_or((String::new(), stored))
}

pub(crate) fn level(level: &Level, store: &Store) -> String {
    match level.path {
        Some(_) if store.title_of(&level.score_name()).is_some() => scored_level(store, &level.score_name()),
        Some(_) => unlike_ours(&level.title()),
        None => level.name_in_words().said(),
    }
}

/// A campaign is chosen as a whole.
pub(crate) fn level_or_campaign(chosen: &Level, store: &Store) -> String {
    chosen.campaign.as_ref().map_or_else(|| level(chosen, store), |(campaign, _)| unlike_ours(&campaign.title))
}

pub(crate) fn about_a_campaign(campaign: &Campaign) -> String {
    by_its_author(say!("campaign-levels", count = campaign.chapters.len()), campaign)
}

pub(crate) fn by_its_author(levels: String, campaign: &Campaign) -> String {
    if campaign.author.is_empty() {
        levels
    } else {
        say!("campaign-by", levels = levels, author = format!("{:.40}", campaign.author))
    }
}

/// A pad's name without the numbers that browsers add, as in `Pad (STANDARD GAMEPAD Vendor: 045e)` or `45e-28e-Pad`.
pub(crate) fn pad(name: &str) -> String {
    let is_a_number = |part: &str| (1..=4).contains(&part.len()) && part.bytes().all(|digit| digit.is_ascii_hexdigit());
    let name = match name.splitn(3, '-').collect::<Vec<_>>()[..] {
        [vendor, product, name] if is_a_number(vendor) && is_a_number(product) => name,
        _ => name,
    };
    let plain =
        name.rsplit_once(" (").filter(|(_, added)| added.contains("STANDARD GAMEPAD") || added.contains("Vendor:"));
    plain.map_or(name, |(plain, _)| plain).trim().to_owned()
}

/// With its words in the player's language.
pub(crate) fn year(level: &Level) -> Year {
    let (year, name) = (level.year(), &level.name);

    let said = |part, given: &str| of_level(name, part, given).said();
    Year {
        title: level.name_in_words().said(),
        line: said("-line", &year.line),
        verse: said("-verse", &year.verse),
        ..year
    }
}

/// What was counted.
pub(crate) fn deed(award: &Award) -> String {
    say!(id("award", award.medal) + "-deed", count = award.count)
}

pub(crate) fn control(button: usize) -> String {
    say!(format!("control-{}", BUTTON_NAMES[button]))
}

pub(crate) fn key(devices: &Devices, set: usize, button: usize) -> String {
    devices.key_label(set, button)
}

/// The key that goes on: a pad's or a touch screen's, if there is one.
pub(crate) fn enter(devices: &Devices) -> String {
    let by_keys = devices.connected_pads().is_empty() && !devices.is_by_touch();
    if by_keys { say!("key-enter") } else { say!("key-start") }
}

/// Words about keys, or those that stand in for them on a touch screen.
pub(crate) fn keys_or_touch(devices: &Devices, keys: String, touch: String) -> String {
    if devices.is_by_touch() { touch } else { keys }
}

pub(crate) fn on_or_off(on: bool) -> String {
    if on { say!("on") } else { say!("off") }
}

/// Whether a score from this edition should say so. It need not while there are only the newest rules to think of.
pub(crate) fn names_edition(store: &Store, newest: u32, edition: u32) -> bool {
    edition != newest || store.scores().iter().any(|score| score.edition != edition)
}

/// Adds the edition to a score's description, where that needs saying.
pub(crate) fn with_edition(store: &Store, newest: u32, what: String, edition: u32) -> String {
    if names_edition(store, newest, edition) { say!("with-edition", what = what, edition = edition) } else { what }
}

pub(crate) fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_pad_is_called_by_its_plain_name() {
        let names = ["Xbox Pad (STANDARD GAMEPAD Vendor: 045e Product: 028e)", "45e-28e-Xbox Pad", "Xbox Pad"];
        assert_eq!(names.map(super::pad), ["Xbox Pad"; 3]);
    }
}
