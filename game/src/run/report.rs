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
    /// The clusters to spare as it began, and at its worst moment. What was stored before edition 3 has neither.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spare: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub least_spare: Option<u32>,
}

impl Report {
    /// Before the first tick. A continued run brings its juice and its rounds, and counts its ticks afresh.
    pub(crate) fn opening(setup: &Setup) -> Report {
        Report { seed: setup.seed, ticks: 0, checksum: 0, ..setup.earlier.clone().unwrap_or_default() }
    }

    /// The time that is shown for the run, wherever it is shown: its rounds, with none of the pauses after them.
    pub fn play_ticks(&self) -> u32 {
        self.rounds.iter().fold(0, |sum, round| sum.saturating_add(round.ticks))
    }

    /// Whether this is the result that was `recorded`, in all that the recording says.
    pub fn bears_out(&self, recorded: &Report) -> bool {
        // Stars only judge a run, so a level may change what they ask for and keep its replays.
        let mut ours = Report { stars: recorded.stars, ..self.clone() };
        for (ours, _) in ours.rounds.iter_mut().zip(&recorded.rounds).filter(|(_, theirs)| theirs.spare.is_none()) {
            (ours.spare, ours.least_spare) = (None, None);
        }
        ours == *recorded
    }

    pub(super) fn note(&mut self, board: &Board) {
        let view = &board.view;
        self.ticks += 1;
        self.players = self.players.max(view.players.len() as u8);
        if board.events.iter().any(|event| event.what == What::RoundStarted) {
            let spare = Some(view.round.spare_at_first.max(0) as u32);
            self.rounds.push(RoundReport {
                phase: view.round.number,
                spare,
                least_spare: spare,
                ..RoundReport::default()
            });
        }
        if let Some(round) = self.rounds.last_mut() {
            round.ticks += u32::from(view.is_playing());
            round.stolen = view.round.stolen;
            if board.is_in_a_round() {
                round.least_spare = round.least_spare.min(Some(view.round.spare.max(0) as u32));
            }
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
