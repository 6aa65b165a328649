//! Bots: helpers for people, the players on the title screen, and the measure of the game's balance.
//!
//! A bot presses the same four buttons as a person. It looks at a slightly old picture of the screen
//! (`sight`), works out which job the team lacks (`jobs`, `threats`), does it (`travel`, `pump`, `toss`, `bounce`),
//! and slips now and then (`skill`). Bots tell each other nothing.

mod bounce;
mod jobs;
mod knacks;
mod pump;
mod sight;
mod skill;
mod threats;
mod toss;
mod travel;

pub use jobs::Job;
pub use knacks::{Knack, Knacks};
pub use skill::Skill;

use crate::run::{Board, Layout, ThiefKind};
use crate::scripts::player::PlayerState;
use crate::toolbox::controls::{Controls, SEATS, SeatInput, TickInput};
use crate::toolbox::dice::{Dice, Roller};
use crate::toolbox::geometry::Point;
use crate::toolbox::hop::steer;
use bounce::Bounce;
use jobs::Memory;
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
    memory: Memory,
    travel: Travel,
    bounce: Option<Bounce>,
    pump: Pump,
    slips: Slips,
}

impl Bots {
    pub fn new(seed: u64) -> Bots {
        let bots = std::array::from_fn(|seat| Bot { dice: Dice::new(seed, Roller::Bot(seat)), ..Bot::default() });
        Bots { sight: Sight::default(), bots }
    }

    pub(crate) fn with_knacks(mut self, knacks: Knacks) -> Bots {
        self.bots.iter_mut().for_each(|bot| bot.memory.knacks = knacks);
        self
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
                input[seat] = Some(SeatInput { controls, bot: true, little: false });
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
        self.travel.clock = board.view.round.clock;
        self.pump.feel(me, matches!(self.job, Job::Pump(_)), now);
        if me.carrying.is_some() {
            self.memory.was_at_the_vat = me.offering;
        }
        if self.slips.daydreams(&me.body, handicap, &mut self.dice) {
            return Controls::NONE;
        }
        if (now + me.seat as u32).is_multiple_of(PLAN_EVERY_TICKS) {
            self.job = jobs::choose(me, self.job, self.memory, seen, &board.layout);
        }
        let gait = &board.layout.player_routes.gait;
        if let Some(basket) =
            seen.basket.filter(|_| me.is_flung && self.memory.knacks.has(Knack::Scare(ThiefKind::Russet)))
        {
            return steer(&me.body, basket.x, gait);
        }
        let mut controls = match self.bounce.as_mut().and_then(|bounce| bounce.controls(&me.body, seen, gait)) {
            Some(controls) => controls,
            None => self.work(me, seen, now, handicap, &board.layout),
        };
        // A botched jump is tried again only once it is let go, which stepping aside does.
        let is_free = self.bounce.is_none()
            && !self.travel.is_stepping_aside()
            && !matches!(self.job, Job::Pump(_) | Job::Bring(_));
        if is_free && self.memory.knacks.has(Knack::Toss) && toss::is_worth_it(me, seen, &board.layout) {
            controls = toss::controls(controls, &me.body, self.travel.is_hopping());
        }
        for (mouth, end) in seen.chutes.iter().filter(|_| me.carrying.is_some()) {
            if board.layout.leads_away(*mouth, *end) {
                controls = travel::over(*mouth, controls, &me.body);
            }
        }
        self.slips.fumble(controls, handicap, &mut self.dice)
    }

    fn work(&mut self, me: &PlayerState, seen: &Glimpse, now: u32, handicap: Handicap, layout: &Layout) -> Controls {
        let (routes, body) = (&layout.player_routes, &me.body);
        self.bounce = None;
        match self.job {
            Job::Rest => self.travel.stay(routes, body),
            Job::Deliver => self.go(seen.vat, seen.vat, me, seen, layout),
            Job::Scare { threat, at } => {
                let perch = seen.threats.iter().find(|it| it.number == threat).and_then(|it| it.perch());
                self.bounce = perch.and_then(|face| Bounce::up_to(face, me, seen));
                if self.bounce.is_some() {
                    return Controls::NONE;
                }
                let mut controls = self.go(at, at, me, seen, layout);
                let overhead = seen.threats.iter().any(|it| it.number == threat && it.is_overhead(body.feet));
                if overhead && !self.travel.is_hopping() {
                    // A jump needs a fresh press, and is held for as long as it rises.
                    controls.jump = if body.ground.is_some() { !body.jump_held } else { body.speed.y < 0.0 };
                }
                controls
            }
            Job::Fetch(at) | Job::Guard(at) | Job::Wind(at) | Job::Boost(at) | Job::Bring(at) => {
                self.go(at, at, me, seen, layout)
            }
            Job::PutJugDown => Controls { down: now.is_multiple_of(2), ..Controls::NONE },
            Job::Bear { giant } => match seen.giants.get(giant) {
                Some(giant) if me.bearing || giant.is_within_reach(body.feet) && !self.travel.is_hopping() => {
                    self.travel = Travel::default();
                    if giant.way < 0.0 { Controls::LEFT } else { Controls::RIGHT }
                }
                Some(giant) => self.go(giant.at, giant.at, me, seen, layout),
                None => self.travel.stay(routes, body),
            },
            Job::Climb { pad, goal } => self.go(pad, goal, me, seen, layout),
            Job::Pump(partner) => {
                let side = self.pump.side(partner, seen);
                if !self.travel.is_hopping() && self.pump.can_reach(side, body, seen, routes) {
                    self.travel = Travel::default();
                    self.pump.plan_hop(partner, seen, now, handicap, &mut self.dice);
                    self.pump.controls(partner, body, seen, now, &routes.gait)
                } else {
                    self.travel.toward(seen.pistons[side], routes, body, &mut self.dice)
                }
            }
        }
    }

    /// Makes for `place`, unless a friend's head is a quicker way to `goal`.
    fn go(&mut self, place: Point, goal: Point, me: &PlayerState, seen: &Glimpse, layout: &Layout) -> Controls {
        if self.memory.knacks.has(Knack::Bounce) && !self.travel.is_hopping() {
            self.bounce = Bounce::if_quicker(me, goal, seen, layout);
        }
        match self.bounce {
            Some(_) => Controls::NONE,
            None => self.travel.toward(place, &layout.player_routes, &me.body, &mut self.dice),
        }
    }

    fn forget(&mut self) -> Controls {
        *self = Bot { dice: self.dice.clone(), memory: self.memory, ..Bot::default() };
        Controls::NONE
    }
}
