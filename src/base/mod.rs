//! Deterministic building blocks: the same calls give the same results on every platform.

mod checksum;
mod fixed;
mod grid;
mod random;
mod timers;

pub(crate) use checksum::Checksum;
pub(crate) use fixed::Fixed;
pub(crate) use grid::{Direction, Grid, Tile};
pub(crate) use random::Random;
pub(crate) use timers::TimerQueue;

/// A moment or a span of game time.
pub(crate) type Tick = u32;

pub(crate) const TICKS_PER_SECOND: Tick = 60;
