//! Turns a file's bytes into a scene, whatever is in them. Each step makes the file safe for the next.

use super::library::Library;
use super::outline::Region;
use super::own_files::{fetch, named_files};
use super::own_nodes::{OwnNodes, without_files};
use super::own_sound::OwnSound;
use super::saved_nodes::{SavedNode, embedded};
use super::shared_file::Parcel;
use crate::level_check::{Problem, Severity, tidy};
use crate::toolbox::words::{Words, words};
use fyrox::core::{Uuid, visitor::prelude::*};
use fyrox::graph::SceneGraph;
use fyrox::scene::{Scene, graph::Graph};
use std::collections::HashSet;

/// How many nodes may be inside one another.
const MAX_GENERATIONS: usize = 32;
/// How a Fyrox scene starts: saved as text, saved in binary, and saved in binary before Fyrox 1.0.
pub(crate) const SCENE_MARKS: [&str; 3] = ["FTAX", "FBAF", "RG3D"];

/// A scene, and the sounds that it plays.
type Read = (Option<(Scene, Vec<OwnSound>)>, Vec<Problem>);

/// Whether a level's own pictures and sounds are opened with it. A list of levels has no use for them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    SceneOnly,
    WithOwnFiles,
}

/// The scene in a file, with whatever was lost in loading it. There is no scene if too much was.
pub(super) fn read(bytes: &[u8], library: &mut Library, edition: u32, depth: Depth) -> Read {
    try_to_read(bytes, library, edition, depth).unwrap_or_else(|cause| (None, vec![Problem::of_level(cause)]))
}

fn try_to_read(bytes: &[u8], library: &mut Library, edition: u32, depth: Depth) -> Result<Read, Words> {
    if SCENE_MARKS[1..].iter().any(|mark| bytes.starts_with(mark.as_bytes())) {
        return Err(words!("check-binary"));
    }
    let Parcel { scene: text, mut files } = match depth {
        Depth::SceneOnly => Parcel { scene: Parcel::peek(bytes)?.0, files: Vec::new() },
        Depth::WithOwnFiles => Parcel::open(bytes)?,
    };
    let text = library.provide_for(text, edition)?;
    let file = Region::parse(&text)?;
    let saved = SavedNode::all(&file)?;
    let unusable: Vec<Problem> = saved.iter().filter_map(|node| node.unusable(&library.known)).collect();
    if !unusable.is_empty() {
        return Ok((None, unusable));
    }
    let (mut own, mut problems) = (OwnNodes::default(), Vec::new());
    if depth == Depth::WithOwnFiles {
        fetch(&named_files(&saved), &mut files, text.len(), &library.assets)?;
        own = OwnNodes::read(&saved, &files, &mut problems);
    }
    if problems.iter().any(Problem::is_error) {
        return Ok((None, problems));
    }
    // Copies of a level share the id of their painted tiles, and Fyrox would hand each the first one's.
    let renamed = embedded(&file)?
        .iter()
        .fold(without_files(&text, &saved), |text, id| text.replace(id, &Uuid::new_v4().to_string()));
    let read =
        graph(&renamed, library).map_err(|error| words!("check-unreadable", detail = tidy(&error.to_string())))?;
    if let Some(problem) = tangle_in(&read) {
        return Ok((None, vec![problem]));
    }
    // Only the nodes are kept. The game has no use for a scene's physics, sound or lighting.
    let mut scene = Scene::default();
    scene.set_skybox(None);
    let (_, copies) =
        read.copy_node(read.get_root(), &mut scene.graph, true, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {});
    problems.extend(saved.iter().filter_map(|node| node.lost_in(read.try_get_node(node.handle).ok()?)));
    // This fills in from its prefab whatever a node does not set itself.
    scene.resolve();
    if !scene.graph.is_valid_handle(scene.graph.get_root()) {
        return Err(words!("check-root-gone"));
    }
    scene.graph.update_hierarchical_data();
    let sounds = own.settle(&mut scene.graph, |node| copies.inner().get(&node).copied().unwrap_or_default());
    Ok((Some((scene, sounds)), problems))
}

fn graph(text: &str, library: &Library) -> Result<Graph, VisitError> {
    let mut visitor = Visitor::load_ascii_from_memory(text.as_bytes())?;
    library.lend_to(&mut visitor);
    let mut graph = Graph::default();
    graph.visit("Graph", &mut *visitor.enter_region("Scene")?)?;
    Ok(graph)
}

/// Every node must be reached from the root exactly once, and soon. Fyrox follows these links without looking.
fn tangle_in(graph: &Graph) -> Option<Problem> {
    let damaged = || Some(Problem::of_level(words!("check-tangled")));
    let mut seen = HashSet::new();
    let mut waiting = vec![(graph.get_root(), 1)];
    while let Some((handle, depth)) = waiting.pop() {
        let Ok(node) = graph.try_get_node(handle) else { return damaged() };
        let lacks_prefab = node.is_resource_instance_root() && node.resource().is_none();
        if !seen.insert(handle) || handle.generation() == 0 || lacks_prefab {
            return damaged();
        }
        if depth > MAX_GENERATIONS {
            let fault = words!("check-nested", most = MAX_GENERATIONS);
            return Some(Problem::new(Severity::Error, node.name(), handle, fault));
        }
        waiting.extend(node.children().iter().map(|child| (*child, depth + 1)));
    }
    if seen.len() == graph.linear_iter().count() { None } else { damaged() }
}
