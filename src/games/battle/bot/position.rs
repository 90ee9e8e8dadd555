//! A battle as the computer sees it: one that it can play on, with a worth put on every stack.

use super::strength::might;
use crate::games::battle::rules::{
    Ability, AverageDice, Battle, BlowKind, Command, Outcome, Side, Stack, Unheard,
};

/// A share of [`BOTH_ARMIES`]. Floating point would not be the same on every machine.
pub(super) type Worth = i64;

/// As they start, however large they are. Each unit has a share by its might.
pub(super) const BOTH_ARMIES: Worth = 1 << 24;
pub(super) const VICTORY: Worth = BOTH_ARMIES / 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) command: Command,
    pub(super) gain: Worth,
}

/// The first of equals.
pub(super) fn best(choices: impl IntoIterator<Item = Choice>) -> Option<Choice> {
    choices.into_iter().min_by_key(|choice| -choice.gain)
}

/// What one point of each stack's health is worth, with 64 bits after the point.
pub(super) struct Prices(Vec<u128>);

impl Prices {
    pub(super) fn of(battle: &Battle) -> Self {
        let in_full = |stack: &Stack| match stack.fights {
            true => {
                u128::from(stack.starting_count()) * might(&battle.rules.units[stack.unit]).max(1)
            }
            false => 0,
        };
        let armies = Side::BOTH.map(|side| {
            battle.stacks.iter().filter(|stack| stack.side == side).map(in_full).sum::<u128>()
        });
        let price = |stack: &Stack| {
            // The whole army falls with a vital stack.
            let at_stake = if stack.is_vital { armies[stack.side as usize] } else { 0 };
            let whole = (in_full(stack) + at_stake) * BOTH_ARMIES as u128 / (armies[0] + armies[1]);
            (whole.max(stack.fights.into()) << 64) / u128::from(stack.full_health)
        };
        Self(battle.stacks.iter().map(price).collect())
    }
}

#[derive(Clone)]
pub(super) struct Position<'a> {
    pub(super) battle: Battle,
    prices: &'a Prices,
}

impl<'a> Position<'a> {
    pub(super) fn new(battle: &Battle, prices: &'a Prices) -> Self {
        Self { battle: battle.clone(), prices }
    }

    /// With average dice. Returns whether the rules allowed it.
    pub(super) fn play(&mut self, command: Command) -> bool {
        self.battle.apply(command, &mut AverageDice, &mut Unheard).is_ok()
    }

    pub(super) fn after(&self, command: Command) -> Option<Self> {
        let mut next = self.clone();
        next.play(command).then_some(next)
    }

    /// The stacks right after the command, before anything regenerates or arrives.
    pub(super) fn stacks_after(&self, command: Command) -> Option<Vec<Stack>> {
        let mut next = self.battle.clone();
        next.act(command, &mut AverageDice, &mut Unheard).ok().map(|()| next.stacks)
    }

    /// Of this much of the stack's health.
    pub(super) fn worth(&self, stack: usize, health: u64) -> Worth {
        ((self.prices.0[stack] * u128::from(health)) >> 64) as Worth
    }

    /// What this much damage would take from the stack.
    pub(super) fn loss(&self, stack: usize, damage: u64) -> Worth {
        let target = &self.battle.stacks[stack];
        let through = damage.saturating_mul((100 - target.shield_percent()).into()) / 100;
        self.worth(stack, through.min(target.health))
    }

    /// With the stacks that are still to arrive.
    pub(super) fn army_worth(&self, side: Side) -> Worth {
        let own = self.battle.stacks.iter().enumerate().filter(|(_, stack)| stack.side == side);
        own.map(|(index, stack)| self.worth(index, health_to_come(stack))).sum()
    }

    /// A beaten army counts for nothing, whatever is left of it.
    pub(super) fn lead(&self, side: Side) -> Worth {
        match self.battle.outcome {
            None => self.army_worth(side) - self.army_worth(side.other()),
            Some(Outcome::Draw) => 0,
            Some(Outcome::Won(winner)) if winner == side => VICTORY + self.army_worth(side),
            Some(Outcome::Won(winner)) => -VICTORY - self.army_worth(winner),
        }
    }

    /// Every attack that the current stack can make, with what it deals less what it takes.
    pub(super) fn attacks(&self) -> impl Iterator<Item = Choice> {
        let (battle, stack) = (&self.battle, self.battle.current());
        let choice = move |enemy: usize| {
            battle.kind_of_attack(stack, enemy).ok()?;
            let command = Command::Attack(battle.stacks[enemy].at);
            let after = self.stacks_after(command)?;
            let lost =
                |stack: usize| self.worth(stack, battle.stacks[stack].health - after[stack].health);
            Some(Choice { command, gain: lost(enemy) - lost(stack) })
        };
        battle.living(battle.side_to_act().other()).filter_map(choice)
    }
}

/// A stack that is still to arrive has all of it.
pub(super) fn health_to_come(stack: &Stack) -> u64 {
    if stack.arrives.is_some() { stack.full_health } else { stack.health }
}

/// Whether its death brings victory nearer. Any other structure is at most in the way.
pub(super) fn matters(stack: &Stack) -> bool {
    stack.fights || stack.is_vital
}

/// Of one whole attack by the stack, on average.
pub(super) fn usual_damage(battle: &Battle, stack: usize) -> u64 {
    let breathes = battle.unit(stack).can(Ability::FireBreath);
    let blows = u64::from(battle.stacks[stack].fights) << u8::from(breathes);
    battle.blow(stack, BlowKind::Melee, &mut AverageDice).product.saturating_mul(blows)
}

pub(super) fn shot_damage(battle: &Battle, shooter: usize, target: usize) -> u64 {
    let through = 100 - battle.cover_percent(shooter, target);
    usual_damage(battle, shooter).saturating_mul(through.into()) / 100
}

pub(super) fn can_shoot(battle: &Battle, stack: usize) -> bool {
    battle.unit(stack).can(Ability::Shoots) && !battle.is_next_to_enemy(stack)
}
