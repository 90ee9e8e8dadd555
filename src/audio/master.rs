//! The last stage of the mix: it centres the signal, limits it and makes 16-bit samples of it.

use super::{BLOCK_FRAMES, Block, RAMP};

/// Below this level the signal passes unchanged.
const KNEE: f32 = 0.75;
/// No sample exceeds this, which is just under -1 dBFS.
const CEILING: f32 = 0.88;
/// How much of its lost gain the limiter regains in a block: most of it in a fifth of a second.
const RECOVERY: f32 = 0.01;
/// How closely the offset follows the signal, which makes a high-pass filter at 14 Hz.
const OFFSET_TRACKING: f32 = 0.002;
/// An offset this small rounds to a zero sample.
const NEGLIGIBLE_OFFSET: f32 = 1e-5;

/// Removes any DC offset, and turns loud passages down instead of clipping them.
#[derive(Default)]
pub(super) struct Master {
    offsets: [f32; 2],
    /// The share of the signal that the limiter is holding back.
    reduction: f32,
}

impl Master {
    /// Whether silence going in would come out as silence.
    pub(super) fn is_settled(&self) -> bool {
        self.offsets.iter().all(|offset| offset.abs() < NEGLIGIBLE_OFFSET)
    }

    pub(super) fn process(&mut self, mut block: Block) -> [[i16; 2]; BLOCK_FRAMES] {
        self.remove_offset(&mut block);
        // Few blocks are this loud.
        let peak = peak_of(&block).max(KNEE);
        if peak > KNEE || self.reduction > 0.0 {
            self.limit(&mut block, peak);
        }
        let (mut frames, [left, right]) = ([[0; 2]; BLOCK_FRAMES], block);
        for ((frame, left), right) in frames.iter_mut().zip(left).zip(right) {
            *frame = [to_whole(left), to_whole(right)];
        }
        frames
    }

    fn remove_offset(&mut self, [left, right]: &mut Block) {
        let mut offsets = self.offsets;
        for (left, right) in left.iter_mut().zip(right) {
            (*left, *right) = (*left - offsets[0], *right - offsets[1]);
            offsets = [offsets[0] + *left * OFFSET_TRACKING, offsets[1] + *right * OFFSET_TRACKING];
        }
        self.offsets = offsets.map(flush_to_zero);
    }

    fn limit(&mut self, block: &mut Block, peak: f32) {
        let target = (1.0 - KNEE / peak).max(self.reduction * (1.0 - RECOVERY));
        let change = (target - self.reduction) / BLOCK_FRAMES as f32;
        for samples in &mut *block {
            for (sample, steps) in samples.iter_mut().zip(RAMP) {
                *sample *= 1.0 - self.reduction - change * steps;
            }
        }
        if peak > KNEE {
            block.as_flattened_mut().iter_mut().for_each(|sample| *sample = round_off(*sample));
        }
        self.reduction = flush_to_zero(target);
    }
}

/// The bits of positive numbers are in the numbers' order, and are quicker to compare.
fn peak_of(block: &Block) -> f32 {
    let bits = block.as_flattened().iter().map(|sample| sample.abs().to_bits().cast_signed());
    f32::from_bits(bits.fold(0, i32::max).cast_unsigned())
}

/// For a sample within the ceiling. Its nearest whole number is left in the sum's lowest bits.
fn to_whole(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX) + super::ROUNDER).to_bits() as i16
}

/// A value left to decay for ever turns subnormal, and those are very slow on some processors.
fn flush_to_zero(value: f32) -> f32 {
    if value.abs() < 1e-9 { 0.0 } else { value }
}

/// Bends whatever outruns the limiter smoothly under the ceiling.
fn round_off(sample: f32) -> f32 {
    const HEADROOM: f32 = CEILING - KNEE;
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 {
        return sample;
    }
    (KNEE + HEADROOM * (excess / HEADROOM).tanh()).copysign(sample)
}
