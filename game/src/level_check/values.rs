//! Numbers within their limits, and sprites that exist.
//!
//! Limits are read by reflection from the same `#[reflect(min_value, max_value)]` that the inspector obeys, so a
//! new script's fields are checked with no change here.

use super::{Problem, tidy};
use crate::place;
use crate::run::{prefab_script, scripted};
use crate::scripts::{Director, Dog, DroppedGrapes, Fox, Gift, Player, Raven};
use crate::sprites::{Picture, atlas};
use crate::toolbox::geometry::SCREEN;
use crate::toolbox::words::words;
use fyrox::core::reflect::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node};

/// How far outside the screen a node may be, in pixels, and so how large.
const FARTHEST_PX: f32 = 10_000.0;
pub(super) fn check(graph: &Graph, problems: &mut Vec<Problem>) {
    for node in graph.linear_iter() {
        if !is_placed(node) {
            // Its children are thrown out with it, and one message is enough.
            if graph.try_get_node(node.parent()).ok().is_none_or(is_placed) {
                let fault = words!("check-transform");
                problems.push(Problem::error(node, fault));
            }
            continue;
        }
        if node.lifetime().is_some() {
            problems.push(Problem::error(node, words!("check-lifetime")));
        }
        for script in node.scripts() {
            script.as_reflect(&mut |script| limits(script, "", node, problems));
        }
        if let Some(picture) = node.cast::<Picture>().filter(|picture| picture.own.is_none()) {
            limits(picture, "", node, problems);
            if atlas::sprite(&picture.sprite, 1).is_none() {
                problems.push(Problem::error(node, words!("check-no-sprite", name = tidy(&picture.sprite))));
            }
        }
    }
    for (node, director) in scripted::<Director>(graph) {
        spawned(prefab_script::<Player>(&director.player_prefab), "Player", node, problems);
        spawned(prefab_script::<Fox>(&director.fox_prefab), "Fox", node, problems);
        if director.signs.iter().any(|sign| sign.gift == Gift::Watchdog) {
            spawned(prefab_script::<Dog>(&director.dog_prefab), "Dog", node, problems);
        }
        let has_ravens = director.phases.iter().chain([&director.year.round]).any(|phase| phase.ravens > 0);
        if has_ravens || director.raven_prefab.is_some() {
            spawned(prefab_script::<Raven>(&director.raven_prefab), "Raven", node, problems);
        }
        spawned(prefab_script::<DroppedGrapes>(&director.grapes_prefab), "Grapes", node, problems);
    }
}

fn is_placed(node: &Node) -> bool {
    let (area, world) = (place::area(node), SCREEN.grown(FARTHEST_PX));
    let inside = world.left < area.left && area.right < world.right && world.top < area.top;
    inside && area.bottom < world.bottom && node.global_transform().iter().all(|number| number.is_finite())
}

/// Checks the script of a prefab that the director spawns.
fn spawned(script: Option<impl Reflect>, kind: &str, director: &Node, problems: &mut Vec<Problem>) {
    match script {
        Some(script) => limits(&script, &format!("its {kind} Prefab's "), director, problems),
        None => {
            let fault = words!("check-no-prefab", kind = kind);
            problems.push(Problem::error(director, fault));
        }
    }
}

fn limits(object: &dyn Reflect, owner: &str, node: &Node, problems: &mut Vec<Problem>) {
    each_setting(object, owner, &mut |label, field| {
        let Some(value) = number(field) else { return };
        // Limits are stored with more precision than the values, so 0.1 must be rounded as the value was.
        let (low, high) =
            (field.min_value.map_or(f32::MIN, |v| v as f32), field.max_value.map_or(f32::MAX, |v| v as f32));
        if !(low..=high).contains(&value) {
            problems.push(Problem::error(
                node,
                words!("check-range", label = label, value = value, low = low, high = high),
            ));
        }
    });
}

/// Calls `look` for each field that the inspector shows of a script or a picture, with its name there.
/// The fields of a list's rows are included, and those of our own groups, such as the endless harvest.
pub fn each_setting(object: &dyn Reflect, owner: &str, look: &mut dyn FnMut(&str, &FieldRef)) {
    object.fields_ref(&mut |fields| {
        for field in fields.iter().filter(|field| field.name != "base") {
            let label = format!("{owner}{}", field.display_name);
            look(&label, field);
            field.value.field_value_as_reflect().as_reflect(&mut |value| {
                if value.type_name().starts_with(env!("CARGO_CRATE_NAME")) {
                    each_setting(value, &format!("{label} "), look);
                }
            });
            field.value.field_value_as_reflect().as_array(&mut |rows| {
                let Some(rows) = rows else { return };
                for (index, row) in (0..rows.reflect_len()).filter_map(|index| rows.reflect_index(index)).enumerate() {
                    each_setting(row, &format!("{label} row {}'s ", index + 1), look);
                }
            });
        }
    });
}

/// A field's value, if it is a number.
pub fn number(field: &FieldRef) -> Option<f32> {
    let mut found = None;
    field.value.field_value_as_reflect().as_any(&mut |value| {
        let whole = value.downcast_ref::<u32>().map(|whole| *whole as f32);
        found = whole.or(value.downcast_ref::<i32>().map(|whole| *whole as f32)).or(value.downcast_ref().copied());
    });
    found
}
