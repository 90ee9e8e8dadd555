//! What each tile is worth to a bot.

use super::forecast::covered;
use super::goals::Goals;
use super::situation::{Situation, blast_of};
use super::walls;
use crate::base::{Direction, Grid, Tile};
use crate::games::ducks::rules::{Duck, Hazard, Item, Terrain, World};

// What things are worth, in points.
pub(super) const A_TILE_WALKED: i32 = 4;
const POWER_UP: i32 = 110;
const FIRST_BOX: i32 = 40;
const ANOTHER_BOX: i32 = 9;
const DEAD_END_NEAR_ENEMY: i32 = -120;
const A_TILE_FROM_REFUGE: i32 = -12;
/// A tile nearer to an enemy is worth this much more to a bot that is bored.
const RESTLESSNESS: i32 = 8;
const SHARING_A_TILE: i32 = -30;
const BAD_FOOTING: i32 = -60;
/// Enough that two goals of about equal worth do not make it dither.
const KEEPING_ITS_GOAL: i32 = 14;

/// Within this many steps of an enemy or a monster, a dead end is a trap.
const MENACE_RANGE: u32 = 6;
/// A passage counts as a way out if it goes on for this many tiles.
const WAY_OUT: u32 = 3;

/// Puts a price on standing on a tile.
pub(super) struct Appraiser<'a> {
    situation: &'a Situation<'a>,
    goals: &'a Goals,
    /// How far each tile is from where to be when the walls close in, once that matters.
    to_refuge: Option<Grid<u32>>,
    /// How far each tile is from an enemy or a monster, if this bot minds them.
    to_menace: Grid<u32>,
    /// How far each tile is from an enemy, through boxes if need be.
    to_enemy: Grid<u32>,
}

impl<'a> Appraiser<'a> {
    pub(super) fn new(situation: &'a Situation<'a>, goals: &'a Goals) -> Self {
        let Situation { world, traits, .. } = *situation;
        let is_closing = walls::are_imminent(world);
        let enemies = situation.enemies().filter(|_| traits.is_cunning).map(Duck::tile);
        let monsters = world.monsters().iter().filter(|_| traits.minds_monsters);
        let menaces = enemies.chain(monsters.map(|monster| monster.place.tile));
        let is_floor = |tile| world.cells()[tile].terrain == Terrain::Floor;
        let to_menace = world.cells().steps_from(menaces.collect(), MENACE_RANGE + 1, is_floor);
        Self {
            situation,
            goals,
            to_refuge: is_closing.then(|| steps_to_refuge(situation)),
            to_menace,
            to_enemy: steps_through_boxes(world, situation.quarry()),
        }
    }

    pub(super) fn worth(&self, tile: Tile, tiles_away: u32) -> i32 {
        let Situation { world, me, traits, .. } = *self.situation;
        let cell = &world.cells()[tile];
        let is_wanted = |item: Item| !item.is_curse() && tiles_away <= traits.greed;
        let is_exposed = self.to_menace[tile] <= MENACE_RANGE && self.is_dead_end(tile);
        let features = [
            (self.situation.item_seen(tile).is_some_and(is_wanted), POWER_UP),
            (self.goals.current == Some(tile), KEEPING_ITS_GOAL),
            (is_exposed, DEAD_END_NEAR_ENEMY),
            (
                world.living_ducks().any(|other| other.tile() == tile && other.player < me.player),
                SHARING_A_TILE,
            ),
            (
                cell.hazard.is_some_and(is_bad_footing) || cell.terrain != Terrain::Floor,
                BAD_FOOTING,
            ),
        ];
        let has_given_up = self.goals.has_given_up(tile, world.tick());
        let bombing = if has_given_up { 0 } else { self.bombing_worth(tile) };
        let aggression = traits.aggression
            + if world.tick() < self.goals.restless_until { RESTLESSNESS } else { 0 };
        let hunting = -aggression * self.to_enemy[tile].max(1) as i32;
        let liking = (self.goals.taste.rotate_left((7 * tile.x + 23 * tile.y) as u32) % 4) as i32;
        let sheltering =
            A_TILE_FROM_REFUGE * self.to_refuge.as_ref().map_or(0, |steps| steps[tile]) as i32;
        features.iter().map(|&(applies, points)| i32::from(applies) * points).sum::<i32>()
            + bombing
            + hunting
            + sheltering
            + liking
    }

    fn bombing_worth(&self, tile: Tile) -> i32 {
        match harvest(self.situation, tile) {
            0 => 0,
            boxes => FIRST_BOX + ANOTHER_BOX * (boxes - 1),
        }
    }

    /// Whether one bomb could shut a duck in here: fewer than two ways lead far.
    fn is_dead_end(&self, tile: Tile) -> bool {
        Direction::ALL.into_iter().filter(|&way| self.leads_on(tile, way, WAY_OUT)).count() < 2
    }

    fn leads_on(&self, from: Tile, way: Direction, steps: u32) -> bool {
        let tile = from.step(way);
        let mut onward = Direction::ALL.into_iter().filter(|&next| next != way.opposite());
        self.situation.world.is_open(tile)
            && (steps == 1 || onward.any(|next| self.leads_on(tile, next, steps - 1)))
    }
}

fn is_bad_footing(hazard: Hazard) -> bool {
    hazard.is_track() || matches!(hazard, Hazard::Belt(_) | Hazard::Quicksand)
}

/// Most bots head for the middle. The cunning know which tile goes last, and the way there.
fn steps_to_refuge(situation: &Situation) -> Grid<u32> {
    let (world, cells) = (situation.world, situation.world.cells());
    let Some(refuge) = walls::refuge(world).filter(|_| situation.traits.is_cunning) else {
        let middle = Tile::new(cells.width() / 2, cells.height() / 2);
        return Grid::from_fn(cells.width(), cells.height(), |tile| tile.distance(middle));
    };
    steps_through_boxes(world, vec![refuge])
}

fn steps_through_boxes(world: &World, from: Vec<Tile>) -> Grid<u32> {
    let far = (world.cells().width() + world.cells().height()) as u32;
    world.cells().steps_from(from, far, |tile| {
        let terrain = world.cells()[tile].terrain;
        terrain == Terrain::Floor || terrain.is_breakable()
    })
}

/// How many boxes, skulls and suspect bushes a bomb here would newly clear. None, if it would burn
/// a power-up.
pub(super) fn harvest(situation: &Situation, from: Tile) -> i32 {
    if !situation.stays_dry(from) {
        return 0;
    }
    let mut count = 0;
    for tile in covered(situation.world, from, blast_of(situation.me)).skip(1) {
        let cell = &situation.world.cells()[tile];
        match situation.item_seen(tile) {
            _ if situation.forecast.will_burn(tile) => {}
            Some(item) if !item.is_curse() => return 0,
            None if situation.suspect == Some(tile) => count += 1,
            item => count += i32::from(item.is_some() || cell.terrain.is_breakable()),
        }
    }
    count
}
