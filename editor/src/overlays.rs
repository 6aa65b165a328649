//! What the workshop draws over the level. It is painted with the game's own painter, in game pixels.

use crate::arrange::{locks::is_locked, locks::was_locked, shape::bounds};
use crate::survey::Survey;
use fyrox::graph::SceneGraph;
use fyrox::scene::{Scene, dim2::rectangle::Rectangle, node::Node, sound::Sound};
use std::f32::consts::TAU;
use vineguard_game::level_check::players_can_fetch;
use vineguard_game::place::{self, TILE};
use vineguard_game::run::{Layout, scripted};
use vineguard_game::scripts::Ferry;
use vineguard_game::scripts::in_acts::is_in_act;
use vineguard_game::scripts::{Chute, Director, Platform};
use vineguard_game::show::{Font, Style};
use vineguard_game::simulate::HeatMap;
use vineguard_game::sprites::Painter;
use vineguard_game::sprites::rectangles::texture_of;
use vineguard_game::toolbox::controls::Controls;
use vineguard_game::toolbox::geometry::{Area, Point, SCREEN, point};
use vineguard_game::toolbox::mover::Body;
use vineguard_game::toolbox::mover::Crossing;
use vineguard_game::toolbox::{Ink, TICKS_PER_SECOND};

const NOTE_WIDTH: f32 = 180.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Frame,
    Notes,
    JumpReach,
    FoxRoutes,
    ScareRadius,
    Thefts,
}

impl Overlay {
    /// Each overlay with its name in the panel, and whether it starts switched on.
    pub const ALL: [(Overlay, &str, bool); 6] = [
        (Overlay::Frame, "Frame, grid", true),
        (Overlay::JumpReach, "Jump reach", true),
        (Overlay::FoxRoutes, "Fox routes", false),
        (Overlay::ScareRadius, "Scare radius", false),
        (Overlay::Thefts, "Thefts", true),
        (Overlay::Notes, "Notes", true),
    ];
}

/// Everything that overlays are drawn from.
pub struct Facts<'a> {
    pub scene: &'a Scene,
    pub selected: Option<&'a Node>,
    pub act: usize,
    pub survey: &'a Survey,
    pub heat: &'a HeatMap,
}

pub fn paint(shown: &[Overlay], facts: &Facts, painter: &mut Painter) {
    let survey = facts.survey;
    for overlay in shown {
        match overlay {
            Overlay::Frame => frame(painter),
            Overlay::Notes => facts.scene.graph.linear_iter().for_each(|node| note(node, painter)),
            Overlay::JumpReach => {
                if let (Some(node), Some(layout)) = (facts.selected, &survey.layout) {
                    jump_reach(node, layout, painter);
                }
            }
            Overlay::FoxRoutes => {
                survey.fox_trails.iter().for_each(|at| dot(at.moved(0.0, -3.0), 2.0, Ink::RED, painter))
            }
            Overlay::ScareRadius => survey.vines.iter().for_each(|at| ring(*at, survey.scare_radius, painter)),
            Overlay::Thefts => facts.heat.thefts.cells().for_each(|(tile, share)| theft(tile, share, painter)),
        }
    }
    let is_shown = |node: &Node| is_in_act(&facts.scene.graph, node.handle(), facts.act);
    for (node, ferry) in scripted::<Ferry>(&facts.scene.graph).filter(|(node, _)| is_shown(node)) {
        crossing(ferry.crossing(place::position(node)), painter);
    }
    for (node, chute) in scripted::<Chute>(&facts.scene.graph).filter(|(node, _)| is_shown(node)) {
        trough(place::position(node), chute.end(place::position(node)), painter);
    }
    facts.scene.graph.linear_iter().for_each(|node| stand_in(node, painter));
    if let Some(node) = facts.selected.filter(|node| is_locked(&facts.scene.graph, node.handle())) {
        painter.text("locked", bounds(node).centre(), Style::new(Font::Small, Ink::WHITE).centred().outlined());
    }
    facts
        .scene
        .graph
        .linear_iter()
        .filter(|node| was_locked(node) && is_shown(node))
        .for_each(|node| padlock(bounds(node), painter));
    calls(facts.scene, painter);
    problems(facts, painter);
    // Fyrox's own lines, such as the box round the selection, are under our picture. These are the upright ones.
    for line in &facts.scene.drawing_context.lines {
        let (a, b) = (place::to_pixels(line.begin).rounded(), place::to_pixels(line.end).rounded());
        // The tile brush's endless grid would drown the picture, and our dots mark the same tiles.
        if (a.x == b.x) != (a.y == b.y) && a.distance(b) < 2.0 * SCREEN.width() {
            let area = Area::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1.0, (a.y - b.y).abs() + 1.0);
            painter.rectangle(area, Ink(u32::from_be_bytes([0, line.color.r, line.color.g, line.color.b])));
        }
    }
}

fn dot(at: Point, size: f32, ink: Ink, painter: &mut Painter) {
    painter.rectangle(Area::new(at.x - size / 2.0, at.y - size / 2.0, size, size), ink);
}

fn outline(area: Area, ink: Ink, painter: &mut Painter) {
    let outer = area.grown(2.0);
    painter.rectangle(Area { bottom: area.top, ..outer }, ink);
    painter.rectangle(Area { top: area.bottom, ..outer }, ink);
    painter.rectangle(Area { right: area.left, ..outer }, ink);
    painter.rectangle(Area { left: area.right, ..outer }, ink);
}

/// The edge of the screen, and a dot at each tile's corner.
fn frame(painter: &mut Painter) {
    outline(SCREEN, Ink::WHITE, painter);
    for column in 1..(SCREEN.width() / TILE) as u32 {
        for row in 1..=(SCREEN.height() / TILE) as u32 {
            dot(point(column as f32 * TILE, SCREEN.bottom - row as f32 * TILE), 1.0, Ink::DARK, painter);
        }
    }
}

/// A node's Tag is a comment for designers. The game never shows it.
pub fn note_card(node: &Node) -> Option<Area> {
    let (lines, corner) = (Font::Small.wrap(node.tag(), NOTE_WIDTH).len() as f32, place::position(node));
    (lines > 0.0).then(|| Area::new(corner.x, corner.y, NOTE_WIDTH + 8.0, lines * Font::Small.line_height() + 4.0))
}

fn note(node: &Node, painter: &mut Painter) {
    if let Some(card) = note_card(node) {
        painter.rectangle(card, Ink::CREAM);
        let start = point(card.left + 4.0, card.top + 11.0);
        painter.paragraph(node.tag(), start, NOTE_WIDTH, Style::new(Font::Small, Ink::DARK));
    }
}

/// A Sound has no picture, so it is shown and caught by its name.
pub fn sound_card(node: &Node) -> Option<Area> {
    let (at, width) = (place::position(node), Font::Small.width(&sound_label(node)) + 8.0);
    node.cast::<Sound>().map(|_| Area::new((at.x - width / 2.0).round(), at.y - 14.0, width, 14.0))
}

fn sound_label(node: &Node) -> String {
    format!("Sound: {}", node.name())
}

fn padlock(on: Area, painter: &mut Painter) {
    let corner = point(on.left.clamp(0.0, SCREEN.right - 12.0), on.top.clamp(0.0, SCREEN.bottom - 14.0));
    for (x, y, width, height, ink) in [
        (2.0, 0.0, 8.0, 7.0, Ink::WHITE),
        (4.0, 2.0, 4.0, 4.0, Ink::DARK),
        (0.0, 5.0, 12.0, 9.0, Ink::DARK),
        (1.0, 6.0, 10.0, 7.0, Ink::GOLD),
        (5.0, 8.0, 2.0, 3.0, Ink::DARK),
    ] {
        painter.rectangle(Area::new(corner.x + x, corner.y + y, width, height), ink);
    }
}

/// Says of a picture or a sound that it is not there from the start.
fn calls(scene: &Scene, painter: &mut Painter) {
    let Some((_, Director { year, .. })) = scripted::<Director>(&scene.graph).next() else { return };
    let by_marks = year
        .marks
        .iter()
        .flat_map(|mark| [mark.picture, mark.sound].map(|node| (node, format!("at {}%", mark.at_percent))));
    for (node, words) in by_marks.chain([(year.card_picture, "on the card".to_owned())]) {
        if let Ok(node) = scene.graph.try_get_node(node) {
            painter.text(
                &words,
                place::position(node).moved(0.0, 10.0),
                Style::new(Font::Small, Ink::WHITE).centred().outlined(),
            );
        }
    }
}

/// Shows what would otherwise be unseen: a Sound, and a Rectangle with no picture.
fn stand_in(node: &Node, painter: &mut Painter) {
    if node.cast::<Sound>().is_some()
        && let Some(card) = sound_card(node)
    {
        painter.rectangle(card, Ink::GRAPE);
        painter.text(&sound_label(node), point(card.left + 4.0, card.top + 10.0), Style::new(Font::Small, Ink::WHITE));
    } else if node.cast::<Rectangle>().is_some_and(|rectangle| texture_of(rectangle).is_none()) {
        outline(bounds(node), Ink::LILAC, painter);
    }
}

/// A ferry's way, and its deck at each dock, with a handle to drag it by.
fn crossing(way: Crossing, painter: &mut Painter) {
    (0..=24).for_each(|step| dot(way.between(step as f32 / 24.0).rounded(), 2.0, Ink::WHITE, painter));
    for dock in way.docks {
        outline(way.deck(dock).grown(-1.0), Ink::ORANGE, painter);
        dot(dock, 10.0, Ink::DARK, painter);
        dot(dock, 6.0, Ink::GOLD, painter);
    }
}

/// The way that a cluster rolls down a chute, and a handle where it comes out.
fn trough(mouth: Point, end: Point, painter: &mut Painter) {
    let steps = mouth.distance(end).min(SCREEN.width()).max(1.0);
    for (size, ink) in [(5.0, Ink::DARK), (3.0, Ink::ORANGE)] {
        for share in (0..=steps as u32).step_by(2).map(|step| step as f32 / steps) {
            dot(mouth.moved((end.x - mouth.x) * share, (end.y - mouth.y) * share).rounded(), size, ink, painter);
        }
    }
    dot(end, 10.0, Ink::DARK, painter);
    dot(end, 6.0, Ink::GOLD, painter);
}

/// The path of a player's feet in a full running jump: from each end of a platform, or both ways from anything else.
fn jump_reach(node: &Node, layout: &Layout, painter: &mut Painter) {
    let (area, gait) = (place::area(node), &layout.player_routes.gait);
    for (end, controls) in [(area.left, Controls::LEFT), (area.right, Controls::RIGHT)] {
        let from = if node.has_script::<Platform>() { point(end, area.top) } else { place::position(node) };
        let mut body = Body::at(from);
        body.step(Controls::NONE, gait, &layout.terrain, &[]);
        if body.ground.is_none() {
            continue;
        }
        body.speed.x = controls.direction() * gait.speed;
        for _ in 0..3 * TICKS_PER_SECOND {
            let step = body.step(Controls { jump: true, ..controls }, gait, &layout.terrain, &[]);
            dot(body.feet, 2.0, Ink::WHITE, painter);
            if step.landed.is_some() || body.fell_out() {
                break;
            }
        }
    }
}

/// A player inside this ring scares a fox that is at the vine.
fn ring(centre: Point, radius: f32, painter: &mut Painter) {
    for step in 0..48 {
        let (down, across) = (step as f32 * TAU / 48.0).sin_cos();
        dot(centre.moved(across * radius, down * radius), 2.0, Ink::GOLD, painter);
    }
}

/// The more was stolen in a tile, the larger its square.
fn theft(tile: Area, share: f32, painter: &mut Painter) {
    let size = 3.0 + (TILE - 3.0) * share;
    dot(tile.centre(), size + 2.0, Ink::WHITE, painter);
    dot(tile.centre(), size, Ink::RED, painter);
}

/// A box round each node that has a problem, and a word over each vine that players cannot fetch from.
fn problems(facts: &Facts, painter: &mut Painter) {
    let Facts { scene, survey, .. } = facts;
    for problem in survey.problems.iter().rev() {
        let Ok(node) = scene.graph.try_get_node(problem.handle) else { continue };
        outline(bounds(node), if problem.is_error() { Ink::RED } else { Ink::GOLD }, painter);
    }
    let Some(layout) = &survey.layout else { return };
    for vine in survey.vines.iter().filter(|vine| !players_can_fetch(layout, **vine)) {
        painter.text("out of reach", vine.moved(0.0, 11.0), Style::new(Font::Small, Ink::WHITE).centred().outlined());
    }
}
