//! Bombs: their kinds, laying them, and setting them off.

use super::flames::FlameFront;
use super::world::Timer;
use super::{Blast, Event, Place, Player, World};
use crate::base::{Direction, Tick, Tile};

pub(super) type BombId = u32;

/// Checksums hold its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BombKind {
    Plain = 0,
    /// It burns a whole square, over walls and boxes.
    Keg = 1,
    /// It digs in, and waits for an enemy.
    Mine = 2,
    SprungMine = 3,
    /// From a cart on the outer wall.
    Lobbed = 4,
    /// It is nobody's, whatever its `owner` says, and the first kick lights it.
    Ball = 5,
    /// Nobody's either. It is part of a stage, has no fuse, and cannot be moved.
    Barrel = 6,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bomb {
    pub(super) id: BombId,
    pub(crate) kind: BombKind,
    pub(crate) owner: Player,
    /// Who laid it, or has last kicked, punched or thrown it.
    pub(crate) sender: Player,
    pub(crate) place: Place,
    pub(crate) blast: Blast,
    pub(crate) laid_at: Tick,
    /// `None` while it waits for its owner's detonator.
    pub(crate) goes_off_at: Option<Tick>,
    pub(crate) kicked: Option<Direction>,
    /// How many more tiles a kicked ball rolls.
    pub(crate) rolls: u32,
}

impl Bomb {
    pub(crate) fn tile(&self) -> Tile {
        self.place.tile
    }

    pub(crate) fn is_ball(&self) -> bool {
        self.kind == BombKind::Ball
    }

    pub(crate) fn is_barrel(&self) -> bool {
        self.kind == BombKind::Barrel
    }

    pub(crate) fn is_ownerless(&self) -> bool {
        self.is_ball() || self.is_barrel()
    }

    fn belongs_to(&self, player: Player) -> bool {
        self.owner == player && !self.is_ownerless()
    }
}

impl World {
    pub(crate) fn bomb_at(&self, tile: Tile) -> Option<&Bomb> {
        self.bombs.iter().find(|bomb| bomb.tile() == tile)
    }

    /// Those that lie on the floor.
    pub(crate) fn bombs_of(&self, player: Player) -> impl Iterator<Item = &Bomb> {
        self.bombs.iter().filter(move |bomb| bomb.belongs_to(player))
    }

    /// On the floor or in the air. A mine that has dug in no longer counts.
    pub(super) fn bombs_out(&self, player: Player) -> impl Iterator<Item = &Bomb> {
        let in_the_air = self.airborne.iter().map(|airborne| &airborne.bomb);
        self.bombs.iter().chain(in_the_air).filter(move |bomb| bomb.belongs_to(player))
    }

    /// On the floor or under it.
    pub(super) fn find_bomb(&self, is_it: impl Fn(&&Bomb) -> bool) -> Option<BombId> {
        self.bombs.iter().chain(&self.mines).find(is_it).map(|bomb| bomb.id)
    }

    /// Off the floor or out of it, with its fuse stopped.
    pub(super) fn take_bomb(&mut self, id: BombId) -> Option<Bomb> {
        self.timers.cancel(&Timer::Fuse(id));
        let take = |bombs: &mut Vec<Bomb>| bombs.extract_if(.., |bomb| bomb.id == id).next();
        take(&mut self.bombs).or_else(|| take(&mut self.mines))
    }

    /// On the floor, with its fuse burning if it has one.
    pub(super) fn put_down(&mut self, bomb: Bomb) {
        if let Some(due) = bomb.goes_off_at {
            self.timers.schedule(due, Timer::Fuse(bomb.id));
        }
        self.bombs.push(bomb);
    }

    /// With no fuse, and not yet anywhere.
    pub(super) fn new_bomb(
        &mut self,
        kind: BombKind,
        owner: Player,
        at: Tile,
        blast: Blast,
    ) -> Bomb {
        self.next_bomb += 1;
        Bomb {
            id: self.next_bomb,
            kind,
            owner,
            sender: owner,
            place: Place::centre_of(at),
            blast,
            laid_at: self.tick,
            goes_off_at: None,
            kicked: None,
            rolls: 0,
        }
    }

    /// What the duck would lay now: its special one if it has a bomb out, and none of those.
    pub(crate) fn next_kind(&self, player: Player) -> BombKind {
        let special = self.duck(player).special;
        let mut all = self.bombs_out(player).chain(self.mines.iter());
        let is_out = all.any(|bomb| bomb.owner == player && bomb.kind == special);
        if is_out || self.bombs_out(player).next().is_none() { BombKind::Plain } else { special }
    }

    pub(super) fn place_bomb(&mut self, owner: Player, at: Tile) {
        let (duck, kind) = (self.duck(owner), self.next_kind(owner));
        let blast = Blast { reach: duck.bomb_reach(&self.rules), pierces: duck.pierce };
        let fuse = match kind {
            BombKind::Mine => Some(self.rules.toys.mine_ticks),
            _ => (!duck.detonator).then_some(self.rules.fuse_ticks),
        };
        let bomb = self.new_bomb(kind, owner, at, blast);
        self.put_down(Bomb { goes_off_at: fuse.map(|fuse| self.tick + fuse), ..bomb });
        self.events.push(Event::Bomb { player: owner, at });
    }

    pub(super) fn light_fuses_of(&mut self, owner: Player) {
        let due = self.tick + self.rules.fuse_ticks;
        for bomb in &mut self.bombs {
            if bomb.belongs_to(owner) && bomb.goes_off_at.is_none() {
                bomb.goes_off_at = Some(due);
                self.timers.schedule(due, Timer::Fuse(bomb.id));
            }
        }
    }

    /// `set_off_by` is `None` where its own fuse or a cannon does it.
    pub(super) fn explode(&mut self, id: BombId, set_off_by: Option<Player>) {
        self.explode_in_chain(id, set_off_by, id);
    }

    pub(super) fn explode_in_chain(
        &mut self,
        id: BombId,
        set_off_by: Option<Player>,
        chain: BombId,
    ) {
        let Some(bomb) = self.take_bomb(id) else { return };
        let (tile, culprit) = (bomb.tile(), set_off_by.unwrap_or(bomb.sender));
        let owner = if bomb.is_ownerless() { culprit } else { bomb.owner };
        self.events.push(Event::Explosion { player: owner, at: tile });
        let is_nobodys = bomb.is_barrel() && set_off_by.is_none();
        let [owner, culprit] = [owner, culprit].map(|player| Some(player).filter(|_| !is_nobodys));
        let centre =
            FlameFront { owner, culprit, chain, tile, direction: Direction::Up, blast: bomb.blast };
        if bomb.kind == BombKind::Keg { self.burst_keg(centre) } else { self.burst(centre) }
    }

    pub(super) fn burst(&mut self, centre: FlameFront) {
        self.ignite(centre);
        for direction in Direction::ALL {
            self.send_on(FlameFront { direction, ..centre });
        }
    }

    /// The other tiles that a keg would burn, each with how many steps of flame that takes.
    pub(crate) fn keg_square(&self, at: Tile, blast: Blast) -> impl Iterator<Item = (Tile, u32)> {
        let square = at.square(blast.reach.min(self.rules.toys.keg_radius));
        let ring = move |tile: Tile| tile.x.abs_diff(at.x).max(tile.y.abs_diff(at.y));
        square
            .filter(move |&tile| tile != at && self.cells.get(tile).is_some())
            .map(move |tile| (tile, ring(tile)))
    }

    fn burst_keg(&mut self, centre: FlameFront) {
        self.ignite(centre);
        self.events.push(Event::Keg { at: centre.tile });
        let blast = Blast { reach: 0, pierces: false };
        for (tile, steps) in self.keg_square(centre.tile, centre.blast).collect::<Vec<_>>() {
            let due = self.tick + steps * self.rules.flame_step_ticks;
            self.timers.schedule(due, Timer::Spread(FlameFront { tile, blast, ..centre }));
        }
    }
}
