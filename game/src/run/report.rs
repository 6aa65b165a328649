//! A run's result so far: the RUN that `vineguard simulate` and `vineguard replay` print.

use super::{Board, Setup, What, checksum};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub seed: u64,
    /// The most seats that were taken at once.
    pub players: u8,
    pub juice_ml: u32,
    pub ticks: u32,
    /// Sums up every tick so far.
    pub checksum: u32,
    pub rounds: Vec<RoundReport>,
    /// From 0 to 3, in a run of the Year.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoundReport {
    pub phase: u32,
    pub won: bool,
    pub ticks: u32,
    pub juice_ml: u32,
    /// Clusters that thieves got away with.
    pub stolen: u32,
}

impl Report {
    /// Before the first tick. A continued run brings its juice and its rounds, and counts its ticks afresh.
    pub(crate) fn opening(setup: &Setup) -> Report {
        Report { seed: setup.seed, ticks: 0, checksum: 0, ..setup.earlier.clone().unwrap_or_default() }
    }

    pub(super) fn note(&mut self, board: &Board) {
        let view = &board.view;
        self.ticks += 1;
        self.players = self.players.max(view.players.len() as u8);
        if board.events.iter().any(|event| event.what == What::RoundStarted) {
            self.rounds.push(RoundReport { phase: view.round.number, ..RoundReport::default() });
        }
        if let Some(round) = self.rounds.last_mut() {
            round.ticks += u32::from(view.is_playing());
            round.stolen = view.round.stolen;
            for event in &board.events {
                match event.what {
                    What::Stroke { juice_ml, .. } => {
                        round.juice_ml += juice_ml;
                        self.juice_ml = self.juice_ml.saturating_add(juice_ml);
                    }
                    What::RoundWon => round.won = true,
                    _ => {}
                }
            }
        }
        self.checksum = checksum::after(self.checksum, view, self.juice_ml, board.setup.edition);
    }
}
