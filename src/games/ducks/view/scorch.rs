//! The marks that flames leave. They fade, or a long round would end on a black floor.

use super::tiling::variety;
use crate::base::{Direction, Grid, TICKS_PER_SECOND, Tick, Tile};
use crate::games::ducks::rules::{Event, World};

const FADED_AFTER: Tick = 6 * TICKS_PER_SECOND;
const GONE_AFTER: Tick = 10 * TICKS_PER_SECOND;

/// The sprite's frames: one for a blast's centre, and two each for flames across and along.
const CENTRE: u32 = 0;
const ACROSS: u32 = 1;
const ALONG: u32 = 3;

/// Each tile's frame, and when it burnt.
pub(super) struct ScorchMarks(Grid<Option<(u32, Tick)>>);

impl ScorchMarks {
    pub(super) fn new(world: &World) -> Self {
        Self(world.cells().filled_with(None))
    }

    pub(super) fn follow(&mut self, world: &World, events: &[Event]) {
        let burns = |tile| world.cells().get(tile).is_some_and(|cell| cell.fire.is_some());
        for &event in events {
            let (at, frame) = match event {
                Event::Flame { at }
                    if burns(at.step(Direction::Up)) || burns(at.step(Direction::Down)) =>
                {
                    (at, ALONG + variety(at).below(2))
                }
                Event::Flame { at } => (at, ACROSS + variety(at).below(2)),
                _ => continue,
            };
            self.0[at] = Some((frame, world.tick()));
        }
        for &event in events {
            if let Event::Explosion { at, .. } = event {
                self.0[at] = Some((CENTRE, world.tick()));
            }
        }
    }

    /// The frame, and whether it has faded.
    pub(super) fn at(&self, tile: Tile, world: &World) -> Option<(u32, bool)> {
        let (frame, since) = self.0[tile]?;
        let age = world.tick().saturating_sub(since);
        (age < GONE_AFTER).then_some((frame, age >= FADED_AFTER))
    }
}
