//! What the team is setting out to play: a mode on the chosen level, a day's harvest, or a friend's challenge.

use super::{Couch, Kind, Session};
use crate::flags::PlayFlags;
use crate::level::{Level, Loader};
use crate::modes::{Challenge, Day, Mode};
use crate::run::Setup;
use crate::storage::SavedRun;
use fyrox::scene::Scene;
use std::rc::Rc;

#[derive(Clone, Debug, Default)]
pub struct Outing {
    pub mode: Mode,
    /// The level and the setup, when a date or a code has decided them.
    pub fixed: Option<(Rc<Level>, Setup)>,
    pub challenge: Option<Challenge>,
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
        Ok(Outing::fixed(loader.level(level)?, setup))
    }

    pub fn challenge(code: &str, loader: &Loader) -> Result<Outing, String> {
        let challenge = Challenge::read(code, &loader.shipped())?;
        let outing = Outing::fixed(loader.level(&challenge.level)?, challenge.setup.clone());
        Ok(Outing { challenge: Some(challenge), ..outing })
    }

    pub(crate) fn fixed(level: Level, setup: Setup) -> Outing {
        Outing { mode: setup.mode, fixed: Some((Rc::new(level), setup)), ..Outing::default() }
    }

    pub(crate) fn from_flags(flags: &PlayFlags, loader: &Loader) -> Result<Outing, String> {
        match (&flags.challenge, flags.mode.day()?) {
            (Some(code), _) => Outing::challenge(code, loader),
            (None, Some(day)) => Outing::daily(day, loader),
            (None, None) => Ok(Outing { mode: flags.mode.mode.unwrap_or_default(), ..Outing::default() }),
        }
    }

    pub fn day(&self) -> Option<Day> {
        self.fixed.as_ref().and_then(|(_, setup)| setup.day())
    }
}

impl Couch {
    pub(crate) fn new_play(&mut self, scene: &mut Scene) -> Session {
        let continued = self.outing.continued.take();
        let (settings, outing) = (self.store.settings(), &self.outing);
        let (level, mut setup) = outing.fixed.clone().unwrap_or_else(|| {
            let seed = self.flags.seed.unwrap_or_else(new_seed);
            let phase = self.flags.phase.unwrap_or(settings.start_phase.min(self.phase_reached()));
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
        self.level.path.is_none().then_some(Challenge { level, setup, players, juice_ml })
    }
}

/// Small enough to read out to a friend.
pub(crate) fn new_seed() -> u64 {
    chrono::Utc::now().timestamp_micros().unsigned_abs() % 999_983
}
