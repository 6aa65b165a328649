//! What is kept of a run: its score, its page in the cellar book, and its place between rounds.
//!
//! All three are saved as each round is won, so a crash costs only the round in progress.

use super::between_rounds::signs_after;
use super::roll::Roll;
use super::{Couch, Kind, Session};
use crate::language::english;
use crate::modes::Challenge;
use crate::run::{MAX_START_PHASE, Mode, Report, Setup, What, awards};
use crate::storage::{KeptReplay, Records, RunRecord, SavedRun, Score};
use crate::toolbox::day::Day;
use crate::toolbox::packing::pack;

impl Couch {
    /// Only a real run with a person in it counts.
    fn keeps_score(&self) -> bool {
        let trying_out = self.flags.screen.is_some() || self.flags.override_scene.is_some();
        self.session.kind == Kind::Play && self.session.people > 0 && !self.session.practice && !trying_out
    }

    /// Call this after each tick of the scripts.
    pub(crate) fn keep_progress(&mut self) {
        let board = &self.session.run.board;
        let happened = |what| self.keeps_score() && board.events.iter().any(|event| event.what == what);
        if happened(What::RoundWon) && board.setup.mode == Mode::Year {
            self.keep_stars();
            self.keep_score(&self.session.peoples_awards());
        } else if happened(What::RoundWon) {
            // A phase is reached by winning the one before, and not by being started from.
            let (level, phase) = (self.session.level.score_name(), board.view.round.number + 1);
            self.change_settings(|settings| {
                settings.phases_reached.entry(level).and_modify(|best| *best = phase.max(*best)).or_insert(phase);
            });
            let id = self.keep_score(&self.session.peoples_awards());
            self.session.saved(id).into_iter().for_each(|run| self.store.save_run(run));
        } else if happened(What::JarFilled) {
            // An endless harvest wins no rounds, so its score is stored with each jar.
            self.keep_score(&[]);
        } else if happened(What::RunLost) {
            // At once, or quitting now would undo the loss.
            let id = self.keep_score(&[]);
            self.store.forget_run(&id);
        }
    }

    /// Stores the score as it stands, in place of what this run stored before. Returns the run's id.
    fn keep_score(&mut self, new_awards: &[awards::Medal]) -> String {
        let mut score = self.session.score(&self.settings().team).stamped();
        let id = self.session.id.get_or_insert(score.id).clone();
        self.session.roll.settle();
        // What was won without assists stays in its table, and the whole run gets a second score in theirs.
        let unassisted = self.score_called(&id).filter(|stored| score.assisted && !stored.assisted);
        let (second, adds_nothing) =
            (Score::assisted_id(&id), unassisted.is_some_and(|stored| stored.juice_ml >= score.juice_ml));
        score.id = if unassisted.is_some() && !adds_nothing { second } else { id.clone() };
        self.session.score_id = Some(score.id.clone());
        let mut awards = self.store.records().runs.get(&id).map(|run| run.awards.clone()).unwrap_or_default();
        for medal in new_awards {
            let times = awards.entry(medal.as_ref().to_owned()).or_default();
            *times = times.saturating_add(1);
        }
        let (juice_ml, day) = (score.juice_ml, self.session.streak_day.filter(|_| score.juice_ml > 0));
        if !adds_nothing {
            self.store.add_score(score);
        }
        self.store.add_records(Records::of_one_run(&id, RunRecord { juice_ml, awards }, day));
        id
    }

    pub(crate) fn score_called(&self, id: &str) -> Option<&Score> {
        self.store.scores().iter().find(|score| score.id == id)
    }

    pub(crate) fn stored_score(&self) -> Option<&Score> {
        self.score_called(self.session.score_id.as_ref()?)
    }

    /// How the run on screen went: as it was stored, if it was. Whatever shows or shares a result reads this.
    pub(crate) fn result(&self) -> Score {
        self.stored_score().cloned().unwrap_or_else(|| self.session.score(""))
    }

    pub(crate) fn challenge(&self) -> Option<Challenge> {
        self.session.challenge().map(|challenge| Challenge { juice_ml: self.result().juice_ml, ..challenge })
    }

    /// Stores the run's score and its recording, however the run ended. Only quitting leaves it to be continued.
    pub fn wrap_up(&mut self) {
        if std::mem::replace(&mut self.session.wrapped_up, true) {
            return;
        }
        let run = &self.session.run;
        if self.keeps_score() && (run.is_over() || run.report.juice_ml > 0) {
            // An endless harvest wins no rounds, so its awards are counted at its end.
            let endless = run.board.setup.mode == Mode::Endless;
            let id = self.keep_score(&if endless { self.session.peoples_awards() } else { Vec::new() });
            if !self.quitting {
                self.store.forget_run(&id);
            }
        }
        if let Some((path, replay)) = self.flags.record.as_ref().zip(self.session.replay())
            && let Err(fault) = self.host.save_recording(path, replay.encode().as_bytes())
        {
            self.notices.tell(english!("notice-no-recording", fault = fault));
        }
    }

    pub fn quit(&mut self) {
        self.quitting = true;
        self.wrap_up();
        self.store.retry_saving();
    }

    /// Saves the run's replay twice: as a file to pass on, and in the cellar book.
    pub fn save_replay(&mut self) {
        let Some(replay) = self.session.replay() else { return };
        let (file, Report { seed, ticks, checksum, juice_ml, .. }) = (replay.encode(), replay.report);
        self.give_file("run", "replay.json", file.as_bytes());
        let kept = self.store.keep_replay(KeptReplay {
            id: format!("{seed}-{ticks}-{checksum:08x}"),
            title: format!("{} {}", Day::today(), self.session.level.title()),
            juice_ml,
            replay: serde_json::from_str(&file).unwrap_or_default(),
        });
        // It may have been kept before, and be waiting for room.
        self.store.retry_saving();
        self.notices.tell(match kept {
            Ok(()) if self.store.replays_are_saved() => english!("notice-replay-kept"),
            Ok(()) => english!("notice-replay-unsaved"),
            Err(fault) => fault,
        });
    }
}

impl Session {
    /// This round's awards, but for those that only helpers won.
    fn peoples_awards(&self) -> Vec<awards::Medal> {
        let is_person = |seat: &usize| self.run.board.input[*seat].is_some_and(|input| !input.bot);
        let awards = awards::hand_out(&self.run.tallies).into_iter();
        awards.filter(|award| award.seats.iter().any(is_person)).map(|award| award.medal).collect()
    }

    /// How to go on from the round that has just been won.
    fn saved(&self, id: String) -> Option<SavedRun> {
        let (run, phase) = (&self.run, self.run.board.view.round.number + 1);
        let earlier = Some(Report { ticks: run.ticks(), ..run.report.clone() });
        (phase <= MAX_START_PHASE).then(|| SavedRun {
            id,
            level: super::levels::address(&self.level),
            level_file: self.level.source.as_ref().map(|text| pack(text.as_bytes())),
            setup: Setup { phase, earlier, signs: signs_after(run, None), ..run.board.setup.clone() },
            players: self.people,
            helpers: self.helpers,
            assisted: self.assisted,
            to_beat_ml: self.to_beat_ml,
        })
    }

    /// Makes this the same run as `saved`, with the same score.
    pub(crate) fn take_up(&mut self, saved: SavedRun) {
        let setup = &self.run.board.setup;
        self.assisted = saved.assisted || setup.gentle_foxes || setup.cannot_lose;
        self.roll = Roll::of(saved.players, saved.helpers);
        (self.people, self.helpers) = self.roll.team();
        (self.id, self.score_id) = (Some(saved.id.clone()), Some(saved.id));
        (self.to_beat_ml, self.waits_for_a_person) = (saved.to_beat_ml, true);
    }
}
