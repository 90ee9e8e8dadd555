//! The raw waveforms, each centred on zero.

use std::f32::consts::TAU;

use once_cell::sync::Lazy;

use crate::audio::SAMPLE_RATE;
use crate::audio::notation::{Instrument, Wave};

const SINE_STEPS: usize = 2048;
static SINE: Lazy<[f32; SINE_STEPS]> =
    Lazy::new(|| std::array::from_fn(|step| (TAU * step as f32 / SINE_STEPS as f32).sin()));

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
    noise: u32,
}

impl Oscillator {
    pub(super) fn new() -> Self {
        Self { phase: 0.0, noise: 0x1D0C_B00F }
    }

    /// Overwrites `samples` with the instrument's wave. A bell mellows as its `level` falls.
    pub(super) fn fill(
        &mut self,
        samples: &mut [f32],
        instrument: &Instrument,
        hertz: f32,
        level: f32,
    ) {
        let cycles_per_sample = hertz / SAMPLE_RATE as f32;
        let step = cycles_per_sample.min(MAX_TONE_STEP);
        match instrument.wave {
            Wave::Pulse => self.trace(samples, step, |phase| pulse(phase, step, instrument.duty)),
            Wave::Saw => self.trace(samples, step, |phase| saw(phase, step)),
            Wave::Triangle => self.trace(samples, step, |phase| 1.0 - 4.0 * (phase - 0.5).abs()),
            Wave::Sine => self.trace(samples, step, sine),
            Wave::Bell => self.trace(samples, step, |phase| bell(phase, level)),
            Wave::Noise => self.hiss(samples, cycles_per_sample * NOISE_VALUES_PER_CYCLE),
        }
    }

    fn trace(&mut self, samples: &mut [f32], step: f32, shape: impl Fn(f32) -> f32) {
        for sample in samples {
            *sample = shape(self.phase);
            self.phase = wrap(self.phase + step);
        }
    }

    /// Holds each random value for a while, which is what gives a sound chip's noise its pitch.
    fn hiss(&mut self, samples: &mut [f32], step: f32) {
        for sample in samples {
            self.phase += step.min(1.0);
            if self.phase >= 1.0 {
                self.phase -= 1.0;
                self.noise = xorshift(self.noise);
            }
            *sample = self.noise.cast_signed() as f32 / i32::MAX as f32;
        }
    }
}

fn xorshift(mut bits: u32) -> u32 {
    bits ^= bits << 13;
    bits ^= bits >> 17;
    bits ^ (bits << 5)
}

fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

fn sine(phase: f32) -> f32 {
    SINE[(phase * SINE_STEPS as f32) as usize % SINE_STEPS]
}

fn bell(phase: f32, level: f32) -> f32 {
    // The extra whole cycle keeps the bent phase positive.
    sine(1.0 + phase + BELL_CLANG * level * sine(phase * BELL_OVERTONE))
}

/// The difference of two sawtooths, which has no DC offset whatever the duty.
fn pulse(phase: f32, step: f32, duty: f32) -> f32 {
    saw(phase, step) - saw(wrap(phase + duty), step)
}

/// A sawtooth whose drop is rounded over the two nearest samples (PolyBLEP) to tame aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let ramp = 2.0 * phase - 1.0;
    if phase < step {
        ramp + (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        ramp - (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        ramp
    }
}
