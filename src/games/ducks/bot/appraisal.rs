//! What each tile is worth to a bot.

use super::charges::Charge;
use super::errand::Errand;
use super::mission::{self, Role};
use super::pursuers::is_on_the_prowl;
use super::quarry;
use super::situation::Situation;
use crate::base::{Direction, Grid, Tile};
use crate::games::ducks::rules::{Cell, Duck, Effect, Goal, Hazard, Item, Terrain, World};

// What things are worth, in points.
pub(super) const A_TILE_WALKED: i32 = 4;
const POWER_UP: i32 = 110;
const ANY_HARVEST: i32 = 31;
const A_BOX: i32 = 9;
/// For a box that stands between it and its errand.
const OPENING_THE_WAY: i32 = 25;
const BARE_TILE_PAINTED: i32 = 7;
const TILE_REPAINTED: i32 = 10;
const DEAD_END: i32 = -120;
const SHARING_A_TILE: i32 = -30;
const BESIDE_AN_ALLY: i32 = -35;
/// Close to an enemy, with no bomb to lay.
const EMPTY_HANDED: i32 = -50;
const BESIDE_A_CURSE: i32 = -50;
const BAD_FOOTING: i32 = -30;

/// Within this many steps of an enemy or a monster, a dead end is a trap.
const MENACE_RANGE: u32 = 6;
/// Allies that are this close get in the way of each other's bombs.
pub(super) const ELBOW_ROOM: u32 = 3;
/// Beyond this many, it has time to see what an enemy does.
const OUT_OF_REACH: u32 = 4;

/// Puts a price on standing on a tile.
pub(super) struct Appraiser<'a> {
    situation: &'a Situation<'a>,
    errand: &'a Errand,
    /// From each tile to the errand's targets.
    steps: &'a Grid<u32>,
    /// The one that it would lay next.
    bomb: Charge,
    /// How far each tile is from an enemy or a monster, if this bot minds them.
    to_menace: Grid<u32>,
    /// Whether it could shut itself in, with nobody's help.
    needs_room: bool,
    is_empty_handed: bool,
}

impl<'a> Appraiser<'a> {
    pub(super) fn new(situation: &'a Situation, errand: &'a Errand, steps: &'a Grid<u32>) -> Self {
        let Situation { world, me, traits, .. } = *situation;
        let minds_enemies = traits.is_cunning && !errand.is_a_race || me.has_egg;
        let enemies = situation.enemies.iter().filter(|_| minds_enemies).map(|duck| duck.tile());
        let monsters = world
            .monsters()
            .iter()
            .filter(|one| traits.minds_monsters && !errand.is_a_race && is_on_the_prowl(one));
        let menaces = enemies.chain(monsters.map(|monster| monster.place.tile));
        let menaces = menaces.chain(situation.tunnel_exits().filter(|_| minds_enemies));
        let is_floor = |tile| {
            world.cells()[tile].terrain == Terrain::Floor
                && world.bomb_at(tile).is_none_or(|bomb| !bomb.is_barrel())
        };
        let must_lay_more = world.bombs_in_hand(me.player) > 0
            && world.bombs_of(me.player).any(|bomb| bomb.goes_off_at.is_none());
        Self {
            situation,
            errand,
            steps,
            bomb: situation.bomb_by(me, me.tile()),
            to_menace: world.cells().steps_from(menaces.collect(), MENACE_RANGE + 1, is_floor),
            is_empty_handed: situation.is_wary
                && me.bombs > 0
                && world.bombs_in_hand(me.player) == 0,
            needs_room: must_lay_more || me.is_cursed(),
        }
    }

    /// `may_bomb` is false where bombing has not worked out.
    pub(super) fn worth(&self, tile: Tile, tiles_away: u32, may_bomb: bool) -> i32 {
        let Situation { world, me, traits, role, .. } = *self.situation;
        let is_wanted = |item: Item| {
            let is_its_own = role == Role::Alone || !mission::is_near_a_friend(world, me, tile);
            !item.is_curse() && tiles_away <= traits.greed && is_its_own
        };
        let mut sidelines = if may_bomb { self.bombing_worth(tile) } else { 0 };
        if self.situation.item_seen(tile).is_some_and(is_wanted) {
            sidelines += POWER_UP;
        }
        let is_exposed = self.needs_room || self.to_menace[tile] <= MENACE_RANGE;
        let shares = |other: &Duck| {
            other.tile() == tile
                && other.player != me.player
                && (other.player < me.player || other.team != me.team)
                && !me.is_cursed()
        };
        let crowds = |ally: &Duck| ally.tile().distance(tile) <= ELBOW_ROOM;
        let infects = |other: &Duck| other.tile().distance(tile) <= 1 && other.is_cursed();
        let drawbacks = [
            (is_exposed && self.situation.forecast.is_dead_end(tile), DEAD_END),
            (me.has(Effect::Ghost) && !has_cover(world, tile), DEAD_END),
            (!self.errand.is_a_race && world.living_ducks().any(shares), SHARING_A_TILE),
            (
                world.rules().party && !me.is_cursed() && world.living_ducks().any(infects),
                BESIDE_A_CURSE,
            ),
            (!self.errand.is_a_race && self.situation.wards().any(crowds), BESIDE_AN_ALLY),
            (self.is_empty_handed && self.to_menace[tile] <= OUT_OF_REACH, EMPTY_HANDED),
            (is_bad_footing(&world.cells()[tile]), BAD_FOOTING),
            (tile == me.tile() && world.bomb_at(tile).is_some(), DEAD_END),
        ];
        drawbacks.iter().map(|&(applies, points)| i32::from(applies) * points).sum::<i32>()
            + sidelines * self.errand.sidelines_percent / 100
            + if may_bomb && world.is_quest() {
                quarry::worth(self.situation, &Charge { tile, ..self.bomb })
            } else {
                0
            }
            + self.errand.worth(self.steps[tile])
            + if may_bomb && self.opens_the_way(tile) { OPENING_THE_WAY } else { 0 }
    }

    fn bombing_worth(&self, tile: Tile) -> i32 {
        match harvest(self.situation, Charge { tile, ..self.bomb }) {
            0 => 0,
            points => ANY_HARVEST + points,
        }
    }

    fn opens_the_way(&self, tile: Tile) -> bool {
        self.errand.attracts() && is_held_up(self.situation, self.steps, tile)
    }
}

/// Whether the best way on from this tile is through a box that no bomb has been laid for.
pub(super) fn is_held_up(situation: &Situation, steps: &Grid<u32>, tile: Tile) -> bool {
    tile.neighbours().into_iter().any(|next| {
        situation.world.cells()[next].terrain.is_breakable()
            && steps[next] + super::compass::A_BOX <= steps[tile]
            && !situation.forecast.will_burn(next)
    })
}

fn is_bad_footing(cell: &Cell) -> bool {
    let is_bad = |hazard: Hazard| hazard.is_track() || hazard == Hazard::Quicksand;
    cell.terrain != Terrain::Floor || cell.hazard.is_some_and(is_bad)
}

/// Whether a duck that was put down there could hide from its own bomb, and so blast its way out.
pub(super) fn has_cover(world: &World, tile: Tile) -> bool {
    let is_floor = |tile: &Tile| world.cells()[*tile].terrain == Terrain::Floor;
    let turns_off = |way: Direction| {
        let sides = Direction::ALL.into_iter().filter(move |side| side.is_across(way));
        let mut lane = tile.ray(way).take_while(is_floor);
        lane.any(|on| sides.clone().any(|side| is_floor(&on.step(side))))
    };
    is_floor(&tile) && Direction::ALL.into_iter().any(turns_off)
}

/// The points for the boxes, skulls and suspect bushes that a bomb would newly clear, and the floor
/// that it would paint. None, if it would burn a power-up.
pub(super) fn harvest(situation: &Situation, bomb: Charge) -> i32 {
    let Situation { world, me, .. } = *situation;
    let paints = world.rules().goal == Goal::Paint;
    let (mut points, mut burns_a_power_up) = (0, false);
    bomb.cover(world, |tile| {
        let (cell, item) = (&world.cells()[tile], situation.item_seen(tile));
        if situation.forecast.will_burn(tile) {
            return;
        }
        let is_elsewhere = tile != bomb.tile;
        burns_a_power_up |= is_elsewhere && item.is_some_and(|item| !item.is_curse());
        let is_cleared =
            item.is_some() || cell.terrain.is_breakable() || situation.suspect == Some(tile);
        points += A_BOX * i32::from(is_elsewhere && is_cleared);
        points += match cell.claim {
            None if paints => BARE_TILE_PAINTED,
            Some(team) if paints && team != me.team => TILE_REPAINTED,
            _ => 0,
        };
    });
    if burns_a_power_up && !paints || !situation.stays_dry(bomb.tile) { 0 } else { points }
}
