//! `vineguard bench`: what a tick and a frame cost, each beside what the engine alone would cost.
//!
//! Times depend on the computer, so the targets are ratios between times from one run. The manual is `docs/dev/speed.md`.

mod frames;
mod ticks;

use crate::output::{self, Failure};
use clap::Args;
use frames::FrameTimes;
use serde::Serialize;
use ticks::{Crowds, TickTimes};
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::input::bots::{Bots, Skill};
use vineguard_game::level::Level;
use vineguard_game::run::Setup;
use vineguard_game::toolbox::controls::{SEATS, TickInput};
use vineguard_game::toolbox::{TICK, TICKS_PER_SECOND};

const PHASE: u32 = 6;
/// By then the vines bear and the foxes are in.
const WARM_UP_TICKS: u32 = 30 * TICKS_PER_SECOND;

#[derive(Args)]
pub struct Flags {
    /// Prints one JSON document
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Results {
    tick_us: TickTimes,
    /// Nothing without a display.
    frame_ms: Option<FrameTimes>,
    crowds: Crowds,
}

pub fn run(flags: Flags, assets: Assets) -> Result<(), Failure> {
    let (tick_us, crowds) = ticks::measure(&assets)?;
    let frame_ms = match frames::connect() {
        Some(display) => Some(frames::measure(display, &assets)?),
        None => {
            output::warn("there is no display, so frames were not measured (on Linux, try `xvfb-run vineguard bench`)");
            None
        }
    };
    let results = Results { tick_us, frame_ms, crowds };
    if flags.json { output::print_json(&results) } else { output::print(&table(&results)) }
}

fn table(Results { tick_us, frame_ms, crowds }: &Results) -> String {
    let TickTimes { game, idle_engine, crowded } = *tick_us;
    let real_time = f64::from(TICK) * 1e6 / game;
    let (vines, foxes) = (crowds.crowded.vines, crowds.crowded.mean_foxes);
    let mut lines = vec![
        format!("A tick, in phase {PHASE} with four bots"),
        format!("  game            {game:7.1} µs  {real_time:.0}× real time"),
        format!("  idle engine     {idle_engine:7.1} µs  the game costs {:.1}× this (at most 6)", game / idle_engine),
        format!(
            "  crowded         {crowded:7.1} µs  {:.1}× the game (at most 15), with {vines} vines and {foxes:.0} foxes",
            crowded / game
        ),
    ];
    if let Some(FrameTimes { game, game_slowest: slowest, stock_pipeline: stock, empty }) = *frame_ms {
        lines.extend([
            format!("A frame of {}×{}", frames::SIZE.0, frames::SIZE.1),
            format!("  game            {game:7.1} ms  {:.0} a second", 1000.0 / game),
            format!("  slowest 1%      {slowest:7.1} ms  {:.1}× the median (at most 5)", slowest / game),
            format!(
                "  stock pipeline  {stock:7.1} ms  the game is {:.1}× faster (at least 60 on llvmpipe, else 25)",
                stock / game
            ),
            format!("  empty           {empty:7.1} ms  the game costs {:.1}× this (at most 6)", game / empty),
        ]);
    }
    lines.join("\n")
}

/// Four bots in the thick of the measured phase.
struct Bout {
    game: Headless,
    bots: Bots,
}

impl Bout {
    fn new(game: Headless, level: &Level) -> Result<Bout, String> {
        let setup = Setup { phase: PHASE, cannot_lose: true, ..Setup::default() };
        let mut bout = Bout { game, bots: Bots::new(setup.seed) };
        bout.start(level, setup);
        (0..WARM_UP_TICKS).try_for_each(|_| bout.tick())?;
        Ok(bout)
    }

    fn start(&mut self, level: &Level, setup: Setup) {
        self.bots = Bots::new(setup.seed);
        self.game.start(level, setup);
    }

    /// All of a tick, the bots' thinking included.
    fn tick(&mut self) -> Result<(), String> {
        let mut input = TickInput::default();
        self.bots.press(&mut input, [Some(Skill::Average); SEATS], &self.game.run().board);
        Ok(self.game.step(input)?)
    }
}

fn median(samples: Vec<f64>) -> f64 {
    rounded(crate::median::median(samples).unwrap_or_default())
}

/// To three decimals.
fn rounded(time: f64) -> f64 {
    (time * 1000.0).round() / 1000.0
}
