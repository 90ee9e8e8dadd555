//! What one bot makes of the screen: who is where, and the bombs that it has noticed.

use super::forecast::{Charge, Forecast};
use super::skill::Traits;
use super::walls;
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{Blast, Bomb, Duck, World};

/// Enemies further away than this can neither trap nor be trapped in time.
pub(super) const NEARBY: u32 = 5;

pub(super) struct Situation<'a> {
    pub(super) world: &'a World,
    pub(super) me: &'a Duck,
    pub(super) traits: &'static Traits,
    pub(super) charges: Vec<Charge>,
    pub(super) forecast: Forecast,
    /// In how many ticks the closing walls cut each tile off, if this bot works that out.
    pub(super) deadlines: Vec<(Tile, Tick)>,
}

/// As the duck's card shows it, since a curse is a secret.
pub(super) fn blast_of(duck: &Duck) -> Blast {
    Blast { reach: duck.reach, pierces: duck.pierce }
}

impl<'a> Situation<'a> {
    pub(super) fn new(world: &'a World, me: &'a Duck, traits: &'static Traits) -> Self {
        let noticed = world.bombs().iter().filter(|bomb| has_noticed(world, me, traits, bomb));
        let charges: Vec<_> = noticed.map(|bomb| charge_of(world, me, bomb, bomb.kicked)).collect();
        let forecast = Forecast::new(world, charges.clone(), None);
        let is_due = traits.is_cunning && walls::are_imminent(world);
        let deadlines = if is_due {
            walls::deadlines(world, me.ticks_per_tile(world.rules()))
        } else {
            Vec::new()
        };
        Self { world, me, traits, charges, forecast, deadlines }
    }

    pub(super) fn has_noticed(&self, bomb: &Bomb) -> bool {
        has_noticed(self.world, self.me, self.traits, bomb)
    }

    pub(super) fn enemies(&self) -> impl Iterator<Item = &'a Duck> + Clone + use<'a> {
        let team = self.me.team;
        self.world.living_ducks().filter(move |duck| duck.team != team)
    }

    pub(super) fn nearby_enemies(&self) -> impl Iterator<Item = &'a Duck> + Clone + use<'a> {
        let here = self.me.tile();
        self.enemies().filter(move |duck| duck.tile().distance(here) <= NEARBY)
    }

    pub(super) fn allies(&self) -> impl Iterator<Item = &'a Duck> + use<'a> {
        let me = self.me;
        self.world
            .living_ducks()
            .filter(move |duck| duck.team == me.team && duck.player != me.player)
    }

    /// A bomb that `duck` might lay on `tile` now.
    pub(super) fn bomb_by(&self, duck: &Duck, tile: Tile) -> Charge {
        Charge {
            tile,
            blast: blast_of(duck),
            fuse: self.world.rules().fuse_ticks,
            is_hostile_remote: duck.detonator && duck.team != self.me.team,
        }
    }

    pub(super) fn forecast_with(&self, more: impl IntoIterator<Item = Charge>) -> Forecast {
        Forecast::new(self.world, self.charges.iter().copied().chain(more).collect(), None)
    }
}

fn has_noticed(world: &World, me: &Duck, traits: &Traits, bomb: &Bomb) -> bool {
    bomb.owner == me.player || world.tick() - bomb.laid_at >= traits.reaction
}

/// Where and when a bomb will go off. One with no fuse is taken to have a whole one.
pub(super) fn charge_of(
    world: &World,
    me: &Duck,
    bomb: &Bomb,
    mut kicked: Option<Direction>,
) -> Charge {
    let owner = world.duck(bomb.owner);
    let mut fuse = bomb.goes_off_at.map_or(world.rules().fuse_ticks, |due| due - world.tick());
    let (mut tile, mut time) = (bomb.tile(), 0);
    // The bound is for belts that go round in a circle.
    for _ in 0..world.cells().width() + world.cells().height() {
        match world.drive(tile, kicked) {
            Some((way, pace)) if time + pace / 2 <= fuse && world.takes_bomb(tile.step(way)) => {
                (tile, time) = (tile.step(way), time + pace);
                if world.cells()[tile].fire.is_some() {
                    fuse = time - pace;
                }
            }
            _ if kicked.is_some() => kicked = None,
            _ => break,
        }
    }
    let blast = if owner.is_cursed() { blast_of(owner) } else { bomb.blast };
    Charge {
        tile,
        fuse,
        blast,
        is_hostile_remote: bomb.goes_off_at.is_none() && owner.team != me.team,
    }
}
