//! The Share buttons. They run `vineguard share` on another thread, and leave what it makes in the folder `outbox`.

use crate::{keepsafe, play};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::JoinHandle;

const FOLDER: &str = "outbox";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    File,
    Link,
}

pub struct Shared {
    pub file: PathBuf,
    pub link: Option<String>,
}

pub fn begin(level: PathBuf, form: Form) -> JoinHandle<Result<Shared, String>> {
    std::thread::spawn(move || {
        let file = Path::new(FOLDER).join(level.file_name().unwrap_or_default());
        let file = file.with_extension(if form == Form::File { "vineguard" } else { "txt" });
        std::fs::create_dir_all(FOLDER).map_err(|error| format!("{FOLDER}: {error}"))?;
        let mut command = Command::new(play::program());
        command.arg("share").arg(&level);
        match form {
            Form::File => command.arg("--out").arg(&file),
            Form::Link => command.arg("--link"),
        };
        let output = command.output().map_err(|error| format!("{}: {error}", play::program().display()))?;
        let words = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
        if !output.status.success() {
            return Err(words(&output.stderr));
        }
        let link = (form == Form::Link).then(|| words(&output.stdout));
        link.iter().try_for_each(|link| keepsafe::write(&file, link))?;
        Ok(Shared { file, link })
    })
}
