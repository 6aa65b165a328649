//! The Share buttons, and File > Export Project. They run `vineguard share`, and leave what it makes
//! in the folder `outbox`.

use crate::project::Project;
use crate::{keepsafe, levels, play};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

const FOLDER: &str = "outbox";
/// These go wherever the game goes. A checkout has only the first two.
const LICENCES: [&str; 3] = ["LICENSE", "LICENSE-ESV", "THIRD-PARTY-LICENSES.txt"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    File,
    Link,
    /// A folder with the game, the shared file, and a script that plays the one in the other.
    Game,
}

pub struct Shared {
    pub file: PathBuf,
    pub link: Option<String>,
}

/// What is shared.
pub struct Parcel {
    /// For its file.
    name: String,
    /// For `vineguard share`.
    arguments: Vec<OsString>,
}

impl Parcel {
    pub fn of_level(level: PathBuf) -> Parcel {
        Parcel { name: level.file_stem().unwrap_or_default().to_string_lossy().into(), arguments: vec![level.into()] }
    }

    pub fn of_campaign(Project { title, author, levels, .. }: &Project) -> Result<Parcel, String> {
        if title.trim().is_empty() || levels.is_empty() {
            return Err("A campaign needs a title, and at least one level.".to_owned());
        }
        let name: String = title.trim().chars().filter(|one| levels::suits_a_name(*one)).take(40).collect();
        let author = Some(format!("--author={author}")).filter(|_| !author.trim().is_empty());
        let arguments =
            levels.iter().cloned().chain([format!("--title={title}")]).chain(author).map(OsString::from).collect();
        // A level may have the same name.
        Ok(Parcel { name: format!("{name} campaign").trim().to_owned(), arguments })
    }

    /// Leaves it in the outbox. A link comes after the `site`'s address.
    pub fn share(&self, form: Form, site: &str) -> Result<Shared, String> {
        let (name, outbox) = (&self.name, PathBuf::from(FOLDER));
        let folder = if form == Form::Game { outbox.join(name) } else { outbox };
        let failed = |error: std::io::Error| format!("{}: {error}", folder.display());
        std::fs::create_dir_all(&folder).map_err(failed)?;
        if form == Form::Link {
            let file = folder.join(format!("{name}.txt"));
            // An older link would be taken for this one.
            std::fs::remove_file(&file).ok();
            let link = site.to_owned() + &self.run(&["--link".as_ref()])?;
            keepsafe::write(&file, &link)?;
            return Ok(Shared { file, link: Some(link) });
        }
        let packed = format!("{name}.vineguard");
        let mut file = folder.join(&packed);
        self.run(&["--out".as_ref(), &file])?;
        if form == Form::Game {
            file = add_game(&folder, &packed).map_err(failed)?;
        }
        Ok(Shared { file, link: None })
    }

    /// What `vineguard share` prints.
    fn run(&self, how: &[&Path]) -> Result<String, String> {
        let output = Command::new(play::program()).arg("share").args(&self.arguments).args(how).output();
        let output = output.map_err(|error| format!("{}: {error}", play::program().display()))?;
        let words = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().trim_start_matches("vineguard: ").to_owned();
        if output.status.success() { Ok(words(&output.stdout)) } else { Err(words(&output.stderr)) }
    }
}

/// Returns the path of the script.
fn add_game(folder: &Path, level: &str) -> std::io::Result<PathBuf> {
    let game = play::program();
    std::fs::copy(&game, folder.join(game.file_name().unwrap_or_default()))?;
    for licence in LICENCES.into_iter().filter(|licence| Path::new(licence).exists()) {
        std::fs::copy(licence, folder.join(licence))?;
    }
    let (script, text) = if cfg!(windows) {
        let level = level.replace('%', "%%");
        ("play.bat", format!("@chcp 65001 >nul\r\n@cd /d \"%~dp0\"\r\n@start vineguard --level \".\\{level}\" %*\r\n"))
    } else {
        let level = level.replace('\'', r"'\''");
        ("play", format!("#!/bin/sh\ncd \"$(dirname \"$0\")\" && exec ./vineguard --level './{level}' \"$@\"\n"))
    };
    let script = folder.join(script);
    std::fs::write(&script, text)?;
    // That lets it be run.
    std::fs::set_permissions(&script, game.metadata()?.permissions())?;
    Ok(script)
}
