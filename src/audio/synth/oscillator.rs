//! The raw waveforms, each centred on zero.

use crate::audio::notation::{Instrument, Wave};
use crate::audio::{BLOCK_FRAMES, RAMP, ROUNDER, SAMPLE_RATE, Samples};

/// The most of a cycle that one sample may cover, so that a slide stops short of aliasing.
const MAX_TONE_STEP: f32 = 0.25;
/// Noise takes this many new values in a cycle of its note: a rumble at C2, a hiss at C7.
const NOISE_VALUES_PER_CYCLE: f32 = 16.0;
/// How far, in cycles, a bell's overtone bends its phase when it has just been struck.
const BELL_CLANG: f32 = 0.16;
const BELL_OVERTONE: f32 = 4.0;

/// Keeps its phase from note to note, so that the wave never jumps.
pub(super) struct Oscillator {
    /// The position within the cycle, from 0 to 1.
    phase: f32,
    /// How many random values have gone by.
    noise: u32,
}

impl Oscillator {
    pub(super) fn new() -> Self {
        Self { phase: 0.0, noise: 0x1D0C_B00F }
    }

    /// Overwrites `samples` with the instrument's wave. A bell mellows as its `level` falls.
    pub(super) fn fill(
        &mut self,
        samples: &mut Samples,
        instrument: &Instrument,
        hertz: f32,
        level: f32,
    ) {
        let cycles_per_sample = hertz / SAMPLE_RATE as f32;
        let step = cycles_per_sample.min(MAX_TONE_STEP);
        match instrument.wave {
            Wave::Pulse => self.trace(samples, step, |phase| pulse(phase, step, instrument.duty)),
            Wave::Saw => self.trace(samples, step, |phase| saw(phase, step)),
            Wave::Triangle => self.trace(samples, step, triangle),
            Wave::Sine => self.trace(samples, step, sine),
            Wave::Bell => self.trace(samples, step, |phase| bell(phase, level)),
            Wave::Noise => self.hiss(samples, cycles_per_sample * NOISE_VALUES_PER_CYCLE),
        }
    }

    fn trace(&mut self, samples: &mut Samples, step: f32, shape: impl Fn(f32) -> f32) {
        let start = self.phase - step;
        for (sample, steps) in samples.iter_mut().zip(RAMP) {
            *sample = shape(wrap(start + step * steps));
        }
        self.phase = wrap(self.phase + step * BLOCK_FRAMES as f32);
    }

    /// Holds each random value for a while, which is what gives a sound chip's noise its pitch.
    fn hiss(&mut self, samples: &mut Samples, step: f32) {
        const ONE: u32 = 1 << 24;
        let step = (step.min(1.0) * ONE as f32) as u32;
        let mut place = (self.phase * ONE as f32) as u32;
        for sample in samples {
            place += step;
            let bits = scrambled(self.noise.wrapping_add(place / ONE));
            *sample = bits.cast_signed() as f32 / i32::MAX as f32;
        }
        self.noise = self.noise.wrapping_add(place / ONE);
        self.phase = (place % ONE) as f32 / ONE as f32;
    }
}

fn scrambled(number: u32) -> u32 {
    const GOLDEN: u32 = 0x9E37_79B1;
    let bits = number.wrapping_mul(GOLDEN);
    let bits = (bits ^ bits >> 15).wrapping_mul(GOLDEN);
    (bits ^ bits >> 13).wrapping_mul(GOLDEN)
}

/// From 0 to 1.
fn wrap(phase: f32) -> f32 {
    phase - (phase - 0.5 + ROUNDER - ROUNDER)
}

fn triangle(phase: f32) -> f32 {
    1.0 - 4.0 * (phase - 0.5).abs()
}

/// A triangle with its corners rounded by a polynomial.
fn sine(phase: f32) -> f32 {
    let slope = triangle(wrap(phase + 0.25));
    let square = slope * slope;
    slope * (1.570_32 + square * (-0.642_113 + square * 0.071_861))
}

fn bell(phase: f32, level: f32) -> f32 {
    sine(phase + BELL_CLANG * level * sine(phase * BELL_OVERTONE))
}

/// The difference of two sawtooths, which has no DC offset whatever the duty.
fn pulse(phase: f32, step: f32, duty: f32) -> f32 {
    saw(phase, step) - saw(wrap(phase + duty), step)
}

/// A sawtooth whose drop is rounded over the two nearest samples (PolyBLEP) to tame aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let nearness = |distance: f32| {
        let left = 1.0 - distance * step.max(f32::EPSILON).recip();
        if left > 0.0 { left * left } else { 0.0 }
    };
    2.0 * phase - 1.0 + nearness(phase) - nearness(1.0 - phase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sine_is_within_eighty_decibels_of_a_true_one() {
        for phase in (0..3000).map(|step| step as f32 / 1000.0) {
            let error = sine(phase) - (std::f32::consts::TAU * phase).sin();
            assert!(error.abs() < 1e-4, "{error} at {phase}");
        }
    }

    #[test]
    fn noise_is_centred_and_no_value_foretells_the_next() {
        let values: Vec<_> = (0..50_000)
            .map(|n| f64::from(scrambled(n).cast_signed()) / f64::from(i32::MAX))
            .collect();
        assert!((values.iter().sum::<f64>() / 50_000.0).abs() < 0.01);
        for lag in 1..40 {
            let likeness: f64 = values.iter().zip(&values[lag..]).map(|(a, b)| a * b).sum();
            assert!((likeness / 50_000.0).abs() < 0.01, "after {lag}");
        }
    }
}
