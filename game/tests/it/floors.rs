//! Folders use only those below them, as `docs/dev/architecture.md` draws them.

use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// Scripts look at the view, and the view is made of the scripts' states.
const THE_ONE_LOOP: [&str; 2] = ["scripts", "run"];

/// The names in the first column of the page's drawing, from the top down.
fn floors() -> Vec<String> {
    let page = std::fs::read_to_string(Path::new(ROOT).join("../docs/dev/architecture.md")).unwrap();
    let drawing = page.split("## Floors").nth(1).unwrap().split("```").nth(1).unwrap();
    let names = drawing.lines().skip(1).flat_map(|line| line.split("  ").next().unwrap().split(", "));
    names.map(str::to_owned).collect()
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match std::fs::read_dir(&path) {
        Ok(folder) => folder.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn no_folder_names_one_above_it() {
    let (floors, src) = (floors(), Path::new(ROOT).join("src"));
    let floor = |name: &str| floors.iter().position(|floor| floor == name);
    let mut upward = Vec::new();
    // A unit test may borrow real values from any floor.
    let is_a_test = |file: &Path| file.strip_prefix(&src).unwrap().to_str().unwrap().contains("tests");
    for file in sources(src.clone()).into_iter().filter(|file| !file.ends_with("lib.rs") && !is_a_test(file)) {
        let top = Path::new(file.strip_prefix(&src).unwrap().iter().next().unwrap());
        let own = top.file_stem().unwrap().to_str().unwrap();
        assert!(floor(own).is_some(), "{own} is not in the drawing");
        let text = std::fs::read_to_string(&file).unwrap();
        let code: String = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for after in code.split("crate::").skip(1) {
            let used = after.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap();
            let allowed = THE_ONE_LOOP.contains(&own) && THE_ONE_LOOP.contains(&used);
            if floor(used).is_some_and(|used| Some(used) < floor(own)) && !allowed {
                upward.push(format!("{} uses {used}", file.display()));
            }
        }
    }
    assert_eq!(upward, [""; 0]);
}
