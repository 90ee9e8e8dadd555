//! A resonant low-pass filter, which turns noise into a rumble and a sawtooth into a quack.

use std::f32::consts::PI;

use crate::audio::{SAMPLE_RATE, Samples};

const LOWEST_CUTOFF: f32 = 40.0;
const HIGHEST_CUTOFF: f32 = 16_000.0;
/// So many samples are filtered at once.
const STRIDE: usize = 4;

/// A two-pole state-variable filter. Its trapezoidal form stays stable while the cutoff moves.
#[derive(Default)]
pub(super) struct LowPass {
    state: State,
    /// With the cutoff and the resonance that they are for.
    responses: Option<((f32, f32), Responses)>,
}

/// The band's and the low's.
type State = [f32; 2];

/// What comes of one stride: its samples, and then the state. It is padded to fill vectors.
type Outcome = [f32; 2 * STRIDE];

/// The filter is linear, so an outcome is the sum of what each sample and each part of the state
/// would lead to alone. Summing those is far quicker than having each sample wait for the last.
struct Responses {
    to_samples: [Outcome; STRIDE],
    to_state: [Outcome; 2],
}

impl LowPass {
    /// Filters in place. `cutoff` is in hertz, and `resonance` is from 0 to just under 1.
    pub(super) fn apply(&mut self, samples: &mut Samples, cutoff: f32, resonance: f32) {
        let setting = (cutoff.clamp(LOWEST_CUTOFF, HIGHEST_CUTOFF), resonance);
        self.responses.take_if(|(known, _)| *known != setting);
        let (_, Responses { to_samples, to_state }) =
            self.responses.get_or_insert_with(|| (setting, Responses::of(step(setting))));
        let mut state = self.state;
        for stride in samples.as_chunks_mut::<STRIDE>().0 {
            let mut outcome = Outcome::default();
            for (place, sum) in outcome.iter_mut().enumerate() {
                let of = |sample: usize| stride[sample] * to_samples[sample][place];
                let of_state = state[0] * to_state[0][place] + state[1] * to_state[1][place];
                *sum = (of(0) + of(1)) + (of(2) + of(3)) + of_state;
            }
            stride.copy_from_slice(&outcome[..STRIDE]);
            state = [outcome[STRIDE], outcome[STRIDE + 1]];
        }
        self.state = state;
    }
}

impl Responses {
    fn of(step: impl Fn(&mut State, f32) -> f32) -> Self {
        let outcome = |mut state: State, pulse_at: Option<usize>| {
            let mut outcome = Outcome::default();
            for (place, sample) in outcome[..STRIDE].iter_mut().enumerate() {
                *sample = step(&mut state, if pulse_at == Some(place) { 1.0 } else { 0.0 });
            }
            outcome[STRIDE..][..2].copy_from_slice(&state);
            outcome
        };
        Self {
            to_samples: std::array::from_fn(|place| outcome([0.0; 2], Some(place))),
            to_state: [outcome([1.0, 0.0], None), outcome([0.0, 1.0], None)],
        }
    }
}

/// The filter itself, for one sample.
fn step((cutoff, resonance): (f32, f32)) -> impl Fn(&mut State, f32) -> f32 {
    let gain = (PI * cutoff / SAMPLE_RATE as f32).tan();
    let damping = 1.5 * (1.0 - resonance);
    let scale = 1.0 / (1.0 + gain * (gain + damping));
    move |[band_state, low_state], sample| {
        let band = scale * (*band_state + gain * (sample - *low_state));
        let low = *low_state + gain * band;
        (*band_state, *low_state) = (2.0 * band - *band_state, 2.0 * low - *low_state);
        low
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strides_give_what_single_samples_would_while_the_cutoff_moves() {
        let (mut filter, mut state) = (LowPass::default(), State::default());
        for cutoff in [40.0, 300.0, 300.0, 2500.0, 16_000.0, 900.0] {
            let input: Samples = std::array::from_fn(|place| (place * 7 % 11) as f32 / 5.0 - 1.0);
            let mut output = input;
            filter.apply(&mut output, cutoff, 0.6);
            for (sample, filtered) in input.into_iter().zip(output) {
                let expected = step((cutoff, 0.6))(&mut state, sample);
                assert!((filtered - expected).abs() < 1e-4, "{filtered} for {expected}");
            }
        }
    }
}
