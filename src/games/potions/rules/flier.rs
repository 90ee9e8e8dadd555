//! The things that fly, and the laboratory's measures in pixels.

use std::ops::Range;

use super::MOST_PLAYERS;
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
/// Where a draught blows, how far it carries things, and how long it keeps one direction.
pub(crate) const DRAUGHT: Range<i32> = 250..346;
const DRAUGHT_LIFT: i32 = 54;
const DRAUGHT_KEEPS: Moment = 7 * MOMENTS_A_SECOND;
/// A parcel bursts open here.
const UNWRAP_X: i32 = 270;
/// A hunter follows the vessel at this many pixels a tick, and from here on flies straight.
const HUNT_SPEED: i32 = 2;
const DIVE_X: i32 = 210;
/// Of one hop. The last one ends at the vessel.
const HOP_LENGTH: i32 = 112;
const HOP_HEIGHT: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cargo {
    Ingredient(usize),
    Poison,
    PowerUp(usize),
    /// It becomes what the vessel lacks.
    Rainbow,
    /// It steals from a mix, and bumps its head on an empty vessel.
    Bat,
}

/// Where it is follows from the flight clock alone, so fliers arrive in the order in which they
/// were dealt, whatever their speeds and however the pace changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flier {
    pub(crate) cargo: Cargo,
    /// As it will be at the vessel.
    pub(crate) y: i32,
    /// Pixels a second.
    pub(crate) speed: u32,
    /// When it comes within reach of a vessel in the usual place.
    pub(crate) arrival: Moment,
    /// How many were dealt before it, or the tick on which a rival sent it.
    pub(crate) number: u32,
    /// How far down the draught carries it.
    pub(super) lift: i32,
    pub(crate) hops: bool,
    pub(super) is_wrapped: bool,
    /// The rival who has sent it.
    pub(crate) sender: Option<usize>,
    /// For each player, whether it has got past them.
    pub(super) has_met: [bool; MOST_PLAYERS],
}

impl Flier {
    pub(super) fn new(cargo: Cargo, y: i32, speed: u32, arrival: Moment) -> Self {
        Self {
            cargo,
            y,
            speed,
            arrival,
            number: 0,
            lift: 0,
            hops: false,
            is_wrapped: false,
            sender: None,
            has_met: [false; MOST_PLAYERS],
        }
    }

    /// It comes in so high or so low that the draught then brings it to its height.
    pub(super) fn in_a_draught(self) -> Self {
        let to_go = (DRAUGHT.start + DRAUGHT.end) / 2 - VESSEL_X - TOUCH_X;
        let lift = DRAUGHT_LIFT * draught_at(self.arrival - time_to_fly(to_go, self.speed));
        Self { lift: self.y - (self.y - lift).clamp(0, LANE_SPAN), ..self }
    }

    pub(crate) fn x(&self, now: Moment) -> i32 {
        let ahead = (self.arrival - now) * Moment::from(self.speed);
        VESSEL_X + TOUCH_X + ahead.div_euclid(MOMENTS_A_SECOND) as i32
    }

    /// Its height now, leaving hops aside.
    pub(crate) fn course(&self, now: Moment) -> i32 {
        let width = DRAUGHT.end - DRAUGHT.start;
        self.y - self.lift * (self.x(now) - DRAUGHT.start).clamp(0, width) / width
    }

    /// How far above its course it is. Near the ceiling a hop is flatter.
    pub(crate) fn hop(&self, now: Moment) -> i32 {
        let along = (self.x(now) - VESSEL_X - TOUCH_X).max(0) % HOP_LENGTH;
        let height = if self.hops { HOP_HEIGHT.min(self.course(now) + TOUCH_Y) } else { 0 };
        4 * height * along * (HOP_LENGTH - along) / HOP_LENGTH.pow(2)
    }

    /// `None` while it is a parcel.
    pub(crate) fn seen_cargo(&self, now: Moment) -> Option<Cargo> {
        (!self.is_wrapped || self.x(now) <= UNWRAP_X).then_some(self.cargo)
    }

    pub(crate) fn is_hunting(&self, now: Moment) -> bool {
        (self.cargo == Cargo::Bat || self.sender.is_some()) && self.x(now) > DIVE_X
    }

    pub(crate) fn is_diving(&self, now: Moment) -> bool {
        self.cargo == Cargo::Bat && !self.is_hunting(now)
    }

    pub(super) fn hunt(&mut self, height: i32, now: Moment) {
        if self.is_hunting(now) {
            self.y += (height - self.y).clamp(-HUNT_SPEED, HUNT_SPEED);
        }
    }

    /// For a vessel that is `offset` to the right of the usual place.
    pub(super) fn time_in_reach(&self, offset: i32) -> Range<Moment> {
        let start = self.arrival - time_to_fly(offset, self.speed);
        start..start + time_to_fly(2 * TOUCH_X, self.speed)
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

/// Up is -1 and down is 1.
pub(super) fn draught_at(moment: Moment) -> i32 {
    if moment / DRAUGHT_KEEPS % 2 == 0 { -1 } else { 1 }
}

/// From the edge of the screen to the vessel.
pub(super) fn time_to_arrive(speed: u32) -> Moment {
    time_to_fly(ENTRY_X - VESSEL_X - TOUCH_X, speed)
}

fn time_to_fly(pixels: i32, speed: u32) -> Moment {
    Moment::from(pixels) * MOMENTS_A_SECOND / Moment::from(speed)
}
