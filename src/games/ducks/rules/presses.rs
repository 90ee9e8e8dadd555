//! The first phase of a tick: what the bomb and barrier keys do.

use super::{Bomb, Buttons, Effect, Event, Inputs, Player, Terrain, World};
use crate::base::Tile;

impl World {
    pub(super) fn take_presses(&mut self, inputs: &Inputs) {
        for player in self.living_players() {
            let held = inputs[player.index()];
            let pressed = self.note_held(player, held);
            if pressed.has(Buttons::BOMB) {
                self.press_bomb_key(player, held.has(Buttons::BARRIER_UNBOUND));
            }
            if pressed.has(Buttons::BARRIER) {
                self.build_barrier(player);
            }
        }
        // After everyone's keys, so that a pressed key wins a tile over the curse.
        for player in self.living_players() {
            if self.duck(player).has(Effect::AutoBombs) && self.has_spare_bomb(player) {
                self.lay_bomb(player);
            }
        }
    }

    /// Returns the buttons that are newly down.
    fn note_held(&mut self, player: Player, held: Buttons) -> Buttons {
        let duck = self.duck_mut(player);
        let pressed = held.without(duck.held);
        duck.held = held;
        duck.press_order.sort_by_key(|&direction| !pressed.has(Buttons::toward(direction)));
        pressed
    }

    fn press_bomb_key(&mut self, player: Player, also_builds: bool) {
        let duck = self.duck(player);
        let sets_off_everything =
            duck.detonator && duck.has(Effect::AutoBombs) && !duck.has(Effect::NoBombs);
        let has_spare = self.has_spare_bomb(player);
        let is_triggered =
            |bomb: &&Bomb| sets_off_everything || (!has_spare && bomb.goes_off_at.is_none());
        let triggered: Vec<_> =
            self.bombs_of(player).filter(is_triggered).map(|bomb| bomb.id).collect();

        if !triggered.is_empty() {
            self.events.push(Event::Detonator { player });
            triggered.into_iter().for_each(|bomb| self.explode(bomb));
        } else if has_spare {
            self.lay_bomb(player);
        } else if also_builds {
            self.build_barrier(player);
        }
    }

    pub(crate) fn has_spare_bomb(&self, player: Player) -> bool {
        let duck = self.duck(player);
        !duck.has(Effect::NoBombs) && self.bombs_of(player).count() < duck.bombs as usize
    }

    fn lay_bomb(&mut self, player: Player) {
        let at = self.duck(player).tile();
        if self.is_bare_floor(at) {
            self.place_bomb(player, at);
        }
    }

    fn build_barrier(&mut self, player: Player) {
        let at = self.duck(player).tile();
        if self.spare_barriers(player) > 0 && self.is_bare_floor(at) {
            self.cells[at].terrain = Terrain::Barrier(player);
            self.events.push(Event::Barrier { player, at });
        }
    }

    pub(crate) fn spare_barriers(&self, player: Player) -> u32 {
        let standing =
            self.cells.iter().filter(|(_, cell)| cell.terrain == Terrain::Barrier(player));
        self.duck(player).barriers - standing.count() as u32
    }

    /// No power-up can be there: the duck that asks would have picked it up.
    fn is_bare_floor(&self, tile: Tile) -> bool {
        self.is_open(tile) && self.cells[tile].fire.is_none()
    }
}
