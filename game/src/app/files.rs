//! Files that pass between the player and the game: levels, replays and backups of scores.

use super::{Couch, Kind};
use crate::host::File;
use crate::input::replay::Replay;
use crate::level::Level;
use crate::screens::{Next, Screen};
use crate::toolbox::words::{count, millilitres, minutes};
use std::rc::Rc;

pub fn receive(couch: &mut Couch) -> Option<Next> {
    let mut files = couch.host.take_files();
    files.append(&mut couch.dropped);
    let mut next = None;
    for File { name, contents } in files {
        match contents.and_then(|contents| open(couch, &name, &contents)) {
            Ok(opened) => next = opened.or(next),
            Err(fault) if fault.contains(&name) => couch.notices.tell(fault),
            Err(fault) => couch.notices.tell(format!("{name}: {fault}")),
        }
    }
    next
}

fn open(couch: &mut Couch, name: &str, contents: &[u8]) -> Result<Option<Next>, String> {
    if name.ends_with(".rgs") {
        let level = couch.loader.level_from(name, contents)?;
        match couch.host.keep_level(name, contents) {
            Ok(()) => couch.notices.tell(format!("{} is in the level picker now.", level.title())),
            Err(fault) => couch.notices.tell(format!("{} is chosen, but was not kept: {fault}", level.title())),
        }
        couch.level = Rc::new(level);
        return Ok(None);
    }
    let replay = Replay::decode(contents);
    if replay.is_ok() || name.contains("replay") {
        if couch.session.kind == Kind::Play && !couch.session.wrapped_up {
            return Err("finish this run first, then drop it again".to_owned());
        }
        return Ok(Some(couch.watch(replay?)));
    }
    let added = couch.store.import(contents)?;
    couch.notices.tell(format!("{name}: {}.", count(added, "new score")));
    Ok(None)
}

impl Couch {
    /// Saves a file with the date and time in its name, and tells the player where it went.
    pub fn give_file(&mut self, kind: &str, extension: &str, contents: &[u8]) {
        let name = format!("vineguard-{kind}-{}.{extension}", chrono::Local::now().format("%Y-%m-%d-%H%M%S"));
        let told = self.host.save_file(&name, contents).unwrap_or_else(|fault| format!("It was not saved: {fault}"));
        self.notices.tell(told);
    }

    /// Adds a frame to the GIF that is being written, and saves it after the last.
    pub(super) fn work_on_the_gif(&mut self) {
        let Some(mut maker) = self.gif.take() else { return };
        let finished = match maker.write_a_frame() {
            Ok(false) => return self.gif = Some(maker),
            last => last.and_then(|_| maker.finish()),
        };
        match finished {
            Ok(gif) => self.give_file("moment", "gif", &gif),
            Err(fault) => self.notices.tell(format!("The GIF was not made: {fault}")),
        }
    }

    /// Opens a level by its name or its path or, failing that, from among those that the player has added.
    pub(super) fn find_level(&self, wanted: &str) -> Result<Level, String> {
        let file_name = wanted.rsplit(['/', '\\']).next().unwrap_or_default();
        let added = || self.host.levels().into_iter().find(|file| file.name == file_name)?.contents.ok();
        self.loader.level(wanted).or_else(|fault| self.loader.level_from(file_name, &added().ok_or(fault)?))
    }

    /// Shows a replay or, if it cannot be played, its recorded result and the reason.
    pub fn watch(&mut self, replay: Replay) -> Next {
        let level = self.find_level(&replay.level);
        match level.and_then(|level| replay.why_not_playable(&level).map_or(Ok(level), Err)) {
            Ok(level) => {
                self.to_watch = Some((replay, Rc::new(level)));
                Next::Begin(Kind::Replay)
            }
            Err(why) => {
                let (juice, time) = (millilitres(replay.report.juice_ml), minutes(replay.report.ticks));
                Next::Open(Screen::note(
                    "Replay",
                    format!("This run made {juice} in {time}. It cannot be re-played: {why}"),
                ))
            }
        }
    }
}
