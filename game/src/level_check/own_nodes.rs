//! Fyrox's Rectangle, Sound and Animation Player. They are scenery, and must not be able to touch the rules.

use super::{Problem, tidy};
use crate::place::TILE;
use crate::run::scripted;
use crate::scripts::{Director, Music};
use crate::sprites::{Picture, own_art, rectangles::texture_of};
use crate::toolbox::words::{Words, words};
use fyrox::generic_animation::value::ValueBinding;
use fyrox::graph::SceneGraph;
use fyrox::scene::animation::{Animation, AnimationPlayer};
use fyrox::scene::sound::{Sound, Status};
use fyrox::scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node};

const MAX_RECTANGLES: usize = 64;
const MAX_SOUNDS: usize = 8;

pub(crate) const NO_PICTURE: &str = "shows no picture. Delete it, and drag a PNG from the Asset Browser into the level";

pub(super) fn check(graph: &Graph, problems: &mut Vec<Problem>) {
    let (mut rectangles, mut sounds) = (0, 0);
    for node in graph.linear_iter() {
        let art = node.cast::<Picture>().and_then(|picture| picture.own.as_ref());
        if art.is_some() || node.cast::<Rectangle>().is_some() {
            // The editor has the Rectangle itself, and the game has a Picture in its place.
            let size = art.map(|art| [art.from.width().abs(), art.from.height().abs()]);
            rectangle(node, size.or_else(|| size_in_editor(node, problems)), problems);
            at_most(&mut rectangles, MAX_RECTANGLES, "Rectangle", node, problems);
        } else if let Some(found) = node.cast::<Sound>() {
            sound(node, found, problems);
            if found.status() != Status::Playing && !is_called(graph, node) {
                problems.push(Problem::warning(node, "is never heard. Set its Status to Playing"));
            }
            at_most(&mut sounds, MAX_SOUNDS, "Sound", node, problems);
        } else if let Some(player) = node.cast::<AnimationPlayer>() {
            let fault = player.animations().iter().find_map(|animation| animation_fault(graph, animation));
            problems.extend(fault.map(|fault| Problem::error(node, fault)));
            if player.animations().iter().any(has_an_empty_track) {
                problems.push(Problem::warning(
                    node,
                    "has a track with no keys, which makes its picture vanish. Add keys, or delete the track",
                ));
            }
        } else {
            continue;
        }
        if node.scripts().next().is_some() {
            problems.push(Problem::error(node, words!("check-scenery-script")));
        }
    }
    let loops = |node: &Node| node.cast::<Sound>().is_some_and(Sound::is_looping);
    for (node, director) in scripted::<Director>(graph) {
        if *director.music == Music::Own && !graph.linear_iter().any(loops) {
            problems.push(Problem::warning(node, "has Music set to Own, but no Sound loops. Tick Looping on one"));
        }
    }
}

fn at_most(count: &mut usize, most: usize, kind: &str, node: &Node, problems: &mut Vec<Problem>) {
    *count += 1;
    if *count == most + 1 {
        problems.push(Problem::error(node, words!("check-one-more", kind = kind, most = most)));
    }
}

/// How many pixels of its picture a Rectangle shows. Nothing while that is loading.
fn size_in_editor(node: &Node, problems: &mut Vec<Problem>) -> Option<[f32; 2]> {
    let rectangle = node.cast::<Rectangle>()?;
    let Some(texture) = texture_of(rectangle) else {
        problems.push(Problem::warning(node, NO_PICTURE));
        return None;
    };
    let size = texture.data_ref().as_loaded_ref()?.kind().rectangle_size()?;
    let part = rectangle.uv_rect().size;
    Some([(size.x as f32 * part.x).abs().round(), (size.y as f32 * part.y).abs().round()])
}

fn rectangle(node: &Node, size: Option<[f32; 2]>, problems: &mut Vec<Problem>) {
    if node.side_vector().y.abs() > 0.001 {
        problems.push(Problem::warning(node, "is rotated, but the game draws it upright. Set its rotation to 0"));
    }
    let Some([width, height]) = size.filter(|[width, height]| width * height > 0.0) else { return };
    let to = own_art::box_of(node);
    if to.width() % width != 0.0 || to.height() % height != 0.0 {
        let fix = format!("Set Local Scale X to {} and Y to {}", width / TILE, height / TILE);
        problems.push(Problem::warning(node, &format!("is stretched, so its pixels are uneven. {fix}")));
    }
}

fn sound(node: &Node, sound: &Sound, problems: &mut Vec<Problem>) {
    let settings = [
        ("Gain", sound.gain(), 0.0, 2.0),
        ("Panning", sound.panning(), -1.0, 1.0),
        ("Pitch", sound.pitch() as f32, 0.25, 4.0),
    ];
    for (label, value, low, high) in settings {
        if !(low..=high).contains(&value) {
            problems.push(Problem::error(
                node,
                words!("check-range", label = label, value = value, low = low, high = high),
            ));
        }
    }
    if !(0.0..=3600.0).contains(&sound.playback_time()) {
        problems.push(Problem::error(node, words!("check-playback-time")));
    }
}

/// A mark plays its sound, whatever that sound's Status.
fn is_called(graph: &Graph, sound: &Node) -> bool {
    scripted::<Director>(graph).any(|(_, director)| director.year.marks.iter().any(|mark| mark.sound == sound.handle()))
}

/// Such a track gives 0 for the position or the scale.
fn has_an_empty_track(animation: &Animation) -> bool {
    let data = animation.tracks_data().data_ref();
    let mut tracks = data.as_loaded_ref().into_iter().flat_map(|data| data.tracks());
    tracks.any(|track| track.data_container().curves_ref().iter().take(2).any(|curve| curve.is_empty()))
}

fn animation_fault(graph: &Graph, animation: &Animation) -> Option<Words> {
    let (slice, limit) = (animation.time_slice(), 100_000.0);
    let numbers = [slice.start, slice.end, animation.speed(), animation.time_position()];
    if !numbers.iter().all(|number| number.abs() < limit) || slice.start > slice.end {
        return Some(words!("check-animation-times"));
    }
    if animation.root_motion_settings_ref().is_some() {
        return Some(words!("check-root-motion"));
    }
    let data = animation.tracks_data().data_ref();
    let Some(data) = data.as_loaded_ref() else {
        return Some(words!("check-animation-damaged"));
    };
    data.tracks().iter().find_map(|track| {
        let target = animation.track_bindings().get(&track.id())?.target();
        let Ok(node) = graph.try_get_node(target) else {
            return Some(words!("check-track-gone"));
        };
        let name = tidy(node.name());
        if graph.traverse_iter(target).any(|(_, part)| part.scripts().next().is_some()) {
            return Some(words!("check-animates-rules", name = name));
        }
        let moves = matches!(track.value_binding(), ValueBinding::Position | ValueBinding::Scale);
        (!moves).then(|| words!("check-animates-more", name = name))
    })
}
