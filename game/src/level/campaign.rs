//! A designer's own Year: a few levels in order, in one shared file.
//!
//! Each is played as if it had been shared alone, so its stars, scores and replays are those of any added level.

use super::identity::{Identity, given_title, plain};
use super::shared_file::{self, CAMPAIGN_VERSION, MAX_SCENE_BYTES, Parcel, SHARED_FORMAT, StoredFile, is_shared_file};
use super::{Level, Loader, link};
use crate::level_check::Problem;
use crate::run::scripted;
use crate::scripts::{Deed, Director};
use crate::storage::decode_text;
use crate::toolbox::packing::pack;
use crate::toolbox::words::{Words, added_score_name, title, words};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const MAX_CAMPAIGN_LEVELS: usize = 12;
const MAX_FILES: usize = 32 * MAX_CAMPAIGN_LEVELS;

#[derive(Serialize, Deserialize)]
struct Stored {
    format: String,
    version: u32,
    title: String,
    author: String,
    levels: Vec<StoredLevel>,
    files: Vec<StoredFile>,
}

#[derive(Serialize, Deserialize)]
struct StoredLevel {
    name: String,
    scene: String,
}

#[derive(Debug)]
pub struct Campaign {
    pub title: String,
    pub author: String,
    pub(crate) chapters: Vec<Chapter>,
    /// Its file's text.
    pub(crate) source: Arc<str>,
    files: Vec<StoredFile>,
}

/// What a map or a list says of one of its levels.
#[derive(Debug)]
pub(crate) struct Chapter {
    pub name: String,
    pub title: String,
    pub author: String,
    pub description: String,
    pub deed: Deed,
    sum: String,
    packed_scene: String,
    /// Which of the campaign's it uses.
    files: Vec<usize>,
}

impl Chapter {
    pub(crate) fn score_name(&self) -> String {
        added_score_name(&self.name, &self.sum)
    }
}

pub(super) fn few_enough(levels: usize) -> Result<(), Words> {
    let fault = || words!("fault-campaign-levels", count = levels, most = MAX_CAMPAIGN_LEVELS);
    (1..=MAX_CAMPAIGN_LEVELS).contains(&levels).then_some(()).ok_or_else(fault)
}

fn in_level(index: usize, name: &str, fault: Words) -> Words {
    words!("fault-in-level", number = index + 1, name = name, fault = fault)
}

impl Campaign {
    /// Nothing, if the file is no campaign. Its pictures and sounds stay packed.
    pub(super) fn read(bytes: &[u8], loader: &Loader) -> Result<Option<Campaign>, Words> {
        let stored = if is_shared_file(bytes) { shared_file::read(bytes, CAMPAIGN_VERSION)? } else { None };
        let Some(Stored { title: called, author, levels, files, .. }) = stored else { return Ok(None) };
        few_enough(levels.len())?;
        if files.len() > MAX_FILES {
            return Err(words!("check-many-files", files = files.len(), most = MAX_FILES));
        }
        let (mut scenes, mut room) = (Vec::new(), MAX_SCENE_BYTES);
        for (index, level) in levels.iter().enumerate() {
            let scene = shared_file::unpack_scene(&level.scene, room);
            let scene = scene.map_err(|fault| in_level(index, &link::plain(&level.name), fault))?;
            room = room.saturating_sub(scene.len());
            scenes.push(scene);
        }
        let mut chapters = Vec::new();
        for (StoredLevel { name, scene: packed_scene }, text) in levels.into_iter().zip(scenes) {
            let (name, (scene, problems)) = (link::plain(&name), loader.read_scene(text.as_bytes()));
            let Some((_, director)) = scene.as_ref().and_then(|scene| scripted::<Director>(&scene.graph).next()) else {
                let fault = problems.into_iter().find(Problem::is_error).map(|problem| problem.message);
                return Err(in_level(chapters.len(), &name, fault.unwrap_or(words!("check-unplayable"))));
            };
            chapters.push(Chapter {
                title: given_title(director).unwrap_or_else(|| title(&name)),
                author: plain(&director.author),
                description: plain(&director.description),
                deed: director.year.deed,
                sum: Identity::sum_of_scene(&text),
                files: (0..files.len()).filter(|file| text.contains(&files[*file].id)).collect(),
                name,
                packed_scene,
            });
        }
        let called = Some(plain(&called)).filter(|called| !called.is_empty()).unwrap_or(chapters[0].title.clone());
        Ok(Some(Campaign {
            title: called,
            author: plain(&author),
            chapters,
            source: decode_text(bytes)?.into(),
            files,
        }))
    }

    /// The text of its file. Each of the levels comes with its name.
    pub(super) fn write(title: &str, author: &str, levels: &[(String, Parcel)]) -> Result<String, Words> {
        let (mut stored, mut files, mut sums, mut bytes) = (Vec::new(), Vec::<StoredFile>::new(), Vec::new(), 0);
        for (index, (name, parcel)) in levels.iter().enumerate() {
            let (scene, sum) = (link::slimmed(&parcel.scene), Identity::sum_of_scene(&parcel.scene));
            if let Some(twin) = sums.iter().position(|other| *other == sum) {
                return Err(in_level(index, name, words!("fault-campaign-twice", number = twin + 1)));
            }
            bytes += scene.len();
            if bytes > MAX_SCENE_BYTES {
                return Err(in_level(index, name, shared_file::scene_too_large()));
            }
            for file in &parcel.files {
                if files.iter().all(|known| known.id != file.id.to_string()) {
                    files.push(file.packed());
                }
            }
            sums.push(sum);
            stored.push(StoredLevel { name: name.clone(), scene: pack(scene.as_bytes()) });
        }
        let (format, title, author) = (SHARED_FORMAT.to_owned(), plain(title), plain(author));
        shared_file::write(&Stored { format, version: CAMPAIGN_VERSION, title, author, levels: stored, files })
    }

    /// As [`Loader::examine`], for one of its levels. `path` is the campaign's file.
    pub(super) fn examine(
        self: &Arc<Self>,
        index: usize,
        path: &str,
        loader: &Loader,
    ) -> (Option<Level>, Vec<Problem>) {
        let Chapter { name, packed_scene, files, .. } = &self.chapters[index];
        let files = files.iter().map(|file| self.files[*file].clone()).collect();
        let (level, mut problems) = match shared_file::of_one_level(packed_scene.clone(), files) {
            Ok(text) => loader.examine_one(path, text.as_bytes()),
            Err(fault) => (None, vec![Problem::of_level(fault)]),
        };
        problems.iter_mut().for_each(|problem| problem.message = in_level(index, name, problem.message.clone()));
        (level.map(|level| Level { name: name.clone(), campaign: Some((self.clone(), index)), ..level }), problems)
    }
}
