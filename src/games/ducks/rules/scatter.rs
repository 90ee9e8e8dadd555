//! What a duck has picked up flies all over the floor when it dies.

use super::world::Timer;
use super::{Event, Item, Player, Terrain, World};
use crate::base::{Tick, Tile};

/// A power-up in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Windfall {
    pub(crate) item: Item,
    pub(crate) from: Tile,
    pub(crate) at: Tile,
}

impl World {
    /// Each with the tick on which it lands.
    pub(crate) fn windfalls(&self) -> impl Iterator<Item = (Tick, Windfall)> {
        self.timers.iter().filter_map(|&(due, timer)| match timer {
            Timer::Windfall(windfall) => Some((due, windfall)),
            _ => None,
        })
    }

    /// Where ducks come back it always happens, or the arena would soon be bare.
    pub(super) fn scatter(&mut self, player: Player) {
        let duck = self.duck(player);
        let counted = Item::LASTING.into_iter().zip(duck.gathered);
        let items: Vec<_> =
            counted.flat_map(|(item, count)| std::iter::repeat_n(item, count.into())).collect();
        let scatters = self.rules.allows(self.rules.scatter) || self.rules.mode().is_some();
        if items.is_empty() || !scatters {
            return;
        }
        let (from, due) = (duck.tile(), self.tick + self.rules.revenge.scatter_ticks);
        let mut free: Vec<_> = self.cells.tiles().filter(|&tile| self.takes_bomb(tile)).collect();
        self.random.shuffle(&mut free);
        for (item, at) in items.into_iter().zip(free) {
            self.timers.schedule(due, Timer::Windfall(Windfall { item, from, at }));
        }
        self.events.push(Event::Scatter { player });
    }

    /// It bounces on a flame, which may be the very one that did the killing.
    pub(super) fn land_windfall(&mut self, Windfall { item, at, .. }: Windfall) {
        let cell = &mut self.cells[at];
        if cell.fire.is_some() {
            let due = self.tick + self.rules.revenge.scatter_ticks;
            self.timers.schedule(due, Timer::Windfall(Windfall { item, from: at, at }));
        } else if cell.terrain == Terrain::Floor && cell.item.is_none() {
            cell.item = Some(item);
            self.events.push(Event::Item { item, at });
        } else {
            self.events.push(Event::ItemLost { item, at });
        }
    }
}
