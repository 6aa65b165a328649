//! What the team is setting out to play: a mode on the chosen level, a day's harvest, or a friend's challenge.

use super::{Couch, Kind, Session};
use crate::flags::PlayFlags;
use crate::language::{english, id, say};
use crate::level::{Level, Loader};
use crate::modes::Challenge;
use crate::run::{FIRST_EDITION, Mode, Setup};
use crate::storage::SavedRun;
use crate::toolbox::controls::SEATS;
use crate::toolbox::day::Day;
use fyrox::scene::Scene;
use std::rc::Rc;

#[derive(Clone, Debug, Default)]
pub struct Outing {
    pub mode: Mode,
    /// The level and the setup, when a date or a code has decided them.
    pub fixed: Option<(Rc<Level>, Setup)>,
    pub challenge: Option<Challenge>,
    /// It is whichever day's harvest is today's, however long the game stays open.
    pub follows_the_calendar: bool,
    /// Nothing is stored.
    pub practice: bool,
    /// Taken up by the next run only. Playing again starts from the first round.
    pub continued: Option<SavedRun>,
}

impl Outing {
    pub fn endless() -> Outing {
        Outing { mode: Mode::Endless, ..Outing::default() }
    }

    pub fn daily(day: Day, loader: &Loader) -> Result<Outing, String> {
        let (level, setup) = day.harvest();
        Ok(Outing::fixed(loader.in_edition(setup.edition)?.level(level)?, setup))
    }

    pub fn challenge(code: &str, loader: &Loader) -> Result<Outing, String> {
        let editions = (FIRST_EDITION..=loader.newest_edition()).flat_map(|edition| loader.in_edition(edition));
        let challenge = Challenge::read(code, &editions.flat_map(|loader| loader.shipped()).collect::<Vec<_>>())?;
        let loader = loader.in_edition(challenge.setup.edition).map_err(|_| english!("notice-code-newer"))?;
        let outing = Outing::fixed(loader.level(&challenge.level)?, challenge.setup.clone());
        Ok(Outing { challenge: Some(challenge), ..outing })
    }

    pub(crate) fn fixed(level: Level, setup: Setup) -> Outing {
        Outing { mode: setup.mode, fixed: Some((Rc::new(level), setup)), ..Outing::default() }
    }

    pub(crate) fn from_flags(flags: &PlayFlags, loader: &Loader) -> Result<Outing, String> {
        match (&flags.challenge, flags.mode.day()?) {
            (Some(code), _) => Outing::challenge(code, loader),
            (None, Some(day)) => {
                Ok(Outing { follows_the_calendar: flags.mode.date.is_none(), ..Outing::daily(day, loader)? })
            }
            (None, None) => Ok(Outing { mode: flags.mode.mode.unwrap_or_default(), ..Outing::default() }),
        }
    }

    /// Its kind in a word, unless it is the usual harvest.
    pub(crate) fn title(&self) -> Option<String> {
        if self.challenge.is_some() {
            Some(say!("mode-challenge"))
        } else {
            (self.mode != Mode::Harvest).then(|| say!(&id("mode", self.mode)))
        }
    }

    pub fn day(&self) -> Option<Day> {
        self.fixed.as_ref().and_then(|(_, setup)| setup.day())
    }
}

impl Couch {
    /// The level that the coming run is played on.
    pub(crate) fn coming_level(&self) -> &Rc<Level> {
        self.outing.fixed.as_ref().map_or(&self.level, |(level, _)| level)
    }

    /// From now on the lobby begins this, and not what the flags asked for.
    pub(crate) fn make_usual(&mut self, outing: Outing) {
        if !self.session.is_under_way() {
            self.outing = outing.clone();
        }
        self.usual_outing = outing;
    }

    /// It is remembered for the next visit. A day's harvest or a challenge has its own level, so that gives way.
    pub(crate) fn choose_level(&mut self, level: Rc<Level>) {
        let address = super::levels::address(&level);
        self.change_settings(|settings| settings.level = address);
        self.level = level;
        if self.usual_outing.fixed.is_some() {
            self.make_usual(Outing::default());
        }
    }

    pub(super) fn recall_level(&mut self) {
        let remembered = self.settings().level.clone();
        if remembered.is_empty() || remembered == self.level.name {
            return;
        }
        match self.find_level(&remembered, self.level.edition) {
            Ok(level) => self.level = Rc::new(level),
            Err(fault) => self.notices.tell(english!("notice-level-gone", fault = fault)),
        }
    }

    pub(super) fn turn_the_calendar(&mut self) {
        if self.outing.follows_the_calendar
            && self.outing.day() != Some(Day::today())
            && let Ok(today) = Outing::daily(Day::today(), &self.loader)
        {
            self.outing = Outing { follows_the_calendar: true, ..today };
        }
    }

    /// The outing that goes on with a saved run, and that afterwards plays another like it. Its helpers return.
    pub(crate) fn prepare_to_continue(&mut self, saved: SavedRun) -> Result<Outing, String> {
        let (level, mut setup) = (self.level_of_saved_run(&saved)?, saved.setup.clone().at_its_start());
        // The next run has the assists that are on by then. Only a challenge brings any of its own.
        let (challenged, settings) = (saved.to_beat_ml.is_some(), self.settings());
        setup.gentle_foxes &= challenged && !settings.gentle_foxes;
        setup.cannot_lose &= challenged && !settings.cannot_lose;
        let players = saved.players.saturating_add(saved.helpers).min(SEATS as u8);
        let challenge = saved.to_beat_ml.map(|juice_ml| Challenge {
            level: level.name.clone(),
            setup: setup.clone(),
            players,
            juice_ml,
        });
        (self.helping().len()..usize::from(saved.helpers)).for_each(|_| self.change_helpers(1));
        Ok(Outing { challenge, continued: Some(saved), ..Outing::fixed(level, setup) })
    }

    pub(crate) fn new_play(&mut self, scene: &mut Scene) -> Session {
        self.turn_the_calendar();
        let continued = self.outing.continued.take();
        let (settings, outing) = (self.store.settings(), &self.outing);
        let (level, mut setup) = outing.fixed.clone().unwrap_or_else(|| {
            let seed = self.flags.seed.unwrap_or_else(new_seed);
            let phase = self.flags.phase.unwrap_or(settings.start_phase.min(self.phase_reached()));
            // A level of the Year has one round of its own.
            let phase = if outing.mode == Mode::Year { 1 } else { phase };
            (self.level.clone(), Setup { seed, phase, mode: outing.mode, ..Setup::default() })
        });
        if let Some(saved) = &continued {
            setup = saved.setup.clone();
        }
        // Whoever needs an assist keeps it, whatever they play.
        setup.gentle_foxes |= settings.gentle_foxes;
        setup.cannot_lose |= settings.cannot_lose;
        let mut session = Session::new(Kind::Play, level, setup, scene);
        session.to_beat_ml = outing.challenge.as_ref().map(|challenge| challenge.juice_ml);
        session.practice = outing.practice;
        session.streak_day = outing.day().filter(|day| *day == Day::today());
        continued.into_iter().for_each(|saved| session.take_up(saved));
        session
    }
}

impl Session {
    /// This run as a challenge to a friend, who has only the shipped levels.
    pub fn challenge(&self) -> Option<Challenge> {
        let (report, setup) = (&self.run.report, self.run.board.setup.clone().at_its_start());
        let (level, players, juice_ml) = (self.level.name.clone(), report.players, report.juice_ml);
        self.level.is_shipped().then_some(Challenge { level, setup, players, juice_ml })
    }
}

/// Small enough to read out to a friend.
pub(crate) fn new_seed() -> u64 {
    chrono::Utc::now().timestamp_micros().unsigned_abs() % 999_983
}
