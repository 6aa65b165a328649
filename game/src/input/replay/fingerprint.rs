//! Sums up everything in a level that can change a run: its scripts, their tuning and their places.
//!
//! Scenery, names and the order of nodes are left out, so prettying a level keeps its replays.
//! Fields are found by reflection, as the inspector finds them, so a new one counts without being listed here.

use crate::level::Level;
use crate::place;
use crate::scripts::{Director, Platform, SlowPatch};
use fyrox::core::reflect::Reflect;
use fyrox::resource::model::ModelResource;
use fyrox::scene::node::Node;

pub fn fingerprint(level: &Level) -> String {
    let nodes = level.scene.graph.linear_iter().filter(|node| node.is_globally_enabled());
    let mut lines: Vec<String> = Vec::new();
    for node in nodes {
        lines.extend(scripts(node, false).map(|script| script + &place_of(node)));
    }
    lines.sort();
    format!("{:08x}", crc32fast::hash(lines.join("\n").as_bytes()))
}

fn place_of(node: &Node) -> String {
    if node.has_script::<Platform>() || node.has_script::<SlowPatch>() {
        let area = place::area(node);
        pixels(&[area.left, area.top, area.right, area.bottom])
    } else if node.has_script::<Director>() {
        String::new()
    } else {
        let at = place::position(node);
        pixels(&[at.x, at.y])
    }
}

fn pixels(numbers: &[f32]) -> String {
    numbers.iter().map(|number| format!(" {}", *number as i32)).collect()
}

/// One line for each of a node's scripts. The engine's own, such as its flying camera, are no part of the rules.
fn scripts(node: &Node, in_prefab: bool) -> impl Iterator<Item = String> {
    let ours = node.scripts().filter(|script| Reflect::assembly_name(*script) == env!("CARGO_PKG_NAME"));
    ours.map(move |script| format!("{} {}", script.id(), fields(script, in_prefab)))
}

fn fields(value: &dyn Reflect, in_prefab: bool) -> String {
    let mut described = Vec::new();
    value.fields_ref(&mut |fields| {
        for field in fields {
            // This unwraps an `InheritableVariable`. It is all the same whether a value was inherited or typed in.
            field.value.field_value_as_reflect().as_reflect(&mut |value| {
                described.push(format!("{}={}", field.name, describe(value, in_prefab)));
            });
        }
    });
    described.sort();
    described.join(" ")
}

fn describe(value: &dyn Reflect, in_prefab: bool) -> String {
    if let Some(prefab) = value.as_any_raw().downcast_ref::<Option<ModelResource>>() {
        // Prefabs within prefabs are never spawned, and might lead round in a circle.
        return prefab.as_ref().filter(|prefab| !in_prefab && prefab.is_ok()).map(describe_prefab).unwrap_or_default();
    }
    let mut items: Option<Vec<String>> = None;
    value.as_array(&mut |array| {
        items = array.map(|array| {
            let all = (0..array.reflect_len()).filter_map(|index| array.reflect_index(index));
            all.map(|item| describe(item, in_prefab)).collect()
        });
    });
    match (items, fields(value, in_prefab)) {
        (Some(items), _) => format!("[{}]", items.join(",")),
        (None, fields) if fields.is_empty() => format!("{value:?}"),
        (None, fields) => format!("({fields})"),
    }
}

fn describe_prefab(prefab: &ModelResource) -> String {
    let model = prefab.data_ref();
    let mut lines: Vec<String> = model.get_scene().graph.linear_iter().flat_map(|node| scripts(node, true)).collect();
    lines.sort();
    format!("({})", lines.join(","))
}
