//! Counts where thefts happen and where players go, for the balance report and the editor's panel.

use crate::run::{Run, What};
use crate::toolbox::geometry::{Area, Point, SCREEN_HEIGHT, SCREEN_WIDTH};

/// Where things happen. Fill it with `play(.., |run| heat.watch(run))`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HeatMap {
    /// Clusters that foxes and ravens took, where they took them.
    pub thefts: Grid,
    /// Ticks that players spent.
    pub presence: Grid,
}

impl HeatMap {
    pub fn watch(&mut self, run: &Run) {
        let board = &run.board;
        for event in board.events.iter().filter(|event| matches!(event.what, What::FoxGrabbed | What::RavenGrabbed)) {
            self.thefts.count(event.at);
        }
        for player in board.view.players.iter().filter(|_| board.view.is_playing()) {
            self.presence.count(player.body.area().centre());
        }
    }

    pub fn add(&mut self, other: &HeatMap) {
        self.thefts.add(&other.thefts);
        self.presence.add(&other.presence);
    }
}

/// A count for each tile of the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid(Vec<u64>);

impl Default for Grid {
    fn default() -> Grid {
        Grid(vec![0; Grid::COLUMNS * (SCREEN_HEIGHT / Grid::CELL).ceil() as usize])
    }
}

impl Grid {
    const CELL: f32 = 16.0;
    const COLUMNS: usize = (SCREEN_WIDTH / Grid::CELL) as usize;

    fn count(&mut self, at: Point) {
        if (0.0..SCREEN_WIDTH).contains(&at.x) && (0.0..SCREEN_HEIGHT).contains(&at.y) {
            self.0[(at.y / Grid::CELL) as usize * Grid::COLUMNS + (at.x / Grid::CELL) as usize] += 1;
        }
    }

    fn add(&mut self, other: &Grid) {
        self.0.iter_mut().zip(&other.0).for_each(|(mine, theirs)| *mine += theirs);
    }

    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// Each tile where anything happened, in game pixels, with its count as a share of the largest.
    pub fn cells(&self) -> impl Iterator<Item = (Area, f32)> {
        let most = self.0.iter().copied().max().unwrap_or(0) as f32;
        self.0.iter().enumerate().filter(|(_, count)| **count > 0).map(move |(index, count)| {
            let (column, row) = ((index % Grid::COLUMNS) as f32, (index / Grid::COLUMNS) as f32);
            (Area::new(column * Grid::CELL, row * Grid::CELL, Grid::CELL, Grid::CELL), *count as f32 / most)
        })
    }
}
