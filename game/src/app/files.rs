//! Files that the player hands to the game: levels, replays and backups of scores.

use crate::couch::Couch;
use crate::host::File;
use crate::input::replay::Replay;
use crate::screens::Next;
use crate::toolbox::words::count;
use std::rc::Rc;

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
    if name.ends_with(".rgs") {
        let level = couch.loader.level_from(name, contents)?;
        match couch.host.keep_level(name, contents) {
            Ok(()) => couch.notices.tell(format!("{} is in the level picker now.", level.title())),
            Err(fault) => couch.notices.tell(format!("{} is chosen, but was not kept: {fault}", level.title())),
        }
        couch.choose_level(Rc::new(level));
        return Ok(None);
    }
    let replay = Replay::decode(contents);
    if replay.is_ok() || name.contains("replay") {
        if couch.session.is_under_way() {
            return Err(named("finish this run first, then drop it again".to_owned()));
        }
        return Ok(Some(couch.watch(replay.map_err(named)?)));
    }
    let added = couch.store.import(contents).map_err(named)?;
    couch.notices.tell(format!("{name}: {}.", count(added, "new score")));
    Ok(None)
}
