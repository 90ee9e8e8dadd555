//! What health, blows and whole positions are worth.

use crate::games::battle::rules::{Ability, AverageDice, Battle, BlowKind, Command, Side, Unheard};

/// In hundredths of a gold piece. Floating point would not be the same on every machine.
pub(super) type Worth = i64;

/// Far beyond any purse, and small enough for the sums and products made of it.
const MOST: Worth = 1 << 46;

#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) command: Command,
    pub(super) gain: Worth,
}

/// The first of equals.
pub(super) fn best(choices: Vec<Choice>) -> Option<Choice> {
    choices.into_iter().rev().max_by_key(|choice| choice.gain)
}

/// Of this much of the stack's health, at the shop's price.
pub(super) fn worth(battle: &Battle, stack: usize, health: u64) -> Worth {
    let unit = battle.unit(stack);
    (health.saturating_mul(100 * u64::from(unit.gold)) / u64::from(unit.health)).min(MOST as u64)
        as Worth
}

/// What this much damage would take from the stack.
pub(super) fn loss(battle: &Battle, stack: usize, damage: u64) -> Worth {
    let through = damage.saturating_mul((100 - battle.stacks[stack].shield_percent()).into()) / 100;
    worth(battle, stack, through.min(battle.stacks[stack].health))
}

pub(super) fn army_worth(battle: &Battle, side: Side) -> Worth {
    battle.living(side).map(|stack| worth(battle, stack, battle.stacks[stack].health)).sum()
}

pub(super) fn lead(battle: &Battle, side: Side) -> Worth {
    army_worth(battle, side) - army_worth(battle, side.other())
}

/// Of one whole attack by the stack, on average.
pub(super) fn usual_damage(battle: &Battle, stack: usize) -> u64 {
    let blows = 1 + u64::from(battle.unit(stack).can(Ability::FireBreath));
    battle.blow(stack, BlowKind::Melee, &mut AverageDice).product.saturating_mul(blows)
}

pub(super) fn can_shoot(battle: &Battle, stack: usize) -> bool {
    battle.unit(stack).can(Ability::Shoots) && !battle.is_next_to_enemy(stack)
}

/// The battle after a command with average dice; `None` if it is refused.
pub(super) fn after(battle: &Battle, command: Command) -> Option<Battle> {
    let mut next = battle.clone();
    next.apply(command, &mut AverageDice, &mut Unheard).ok().map(|()| next)
}

/// Every attack that the current stack can make, with what it deals less what it takes.
pub(super) fn attacks(battle: &Battle) -> Vec<Choice> {
    let (stack, side) = (battle.current(), battle.side_to_act());
    let in_reach =
        battle.living(side.other()).filter(|&enemy| battle.kind_of_attack(stack, enemy).is_ok());
    let choice = |enemy: usize| {
        let command = Command::Attack(battle.stacks[enemy].at);
        let next = after(battle, command)?;
        let lost = |stack: usize| {
            worth(battle, stack, battle.stacks[stack].health - next.stacks[stack].health)
        };
        Some(Choice { command, gain: lost(enemy) - lost(stack) })
    };
    in_reach.filter_map(choice).collect()
}
