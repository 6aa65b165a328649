//! One run, from its first round to its last. The scripts play it; this starts each tick and keeps the score.

pub mod awards;
mod board;
mod checksum;
mod events;
mod layout;
mod mode;
mod report;
mod roles;
mod routs;
mod seen;
mod setup;
mod stagehand;
mod stars;
mod tally;

mod twist;
mod view;

pub use board::Board;
pub(crate) use board::Wall;

pub(crate) use events::Event;
pub use events::{Rescue, What};
pub(crate) use layout::Floor;
pub use layout::{Layout, prefab_script, scripted};
pub use mode::Mode;
pub use report::{Report, RoundReport};
pub(crate) use roles::{Guard, Machine, Thief};
pub use roles::{MachineKind, ThiefKind};
pub use seen::Seen;
pub use setup::{Choice, MAX_START_PHASE, Setup};
pub(crate) use setup::{FIRST_EDITION, FIRST_EDITION_WITH_DIFFICULTY};
pub(crate) use stars::Progress;
pub use stars::Stars;
pub use tally::Tally;

pub(crate) use twist::Twist;
pub(crate) use view::Fruit;
pub use view::View;

use crate::scripts::{Sign, Stage};
use crate::toolbox::controls::{SEATS, TickInput};
use crate::toolbox::words::{Words, words};
use fyrox::graph::SceneGraph;
use fyrox::scene::{Scene, base::BaseBuilder, graph::Graph, pivot::PivotBuilder};
use routs::Routs;
use std::sync::Arc;

#[derive(Debug)]
pub struct Run {
    pub board: Board,
    pub report: Report,
    /// What each seat has done in this round.
    pub tallies: [Tally; SEATS],
    /// Those that the team has taken, from the first festival on.
    pub signs: Vec<Sign>,
    progress: Progress,
    routs: Routs,
    stagehand: stagehand::Stagehand,

    /// It waits for the next tick.
    choice: Option<Choice>,
}

impl Run {
    /// Copies a `saved` level into `scene`, where its scripts come to life.
    pub(crate) fn of(saved: &Graph, layout: Arc<Layout>, setup: Setup, scene: &mut Scene) -> Run {
        let graph = &mut scene.graph;
        let root = PivotBuilder::new(BaseBuilder::new().with_name("Run")).build(graph).to_base();
        let (copy, _) =
            saved.copy_node(saved.get_root(), graph, false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {});
        graph.link_nodes(copy, root);
        graph.update_hierarchical_data();
        let mut view = View::default();
        view.look(graph);
        let (report, signs) = (Report::opening(&setup), setup.signs.clone());
        let stagehand = stagehand::Stagehand::of(graph, root, &layout);
        let board = Board { setup, view, layout, root, ..Board::default() };
        Run {
            board,
            report,
            tallies: Default::default(),
            signs,
            progress: Progress::default(),
            routs: Routs::default(),
            stagehand,
            choice: None,
        }
    }

    /// The scripts hear of it in the next tick.
    pub(crate) fn choose(&mut self, choice: Choice) {
        self.choice = Some(choice);
    }

    pub(crate) fn clear_away(&self, scene: &mut Scene) {
        scene.graph.remove_node(self.board.root);
    }

    /// Lets the scripts act when the engine next updates.
    pub(crate) fn begin_tick(&mut self, input: TickInput) {
        let board = &mut self.board;
        (board.ticking, board.input, board.choice) = (true, input, self.choice.take());
        board.events.clear();
        // Someone who leaves in this tick is handed nothing and loads nothing, or a cluster would vanish or double.
        for player in board.view.players.iter_mut().filter(|player| input[player.seat].is_none()) {
            (player.state.reaching_for, player.state.offering, player.state.leaving) = (None, false, true);
        }
    }

    /// Takes in what the scripts did.
    pub(crate) fn end_tick(&mut self, graph: &mut Graph) -> Result<(), Words> {
        let board = &mut self.board;
        board.ticking = false;
        let offer = board.view.round.offer;
        for event in &board.events {
            if let (What::SignTaken(choice), Some(offer)) = (event.what, offer) {
                self.signs.push(offer.sign(choice));
            }
        }
        self.stagehand.work(graph, board);
        board.view.look(graph);
        self.routs.note(self.report.ticks, &mut board.events);
        self.report.note(board);
        tally::note(&mut self.tallies, board);
        if board.setup.mode == Mode::Year {
            self.progress.note(board);
            self.report.stars = Some(self.stars().count());
        }
        let board = &mut self.board;
        board.errors.drain(..).next().map_or(Ok(()), |error| Err(words!("fault-script", detail = error)))
    }

    /// How long it has lasted, counting the time before it was continued.
    pub fn ticks(&self) -> u32 {
        self.report.play_ticks()
    }

    /// How to try the round that is being played once more, with the juice, time and signs that it began with.
    pub(crate) fn round_again(&self) -> Setup {
        let (setup, mut earlier) = (&self.board.setup, self.report.clone());
        if let Some(lost) = earlier.rounds.pop_if(|round| !round.won) {
            earlier.juice_ml = earlier.juice_ml.saturating_sub(lost.juice_ml);
        }
        earlier.ticks = earlier.play_ticks();
        let phase = self.board.view.round.number.clamp(1, MAX_START_PHASE);
        let earlier = Some(earlier).filter(|earlier| !earlier.rounds.is_empty());
        Setup { phase, earlier, signs: self.signs.clone(), ..setup.clone() }
    }

    pub(crate) fn progress(&self) -> Progress {
        self.progress
    }

    /// Only a run of the Year earns any.
    pub fn stars(&self) -> Stars {
        let won = self.board.setup.mode == Mode::Year && self.report.rounds.iter().any(|round| round.won);
        self.progress.stars(self.board.view.round.goals, won)
    }

    pub fn is_over(&self) -> bool {
        self.board.view.round.stage == Stage::Over
    }
}
