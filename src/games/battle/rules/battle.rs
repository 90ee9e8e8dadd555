use std::cmp::Reverse;
use std::sync::Arc;

use super::dice::Dice;
use super::{
    Attribute, Attributes, Command, Event, Force, Refusal, Rules, Side, Stack, Terrain, TimeLimit,
    Unit, steps_between,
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

/// All that a battle has beside its armies. The default is the plain battle's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setting {
    pub(crate) terrain: Terrain,
    pub(crate) limit: Option<TimeLimit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    pub(crate) rules: Arc<Rules>,
    pub(crate) terrain: Terrain,
    pub(crate) limit: Option<TimeLimit>,
    pub(crate) heroes: [Hero; 2],
    /// The left army, and then the right.
    pub(crate) stacks: Vec<Stack>,
    pub(crate) round: u32,
    pub(crate) outcome: Option<Outcome>,
    /// The stacks as they act in every round, and how far this round has got.
    pub(super) order: Arc<[usize]>,
    pub(super) turn: usize,
}

impl Battle {
    /// Each side must start with a stack that fights.
    pub(crate) fn new(rules: Arc<Rules>, forces: &[Force; 2], setting: Setting) -> Self {
        let hero = |force: &Force| Hero {
            attributes: force.hero,
            mana: force.mana(&rules),
            has_acted: false,
            spells: force.spells.iter().fold(0, |all, spell| all | 1 << spell),
        };
        let mut stacks = Vec::new();
        for (side, force) in Side::BOTH.into_iter().zip(forces) {
            stacks.extend(force.army.iter().map(|troop| Stack::new(side, troop, &rules)));
        }
        let heroes = forces.each_ref().map(hero);
        let mut order: Vec<_> = (0..stacks.len()).filter(|&stack| stacks[stack].fights).collect();
        let Setting { terrain, limit } = setting;
        let mut battle = Self {
            rules,
            terrain,
            limit,
            heroes,
            stacks,
            round: 1,
            outcome: None,
            order: [].into(),
            turn: 0,
        };
        // The sort is stable, so ties go to the left side, and then by the army's order.
        order.sort_by_key(|&stack| Reverse(battle.initiative(stack)));
        battle.turn = order.iter().position(|&stack| battle.stacks[stack].is_alive()).unwrap_or(0);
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

    /// Structures do not count.
    pub(crate) fn is_next_to_enemy(&self, stack: usize) -> bool {
        let Stack { side, at, .. } = self.stacks[stack];
        let mut enemies = self.living(side.other()).map(|enemy| &self.stacks[enemy]);
        enemies.any(|enemy| enemy.fights && steps_between(at, enemy.at) == 1)
    }

    /// A refused command changes nothing.
    pub(crate) fn apply(
        &mut self,
        command: Command,
        dice: &mut impl Dice,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Refusal> {
        let (stack, side) = (self.current(), self.side_to_act());
        self.act(command, dice, events)?;
        let was_the_hero = matches!(command, Command::Strike(_) | Command::Cast(_));
        self.outcome = match command {
            Command::Surrender => Some(Outcome::Won(side.other())),
            _ => self.judge(),
        };
        if self.outcome.is_none() {
            self.hurry_reinforcements(events);
            let can_still_act =
                !self.lose_turn_if_frozen(stack, events) && self.stacks[stack].is_alive();
            if !(was_the_hero && can_still_act) {
                self.next_turn(events);
            }
        }
        events.extend(self.outcome.map(Event::Over));
        Ok(())
    }

    /// The command's own effect, without all that follows when the turn passes on.
    pub(crate) fn act(
        &mut self,
        command: Command,
        dice: &mut impl Dice,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        let (stack, side) = (self.current(), self.side_to_act());
        match command {
            Command::Move(to) => self.walk(stack, to, events)?,
            Command::Wait => events.extend([Event::Waited { stack }]),
            Command::Attack(at) => self.attack(stack, at, dice, events)?,
            Command::Strike(at) => self.strike(at, events)?,
            Command::Cast(casting) => self.cast(casting, events)?,
            Command::Surrender => events.extend([Event::Surrendered(side)]),
        }
        Ok(())
    }

    pub(super) fn enemy_at(&self, tile: Tile) -> Result<usize, Refusal> {
        let is_enemy = |&stack: &usize| self.stacks[stack].side != self.side_to_act();
        self.stack_at(tile).filter(is_enemy).ok_or(Refusal::NoEnemy)
    }
}
