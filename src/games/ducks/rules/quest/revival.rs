//! A fallen duck is an egg, which hatches again when a friend stays beside it.

use crate::base::{Tick, Tile};
use crate::games::ducks::rules::{Buttons, Duck, Effect, Event, Place, Player, Terrain, World};

impl World {
    pub(crate) fn tended_for(&self, player: Player) -> Tick {
        self.quest.tended_for[player.index()]
    }

    /// Where a fallen duck's egg lies: clear of a boss and of the flood, so that it can be reached.
    pub(crate) fn nest_of(&self, duck: &Duck) -> Tile {
        let is_fit = |tile: Tile| {
            self.cells[tile].terrain == Terrain::Floor
                && !self.is_deep(tile)
                && !self.is_under_boss(tile)
        };
        if is_fit(duck.tile()) {
            return duck.tile();
        }
        let places = self.cells.tiles().filter(|&tile| is_fit(tile));
        places.min_by_key(|tile| tile.distance(duck.tile())).unwrap_or(duck.tile())
    }

    pub(super) fn tend_the_fallen(&mut self) {
        for index in 0..self.ducks.len() {
            let duck = &self.ducks[index];
            if duck.is_alive() {
                continue;
            }
            let (player, nest) = (duck.player, self.nest_of(duck));
            let is_tended = self.living_ducks().any(|friend| friend.tile().distance(nest) <= 1);
            let tended = &mut self.quest.tended_for[player.index()];
            *tended = if is_tended { *tended + 1 } else { tended.saturating_sub(1) };
            if *tended >= self.rules.quests.revive_ticks {
                *tended = 0;
                self.hatch(player, nest);
            }
        }
    }

    /// With all its power-ups.
    fn hatch(&mut self, player: Player, at: Tile) {
        let duck = self.duck_mut(player);
        (duck.died_at, duck.entombed, duck.momentum, duck.carried) = (None, false, None, None);
        (duck.place, duck.came_from) = (Place::centre_of(at), at);
        // A key that is down already was not meant for this.
        duck.held = Buttons::BOMB | Buttons::BARRIER;
        self.start_effect(player, Effect::Invincible, self.rules.revenge.shield_ticks);
        self.events.push(Event::Revived { player, at });
    }
}
