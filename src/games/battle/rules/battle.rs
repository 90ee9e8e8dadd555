use std::cmp::Reverse;
use std::sync::Arc;

use super::dice::Dice;
use super::{
    Attribute, Attributes, Command, Event, Force, Refusal, Rules, Side, Stack, Tiles, Unit,
    steps_between,
};
use crate::base::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won(Side),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hero {
    pub(crate) attributes: Attributes,
    pub(crate) mana: u32,
    pub(crate) has_acted: bool,
    /// A bit for each of the rules' spells.
    spells: u32,
}

impl Hero {
    pub(crate) fn spells(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let spells = self.spells;
        (0..(u32::BITS - spells.leading_zeros()) as usize)
            .filter(move |spell| spells >> spell & 1 == 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    pub(crate) rules: Arc<Rules>,
    pub(crate) heroes: [Hero; 2],
    /// The left army, and then the right.
    pub(crate) stacks: Vec<Stack>,
    pub(crate) round: u32,
    pub(crate) outcome: Option<Outcome>,
    /// The stacks as they act in every round, and how far this round has got.
    order: Arc<[usize]>,
    turn: usize,
}

impl Battle {
    pub(crate) fn new(rules: Arc<Rules>, forces: &[Force; 2]) -> Self {
        let hero = |force: &Force| Hero {
            attributes: force.hero,
            mana: force.mana(&rules),
            has_acted: false,
            spells: force.spells.iter().fold(0, |all, spell| all | 1 << spell),
        };
        let mut stacks = Vec::new();
        for (side, force) in Side::BOTH.into_iter().zip(forces) {
            stacks.extend(force.army.iter().map(|troop| {
                let unit_health = u64::from(rules.units[troop.unit].health);
                let (unit, at, health) = (troop.unit, troop.at, troop.count * unit_health);
                Stack {
                    side,
                    unit,
                    at,
                    health,
                    full_health: health,
                    unit_health,
                    has_retaliated: false,
                    shield: None,
                }
            }));
        }
        let heroes = forces.each_ref().map(hero);
        let mut battle =
            Self { rules, heroes, stacks, round: 1, outcome: None, order: [].into(), turn: 0 };
        let mut order: Vec<_> = (0..battle.stacks.len()).collect();
        // The sort is stable, so ties go to the left side, and then by the army's order.
        order.sort_by_key(|&stack| Reverse(battle.initiative(stack)));
        battle.order = order.into();
        battle
    }

    /// The stack whose turn it is.
    pub(crate) fn current(&self) -> usize {
        self.order[self.turn]
    }

    pub(crate) fn side_to_act(&self) -> Side {
        self.stacks[self.current()].side
    }

    /// The living stacks from the current one on, each with whether its turn is in this round.
    pub(crate) fn coming_turns(&self) -> impl Iterator<Item = (usize, bool)> {
        let (done, to_come) = self.order.split_at(self.turn);
        let turns = to_come
            .iter()
            .map(|&stack| (stack, true))
            .chain(done.iter().map(|&stack| (stack, false)));
        turns.filter(|&(stack, _)| self.stacks[stack].is_alive())
    }

    pub(crate) fn hero(&self, side: Side) -> &Hero {
        &self.heroes[side as usize]
    }

    pub(crate) fn attribute(&self, side: Side, attribute: Attribute) -> u32 {
        self.hero(side).attributes[attribute]
    }

    pub(crate) fn unit(&self, stack: usize) -> &Unit {
        &self.rules.units[self.stacks[stack].unit]
    }

    pub(crate) fn initiative(&self, stack: usize) -> u32 {
        let morale = self.attribute(self.stacks[stack].side, Attribute::Morale);
        self.unit(stack).initiative + morale * self.rules.morale_initiative
    }

    pub(crate) fn living(&self, side: Side) -> impl Iterator<Item = usize> + Clone {
        let is_theirs =
            move |&stack: &usize| self.stacks[stack].side == side && self.stacks[stack].is_alive();
        (0..self.stacks.len()).filter(is_theirs)
    }

    pub(crate) fn stack_at(&self, tile: Tile) -> Option<usize> {
        self.stacks.iter().position(|stack| stack.at == tile && stack.is_alive())
    }

    pub(crate) fn free_tiles(&self) -> Tiles {
        !self
            .stacks
            .iter()
            .filter(|stack| stack.is_alive())
            .map(|stack| stack.at)
            .collect::<Tiles>()
    }

    /// Where the stack could move to.
    pub(crate) fn reach(&self, stack: usize) -> Tiles {
        let (free, speed) = (self.free_tiles(), self.unit(stack).speed as usize);
        Tiles::of(self.stacks[stack].at).spreading(free).nth(speed).unwrap_or_default() & free
    }

    /// The straightest of the shortest ways, with both its ends; empty if `to` is out of reach.
    pub(crate) fn path(&self, stack: usize, to: Tile) -> Vec<Tile> {
        if !self.reach(stack).contains(to) {
            return Vec::new();
        }
        let from = self.stacks[stack].at;
        let rings: Vec<_> = Tiles::of(from)
            .spreading(self.free_tiles())
            .take_while(|ring| !ring.contains(to))
            .collect();
        let mut path = vec![to];
        for ring in rings.into_iter().rev() {
            let steps = ring & Tiles::of(path[path.len() - 1]).grown();
            path.extend(
                steps.iter().min_by_key(|step| (step.x - from.x).pow(2) + (step.y - from.y).pow(2)),
            );
        }
        path.reverse();
        path
    }

    pub(crate) fn is_next_to_enemy(&self, stack: usize) -> bool {
        let Stack { side, at, .. } = self.stacks[stack];
        self.living(side.other()).any(|enemy| steps_between(at, self.stacks[enemy].at) == 1)
    }

    /// A refused command changes nothing.
    pub(crate) fn apply(
        &mut self,
        command: Command,
        dice: &mut impl Dice,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        let stack = self.current();
        match command {
            Command::Move(to) => {
                self.check_is_free(to)?;
                if !self.reach(stack).contains(to) {
                    return Err(Refusal::TooFar);
                }
                self.stacks[stack].at = to;
                events.extend([Event::Moved { stack, to }]);
            }
            Command::Wait => events.extend([Event::Waited { stack }]),
            Command::Attack(at) => self.attack(stack, at, dice, events)?,
            Command::Strike(at) => self.strike(at, events)?,
            Command::Cast { spell, at, to } => self.cast(spell, at, to, events)?,
        }
        let was_the_hero = matches!(command, Command::Strike(_) | Command::Cast { .. });
        self.outcome = match Side::BOTH.map(|side| self.living(side).next().is_some()) {
            [true, true] => None,
            [false, false] => Some(Outcome::Draw),
            [left, _] => Some(Outcome::Won(if left { Side::Left } else { Side::Right })),
        };
        match self.outcome {
            Some(outcome) => events.extend([Event::Over(outcome)]),
            None if was_the_hero && self.stacks[stack].is_alive() => {}
            None => self.next_turn(events),
        }
        Ok(())
    }

    pub(super) fn check_is_free(&self, tile: Tile) -> Result<(), Refusal> {
        match self.stack_at(tile) {
            _ if !Tiles::ALL.contains(tile) => Err(Refusal::NoTile),
            Some(_) => Err(Refusal::Taken),
            None => Ok(()),
        }
    }

    pub(super) fn enemy_at(&self, tile: Tile) -> Result<usize, Refusal> {
        let is_enemy = |&stack: &usize| self.stacks[stack].side != self.side_to_act();
        self.stack_at(tile).filter(is_enemy).ok_or(Refusal::NoEnemy)
    }

    fn next_turn(&mut self, events: &mut impl Extend<Event>) {
        loop {
            self.turn = (self.turn + 1) % self.order.len();
            if self.turn == 0 {
                self.begin_round();
                events.extend([Event::Round(self.round)]);
            }
            if self.stacks[self.current()].is_alive() {
                return;
            }
        }
    }

    fn begin_round(&mut self) {
        self.round += 1;
        self.heroes.iter_mut().for_each(|hero| hero.has_acted = false);
        for stack in &mut self.stacks {
            stack.has_retaliated = false;
            stack.shield.take_if(|shield| shield.last_round < self.round);
        }
    }
}
