//! Level files: finding the one to open, and making a new one from the starter.

use fyrox::asset::manager::ResourceManager;
use fyrox::core::{TypeUuidProvider, Uuid, make_relative_path, visitor::Visitor};
use fyrox::scene::{Scene, tilemap::TileMapData};
use std::io::Write;
use std::path::{Path, PathBuf};
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::level::{MAX_LEVEL_BYTES, mend_backslashes, own_file_problems};
use vineguard_game::level_check::Problem;
use vineguard_game::storage::{read_file, write_file};

const STARTER: &str = "data/scenes/starter.rgs";
const MAX_NAME_LETTERS: usize = 40;

/// A second engine, with no window, that reads the project's data as the game does.
pub fn headless() -> Result<Headless, String> {
    Ok(Headless::new(assets())?)
}

pub fn assets() -> Assets {
    Assets::Folder("data".into())
}

/// An editor that was started from somewhere else, as by a double click, works on the data that lies beside it.
pub fn enter_workshop() {
    let program = std::env::current_exe().unwrap_or_default();
    let beside = program.parent().filter(|folder| folder.join(STARTER).exists() && !Path::new(STARTER).exists());
    beside.map(std::env::set_current_dir);
}

/// The file for a level's name or path, if the editor can open it.
pub fn find(wanted: &str) -> Result<PathBuf, String> {
    if !Path::new(STARTER).exists() {
        return Err("start it from the project's folder, as `./run editor` does".to_owned());
    }
    let named = format!("data/levels/{wanted}.rgs");
    let path = if Path::new(&named).exists() { &named } else { wanted };
    sound_enough(Path::new(path))?;
    make_relative_path(path).map_err(|_| format!("{path}: it is outside the project. Copy it into data/levels first"))
}

/// Fyrox may crash on a damaged file. A node's problem is no reason to stay shut: it can be fixed in here.
pub fn sound_enough(path: &Path) -> Result<(), String> {
    let damage = lost_in_loading(path)?.into_iter().find(|problem| problem.handle.is_none());
    damage.map_or(Ok(()), |problem| Err(format!("{}: {}", path.display(), problem.message)))
}

/// A scene as it is saved.
pub fn text_of(scene: &mut Scene) -> Result<String, String> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).map_err(|error| error.to_string())?;
    Ok(mend_backslashes(visitor.save_ascii_to_string()))
}

/// Mends a file that Fyrox wrote but could not read. Any other file is left alone.
pub fn mend(path: &Path) -> Result<(), String> {
    let Ok(text) = std::fs::read_to_string(path) else { return Ok(()) };
    let mended = mend_backslashes(text.clone());
    if mended == text { Ok(()) } else { Ok(write_file(path, mended)?) }
}

/// Copies of a level share the id of their painted tiles, and Fyrox would give the next one the tiles that it has
/// loaded already. New ids for those prevent it.
pub fn forget_painted_tiles(resources: &ResourceManager) {
    let tiles = <TileMapData as TypeUuidProvider>::type_uuid();
    for resource in resources.state().iter().filter(|resource| resource.type_uuid_non_blocking() == Some(tiles)) {
        resource.lock().uuid = Uuid::new_v4();
    }
}

/// What is in a file that loading it drops. Saving would lose that for good.
pub fn lost_in_loading(path: &Path) -> Result<Vec<Problem>, String> {
    let bytes = read_file(path, MAX_LEVEL_BYTES)?;
    // What is wrong with its pictures and sounds is not lost: the survey finds that for as long as it is so.
    let live = own_file_problems(&String::from_utf8_lossy(&bytes), &assets());
    Ok(headless()?.loader.read_scene(&bytes).1.into_iter().filter(|problem| !live.contains(problem)).collect())
}

/// Copies the starter to `data/levels/NAME.rgs` in `project`, and never over another level.
pub fn create(project: &Path, name: &str) -> Result<PathBuf, String> {
    let name = name.trim();
    let (folder, small) = (project.join("data/levels"), name.to_lowercase());
    let files = std::fs::read_dir(&folder).into_iter().flatten().flatten();
    let mut names = files.map(|file| file.file_name().to_string_lossy().into_owned());
    let device = small.strip_suffix(|last: char| last.is_ascii_digit());
    if name.is_empty() {
        return Err("Type a name first.".to_owned());
    } else if name.chars().count() > MAX_NAME_LETTERS {
        return Err(format!("A name may have up to {MAX_NAME_LETTERS} letters."));
    } else if let Some(odd) = name.chars().find(|letter| !letter.is_alphanumeric() && !" -_'’".contains(*letter)) {
        return Err(format!("A name cannot have {odd} in it. Use letters, digits, spaces, dashes and apostrophes."));
    } else if matches!(small.as_str(), "con" | "prn" | "aux" | "nul") || matches!(device, Some("com" | "lpt")) {
        return Err(format!("Windows keeps the name {name} for itself. Choose another."));
    } else if let Some(taken) = names.find(|file| file.to_lowercase() == format!("{small}.rgs")) {
        let taken = Path::new(&taken).with_extension("");
        return Err(format!("There is a level called {} already. Capitals make no difference.", taken.display()));
    }
    let path = folder.join(format!("{name}.rgs"));
    let copy = |starter: Vec<u8>| std::fs::File::create_new(&path)?.write_all(&starter);
    std::fs::read(project.join(STARTER)).and_then(copy).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(path)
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
        for refused in ["côte d-or", "CÔTE D-OR", "nul", "Com1", "", "../escape", "a.b", &"long".repeat(11)] {
            assert!(create(project, refused).is_err(), "{refused}");
        }
        assert_eq!(std::fs::read_to_string(&made).unwrap(), "edited");
        assert!(create(project, "Côte D-or").unwrap_err().contains("called côte d-or already"));
        assert!(create(project, "what?").unwrap_err().contains("cannot have ?"));
        assert!(create(project, "Naboth's plot").unwrap().ends_with("Naboth's plot.rgs"));
    }
}
