//! Writes the report: one HTML page that needs no other file, and each plot by itself for the docs.

use super::study::Study;
use super::targets::Target;
use super::{heat_maps, plots, timeline};
use std::path::Path;
use vineguard_game::level::Level;
use vineguard_game::simulate::HeatMap;

/// The first that has every kind of thief.
const SHOWN_PHASE: u32 = 4;

const STYLE: &str = "body{font:16px/1.5 system-ui,sans-serif;max-width:1320px;margin:2em auto;padding:0 1em;color:#2b2118;\
background:#fff}td,th{padding:.15em 1em .15em 0;text-align:left;border-bottom:1px solid #e5ded2}\
table{border-collapse:collapse}.missed{color:#b3122f;font-weight:bold}\
figure{display:inline-block;margin:1.5em 16px 0 0;max-width:100%}figcaption{font-weight:bold}svg{max-width:100%;height:auto}";

/// Makes the folder, and makes sure that the page can be written there.
pub fn prepare(folder: &Path) -> Result<(), String> {
    let made = std::fs::create_dir_all(folder);
    let opened = made.and_then(|()| std::fs::File::options().create(true).append(true).open(folder.join("index.html")));
    opened.map(drop).map_err(|error| format!("{}: the report cannot be written there ({error})", folder.display()))
}

pub fn write(folder: &Path, level: &Level, study: &Study, targets: &[Target]) -> Result<(), String> {
    let save = |name: &str, text: &str| {
        let path = folder.join(name);
        std::fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display()))
    };
    let mut heat = HeatMap::default();
    study.batches.iter().for_each(|(_, outcome)| heat.add(&outcome.heat));
    let busy =
        study.batches.iter().filter(|(batch, _)| batch.team.len() == 4 && batch.rounds.is_some() && batch.is_plain());
    let round =
        busy.min_by_key(|(batch, _)| batch.phase.abs_diff(SHOWN_PHASE)).map(|(_, outcome)| &outcome.seconds[..]);
    let figures = [
        ("round", "One round of four bots, over time", timeline::draw(round.unwrap_or_default())),
        ("survival", "Survival by phase and team", plots::survival(study)),
        ("round-lengths", "Round lengths", plots::round_lengths(study)),
        ("juice", "Juice by team size", plots::juice(study)),
        ("thefts", "Where thieves take clusters (darker is more)", heat_maps::draw(level, &heat.thefts)),
        ("presence", "Where players spend their time (darker is more)", heat_maps::draw(level, &heat.presence)),
    ];
    let (name, Study { runs, first_seed, .. }) = (escape(&level.name), study);
    let mut page = format!(
        "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport content='width=device-width'>\n\
         <title>Vineguard balance: {name}</title><style>{STYLE}</style>\n<h1>Balance of {name}</h1>\n\
         <p>Each team of bots played {runs} seeds, counting up from {first_seed}. \
         Bots model players: this is not a playtest.</p>\n\
         <table><tr><th>Measure<th>Value<th>Target<th>Result\n"
    );
    for row in targets {
        let verdict = if row.met { "met" } else { "missed" };
        let (name, value) = (escape(&row.name), row.shown_value());
        page += &format!("<tr class={verdict}><td>{name}<td>{value}<td>{}<td>{verdict}\n", row.target);
    }
    page += "</table>\n";
    for (file, caption, drawn) in figures {
        let svg = drawn.map_err(|error| format!("the {file} plot could not be drawn: {error}"))?;
        save(&format!("{file}.svg"), &svg)?;
        page += &format!("<figure><figcaption>{caption}</figcaption>\n{svg}</figure>\n");
    }
    save("index.html", &page)
}

/// A level's name comes from its file's, and must stay text.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
