//! Files that the player hands to the game: levels, replays and backups of scores.

use crate::couch::Couch;
use crate::host::{File, FileKind};
use crate::input::replay::Replay;
use crate::screens::Next;
use crate::toolbox::words::count;

pub fn receive(couch: &mut Couch) -> Option<Next> {
    let mut files = couch.host.take_files();
    files.append(&mut couch.dropped);
    let mut next = None;
    for File { name, contents } in files {
        match contents.and_then(|contents| open(couch, &name, &contents)) {
            Ok(opened) => next = opened.or(next),
            Err(fault) => couch.notices.tell(fault),
        }
    }
    next
}

/// An error names the file.
fn open(couch: &mut Couch, name: &str, contents: &[u8]) -> Result<Option<Next>, String> {
    let named = |fault: String| format!("{name}: {fault}");
    match FileKind::of(contents) {
        Some(FileKind::Level) => couch.add_level(name, contents).map(|()| None),
        Some(FileKind::Replay) => {
            let replay = Replay::decode(contents).map_err(named)?;
            if couch.session.is_under_way() {
                return Err(named("finish this run first, then drop it again".to_owned()));
            }
            Ok(Some(couch.watch(replay)))
        }
        Some(FileKind::Backup) => {
            let added = couch.store.import(contents).map_err(named)?;
            couch.notices.tell(format!("{name}: {}.", count(added, "new score")));
            Ok(None)
        }
        None if contents.is_empty() => Err(named("it is empty".to_owned())),
        None => Err(named("it is not a level, a replay or a backup".to_owned())),
    }
}
