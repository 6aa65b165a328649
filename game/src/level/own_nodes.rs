//! Reads Fyrox's own Rectangle and Sound nodes, which bring a designer's pictures and sounds into a level.
//!
//! Fyrox must not load their files: it would run no script meanwhile, which changes a run, and it sets no limits. So
//! a Rectangle is loaded as a [`Picture`] and a Sound with no buffer, and we hand them what they named.

use super::outline::Region;
use super::own_files::{fetch, file_of, named_files};
use super::own_sound::{Clip, MAX_SOUND_SECONDS, OwnSound};
use super::saved_nodes::SavedNode;
use super::shared_file::OwnFile;
use crate::assets::Assets;
use crate::level_check::{Problem, Severity, tidy};
use crate::run::scripted;
use crate::scripts::{Director, Mark, Year};
use crate::sprites::rectangles::layer_above;
use crate::sprites::{OwnArt, OwnSheet, Picture, Showing};
use crate::toolbox::Ink;
use crate::toolbox::geometry::Area;
use crate::toolbox::words::{Words, words};
use fyrox::core::TypeUuidProvider;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node, sound::Sound};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What each Rectangle shows and each Sound plays, by its handle in the file.
#[derive(Default)]
pub(super) struct OwnNodes {
    pictures: Vec<(Handle<Node>, OwnArt)>,
    sounds: Vec<(Handle<Node>, Arc<Clip>)>,
    seconds: f32,
}

/// How much of its limits a level has used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub bytes: usize,
    pub seconds: f32,
}

/// What is wrong with the pictures and sounds that a scene names in a project, as the game finds when it loads them.
pub fn own_file_problems(scene: &str, assets: &Assets) -> (Vec<Problem>, Usage) {
    let Ok(file) = Region::parse(scene) else { return Default::default() };
    let mut seconds = 0.0;
    let (nodes, mut files, mut problems) = (SavedNode::all(&file).unwrap_or_default(), Vec::new(), Vec::new());
    match fetch(&named_files(&nodes), &mut files, scene.len(), assets) {
        Ok(()) => seconds = OwnNodes::read(&nodes, &files, &mut problems).seconds,
        Err(cause) => problems.push(Problem::of_level(cause)),
    }
    (problems, Usage { bytes: scene.len() + files.iter().map(|file| file.bytes.len()).sum::<usize>(), seconds })
}

/// The scene's text as Fyrox may see it. The `nodes` are slices of that text, and no change alters its length.
pub(super) fn without_files(text: &str, nodes: &[SavedNode]) -> String {
    let mut safe = text.to_owned();
    let mut replace = |part: &str, with: &str| {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        safe.replace_range(start..start + part.len(), &format!("{with:0>width$}", width = part.len()));
    };
    for node in nodes {
        if let Some(kind) = node.data.field("TypeUuid").filter(|_| node.is::<Rectangle>()) {
            replace(kind, &Picture::type_uuid().to_string());
        }
        if let Some(buffer) = node.data.at("NodeData/Buffer") {
            buffer.walk(&mut Vec::new(), &mut |_, region| {
                region.field("IsSome").filter(|flag| !flag.is_empty()).into_iter().for_each(|flag| replace(flag, "0"));
            });
        }
    }
    safe
}

impl OwnNodes {
    /// Opens each file once. What is wrong goes into `problems`.
    pub(crate) fn read(nodes: &[SavedNode], files: &[OwnFile], problems: &mut Vec<Problem>) -> OwnNodes {
        let (mut own, mut sheet, mut shown) = (OwnNodes::default(), OwnSheet::default(), Vec::new());
        let (mut places, mut clips, mut seconds) = (BTreeMap::new(), BTreeMap::new(), MAX_SOUND_SECONDS);
        for node in nodes.iter().filter(|node| node.is::<Rectangle>() || node.is::<Sound>()) {
            let mut tell = |severity, fault: Words| problems.push(node.problem(severity, fault));
            let Some(id) = file_of(node, nodes) else {
                if node.is::<Sound>() {
                    tell(Severity::Warning, "has no sound. Drag an OGG or WAV file onto its Buffer".into());
                } else {
                    tell(Severity::Warning, crate::level_check::NO_PICTURE.into());
                    shown.push((node, Area::new(0.0, 0.0, 0.0, 0.0)));
                }
                continue;
            };
            let Some(file) = files.iter().find(|file| file.id == id) else {
                tell(Severity::Error, words!("check-file-missing"));
                continue;
            };
            let opened = if node.is::<Sound>() {
                let clip = clips.entry(id).or_insert_with(|| Clip::open(&file.bytes, &mut seconds).map(Arc::new));
                clip.clone().map(|clip| own.sounds.push((node.handle, clip)))
            } else {
                let place = places.entry(id).or_insert_with(|| sheet.add(&file.bytes));
                place.clone().map(|place| shown.push((node, place)))
            };
            if let Err(cause) = opened {
                tell(Severity::Error, words!("check-file", file = tidy(&file.name), cause = cause));
            }
        }
        own.seconds = MAX_SOUND_SECONDS - seconds;
        let sheet = Arc::new(sheet);
        own.pictures = shown.into_iter().map(|(node, whole)| (node.handle, art(node, &sheet, whole))).collect();
        own
    }

    /// Hands each node what it named. `moved` says where a node of the file is in `graph`.
    pub(crate) fn settle(self, graph: &mut Graph, moved: impl Fn(Handle<Node>) -> Handle<Node>) -> Vec<OwnSound> {
        for (handle, art) in self.pictures {
            let layer = layer_above(graph, moved(handle));
            if let Ok(picture) = graph.try_get_mut_of_type::<Picture>(moved(handle)) {
                (picture.own, picture.layer) = (Some(art), layer.into());
            }
        }
        for sound in graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Sound>()) {
            // Fyrox would delete the node, and all that is under it.
            sound.set_play_once(false);
        }
        let year =
            scripted::<Director>(graph).next().map(|(_, director)| Year::clone(&director.year)).unwrap_or_default();
        for called in year.marks.iter().map(|mark| mark.picture).chain([year.card_picture]) {
            if let Some(picture) =
                graph.try_get_mut_of_type::<Picture>(called).ok().filter(|picture| picture.own.is_some())
            {
                picture.showing = Showing::Hidden;
            }
        }
        let sound = |(handle, clip)| {
            let marks: Vec<Mark> = year.marks.iter().copied().filter(|mark| mark.sound == moved(handle)).collect();
            let node = graph.try_get_of_type::<Sound>(moved(handle)).ok()?;
            OwnSound::of(Some(node).filter(|node| node.is_globally_enabled())?, clip, marks)
        };
        self.sounds.into_iter().filter_map(sound).collect()
    }
}

/// A Rectangle's colour, flips and part of its picture, which is `whole` on the sheet.
fn art(node: &SavedNode, sheet: &Arc<OwnSheet>, whole: Area) -> OwnArt {
    let value = |path: &str, field: &str| node.data.at("NodeData")?.at(path)?.field(field);
    let number = |path: &str, field: &str, usual: f32| {
        value(path, field).and_then(|text| text.parse::<f32>().ok()).filter(|one| one.is_finite()).unwrap_or(usual)
    };
    let [red, green, blue] = ["R", "G", "B"].map(|part| number("Color/Value", part, 255.0) as u8);
    let [x, y, across, down] =
        [("X", 0.0), ("Y", 0.0), ("W", 1.0), ("H", 1.0)].map(|(part, usual)| number("UvRect/Value", part, usual));
    let edge = |share: f32, start: f32, length: f32| start + (share.clamp(0.0, 1.0) * length).round();
    let [mut left, mut right] = [x, x + across].map(|share| edge(share, whole.left, whole.width()));
    let [mut top, mut bottom] = [y, y + down].map(|share| edge(share, whole.top, whole.height()));
    if value("FlipX", "Value") == Some("true") {
        (left, right) = (right, left);
    }
    if value("FlipY", "Value") == Some("true") {
        (top, bottom) = (bottom, top);
    }
    let ink = Ink(u32::from_be_bytes([0, red, green, blue]));
    OwnArt { sheet: sheet.clone(), from: Area { left, top, right, bottom }, ink }
}
