//! The folder that outlives a crash: a copy of each level with unsaved edits, and which level was open last.
//!
//! A copy that is still there when its level opens was left by a crash. It is set aside, where no new copy can
//! replace it, until the designer takes it or drops it.

use fyrox::core::Uuid;
use serde_json::{Value, json};
use std::path::{Component, Path, PathBuf};
use vineguard_game::storage::write_file;

/// It is outside `data`, so the game and the Asset Browser never see it.
const FOLDER: &str = ".autosave";

const LAST_LEVEL: &str = "last-level.json";
const VERSION: u32 = 1;
/// Stands for the folder of scenes that have never been saved.
const UNSAVED: &str = "never saved";

/// What the copy of a scene with no file goes by.
pub fn made_up_path(tab: Uuid) -> PathBuf {
    Path::new(UNSAVED).join(format!("{tab}.rgs"))
}

pub fn is_made_up(level: &Path) -> bool {
    level.starts_with(UNSAVED)
}

#[derive(Clone, Debug)]
pub struct Keepsafe(PathBuf);

impl Default for Keepsafe {
    fn default() -> Keepsafe {
        Keepsafe::of(Path::new("."))
    }
}

impl Keepsafe {
    pub fn of(project: &Path) -> Keepsafe {
        Keepsafe(project.join(FOLDER))
    }

    pub fn copy_of(&self, level: &Path) -> PathBuf {
        self.0.join(level.components().filter(|part| matches!(part, Component::Normal(_))).collect::<PathBuf>())
    }

    pub fn keep(&self, level: &Path, text: &str) -> Result<(), String> {
        write(&self.copy_of(level), text)
    }

    /// Fyrox empties a level's file before it writes it, so a crash while saving leaves only the copy.
    pub fn finish_saving(&self, level: &Path) {
        let file = self.0.with_file_name(level);
        if file.metadata().is_ok_and(|about| about.len() == 0) {
            std::fs::rename(self.copy_of(level), file).ok();
        }
    }

    fn aside(&self, level: &Path) -> impl Iterator<Item = PathBuf> {
        let copy = self.copy_of(level);
        (1..u32::MAX).map(move |number| copy.with_extension(format!("{number}.kept")))
    }

    pub fn set_aside(&self, level: &Path) {
        if let Some(free) = self.aside(level).find(|path| !path.exists()) {
            // Most of the time there is no copy to move.
            std::fs::rename(self.copy_of(level), free).ok();
        }
    }

    /// The newest work that was set aside for a level.
    pub fn recovered(&self, level: &Path) -> Option<PathBuf> {
        self.aside(level).take_while(|path| path.exists()).last()
    }

    /// The made-up path of each scene with no file that has a copy.
    pub fn never_saved(&self) -> impl Iterator<Item = PathBuf> {
        let copies = std::fs::read_dir(self.0.join(UNSAVED)).into_iter().flatten().flatten();
        let paths = copies.map(|copy| Path::new(UNSAVED).join(copy.file_name()));
        paths.filter(|path| path.extension().is_some_and(|ending| ending == "rgs"))
    }

    pub fn remember(&self, level: &Path) -> Result<(), String> {
        write(&self.0.join(LAST_LEVEL), &format!("{}\n", json!({"version": VERSION, "level": level.to_string_lossy()})))
    }

    /// Nothing, if the note is damaged or is from a newer editor.
    pub fn last_level(&self) -> Option<String> {
        let note: Value = serde_json::from_slice(&std::fs::read(self.0.join(LAST_LEVEL)).ok()?).ok()?;
        note["level"].as_str().filter(|_| note["version"] == VERSION).map(str::to_owned)
    }
}

/// Writes a whole file or none of it, and makes its folder first.
pub fn write(path: &Path, text: &str) -> Result<(), String> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    Ok(write_file(path, text)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_left_by_each_crash_is_offered_newest_first_and_new_edits_never_replace_it() {
        let project = tempfile::tempdir().unwrap();
        let (safe, level) = (Keepsafe::of(project.path()), Path::new("data/levels/hill.rgs"));
        safe.set_aside(level);
        assert_eq!((safe.recovered(level), safe.last_level()), (None, None));
        for work in ["first crash", "second crash"] {
            safe.keep(level, work).unwrap();
            safe.set_aside(level);
        }
        safe.keep(level, "new edits").unwrap();
        assert_eq!(safe.recovered(Path::new("data/prefabs/hill.rgs")), None);
        for work in ["second crash", "first crash"] {
            let offered = safe.recovered(level).unwrap();
            assert_eq!(std::fs::read_to_string(&offered).unwrap(), work);
            std::fs::remove_file(offered).unwrap();
        }
        assert_eq!(safe.recovered(level), None);

        safe.remember(level).unwrap();
        assert_eq!(Keepsafe::of(project.path()).last_level().as_deref(), level.to_str());
    }

    #[test]
    fn the_last_level_is_read_from_version_1_and_from_nothing_newer_or_damaged() {
        let project = tempfile::tempdir().unwrap();
        let (safe, stored) = (Keepsafe::of(project.path()), include_str!("../fixtures/last-level-v1.json"));
        let read = |text: &str| write(&safe.0.join(LAST_LEVEL), text).map(|()| safe.last_level()).unwrap();
        assert_eq!(read(stored).as_deref(), Some("data/levels/hilltop.rgs"));
        assert_eq!([read(&stored.replace('1', "2")), read(&stored[..20]), read("[]")], [None, None, None]);
    }

    #[test]
    fn a_level_that_a_crash_left_empty_becomes_its_copy_and_any_other_stays() {
        let project = tempfile::tempdir().unwrap();
        let (safe, level) = (Keepsafe::of(project.path()), Path::new("data/levels/hill.rgs"));
        safe.keep(level, "work").unwrap();
        for (left, wanted) in [("saved earlier", "saved earlier"), ("", "work")] {
            write(&project.path().join(level), left).unwrap();
            safe.finish_saving(level);
            assert_eq!(std::fs::read_to_string(project.path().join(level)).unwrap(), wanted);
        }
    }

    #[test]
    fn a_scene_with_no_file_is_found_by_the_next_editor() {
        let project = tempfile::tempdir().unwrap();
        let path = made_up_path(Uuid::new_v4());
        Keepsafe::of(project.path()).keep(&path, "work").unwrap();
        assert_eq!(Keepsafe::of(project.path()).never_saved().collect::<Vec<_>>(), [path]);
    }
}
