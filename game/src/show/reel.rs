//! A wordless scene of the story, as a file in `data/story` describes it. `docs/art-and-sound.md` has the format.

use super::sound::Sound;
use crate::assets::Assets;
use crate::sprites::Painter;
use crate::storage::decode_text;
use crate::toolbox::geometry::{Area, Point, point};
use crate::toolbox::ticks;
use serde::Deserialize;

const VERSION: u32 = 1;
const LONGEST_S: f32 = 120.0;
const SHAKE_TICKS: u32 = 18;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reel {
    version: u32,
    seconds: f32,
    hour: u32,
    /// Back to front.
    actors: Vec<Vec<Key>>,
    #[serde(default)]
    sounds: Vec<(f32, Sound)>,
    #[serde(default)]
    shakes: Vec<f32>,
}

/// What it leaves out stays as it was, but for `at` and `hop`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Key {
    at: f32,
    sprite: Option<String>,
    x: Option<f32>,
    y: Option<f32>,
    mirrored: Option<bool>,
    /// How high it leaps on the way here.
    hop: f32,
    fill: Option<[f32; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Stance<'a> {
    sprite: &'a str,
    /// The tick at which it took that sprite.
    since: u32,
    at: Point,
    mirrored: bool,
    fill: Option<[f32; 2]>,
}

impl Key {
    fn after<'a>(&'a self, was: Stance<'a>) -> Stance<'a> {
        let sprite = self.sprite.as_deref().unwrap_or(was.sprite);
        Stance {
            sprite,
            since: if sprite == was.sprite { was.since } else { ticks(self.at) },
            at: point(self.x.unwrap_or(was.at.x), self.y.unwrap_or(was.at.y)),
            mirrored: self.mirrored.unwrap_or(was.mirrored),
            fill: self.fill.or(was.fill),
        }
    }
}

fn stance(keys: &[Key], now: u32) -> Stance<'_> {
    let (past, coming) = keys.split_at(keys.partition_point(|key| ticks(key.at) <= now));
    let stance = past.iter().fold(Stance::default(), |was, key| key.after(was));
    let Some((last, next)) = past.last().zip(coming.first()) else { return stance };
    let share = (now - ticks(last.at)) as f32 / (ticks(next.at) - ticks(last.at)) as f32;
    let lift = 4.0 * next.hop * share * (1.0 - share);
    Stance { at: stance.at.toward(next.after(stance).at, share).moved(0.0, -lift), ..stance }
}

impl Reel {
    pub fn open(name: &str, assets: &Assets) -> Result<Reel, String> {
        let path = format!("data/story/{name}.json");
        let read =
            || Reel::read(&decode_text(&assets.read(&path).ok_or("it is missing")?).map_err(|it| it.to_string())?);
        read().map_err(|fault| format!("{path}: {fault}"))
    }

    fn read(text: &str) -> Result<Reel, String> {
        let reel: Reel = serde_json::from_str(text).map_err(|fault| fault.to_string())?;
        if reel.version != VERSION {
            return Err(format!("its version is {}, and this game reads {VERSION}", reel.version));
        }
        if !(0.0..=LONGEST_S).contains(&reel.seconds) {
            return Err(format!("a scene lasts at most {LONGEST_S} seconds"));
        }
        match reel.actors.iter().position(|keys| !keys.is_sorted_by(|one, next| one.at <= next.at)) {
            Some(actor) => Err(format!("the keys of actor {} are not in the order of their times", actor + 1)),
            None => Ok(reel),
        }
    }

    pub fn ticks(&self) -> u32 {
        ticks(self.seconds)
    }

    pub(crate) fn sounds_at(&self, now: u32) -> impl Iterator<Item = Sound> {
        self.sounds.iter().filter(move |(at, _)| ticks(*at) == now).map(|(_, sound)| *sound)
    }

    pub fn paint(&self, painter: &mut Painter, now: u32, may_shake: bool) {
        let shaking = self.shakes.iter().any(|at| (ticks(*at)..ticks(*at) + SHAKE_TICKS).contains(&now));
        let jolt = if shaking && may_shake { [0.0, -2.0, 2.0][now as usize / 2 % 3] } else { 0.0 };
        let (first, usual) = (painter.quads.len(), (painter.hour, painter.ticks));
        (painter.hour, painter.ticks) = (self.hour, now);
        for Stance { sprite, since, at, mirrored, fill } in self.actors.iter().map(|keys| stance(keys, now)) {
            match fill {
                _ if sprite.is_empty() => {}
                Some([width, height]) => painter.fill(sprite, Area::new(at.x, at.y, width, height)),
                None => painter.pose(sprite, at, now - since, mirrored),
            }
        }
        painter.shift_from(first, point(0.0, jolt));
        painter.plates.clear();
        (painter.hour, painter.ticks) = usual;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(actor: &str) -> Result<Reel, String> {
        Reel::read(&format!(r#"{{"version": 1, "seconds": 4, "hour": 1, "actors": [[{actor}]]}}"#))
    }

    #[test]
    fn an_actor_comes_at_its_first_key_leaps_to_the_next_and_keeps_what_a_key_leaves_out() {
        let reel =
            with(r#"{"at": 1, "sprite": "a", "x": 10, "y": 90}, {"at": 2, "x": 30, "hop": 8, "sprite": "b"}"#).unwrap();
        let seen = [0, 60, 90, 200].map(|now| stance(&reel.actors[0], now)).map(|it| (it.sprite, it.at.x, it.at.y));
        assert_eq!(seen, [("", 0.0, 0.0), ("a", 10.0, 90.0), ("a", 20.0, 82.0), ("b", 30.0, 90.0)]);
    }

    #[test]
    fn a_misspelt_field_and_keys_out_of_order_are_named() {
        assert!(with(r#"{"sprit": "a"}"#).unwrap_err().contains("sprit"));
        assert!(with(r#"{"at": 2}, {"at": 1}"#).unwrap_err().contains("actor 1"));
    }
}
