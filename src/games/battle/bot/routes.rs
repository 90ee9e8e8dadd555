//! Real distances: round rocks and stacks, and through mud.

use crate::base::Tile;
use crate::games::battle::rules::{Battle, Feature, Tiles};

/// How the current stack gets about.
pub(super) struct Routes<'a> {
    battle: &'a Battle,
    pub(super) here: Tile,
    /// Where it can stand at the end of this turn, its own tile included.
    pub(super) reach: Tiles,
    /// What it could cross if there were no stacks.
    pub(super) ground: Tiles,
    /// What it can cross now.
    pub(super) open: Tiles,
}

impl<'a> Routes<'a> {
    pub(super) fn new(battle: &'a Battle) -> Self {
        let stack = battle.current();
        let here = battle.stacks[stack].at;
        let mut ground = !battle.terrain.obstacles();
        if battle.unit(stack).speed < battle.rules.mud_steps {
            ground = ground & !battle.terrain.tiles(Feature::Mud);
        }
        let (ground, own) = (ground | Tiles::of(here), Tiles::of(here));
        let open = ground & !battle.taken_tiles() | own;
        Self { battle, here, reach: battle.reach(stack) | own, ground, open }
    }

    /// What lies within no step of `from`, within one, within two, until there is no more.
    pub(super) fn rings(&self, from: Tiles, over: Tiles) -> impl Iterator<Item = Tiles> + use<> {
        let mut has_ended = false;
        let rings = self.battle.terrain.spreading(from, over, self.battle.rules.mud_steps);
        rings.take_while(move |&ring| {
            let is_last = (ring.grown() & over & !ring).is_empty();
            !std::mem::replace(&mut has_ended, is_last)
        })
    }

    /// In steps; `None` if there is no way.
    pub(super) fn distance(&self, from: Tiles, to: Tiles, over: Tiles) -> Option<usize> {
        self.rings(from, over).position(|ring| !(ring & to).is_empty())
    }

    /// Those of `choices` that are nearest to `goal`. Where stacks bar the way, it queues up.
    pub(super) fn nearest(&self, choices: Tiles, goal: Tiles) -> Tiles {
        let over = |over: Tiles| {
            self.rings(goal & over, over).map(|ring| ring & choices).find(|tiles| !tiles.is_empty())
        };
        over(self.open).or_else(|| over(self.ground)).unwrap_or(Tiles::of(self.here))
    }

    /// The enemy structure to break, if structures shut the stack off from all of `prey`.
    pub(super) fn barrier(&self, prey: Tiles) -> Option<Tile> {
        let stacks = self.battle.stacks.iter();
        let structures = stacks.filter(|stack| stack.is_alive() && !stack.fights);
        let walls: Tiles = structures.clone().map(|structure| structure.at).collect();
        if walls.is_empty() {
            return None;
        }
        let touched = self.rings(Tiles::of(self.here), self.ground & !walls).last()?.grown();
        let theirs = structures.filter(|structure| structure.side != self.battle.side_to_act());
        let breakable = touched & theirs.map(|structure| structure.at).collect();
        if !(touched & prey).is_empty() {
            return None;
        }
        self.rings(prey, self.ground).find_map(|ring| (ring & breakable).iter().next())
    }

    /// The tiles in reach that lie between two obstacles, where one stack shuts the way.
    pub(super) fn gaps(&self) -> impl Iterator<Item = Tile> + use<> {
        let obstacles = self.battle.terrain.obstacles();
        let is_gap = move |tile: &Tile| {
            let [up, down, left, right] =
                tile.neighbours().map(|next| !(!obstacles).contains(next));
            up && down || left && right
        };
        (self.reach & obstacles.grown()).iter().filter(is_gap)
    }
}
