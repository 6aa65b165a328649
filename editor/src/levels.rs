//! Level files: finding the one to open, and making a new one from the starter.

use fyrox::core::make_relative_path;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::level::MAX_LEVEL_BYTES;
use vineguard_game::level_check::Problem;
use vineguard_game::storage::read_file;

const STARTER: &str = "data/scenes/starter.rgs";
const MAX_NAME_LETTERS: usize = 40;

/// A second engine, with no window, that reads the project's data as the game does.
pub fn headless() -> Result<Headless, String> {
    Headless::new(Assets::Folder("data".into()))
}

/// The file for a level's name or path, if the editor can open it.
pub fn find(wanted: &str) -> Result<PathBuf, String> {
    if !Path::new(STARTER).exists() {
        return Err("start it from the project's folder, as `./run editor` does".to_owned());
    }
    let named = format!("data/levels/{wanted}.rgs");
    let path = if Path::new(&named).exists() { &named } else { wanted };
    // Fyrox may crash on a damaged file. A node's problem is no reason to stay shut: it can be fixed in here.
    if let Some(problem) = lost_in_loading(Path::new(path))?.iter().find(|problem| problem.handle.is_none()) {
        return Err(format!("{path}: {}", problem.message));
    }
    make_relative_path(path).map_err(|_| format!("{path}: it is outside the project. Copy it into data/levels first"))
}

/// What is in a file that loading it drops. Saving would lose that for good.
pub fn lost_in_loading(path: &Path) -> Result<Vec<Problem>, String> {
    let bytes = read_file(path, MAX_LEVEL_BYTES)?;
    Ok(headless()?.loader.read_scene(&bytes).1)
}

/// Copies the starter to `data/levels/NAME.rgs` in `project`, and never over another level.
pub fn create(project: &Path, name: &str) -> Result<PathBuf, String> {
    let name = name.trim();
    let plain = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
    if name.is_empty() || name.chars().count() > MAX_NAME_LETTERS || !name.chars().all(plain) {
        return Err(format!("Type a name first: up to {MAX_NAME_LETTERS} letters, digits, spaces and dashes."));
    }
    let path = project.join(format!("data/levels/{name}.rgs"));
    let copy = |starter: Vec<u8>| std::fs::File::create_new(&path)?.write_all(&starter);
    match std::fs::read(project.join(STARTER)).and_then(copy) {
        Ok(()) => Ok(path),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            Err(format!("There is a level called {name} already."))
        }
        Err(error) => Err(format!("{}: {error}", path.display())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_level_is_a_copy_of_the_starter_and_never_replaces_another() {
        let project = tempfile::tempdir().unwrap();
        let project = project.path();
        ["data/levels", "data/scenes"].iter().for_each(|folder| std::fs::create_dir_all(project.join(folder)).unwrap());
        std::fs::write(project.join(STARTER), "starter").unwrap();
        let made = create(project, " côte d-or ").unwrap();
        assert_eq!(made, project.join("data/levels/côte d-or.rgs"));
        assert_eq!(std::fs::read_to_string(&made).unwrap(), "starter");

        std::fs::write(&made, "edited").unwrap();
        for refused in ["côte d-or", "", "../escape", "a.b", &"long".repeat(11)] {
            assert!(create(project, refused).is_err(), "{refused}");
        }
        assert_eq!(std::fs::read_to_string(&made).unwrap(), "edited");
    }
}
