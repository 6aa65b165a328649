//! What the team is setting out to play: a mode on the chosen level, a day's harvest, or a friend's challenge.

use crate::flags::PlayFlags;
use crate::language::{id, say};
use crate::level::{Level, Loader};
use crate::modes::Challenge;
use crate::run::{FIRST_EDITION, Mode, Setup};
use crate::storage::{SavedRun, Settings};
use crate::toolbox::controls::SEATS;
use crate::toolbox::day::Day;
use crate::toolbox::words::{Words, words};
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
    pub(crate) fn endless() -> Outing {
        Outing { mode: Mode::Endless, ..Outing::default() }
    }

    pub fn daily(day: Day, loader: &Loader) -> Result<Outing, Words> {
        let (level, setup) = day.harvest();
        Ok(Outing::fixed(loader.in_edition(setup.edition)?.level(level)?, setup))
    }

    pub(crate) fn challenge(code: &str, loader: &Loader) -> Result<Outing, Words> {
        let editions = (FIRST_EDITION..=loader.newest_edition()).flat_map(|edition| loader.in_edition(edition));
        let challenge = Challenge::read(code, &editions.flat_map(|loader| loader.shipped()).collect::<Vec<_>>())?;
        let loader = loader.in_edition(challenge.setup.edition).map_err(|_| words!("notice-code-newer"))?;
        let outing = Outing::fixed(loader.level(&challenge.level)?, challenge.setup.clone());
        Ok(Outing { challenge: Some(challenge), ..outing })
    }

    /// It goes on with a saved run, and afterwards plays another like it.
    pub(crate) fn continuing(saved: SavedRun, level: Level, settings: &Settings) -> Outing {
        // The next run has the assists that are on by then. Only a challenge brings any of its own.
        let (mut setup, challenged) = (saved.setup.clone().at_its_start(), saved.to_beat_ml.is_some());
        setup.gentle_foxes &= challenged && !settings.gentle_foxes;
        setup.cannot_lose &= challenged && !settings.cannot_lose;
        let players = saved.players.saturating_add(saved.helpers).min(SEATS as u8);
        let to_beat = |juice_ml| Challenge {
            level: level.name.clone(),
            setup: setup.clone(),
            players,
            assisted: false,
            juice_ml,
            ticks: None,
        };
        let challenge = saved.to_beat_ml.map(to_beat);
        Outing { challenge, continued: Some(saved), ..Outing::fixed(level, setup) }
    }

    pub(crate) fn fixed(level: Level, setup: Setup) -> Outing {
        Outing { mode: setup.mode, fixed: Some((Rc::new(level), setup)), ..Outing::default() }
    }

    pub(crate) fn from_flags(flags: &PlayFlags, loader: &Loader) -> Result<Outing, Words> {
        flags.mode.check_difficulty(flags.edition)?;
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
            (self.mode != Mode::Harvest).then(|| say!(id("mode", self.mode)))
        }
    }

    pub(crate) fn day(&self) -> Option<Day> {
        self.fixed.as_ref().and_then(|(_, setup)| setup.day())
    }
}

/// Small enough to read out to a friend.
pub(crate) fn new_seed() -> u64 {
    chrono::Utc::now().timestamp_micros().unsigned_abs() % 999_983
}
