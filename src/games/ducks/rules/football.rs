//! `football`: the balls are bombs, and where each duck starts is a goal of its team.

use super::world::Timer;
use super::{Blast, Bomb, BombKind, Duck, Event, Player, Team, Terrain, World};
use crate::base::{Direction, Grid, Tile};

/// In steps from the centre spot. For every two more, a goal reaches one step further.
const SHORT_PITCH: u32 = 7;
const DEEPEST_GOAL: u32 = 5;

impl World {
    /// A goal that is far from the centre spot is a deeper one, or hardly a ball would get there.
    pub(super) fn mark_goals(&mut self) {
        let walk = |duck: &Duck| (duck.team, self.steps_from(duck.start));
        let walks: Vec<_> = self.ducks.iter().map(walk).collect();
        for (team, steps) in &walks {
            let depth =
                (steps[self.centre_spot].saturating_sub(SHORT_PITCH) / 2).clamp(1, DEEPEST_GOAL);
            let is_in_goal = |&tile: &Tile| {
                let mut rivals = walks.iter().filter(|(other, _)| other != team);
                steps[tile] <= depth && rivals.all(|(_, theirs)| theirs[tile] > steps[tile])
            };
            let centre_spot = self.centre_spot;
            for tile in self.cells.tiles().filter(is_in_goal).filter(|&tile| tile != centre_spot) {
                self.sweep(tile);
                self.cells[tile].claim = Some(*team);
            }
        }
    }

    pub(super) fn play_football(&mut self) {
        let goal_of = |world: &Self, bomb: &Bomb| world.cells[bomb.tile()].claim;
        while let Some(id) = self.find_bomb(|bomb| bomb.is_ball() && goal_of(self, bomb).is_some())
            && let Some(ball) = self.take_bomb(id)
            && let Some(against) = goal_of(self, &ball)
        {
            self.score_goal(ball, against);
        }
        let in_the_air = self.airborne.iter().map(|airborne| &airborne.bomb);
        let in_play = self.bombs.iter().chain(in_the_air).filter(|bomb| bomb.is_ball()).count();
        let coming = self.timers.iter().filter(|(_, timer)| *timer == Timer::KickOff).count();
        if in_play + coming < self.ducks.len().div_ceil(self.rules.modes.ducks_a_ball as usize) {
            self.timers.schedule(self.tick + self.rules.modes.kick_off_ticks, Timer::KickOff);
        }
    }

    /// An own goal counts for every other team. A ball that nobody has touched counts for none.
    fn score_goal(&mut self, ball: Bomb, against: Team) {
        if ball.goes_off_at.is_none() {
            return;
        }
        let kicker = self.duck(ball.sender).team;
        let scores =
            |&team: &Team| if kicker == against { team != against } else { team == kicker };
        for team in self.teams().filter(scores).collect::<Vec<_>>() {
            *self.score_mut(team) += 1;
        }
        self.events.push(Event::Goal { player: ball.sender, against, at: ball.tile() });
    }

    pub(super) fn kick_off(&mut self) {
        let Some(at) = self.nearest_open(self.kick_off_spot()) else { return };
        let blast = Blast { reach: self.rules.modes.ball_reach, pierces: false };
        let ball = self.new_bomb(BombKind::Ball, self.ducks[0].player, at, blast);
        self.launch(ball, at, at);
        self.events.push(Event::KickOff { at });
    }

    /// The greater the lead, the nearer to the leader's goal: up to half of the way.
    fn kick_off_spot(&self) -> Tile {
        let Some(leader) = self.leader() else { return self.centre_spot };
        let others = self.teams().filter(|&team| team != leader);
        let lead = others.map(|team| self.points_behind(team)).min().unwrap_or(0);
        let steps = self.steps_from(self.duck(leader.0).start);
        let nearer =
            |&tile: &Tile| tile.neighbours().into_iter().find(|&next| steps[next] < steps[tile]);
        let shift = (lead * self.rules.modes.kick_off_shift).min(steps[self.centre_spot] / 2);
        let way = std::iter::successors(Some(self.centre_spot), nearer);
        way.take(shift as usize + 1).last().unwrap_or(self.centre_spot)
    }

    /// From each tile to the nearest goal that the team can score in, through boxes if need be.
    pub(crate) fn steps_to_goal(&self, team: Team) -> Grid<u32> {
        let cells = self.cells.iter();
        let goals = cells.filter(|(_, cell)| cell.claim.is_some_and(|owner| owner != team));
        let goals = goals.map(|(tile, _)| tile).collect();
        self.cells.steps_from(goals, u32::MAX, |tile| self.is_ground(tile))
    }

    /// A ball that meets a wall or a box turns, if that takes it nearer to where its kicker scores.
    /// Otherwise it would take half a dozen kicks to get one round the corners of a maze.
    pub(crate) fn way_off_wall(
        &self,
        at: Tile,
        way: Direction,
        to_goal: &Grid<u32>,
    ) -> Option<Direction> {
        let meets_wall = self.cells[at.step(way)].terrain != Terrain::Floor;
        let sides = Direction::ALL.into_iter().filter(|side| meets_wall && side.is_across(way));
        sides
            .filter(|&side| to_goal[at.step(side)] < to_goal[at])
            .find(|&side| self.can_slide(at, side))
    }

    pub(super) fn glance(&self, ball: &Bomb, way: Direction) -> Option<Direction> {
        let to_goal = ball.is_ball().then(|| self.steps_to_goal(self.duck(ball.sender).team))?;
        self.way_off_wall(ball.tile(), way, &to_goal)
    }

    /// Where a ball goes that cannot roll: over what is in the way, or else back over the kicker.
    pub(crate) fn chip_target(&self, from: Tile, way: Direction) -> Option<Tile> {
        [way, way.opposite()].into_iter().find_map(|way| {
            let lane = from.ray(way).take_while(|&tile| self.cells.get(tile).is_some());
            lane.skip(1).find(|&tile| self.takes_bomb(tile))
        })
    }

    pub(super) fn chip(&mut self, player: Player, ball: Bomb, way: Direction) {
        let from = ball.tile();
        if let Some(at) = self.chip_target(from, way)
            && let Some(ball) = self.take_bomb(ball.id)
        {
            self.launch(self.sent_by(player, ball), from, at);
            self.events.push(Event::Throw { player, from, at });
        }
    }
}
