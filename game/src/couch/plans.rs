//! What is played next.

use super::chosen::Chosen;
use super::outing::new_seed;
use super::{Kind, Outing, Session};
use crate::assets::Assets;
use crate::flags::PlayFlags;
use crate::input::replay::{Playback, Replay};
use crate::level::{FIRST_LEVEL, Level, Loader};
use crate::run::{MAX_START_PHASE, Mode, Setup};
use crate::scripts::Difficulty;
use crate::storage::Settings;
use crate::toolbox::day::Day;
use crate::toolbox::words::{Words, sum_in};
use fyrox::scene::Scene;
use std::rc::Rc;

pub struct Plans {
    /// The level that was chosen. An outing may bring its own.
    pub level: Chosen,
    /// The coming run. Every way of starting one reads this.
    pub outing: Outing,
    /// For the Year. A challenge brings its own.
    pub difficulty: Difficulty,
    /// The replay that is watched next, and its level.
    pub(crate) to_watch: Option<(Replay, Rc<Level>)>,
    /// The lobby always goes back to this, which at first is what the flags asked for.
    pub(super) usual: Outing,
    pub(super) lobby: Rc<Level>,
}

impl Plans {
    pub(super) fn new(flags: &PlayFlags, settings: &Settings, loader: &Loader) -> Result<Plans, Words> {
        let (wanted, mut level) = (flags.level.as_deref().or(flags.override_scene.as_deref()), Chosen::usual(loader));
        if wanted.is_some() || !matches!(loader.assets, Assets::Fetched(_)) {
            level.set(loader.level(wanted.unwrap_or(FIRST_LEVEL))?.into());
        }
        let lobby = Rc::new(loader.lobby()?);
        let usual = Outing::from_flags(flags, loader)?;
        let difficulty = flags.mode.difficulty.unwrap_or(settings.usual_difficulty());
        Ok(Plans { level, difficulty, outing: usual.clone(), to_watch: None, usual, lobby })
    }

    /// The level that the coming run is played on.
    pub(crate) fn coming_level(&self) -> &Rc<Level> {
        self.outing.fixed.as_ref().map_or_else(|| &*self.level, |(level, _)| level)
    }

    /// The usual harvest is coming, and nothing has needed its level yet.
    pub(crate) fn is_untouched(&self) -> bool {
        self.level.if_open().is_none() && self.outing.fixed.is_none() && self.outing.mode == Mode::Harvest
    }

    /// From now on the lobby begins the usual harvest, and not what the flags asked for.
    pub(crate) fn back_to_the_harvest(&mut self, on_screen: &Session) {
        self.usual = Outing::default();
        if !on_screen.is_under_way() {
            self.outing = Outing::default();
        }
    }

    /// A level that was made for the Year is played so, unless the flags have asked for another way.
    pub(super) fn follow_the_level(&mut self, flags: &PlayFlags, is_under_way: bool) {
        if self.usual.fixed.is_none() && flags.mode.mode.is_none() {
            let is_for_the_year = self.level.if_open().is_some_and(|level| level.opens_in_the_year());
            self.usual.mode = if is_for_the_year { Mode::Year } else { Mode::Harvest };
        }
        if !is_under_way {
            self.outing = self.usual.clone();
        }
    }

    /// The highest phase that a run on the chosen level may start from.
    pub fn phase_reached(&self, settings: &Settings) -> u32 {
        // The first release kept an added level's phase under its plain name.
        let is_its =
            |name: &String| *name == self.level.plain_name() || sum_in(name).is_some_and(|sum| self.level.has_sum(sum));
        let reached = settings.phases_reached.iter().filter(|(name, _)| is_its(name)).map(|(_, phase)| phase).max();
        reached.copied().unwrap_or(1).clamp(1, MAX_START_PHASE)
    }

    pub(super) fn turn_the_calendar(&mut self, loader: &Loader) {
        // A round that is tried again is still the same day's after midnight.
        if self.outing.follows_the_calendar
            && self.outing.continued.is_none()
            && self.outing.day() != Some(Day::today())
            && let Ok(today) = Outing::daily(Day::today(), loader)
        {
            self.outing = Outing { follows_the_calendar: true, ..today };
        }
    }

    pub(super) fn begin(&mut self, kind: Kind, flags: &PlayFlags, settings: &Settings, scene: &mut Scene) -> Session {
        match (kind, self.to_watch.take()) {
            (Kind::Replay, Some((replay, level))) => {
                let mut session = Session::new(kind, level, replay.setup.clone(), scene);
                session.playback = Some(Playback::new(replay));
                session
            }
            (Kind::Play, _) => self.begin_play(flags, settings, scene),
            (Kind::Attract, _) => {
                Session::new(kind, self.level.clone(), Setup { seed: new_seed(), phase: 3, ..Setup::default() }, scene)
            }
            _ => {
                self.outing = self.usual.clone();
                Session::new(Kind::Lobby, self.lobby.clone(), Setup::default(), scene)
            }
        }
    }

    fn begin_play(&mut self, flags: &PlayFlags, settings: &Settings, scene: &mut Scene) -> Session {
        let (continued, outing) = (self.outing.continued.take(), &self.outing);
        let (level, mut setup) = outing.fixed.clone().unwrap_or_else(|| {
            let phase = flags.phase.unwrap_or(settings.start_phase.min(self.phase_reached(settings)));
            // A level of the Year has one round of its own.
            let phase = if outing.mode == Mode::Year { 1 } else { phase };
            (self.level.clone(), Setup { phase, mode: outing.mode, ..Setup::default() })
        });
        if let Some(saved) = &continued {
            setup = saved.setup.clone();
        } else if outing.challenge.is_none() && setup.mode != Mode::Daily {
            setup.seed = flags.seed.unwrap_or_else(new_seed);
        }
        setup.difficulty.get_or_insert(self.difficulty);
        // Whoever needs an assist keeps it, whatever they play.
        setup.gentle_foxes |= settings.gentle_foxes;
        setup.cannot_lose |= settings.cannot_lose;
        let mut session = Session::new(Kind::Play, level, setup, scene);
        session.to_beat_ticks = outing.challenge.as_ref().and_then(|challenge| challenge.ticks);
        session.to_beat_ml =
            outing.challenge.as_ref().filter(|it| it.ticks.is_none()).map(|challenge| challenge.juice_ml);
        session.practice = outing.practice;
        session.trying_out = flags.screen.is_some() || flags.override_scene.is_some();
        session.streak_day = outing.day().filter(|day| *day == Day::today());
        continued.into_iter().for_each(|saved| session.take_up(saved));
        session
    }
}
