//! The things that fly, and the laboratory's measures in pixels.

use super::pace::{MOMENTS_A_SECOND, Moment};

/// The vessel's height runs from 0 at the top to this.
pub(crate) const LANE_SPAN: i32 = 138;
pub(crate) const VESSEL_X: i32 = 78;
/// A flier touches the vessel when their centres are at most this far apart.
const TOUCH_X: i32 = 14;
pub(super) const TOUCH_Y: i32 = 15;
/// Just past each edge of the screen.
const ENTRY_X: i32 = 652;
const EXIT_X: i32 = -12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cargo {
    Ingredient(usize),
    Poison,
    PowerUp(usize),
}

/// Where it is follows from the flight clock alone, so fliers arrive in the order in which they
/// were dealt, whatever their speeds and however the pace changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flier {
    pub(crate) cargo: Cargo,
    pub(crate) y: i32,
    /// Pixels a second.
    pub(crate) speed: u32,
    /// When it comes within the vessel's reach.
    pub(crate) arrival: Moment,
}

impl Flier {
    pub(crate) fn x(&self, now: Moment) -> i32 {
        let ahead = (self.arrival - now) * Moment::from(self.speed);
        VESSEL_X + TOUCH_X + ahead.div_euclid(MOMENTS_A_SECOND) as i32
    }

    /// When it is out of reach again.
    pub(crate) fn departure(&self) -> Moment {
        self.arrival + time_to_fly(2 * TOUCH_X, self.speed)
    }

    pub(crate) fn is_in_line_with(&self, y: i32) -> bool {
        (self.y - y).abs() <= TOUCH_Y
    }

    pub(crate) fn has_entered(&self, now: Moment) -> bool {
        self.x(now) < ENTRY_X
    }

    pub(super) fn has_left(&self, now: Moment) -> bool {
        self.x(now) < EXIT_X
    }
}

/// From the edge of the screen to the vessel.
pub(super) fn time_to_arrive(speed: u32) -> Moment {
    time_to_fly(ENTRY_X - VESSEL_X - TOUCH_X, speed)
}

fn time_to_fly(pixels: i32, speed: u32) -> Moment {
    Moment::from(pixels) * MOMENTS_A_SECOND / Moment::from(speed)
}
