//! After the ending, everyone who came to the vineyard parades by under the fireworks, and the credits are shown.

use super::Map;
use crate::couch::{Couch, PLACES, campaign_of, estate};
use crate::language::say;
use crate::level::Campaign;
use crate::screens::festival::Crowd;
use crate::screens::going_on::{GoingOn, Wish};
use crate::screens::hillside::{self, GROUND};
use crate::screens::pages::credits::bible;
use crate::screens::{Input, Next, Screen, frame, wording};
use crate::show::effects::Effects;
use crate::show::sound::Sound;
use crate::show::{Font, Style};
use crate::sprites::{Painter, atlas};
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};

const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
const PAGE_TICKS: u32 = 300;

/// A heading and two lines for each page. The README's credits say the same.
fn credits() -> Vec<[String; 3]> {
    let bible = bible().unwrap_or_default();
    let mut pages = vec![
        [say!("credits-year"), say!("credits-year-1"), say!("credits-year-2")],
        [say!("credits-idea"), say!("credits-idea-1"), "github.com/HanClinto/vineguard".to_owned()],
        [say!("credits-makers"), say!("credits-makers-1"), say!("credits-makers-2")],
        [say!("credits-verses"), bible[0].clone(), bible[1].clone()],
        [say!("credits-thanks"), say!("credits-thanks-1"), say!("credits-thanks-2")],
    ];
    // A language that quotes no Bible has none to thank.
    pages.retain(|[_, first, _]| !first.is_empty());
    pages
}

fn credits_of(campaign: &Campaign) -> Vec<[String; 3]> {
    vec![
        [campaign.title.clone(), say!("credits-year-1"), say!("credits-year-2")],
        [campaign.title.clone(), wording::about_a_campaign(campaign), say!("credits-thanks")],
    ]
}

/// Each with the height at which it goes by.
const PARADE: [(&str, f32); 13] = [
    ("dog_trot", 0.0),
    ("gleaner_walk", 0.0),
    ("raven_fly", 70.0),
    ("boar_walk", 0.0),
    ("locust", 40.0),
    ("locust", 50.0),
    ("fox_trot", 0.0),
    ("raven_fly", 84.0),
    ("fox_trot", 0.0),
    ("russet_sneak", 0.0),
    ("kit1_run", 0.0),
    ("kit2_run", 0.0),
    ("kit3_run", 0.0),
];

pub struct Finale {
    ticks: u32,
    /// How many of the year's stars the household has, and how many there are.
    stars: (u32, usize),
    going_on: GoingOn,
    crowd: Crowd,
    effects: Effects,
}

impl Finale {
    pub(crate) fn new(couch: &Couch) -> Finale {
        let stops = campaign_of(&couch.session.level).unwrap_or_else(|| estate(&couch.loader));
        let stars = (stops.iter().map(|stop| couch.store.stars(&stop.level).count()).sum(), 3 * stops.len());
        // A family that has come this far should not skip it by the press that ended the feast.
        Finale {
            ticks: 0,
            stars,
            going_on: GoingOn::with_care(180),
            crowd: Crowd::new(&couch.players, &couch.session.run.board.view),
            effects: Effects::default(),
        }
    }

    pub(crate) fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        self.ticks += 1;
        self.effects.tick();
        self.crowd.update(&couch.players, &couch.session.run.board.view, input, true);
        if self.ticks.is_multiple_of(4) {
            self.effects.confetti();
        }
        if couch.settings().flashes && self.ticks.is_multiple_of(20) {
            self.effects.firework();
            if self.ticks < PAGE_TICKS {
                couch.mixer.play(Sound::Firework);
            }
        }
        if self.going_on.update(&couch.players, input) == Wish::Stay {
            return Next::Stay;
        }
        Next::Replace(Screen::Map(Map::around(couch, &couch.session.level.clone(), Some(PLACES))))
    }

    pub(crate) fn paint(&self, couch: &Couch, painter: &mut Painter) {
        painter.hour = atlas::HOURS;
        hillside::paint_sky(painter);
        self.effects.paint(painter);
        painter.fill("lanterns", Area::new(0.0, 0.0, SCREEN_WIDTH, 18.0));
        hillside::paint_green(painter);
        hillside::paint_full_jar(painter, MIDDLE);
        for (index, (sprite, height)) in (0..).zip(PARADE) {
            let along = (self.ticks * 2 / 3).saturating_sub(40 * index) % 900;
            painter.pose(sprite, point(along as f32 - 40.0, GROUND - height), painter.ticks + 5 * index, false);
        }
        self.crowd.paint(&couch.players, &couch.session.run.board.view, painter, |_| "dance", &self.going_on);
        painter.sprite("logo", point(MIDDLE, 62.0));

        let pages = couch.session.level.campaign.as_ref().map_or_else(credits, |(campaign, _)| credits_of(campaign));
        let page = pages.iter().take((self.ticks / PAGE_TICKS) as usize + 1).next_back().cloned();
        let [heading, lines @ ..] = page.unwrap_or_default();
        let plaque = Area::new(MIDDLE - 220.0, 128.0, 440.0, 92.0);
        frame::paint_plaque(painter, plaque);
        frame::paint_heading(painter, &heading, point(MIDDLE, plaque.top - 12.0));
        for (line, down) in lines.iter().zip([34.0, 53.0]) {
            painter.text_within(
                line,
                point(MIDDLE, plaque.top + down),
                420.0,
                Style::new(Font::Big, Ink::CREAM).centred(),
            );
        }
        if let (won @ 1.., all) = self.stars {
            let stars = say!("finale-stars", count = won, all = all);
            painter.text(&stars, point(MIDDLE, plaque.top + 78.0), Style::new(Font::Big, Ink::GOLD).centred());
            let reach = Font::Big.width(&stars) / 2.0 + 14.0;
            [-reach, reach]
                .into_iter()
                .for_each(|right| painter.sprite("star_won", point(MIDDLE + right, plaque.top + 73.0)));
        }
        self.going_on.paint_plainly(painter, &couch.players, say!("does-map"), false);
    }
}
