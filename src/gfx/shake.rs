use crate::base::Tick;

const TICKS_A_PIXEL: Tick = 5;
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
        let (dx, dy) = JOLTS[(self.ticks_left / 2 % 4) as usize];
        let size = self.ticks_left.div_ceil(TICKS_A_PIXEL) as i32;
        (dx * size, dy * size)
    }
}
