use super::{Rect, SCREEN};

const BITS: i32 = u64::BITS as i32;
const WORDS: usize = (SCREEN.width / BITS) as usize;

/// A set of the screen's pixels, a bit each. Lights that overlap in it count once.
#[derive(Clone)]
pub(crate) struct Mask(Vec<[u64; WORDS]>);

/// Which of a shape's pixels count.
#[derive(Clone, Copy)]
pub(crate) enum Weave {
    Solid,
    Chequered,
}

impl Mask {
    pub(crate) fn empty() -> Self {
        Self(vec![[0; WORDS]; SCREEN.height as usize])
    }

    pub(crate) fn add(&mut self, area: Rect, weave: Weave) {
        let Some(area) = area.overlap(SCREEN) else { return };
        for index in area.x / BITS..=(area.right() - 1) / BITS {
            let (from, until) = (area.x - index * BITS, area.right() - index * BITS);
            let span = u64::MAX << from.max(0) & u64::MAX >> (BITS - until).max(0);
            for y in area.y..area.bottom() {
                let pattern = match weave {
                    Weave::Solid => u64::MAX,
                    Weave::Chequered => 0x5555_5555_5555_5555 << (y % 2),
                };
                self.0[y as usize][index as usize] |= span & pattern;
            }
        }
    }

    /// With a chequered rim that is `fringe` pixels wide.
    pub(crate) fn add_oval(&mut self, area: Rect, fringe: i32) {
        for (oval, weave) in [(area, Weave::Chequered), (area.inset(fringe, fringe), Weave::Solid)]
        {
            // Two rows at a time take half as long, and the weave hides the steps.
            oval.oval_rows_by(2).for_each(|rows| self.add(rows, weave));
        }
    }

    pub(crate) fn remove(&mut self, other: &Self) {
        for (word, others) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *word &= !others;
        }
    }

    pub(super) fn row(&self, y: i32) -> &[u64] {
        &self.0[y as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Color, ColorMap, Frame};

    #[test]
    fn overlapping_shapes_light_each_pixel_once_up_to_the_screens_edges() {
        let areas =
            [Rect::new(-9, -9, 200, 40), Rect::new(63, 20, 65, 5), Rect::new(600, 340, 99, 99)];
        let hole = Rect::new(64, 0, 3, 22);
        let (mut lit, mut expected) = (Frame::screen(), Frame::screen());
        let (mut mask, mut holes) = (Mask::empty(), Mask::empty());
        lit.fill(SCREEN, Color::BROWN);
        expected.fill(SCREEN, Color::BROWN);
        for area in areas {
            mask.add(area, Weave::Solid);
            expected.fill(area, Color::TAN);
        }
        holes.add(hole, Weave::Solid);
        mask.remove(&holes);
        expected.fill(hole, Color::BROWN);
        lit.recolor_masked(&mask, ColorMap::FIRELIGHT);
        assert!(lit.pixels() == expected.pixels());
    }
}
