//! Level files: finding the one to open, and making a new one from any other.

use fyrox::asset::{io::ResourceIo, manager::ResourceManager};
use fyrox::core::futures::executor::block_on;
use fyrox::core::{TypeUuidProvider, Uuid, make_relative_path, visitor::Visitor};
use fyrox::scene::{Scene, tilemap::TileMapData};
use fyrox::{engine::Engine, graph::SceneGraph, scene::SceneLoader};
use std::io::Write;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::level::{MAX_LEVEL_BYTES, SHIPPED, mend_backslashes};
use vineguard_game::level_check::Problem;
use vineguard_game::scripts::Director;
use vineguard_game::storage::{read_file, write_file};

pub const STARTER: &str = "data/scenes/starter.rgs";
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
    Ok(headless()?.loader.read_scene(&bytes).1)
}

/// The path of each level in `data/levels`, the designer's own first.
pub fn all() -> Vec<String> {
    let mut names = assets().names("data/levels", "rgs");
    names.sort_by_key(|name| SHIPPED.contains(&name.as_str()));
    names.iter().map(|name| format!("data/levels/{name}.rgs")).collect()
}

pub fn name_of(path: &str) -> String {
    Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn suits_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || " -_'’".contains(letter)
}

/// A scene's file, with its resources left to Fyrox.
pub fn load(path: &Path, io: &dyn ResourceIo, engine: &Engine) -> Result<Scene, String> {
    forget_painted_tiles(&engine.resource_manager);
    let (scripts, types) = (engine.serialization_context.clone(), engine.dyn_type_constructors.clone());
    let loading = SceneLoader::from_file(path, io, scripts, types, engine.resource_manager.clone());
    Ok(block_on(block_on(loading).map_err(|error| error.to_string())?.0.finish()))
}

/// The text of a new level that starts as this one. It has neither its name nor its place on our map.
pub fn copy_of(mut level: Scene, title: &str) -> Result<String, String> {
    for director in level.graph.linear_iter_mut().filter_map(|node| node.try_get_script_mut::<Director>()) {
        if director.year.place > 0 {
            *director.made_for_the_year = true;
        }
        (*director.title, director.year.title, director.year.place) = (title.to_owned(), String::new(), 0);
    }
    text_of(&mut level)
}

/// Writes `data/levels/NAME.rgs` in `project`, and never over another level.
pub fn create(project: &Path, name: &str, text: &str) -> Result<PathBuf, String> {
    let name = &name.trim().nfc().collect::<String>();
    let (folder, small) = (project.join("data/levels"), name.to_lowercase());
    let files = std::fs::read_dir(&folder).into_iter().flatten().flatten();
    let mut names = files.map(|file| file.file_name().to_string_lossy().nfc().collect::<String>());
    let device = small.strip_suffix(|last: char| last.is_ascii_digit());
    if name.is_empty() {
        return Err("Type a name first.".to_owned());
    } else if name.chars().count() > MAX_NAME_LETTERS {
        return Err(format!("A name may have up to {MAX_NAME_LETTERS} letters."));
    } else if let Some(odd) = name.chars().find(|letter| !suits_a_name(*letter)) {
        return Err(format!("A name cannot have {odd} in it. Use letters, digits, spaces, dashes and apostrophes."));
    } else if matches!(small.as_str(), "con" | "prn" | "aux" | "nul") || matches!(device, Some("com" | "lpt")) {
        return Err(format!("Windows keeps the name {name} for itself. Choose another."));
    } else if let Some(taken) = names.find(|file| file.to_lowercase() == format!("{small}.rgs")) {
        let taken = Path::new(&taken).with_extension("");
        return Err(format!("There is a level called {} already. Capitals make no difference.", taken.display()));
    }
    let path = folder.join(format!("{name}.rgs"));
    std::fs::File::create_new(&path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_level_never_replaces_another() {
        let project = tempfile::tempdir().unwrap();
        let project = project.path();
        std::fs::create_dir_all(project.join("data/levels")).unwrap();
        let create = |project, name: &str| create(project, name, "starter");
        let made = create(project, " co\u{302}te d-or ").unwrap();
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
