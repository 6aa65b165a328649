//! The run on screen, with whatever drives it besides people: helpers or a replay.

use super::roll::Roll;
use crate::input::bots::{Bots, Skill};
use crate::input::replay::{Playback, Recorder, Replay};
use crate::level::Level;
use crate::run::{Run, Setup, Stars};
use crate::scripts::Difficulty;
use crate::show::Show;
use crate::show::moments::Moments;
use crate::storage::{Score, Settings, StarTotals};
use crate::toolbox::controls::{Controls, SEATS, SeatInput, TickInput};
use crate::toolbox::day::Day;
use crate::toolbox::words::Words;
use fyrox::scene::{Scene, graph::Graph};
use std::rc::Rc;

/// Good enough to be a help, and not so good that there is nothing left to do.
const HELPER_SKILL: Skill = Skill::Average;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The practice level behind the title.
    Lobby,
    /// Bots play while nobody else does.
    Attract,
    Play,
    Replay,
}

pub struct Session {
    pub kind: Kind,
    pub level: Rc<Level>,
    pub run: Run,
    pub(crate) show: Show,
    pub moments: Moments,
    /// The window plays several ticks for each real one.
    pub fast_forward: bool,
    pub(crate) playback: Option<Playback>,
    /// A replay has no more ticks.
    pub(crate) played_out: bool,
    /// The most people that have really played at once, and their helpers. Together they are never more than four.
    pub(crate) people: u8,
    pub(crate) helpers: u8,
    pub assisted: bool,
    pub(crate) practice: bool,
    /// A screen that a flag opened, or a level that the editor did. Like practice, it stores nothing.
    pub(super) trying_out: bool,
    /// The day that this run adds to the daily streak.
    pub(crate) streak_day: Option<Day>,
    /// A challenge's score.
    pub to_beat_ml: Option<u32>,
    /// A full jar is always the same juice, so a challenge in the Year is a time.
    pub to_beat_ticks: Option<u32>,
    /// The score and the recording are dealt with once only.
    pub wrapped_up: bool,
    pub(crate) score_id: Option<String>,
    /// Names the run in the cellar book and among the saved runs. It is its first score's id.
    pub(crate) id: Option<String>,
    /// A continued run does not begin until someone has joined.
    pub(crate) waits_for_a_person: bool,
    /// Its level's place on the Year's map.
    pub(crate) place: Option<u32>,
    /// Once this run has added its stars: those that the level had on its difficulty, and the household in all.
    pub(crate) stars_before: Option<(Stars, StarTotals)>,
    /// Its jar had been filled before this run, on some difficulty.
    pub(crate) had_its_jar: bool,
    pub(super) roll: Roll,
    bots: Bots,
    recorder: Option<Recorder>,
}

impl Session {
    pub(crate) fn new(kind: Kind, level: Rc<Level>, setup: Setup, scene: &mut Scene) -> Session {
        let setup = setup.in_edition(level.edition);
        Session {
            kind,
            show: Show::of(&level),
            moments: Moments::default(),
            fast_forward: false,
            playback: None,
            played_out: false,
            people: 0,
            helpers: 0,
            assisted: setup.phase > 1 || setup.gentle_foxes || setup.cannot_lose,
            practice: false,
            trying_out: false,
            streak_day: None,
            to_beat_ml: None,
            wrapped_up: false,
            score_id: None,
            id: None,
            waits_for_a_person: false,
            place: super::year::place(&level, setup.mode),
            stars_before: None,
            had_its_jar: false,
            to_beat_ticks: None,
            roll: Roll::default(),
            bots: Bots::new(setup.seed),
            recorder: (kind == Kind::Play).then(|| Recorder::new(&level, &setup)),
            run: Run::start(&level, setup, scene),
            level,
        }
    }

    pub(crate) fn begin_tick(
        &mut self,
        people: [Option<Controls>; SEATS],
        helpers: [bool; SEATS],
        settings: &Settings,
    ) {
        self.waits_for_a_person &= people.iter().all(Option::is_none);
        if self.waits_for_a_person {
            return;
        }
        if let Some(playback) = &mut self.playback {
            self.played_out = !playback.next_tick(&mut self.run);
        } else {
            let (people, helpers) =
                if self.kind == Kind::Attract { ([None; SEATS], [true; SEATS]) } else { (people, helpers) };
            let input = self.with_helpers(people, helpers, settings.little_ones);
            self.run.begin_tick(input);
        }
        self.roll.note(&self.run.board.input, self.run.report.ticks == 0);
        (self.people, self.helpers) = self.roll.team();
        let hopping = (0..SEATS).any(|seat| self.roll.counts(seat) && settings.holds_to_hop(seat));
        self.assisted |= hopping || settings.speed_percent < 100;
    }

    /// A newcomer has done nothing yet, even if the seat's last sitter left within this very tick.
    pub(super) fn welcome(&mut self, seat: usize) {
        self.roll.forget(seat);
        if self.run.board.input[seat].is_some_and(|input| !input.bot) {
            self.run.tallies[seat] = Default::default();
        }
    }

    /// The one that its stars are kept under. Those of edition 2 are Gentle ones.
    pub(crate) fn difficulty(&self) -> Difficulty {
        self.run.board.setup.difficulty.unwrap_or(Difficulty::Gentle)
    }

    /// Beginning something else now would cut a run short.
    pub(crate) fn is_under_way(&self) -> bool {
        self.kind == Kind::Play && !self.wrapped_up
    }

    fn with_helpers(
        &mut self,
        people: [Option<Controls>; SEATS],
        helpers: [bool; SEATS],
        little: [bool; SEATS],
    ) -> TickInput {
        let mut input = std::array::from_fn(|seat| {
            people[seat].map(|controls| SeatInput { controls, bot: false, little: little[seat] })
        });
        self.bots.press(&mut input, helpers.map(|seated| seated.then_some(HELPER_SKILL)), &self.run.board);
        input
    }

    pub(crate) fn end_tick(&mut self, graph: &mut Graph, settings: &Settings) -> Result<(), Words> {
        self.run.end_tick(graph)?;
        if let Some(recorder) = &mut self.recorder {
            recorder.note(&self.run);
        }
        self.playback.as_ref().map_or(Ok(()), |playback| playback.check(&self.run))?;
        self.show.note(&self.run.board, settings);
        if self.kind == Kind::Play {
            self.moments.note(&self.run.board, || self.show.paint(&self.run.board, settings));
            self.moments.note_scenery(graph, &self.level);
        }
        Ok(())
    }

    pub fn replay(&self) -> Option<Replay> {
        self.recorder.as_ref().map(|recorder| recorder.replay(&self.run))
    }

    pub fn score(&self, team: &str) -> Score {
        let report = &self.run.report;
        Score {
            team: team.to_owned(),
            edition: self.level.edition,
            level: self.level.plain_name(),
            level_sum: self.level.sum.clone(),
            level_title: if self.level.path.is_some() { self.level.title() } else { String::new() },
            mode: self.run.board.setup.mode.as_ref().to_owned(),
            difficulty: self.run.board.setup.difficulty,
            players: self.people,
            helpers: self.helpers,
            assisted: self.assisted,
            juice_ml: report.juice_ml,
            phase: self.run.board.view.round.number.max(1),
            ticks: self.run.ticks(),
            seed: report.seed,
            ..Score::default()
        }
    }
}
