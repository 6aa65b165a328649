//! Naming the team, or entering a challenge's code: type it, or pick letters with a pad, a key set or the mouse.

mod grid;
mod typist;

use super::question::Question;
use super::{Input, Next, pages};
use crate::couch::Couch;
use crate::input::devices::{MenuKey, Signal, Source};
use crate::language::say;
use crate::modes::tidy_code;
use crate::show::sound::Sound;
use crate::storage::tidy_team_name;
use crate::toolbox::controls::SEATS;
use crate::toolbox::words::words;
use grid::{Cell, LETTERS, cell_area, cells};
use typist::Typist;
use unicode_segmentation::UnicodeSegmentation;

pub struct Naming {
    name: String,
    row: usize,
    column: usize,
    /// Off for someone who steers with letter keys, until they are seen to type: their W must pick a letter.
    pub(crate) typing: bool,
    /// The last team's name is offered, and the first new letter replaces it.
    untouched: bool,
    is_code: bool,
    /// The score that is being named.
    score_id: Option<String>,
    typist: Typist,
}

impl Naming {
    pub(crate) fn new(couch: &Couch) -> Naming {
        let source = couch.players.steered_with();
        let on_letters = matches!(source, Some(Source::Keys(set)) if couch.settings().keys[set].iter().any(|key| !key.starts_with("Arrow")));
        Naming {
            name: tidy_team_name(&couch.settings().team),
            row: 0,
            column: 0,
            typing: !on_letters,
            untouched: true,
            is_code: false,
            score_id: couch.session.score_id.clone(),
            typist: Typist::default(),
        }
    }

    pub(crate) fn for_score(couch: &Couch, id: &str) -> Naming {
        let named =
            couch.store.score_called(id).map(|score| tidy_team_name(&score.team)).filter(|team| !team.is_empty());
        let naming = Naming::new(couch);
        Naming { name: named.unwrap_or(naming.name), score_id: Some(id.to_owned()), ..naming }
    }

    pub(crate) fn is_a_name(&self) -> bool {
        !self.is_code
    }

    pub(crate) fn for_code(couch: &Couch) -> Naming {
        Naming { name: String::new(), is_code: true, ..Naming::new(couch) }
    }

    pub(crate) fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        if !self.typing && self.notice_typing(couch, input) {
            // Those keys were letters, and not steps.
            return if self.typist.has_finished() { self.finish(couch, false) } else { Next::Stay };
        }
        let (mut done, mut by_controls) = (false, false);
        let mut everywhere = (0..=LETTERS.len()).flat_map(|row| (0..cells(row).len()).map(move |column| (row, column)));
        if let Some(under) =
            input.pointer.and_then(|at| everywhere.find(|(row, column)| cell_area(*row, *column).contains(at)))
        {
            (self.row, self.column) = under;
            done = input.clicked && self.pick();
        }
        for signal in &input.signals {
            match signal {
                Signal::Typed(text) => self.write(text),
                Signal::Erase => self.erase(),
                Signal::Menu { key: MenuKey::Back | MenuKey::Cancel, .. } => return Next::Close,
                Signal::Menu { key, seat } => {
                    done |= self.steer(*key, seat.is_some_and(|seat| has_a_jump_button(couch, seat)));
                    by_controls = *key != MenuKey::Pick;
                }
                _ => continue,
            }
            couch.mixer.play(Sound::MenuMove);
        }
        for (key, _) in input.repeats.iter().filter(|(key, _)| *key != MenuKey::Up) {
            self.steer(*key, false);
        }
        if done { self.finish(couch, by_controls) } else { Next::Stay }
    }

    /// Starts typing, with the letters that were taken for steps, if that is what they were.
    fn notice_typing(&mut self, couch: &Couch, input: &Input) -> bool {
        let on_done = matches!(cells(self.row)[self.column], Cell::Done);
        let set_of = |seat| match couch.players.devices.seat_source(seat) {
            Some(Source::Keys(set)) => Some(&couch.settings().keys[set]),
            _ => None,
        };
        let controls: Vec<_> = (0..SEATS).filter_map(set_of).flatten().collect();
        let Some((before, typed)) =
            self.typist.watch(&controls, input, (!self.untouched).then_some(&self.name), on_done)
        else {
            return false;
        };
        (self.name, self.untouched, self.typing) = (before, false, true);
        self.write(&typed);
        true
    }

    fn finish(&self, couch: &mut Couch, by_controls: bool) -> Next {
        if self.is_code {
            // With four controls alone, "Done" is the only way out.
            return if self.name.is_empty() { Next::Close } else { pages::offer_challenge(couch, &self.name) };
        }
        let (name, id) = (self.name.trim().to_owned(), self.score_id.clone());
        let old = id.as_ref().and_then(|id| couch.store.score_called(id)).map(|score| tidy_team_name(&score.team));
        let replaced = old.filter(|old| by_controls && !old.is_empty() && *old != name);
        let rename = move |couch: &mut Couch| {
            id.iter().for_each(|id| couch.store.rename_run(id, &name));
            // The newest score's team is the one that is here now.
            if id == couch.session.score_id || id.as_ref() == couch.store.scores().last().map(|score| &score.id) {
                couch.change_settings(|settings| settings.team.clone_from(&name));
            }
            Next::Stay
        };
        Next::CloseThen(Box::new(match replaced {
            Some(old) => Question::new(
                say!("ask-rename"),
                say!("ask-rename-text", name = old),
                [words!("ask-rename-no"), words!("ask-rename-yes")],
                rename,
            )
            .ask(),
            None => rename(couch),
        }))
    }

    /// Returns whether the name is finished. With four controls alone, up has to do the picking.
    fn steer(&mut self, key: MenuKey, up_moves: bool) -> bool {
        let (rows, columns) = (LETTERS.len() + 1, cells(self.row).len());
        match key {
            MenuKey::Left => self.column = (self.column + columns - 1) % columns,
            MenuKey::Right => self.column = (self.column + 1) % columns,
            MenuKey::Down => self.row = (self.row + 1) % rows,
            MenuKey::Up if up_moves => self.row = (self.row + rows - 1) % rows,
            MenuKey::Up | MenuKey::Jump => return self.pick(),
            MenuKey::Pick | MenuKey::Back | MenuKey::Cancel => return true,
        }
        self.column = self.column * cells(self.row).len() / columns;
        false
    }

    fn pick(&mut self) -> bool {
        let starts_a_word = self.untouched || self.name.is_empty() || self.name.ends_with(' ');
        match cells(self.row)[self.column] {
            Cell::Done => return true,
            Cell::Space => self.write(" "),
            Cell::Erase => self.erase(),
            Cell::Letter(letter) if starts_a_word => self.write(&letter.to_string()),
            Cell::Letter(letter) => self.write(&letter.to_lowercase().to_string()),
        }
        false
    }

    fn write(&mut self, text: &str) {
        let before = if std::mem::take(&mut self.untouched) { "" } else { &self.name };
        let typed = format!("{before}{text}");
        self.name = if self.is_code { tidy_code(&typed) } else { tidy_team_name(&typed) };
    }

    fn erase(&mut self) {
        self.untouched = false;
        self.name.truncate(self.name.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
        // A code loses the dash before its erased letter too.
        self.write("");
    }
}

/// A whole pad has a jump button as well as up.
fn has_a_jump_button(couch: &Couch, seat: usize) -> bool {
    let Some(Source::Pad { id, .. }) = couch.players.devices.seat_source(seat) else { return false };
    couch.players.devices.connected_pads().iter().any(|pad| pad.id == id && !pad.shared)
}
