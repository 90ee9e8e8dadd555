//! Computer players. They press buttons, and go by what the screen shows.
//!
//! A bot thinks every few ticks. It works out when each tile will kill (`forecast`, `dangers`) and
//! what it is after (`errand`), considers its two keys (`tactics`), and heads for the best place in
//! which it can safely wait (`search`, `goals`, `appraisal`).

mod appraisal;
mod attention;
mod bombing;
mod bots;
mod chains;
mod charges;
mod chart;
mod compass;
mod dangers;
mod daring;
mod errand;
mod football;
mod forecast;
mod goals;
mod intent;
mod mission;
mod moments;
mod perils;
mod prudence;
mod pursuers;
mod quarry;
mod revenge;
mod search;
mod sending;
mod shunning;
mod situation;
mod skill;
mod steering;
mod tactics;
mod traps;
mod tricks;
mod walls;

#[cfg(test)]
mod tests;

pub(crate) use self::bots::Bots;
pub(crate) use self::skill::Skill;

use self::attention::{ATTENTION_RANGE, has_noticed};
use self::chains::{Chain, Move};
use self::intent::Intent;
use self::mission::Role;
use self::revenge::Driver;
use self::situation::Situation;
use self::skill::Traits;
use self::steering::Steering;
use super::rules::{Airborne, Bomb, Buttons, Flight, Inputs, Player, World};
use crate::base::{Direction, Random, Tick, Tile};

/// A companion does not win the game for people who have stood still for this long.
const PATIENCE: Tick = 480;

/// One duck's pilot for one round.
#[derive(Clone, Debug)]
pub(crate) struct Bot {
    player: Player,
    /// `None` presses buttons at random.
    traits: Option<&'static Traits>,
    has_people: bool,
    /// Where those of its friends were who were alive, and when one of them last took a step.
    friends: (Vec<Option<Tile>>, Tick),
    random: Random,
    chain: Chain,
    intent: Intent,
    driver: Driver,
    steering: Steering,
    /// What the plan was made for. It thinks again when any of this changes.
    planned_for: Option<(Tile, usize)>,
    next_thought: Tick,
    held: Buttons,
}

impl Bot {
    pub(crate) fn new(player: Player, skill: Skill, seed: u64) -> Self {
        Self {
            player,
            traits: skill.traits(),
            has_people: false,
            friends: Default::default(),
            random: Random::new(seed),
            chain: Chain::default(),
            intent: Intent::new(seed),
            driver: Driver::default(),
            steering: Steering::default(),
            planned_for: None,
            next_thought: 0,
            held: Buttons::NONE,
        }
    }

    pub(crate) fn beside_people(self, has_people: bool) -> Self {
        Self { has_people, ..self }
    }

    fn role(&mut self, world: &World) -> Role {
        if !self.has_people || !world.is_quest() {
            return Role::Alone;
        }
        let others = world.ducks().iter().filter(|duck| duck.player != self.player);
        let tiles: Vec<_> = others.map(|duck| duck.is_alive().then(|| duck.tile())).collect();
        // Being revived somewhere else is no step.
        let mut ways = tiles.iter().zip(&self.friends.0).filter_map(|(now, then)| now.zip(*then));
        if ways.any(|(now, then)| now != then) {
            self.friends.1 = world.tick();
        }
        self.friends.0 = tiles;
        if world.tick() > self.friends.1 + PATIENCE { Role::Waiting } else { Role::Companion }
    }

    /// Fills in what it holds in the coming tick.
    pub(crate) fn press(&mut self, world: &World, inputs: &mut Inputs) {
        self.held = match self.traits {
            None => self.flail(world.tick()),
            Some(traits) if world.duck(self.player).is_alive() => self.play(world, traits),
            Some(traits) => {
                let cart = world.avenger(self.player);
                cart.map_or(Buttons::NONE, |cart| self.driver.press(world, cart, traits))
            }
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
        let is_held =
            |flying: &Airborne| flying.flight == Flight::Held && flying.bomb.sender == me.player;
        if me.is_busy() || world.airborne().iter().any(is_held) {
            self.planned_for = None;
            return Buttons::NONE;
        }
        let matters = |bomb: &&Bomb| {
            bomb.tile().distance(me.tile()) <= ATTENTION_RANGE
                && has_noticed(world, me, traits, bomb)
        };
        let weight = |bomb: &Bomb| 1 + usize::from(bomb.kicked.is_some());
        let circumstances =
            Some((me.tile(), world.bombs().iter().filter(matters).map(weight).sum()));
        if now >= self.next_thought || circumstances != self.planned_for {
            (self.planned_for, self.next_thought) = (circumstances, now + traits.thinks_every);
            let role = self.role(world);
            if let Some(press) = self.think(&Situation::new(world, me, traits, role)) {
                self.next_thought = now + 1;
                return press;
            }
        }
        self.steering.key(world, me).map_or(Buttons::NONE, Buttons::toward)
    }

    /// Returns what to press on the spot, or else chooses the next step.
    fn think(&mut self, situation: &Situation) -> Option<Buttons> {
        let Situation { world, me, .. } = *situation;
        let Self { intent, random, steering, chain, .. } = self;
        let errand = intent.take_bearings(situation, random);
        match chain.advance(situation, random) {
            Some(Move::Lay) => return Some(Buttons::BOMB),
            Some(Move::Walk(step)) => {
                steering.step = step;
                return None;
            }
            None => {}
        }
        if !self.held.has(Buttons::BOMB | Buttons::BARRIER) {
            if let Some(press) = tactics::choose(situation, &errand, intent, random) {
                intent.think_afresh();
                return Some(press);
            }
        } else if me.glove || me.line_bomb {
            // Once the key is up, a second press may be due.
            self.next_thought = world.tick() + 1;
        }
        steering.step = goals::next_step(situation, &errand, intent, random);
        // Two plans of about equal worth can each look better from the other's side of a border.
        if steering.turns_round(world, me) {
            intent.stick_to_goal(world.tick());
        }
        None
    }
}
