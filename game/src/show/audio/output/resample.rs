//! Fits the mix to a device that has another rate, or other than two loudspeakers.

use fyrox_sound::context::SAMPLE_RATE;

/// 3 ms.
const BLOCK: usize = 128;

pub(crate) struct Resampler<Mix> {
    mix: Mix,
    /// The last sample of the block before, then this block.
    block: [(f32, f32); BLOCK + 1],
    at: f64,
    step: f64,
}

impl<Mix: FnMut(&mut [(f32, f32)])> Resampler<Mix> {
    pub(crate) fn new(mix: Mix, device_rate: u32) -> Self {
        let step = f64::from(SAMPLE_RATE) / f64::from(device_rate);
        Resampler { mix, block: [(0.0, 0.0); BLOCK + 1], at: (BLOCK + 1) as f64, step }
    }

    pub(crate) fn fill(&mut self, samples: &mut [f32], channels: usize) {
        for frame in samples.chunks_mut(channels) {
            while self.at >= BLOCK as f64 {
                self.block[0] = self.block[BLOCK];
                (self.mix)(&mut self.block[1..]);
                self.at -= BLOCK as f64;
            }
            let (from, to, part) =
                (self.block[self.at as usize], self.block[self.at as usize + 1], self.at.fract() as f32);
            let (left, right) = (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part);
            frame.fill(0.0);
            match frame {
                [first, second, ..] => (*first, *second) = (left, right),
                only => only.fill((left + right) / 2.0),
            }
            self.at += self.step;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The left side counts the samples, and the right stays at -2.
    fn heard(rate: u32, channels: usize, frames: usize) -> Vec<f32> {
        let mut count = (0..).map(|sample| (sample as f32, -2.0));
        let mut resampler = Resampler::new(|block: &mut [_]| block.fill_with(|| count.next().unwrap()), rate);
        let mut samples = vec![9.0; frames * channels];
        samples.chunks_mut(100 * channels).for_each(|block| resampler.fill(block, channels));
        samples
    }

    #[test]
    fn at_any_rate_a_second_of_the_mix_takes_a_second_and_has_no_steps_in_it() {
        for rate in [8_000, 44_100, 48_000, 96_000] {
            for (frame, samples) in heard(rate, 2, rate as usize).chunks(2).enumerate() {
                let due = frame as f64 * 44_100.0 / f64::from(rate);
                assert!((f64::from(samples[0]) - due).abs() < 0.01 && samples[1] == -2.0, "{samples:?} at {rate} Hz");
            }
        }
    }

    #[test]
    fn one_loudspeaker_gets_both_sides_and_those_past_two_get_silence() {
        assert_eq!(heard(44_100, 1, 3), [-1.0, -0.5, 0.0]);
        assert_eq!(heard(44_100, 4, 2), [0.0, -2.0, 0.0, 0.0, 1.0, -2.0, 0.0, 0.0]);
    }
}
