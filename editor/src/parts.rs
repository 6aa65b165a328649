//! What may be placed in a level, by its plain name and in groups, and placing it.

use crate::arrange::shape::{deck, move_to, spot, stands_on};
use crate::desk::{Desk, Steps};
use crate::{looks, magnet};
use fyrox::graph::SceneGraph;
use std::path::{Path, PathBuf};
use vineguard_game::assets::Assets;
use vineguard_game::scripts::Vine;
use vineguard_game::toolbox::geometry::Point;
use vineguard_game::toolbox::words::title;

pub const GROUPS: [&str; 8] = ["Vineyard", "Ground", "Ferries", "Machines", "Visitors", "Scenery", "Skies", "Your own"];

/// The prefabs of the first five groups. One whose file's name would not do has its plain name after a colon.
const PREFABS: [&str; 5] = [
    "vine, giant_cluster, winepress, piston, player_start:Where a player starts, fox_entrance:Fox hole",
    "ledge, white_beam, birch_log, balcony, terrace, limestone_terrace, sandstone_terrace, bank:River bank, marble_wall, crag, \
     rockfall, springy_haystack, mud, water, brambles, barley",
    "raft, basket_lift, mill_paddle, hay_cart, rope_ferry, sliding_balcony, festival_cart",
    "scarecrow, well, spring:Water spring, chute",
    "gleaner, boar, great_boar, swarm:Locusts, old_russet",
];

/// Any prefab that is in neither list is among the visitors.
const ADDED_BY_THE_GAME: [&str; 8] =
    ["director", "dog", "dropped_grapes", "fox", "in_acts", "player", "raven", "rock_raven"];

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// As in `scenery/sun`.
    Prefab(String),
    /// A designer's picture or sound.
    Own(PathBuf),
}

/// Each part of a group, with its name.
pub fn of_group(group: usize, assets: &Assets) -> Vec<(String, Part)> {
    if let Some(listed) = PREFABS.get(group) {
        let part = |entry: &str| {
            let (prefab, name) =
                entry.split_once(':').map_or((entry, title(entry)), |(prefab, name)| (prefab, name.to_owned()));
            (name, Part::Prefab(prefab.to_owned()))
        };
        let is_listed = |name: &String| {
            PREFABS.iter().flat_map(|group| group.split([',', ':'])).any(|listed| listed.trim() == name)
        };
        let mut others = assets.names("data/prefabs", "rgs");
        others.retain(|name| {
            GROUPS[group] == "Visitors" && !is_listed(name) && !ADDED_BY_THE_GAME.contains(&name.as_str())
        });
        return listed.split(", ").chain(others.iter().map(String::as_str)).map(part).collect();
    }
    if GROUPS[group] == "Your own" {
        let is_ours =
            |file: &PathBuf| ["data/art", "data/audio", "data/tiles"].iter().any(|folder| file.starts_with(folder));
        let files = assets
            .files_under(Path::new("data"))
            .into_iter()
            .filter(|file| !is_ours(file) && crate::own_art::is_art(file));
        return files
            .map(|file| (file.file_name().unwrap_or_default().to_string_lossy().into(), Part::Own(file)))
            .collect();
    }
    let names = assets
        .names("data/prefabs/scenery", "rgs")
        .into_iter()
        .filter(|name| looks::is_a_backdrop(name) == (GROUPS[group] == "Skies"));
    names.map(|name| (title(name.trim_start_matches("land_")), Part::Prefab(format!("scenery/{name}")))).collect()
}

pub fn place(desk: &mut Desk, prefab: &str, at: Point) -> Result<Steps, String> {
    let node = desk.instantiate(prefab, desk.root)?;
    move_to(&mut desk.scene.graph, node, Point { x: magnet::on_grid(at.x), ..at.rounded() });
    magnet::drop_in(desk, node, true);
    desk.number(node);
    let at = spot(&desk.scene.graph, node);
    // A vine that is put on a deck is meant to ride.
    let ferry = desk.nodes().find(|other| deck(other).is_some_and(|top| stands_on(top, at))).map(|it| it.handle());
    if let Some(ferry) = ferry.filter(|_| desk.scene.graph[node].has_script::<Vine>()) {
        desk.scene.graph.link_nodes(node, ferry);
        move_to(&mut desk.scene.graph, node, at);
    }
    Ok(desk.added_and_selected(vec![node]))
}
