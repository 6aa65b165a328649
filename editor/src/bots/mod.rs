//! Has bots play a copy of the open level on another thread, to try it or to tune it.

pub mod report;
#[cfg(test)]
mod tests;
pub mod tuning;
pub mod window;

use crate::levels;
use fyrox::scene::Scene;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::input::bots::Skill;
use vineguard_game::level::Level;
use vineguard_game::run::{Mode, Setup, Stars};
use vineguard_game::scripts::{Difficulty, Year};
use vineguard_game::simulate::{HeatMap, Trial, play};

/// Each team plays this many runs, each with its own seed.
pub const RUNS: u64 = 6;
const MAX_ROUNDS: u32 = 8;

/// Some bots, and what they play: the Year on a difficulty, or else a harvest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Team {
    pub size: usize,
    pub skill: Skill,
    pub on: Option<Difficulty>,
}

impl Team {
    pub fn all(is_for_the_year: bool) -> Vec<Team> {
        let teams = [(2, Skill::Novice), (2, Skill::Average), (4, Skill::Average)];
        let on = |on| teams.map(|(size, skill)| Team { size, skill, on });
        match is_for_the_year {
            true => Difficulty::ALL.map(Some).into_iter().flat_map(on).chain([Team::EXPERTS]).collect(),
            false => [Team { size: 1, skill: Skill::Average, on: None }].into_iter().chain(on(None)).collect(),
        }
    }

    /// If any team can win a star, this one can.
    pub const EXPERTS: Team = Team { size: 4, skill: Skill::Expert, on: Some(Difficulty::Gentle) };

    fn play(self, seed: u64, phase: u32, headless: &mut Headless, level: &Level) -> Result<Played, String> {
        let (mode, phase) = if self.on.is_some() { (Mode::Year, 1) } else { (Mode::Harvest, phase) };
        let setup = Setup { seed, phase, mode, difficulty: self.on, ..Setup::default() };
        let trial = Trial { setup, skills: vec![self.skill; self.size], rounds: Some(MAX_ROUNDS), ..Trial::default() };
        let mut heat = HeatMap::default();
        let report = play(headless, level, &trial, |run| heat.watch(run))?;
        let left = |round: &vineguard_game::run::RoundReport| {
            round.least_spare.unwrap_or(0) as f32 / round.spare.unwrap_or(0).max(1) as f32
        };
        Ok(Played {
            team: self,
            rounds_won: report.rounds.iter().filter(|round| round.won).count(),
            ticks: report.play_ticks(),
            stars: headless.run().stars(),
            danger: 1.0 - report.rounds.first().map_or(0.0, left),
            heat,
        })
    }
}

/// The result of one run.
#[derive(Clone, Debug)]
pub struct Played {
    pub team: Team,
    pub rounds_won: usize,
    pub ticks: u32,
    pub stars: Stars,
    /// The share of the spare clusters that was gone at the worst moment of its first round.
    pub danger: f32,
    heat: HeatMap,
}

enum News {
    Played(Played),
    Tuning(Difficulty),
    Tuned(Box<Year>),
    Failed(String),
}

#[derive(Default)]
pub struct BotTrials {
    /// Who is to play.
    pub teams: Vec<Team>,
    pub played: Vec<Played>,
    pub failure: Option<String>,
    pub heat: HeatMap,
    /// The difficulty that is being tuned.
    pub tuning: Option<Difficulty>,
    /// The thieves that tuning has found, until they are put into the level.
    pub tuned: Option<Box<Year>>,
    pub was_tuned: bool,
    /// Dropping this stops the thread, after the run that it is on.
    news: Option<Receiver<News>>,
}

pub struct Job {
    pub level: Scene,
    pub assets: Assets,
    pub is_for_the_year: bool,
    pub phase: u32,
    /// The trial that follows has other seeds.
    pub tunes_first: bool,
}

impl BotTrials {
    pub fn begin(job: Job) -> BotTrials {
        let ((sender, news), teams) = (channel(), Team::all(job.is_for_the_year));
        let tuning = job.tunes_first.then_some(Difficulty::Hearty);
        std::thread::spawn(move || job.work(&sender).or_else(|cause| sender.send(News::Failed(cause))).ok());
        BotTrials { news: Some(news), teams, tuning, ..BotTrials::default() }
    }

    pub fn is_running(&self) -> bool {
        self.news.is_some()
    }

    /// Takes in the next result. Returns whether there was any news.
    pub fn poll(&mut self) -> bool {
        match self.news.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => return false,
            Some(Err(TryRecvError::Disconnected)) => self.news = None,
            Some(Ok(News::Failed(cause))) => self.failure = Some(cause),
            Some(Ok(News::Tuning(on))) => return self.tuning.replace(on) != Some(on),
            Some(Ok(News::Tuned(year))) => (self.tuned, self.tuning, self.was_tuned) = (Some(year), None, true),
            Some(Ok(News::Played(played))) => {
                self.heat.add(&played.heat);
                self.played.push(played);
            }
        }
        true
    }

    pub fn runs_of(&self, team: Team) -> Vec<&Played> {
        self.played.iter().filter(|run| run.team == team).collect()
    }
}

impl Job {
    fn work(mut self, news: &Sender<News>) -> Result<(), String> {
        let tell = |told| news.send(told).map_err(|_| "nobody is waiting".to_owned());
        // The level goes through its saved form, so the bots play exactly what the game would load.
        let (text, mut headless) = (levels::text_of(&mut self.level)?, Headless::new(self.assets)?);
        let mut level = headless.loader.level_from("This level", text.as_bytes())?;
        if self.tunes_first {
            tuning::tune(&mut level, |team, seed, level| {
                tell(News::Tuning(team.on.unwrap_or_default()))?;
                team.play(seed, 1, &mut headless, level)
            })?;
            tell(News::Tuned(level.year().into()))?;
        }
        for seed in 1..=RUNS {
            for team in Team::all(self.is_for_the_year) {
                tell(News::Played(team.play(seed, self.phase, &mut headless, &level)?))?;
            }
        }
        Ok(())
    }
}
