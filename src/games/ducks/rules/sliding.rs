//! Bombs on the move: kicked, or carried by a belt.

use super::world::Timer;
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
        self.bomb_at(from).is_none_or(|bomb| !bomb.is_barrel())
            && self.drive(from, Some(way)).is_some()
            && self.takes_bomb(from.step(way))
    }

    /// For a duck that is pushing that way and can get no closer.
    pub(super) fn kick(&mut self, player: Player, way: Direction) {
        let (at, has_kick) = (self.duck(player).tile().step(way), self.duck(player).kick);
        let is_loose = |bomb: &Bomb| {
            bomb.tile() == at && bomb.kicked != Some(way) && (has_kick || bomb.is_ball())
        };
        let Some(index) = self.bombs.iter().position(is_loose) else { return };
        let bomb = self.bombs[index];
        let straight = self.can_slide(at, way).then_some(way);
        if let Some(way) = straight.or_else(|| self.glance(&Bomb { sender: player, ..bomb }, way)) {
            if bomb.kicked == Some(way) {
                return;
            }
            let rolls = if bomb.is_ball() { self.rules.modes.ball_tiles } else { 0 };
            let sent = Bomb { kicked: Some(way), rolls, ..self.sent_by(player, bomb) };
            if let Some(due) = sent.goes_off_at.filter(|_| bomb.is_ball()) {
                self.timers.cancel(&Timer::Fuse(bomb.id));
                self.timers.schedule(due, Timer::Fuse(bomb.id));
            }
            self.bombs[index] = sent;
            self.events.push(Event::Kick { player, at });
        } else if bomb.is_ball() {
            self.chip(player, bomb, way);
        }
    }

    /// The bomb once this duck has touched it. A ball's fuse starts over, so that only one that has
    /// got stuck goes off by itself.
    pub(super) fn sent_by(&self, sender: Player, bomb: Bomb) -> Bomb {
        let ball_fuse = bomb.is_ball().then_some(self.tick + self.rules.modes.ball_fuse_ticks);
        Bomb { sender, goes_off_at: ball_fuse.or(bomb.goes_off_at), ..bomb }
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
            if !bomb.is_barrel() {
                self.move_bomb(&mut bomb);
            }
            self.bombs[index] = bomb;
        }
        // Who kicks a bomb into flames has set it off.
        let lit = |bomb: &Bomb| {
            let fire = self.cells[bomb.tile()].fire?;
            Some((bomb.id, fire.culprit.filter(|_| bomb.kicked.is_none())))
        };
        for (bomb, set_off_by) in self.bombs.iter().filter_map(lit).collect::<Vec<_>>() {
            self.explode(bomb, set_off_by);
        }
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
                (None, None) => {
                    bomb.kicked = bomb.kicked.and_then(|way| self.glance(bomb, way));
                    let Some(way) = bomb.kicked else { return bomb.rolls = 0 };
                    way
                }
            };
            let before = bomb.tile();
            distance = bomb.place.advance(heading, distance);
            if bomb.rolls > 0 && bomb.tile() != before {
                bomb.rolls -= 1;
                bomb.kicked.take_if(|_| bomb.rolls == 0);
            }
            if distance == Fixed::ZERO {
                return;
            }
        }
    }
}
