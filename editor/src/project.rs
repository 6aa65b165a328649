//! `workshop.json`: the site's address, and the campaign that is being put together.

use serde::{Deserialize, Serialize};
use std::path::Path;
use vineguard_game::storage::{decode_text, keep_earlier, read_file, write_file};

const FILE: &str = "workshop.json";
const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Project {
    version: u32,
    pub site: String,
    pub title: String,
    pub author: String,
    /// Their paths, in order.
    pub levels: Vec<String>,
}

impl Project {
    /// A file that cannot be read is an error, and a copy of it is kept.
    pub fn read(folder: &Path) -> Result<Project, String> {
        let path = folder.join(FILE);
        if !path.exists() {
            return Ok(Project::default());
        }
        let bytes = read_file(&path, MAX_BYTES)?;
        let fault = match decode_text(&bytes).map(|text| serde_json::from_str::<Project>(&text)) {
            Ok(Ok(project)) if project.version <= VERSION => return Ok(project),
            Ok(Ok(_)) => "it is from a newer editor".to_owned(),
            Ok(Err(error)) => error.to_string(),
            Err(fault) => fault.into(),
        };
        keep_earlier(&path, &bytes)?;
        Err(format!("{FILE} cannot be read, and a copy is kept beside it: {fault}."))
    }

    pub fn write(&self, folder: &Path) -> Result<(), String> {
        let text = serde_json::to_string_pretty(&Project { version: VERSION, ..self.clone() })
            .map_err(|error| error.to_string())?;
        Ok(write_file(folder.join(FILE), text + "\n")?)
    }

    /// What comes before a link's `#`, however the address was typed or pasted.
    pub fn address(&self) -> Option<String> {
        let site = self.site.split(['#', '?']).next().map(str::trim).filter(|site| !site.is_empty())?;
        Some(if site.contains("://") { site.to_owned() } else { format!("https://{site}") })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_read_as_notepad_leaves_it_and_what_cannot_be_read_is_kept() {
        let (folder, stored) = (tempfile::tempdir().unwrap(), include_str!("../fixtures/workshop-v1.json"));
        let read =
            |text: &str| write_file(folder.path().join(FILE), text).map(|()| Project::read(folder.path())).unwrap();
        let project = read(&format!("\u{FEFF}{}", stored.replace('\n', "\r\n"))).unwrap();
        assert_eq!((&*project.title, project.levels.len()), ("Three Lessons", 3));
        assert!(read(&stored.replace("\"version\": 1", "\"version\": 2")).unwrap_err().contains("newer editor"));
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }

    #[test]
    fn an_address_loses_whatever_was_pasted_after_it() {
        let address = |site: &str| Project { site: site.to_owned(), ..Project::default() }.address();
        assert_eq!(
            address(" example.org/vineguard/?seed=7#level=1.e"),
            Some("https://example.org/vineguard/".to_owned())
        );
        assert_eq!(address(" "), None);
    }
}
