//! The last stage of the mix: it centres the signal, limits it and makes 16-bit samples of it.

use super::{BLOCK_FRAMES, Block};

/// Below this level the signal passes unchanged.
const KNEE: f32 = 0.75;
/// No sample exceeds this, which is just under -1 dBFS.
const CEILING: f32 = 0.88;
/// How much of its lost gain the limiter regains in a block: most of it in a fifth of a second.
const RECOVERY: f32 = 0.005;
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
        self.limit(&mut block);
        block.map(|frame| frame.map(|sample| (round_off(sample) * f32::from(i16::MAX)) as i16))
    }

    fn remove_offset(&mut self, block: &mut Block) {
        for frame in block {
            for (sample, offset) in frame.iter_mut().zip(&mut self.offsets) {
                *sample -= *offset;
                *offset += *sample * OFFSET_TRACKING;
            }
        }
        self.offsets = self.offsets.map(flush_to_zero);
    }

    fn limit(&mut self, block: &mut Block) {
        let peak = block.as_flattened().iter().fold(KNEE, |peak, sample| peak.max(sample.abs()));
        let target = (1.0 - KNEE / peak).max(self.reduction * (1.0 - RECOVERY));
        let change = (target - self.reduction) / BLOCK_FRAMES as f32;
        for frame in block {
            self.reduction += change;
            *frame = frame.map(|sample| sample * (1.0 - self.reduction));
        }
        self.reduction = flush_to_zero(target);
    }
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
