//! Copies each edited level to the [`Keepsafe`] after every edit, on another thread, and brings such work back.

use crate::keepsafe::{Keepsafe, is_made_up, made_up_path};
use crate::levels;
use fyrox::asset::io::FsResourceIo;
use fyrox::core::Uuid;
use fyroxed_base::{Editor, message::Message, scene::GameScene};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

/// Work that a crash left behind.
pub struct Offer {
    pub work: PathBuf,
    level: PathBuf,
}

impl Offer {
    pub fn words(&self) -> &'static str {
        if is_made_up(&self.level) {
            "A new scene was never saved."
        } else {
            "This level has work that was never saved."
        }
    }
}

#[derive(Default)]
pub struct Autosave {
    safe: Keepsafe,
    /// The tabs that have been edited since they were last copied.
    due: HashSet<Uuid>,
    /// The tabs that have a copy, each with its level's path.
    copied: HashMap<Uuid, PathBuf>,
    writing: Option<JoinHandle<Result<(), String>>>,
    /// A level that is about to open as it was recovered.
    recovering: Option<PathBuf>,
    /// The level that will open the next time.
    remembered: Option<PathBuf>,
}

impl Autosave {
    pub fn edited(&mut self, editor: &Editor) {
        self.due.insert(editor.scenes.current_scene_entry_ref().id);
    }

    pub fn is_busy(&self) -> bool {
        self.writing.is_some() || !self.due.is_empty()
    }

    /// Call this before Fyrox gives a level its tab.
    pub fn opening(&mut self, level: &Path) {
        if self.recovering.as_deref() != Some(level) {
            self.safe.set_aside(level);
        }
    }

    pub fn update(&mut self, editor: &mut Editor) -> Result<(), String> {
        let entry = editor.scenes.current_scene_entry_mut();
        if let Some(level) = self.recovering.take_if(|level| entry.path.as_ref() == Some(level)) {
            entry.has_unsaved_changes = true;
            entry.path.take_if(|path| is_made_up(path));
            editor.settings.recent.scenes.retain(|path| !is_made_up(path));
            self.copied.insert(entry.id, level);
            editor.message_sender.send(Message::ForceSync);
        }
        if let Some(level) = entry.path.as_ref().filter(|_| entry.path != self.remembered) {
            self.remembered = Some(level.clone());
            self.safe.remember(level)?;
        }
        if self.writing.as_ref().is_some_and(|job| !job.is_finished()) {
            return Ok(());
        }
        self.wait()?;
        let unsaved = |id: &Uuid| editor.scenes.entry_by_scene_id(*id).filter(|entry| entry.has_unsaved_changes);
        // A level that was saved, or closed on purpose, needs its copy no more.
        for (_, level) in self.copied.extract_if(|id, _| unsaved(id).is_none()) {
            std::fs::remove_file(self.safe.copy_of(&level)).ok();
        }
        let Some(id) = self.due.iter().next().copied() else { return Ok(()) };
        self.due.remove(&id);
        let Some(entry) = unsaved(&id) else { return Ok(()) };
        if let Some(open) = entry.controller.downcast_ref::<GameScene>() {
            let level = entry.path.as_ref().or(self.copied.get(&id)).cloned().unwrap_or_else(|| made_up_path(id));
            let (mut scene, safe) = (open.make_purified_scene(&mut editor.engine), self.safe.clone());
            self.copied.insert(id, level.clone());
            self.writing = Some(std::thread::spawn(move || safe.keep(&level, &levels::text_of(&mut scene)?)));
        }
        Ok(())
    }

    fn wait(&mut self) -> Result<(), String> {
        let result = self.writing.take().map_or(Ok(()), |job| job.join().unwrap_or(Err("it crashed".to_owned())));
        result.map_err(|cause| format!("Autosave failed: {cause}"))
    }

    /// The designer is leaving, and has been asked about saving.
    pub fn leave(&mut self) {
        self.wait().ok();
        self.due.clear();
        self.copied.drain().for_each(|(_, level)| _ = std::fs::remove_file(self.safe.copy_of(&level)));
    }

    /// The work that can be recovered: for the level in view, or else a scene that never had a file.
    pub fn offer(&self, editor: &Editor) -> Option<Offer> {
        let of_level = |level: &PathBuf| Some(Offer { work: self.safe.recovered(level)?, level: level.clone() });
        editor.scenes.current_scene_entry_ref().path.as_ref().and_then(of_level).or_else(|| {
            let is_open = |level: &PathBuf| self.copied.values().chain(&self.recovering).any(|open| open == level);
            let level = self.safe.never_saved().find(|level| !is_open(level))?;
            Some(Offer { work: self.safe.copy_of(&level), level })
        })
    }

    /// Opens that work in place of the level. The level's own file is untouched until it is saved.
    pub fn recover(&mut self, editor: &mut Editor) -> Result<(), String> {
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(Offer { work, level: path }) = self.offer(editor) else { return Ok(()) };
        levels::sound_enough(&work)?;
        let scene = levels::load(&work, &FsResourceIo, &editor.engine)?;
        if !is_made_up(&path) {
            // The two change places: edits made since the crash are on offer next, so they are not lost either.
            self.wait()?;
            let text = std::fs::read_to_string(&work).map_err(|error| error.to_string())?;
            let since = self.copied.remove(&entry.id).map(|_| std::fs::rename(self.safe.copy_of(&path), &work));
            self.safe.keep(&path, &text)?;
            if since.is_none() {
                std::fs::remove_file(work).ok();
            }
            editor.message_sender.send(Message::CloseScene(entry.id));
        }
        self.recovering = Some(path.clone());
        editor.message_sender.send(Message::AddScene { scene, path });
        Ok(())
    }
}
