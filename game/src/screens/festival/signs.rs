//! The festival's choice. The sign with more people under it wins, and the dice settle a tie. Helpers do not vote.

use super::MIDDLE;
use super::crowd::Crowd;
use crate::couch::Couch;
use crate::run::Choice;
use crate::screens::going_on::{GoingOn, Wish};
use crate::screens::hillside::GROUND;
use crate::screens::{Input, frame};
use crate::scripts::{Sign, director::Offer};
use crate::show::{Font, Ink, Painter, Style, sound::Sound, villagers};
use crate::toolbox::geometry::{Area, Point, point};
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
/// There is room for this many of the signs that were taken before.
const MOST_TAKEN: usize = 10;

#[derive(Debug)]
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

fn voters(couch: &Couch, crowd: &Crowd, board: Area) -> Vec<usize> {
    couch.people().into_iter().filter(|seat| (board.left..=board.right).contains(&crowd.x(*seat))).collect()
}

fn leader(couch: &Couch, crowd: &Crowd) -> Option<Choice> {
    let [left, right] = BOARDS.map(|(_, board)| voters(couch, crowd, board).len());
    match left.cmp(&right) {
        Ordering::Greater => Some(Choice::LeftSign),
        Ordering::Less => Some(Choice::RightSign),
        Ordering::Equal => None,
    }
}

/// Those who are at neither sign, and have not pressed down to leave it to the others.
fn undecided(couch: &Couch, crowd: &Crowd, going_on: &GoingOn) -> Vec<usize> {
    let voting = BOARDS.map(|(_, board)| voters(couch, crowd, board)).concat();
    couch.people().into_iter().filter(|seat| !voting.contains(seat) && !going_on.is_ready(*seat)).collect()
}

impl Vote {
    pub fn new(offer: Offer) -> Vote {
        Vote { offer, settled_ticks: 0, verdict: None }
    }

    /// Returns whether the festival is over.
    pub fn update(
        &mut self,
        couch: &mut Couch,
        input: &Input,
        wish: Wish,
        going_on: &mut GoingOn,
        crowd: &mut Crowd,
    ) -> bool {
        if let Some(verdict) = &mut self.verdict {
            verdict.ticks += 1;
            if verdict.ticks == ROLL_TICKS + 1 {
                couch.mixer.play(Sound::SignChosen);
                couch.people().into_iter().for_each(|seat| crowd.hop(seat));
            } else if verdict.ticks < ROLL_TICKS && verdict.ticks.is_multiple_of(8) {
                couch.mixer.play(Sound::MenuMove);
            }
            return verdict.ticks > ROLL_TICKS + CHEER_TICKS;
        }
        let (people, undecided, leader) = (couch.people(), undecided(couch, crowd, going_on), leader(couch, crowd));
        if undecided.len() < people.len() {
            going_on.hurry();
        }
        self.settled_ticks = if undecided.is_empty() { self.settled_ticks + 1 } else { 0 };
        if wish == Wish::GoOn || self.settled_ticks >= ticks_to_settle(couch, leader) {
            let is_clicked = |board: Area| input.clicked && input.pointer.is_some_and(|at| board.contains(at));
            let chosen = BOARDS.into_iter().find(|(_, board)| is_clicked(*board)).map(|(choice, _)| choice).or(leader);
            let (choice, by_dice) = (chosen.unwrap_or(self.offer.by_dice), chosen.is_none());
            couch.take_sign(choice);
            self.verdict = Some(Verdict { choice, by_dice, ticks: if by_dice { 0 } else { ROLL_TICKS } });
        }
        false
    }

    /// The sign that is lit: the one in the lead, each in turn while the dice roll, and at last the winner.
    fn lit(&self, couch: &Couch, crowd: &Crowd) -> Option<Choice> {
        match self.verdict {
            Some(Verdict { ticks, .. }) if ticks < ROLL_TICKS => Some(BOARDS[ticks as usize / 16 % 2].0),
            Some(verdict) => Some(verdict.choice),
            None => leader(couch, crowd),
        }
    }

    /// They stand behind the villagers.
    pub fn paint_signs(&self, couch: &Couch, painter: &mut Painter, crowd: &Crowd) {
        let decided = self.verdict.is_some_and(|verdict| verdict.ticks >= ROLL_TICKS);
        for (choice, board) in BOARDS {
            let lit = self.lit(couch, crowd) == Some(choice);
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
            let voters = voters(couch, crowd, board);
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

    pub fn paint(&self, couch: &Couch, painter: &mut Painter, crowd: &Crowd, going_on: &GoingOn) {
        paint_taken(painter, &couch.session.run.signs);
        let words = match self.verdict {
            None if self.settled_ticks > 0 && leader(couch, crowd).is_none() => "The dice will choose",
            None => "Walk to a sign",
            Some(Verdict { by_dice: true, .. }) => "The dice choose",
            Some(_) => "Yours for the rest of the run",
        };
        painter.caption(words, point(MIDDLE, 136.0), Font::Big);
        let middle = point(MIDDLE, 214.0);
        match self.verdict {
            Some(Verdict { by_dice: true, ticks, .. }) => paint_die(painter, middle, ticks.min(ROLL_TICKS)),
            Some(_) => {}
            None => {
                painter.pose("cue_arrow", middle.moved(-44.0, 0.0), painter.ticks, true);
                painter.sprite("cue_arrow", middle.moved(44.0, 0.0));
                painter.caption("or", middle, Font::Big);
                if self.settled_ticks > 0 {
                    let share = self.settled_ticks as f32 / ticks_to_settle(couch, leader(couch, crowd)) as f32;
                    frame::paint_tube(painter, point(MIDDLE - 50.0, 156.0), 100.0, share);
                }
                let enter = if couch.devices.connected_pads().is_empty() { "Enter" } else { "Start" };
                let keys = [("← →", "walk"), ("↓", "ready"), (enter, "count the votes")];
                going_on.paint(painter, &keys, &undecided(couch, crowd, going_on));
            }
        }
    }
}

fn ticks_to_settle(couch: &Couch, leader: Option<Choice>) -> u32 {
    match leader {
        Some(_) => AGREED_TICKS,
        None if couch.people().is_empty() => GLANCE_TICKS,
        None => TIED_TICKS,
    }
}

fn paint_sign(painter: &mut Painter, sign: Sign, board: Area) {
    let snag = format!("but {}", sign.snag.words());
    painter.rectangle(Area::new(board.left + 12.0, board.centre().y, board.width() - 24.0, 1.0), Ink::STONE);
    let lines = [(sign.gift.words(), Ink::GRAPE, 25.0), (&snag, Ink::BROWN, 63.0)];
    for (icon, (words, ink, down)) in icons(sign).iter().zip(lines) {
        painter.sprite(icon, point(board.left + 24.0, board.top + down));
        painter.text_within(
            words,
            point(board.left + 42.0, board.top + down + 5.0),
            board.width() - 50.0,
            Style::new(Font::Big, ink),
        );
    }
}

fn icons(sign: Sign) -> [String; 2] {
    [format!("gift_{}", sign.gift.as_ref()), format!("snag_{}", sign.snag.as_ref())]
}

fn paint_taken(painter: &mut Painter, signs: &[Sign]) {
    let latest = &signs[signs.len().saturating_sub(MOST_TAKEN)..];
    if latest.is_empty() {
        return;
    }
    let plate = Area::standing_at(point(MIDDLE, 112.0), (58.0 * latest.len() as f32 + 10.0).max(100.0), 48.0);
    painter.fill("panel_dark", plate);
    painter.text("Already yours", point(MIDDLE, plate.top + 13.0), Style::new(Font::Small, Ink::GOLD).centred());
    for (index, sign) in latest.iter().enumerate() {
        let at = point(MIDDLE + 58.0 * (index as f32 - (latest.len() - 1) as f32 / 2.0), plate.top + 30.0);
        icons(*sign).iter().zip([-12.0, 12.0]).for_each(|(icon, right)| painter.sprite(icon, at.moved(right, 0.0)));
    }
}

/// It tumbles and bounces to a stop.
fn paint_die(painter: &mut Painter, middle: Point, ticks: u32) {
    // A bit for each of the nine places where a pip can be.
    const FACES: [u16; 6] = [0b000_010_000, 0b101_101_101, 0b100_000_001, 0b101_000_101, 0b100_010_001, 0b101_010_101];
    let middle = middle.moved(0.0, -((ticks % 25 * (25 - ticks % 25) / (6 + ticks / 5)) as f32));
    painter.fill("bubble", Area::standing_at(middle.moved(0.0, 14.0), 28.0, 28.0));
    for pip in (0..9).filter(|pip| FACES[ticks as usize / 5 % 6] >> pip & 1 == 1) {
        let at = middle.moved(7.0 * (pip % 3 - 1) as f32, 7.0 * (pip / 3 - 1) as f32);
        painter.rectangle(Area::new(at.x - 2.0, at.y - 2.0, 4.0, 4.0), Ink::DARK);
    }
}
