//! The level picker. The chosen level is shown behind it, at full size.

use super::{Row, turned};
use crate::couch::Couch;
use crate::input::SEATS;
use crate::level::{FIRST_LEVEL, Level};
use crate::modes::Mode;
use crate::screens::Next;
use crate::screens::sheet::{Sheet, centred, wider};
use crate::scripts::PlayerStart;
use crate::show::{Font, Ink, Layer, Painter, Picture, daylight, hud, press, villagers};
use crate::toolbox::geometry::SCREEN;
use fyrox::graph::SceneGraph;
use fyrox::scene::node::Node;
use std::rc::Rc;

pub fn sheet() -> Sheet {
    Sheet {
        text: Box::new(best_score),
        emblem: Some("icon_trophy"),
        room: |font| centred(300.0 + wider(font), 14.0, if font == Font::Big { 106.0 } else { 86.0 }),
        behind: Box::new(|couch, painter| paint_preview(&couch.level, painter)),
        ..Sheet::new("levels", "Where to?", rows)
    }
}

fn rows(couch: &Couch) -> Vec<Row> {
    vec![
        Row::dial("Level", couch.level.title(), turn).icon("map"),
        Row::button("Choose it", |_| Next::Close).icon("tick"),
    ]
}

/// Goes to the next level that opens, and says why of any that does not.
fn turn(couch: &mut Couch, step: i32) {
    let mut shipped = couch.loader.shipped();
    shipped.sort_by_key(|name| name != FIRST_LEVEL);
    let added = couch.host.levels();
    let names: Vec<String> = shipped.into_iter().chain(added.iter().map(|file| file.name.clone())).collect();
    let mut name =
        if couch.level.path.is_some() { format!("{}.rgs", couch.level.name) } else { couch.level.name.clone() };
    for _ in &names {
        name = turned(&names, &name, step);
        let opened = match added.iter().find(|file| file.name == name) {
            Some(file) => file.contents.clone().and_then(|contents| couch.loader.level_from(&name, &contents)),
            None => couch.loader.level(&name),
        };
        match opened {
            Ok(level) => return couch.level = Rc::new(level),
            Err(fault) => couch.notices.tell(fault),
        }
    }
}

fn best_score(couch: &Couch) -> String {
    let level = couch.level.score_name();
    let scores = couch
        .store
        .scores()
        .iter()
        .filter(|score| score.level == level && score.is_from(Mode::Harvest) && !score.assisted);
    match scores.max_by_key(|score| score.juice_ml) {
        Some(best) => format!("Best: {} with {} playing", hud::millilitres(best.juice_ml), best.players),
        None => "No score here yet".to_owned(),
    }
}

pub fn paint_preview(level: &Level, painter: &mut Painter) {
    painter.rectangle(SCREEN, Ink::DARK);
    let hour = std::mem::replace(&mut painter.hour, 2);
    painter.scenery(level, |layer| layer != Layer::EditorOnly);
    painter.hour = daylight::hour(painter.hour, daylight::is_night(level));
    press::paint_at_rest(painter, level.layout.press);
    // The designer's stand-ins show the press and the fox holes, but they would make every villager the same one.
    let graph = &level.scene.graph;
    let is_a_start = |node: &Node| node.has_script::<PlayerStart>();
    let others =
        graph.linear_iter().filter(|node| !is_a_start(node) && !graph.try_get(node.parent()).is_ok_and(is_a_start));
    let pictures = others.filter_map(|node| node.cast::<Picture>());
    pictures.filter(|picture| *picture.layer == Layer::EditorOnly).for_each(|picture| picture.paint(painter));
    for seat in 0..SEATS.min(level.layout.starts.len()) {
        let at = level.layout.start(seat);
        painter.pose(
            &villagers::sprite(seat, "idle"),
            at,
            painter.ticks + 9 * seat as u32,
            at.x > level.layout.press.x,
        );
    }
    painter.hour = hour;
}
