//! What is kept of a run: its score, its page in the cellar book, and its place between rounds.
//!
//! All three are saved as each round is won, so a crash costs only the round in progress.

use super::between_rounds::signs_after;
use super::roll::Roll;
use super::{Kind, Session};
use crate::modes::Challenge;
use crate::run::{MAX_START_PHASE, Mode, Report, Setup, What, awards};
use crate::storage::{Records, RunRecord, SavedRun, Score, Store};
use crate::toolbox::packing::pack;

impl Session {
    /// Only a real run with a person in it counts.
    pub(crate) fn keeps_score(&self) -> bool {
        self.kind == Kind::Play && self.people > 0 && !self.practice && !self.trying_out
    }

    /// Call this after each tick of the scripts.
    pub(crate) fn keep_progress(&mut self, store: &mut Store) {
        let board = &self.run.board;
        let happened = |what| self.keeps_score() && board.events.iter().any(|event| event.what == what);
        if happened(What::RoundWon) && board.setup.mode == Mode::Year {
            // They belong to the household, whoever played and with whatever assists.
            self.had_its_jar = store.stars(&self.level.score_name()).jar;
            self.stars_before =
                Some((store.stars_on(&self.level.score_name(), self.difficulty()), store.star_totals()));
            store.add_stars(&self.level.score_name(), self.difficulty(), self.run.stars());
            self.keep_score(store, &self.peoples_awards());
        } else if happened(What::RoundWon) {
            // A phase is reached by winning the one before, and not by being started from.
            let (level, phase) = (self.level.score_name(), board.view.round.number + 1);
            store.change_settings(|settings| {
                settings.phases_reached.entry(level).and_modify(|best| *best = phase.max(*best)).or_insert(phase);
            });
            let id = self.keep_score(store, &self.peoples_awards());
            self.saved(id, store).into_iter().for_each(|run| store.save_run(run));
        } else if happened(What::JarFilled) {
            // An endless harvest wins no rounds, so its score is stored with each jar.
            self.keep_score(store, &[]);
        } else if happened(What::RunLost) {
            // At once, or quitting now would undo the loss.
            let id = self.keep_score(store, &[]);
            store.forget_run(&id);
        }
    }

    /// Stores the juice of the round in progress, for when the game may be stopped with no more warning.
    pub(crate) fn keep_so_far(&mut self, store: &mut Store) {
        if self.keeps_score()
            && !self.wrapped_up
            && self.run.report.juice_ml > self.stored_score(store).map_or(0, |score| score.juice_ml)
        {
            self.keep_score(store, &[]);
        }
    }

    /// Stores the score as it stands, in place of what this run stored before. Returns the run's id.
    fn keep_score(&mut self, store: &mut Store, new_awards: &[awards::Medal]) -> String {
        let mut score = self.score(&store.settings().team).stamped();
        let id = self.id.get_or_insert(score.id).clone();
        self.roll.settle();
        // What was won without assists stays in its table, and the whole run gets a second score in theirs.
        let unassisted = store.score_called(&id).filter(|stored| score.assisted && !stored.assisted);
        let (second, adds_nothing) =
            (Score::assisted_id(&id), unassisted.is_some_and(|stored| stored.juice_ml >= score.juice_ml));
        score.id = if unassisted.is_some() && !adds_nothing { second } else { id.clone() };
        self.score_id = Some(score.id.clone());
        let mut awards = store.records().runs.get(&id).map(|run| run.awards.clone()).unwrap_or_default();
        for medal in new_awards {
            let times = awards.entry(medal.as_ref().to_owned()).or_default();
            *times = times.saturating_add(1);
        }
        let (juice_ml, day) = (score.juice_ml, self.streak_day.filter(|_| score.juice_ml > 0));
        if !adds_nothing {
            store.add_score(score);
        }
        store.add_records(Records::of_one_run(&id, RunRecord { juice_ml, awards }, day));
        id
    }

    pub(crate) fn stored_score<'a>(&self, store: &'a Store) -> Option<&'a Score> {
        store.score_called(self.score_id.as_ref()?)
    }

    /// How the run on screen went: as it was stored, if it was. Whatever shows or shares a result reads this.
    pub(crate) fn result(&self, store: &Store) -> Score {
        self.stored_score(store).cloned().unwrap_or_else(|| self.score(""))
    }

    /// This run as a challenge to a friend, who has only the shipped levels.
    pub fn challenge(&self, store: &Store) -> Option<Challenge> {
        let (level, setup) = (self.level.name.clone(), self.run.board.setup.clone().at_its_start());
        let result = self.result(store);
        let ticks = setup.difficulty.map(|_| result.ticks);
        let can_be_beaten = ticks.is_none() || self.run.stars().jar;
        let (players, assisted) = (result.players + result.helpers, result.assisted);
        (self.level.is_shipped() && can_be_beaten).then_some(Challenge {
            level,
            setup,
            players,
            assisted,
            juice_ml: result.juice_ml,
            ticks,
        })
    }

    /// Stores the run's score, however the run ended. Only quitting leaves it to be continued.
    pub(super) fn keep_the_end(&mut self, store: &mut Store, quitting: bool) {
        let run = &self.run;
        if self.keeps_score() && (run.is_over() || run.report.juice_ml > 0) {
            // An endless harvest wins no rounds, so its awards are counted at its end.
            let endless = run.board.setup.mode == Mode::Endless;
            let id = self.keep_score(store, &if endless { self.peoples_awards() } else { Vec::new() });
            if !quitting {
                store.forget_run(&id);
            }
        }
    }

    /// This round's awards, but for those that only helpers won.
    fn peoples_awards(&self) -> Vec<awards::Medal> {
        let is_person = |seat: &usize| self.run.board.input[*seat].is_some_and(|input| !input.bot);
        let awards = awards::hand_out(&self.run.tallies).into_iter();
        awards.filter(|award| award.seats.iter().any(is_person)).map(|award| award.medal).collect()
    }

    /// How to go on from the round that has just been won.
    fn saved(&self, id: String, store: &Store) -> Option<SavedRun> {
        let (run, phase) = (&self.run, self.run.board.view.round.number + 1);
        let earlier = Some(Report { ticks: run.ticks(), ..run.report.clone() });
        let copy = self.level.source.as_ref().map(|text| pack(text.as_bytes()));
        let level_file = copy.filter(|copy| store.has_room_to_carry(copy, &id));
        (phase <= MAX_START_PHASE).then(|| SavedRun {
            id,
            level: self.level.address(),
            level_file,
            level_sum: self.level.sum.clone(),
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
