//! Seeded, unruly players. They mash buttons, dash off on errands, leave and come back.
//! Mashing alone would hardly ever reach a fox or fill the vat, so the errands see to that.

use vineguard_game::run::{Board, View};
use vineguard_game::toolbox::controls::{Controls, SEATS, SeatInput, TickInput};
use vineguard_game::toolbox::dice::{Dice, Roller};
use vineguard_game::toolbox::{geometry::Point, hop::steer, ticks, walker::Walker};

#[derive(Clone, Copy, Default)]
enum Whim {
    #[default]
    Leave,
    Mash,
    Hold(Controls),
    GoTo(Point),
    Chase,
    Toss,
    /// At the next seat's head.
    Leap,
}

pub struct Romp {
    dice: Dice,
    seats: [(Whim, Walker); SEATS],
}

impl Romp {
    pub fn new(seed: u64) -> Romp {
        Romp { dice: Dice::new(seed, Roller::Bot(0)), seats: Default::default() }
    }

    pub fn input(&mut self, board: &Board) -> TickInput {
        // Every ten seconds, another seat is the little one.
        let little = (board.view.round.stage_ticks / ticks(10.0)) as usize % SEATS;
        std::array::from_fn(|seat| {
            self.controls(seat, board).map(|controls| SeatInput { controls, bot: false, little: seat == little })
        })
    }

    fn controls(&mut self, seat: usize, board: &Board) -> Option<Controls> {
        let (view, dice, (whim, walker)) = (&board.view, &mut self.dice, &mut self.seats[seat]);
        let player = view.player(seat);
        let any_buttons = Controls::from_bits(dice.roll(16) as u8);
        // The worst moment to leave is just as a cluster changes hands.
        let is_catching = view.players.iter().any(|other| other.friend == Some(seat) && other.body.speed.y < -4.0);
        let handing_over = player.is_some_and(|player| player.reaching_for.is_some() || player.offering || is_catching);
        if handing_over && dice.chance(10) {
            return None;
        }
        if dice.roll(ticks(2.0)) == 0 {
            *whim = match dice.roll(14) {
                0 => Whim::Leave,
                1 | 2 => Whim::Mash,
                3 => Whim::Hold(any_buttons),
                4 | 5 => Whim::Chase,
                6 => Whim::Toss,
                7 => Whim::Leap,
                8 | 9 => dice.pick(&mechanisms(view), |_| 1).map_or(Whim::Toss, |at| Whim::GoTo(*at)),
                _ if player.is_some_and(|player| player.carrying.is_some()) => Whim::GoTo(view.press.vat()),
                _ => dice.pick(&view.fruit, |_| 1).map_or(Whim::Mash, |fruit| Whim::GoTo(fruit.stand)),
            };
        }
        let goal = match *whim {
            Whim::Leave => return None,
            Whim::Mash => return Some(any_buttons),
            Whim::Hold(controls) => return Some(controls),
            Whim::Toss => return Some(if view.round.stage_ticks % 10 < 6 { Controls::JUMP } else { Controls::DOWN }),
            Whim::Leap => match (player, view.player((seat + 1) % SEATS)) {
                (Some(me), Some(friend)) if me.at.distance(friend.at) < 100.0 => {
                    let jump = me.body.ground.is_none() || !me.body.jump_held;
                    return Some(Controls { jump, ..steer(&me.body, friend.at.x, &board.layout.player_routes.gait) });
                }
                (_, friend) => friend.map_or(view.press.at, |friend| friend.at),
            },
            Whim::GoTo(goal) => goal,
            Whim::Chase => view.foxes.iter().find(|fox| fox.carrying.is_some()).map_or(view.press.at, |fox| fox.at),
        };
        Some(player.map_or(Controls::NONE, |player| {
            walker.controls(&board.layout.player_routes, &player.body, goal, board.view.round.clock)
        }))
    }
}

fn mechanisms(view: &View) -> Vec<Point> {
    let wells = view.wells.iter().map(|it| it.at).chain(view.chutes.iter().map(|it| it.at));
    let giants = view.giants.iter().map(|it| it.at.moved(28.0 * it.way, 0.0));
    wells.chain(giants).chain(view.gleaners.iter().map(|it| it.at)).collect()
}
