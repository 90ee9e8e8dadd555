//! Where a stack can go, and by which way.

use super::{Battle, Event, Feature, Refusal, Tiles};
use crate::base::Tile;

impl Battle {
    pub(crate) fn free_tiles(&self) -> Tiles {
        !(self.taken_tiles() | self.terrain.obstacles())
    }

    pub(crate) fn taken_tiles(&self) -> Tiles {
        self.stacks.iter().filter(|stack| stack.is_alive()).map(|stack| stack.at).collect()
    }

    /// What the stack gets to with no step, with one, with two…
    fn spreading(&self, stack: usize) -> impl Iterator<Item = Tiles> + use<> {
        let from = Tiles::of(self.stacks[stack].at);
        self.terrain.spreading(from, self.free_tiles(), self.rules.mud_steps)
    }

    /// Where the stack could move to.
    pub(crate) fn reach(&self, stack: usize) -> Tiles {
        let reached = self.spreading(stack).nth(self.unit(stack).speed as usize);
        reached.unwrap_or_default() & !Tiles::of(self.stacks[stack].at)
    }

    /// The straightest of the quickest ways, with both its ends; empty if `to` is out of reach.
    pub(crate) fn path(&self, stack: usize, to: Tile) -> Vec<Tile> {
        if !self.reach(stack).contains(to) {
            return Vec::new();
        }
        let from = self.stacks[stack].at;
        let rings: Vec<_> =
            self.spreading(stack).take(self.unit(stack).speed as usize + 1).collect();
        let step_before = |&tile: &Tile| {
            let taken = rings.iter().position(|ring| ring.contains(tile))?;
            let before = rings[taken.checked_sub(self.steps_to_enter(tile) as usize)?];
            let detour = |step: &Tile| (step.x - from.x).pow(2) + (step.y - from.y).pow(2);
            (before & Tiles::of(tile).grown()).iter().min_by_key(detour)
        };
        let mut path: Vec<_> = std::iter::successors(Some(to), step_before).collect();
        path.reverse();
        path
    }

    pub(crate) fn steps_to_enter(&self, tile: Tile) -> u32 {
        if self.terrain.tiles(Feature::Mud).contains(tile) { self.rules.mud_steps } else { 1 }
    }

    pub(crate) fn would_wade(&self, stack: usize, to: Tile) -> bool {
        self.path(stack, to).into_iter().skip(1).any(|tile| self.steps_to_enter(tile) > 1)
    }

    pub(super) fn walk(
        &mut self,
        stack: usize,
        to: Tile,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Refusal> {
        self.check_is_free(to)?;
        if !self.reach(stack).contains(to) {
            return Err(Refusal::TooFar);
        }
        // The path is found only if somebody listens.
        let moved = || Event::Moved { stack, to, wades: self.would_wade(stack, to) };
        events.extend(std::iter::once_with(moved));
        self.stacks[stack].at = to;
        Ok(())
    }

    pub(super) fn check_is_free(&self, tile: Tile) -> Result<(), Refusal> {
        match self.stack_at(tile) {
            _ if !Tiles::ALL.contains(tile) => Err(Refusal::NoTile),
            _ if self.terrain.obstacles().contains(tile) => Err(Refusal::Blocked),
            Some(_) => Err(Refusal::Taken),
            None => Ok(()),
        }
    }
}
