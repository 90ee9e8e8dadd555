//! When each tile will burn, chains included, if nobody does anything more.

use super::moments::Moments;
use crate::base::{Direction, Grid, Tick, Tile};
use crate::games::ducks::rules::{Blast, Terrain, World};

/// Further ahead than this, a cannon's lane is as good a place as any.
const CANNON_FORESIGHT: Tick = 200;

/// A bomb, real or imagined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Charge {
    pub(super) tile: Tile,
    pub(super) blast: Blast,
    /// Ticks from now.
    pub(super) fuse: Tick,
    /// An enemy can set it off sooner.
    pub(super) is_hostile_remote: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outlook {
    pub(super) burns: Moments,
    /// For this many ticks a bomb lies here.
    pub(super) bomb_until: Tick,
    /// After this many ticks the box or barrier here is gone.
    pub(super) burnt_down: Option<Tick>,
}

#[derive(Clone, Debug)]
pub(super) struct Forecast {
    pub(super) tiles: Grid<Outlook>,
    /// What an enemy's detonator can set alight at any moment, chains included.
    pub(super) at_enemys_mercy: Vec<Tile>,
    /// One that is imagined.
    pub(super) barrier: Option<Tile>,
}

impl Forecast {
    pub(super) fn new(world: &World, mut charges: Vec<Charge>, barrier: Option<Tile>) -> Self {
        let now = world.tick();
        let tiles = world.cells().map(|cell| match cell.fire {
            Some(fire) => {
                let left = fire.until.saturating_sub(now);
                Outlook { burns: Moments::during(0, left), bomb_until: 0, burnt_down: Some(left) }
            }
            None => Outlook::default(),
        });
        let mut forecast =
            Self { tiles, at_enemys_mercy: remotely_covered(world, &charges), barrier };
        for (due, front) in world.flame_fronts() {
            let tiles = [front.tile].into_iter().chain(front.tile.ray(front.direction));
            let blast = Blast { reach: front.blast.reach + 1, ..front.blast };
            forecast.spread(world, tiles, blast, due.saturating_sub(now), &mut charges);
        }
        if let Some(salvo) = world.next_salvo().filter(|&wait| wait < CANNON_FORESIGHT) {
            forecast.set_off(world, &mut charges, salvo);
            for (tile, way) in world.cannons() {
                let first = salvo + world.rules().flame_step_ticks;
                forecast.spread(world, tile.ray(way), world.cannon_blast(), first, &mut charges);
            }
        }
        forecast.set_off(world, &mut charges, Tick::MAX);
        forecast
    }

    /// Those that go off within this many ticks, soonest first.
    fn set_off(&mut self, world: &World, charges: &mut Vec<Charge>, within: Tick) {
        while let Some(soonest) = (0..charges.len()).min_by_key(|&index| charges[index].fuse)
            && charges[soonest].fuse <= within
        {
            let Charge { tile, blast, fuse, .. } = charges.swap_remove(soonest);
            let outlook = &mut self.tiles[tile];
            outlook.bomb_until = fuse + 1;
            if world.is_flooded_at(tile, world.tick() + fuse) {
                continue;
            }
            outlook.burns |= Moments::during(fuse, fuse + world.rules().flame_ticks);
            for way in Direction::ALL {
                let first = fuse + world.rules().flame_step_ticks;
                self.spread(world, tile.ray(way), blast, first, charges);
            }
        }
    }

    fn spread(
        &mut self,
        world: &World,
        tiles: impl Iterator<Item = Tile>,
        blast: Blast,
        first: Tick,
        charges: &mut [Charge],
    ) {
        let rules = world.rules();
        for (step, tile) in (0..blast.reach).zip(tiles) {
            let (time, terrain) =
                (first + step * rules.flame_step_ticks, world.cells()[tile].terrain);
            let is_breakable = terrain.is_breakable() || self.barrier == Some(tile);
            if terrain != Terrain::Floor && !is_breakable
                || world.is_flooded_at(tile, world.tick() + time)
            {
                return;
            }
            let outlook = &mut self.tiles[tile];
            outlook.burns |= Moments::during(time, time + rules.flame_ticks);
            if is_breakable {
                let gone = *outlook.burnt_down.get_or_insert(time + rules.flame_ticks);
                if time < gone && !blast.pierces {
                    return;
                }
            }
            for charge in charges.iter_mut().filter(|charge| charge.tile == tile) {
                charge.fuse = charge.fuse.min(time);
            }
        }
    }

    pub(super) fn will_burn(&self, tile: Tile) -> bool {
        !self.tiles[tile].burns.is_empty()
    }
}

fn remotely_covered(world: &World, charges: &[Charge]) -> Vec<Tile> {
    let (mut tiles, mut idle) = (Vec::new(), charges.to_vec());
    while let Some(index) =
        idle.iter().position(|charge| charge.is_hostile_remote || tiles.contains(&charge.tile))
    {
        let Charge { tile, blast, .. } = idle.swap_remove(index);
        tiles.extend(covered(world, tile, blast));
    }
    tiles
}

/// The tiles that a bomb's flame would reach as things stand, boxes included.
pub(super) fn covered(world: &World, from: Tile, blast: Blast) -> impl Iterator<Item = Tile> {
    let arm = move |way| {
        let mut is_stopped = false;
        from.ray(way).take(blast.reach as usize).take_while(move |&tile| {
            if is_stopped {
                return false;
            }
            let terrain = world.cells()[tile].terrain;
            is_stopped = terrain.is_breakable() && !blast.pierces;
            terrain == Terrain::Floor || terrain.is_breakable()
        })
    };
    [from].into_iter().chain(Direction::ALL.into_iter().flat_map(arm))
}
