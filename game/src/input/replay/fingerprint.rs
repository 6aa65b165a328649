//! Sums up a level: its scripts, their places and their tuning. It explains why a replay went astray.
//!
//! Scenery, names and the order of nodes are left out, so prettying a level keeps its replays.
//! So are fields that edition 1 did not have, or each new one would change every level's sum.

use crate::level::Level;
use crate::place;
use crate::scripts::{Director, Platform, SlowPatch};
use fyrox::core::reflect::Reflect;
use fyrox::resource::model::ModelResource;
use fyrox::scene::node::Node;

const COUNTED_FIELDS: &str = "phases practice endless round_end_s player_prefab fox_prefab raven_prefab grapes_prefab \
    thefts phase_every_s jar_clusters vines crop_clusters goal_clusters bud_every_s blossom_s unripe_s foxes \
    fox_every_s fox_speed_percent pair_percent decoy_percent ravens raven_every_s toss_px_per_s trot_px_per_s \
    carry_px_per_s flee_px_per_s leap_px_per_s jump_height_px scare_radius_px peek_s tug_s patience_s kind spring_px \
    speed_percent slows_foxes starts_up travel_px travel_s run_px_per_s speed_up_s gravity_px_per_s2 late_jump_s \
    early_jump_s reach_px comeback_s fly_px_per_s dive_px_per_s climb_px_per_s circle_s pluck_s runs_s richness \
    cluster_ml strokes_per_cluster perfect_percent rhythm_slack_s slowest_beat_s";

pub(crate) fn fingerprint(level: &Level) -> String {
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
        for field in fields.iter().filter(|field| COUNTED_FIELDS.split(' ').any(|name| name == field.name)) {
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
