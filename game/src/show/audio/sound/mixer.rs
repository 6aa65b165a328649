//! Decides what is heard: a short sound for each event, and the tune behind them. `speakers.rs` plays it.

use super::events::sound_of;
use super::{Sound, Tune};
use crate::run::{Board, Event, What};
use crate::show::hud;
use crate::storage::Settings;
use crate::toolbox::approach;
use crate::toolbox::dice::{Dice, Roller};
use crate::toolbox::geometry::SCREEN_WIDTH;
use strum::EnumCount;

/// At full volume. What is left over is the headroom that keeps four busy players from clipping.
const MUSIC_GAIN: f32 = 0.4;
const EFFECTS_GAIN: f32 = 0.5;
/// The major pentatonic scale, which perfect strokes climb.
const SCALE: [f32; 8] = [1.0, 1.125, 1.25, 1.5, 1.667, 2.0, 2.25, 2.5];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    pub gain: f32,
    pub pitch: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

#[derive(Debug)]
pub struct Mixer {
    /// Sounds to start now.
    cues: Vec<Cue>,
    /// How far each tune is faded in, from 0 to 1, in the order of [`Tune`].
    faders: [f32; Tune::COUNT],
    /// How much sound was started lately. New sounds are turned down to leave room for it.
    crowd: f32,
    /// The last rush is on, and the dance is played a tone higher and faster.
    is_hurried: bool,
    dice: Dice,
}

impl Default for Mixer {
    fn default() -> Mixer {
        Mixer {
            cues: Vec::new(),
            faders: [0.0; Tune::COUNT],
            crowd: 0.0,
            is_hurried: false,
            dice: Dice::new(0, Roller::Sound),
        }
    }
}

impl Mixer {
    pub(crate) fn play(&mut self, sound: Sound) {
        self.cue(sound, 1.0, 0.0);
    }

    /// So many steps up the scale.
    pub(crate) fn climb(&mut self, sound: Sound, steps: usize) {
        self.cue(sound, SCALE[steps.min(SCALE.len() - 1)], 0.0);
    }

    fn cue(&mut self, sound: Sound, pitch: f32, pan: f32) {
        // The same sound twice at once is only louder.
        if self.cues.iter().all(|cue| cue.sound != sound) {
            // Fyrox pans by making one side louder, as well as the other quieter.
            let gain = self.dice.between(0.85, 1.0) / (1.0 + self.crowd) / (1.0 + pan.abs() / 2.0);
            self.cues.push(Cue { sound, gain, pitch, pan });
            self.crowd += 0.3;
        }
    }

    pub(crate) fn note(&mut self, board: &Board) {
        self.is_hurried = board.view.round.is_last_rush && board.view.is_playing();
        for Event { what, at } in &board.events {
            let Some(sound) = sound_of(*what) else { continue };
            let side = (2.0 * at.x / SCREEN_WIDTH - 1.0).clamp(-1.0, 1.0);
            let pan =
                side * if matches!(what, What::FoxPeeked | What::RavenCawed | What::Heralded(_)) { 0.8 } else { 0.4 };
            let pitch = match what {
                What::Stroke { streak, juice_ml: 1.., .. } => {
                    self.tempo() * SCALE[(*streak as usize).min(SCALE.len() - 1)]
                }
                _ if sound.is_a_tune() => self.tempo(),
                _ => self.dice.between(0.95, 1.05),
            };
            if *what != What::SpareWon || !board.view.round.is_at_its_most_spare() {
                self.cue(sound, pitch, pan);
            }
            let in_danger = board.view.round.spare <= hud::LAST_FEW + 1 && !board.setup.cannot_lose;
            if what.is_a_loss() && in_danger {
                self.play(Sound::Warning);
            }
        }
    }

    /// Once a tick: fades toward `tune`, and toward the danger layer by `danger`, from 0 to 1.
    pub(crate) fn fade(&mut self, tune: Option<Tune>, danger: f32) {
        self.crowd *= 0.9;
        for (index, fader) in self.faders.iter_mut().enumerate() {
            let goal = match tune {
                Some(tune) if index == Tune::Danger as usize && Tune::DANCES.contains(&tune) => {
                    if self.is_hurried {
                        1.0
                    } else {
                        danger
                    }
                }
                Some(tune) if index == tune as usize => 1.0,
                _ => 0.0,
            };
            *fader = approach(*fader, goal, 1.0 / 30.0);
        }
    }

    /// How fast the dance is played, and so how high. What must stay in its key goes up with it.
    pub fn tempo(&self) -> f32 {
        if self.is_hurried { SCALE[1] } else { 1.0 }
    }

    pub fn music_gain(&self, tune: Tune, settings: &Settings) -> f32 {
        self.faders[tune as usize] * MUSIC_GAIN * loudness(settings.music_volume)
    }

    /// How far the music of play is faded in, from 0 to 1.
    pub(in crate::show::audio) fn dancing(&self) -> f32 {
        Tune::DANCES.iter().map(|dance| self.faders[*dance as usize]).sum()
    }

    pub fn take_cues(&mut self, settings: &Settings) -> Vec<Cue> {
        let volume = effects_gain(settings);
        // Fyrox eases a voice toward its new gain, so even a cue with none would be heard.
        self.cues.drain(..).filter(|_| volume > 0.0).map(|cue| Cue { gain: cue.gain * volume, ..cue }).collect()
    }
}

pub(in crate::show::audio) fn effects_gain(settings: &Settings) -> f32 {
    EFFECTS_GAIN * loudness(settings.effects_volume)
}

/// Ears hear equal steps when the quiet ones are small.
fn loudness(volume: u8) -> f32 {
    let share = f32::from(volume) / 10.0;
    share * share.sqrt()
}
