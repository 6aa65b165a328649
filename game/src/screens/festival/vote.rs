//! The festival's choice. The sign with more people under it wins, and the dice settle a tie. Helpers do not vote.

use super::MIDDLE;
use super::crowd::Crowd;
use super::signs::{paint_die, paint_sign, paint_taken};
use crate::couch::Players;
use crate::language::say;
use crate::run::Choice;
use crate::screens::going_on::{GoingOn, Wish};
use crate::screens::hillside::GROUND;
use crate::screens::{Input, frame, wording};
use crate::scripts::Sign;
use crate::scripts::director::Offer;
use crate::show::sound::{Mixer, Sound};
use crate::show::{Font, villagers};
use crate::sprites::Painter;
use crate::toolbox::geometry::{Area, point};
use std::cmp::Ordering;

const BOARDS: [(Choice, Area); 2] =
    [(Choice::LeftSign, Area::new(8.0, 176.0, 244.0, 88.0)), (Choice::RightSign, Area::new(388.0, 176.0, 244.0, 88.0))];
/// Once everyone stands at a sign, they have this long to change their minds. A tie gets longer, for talking.
const AGREED_TICKS: u32 = 70;
const TIED_TICKS: u32 = 240;
/// With nobody to vote, the signs are still shown for this long.
const GLANCE_TICKS: u32 = 90;
const ROLL_TICKS: u32 = 50;
const CHEER_TICKS: u32 = 80;

pub(super) struct Vote {
    offer: Offer,
    /// For how long everyone has had their mind made up.
    settled_ticks: u32,
    verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug)]
struct Verdict {
    choice: Choice,
    by_dice: bool,
    ticks: u32,
}

fn voters(players: &Players, crowd: &Crowd, board: Area) -> Vec<usize> {
    players.people().into_iter().filter(|seat| (board.left..=board.right).contains(&crowd.x(*seat))).collect()
}

fn leader(players: &Players, crowd: &Crowd) -> Option<Choice> {
    let [left, right] = BOARDS.map(|(_, board)| voters(players, crowd, board).len());
    match left.cmp(&right) {
        Ordering::Greater => Some(Choice::LeftSign),
        Ordering::Less => Some(Choice::RightSign),
        Ordering::Equal => None,
    }
}

/// Those who are at neither sign, and have not pressed down to leave it to the others.
fn undecided(players: &Players, crowd: &Crowd, going_on: &GoingOn) -> Vec<usize> {
    let voting = BOARDS.map(|(_, board)| voters(players, crowd, board)).concat();
    players.people().into_iter().filter(|seat| !voting.contains(seat) && !going_on.is_ready(*seat)).collect()
}

impl Vote {
    pub(crate) fn new(offer: Offer) -> Vote {
        Vote { offer, settled_ticks: 0, verdict: None }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.verdict.is_some_and(|verdict| verdict.ticks > ROLL_TICKS + CHEER_TICKS)
    }

    /// Returns the sign, as it is chosen.
    pub(crate) fn update(
        &mut self,
        players: &Players,
        mixer: &mut Mixer,
        input: &Input,
        wish: Wish,
        going_on: &mut GoingOn,
        crowd: &mut Crowd,
    ) -> Option<Choice> {
        if let Some(verdict) = &mut self.verdict {
            verdict.ticks += 1;
            if verdict.ticks == ROLL_TICKS + 1 {
                mixer.play(Sound::SignChosen);
                players.people().into_iter().for_each(|seat| crowd.hop(seat));
            } else if verdict.ticks < ROLL_TICKS && verdict.ticks.is_multiple_of(8) {
                mixer.play(Sound::MenuMove);
            }
            return None;
        }
        let (people, undecided, leader) =
            (players.people(), undecided(players, crowd, going_on), leader(players, crowd));
        if undecided.len() < people.len() {
            going_on.hurry();
        }
        self.settled_ticks = if undecided.is_empty() { self.settled_ticks + 1 } else { 0 };
        if wish == Wish::GoOn || self.settled_ticks >= ticks_to_settle(players, leader) {
            let is_clicked = |board: Area| input.clicked && input.pointer.is_some_and(|at| board.contains(at));
            let chosen = BOARDS.into_iter().find(|(_, board)| is_clicked(*board)).map(|(choice, _)| choice).or(leader);
            let (choice, by_dice) = (chosen.unwrap_or(self.offer.by_dice), chosen.is_none());

            self.verdict = Some(Verdict { choice, by_dice, ticks: if by_dice { 0 } else { ROLL_TICKS } });
        }
        self.verdict.map(|verdict| verdict.choice)
    }

    /// The sign that is lit: the one in the lead, each in turn while the dice roll, and at last the winner.
    fn lit(&self, players: &Players, crowd: &Crowd) -> Option<Choice> {
        match self.verdict {
            Some(Verdict { ticks, .. }) if ticks < ROLL_TICKS => Some(BOARDS[ticks as usize / 16 % 2].0),
            Some(verdict) => Some(verdict.choice),
            None => leader(players, crowd),
        }
    }

    /// They stand behind the villagers.
    pub(crate) fn paint_signs(&self, players: &Players, painter: &mut Painter, crowd: &Crowd) {
        let decided = self.verdict.is_some_and(|verdict| verdict.ticks >= ROLL_TICKS);
        for (choice, board) in BOARDS {
            let lit = self.lit(players, crowd) == Some(choice);
            if decided && !lit {
                continue;
            }
            for (x, y) in
                [board.left + 40.0, board.right - 40.0].into_iter().flat_map(|x| [(x, GROUND - 30.0), (x, GROUND)])
            {
                painter.sprite("signpost", point(x, y));
            }
            if lit {
                painter.fill("highlight", board.grown(4.0));
            }
            painter.fill("signboard", board);
            paint_sign(painter, self.offer.sign(choice), board);
            let voters = voters(players, crowd, board);
            for (index, seat) in voters.iter().enumerate() {
                let x = board.centre().x + 22.0 * (index as f32 - (voters.len() - 1) as f32 / 2.0);
                painter.sprite(&villagers::sprite(*seat, "face"), point(x, board.top + 1.0));
            }
            if decided {
                for (index, corner) in (0..).zip(board.corners()) {
                    painter.pose("sparkle", corner, painter.ticks + 5 * index, false);
                }
            }
        }
    }

    pub(crate) fn paint(
        &self,
        players: &Players,
        taken: &[Sign],
        painter: &mut Painter,
        crowd: &Crowd,
        going_on: &GoingOn,
    ) {
        paint_taken(painter, taken);
        let words = match self.verdict {
            None if self.settled_ticks > 0 && leader(players, crowd).is_none() => say!("vote-tied"),
            None => say!("vote-walk"),
            Some(Verdict { by_dice: true, .. }) => say!("vote-dice"),
            Some(_) => say!("vote-won"),
        };
        painter.caption(&words, point(MIDDLE, 136.0), Font::Big);
        let middle = point(MIDDLE, 214.0);
        match self.verdict {
            Some(Verdict { by_dice: true, ticks, .. }) => paint_die(painter, middle, ticks.min(ROLL_TICKS)),
            Some(_) => {}
            None => {
                painter.pose("cue_arrow", middle.moved(-44.0, 0.0), painter.ticks, true);
                painter.sprite("cue_arrow", middle.moved(44.0, 0.0));
                painter.caption(&say!("vote-or"), middle, Font::Big);
                if self.settled_ticks > 0 {
                    let share = self.settled_ticks as f32 / ticks_to_settle(players, leader(players, crowd)) as f32;
                    frame::paint_tube(painter, point(MIDDLE - 50.0, 156.0), 100.0, share);
                }
                let keys = [
                    ("← →", say!("does-walk")),
                    ("↓", say!("does-ready")),
                    (&wording::enter(&players.devices), say!("does-count-votes")),
                ];
                going_on.paint(painter, &keys, &undecided(players, crowd, going_on));
            }
        }
    }
}

fn ticks_to_settle(players: &Players, leader: Option<Choice>) -> u32 {
    match leader {
        Some(_) => AGREED_TICKS,
        None if players.people().is_empty() => GLANCE_TICKS,
        None => TIED_TICKS,
    }
}
