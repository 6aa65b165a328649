//! The title's two ways out, side by side: the harvest and the Year. Each is a ribbon to click and a gate to walk to.

use crate::couch::Players;
use crate::input::devices::MenuKey;
use crate::language::say;
use crate::run::View;
use crate::screens::key_strip::{key_width, paint_key};
use crate::screens::{Input, frame, wording};
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::controls::{Controls, SEATS};
use crate::toolbox::geometry::{Area, Point, SCREEN_WIDTH, point};

/// Shorter than the hold that opens the menu, and longer than a small child's poke.
const HOLD_TICKS: u32 = 36;
const REACH_PX: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Way {
    Harvest,
    Year,
}

impl Way {
    fn icon(self) -> &'static str {
        if self == Way::Harvest { "icon_jar" } else { "icon_year" }
    }
}

/// Each way's ribbon, and the foot of its signpost on the terrace at that side.
const WAYS: [(Way, Area, Point); 2] = [
    (Way::Harvest, Area::new(150.0, 148.0, 168.0, 26.0), point(26.0, 288.0)),
    (Way::Year, Area::new(322.0, 148.0, 168.0, 26.0), point(614.0, 288.0)),
];

/// For how long each seat has held down at a gate.
#[derive(Debug, Default)]
pub(crate) struct Gates([u32; SEATS]);

fn gate_at(view: &View, seat: usize) -> Option<Way> {
    let player = view.player(seat).filter(|player| player.body.ground.is_some())?;
    WAYS.into_iter().find(|(.., foot)| player.at.distance(*foot) < REACH_PX).map(|(way, ..)| way)
}

impl Gates {
    pub(crate) fn update(&mut self, view: &View, input: &Input) -> Option<Way> {
        let is_clicked = |ribbon: Area| input.clicked && input.pointer.is_some_and(|at| ribbon.contains(at));
        let clicked = WAYS.into_iter().find(|(_, ribbon, foot)| {
            is_clicked(Area { bottom: ribbon.bottom + 14.0, ..*ribbon }) || is_clicked(board(*foot))
        });
        let mut taken = clicked.map(|(way, ..)| way).or(input.pressed(MenuKey::Pick).then_some(Way::Harvest));
        for (seat, held) in self.0.iter_mut().enumerate() {
            let gate = gate_at(view, seat).filter(|_| input.controls[seat] == Some(Controls::DOWN));
            *held = if gate.is_some() { *held + 1 } else { 0 };
            taken = taken.or(gate.filter(|_| *held == HOLD_TICKS));
        }
        taken
    }

    pub(crate) fn is_held(&self) -> bool {
        self.0.iter().any(|held| *held > 0)
    }

    pub(crate) fn paint(&self, players: &Players, view: &View, painter: &mut Painter) {
        let enter = if players.devices.connected_pads().is_empty() {
            say!("title-enter")
        } else {
            say!("title-enter-or-start")
        };
        for (way, ribbon, foot) in WAYS {
            let (name, how) = if way == Way::Harvest {
                (say!("title-harvest"), enter.clone())
            } else {
                (say!("title-year"), say!("title-walk"))
            };
            painter.caption_within(
                &wording::keys_or_touch(&players.devices, how, say!("touch-title-begin")),
                point(ribbon.centre().x, ribbon.bottom + 5.0),
                ribbon.width() + 4.0,
                Font::Small,
            );
            painter.fill("ribbon", ribbon);
            let (room, middle) = (ribbon.width() - 46.0, ribbon.centre().x);
            let font = Font::Big.fitting(&name, room);
            painter.sprite(way.icon(), point(middle - font.width(&name).min(room) / 2.0 - 2.0, ribbon.top + 12.0));
            let baseline = point(middle + 8.0, ribbon.top + 12.0 + (font.capital() / 2.0).floor());
            painter.text_within(&name, baseline, room, Style::new(font, Ink::CREAM).centred());
            let Some(seat) = players
                .people()
                .into_iter()
                .filter(|seat| gate_at(view, *seat) == Some(way))
                .max_by_key(|seat| self.0[*seat])
            else {
                continue;
            };
            let top = board(foot).top;
            let hold = say!("key-hold-down");
            paint_key(painter, &hold, point(left_on_screen(foot, key_width(&hold)), top - 26.0), self.0[seat] > 0);
            frame::paint_tube(painter, point(foot.x - 21.0, top - 6.0), 42.0, self.0[seat] as f32 / HOLD_TICKS as f32);
        }
    }
}

fn board(foot: Point) -> Area {
    Area::standing_at(foot.moved(0.0, -38.0), 50.0, 36.0)
}

/// The left side of something this wide that stands over a signpost.
fn left_on_screen(foot: Point, width: f32) -> f32 {
    (foot.x - width / 2.0).min(SCREEN_WIDTH - 1.0 - width).max(1.0).floor()
}

/// They stand behind the villagers.
pub(crate) fn paint_signposts(painter: &mut Painter) {
    for (way, _, foot) in WAYS {
        let name = if way == Way::Harvest { say!("signpost-harvest") } else { say!("signpost-year") };
        painter.sprite("signpost", foot);
        let width = (Font::Small.width(&name) + 10.0).max(board(foot).width());
        let left = left_on_screen(foot, width);
        painter.fill("signboard", Area { left, right: left + width, ..board(foot) });
        let middle = point(left + width / 2.0, foot.y);
        painter.sprite(way.icon(), middle.moved(0.0, -62.0));
        painter.text(&name, middle.moved(0.0, -45.0), Style::new(Font::Small, Ink::DARK).centred());
    }
}
