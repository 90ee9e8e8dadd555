//! `football`: from where to kick a ball, and which way.

use super::charges::{Charge, at_rest};
use super::compass::{FAR, Link, Target, costs_to};
use super::situation::Situation;
use super::tactics::can_face;
use crate::base::{Direction, Grid, Tick, Tile};
use crate::games::ducks::rules::{Bomb, Duck, Team, Terrain, World};

/// One more kick is taken to cost as much as so many steps.
const A_KICK: u32 = 6;
/// And so many more, if a box has to go before the kicker can stand there.
const A_BOX_IN_THE_WAY: u32 = 8;
/// And so many more, if a bomb is going to set the ball off where it stops.
const INTO_FLAMES: u32 = 12;
/// How long it goes by one look at where the boxes are.
const STALE_AFTER: Tick = 180;
/// It leaves the ball to an ally that is this many steps nearer.
const ALLYS_BALL: u32 = 2;

/// For one team, what it costs to get a ball from each tile into an enemy's goal.
#[derive(Clone, Debug)]
pub(super) struct Pitch {
    to_goal: Grid<u32>,
    /// The plain distance, by which a ball glances off walls.
    steps: Grid<u32>,
    drawn_at: Tick,
}

impl Pitch {
    /// `old` is the last one that the bot had.
    pub(super) fn of(world: &World, team: Team, old: Option<Self>) -> Self {
        if let Some(old) = old.filter(|old| world.tick() < old.drawn_at + STALE_AFTER) {
            return old;
        }
        let is_floor = |tile: Tile| world.cells()[tile].terrain == Terrain::Floor;
        let steps = world.steps_to_goal(team);
        let (mut goals, mut links) = (Vec::new(), Vec::new());
        for (from, cell) in world.cells().iter().filter(|&(tile, _)| is_floor(tile)) {
            if let Some(owner) = cell.claim {
                goals.extend((owner != team).then_some((from, 0)));
                continue;
            }
            for way in Direction::ALL {
                let spot = from.step(way.opposite());
                let cost = A_KICK + if is_floor(spot) { 0 } else { A_BOX_IN_THE_WAY };
                let end =
                    world.is_ground(spot).then(|| destination(world, from, way, &steps, is_floor));
                links.extend(end.flatten().map(|to| Link { from, to, cost }));
            }
        }
        Self { to_goal: costs_to(world, &goals, &links), steps, drawn_at: world.tick() }
    }

    /// Behind the balls, or in the middle while there is none. `None` is to leave them to allies.
    pub(super) fn places_to_be(&self, situation: &Situation) -> Option<Vec<Target>> {
        let Situation { world, me, .. } = *situation;
        let rolling = world.bombs().iter().filter(|bomb| bomb.is_ball());
        let flying =
            world.airborne().iter().map(|flying| &flying.bomb).filter(|bomb| bomb.is_ball());
        let mut balls: Vec<_> = rolling
            .map(|ball| at_rest(world, me, ball).tile)
            .chain(flying.map(Bomb::tile))
            .collect();
        if balls.is_empty() {
            balls.push(world.centre_spot());
        }
        let is_nearer = |ally: &Duck, ball: Tile| {
            ally.tile().distance(ball) + ALLYS_BALL <= me.tile().distance(ball)
        };
        balls.retain(|&ball| !situation.allies().any(|ally| is_nearer(ally, ball)));
        let kicks = balls.iter().flat_map(|&ball| Direction::ALL.map(|way| (ball, way)));
        let spot = |(ball, way): (Tile, Direction)| {
            let spot = Some(ball.step(way.opposite())).filter(|&spot| world.is_ground(spot))?;
            Some((spot, self.cost_after(situation, ball, way)?))
        };
        Some(kicks.filter_map(spot).collect()).filter(|spots: &Vec<_>| !spots.is_empty())
    }

    /// For a ball beside it, if the kick gains ground or is the one that it came for.
    pub(super) fn way_to_kick(&self, situation: &Situation, is_at_goal: bool) -> Option<Direction> {
        let Situation { world, me, .. } = *situation;
        Direction::ALL.into_iter().find(|&way| {
            let at = me.tile().step(way);
            let is_loose = |ball: &Bomb| ball.is_ball() && ball.kicked != Some(way);
            let is_good = |cost| cost < self.to_goal[at] || is_at_goal;
            world.bomb_at(at).is_some_and(is_loose)
                && can_face(me, way)
                && self.cost_after(situation, at, way).is_some_and(is_good)
        })
    }

    /// Whether its flame would set off a ball that could still be played.
    pub(super) fn would_waste_a_ball(&self, world: &World, bomb: &Charge) -> bool {
        let is_promising = |ball: &&Bomb| ball.is_ball() && self.to_goal[ball.tile()] < FAR;
        world.bombs().iter().filter(is_promising).any(|ball| bomb.covers(world, ball.tile()))
    }

    /// `None` for an own goal, or a kick that leaves the ball where nothing can be done with it.
    fn cost_after(&self, situation: &Situation, ball: Tile, way: Direction) -> Option<u32> {
        let Situation { world, me, .. } = *situation;
        // It stands behind the ball by then, and no longer where it is now.
        let is_clear = |tile| world.takes_bomb(tile) || tile == me.tile() && world.is_open(tile);
        let end = destination(world, ball, way, &self.steps, is_clear)?;
        let is_lost = situation.forecast.will_burn(end) && self.to_goal[end] > 0;
        Some(self.to_goal[end] + if is_lost { INTO_FLAMES } else { 0 }).filter(|&cost| cost < FAR)
    }
}

/// Where a kicked ball ends up: it rolls if it can, and else is chipped.
fn destination(
    world: &World,
    from: Tile,
    way: Direction,
    steps: &Grid<u32>,
    is_clear: impl Fn(Tile) -> bool,
) -> Option<Tile> {
    let (mut end, mut heading) = (from, way);
    for _ in 0..world.rules().modes.ball_tiles {
        heading = world.way_off_wall(end, heading, steps).unwrap_or(heading);
        let rolls_on = world.drive(end, Some(heading)).is_some() && is_clear(end.step(heading));
        if !rolls_on || world.cells()[end].claim.is_some() {
            break;
        }
        end = end.step(heading);
    }
    let beyond = |way| {
        let lane = from.ray(way).take_while(|&tile| world.cells().get(tile).is_some());
        lane.skip(1).find(|&tile| is_clear(tile))
    };
    if end == from { beyond(way).or_else(|| beyond(way.opposite())) } else { Some(end) }
}
