//! The large ducks that stand for people outside a game.

use super::Hat;
use crate::base::Tick;
use crate::gfx::sprites::DUCK_BIG;
use crate::gfx::{Color, Frame, Rect, Tint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    Idle,
    Cheering,
    Sad,
    /// A silhouette, for a seat that nobody has taken.
    Absent,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portrait {
    pub(crate) feathers: Tint,
    pub(crate) hat: Hat,
    /// Ducks side by side need different ones, or they would blink and hop in step.
    pub(crate) rhythm: u32,
}

impl Portrait {
    /// With its feet at `(x, y)`.
    pub(crate) fn draw(self, frame: &mut Frame, pose: Pose, (x, y): (i32, i32), clock: Tick) {
        let beat = (clock / 9 + self.rhythm) % 2;
        let (index, hop) = match pose {
            Pose::Idle => (is_blinking(self.rhythm, clock).into(), 0),
            Pose::Cheering => (2 + beat, 3 * beat as i32),
            Pose::Sad => (4, 0),
            Pose::Absent => (0, 0),
        };
        frame.shade_oval(Rect::new(x - 17, y - 5, 34, 8));
        for part in [DUCK_BIG.frame(index).tinted(self.feathers), self.hat.big().frame(0)] {
            let part =
                if pose == Pose::Absent { part.solid(Color::DUSK).see_through(true) } else { part };
            frame.stand(part, (x, y - hop));
        }
    }
}

pub(crate) fn is_blinking(rhythm: u32, clock: Tick) -> bool {
    (clock + 53 * rhythm) % (150 + 11 * rhythm) < 7
}
