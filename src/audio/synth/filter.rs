//! A resonant low-pass filter, which turns noise into a rumble and a sawtooth into a quack.

use std::f32::consts::PI;

use crate::audio::SAMPLE_RATE;

const LOWEST_CUTOFF: f32 = 40.0;
const HIGHEST_CUTOFF: f32 = 16_000.0;

/// A two-pole state-variable filter. Its trapezoidal form stays stable while the cutoff moves.
#[derive(Default)]
pub(super) struct LowPass {
    band_state: f32,
    low_state: f32,
}

impl LowPass {
    /// Filters in place. `cutoff` is in hertz, and `resonance` is from 0 to just under 1.
    pub(super) fn apply(&mut self, samples: &mut [f32], cutoff: f32, resonance: f32) {
        let gain = (PI * cutoff.clamp(LOWEST_CUTOFF, HIGHEST_CUTOFF) / SAMPLE_RATE as f32).tan();
        let damping = 1.5 * (1.0 - resonance);
        let scale = 1.0 / (1.0 + gain * (gain + damping));
        for sample in samples {
            let band = scale * (self.band_state + gain * (*sample - self.low_state));
            let low = self.low_state + gain * band;
            self.band_state = 2.0 * band - self.band_state;
            self.low_state = 2.0 * low - self.low_state;
            *sample = low;
        }
    }
}
