//! The story's scenes: the screen that shows one, when each comes, and the page from which they are seen again.

use crate::couch::{Couch, Season, Stop, estate};
use crate::language::say;
use crate::screens::going_on::{GoingOn, Wish};
use crate::screens::row::Row;
use crate::screens::sheet::{Room, Sheet};
use crate::screens::{Input, Next, Page, Postponed, Screen};
use crate::show::reel::Reel;
use crate::sprites::Painter;
use crate::storage::Store;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN};
use crate::toolbox::words::{Words, words};

pub(super) const OPENING: &str = "opening";
pub(super) const ENDING: &str = "ending";
const DEAF_TICKS: u32 = 30;
const BAR_PX: f32 = 36.0;

pub struct Story {
    reel: Reel,
    ticks: u32,
    going_on: GoingOn,
    then: Option<Postponed>,
}

/// A scene that does not open is skipped, and a notice says why.
pub(super) fn tell(couch: &mut Couch, scene: &str, then: impl FnOnce(&mut Couch) -> Next + 'static) -> Next {
    match Story::of(couch, scene, Postponed::new(then)) {
        Ok(story) => Next::Replace(story),
        Err(then) => then.make(couch),
    }
}

impl Story {
    fn of(couch: &mut Couch, scene: &str, then: Postponed) -> Result<Screen, Postponed> {
        match Reel::open(scene, &couch.loader.assets) {
            Ok(reel) => Ok(Screen::Story(Box::new(Story {
                reel,
                ticks: 0,
                going_on: GoingOn::with_care(DEAF_TICKS),
                then: Some(then),
            }))),
            Err(fault) => {
                couch.notices.tell(fault.into());
                Err(then)
            }
        }
    }

    pub(crate) fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        self.reel.sounds_at(self.ticks).for_each(|sound| couch.mixer.play(sound));
        self.ticks += 1;
        let is_over = self.going_on.update(&couch.players, input) == Wish::GoOn || self.ticks >= self.reel.ticks();
        self.then.take_if(|_| is_over).map_or(Next::Stay, |then| then.make(couch))
    }

    pub(crate) fn paint(&self, couch: &Couch, painter: &mut Painter) {
        painter.rectangle(SCREEN, Ink::DARK);
        self.reel.paint(painter, self.ticks, couch.settings().shake);
        for top in [0.0, SCREEN.bottom - BAR_PX] {
            painter.rectangle(Area::new(0.0, top, SCREEN.width(), BAR_PX), Ink::DARK);
        }
        self.going_on.paint_plainly(painter, &couch.players, say!("does-skip"), false);
    }
}

/// The stops whose scenes the household has earned: each filled jar, up to the first that is not.
///
/// The stars are all that is stored of the story. Those of edition 2 lack the showdowns, so these hold nothing back.
pub(super) fn earned(stops: &[Stop], store: &Store) -> Vec<Stop> {
    let is_filled = |stop: &&Stop| store.stars(&stop.level).jar;
    stops.iter().take_while(|stop| is_filled(stop) || Season::ends_at(stop.place)).filter(is_filled).cloned().collect()
}

pub(super) fn open_the_scenes(couch: &Couch) -> Next {
    let stops = estate(&couch.loader);
    let earned = earned(&stops, &couch.store);
    let mut scenes = vec![(words!("story-opening"), OPENING.to_owned())];
    scenes.extend(earned.iter().map(|stop| (stop.title(), stop.level.clone())));
    scenes.extend((earned.len() == stops.len()).then(|| (words!("story-ending"), ENDING.to_owned())));
    Next::Page(Page::Scenes(scenes))
}

pub(crate) fn sheet(scenes: Vec<(Words, String)>) -> Sheet {
    let row = |(title, scene): (Words, String)| {
        let show = move |couch: &mut Couch| {
            Story::of(couch, &scene, Postponed::new(|_| Next::Close)).map_or(Next::Stay, Next::Open)
        };
        Row::button(title, show).icon("film")
    };
    let rows = scenes.into_iter().map(row).chain([Row::back()]).collect();
    Sheet {
        room: Room::middle(280.0),
        figures: Some(["russet_proud", "kit1_glad"]),
        ..Sheet::new("scenes", say!("story-so-far"), rows)
    }
}
