//! Eight pixels at once, as the bytes of one word. The leftmost is the lowest.
//!
//! Plain integers do this on every processor and in a browser, and most pictures are too narrow
//! for wider vectors.

pub(super) const COUNT: usize = 8;
/// Every other lane, from the first on.
pub(super) const EVEN: u64 = 0x00ff_00ff_00ff_00ff;
const ONES: u64 = 0x0101_0101_0101_0101;

#[inline(always)]
pub(super) fn all(index: u8) -> u64 {
    ONES * u64::from(index)
}

/// A mask of the lanes in which this bit is set.
#[inline(always)]
pub(super) fn having(word: u64, bit: u8) -> u64 {
    (word >> bit.trailing_zeros() & ONES) * 0xff
}

#[inline(always)]
pub(super) fn select(mask: u64, chosen: u64, other: u64) -> u64 {
    other ^ (chosen ^ other) & mask
}

/// A mask with a lane for each bit.
#[inline(always)]
pub(super) fn mask_of(bits: u8) -> u64 {
    static MASKS: [u64; 256] = {
        let (mut masks, mut bits) = ([0; 256], 1);
        while bits < masks.len() {
            masks[bits] = masks[bits >> 1] << 8 | ((bits as u64 & 1) * 0xff);
            bits += 1;
        }
        masks
    };
    MASKS[usize::from(bits)]
}

/// The reverse of [`mask_of`].
#[inline(always)]
pub(super) fn bits_of(mask: u64) -> u8 {
    // Each bit of the factor moves one lane's lowest bit to its place in the top byte.
    ((mask & ONES).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

#[inline(always)]
pub(super) fn change(pixels: &mut [u8; COUNT], change: impl FnOnce(u64) -> u64) {
    *pixels = change(u64::from_le_bytes(*pixels)).to_le_bytes();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mask_has_a_whole_lane_for_each_bit_and_gives_the_bits_back() {
        for bits in 0..=u8::MAX {
            let lanes = std::array::from_fn(|lane| (bits >> lane & 1) * 0xff);
            assert_eq!(mask_of(bits), u64::from_le_bytes(lanes));
            assert_eq!(bits_of(mask_of(bits)), bits);
        }
    }
}
