//! The first phase of a tick: what the bomb and barrier keys do.

use super::{Bomb, Buttons, Effect, Event, Inputs, Player, Terrain, World};
use crate::base::Tile;

impl World {
    pub(super) fn take_presses(&mut self, inputs: &Inputs) {
        for player in self.living_players() {
            let held = inputs[player.index()];
            let pressed = self.note_held(player, held);
            if self.duck(player).is_busy() {
                continue;
            }
            if pressed.has(Buttons::BOMB) && !self.lift(player) {
                self.press_bomb_key(player, held.has(Buttons::BARRIER_UNBOUND));
            }
            if pressed.has(Buttons::BARRIER) {
                self.press_second_key(player);
            }
        }
        // After everyone's keys, so that a pressed key wins a tile over the curse.
        for player in self.living_players() {
            let duck = self.duck(player);
            if duck.has(Effect::AutoBombs) && !duck.is_busy() && self.has_spare_bomb(player) {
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

    fn press_bomb_key(&mut self, player: Player, is_only_key: bool) {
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
            triggered.into_iter().for_each(|bomb| self.explode(bomb, Some(player)));
        } else if has_spare {
            let line = self.line_of_bombs(player);
            self.lay_bomb(player);
            line.into_iter().for_each(|tile| self.place_bomb(player, tile));
        } else if is_only_key {
            self.press_second_key(player);
        }
    }

    /// It does the first of these that it can.
    fn press_second_key(&mut self, player: Player) {
        if !self.punch(player) && !self.do_trick(player) {
            self.build_barrier(player);
        }
    }

    /// Where the spare bombs of a duck with `line_bomb` go if it presses while on its own bomb.
    pub(crate) fn line_of_bombs(&self, player: Player) -> Vec<Tile> {
        let duck = self.duck(player);
        if !duck.line_bomb || self.bomb_at(duck.tile()).is_none_or(|bomb| bomb.owner != player) {
            return Vec::new();
        }
        let ahead = duck.tile().ray(duck.facing);
        let free = ahead.take_while(|&tile| self.takes_bomb(tile) && self.is_bare_floor(tile));
        free.take(self.bombs_in_hand(player)).collect()
    }

    /// As the duck's card shows it: whatever curse it is under.
    pub(crate) fn bombs_in_hand(&self, player: Player) -> usize {
        (self.duck(player).bombs as usize).saturating_sub(self.bombs_out(player).count())
    }

    fn has_spare_bomb(&self, player: Player) -> bool {
        !self.duck(player).has(Effect::NoBombs) && self.bombs_in_hand(player) > 0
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
        self.duck(player).barriers.saturating_sub(standing.count() as u32)
    }

    /// No power-up can be there: the duck that asks would have picked it up.
    pub(crate) fn is_bare_floor(&self, tile: Tile) -> bool {
        self.is_open(tile) && self.cells[tile].fire.is_none() && !self.is_flooded(tile)
    }
}
