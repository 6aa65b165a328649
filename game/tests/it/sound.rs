//! What a real round sounds like, mixed here as Fyrox mixes it. The window test listens to Fyrox itself.

use crate::couch::*;
use crate::play::assets;
use fyrox::scene::sound::{DataSource, SoundBuffer};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;
use vineguard_game::show::sound::{Sound, Tune};

const RATE: usize = 22_050;

fn samples(name: &str) -> Vec<f32> {
    let file = assets().read(format!("data/audio/{name}.ogg")).unwrap_or_else(|| panic!("{name} is missing"));
    let buffer = SoundBuffer::raw_generic(DataSource::from_memory(file)).unwrap();
    assert_eq!((buffer.sample_rate(), buffer.channel_count()), (RATE, 1), "{name}");
    buffer.samples().to_vec()
}

fn music(tune: Tune) -> Vec<f32> {
    samples(&format!("music_{}", tune.as_ref()))
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_sound_is_there_and_can_be_heard() {
    for sound in Sound::iter() {
        assert!(peak(&samples(sound.as_ref())) > 0.02, "{sound:?}");
    }
}

#[test]
fn no_tune_clicks_where_it_loops() {
    for tune in Tune::iter() {
        let music = music(tune);
        let (start, end) = (&music[..RATE / 20], &music[music.len() - RATE / 20..]);
        let steps = |part: &[f32]| part.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>();
        let across = (start[0] - end[end.len() - 1]).abs();
        assert!(across <= peak(&steps(start)).max(peak(&steps(end))).min(0.05), "{tune:?} jumps by {across}");
    }
    for dance in Tune::DANCES {
        assert_eq!(music(dance).len(), music(Tune::Danger).len(), "the two layers must stay in time");
    }
}

#[test]
fn a_wild_round_at_full_volume_is_never_silent_and_never_clips() {
    let sounds: Vec<Vec<f32>> = Sound::iter().map(|sound| samples(sound.as_ref())).collect();
    let tunes: Vec<Vec<f32>> = Tune::iter().map(music).collect();
    let mut visit = Visit::new("--screen play --bots 4 --phase 6 --seed 1");
    visit.app().couch.change_settings(|settings| (settings.music_volume, settings.effects_volume) = (10, 10));
    let (mut mix, mut heard, mut tick) = ([Vec::new(), Vec::new()], BTreeSet::new(), 0);
    visit.until(|visit| {
        let (couch, now, next) = (&mut visit.game.app.couch, tick * RATE / 60, (tick + 1) * RATE / 60);
        let (settings, cues) = (couch.store.settings(), couch.mixer.take_cues(couch.store.settings()));
        for (channel, side) in mix.iter_mut().zip([-1.0, 1.0]) {
            channel.resize(now + 8 * RATE, 0.0_f32);
            for (tune, music) in Tune::iter().zip(&tunes) {
                let gain = couch.mixer.music_gain(tune, settings);
                (now..next).for_each(|at| channel[at] += gain * music[at % music.len()]);
            }
            for cue in &cues {
                let played = (0..).map_while(|at| sounds[cue.sound as usize].get((at as f32 * cue.pitch) as usize));
                channel[now..]
                    .iter_mut()
                    .zip(played)
                    .for_each(|(out, sample)| *out += sample * cue.gain * (1.0 + side * cue.pan));
            }
        }
        heard.extend(cues.iter().map(|cue| cue.sound));
        tick += 1;
        visit.state().screen != "play"
    });
    for channel in &mix {
        assert!(peak(channel) < 1.0, "it peaks at {}", peak(channel));
        assert!(channel[RATE..tick * RATE / 60].chunks_exact(RATE).all(|second| peak(second) > 0.05));
    }
    let expected = [Sound::Jump, Sound::Pick, Sound::Load, Sound::StrokePerfect, Sound::FoxPeek, Sound::FoxScared];
    assert!(expected.iter().all(|sound| heard.contains(sound)), "{heard:?}");
}

#[test]
fn a_pause_is_silent() {
    let mut visit = Visit::with_juice("");
    visit.app().lose_focus();
    visit.wait(1.0);
    let couch = &visit.app().couch;
    assert!(Tune::iter().all(|tune| couch.mixer.music_gain(tune, couch.settings()) == 0.0));
}
