//! Bombs as a bot pictures them: where and when each will go off, and what it will burn.

use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{Blast, Bomb, BombKind, Duck, Terrain, World};

/// Longer than any that a bot looks ahead to.
pub(super) const NO_FUSE: Tick = Tick::MAX / 2;

/// A bomb, real or imagined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Charge {
    pub(super) tile: Tile,
    pub(super) kind: BombKind,
    pub(super) blast: Blast,
    /// Ticks from now, unless a flame comes sooner.
    pub(super) fuse: Tick,
    /// An enemy can set it off at will.
    pub(super) is_hostile_remote: bool,
}

/// As the duck's card shows it, since a curse is a secret.
fn blast_of(duck: &Duck) -> Blast {
    Blast { reach: duck.reach, pierces: duck.pierce }
}

impl Charge {
    /// The one that `duck` would lay on `tile` now, as `me` sees it.
    pub(super) fn laid_by(world: &World, me: &Duck, duck: &Duck, tile: Tile) -> Self {
        let (kind, rules) = (world.next_kind(duck.player), world.rules());
        let is_mine = kind == BombKind::Mine;
        Self {
            tile,
            kind,
            blast: blast_of(duck),
            fuse: if is_mine { rules.toys.mine_ticks } else { rules.fuse_ticks },
            is_hostile_remote: duck.detonator && duck.team != me.team && !is_mine,
        }
    }

    /// Where it lies now. One that waits for a detonator is taken to have a whole fuse.
    pub(super) fn of(world: &World, me: &Duck, bomb: &Bomb) -> Self {
        let (owner, rules) = (world.duck(bomb.owner), world.rules());
        let unlit = match bomb.kind {
            BombKind::Ball => rules.modes.ball_fuse_ticks,
            BombKind::Barrel => NO_FUSE,
            _ => rules.fuse_ticks,
        };
        let is_laid = !matches!(bomb.kind, BombKind::Ball | BombKind::Lobbed | BombKind::Barrel);
        Self {
            tile: bomb.tile(),
            kind: bomb.kind,
            blast: if is_laid && owner.is_cursed() { blast_of(owner) } else { bomb.blast },
            fuse: bomb.goes_off_at.map_or(unlit, |due| due.saturating_sub(world.tick())),
            is_hostile_remote: is_laid && bomb.goes_off_at.is_none() && owner.team != me.team,
        }
    }

    /// After a flight to `tile`, during which its fuse stands still.
    pub(super) fn flown(self, tile: Tile, ticks: Tick) -> Self {
        Self { tile, fuse: self.fuse + ticks, ..self }
    }

    /// Where a kick leaves it.
    pub(super) fn kicked(self, world: &World, way: Direction, most_tiles: u32) -> Self {
        let (mut charge, mut time) = (self, 0);
        for _ in 0..most_tiles {
            let Some(next) = charge.slid(world, Some(way), &mut time) else { break };
            charge = next;
        }
        charge
    }

    /// Itself, and each place that belts may take it to. Whoever gets in its way stops it.
    pub(super) fn drifting(self, world: &World) -> impl Iterator<Item = Self> {
        let mut time = 0;
        let onward = move |charge: &Self| charge.slid(world, None, &mut time);
        std::iter::successors(Some(self), onward).take(world.cells().width() as usize)
    }

    /// One tile further on, if it gets there before it goes off.
    fn slid(self, world: &World, kicked: Option<Direction>, time: &mut Tick) -> Option<Self> {
        let (way, pace) =
            world.drive(self.tile, kicked).filter(|_| self.kind != BombKind::Barrel)?;
        let tile = self.tile.step(way);
        let is_clear = if kicked.is_some() { world.takes_bomb(tile) } else { world.is_open(tile) };
        if !is_clear || *time + pace / 2 > self.fuse {
            return None;
        }
        let fuse = if world.cells()[tile].fire.is_some() { *time } else { self.fuse };
        *time += pace;
        Some(Self { tile, fuse, ..self })
    }

    /// Visits the tiles that its flame would reach as things stand, boxes included.
    pub(super) fn cover(&self, world: &World, mut visit: impl FnMut(Tile)) {
        visit(self.tile);
        if self.kind == BombKind::Keg {
            let square = world.keg_square(self.tile, self.blast).map(|(tile, _)| tile);
            return square.filter(|&tile| world.is_ground(tile)).for_each(visit);
        }
        for way in Direction::ALL {
            let mut tile = self.tile;
            for _ in 0..self.blast.reach {
                tile = tile.step(way);
                if !world.is_ground(tile) {
                    break;
                }
                visit(tile);
                if world.cells()[tile].terrain != Terrain::Floor && !self.blast.pierces {
                    break;
                }
            }
        }
    }

    pub(super) fn covers(&self, world: &World, tile: Tile) -> bool {
        let mut is_covered = false;
        self.cover(world, |burnt| is_covered |= burnt == tile);
        is_covered
    }
}

/// Where a bomb that may be rolling comes to rest.
pub(super) fn at_rest(world: &World, me: &Duck, bomb: &Bomb) -> Charge {
    let charge = Charge::of(world, me, bomb);
    let most_tiles = if bomb.is_ball() { bomb.rolls } else { u32::MAX };
    bomb.kicked.map_or(charge, |way| charge.kicked(world, way, most_tiles))
}
