//! Has teams of one to four bots play a copy of the open level on another thread.

use crate::levels;
use fyrox::scene::Scene;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use vineguard_game::input::bots::Skill;
use vineguard_game::run::Setup;
use vineguard_game::simulate::{HeatMap, Trial, play};
use vineguard_game::toolbox::controls::SEATS;

/// Each team plays this many runs, each with its own seed.
const RUNS: u64 = 3;
const MAX_ROUNDS: u32 = 8;

/// The result of one run.
struct Played {
    players: usize,
    rounds_won: usize,
    juice_ml: u32,
    heat: HeatMap,
}

#[derive(Default)]
pub struct BotTrials {
    played: Vec<Played>,
    failure: Option<String>,
    pub heat: HeatMap,
    /// Dropping this stops the thread, after the run that it is on.
    results: Option<Receiver<Result<Played, String>>>,
}

impl BotTrials {
    pub fn begin(mut scene: Scene, phase: u32) -> BotTrials {
        let (sender, results) = channel();
        std::thread::spawn(move || {
            if let Err(cause) = play_all(&mut scene, phase, &sender) {
                sender.send(Err(cause)).ok();
            }
        });
        BotTrials { results: Some(results), ..BotTrials::default() }
    }

    pub fn is_running(&self) -> bool {
        self.results.is_some()
    }

    /// Takes in the next result. Returns whether there was any news.
    pub fn poll(&mut self) -> bool {
        match self.results.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => return false,
            Some(Err(TryRecvError::Disconnected)) => self.results = None,
            Some(Ok(Err(cause))) => self.failure = Some(cause),
            Some(Ok(Ok(played))) => {
                self.heat.add(&played.heat);
                self.played.push(played);
            }
        }
        true
    }

    /// A line for each team.
    pub fn summary(&self) -> String {
        let line = |players: usize| {
            let runs: Vec<&Played> = self.played.iter().filter(|run| run.players == players).collect();
            let won: Vec<String> = runs.iter().map(|run| run.rounds_won.to_string()).collect();
            let litres = runs.iter().map(|run| run.juice_ml as f32 / 1000.0).sum::<f32>() / runs.len() as f32;
            let result = if runs.is_empty() {
                "...".to_owned()
            } else {
                format!("rounds won {}; mean {litres:.1} litres", won.join(", "))
            };
            format!("Team of {players}: {result}")
        };
        self.failure.clone().unwrap_or_else(|| (1..=SEATS).map(line).collect::<Vec<_>>().join("\n"))
    }
}

fn play_all(scene: &mut Scene, phase: u32, results: &Sender<Result<Played, String>>) -> Result<(), String> {
    // The level goes through its saved form, so the bots play exactly what the game would load.
    let text = levels::text_of(scene)?;
    let mut headless = levels::headless()?;
    let level = headless.loader.level_from("This level", text.as_bytes())?;
    for (seed, players) in (1..=RUNS).flat_map(|seed| (1..=SEATS).map(move |players| (seed, players))) {
        let setup = Setup { seed, phase, ..Setup::default() };
        let trial =
            Trial { setup, skills: vec![Skill::Average; players], rounds: Some(MAX_ROUNDS), ..Trial::default() };
        let mut heat = HeatMap::default();
        let report = play(&mut headless, &level, &trial, |run| heat.watch(run))?;
        let rounds_won = report.rounds.iter().filter(|round| round.won).count();
        if results.send(Ok(Played { players, rounds_won, juice_ml: report.juice_ml, heat })).is_err() {
            break;
        }
    }
    Ok(())
}
