use super::{Picture, tileset};
use crate::base::Tick;

/// The most that it takes to draw any of a sprite's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Makeup {
    Opaque,
    Cutout,
    Tinted,
}

/// Frames of one size, stored one after another in the tileset. The ticks of each follow them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sprite {
    offset: u32,
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) frames: u32,
    /// The point that stands on the ground, from the top left corner.
    anchor: (i16, i16),
    /// The ticks of all its frames, or 0 if its file gives none.
    pub(crate) length: Tick,
    makeup: Makeup,
}

impl Sprite {
    pub(super) const fn packed(
        offset: u32,
        (width, height): (i32, i32),
        frames: u32,
        anchor: (i16, i16),
        length: Tick,
        makeup: Makeup,
    ) -> Self {
        Self { offset, width, height, frames, anchor, length, makeup }
    }

    /// Counts round and round.
    pub(crate) fn frame(self, index: u32) -> Picture {
        let index = index % self.frames;
        let indices = tileset::bytes(self.start_of(index)..self.start_of(index + 1));
        let anchor = (self.anchor.0.into(), self.anchor.1.into());
        Picture::new(indices, (self.width, self.height), anchor, self.makeup)
    }

    /// The frame that shows at this time, when it plays in a loop.
    pub(crate) fn at(self, clock: Tick) -> Picture {
        self.frame(self.index_at(clock))
    }

    /// The frame that shows at this age, when it plays once.
    pub(crate) fn once(self, age: Tick) -> Option<Picture> {
        (age < self.length).then(|| self.at(age))
    }

    pub(crate) fn index_at(self, clock: Tick) -> u32 {
        let Some(mut left) = clock.checked_rem(self.length) else { return 0 };
        let mut index = 0;
        let start = self.start_of(self.frames);
        for &ticks in tileset::bytes(start..start + self.frames as usize) {
            let Some(rest) = left.checked_sub(ticks.into()) else { break };
            (left, index) = (rest, index + 1);
        }
        index
    }

    fn start_of(self, index: u32) -> usize {
        (self.offset + (self.width * self.height) as u32 * index) as usize
    }
}

#[cfg(test)]
mod tests {
    use crate::gfx::sprites::{BARRIER, DUCK_DEATH};

    #[test]
    fn each_frame_shows_for_its_own_ticks() {
        let clocks = [0, 13, 14, 21, 22, 71, 72, 86];
        assert_eq!(clocks.map(|clock| DUCK_DEATH.index_at(clock)), [0, 0, 1, 1, 2, 7, 0, 1]);
        assert!(DUCK_DEATH.once(71).is_some() && DUCK_DEATH.once(72).is_none());
        assert_eq!(BARRIER.index_at(99), 0, "with no ticks it stands still");
    }
}
