//! One run, from its first round to its last. The scripts play it; this starts each tick and keeps the score.

pub mod awards;
mod board;
mod events;
mod report;
mod stars;
mod tally;
mod view;

pub use board::Board;
pub use events::{Event, Rescue, What};
pub use report::{Report, RoundReport};
pub use stars::Stars;
pub use tally::Tally;
pub use view::{Fruit, Seen, View};

use crate::input::{SEATS, TickInput};
use crate::level::Level;
use crate::modes::{Day, Mode, Twist};
use crate::scripts::Stage;
use fyrox::graph::SceneGraph;
use fyrox::scene::{Scene, base::BaseBuilder, graph::Graph, pivot::PivotBuilder};
use serde::{Deserialize, Serialize};

/// The highest phase that a run can start from.
pub const MAX_START_PHASE: u32 = 99;

/// Everything that decides a run, apart from its level and the controls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub seed: u64,
    /// The first round's phase, counted from 1.
    pub phase: u32,
    pub gentle_foxes: bool,
    pub cannot_lose: bool,
    #[serde(skip_serializing_if = "Mode::is_harvest")]
    pub mode: Mode,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub twist: Option<Twist>,
    /// The rounds that were won before the run was saved, if it is being continued.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Report>,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            seed: 1,
            phase: 1,
            gentle_foxes: false,
            cannot_lose: false,
            mode: Mode::Harvest,
            twist: None,
            earlier: None,
        }
    }
}

impl Setup {
    /// As it was before any round was played.
    pub fn at_its_start(self) -> Setup {
        let first = self.earlier.as_ref().and_then(|earlier| earlier.rounds.first());
        Setup { phase: first.map_or(self.phase, |round| round.phase.clamp(1, MAX_START_PHASE)), earlier: None, ..self }
    }

    /// Which day's harvest this is, if it is one.
    pub fn day(&self) -> Option<Day> {
        Day::from_seed(self.seed).filter(|_| self.mode == Mode::Daily)
    }
}

#[derive(Debug)]
pub struct Run {
    pub board: Board,
    pub report: Report,
    /// What each seat has done in this round.
    pub tallies: [Tally; SEATS],
}

impl Run {
    /// Copies the level into `scene`, where its scripts come to life.
    pub fn start(level: &Level, setup: Setup, scene: &mut Scene) -> Run {
        let (saved, graph) = (&level.scene.graph, &mut scene.graph);
        let root = PivotBuilder::new(BaseBuilder::new().with_name("Run")).build(graph).to_base();
        let (copy, _) =
            saved.copy_node(saved.get_root(), graph, false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {});
        graph.link_nodes(copy, root);
        graph.update_hierarchical_data();
        let mut view = View::default();
        view.look(graph);
        let report = Report::opening(&setup);
        let layout = level.layout.clone();
        let (input, events, errors) = (TickInput::default(), Vec::new(), Vec::new());
        let board = Board { ticking: false, setup, input, view, layout, root, events, errors };
        Run { board, report, tallies: Default::default() }
    }

    pub fn clear_away(&self, scene: &mut Scene) {
        scene.graph.remove_node(self.board.root);
    }

    /// Lets the scripts act when the engine next updates.
    pub fn begin_tick(&mut self, input: TickInput) {
        let board = &mut self.board;
        (board.ticking, board.input) = (true, input);
        board.events.clear();
        // Someone who leaves in this tick is handed nothing and loads nothing, or a cluster would vanish or double.
        for player in board.view.players.iter_mut().filter(|player| input[player.seat].is_none()) {
            (player.state.reaching_for, player.state.offering) = (None, false);
        }
    }

    /// Takes in what the scripts did.
    pub fn end_tick(&mut self, graph: &Graph) -> Result<(), String> {
        let board = &mut self.board;
        board.ticking = false;
        board.view.look(graph);
        self.report.note(board);
        tally::note(&mut self.tallies, board);
        board.errors.drain(..).next().map_or(Ok(()), |error| Err(format!("a script failed: {error}")))
    }

    /// How long it has lasted, counting the time before it was continued.
    pub fn ticks(&self) -> u32 {
        self.report.ticks.saturating_add(self.board.setup.earlier.as_ref().map_or(0, |earlier| earlier.ticks))
    }

    pub fn is_over(&self) -> bool {
        self.board.view.round.stage == Stage::Over
    }
}
