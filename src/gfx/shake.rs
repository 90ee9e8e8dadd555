use crate::base::Tick;

const TICKS_A_PIXEL: Tick = 5;
/// Each moves every pixel of the window, which is the dearest thing that a frame can do.
const TICKS_A_JOLT: Tick = 3;
const LONGEST: Tick = 3 * TICKS_A_PIXEL;

/// A jolt of up to three pixels that dies down.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shake {
    ticks_left: Tick,
}

impl Shake {
    pub(crate) fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub(crate) fn add(&mut self, ticks: Tick) {
        self.ticks_left = (self.ticks_left + ticks).min(LONGEST);
    }

    pub(crate) fn at_least(&mut self, pixels: u32) {
        self.ticks_left = self.ticks_left.max(pixels * TICKS_A_PIXEL).min(LONGEST);
    }

    pub(crate) fn offset(self) -> (i32, i32) {
        const JOLTS: [(i32, i32); 4] = [(1, 0), (0, -1), (-1, 0), (0, 1)];
        let jolts_left = self.ticks_left.div_ceil(TICKS_A_JOLT);
        let (dx, dy) = JOLTS[(jolts_left % 4) as usize];
        let size = ((jolts_left * TICKS_A_JOLT + TICKS_A_PIXEL / 2) / TICKS_A_PIXEL) as i32;
        (dx * size, dy * size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_starts_as_large_as_was_asked_and_dies_down_to_nothing() {
        for pixels in 1..=3 {
            let mut shake = Shake::default();
            shake.at_least(pixels);
            let sizes = (0..=LONGEST).map(|_| {
                let (dx, dy) = shake.offset();
                shake.tick();
                dx.unsigned_abs() + dy.unsigned_abs()
            });
            let sizes: Vec<_> = sizes.collect();
            assert_eq!((sizes[0], sizes[LONGEST as usize]), (pixels, 0));
            assert!(sizes.is_sorted_by(|earlier, later| earlier >= later));
        }
    }
}
