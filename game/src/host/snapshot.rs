//! How the game stands, for `window.vineguard.state()`. Places are game pixels from the top left.

use crate::language;
use crate::level::Level;
use crate::run::{Mode, Run, ThiefKind, Twist};
use crate::scripts::{Difficulty, Happening, Ripeness, Sign, fox::Mood, raven::RavenMood};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Snapshot {
    pub screen: &'static str,
    pub paused: bool,
    pub tick: u32,
    pub phase: u32,
    /// Counted from 1.
    pub act: usize,
    pub juice_ml: u32,
    pub(crate) vat_ml: u32,
    pub spare: i32,
    pub level: String,
    pub mode: Mode,
    pub twist: Option<Twist>,
    pub difficulty: Option<Difficulty>,
    pub to_beat_ml: Option<u32>,
    pub seed: u64,
    pub checksum: u32,
    pub notice: Option<String>,
    /// The row that the cursor is on, in a menu.
    pub selected: Option<String>,
    /// The labels of a menu's rows, in English.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<Vec<String>>,
    pub edition: u32,
    /// The code of the language on screen. Nothing else here depends on it.
    pub language: String,
    pub(crate) calm: bool,
    pub last_rush: bool,
    pub(crate) happening: Option<Happening>,
    pub signs: Vec<Sign>,
    pub players: Vec<Player>,
    pub(crate) foxes: Vec<Fox>,
    pub(crate) ravens: Vec<Raven>,
    /// Those of every kind that are not fleeing.
    pub(crate) thieves: Vec<Thief>,
    pub(crate) grapes: Vec<Grapes>,
    pub pistons: Vec<Piston>,
    /// The tops that can be stood on now.
    pub platforms: Vec<Platform>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Player {
    pub(crate) seat: usize,
    pub x: f32,
    pub y: f32,
    pub(crate) carrying: bool,
    /// The seat that is marked to catch its cluster.
    pub(crate) friend: Option<usize>,
    pub bot: bool,
    pub little: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Fox {
    pub x: f32,
    pub y: f32,
    pub mood: Mood,
    pub carrying: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Raven {
    pub x: f32,
    pub y: f32,
    pub mood: RavenMood,
    pub carrying: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Thief {
    pub kind: ThiefKind,
    pub x: f32,
    pub y: f32,
    pub carrying: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Grapes {
    pub x: f32,
    pub y: f32,
    pub stage: Ripeness,
    pub dropped: bool,
    pub golden: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Piston {
    pub x: f32,
    pub(crate) y: f32,
    pub(crate) up: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Platform {
    /// Its left end.
    pub x: f32,
    pub y: f32,
    pub width: f32,
}

impl Snapshot {
    /// A run in play, with nothing in front of it.
    pub fn of_run(run: &Run, level: &Level) -> Snapshot {
        let view = &run.board.view;
        let players = view.players.iter().map(|player| Player {
            seat: player.seat,
            x: player.at.x,
            y: player.at.y,
            carrying: player.carrying.is_some(),
            friend: player.friend,
            bot: run.board.input[player.seat].is_some_and(|input| input.bot),
            little: player.is_little(),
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
        let thieves = view.threats().map(|thief| Thief {
            kind: thief.kind,
            x: thief.at.x,
            y: thief.at.y,
            carrying: thief.carrying.is_some(),
        });
        let grapes = view.fruit.iter().map(|fruit| Grapes {
            x: fruit.at.x,
            y: fruit.at.y,
            stage: fruit.cluster.ripeness,
            dropped: fruit.dropped,
            golden: fruit.cluster.golden,
        });
        let pistons = view.pistons.iter().map(|piston| Piston { x: piston.at.x, y: piston.top().y, up: piston.up });
        let terrain = &run.board.layout.terrain;
        let decks = terrain.ferries.iter().map(|ferry| ferry.deck(ferry.at(view.round.clock)));
        let tops = terrain.walls.iter().chain(&terrain.ledges).copied().chain(decks);
        Snapshot {
            platforms: tops.map(|top| Platform { x: top.left, y: top.top, width: top.width() }).collect(),
            act: view.round.act + 1,
            screen: "play",
            paused: false,
            tick: run.report.ticks,
            phase: view.round.number,
            juice_ml: run.report.juice_ml,
            vat_ml: view.press.vat_ml,
            spare: view.round.spare,
            level: level.name.clone(),
            mode: run.board.setup.mode,
            twist: run.board.setup.twist,
            difficulty: run.board.setup.difficulty,
            to_beat_ml: None,
            seed: run.report.seed,
            checksum: run.report.checksum,
            notice: None,
            selected: None,
            rows: None,
            edition: run.board.setup.edition,
            language: language::code(),
            calm: view.round.calm,
            last_rush: view.round.is_last_rush,
            happening: view.round.happening.map(|now| now.what),
            signs: run.signs.clone(),
            players: players.collect(),
            foxes: foxes.collect(),
            ravens: ravens.collect(),
            thieves: thieves.collect(),
            grapes: grapes.collect(),
            pistons: pistons.collect(),
        }
    }
}
