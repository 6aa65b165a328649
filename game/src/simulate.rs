//! Bots play a whole run with no window, as fast as the machine allows.

mod heat_map;

pub use heat_map::{Grid, HeatMap};

use crate::headless::Headless;
use crate::input::bots::{Bots, Knacks, Skill};
use crate::level::Level;
use crate::run::{Mode, Report, Run, Setup};
use crate::scripts::Stage;
use crate::toolbox::TICKS_PER_SECOND;
use crate::toolbox::controls::{SEATS, TickInput};
use crate::toolbox::geometry::Point;

/// A run stops after this many rounds, even if the team keeps winning.
pub(crate) const MAX_ROUNDS: u32 = 50;
/// A round that lasts longer is an error, since it might never end.
const MAX_ROUND_MINUTES: u32 = 30;
/// The slowest thief that the inspector allows is gone in 70 seconds.
const STUCK_THIEF_S: u32 = 75;
/// No trip across one screen takes this long.
const STUCK_BOT_S: u32 = 30;

/// One run for bots to play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trial {
    pub setup: Setup,
    /// One for each player.
    pub skills: Vec<Skill>,
    /// Stops after this many rounds. In an endless harvest, each rise of a phase counts as one.
    pub rounds: Option<u32>,
    pub knacks: Knacks,
}

/// Plays until the team loses or has played its rounds, and calls `watch` after every tick.
/// A script's error, a stuck thief or bot and a round that drags on are errors.
pub fn play(game: &mut Headless, level: &Level, trial: &Trial, mut watch: impl FnMut(&Run)) -> Result<Report, String> {
    if !(1..=SEATS).contains(&trial.skills.len()) {
        return Err(format!("a team has 1 to {SEATS} players, not {}", trial.skills.len()));
    }
    let skills = std::array::from_fn(|seat| trial.skills.get(seat).copied());
    let rounds = trial.rounds.unwrap_or(MAX_ROUNDS).min(MAX_ROUNDS) as usize;
    let mut bots = Bots::new(trial.setup.seed).with_knacks(trial.knacks);
    game.start(level, trial.setup.clone());
    loop {
        let mut input = TickInput::default();
        bots.press(&mut input, skills, &game.run().board);
        let stepped = game.step(input);
        let run = game.run();
        watch(run);
        if let Some(fault) = stepped.err().map(String::from).or_else(|| fault(run, &bots)) {
            return Err(format!("{}, seed {}, tick {}: {fault}", level.name, trial.setup.seed, run.report.ticks));
        }
        let round = &run.board.view.round;
        let enough = match trial.setup.mode {
            Mode::Endless => round.number.saturating_sub(trial.setup.phase) as usize >= rounds,
            Mode::Year => false,
            Mode::Harvest | Mode::Daily => round.stage == Stage::Won && run.report.rounds.len() >= rounds,
        };
        if run.is_over() || enough {
            return Ok(run.report.clone());
        }
    }
}

fn fault(run: &Run, bots: &Bots) -> Option<String> {
    let view = &run.board.view;
    let stuck = |who: &str, at: Point| format!("a {who} is stuck near x {:.0}, y {:.0}", at.x, at.y);
    let thief = view.thieves().find(|thief| thief.age > STUCK_THIEF_S * TICKS_PER_SECOND);
    let bot = view.players.iter().find(|player| bots.trip_ticks(player.seat) > STUCK_BOT_S * TICKS_PER_SECOND);
    let drags_on =
        run.board.setup.mode != Mode::Endless && view.round.stage_ticks > MAX_ROUND_MINUTES * 60 * TICKS_PER_SECOND;
    thief
        .map(|thief| stuck(thief.kind.as_ref(), thief.at))
        .or_else(|| bot.map(|bot| stuck("bot", bot.at)))
        .or_else(|| drags_on.then(|| format!("the round was neither won nor lost in {MAX_ROUND_MINUTES} minutes")))
}
