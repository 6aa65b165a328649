//! What the open screens add up to: one tune and one picture.

use super::Screen;
use super::sheet::Music;
use crate::couch::{Couch, Kind};
use crate::run::{Board, Mode};
use crate::show::hud;
use crate::show::sound::Tune;
use crate::sprites::Painter;

pub(crate) fn tune(screens: &[Screen]) -> Option<Tune> {
    screens.iter().rev().find_map(|screen| match screen {
        Screen::Title(_) | Screen::Map(_) => Some(Some(Tune::Title)),
        Screen::Play(_) | Screen::Card(_) => Some(Some(Tune::Play)),
        Screen::Finale(_) => Some(Some(Tune::Finale)),
        Screen::Festival(_) | Screen::Feast(_) => Some(Some(Tune::Festival)),
        Screen::Story(_) => Some(Some(Tune::Story)),
        Screen::Menu(menu) => match menu.sheet.music {
            Music::Unchanged => None,
            Music::Silent => Some(None),
            Music::Of(tune) => Some(Some(tune)),
        },
        Screen::Naming(_) | Screen::Binding(_) => None,
    })?
}

pub(crate) fn danger(screens: &[Screen], board: &Board) -> f32 {
    if matches!(screens, [Screen::Play(_)]) && !board.setup.cannot_lose { hud::danger(&board.view) } else { 0.0 }
}

/// What a screen adds to the level, behind the villagers.
pub(crate) fn paint_scenery(screens: &[Screen], couch: &Couch, painter: &mut Painter) {
    if let (Kind::Lobby, [Screen::Title(title), ..]) = (couch.session.kind, screens) {
        title.paint_scenery(couch, painter);
    } else if couch.session.run.board.setup.mode == Mode::Year && couch.session.run.report.ticks == 0 {
        // Behind its card, the level already has its own light.
        painter.hour = couch.session.level.year().light;
    }
}

pub(crate) fn paint(screens: &[Screen], couch: &Couch, painter: &mut Painter) {
    // Menus are painted on top of the last screen that has a scene of its own.
    for screen in screens {
        match screen {
            Screen::Festival(festival) if screens.len() > 2 => festival.paint_scene(couch, painter),
            Screen::Menu(menu) => menu.page.scene().into_iter().for_each(|paint| paint(painter, &couch.session.run)),
            _ => {}
        }
    }
    if screens.last().is_some_and(Screen::dims_the_scene) {
        painter.dim();
    }
    match screens.last() {
        Some(Screen::Title(title)) => title.paint(couch, painter),
        Some(Screen::Play(play)) => play.paint(couch, painter),
        Some(Screen::Festival(festival)) => festival.paint(couch, painter),
        Some(Screen::Map(map)) => map.paint(couch, painter),
        Some(Screen::Card(card)) => card.paint(&couch.players, &couch.session, &couch.store, painter),
        Some(Screen::Story(story)) => story.paint(couch, painter),
        Some(Screen::Feast(feast)) => feast.paint(couch, painter),
        Some(Screen::Finale(finale)) => finale.paint(couch, painter),
        Some(Screen::Menu(menu)) => menu.paint(couch, painter),
        Some(Screen::Naming(naming)) => naming.paint(&couch.players.devices, painter),
        Some(Screen::Binding(binding)) => binding.paint(painter),
        None => {}
    }
}
