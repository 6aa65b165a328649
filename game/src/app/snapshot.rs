//! Fills in the [`Snapshot`] that the host is given with each frame.

use crate::couch::Couch;
use crate::host::snapshot::{Fox, Grapes, Piston, Player, Raven, Snapshot};
use crate::screens::Screen;

impl Snapshot {
    pub(super) fn of(screens: &[Screen], couch: &Couch) -> Snapshot {
        let (run, view) = (&couch.session.run, &couch.session.run.board.view);
        let players = view.players.iter().map(|player| Player {
            seat: player.seat,
            x: player.at.x,
            y: player.at.y,
            carrying: player.carrying.is_some(),
            bot: run.board.input[player.seat].is_some_and(|input| input.bot),
        });
        let foxes = view.foxes.iter().map(|fox| Fox {
            x: fox.at.x,
            y: fox.at.y,
            mood: fox.mood,
            carrying: fox.carrying.is_some(),
        });
        let ravens = view.ravens.iter().map(|raven| Raven {
            x: raven.at.x,
            y: raven.at.y,
            mood: raven.mood,
            carrying: raven.carrying.is_some(),
        });
        let grapes = view.fruit.iter().map(|fruit| Grapes {
            x: fruit.at.x,
            y: fruit.at.y,
            stage: fruit.cluster.ripeness,
            dropped: fruit.dropped,
        });
        let pistons = view.pistons.iter().map(|piston| Piston { x: piston.at.x, y: piston.top().y, up: piston.up });
        Snapshot {
            screen: screens.last().map_or("", Screen::name),
            paused: screens.iter().any(Screen::is_pause),
            tick: run.report.ticks,
            phase: view.round.number,
            juice_ml: run.report.juice_ml,
            vat_ml: view.press.vat_ml,
            spare: view.round.spare,
            level: couch.session.level.name.clone(),
            mode: run.board.setup.mode,
            twist: run.board.setup.twist,
            to_beat_ml: couch.session.to_beat_ml,
            seed: run.report.seed,
            checksum: run.report.checksum,
            notice: couch.notices.showing().map(str::to_owned),
            selected: if let Some(Screen::Menu(menu)) = screens.last() { menu.selected(couch) } else { None },
            players: players.collect(),
            foxes: foxes.collect(),
            ravens: ravens.collect(),
            grapes: grapes.collect(),
            pistons: pistons.collect(),
        }
    }
}
