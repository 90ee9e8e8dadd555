//! What one bot makes of the screen: who is where, and the bombs that it has noticed.

use super::forecast::{Charge, Forecast};
use super::skill::Traits;
use super::walls;
use crate::base::{Direction, Random, Tick, Tile};
use crate::games::ducks::rules::{Blast, Bomb, Cell, Duck, Hazard, Item, Terrain, World};

/// Enemies further away than this can neither trap nor be trapped in time.
pub(super) const NEARBY: u32 = 5;
/// Time enough to get to a hiding place and bomb it.
const HUNCH_LASTS: Tick = 300;

pub(super) struct Situation<'a> {
    pub(super) world: &'a World,
    pub(super) me: &'a Duck,
    pub(super) traits: &'static Traits,
    pub(super) charges: Vec<Charge>,
    pub(super) forecast: Forecast,
    /// In how many ticks the closing walls cut each tile off, if this bot works that out.
    pub(super) deadlines: Vec<(Tile, Tick)>,
    /// Where it looks for the enemy, while every one is in hiding.
    pub(super) suspect: Option<Tile>,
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
        let mut situation = Self { world, me, traits, charges, forecast, deadlines, suspect: None };
        if situation.enemies().next().is_none() && situation.rivals().next().is_some() {
            situation.suspect = situation.guess_hiding_place();
        }
        situation
    }

    fn guess_hiding_place(&self) -> Option<Tile> {
        let cells = self.world.cells().iter();
        let is_cover = |cell: &Cell| {
            cell.terrain == Terrain::Floor
                && matches!(cell.hazard, Some(Hazard::Bush | Hazard::Dark))
        };
        let places: Vec<_> =
            cells.filter_map(|(tile, cell)| is_cover(cell).then_some(tile)).collect();
        let hunch =
            u64::from(self.world.tick() / HUNCH_LASTS) << 8 | u64::from(self.me.player.number());
        Random::new(hunch).pick(places.into_iter())
    }

    /// Where it hunts: the enemies that it sees, or else its guess.
    pub(super) fn quarry(&self) -> Vec<Tile> {
        self.enemies().map(Duck::tile).chain(self.suspect).collect()
    }

    pub(super) fn item_seen(&self, tile: Tile) -> Option<Item> {
        self.world.cells()[tile].visible_item().filter(|_| !self.world.conceals(tile))
    }

    /// Whether a bomb laid there now would go off before the tide gets it.
    pub(super) fn stays_dry(&self, tile: Tile) -> bool {
        let (world, fuse) = (self.world, self.world.rules().fuse_ticks);
        !world.is_flooded(tile) && !world.is_flooded_at(tile, world.tick() + fuse)
    }

    pub(super) fn has_noticed(&self, bomb: &Bomb) -> bool {
        has_noticed(self.world, self.me, self.traits, bomb)
    }

    /// Seen or not: the portraits show who lives.
    pub(super) fn rivals(&self) -> impl Iterator<Item = &'a Duck> + Clone + use<'a> {
        let team = self.me.team;
        self.world.living_ducks().filter(move |duck| duck.team != team)
    }

    /// The rivals that it can see, or is close enough to hear.
    pub(super) fn enemies(&self) -> impl Iterator<Item = &'a Duck> + Clone + use<'a> {
        let (world, here) = (self.world, self.me.tile());
        self.rivals().filter(move |duck| duck.tile().distance(here) <= 1 || !world.hides(duck))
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
