//! Bots: helpers for people, the players on the title screen, and the measure of the game's balance.
//!
//! A bot presses the same four buttons as a person. It looks at a slightly old picture of the screen
//! (`sight`), works out which job the team lacks (`jobs`, `threats`), does it (`travel`, `pump`),
//! and slips now and then (`skill`). Bots tell each other nothing.

mod jobs;
mod pump;
mod sight;
mod skill;
mod threats;
mod travel;

pub use jobs::Job;
pub use skill::Skill;

use super::{Controls, SEATS, SeatInput, TickInput};
use crate::run::Board;
use crate::scripts::player::PlayerState;
use crate::toolbox::dice::{Dice, Roller};
use pump::Pump;
use sight::{Glimpse, Sight};
use skill::{Handicap, Slips};
use travel::Travel;

/// A bot thinks again about its job this often.
const PLAN_EVERY_TICKS: u32 = 4;

/// The bots of one run.
#[derive(Debug)]
pub struct Bots {
    sight: Sight,
    bots: [Bot; SEATS],
}

#[derive(Debug, Default)]
struct Bot {
    dice: Dice,
    job: Job,
    travel: Travel,
    pump: Pump,
    slips: Slips,
}

impl Bots {
    pub fn new(seed: u64) -> Bots {
        let bots = std::array::from_fn(|seat| Bot { dice: Dice::new(seed, Roller::Bot(seat)), ..Bot::default() });
        Bots { sight: Sight::default(), bots }
    }

    /// Fills in the input of each seat that has a skill and no input yet. Call it once before every tick.
    pub fn press(&mut self, input: &mut TickInput, skills: [Option<Skill>; SEATS], board: &Board) {
        let skills: [_; SEATS] = std::array::from_fn(|seat| skills[seat].filter(|_| input[seat].is_none()));
        let handicaps = skills.map(|skill| skill.and_then(Skill::handicap));
        let now = self.sight.look(&board.view, handicaps.map(|handicap| handicap.is_some()));
        for (seat, bot) in self.bots.iter_mut().enumerate() {
            let me = board.view.player(seat).filter(|me| me.away_ticks == 0);
            let controls = match me.zip(handicaps[seat]) {
                Some((me, handicap)) => bot.play(me, self.sight.ago(handicap.late_ticks), now, handicap, board),
                None => bot.forget(),
            };
            if skills[seat].is_some() {
                input[seat] = Some(SeatInput { controls, bot: true });
            }
        }
    }

    pub fn job(&self, seat: usize) -> Job {
        self.bots[seat].job
    }

    /// How long a seat's bot has been making for one place, or for a piston, without getting there.
    pub fn trip_ticks(&self, seat: usize) -> u32 {
        self.bots[seat].travel.trip_ticks.max(self.bots[seat].pump.trying_ticks)
    }
}

impl Bot {
    /// Its own body is as it is now. Everything else is as it was `seen`.
    fn play(&mut self, me: &PlayerState, seen: &Glimpse, now: u32, handicap: Handicap, board: &Board) -> Controls {
        let (routes, body, dice) = (&board.layout.player_routes, &me.body, &mut self.dice);
        self.pump.feel(me, matches!(self.job, Job::Pump(_)), now);
        if self.slips.daydreams(body, handicap, dice) {
            return Controls::NONE;
        }
        if (now + me.seat as u32).is_multiple_of(PLAN_EVERY_TICKS) {
            self.job = jobs::choose(me, self.job, seen, &board.layout);
        }
        let controls = match self.job {
            Job::Rest => self.travel.stay(routes, body),
            Job::Deliver => self.travel.toward(seen.vat, routes, body, dice),
            Job::Scare { threat, at } => {
                let mut controls = self.travel.toward(at, routes, body, dice);
                let overhead = seen.threats.iter().any(|it| it.number == threat && it.is_overhead(body.feet));
                if overhead && !self.travel.is_hopping() {
                    // A jump needs a fresh press, and is held for as long as it rises.
                    controls.jump = if body.ground.is_some() { !body.jump_held } else { body.speed.y < 0.0 };
                }
                controls
            }
            Job::Fetch(at) | Job::Guard(at) | Job::Wind(at) => self.travel.toward(at, routes, body, dice),
            Job::Pump(partner) => {
                let side = self.pump.side(partner, seen);
                if !self.travel.is_hopping() && self.pump.can_reach(side, body, seen, routes) {
                    self.travel = Travel::default();
                    self.pump.plan_hop(partner, seen, now, handicap, dice);
                    self.pump.controls(partner, body, seen, now, &routes.gait)
                } else {
                    self.travel.toward(seen.pistons[side], routes, body, dice)
                }
            }
        };
        self.slips.fumble(controls, handicap, dice)
    }

    fn forget(&mut self) -> Controls {
        *self = Bot { dice: self.dice.clone(), ..Bot::default() };
        Controls::NONE
    }
}
