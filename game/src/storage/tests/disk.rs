//! Real files in a temporary folder.

use std::fs::{self, File};
use std::time::SystemTime;

use tempfile::{TempDir, tempdir};

use super::*;

pub(crate) fn empty_shelf() -> (TempDir, DiskShelf) {
    let folder = tempdir().unwrap();
    let shelf = DiskShelf::new(folder.path().to_owned());
    (folder, shelf)
}

#[test]
fn the_folder_is_made_by_the_first_save() {
    let parent = tempdir().unwrap();
    let home = parent.path().join("new").join("Zoë's games");
    let shelf = DiskShelf::for_home(Some(home.clone().into())).unwrap();
    let mut store = open(&shelf);
    assert!(shelf.folder() == home && !home.exists());
    store.add_score(score("a"));
    assert_eq!(ids(&open(&shelf)), ["a"]);
}

#[test]
fn an_empty_home_variable_means_the_usual_folder() {
    let folder = |home| DiskShelf::for_home(home).map(|shelf| shelf.folder().to_owned());
    assert_eq!(folder(Some("".into())), folder(None));
}

#[test]
fn threads_saving_to_one_folder_lose_nothing() {
    two_copies::save_from_four_threads(&empty_shelf().1);
}

#[test]
fn a_stuck_copy_holds_up_a_save_but_not_for_ever() {
    let (_folder, shelf) = empty_shelf();
    let mut store = open(&shelf);
    shelf.while_locked(&mut || store.add_score(score("a"))).unwrap();
    assert_told(&mut store, &["could not be saved"]);
    assert!(store.retry_saving());
    assert_eq!(ids(&open(&shelf)), ["a"]);
}

#[test]
fn a_file_that_cannot_be_read_is_never_overwritten() {
    let (folder, shelf) = empty_shelf();
    let path = folder.path().join("scores.json");
    File::create(&path).unwrap().set_len(MAX_FILE_BYTES + 1).unwrap();
    let mut store = open(&shelf);
    store.add_score(score("a"));
    assert_told(&mut store, &["cannot be read"]);
    assert!(store.scores_problem().unwrap().to_string().contains("8 MiB"));
    assert_eq!(fs::metadata(&path).unwrap().len(), MAX_FILE_BYTES + 1);

    fs::write(&path, SCORES_V1).unwrap();
    assert!(store.retry_saving());
    assert_eq!(open(&shelf).scores().len(), 3);
}

#[test]
fn errors_name_the_file_and_the_cause() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("five.txt");
    assert!(read_file(&path, 5).unwrap_err().to_string().contains("five.txt"));
    write_file(&path, b"12345").unwrap();
    assert_eq!(read_file(&path, 5).unwrap(), b"12345");
    assert!(read_file(&path, 4).unwrap_err().to_string().contains("limit is 4 bytes"));
    assert!(read_file(folder.path(), 5).unwrap_err().to_string().contains("a folder"));
    assert!(write_file(folder.path(), b"").unwrap_err().to_string().contains("a folder"));
    let nowhere = folder.path().join("no").join("where.txt");
    assert!(write_file(nowhere, b"").unwrap_err().to_string().contains("where.txt"));
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_without_waiting() {
    let folder = tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    let made = std::process::Command::new("mkfifo").arg(&pipe).status();
    assert!(made.unwrap().success());
    assert!(read_file(&pipe, 5).unwrap_err().to_string().contains("ordinary"));
    assert!(write_file(&pipe, b"").unwrap_err().to_string().contains("ordinary"));
}

#[cfg(unix)]
#[test]
fn links_and_read_only_files_are_respected() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, shelf) = empty_shelf();
    let real = folder.path().join("elsewhere.json");
    symlink(&real, folder.path().join("scores.json")).unwrap();
    assert!(shelf.read("scores.json").is_err());
    fs::write(&real, "old").unwrap();
    shelf.write("scores.json", b"new").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(write_file(&real, b"").unwrap_err().to_string().contains("read-only"));
    assert_eq!(fs::read(&real).unwrap(), b"new");
}

#[test]
fn a_save_sweeps_up_old_drafts_and_nothing_else() {
    let (folder, shelf) = empty_shelf();
    let paths = [".vineguard-draft-old", "notes.txt"].map(|name| folder.path().join(name));
    for path in &paths {
        File::create(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    open(&shelf).add_score(score("a"));
    assert_eq!(paths.map(|path| path.exists()), [false, true]);
}

#[cfg(unix)]
#[test]
fn a_data_folder_that_is_out_of_reach_gives_one_notice_that_names_the_cause() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = open(&DiskShelf::new(file.path().join("vineguard")));
    store.add_score(score("a"));
    assert_told(&mut store, &["will not be saved: not a directory."]);
}

#[test]
fn a_file_that_is_held_for_a_moment_is_tried_again_but_not_for_ever() {
    let held_for = |mut tries: u32| {
        crate::storage::disk::patiently(|| {
            tries = tries.saturating_sub(1);
            if tries > 0 { Err(std::io::ErrorKind::PermissionDenied.into()) } else { Ok(()) }
        })
    };
    assert!(held_for(3).is_ok() && held_for(1000).is_err());
}
