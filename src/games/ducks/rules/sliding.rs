//! Bombs on the move: kicked, or carried by a belt.

use super::{Bomb, Event, Hazard, Place, Player, World};
use crate::base::{Direction, Fixed, Tick, Tile};

impl World {
    /// Whether a bomb can slide onto the tile.
    pub(crate) fn takes_bomb(&self, tile: Tile) -> bool {
        self.is_open(tile)
            && self.cells[tile].item.is_none()
            && self.living_ducks().all(|duck| duck.tile() != tile)
            && self.monsters.iter().all(|monster| monster.place.tile != tile)
    }

    /// Whether a bomb on the tile would give way to a kick.
    pub(crate) fn can_slide(&self, from: Tile, way: Direction) -> bool {
        self.drive(from, Some(way)).is_some() && self.takes_bomb(from.step(way))
    }

    /// For a duck that is pushing that way and can get no closer.
    pub(super) fn kick(&mut self, player: Player, way: Direction) {
        let at = self.duck(player).tile().step(way);
        let is_loose = |bomb: &Bomb| bomb.tile() == at && bomb.kicked != Some(way);
        if let Some(index) = self.bombs.iter().position(is_loose)
            && self.can_slide(at, way)
        {
            self.bombs[index].kicked = Some(way);
            self.events.push(Event::Kick { player, at });
        }
    }

    /// Which way a bomb on this tile is driven, and in how many ticks a tile.
    pub(crate) fn drive(&self, tile: Tile, kicked: Option<Direction>) -> Option<(Direction, Tick)> {
        match (kicked, self.cells[tile].hazard) {
            (_, Some(Hazard::Quicksand)) => None,
            (Some(way), _) => Some((way, self.rules.kick_ticks)),
            (None, Some(Hazard::Belt(way))) => Some((way, self.rules.belt_ticks)),
            _ => None,
        }
    }

    pub(super) fn move_bombs(&mut self) {
        for index in 0..self.bombs.len() {
            let mut bomb = self.bombs[index];
            self.move_bomb(&mut bomb);
            self.bombs[index] = bomb;
        }
        let is_in_flames = |bomb: &&Bomb| self.cells[bomb.tile()].fire.is_some();
        let lit: Vec<_> = self.bombs.iter().filter(is_in_flames).map(|bomb| bomb.id).collect();
        lit.into_iter().for_each(|bomb| self.explode(bomb));
    }

    /// A bomb that can go no further settles in the middle of its tile.
    fn move_bomb(&self, bomb: &mut Bomb) {
        let pace =
            self.drive(bomb.tile(), bomb.kicked).map_or(self.rules.belt_ticks, |(_, pace)| pace);
        let mut distance = Fixed::per_tick(pace);
        for _ in 0..Place::MAX_LEGS {
            let way = self.drive(bomb.tile(), bomb.kicked).map(|(way, _)| way);
            let way = way.filter(|&way| self.takes_bomb(bomb.tile().step(way)));
            let heading = match (way, bomb.place.side()) {
                (Some(way), _) => bomb.place.heading_for(way),
                (None, Some(side)) => side.opposite(),
                (None, None) => return bomb.kicked = None,
            };
            distance = bomb.place.advance(heading, distance);
            if distance == Fixed::ZERO {
                return;
            }
        }
    }
}
