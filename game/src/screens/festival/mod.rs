//! The festival, in beats: each player's awards, a verse and the best moment. Then the team walks to a sign.

mod crowd;
mod honours;
mod painting;
pub(super) mod roll_call;
mod signs;
mod vote;

use super::going_on::{GoingOn, Wish};
use super::instant_replay::Peephole;

use super::{Input, Next, Page, Screen};
use crate::couch::Couch;
use crate::show::effects::Effects;
use crate::show::sound::Sound;
use crate::toolbox::geometry::SCREEN_WIDTH;
use crate::toolbox::ticks;
pub(super) use crowd::Crowd;
pub(super) use honours::Honours;
use vote::Vote;

const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
/// Everyone is still hammering their buttons as the jar fills, so for this long nothing is listened to.
const DEAF_TICKS: u32 = 60;
/// A second press of Enter must not choose a sign that nobody has seen.
const DEAF_AT_THE_SIGNS_TICKS: u32 = 30;
const LOUD_FIREWORK_TICKS: u32 = 600;

/// What is being celebrated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Occasion {
    /// The run goes on afterwards.
    RoundWon,
    EndlessOver,
}

enum Beat {
    Honours(Honours),
    Moment,
    Verse,
}

pub struct Festival {
    occasion: Occasion,
    beats: Vec<Beat>,
    /// How many have been shown, and for how long the present one has. With nothing to choose, they go round again.
    shown: usize,
    beat_ticks: u32,
    /// It takes the place of the beats.
    vote: Option<Vote>,
    ticks: u32,
    going_on: GoingOn,
    crowd: Crowd,
    effects: Effects,
    peephole: Peephole,
}

impl Beat {
    fn ticks(&self) -> u32 {
        match self {
            Beat::Honours(honours) => honours.ticks(),
            Beat::Moment | Beat::Verse => ticks(5.0),
        }
    }
}

impl Festival {
    pub(super) fn of(occasion: Occasion, couch: &Couch) -> Festival {
        let mut beats: Vec<Beat> = Honours::of_the_team(&couch.session.run.tallies, !couch.players.people().is_empty())
            .map(Beat::Honours)
            .collect();

        beats.extend(couch.settings().verses.then_some(Beat::Verse));
        beats.extend(couch.session.moments.best.as_ref().map(|_| Beat::Moment));
        let (going_on, crowd, (effects, peephole)) = (
            GoingOn::deaf_for(DEAF_TICKS),
            Crowd::new(&couch.players, &couch.session.run.board.view),
            Default::default(),
        );
        Festival { occasion, beats, shown: 0, beat_ticks: 0, vote: None, ticks: 0, going_on, crowd, effects, peephole }
    }

    fn beat(&self) -> Option<&Beat> {
        self.beats.get(self.shown % self.beats.len().max(1)).filter(|_| self.vote.is_none())
    }

    pub(crate) fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        self.ticks += 1;
        self.celebrate(couch);
        self.crowd.update(&couch.players, &couch.session.run.board.view, input, self.vote.is_some());
        let film_shows = matches!(self.beat(), Some(Beat::Moment));
        if self.going_on.listens()
            && self.vote.is_none()
            && let Some(next) = self.peephole.update(&couch.session, input, film_shows, &self.going_on)
        {
            return next;
        }
        let wish = self.going_on.update(&couch.players, input);
        if wish == Wish::Menu && self.occasion == Occasion::RoundWon {
            return Next::Page(Page::Pause);
        }
        if let Some(vote) = &mut self.vote {
            if let Some(choice) =
                vote.update(&couch.players, &mut couch.mixer, input, wish, &mut self.going_on, &mut self.crowd)
            {
                couch.session.take_sign(choice, &mut couch.store);
            }
            return if vote.is_over() { Next::GoOn } else { Next::Stay };
        }
        self.play_the_beat(couch);
        let (skipped, all_shown) = (wish != Wish::Stay, self.shown >= self.beats.len() && self.going_on.listens());
        if skipped {
            couch.mixer.play(Sound::MenuPick);
        }
        let people = !couch.players.people().is_empty();
        let helpers_go_on = all_shown && couch.players.are_all_helpers();
        match (self.occasion, couch.session.run.board.view.round.offer) {
            (Occasion::EndlessOver, _) if skipped || all_shown => Next::Replace(Screen::game_over(couch)),

            (Occasion::RoundWon, Some(offer)) if skipped || all_shown && people || helpers_go_on => {
                self.vote = Some(Vote::new(offer));
                self.going_on.again(DEAF_AT_THE_SIGNS_TICKS);
                Next::Stay
            }
            (Occasion::RoundWon, None) if skipped || helpers_go_on => Next::GoOn,
            _ => Next::Stay,
        }
    }

    fn play_the_beat(&mut self, couch: &mut Couch) {
        self.beat_ticks += 1;
        if self.beat().is_some_and(|beat| self.beat_ticks >= beat.ticks()) {
            (self.shown, self.beat_ticks) = (self.shown + 1, 0);
        }
        if let Some(Beat::Honours(honours)) = self.beats.get(self.shown)
            && honours.one_arrives_at(self.beat_ticks)
        {
            couch.mixer.play(Sound::Award);
            self.crowd.hop(honours.seat);
        }
    }

    fn celebrate(&mut self, couch: &mut Couch) {
        self.effects.tick();
        let grand = self.is_grand(couch);
        if self.ticks.is_multiple_of(if grand { 2 } else { 3 }) {
            self.effects.confetti();
        }
        if grand && couch.settings().flashes && self.ticks.is_multiple_of(24) {
            self.effects.firework();
            if self.ticks < LOUD_FIREWORK_TICKS {
                couch.mixer.play(Sound::Firework);
            }
        }
    }

    /// Winning the table's last phase is a big one.
    fn is_grand(&self, couch: &Couch) -> bool {
        let round = &couch.session.run.board.view.round;
        self.occasion == Occasion::RoundWon && round.number == round.table_rows && round.table_rows > 1
    }
}
