//! When each tile will burn, and how long it is blocked, if nobody does anything more.

use super::charges::Charge;
use super::moments::Moments;
use crate::base::{Direction, Grid, Tick, Tile};
use crate::games::ducks::rules::{Blast, BombKind, Monster, MonsterKind, Terrain, World};

/// A cannon's shot or a fuse that is further off than this is no danger yet.
const FORESIGHT: Tick = 200;
/// A passage counts as a way out if it goes on for this many tiles.
const WAY_OUT: u32 = 3;
/// In [`Forecast::shut_for`], what will not open.
pub(super) const SHUT: Tick = Tick::MAX;

#[derive(Clone, Debug)]
pub(super) struct Forecast {
    pub(super) burns: Grid<Moments>,
    /// For how many ticks the tile cannot be entered.
    pub(super) shut_for: Grid<Tick>,
    /// What an enemy's detonator can set alight at any moment, chains included.
    pub(super) at_enemys_mercy: Vec<Tile>,
    /// The boxes and barriers that get hit, each with the tick by which it is gone.
    burnt_down: Vec<(Tile, Tick)>,
    /// The monsters that it has seen to be about to do something.
    pub(super) telling: Vec<Monster>,
    /// One that is imagined.
    pub(super) barrier: Option<Tile>,
    /// Whether a flame is expected to set off the bombs that it reaches.
    has_chains: bool,
}

impl Forecast {
    /// Of the terrain and what burns already, with no bombs.
    pub(super) fn blank(world: &World, has_chains: bool) -> Self {
        let cells = world.cells();
        let mut forecast = Self {
            burns: cells.filled_with(Moments::NEVER),
            shut_for: cells.map(|cell| if cell.terrain == Terrain::Floor { 0 } else { SHUT }),
            at_enemys_mercy: Vec::new(),
            burnt_down: Vec::new(),
            telling: Vec::new(),
            barrier: None,
            has_chains,
        };
        cells.iter().for_each(|(tile, cell)| {
            let Some(fire) = cell.fire else { return };
            let left = fire.until.saturating_sub(world.tick());
            forecast.burns[tile] = Moments::during(0, left);
            forecast.burnt_down.extend(cell.terrain.is_breakable().then_some((tile, left)));
        });
        forecast
    }

    pub(super) fn with_barrier(mut self, tile: Tile) -> Self {
        (self.barrier, self.shut_for[tile]) = (Some(tile), SHUT);
        self
    }

    /// Fills in a blank one.
    pub(super) fn with(mut self, world: &World, mut charges: Vec<Charge>) -> Self {
        self.at_enemys_mercy = remotely_covered(world, &charges);
        for (due, front) in world.flame_fronts() {
            let blast = Blast { reach: front.blast.reach + 1, ..front.blast };
            let first = due.saturating_sub(world.tick());
            self.spread(world, (front.tile, front.direction), blast, first, &mut charges);
        }
        if let Some(salvo) = world.next_salvo().filter(|&wait| wait < FORESIGHT) {
            self.set_off(world, &mut charges, salvo);
            for (tile, way) in world.cannons() {
                let first = salvo + world.rules().flame_step_ticks;
                self.spread(
                    world,
                    (tile.step(way), way),
                    world.cannon_blast(),
                    first,
                    &mut charges,
                );
            }
        }
        self.foresee_monsters(world, &mut charges);
        let flown_fuse = world.rules().fuse_ticks + world.rules().toys.flight_ticks;
        self.set_off(world, &mut charges, FORESIGHT.max(flown_fuse));
        charges.iter().for_each(|charge| self.block(world, charge, SHUT));
        self
    }

    /// The flames that those who are telling are about to make.
    fn foresee_monsters(&mut self, world: &World, charges: &mut [Charge]) {
        for monster in &self.telling.clone() {
            let blast = Blast { reach: world.traits_of(monster).range, pierces: false };
            let first = monster.mood_ends.saturating_sub(world.tick());
            let burns = |way| match monster.kind {
                MonsterKind::Spitter => way == monster.heading,
                kind => kind == MonsterKind::Puffer,
            };
            for way in Direction::ALL.into_iter().filter(|&way| burns(way)) {
                self.spread(world, (monster.place.tile.step(way), way), blast, first, charges);
            }
        }
    }

    /// For so many ticks, or until it has dug in if it is a mine.
    fn block(&mut self, world: &World, charge: &Charge, ticks: Tick) {
        let toys = &world.rules().toys;
        let digs_in = (charge.fuse + toys.mine_dig_ticks + 1).saturating_sub(toys.mine_ticks);
        let ticks = if charge.kind == BombKind::Mine { digs_in } else { ticks };
        self.shut_for[charge.tile] = self.shut_for[charge.tile].max(ticks);
    }

    /// Those that go off within this many ticks, soonest first.
    fn set_off(&mut self, world: &World, charges: &mut Vec<Charge>, within: Tick) {
        let step = world.rules().flame_step_ticks;
        while let Some(soonest) = (0..charges.len()).min_by_key(|&index| charges[index].fuse)
            && charges[soonest].fuse <= within
        {
            let charge = charges.swap_remove(soonest);
            let Charge { tile, kind, blast, fuse, is_hostile_remote } = charge;
            // One that waits for a detonator may lie there for ever.
            let is_waiting = is_hostile_remote && fuse >= world.rules().fuse_ticks;
            self.block(world, &charge, if is_waiting { SHUT } else { fuse + 1 });
            if world.is_flooded_at(tile, world.tick() + fuse) {
                continue;
            }
            self.burns[tile] |= Moments::during(fuse, fuse + world.rules().flame_ticks);
            if kind == BombKind::Keg {
                for (tile, steps) in world.keg_square(tile, blast) {
                    self.burn(world, tile, false, fuse + steps * step, charges);
                }
                continue;
            }
            for way in Direction::ALL {
                self.spread(world, (tile.step(way), way), blast, fuse + step, charges);
            }
        }
    }

    fn spread(
        &mut self,
        world: &World,
        (mut tile, way): (Tile, Direction),
        blast: Blast,
        first: Tick,
        charges: &mut [Charge],
    ) {
        for step in 0..blast.reach {
            let time = first + step * world.rules().flame_step_ticks;
            if !self.burn(world, tile, blast.pierces, time, charges) {
                return;
            }
            tile = tile.step(way);
        }
    }

    /// Returns whether the flame goes on beyond the tile.
    fn burn(
        &mut self,
        world: &World,
        tile: Tile,
        pierces: bool,
        time: Tick,
        charges: &mut [Charge],
    ) -> bool {
        let (terrain, end) = (world.cells()[tile].terrain, time + world.rules().flame_ticks);
        let is_breakable = terrain.is_breakable() || self.barrier == Some(tile);
        if terrain != Terrain::Floor && !is_breakable
            || world.is_flooded_at(tile, world.tick() + time)
        {
            return false;
        }
        self.burns[tile] |= Moments::during(time, end);
        if is_breakable {
            let gone = self.burnt_down.iter().find(|(other, _)| *other == tile).copied();
            self.burnt_down.extend(gone.is_none().then_some((tile, end)));
            return pierces || gone.is_some_and(|(_, gone)| gone <= time);
        }
        for charge in charges.iter_mut().filter(|charge| self.has_chains && charge.tile == tile) {
            charge.fuse = charge.fuse.min(time);
        }
        true
    }

    /// Whether one bomb or monster could shut a duck in here: fewer than two ways lead far.
    pub(super) fn is_dead_end(&self, tile: Tile) -> bool {
        let exits = Direction::ALL.into_iter().filter(|&way| self.leads_on(tile, way, WAY_OUT));
        exits.take(2).count() < 2
    }

    fn leads_on(&self, from: Tile, way: Direction, steps: u32) -> bool {
        let tile = from.step(way);
        let mut onward = Direction::ALL.into_iter().filter(|&next| next != way.opposite());
        self.shut_for[tile] == 0
            && (steps == 1 || onward.any(|next| self.leads_on(tile, next, steps - 1)))
    }

    pub(super) fn will_burn(&self, tile: Tile) -> bool {
        !self.burns[tile].is_empty()
    }

    pub(super) fn burns_within(&self, tile: Tile, ticks: Tick) -> bool {
        !(self.burns[tile] & Moments::during(0, ticks)).is_empty()
    }
}

fn remotely_covered(world: &World, charges: &[Charge]) -> Vec<Tile> {
    let mut tiles = Vec::new();
    if charges.iter().any(|charge| charge.is_hostile_remote) {
        let mut idle = charges.to_vec();
        while let Some(index) =
            idle.iter().position(|charge| charge.is_hostile_remote || tiles.contains(&charge.tile))
        {
            idle.swap_remove(index).cover(world, |tile| tiles.push(tile));
        }
    }
    tiles
}
