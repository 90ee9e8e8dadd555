//! Computer players. They press buttons, and go by what the screen shows.
//!
//! A bot thinks every few ticks. It works out when each tile will kill (`forecast`, `dangers`),
//! finds where it can get to alive (`route`), considers its bomb and barrier keys (`tactics`), and
//! heads for the best place in which it can safely wait (`goals`, `appraisal`).

mod appraisal;
mod bots;
mod dangers;
mod forecast;
mod goals;
mod moments;
mod route;
mod situation;
mod skill;
mod tactics;
mod walls;

#[cfg(test)]
mod tests;

pub(crate) use self::bots::Bots;
pub(crate) use self::skill::Skill;

use self::dangers::Caution;
use self::goals::Goals;
use self::route::Step;
use self::situation::Situation;
use self::skill::Traits;
use super::rules::{Buttons, Duck, Inputs, Player, World};
use crate::base::{Direction, Random, Tick, Tile};

const STEADY_FOR: Tick = 14;

/// One duck's pilot for one round.
#[derive(Clone, Debug)]
pub(crate) struct Bot {
    player: Player,
    /// `None` presses buttons at random.
    traits: Option<&'static Traits>,
    random: Random,
    goals: Goals,
    /// `None` is to stand in the middle of its tile.
    step: Option<Step>,
    /// What the plan was made for. It thinks again when any of this changes.
    planned_for: Option<(Tile, usize)>,
    next_thought: Tick,
    /// Before this tick it would rather stand still than turn round again.
    steady_until: Tick,
    stands_until: Tick,
    held: Buttons,
}

impl Bot {
    pub(crate) fn new(player: Player, skill: Skill, seed: u64) -> Self {
        Self {
            player,
            traits: skill.traits(),
            random: Random::new(seed),
            goals: Goals::new(seed),
            step: None,
            planned_for: None,
            next_thought: 0,
            steady_until: 0,
            stands_until: 0,
            held: Buttons::NONE,
        }
    }

    /// Fills in what it holds in the coming tick.
    pub(crate) fn press(&mut self, world: &World, inputs: &mut Inputs) {
        self.held = match self.traits {
            _ if !world.duck(self.player).is_alive() => Buttons::NONE,
            Some(traits) => self.play(world, traits),
            None => self.flail(world.tick()),
        };
        inputs[self.player.index()] = self.held;
    }

    fn flail(&mut self, now: Tick) -> Buttons {
        if now < self.next_thought {
            return self.held;
        }
        self.next_thought = now + 4 + self.random.below(20);
        let way =
            self.random.pick(Direction::ALL.into_iter()).map_or(Buttons::NONE, Buttons::toward);
        let keys = [(Buttons::BOMB, 8), (Buttons::BARRIER, 4), (Buttons::NONE, 88)];
        way | self.random.pick_weighted(keys.into_iter()).unwrap_or_default()
    }

    fn play(&mut self, world: &World, traits: &'static Traits) -> Buttons {
        let (me, now) = (world.duck(self.player), world.tick());
        if me.carried.is_some() {
            self.planned_for = None;
            return Buttons::NONE;
        }
        let circumstances = Some((me.tile(), world.bombs().len()));
        if now >= self.next_thought || circumstances != self.planned_for {
            (self.planned_for, self.next_thought) = (circumstances, now + traits.thinks_every);
            let situation = Situation::new(world, me, traits);
            let keys_are_up = !self.held.has(Buttons::BOMB | Buttons::BARRIER);
            if keys_are_up
                && let Some(press) = tactics::choose(&situation, &mut self.goals, &mut self.random)
            {
                self.next_thought = now + 1;
                return press;
            }
            self.step = self.goals.next_step(&situation, &mut self.random);
            self.damp_dithering(&situation);
        }
        self.steer(world, me).map_or(Buttons::NONE, Buttons::toward)
    }

    /// Two plans of about equal worth can each look better from the other's side of a border.
    fn damp_dithering(&mut self, situation: &Situation) {
        let Situation { world, me, .. } = *situation;
        let turns_round =
            me.momentum.is_some_and(|way| self.steer(world, me) == Some(way.opposite()));
        if !turns_round {
            return;
        }
        self.goals.think_twice(world.tick());
        let can_wait =
            || situation.chart(me, &situation.forecast, Caution::Bold).has_escape(2 * STEADY_FOR);
        if world.tick() < self.steady_until && world.hazard_under(me).is_none() && can_wait() {
            self.stands_until = self.steady_until;
            self.next_thought = self.steady_until;
        }
        self.steady_until = world.tick() + STEADY_FOR;
    }

    fn steer(&self, world: &World, me: &Duck) -> Option<Direction> {
        let to_centre = me.place.offset().whole_ticks(me.ticks_per_tile(world.rules()));
        match self.step {
            _ if world.tick() < self.stands_until => None,
            Some(step) if world.tick() >= step.from => Some(step.way),
            _ => me.place.side().filter(|_| to_centre > 0).map(Direction::opposite),
        }
    }
}
