//! The lobby's two doors, to the harvest and to the story. Walking to one is enough, and so is a click.

use super::key_strip::{key_width, paint_key};
use super::{Input, frame, wording};
use crate::couch::Players;
use crate::input::devices::{MenuKey, Signal};
use crate::language::say;
use crate::run::View;
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, SCREEN_WIDTH, point};

/// With everyone at a door, it opens after this long.
const TOGETHER_TICKS: u32 = 30;
/// One who has only wandered by must not carry the others off.
const ALONE_TICKS: u32 = 180;
const REACH_PX: f32 = 22.0;
const WIDEST_NAME_PX: f32 = 96.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Door {
    Harvest,
    Story,
}

impl Door {
    const BOTH: [Door; 2] = [Door::Harvest, Door::Story];

    /// Against a terrace's wall, where whoever runs that way comes to a stop.
    fn foot(self) -> Point {
        point(if self == Door::Harvest { 81.0 } else { SCREEN_WIDTH - 81.0 }, 328.0)
    }

    fn name(self) -> String {
        Font::Small
            .shorten(&if self == Door::Harvest { say!("signpost-harvest") } else { say!("door-story") }, WIDEST_NAME_PX)
    }

    /// Its sign stands on the terrace.
    fn sign(self, name: &str) -> Area {
        let width = (Font::Small.width(name) + 14.0).max(62.0);
        Area::new(if self == Door::Harvest { 2.0 } else { SCREEN_WIDTH - 2.0 - width }, 226.0, width, 36.0)
    }

    fn is_under(self, at: Point) -> bool {
        self.sign(&self.name()).grown(8.0).contains(at) || Area::standing_at(self.foot(), 44.0, 52.0).contains(at)
    }
}

/// The door that someone stands at, and how far it has opened, from 0 to 1.
#[derive(Debug, Default)]
pub(crate) struct Doors(Option<(Door, f32)>);

impl Doors {
    pub(crate) fn update(&mut self, people: &[usize], view: &View, input: &Input) -> Option<Door> {
        let at = |door: Door| {
            let players = people.iter().filter_map(|seat| view.player(*seat));
            players
                .filter(|player| (player.at.x - door.foot().x).abs() < REACH_PX && player.at.y > door.foot().y - 30.0)
                .count()
        };
        let busiest = Door::BOTH.into_iter().filter(|door| at(*door) > 0).max_by_key(|door| at(*door));
        self.0 = busiest.map(|door| {
            let so_far = self.0.filter(|(before, _)| *before == door).map_or(0.0, |(_, open)| open);
            (door, so_far + 1.0 / if at(door) == people.len() { TOGETHER_TICKS } else { ALONE_TICKS } as f32)
        });
        let clicked =
            Door::BOTH.into_iter().find(|door| input.clicked && input.pointer.is_some_and(|at| door.is_under(at)));
        let entered = input.pressed(MenuKey::Pick) || input.signals.contains(&Signal::Space);
        clicked.or(entered.then_some(Door::Harvest)).or(self.0.filter(|(_, open)| *open >= 1.0).map(|(door, _)| door))
    }

    /// They stand behind the villagers. A household that `is_new` is pointed to the story, unless a designer's
    /// Year has been `brought`, which then has the other door.
    pub(crate) fn paint(&self, players: &Players, is_new: bool, brought: Option<String>, painter: &mut Painter) {
        let brought = brought.map(|title| Font::Small.shorten(&title, WIDEST_NAME_PX));
        let name_of = |door: Door| brought.clone().filter(|_| door == Door::Harvest).unwrap_or_else(|| door.name());
        let lit = brought.as_ref().map(|_| Door::Harvest).or(is_new.then_some(Door::Story));
        for door in Door::BOTH {
            let (sign, foot) = (door.sign(&name_of(door)), door.foot());
            painter.sprite("cellar_door", foot);
            painter.sprite("signpost", point(sign.centre().x, 288.0));
            if lit == Some(door) {
                painter.fill("highlight", sign.grown(3.0));
                painter.pose("sparkle", point(sign.left, sign.top), painter.ticks, false);
            }
            painter.fill("signboard", sign);
            painter
                .sprite(if door == Door::Harvest { "icon_jar" } else { "icon_year" }, sign.centre().moved(0.0, -6.0));
            painter.text(&name_of(door), sign.centre().moved(0.0, 11.0), Style::new(Font::Small, Ink::DARK).centred());
            if let Some((_, open)) = self.0.filter(|(busiest, _)| *busiest == door) {
                frame::paint_tube(painter, foot.moved(-17.0, -52.0), 34.0, open.min(1.0));
            }
        }
        let (enter, sign) = (wording::enter(&players.devices), Door::Harvest.sign(&name_of(Door::Harvest)));
        paint_key(painter, &enter, point(sign.centre().x - key_width(&enter) / 2.0, sign.top - 17.0).rounded(), false);
        for step in (0..3_u8).filter(|_| lit == Some(Door::Story) && self.0.is_none()) {
            let along = (painter.ticks / 3 + 14 * u32::from(step)) % 42;
            painter.sprite("cue_arrow", Door::Story.foot().moved(along as f32 - 68.0, -10.0));
        }
    }
}
