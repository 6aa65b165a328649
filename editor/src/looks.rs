//! A level's look: its sky, its land and what its platforms are made of.

use crate::desk::{Desk, Nodes, Steps, change, select};
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::scene::node::Node;
use fyroxed_base::{command::Command, scene::commands::graph::DeleteSubGraphCommand};
use vineguard_game::scripts::in_acts::lineage;
use vineguard_game::scripts::{Platform, PlatformKind};
use vineguard_game::sprites::Picture;

/// All of these are the names of prefabs.
#[derive(Debug, PartialEq)]
pub struct Look {
    pub name: &'static str,
    solid: &'static str,
    ledge: &'static str,
    backdrops: &'static [&'static str],
}

pub static LOOKS: [Look; 4] = [
    Look { name: "Vineyard", solid: "terrace", ledge: "ledge", backdrops: &["backdrop"] },
    Look { name: "Coast", solid: "limestone_terrace", ledge: "white_beam", backdrops: &["coast_sky", "sun", "coast"] },
    Look { name: "Stream", solid: "bank", ledge: "birch_log", backdrops: &["stream_sky", "sun", "stream_valley"] },
    Look {
        name: "Garden",
        solid: "marble_wall",
        ledge: "balcony",
        backdrops: &["garden_sky", "stars", "moon", "garden"],
    },
];

/// Where those of the Year's own lands belong.
const LAND_HOME: Vector3<f32> = Vector3::new(0.0, 1.75, 0.0);

/// Where each other sky and land in `scenery/` belongs, in tiles from the bottom centre.
const HOMES: [(&str, f32, f32); 15] = [
    ("backdrop", 0.0, 0.0),
    ("coast_sky", 0.0, 16.25),
    ("stream_sky", 0.0, 16.25),
    ("garden_sky", 0.0, 16.25),
    ("stars", 0.0, 18.75),
    ("sun", 20.0, 22.5),
    ("moon", 14.75, 17.875),
    ("coast", 0.0, 1.75),
    ("stream_valley", 0.0, 0.875),
    ("garden", 0.0, 1.75),
    ("far_crags", 0.0, 7.0),
    ("far_dunes", 0.0, 7.0),
    ("far_forest", 0.0, 7.0),
    ("far_orchard", 0.0, 7.0),
    ("far_wheat", 0.0, 7.0),
];

pub fn is_a_backdrop(scenery: &str) -> bool {
    scenery.starts_with("land_") || HOMES.iter().any(|(name, ..)| *name == scenery)
}

/// Where a node belongs, if it is a sky or a land.
pub fn home(desk: &Desk, node: &Node) -> Option<Vector3<f32>> {
    let prefab = desk.prefab_of(node)?;
    if prefab.starts_with("scenery/land_") {
        return Some(LAND_HOME);
    }
    let (_, x, y) = HOMES.iter().find(|(name, ..)| prefab.strip_prefix("scenery/") == Some(name))?;
    Some(Vector3::new(*x, *y, 0.0))
}

/// The platforms of a kind that take the level's look. A springy one must go on looking springy.
fn plain_platforms<'a>(desk: &'a Desk, kind: PlatformKind) -> impl Iterator<Item = &'a Picture> {
    let is_plain = move |platform: &Platform| *platform.kind == kind && *platform.spring_px == 0.0;
    desk.nodes().filter(move |node| node.try_get_script().is_some_and(is_plain)).filter_map(|node| node.cast())
}

pub fn set_sprite(node: Handle<Node>, name: &str) -> Command {
    let name = name.to_owned();
    change(node, |node| Some(&mut node.cast_mut::<Picture>()?.sprite), move |sprite| sprite.clone_from(&name))
}

pub fn apply(desk: &mut Desk, look: &Look) -> Result<Steps, String> {
    let mut steps = vec![select(Nodes::new())];
    for (kind, prefab) in [(PlatformKind::Solid, look.solid), (PlatformKind::Ledge, look.ledge)] {
        let sample = desk.instantiate(prefab, desk.root)?;
        let sprite = desk.scene.graph[sample].cast::<Picture>().map(|picture| String::clone(&picture.sprite));
        desk.scene.graph.remove_node(sample);
        let sprite = sprite.ok_or(format!("The prefab {prefab} is not a Picture."))?;
        steps.extend(plain_platforms(desk, kind).map(|platform| set_sprite(platform.handle(), &sprite)));
    }
    // One with a designer's own nodes inside it stays, and so do they.
    let is_backdrop = |node: &&Node| home(desk, node).is_some() && node.children().is_empty();
    let old: Nodes = desk.nodes().filter(is_backdrop).map(|node| node.handle()).collect();
    let parent = old.first().map_or(desk.root, |node| desk.scene.graph[*node].parent());
    let mut new = Nodes::new();
    for name in look.backdrops {
        let node = desk
            .instantiate(&format!("scenery/{name}"), parent)
            .inspect_err(|_| new.iter().for_each(|node| desk.scene.graph.remove_node(*node)))?;
        let place = home(desk, &desk.scene.graph[node]).unwrap_or_default();
        crate::arrange::shape::move_to(&mut desk.scene.graph, node, vineguard_game::place::to_pixels(place));
        new.push(node);
    }
    steps.extend(old.into_iter().map(|node| Command::new(DeleteSubGraphCommand::new(node))));
    steps.extend(desk.added(&new));
    Ok(steps)
}

/// A ledge or a terrace that looks like the level's others, and sits beside them in the World Viewer. It is in
/// every act, and rides on nothing.
pub fn new_platform(desk: &mut Desk, kind: PlatformKind) -> Result<Handle<Node>, String> {
    let model = plain_platforms(desk, kind).find(|other| other.handle() != desk.root);
    let is_plain = |group: &Handle<Node>| lineage(&desk.scene.graph, *group).all(|above| !above.has_scripts_assigned());
    let parent = plain_platforms(desk, kind).map(|other| other.parent()).find(is_plain).filter(|it| it.is_some());
    let (parent, sprite) = (parent.unwrap_or(desk.root), model.map(|other| String::clone(&other.sprite)));
    let node = desk.instantiate(if kind == PlatformKind::Ledge { LOOKS[0].ledge } else { LOOKS[0].solid }, parent)?;
    if let Some(picture) = desk.scene.graph[node].cast_mut::<Picture>()
        && let Some(sprite) = sprite.filter(|sprite| *sprite != *picture.sprite)
    {
        picture.sprite.set_value_and_mark_modified(sprite);
    }
    desk.number(node);
    Ok(node)
}
