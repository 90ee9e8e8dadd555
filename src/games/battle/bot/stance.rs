//! Whether a side should wait for the enemy, or go to it.
//!
//! A stack cannot move and attack in one turn, so stepping up to an enemy hands over the first
//! blow. Whoever would win from afar, or by the clock, can leave that to the other side.

use super::position::{can_shoot, health_to_come, shot_damage};
use crate::games::battle::rules::{Ability, Attribute, Battle, Command, Effect, Side, Target};

/// Until this round a side may wait or gather as it likes. After it, somebody is watching.
const PATIENCE_ROUNDS: u32 = 3;
/// A side keeps up a duel from afar for longer, if it would have won by this round.
const DUEL_ROUNDS: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stance {
    /// Guard, and let them come.
    Hold,
    /// Draw near, but step up to an enemy only where that pays.
    Advance,
    /// Step up whatever it costs.
    Charge,
}

/// Of the side whose turn it is.
pub(super) fn stance(battle: &Battle) -> Stance {
    let side = battle.side_to_act();
    let (ours, theirs) = (rounds_to_win(battle, side), rounds_to_win(battle, side.other()));
    let has_the_clock = battle.limit.map(|limit| limit.winner == side);
    let is_early = battle.round <= PATIENCE_ROUNDS;
    let ends_soon = ours.saturating_add(battle.round.into()) <= DUEL_ROUNDS;
    let is_patient =
        is_early || has_the_clock == Some(true) || ends_soon && is_in_a_duel(battle, side);
    if ours < theirs && is_patient {
        Stance::Hold
    } else if is_early && has_the_clock != Some(false) {
        Stance::Advance
    } else {
        Stance::Charge
    }
}

/// Whether it shoots, or is hurt. An enemy who does nothing is no reason to stand about.
fn is_in_a_duel(battle: &Battle, side: Side) -> bool {
    let is_hurt = |stack: usize| battle.stacks[stack].health < battle.stacks[stack].full_health;
    battle.living(side).any(|stack| is_hurt(stack) || can_shoot(battle, stack))
}

/// If no stack moved again; `u64::MAX` for never.
fn rounds_to_win(battle: &Battle, side: Side) -> u64 {
    let (mut all, mut weakest_vital) = (0u64, u64::MAX);
    for enemy in (0..battle.stacks.len()).filter(|&stack| battle.stacks[stack].side != side) {
        let stack = &battle.stacks[enemy];
        if stack.fights {
            all = all.saturating_add(health_to_come(stack));
        }
        if stack.is_vital && stack.is_alive() {
            weakest_vital = weakest_vital.min(stack.health);
        }
    }
    let by_force = rounds_to_deal(battle, side, all.min(weakest_vital));
    let limit = battle.limit.filter(|limit| limit.winner == side);
    limit.map_or(by_force, |limit| by_force.min((limit.rounds - battle.round).into()))
}

fn rounds_to_deal(battle: &Battle, side: Side, damage: u64) -> u64 {
    let Some(target) = battle.living(side.other()).max_by_key(|&enemy| battle.stacks[enemy].health)
    else {
        return 0;
    };
    let shooters = battle.living(side).filter(|&stack| can_shoot(battle, stack));
    let shots = shooters.map(|stack| shot_damage(battle, stack, target));
    let strike = battle.strike_damage(side);
    let regrowth = match battle.unit(target).can(Ability::Regenerates) {
        true => {
            battle.stacks[target].full_health / 100 * u64::from(battle.rules.regeneration_percent)
        }
        false => 0,
    };
    let a_round = shots.fold(strike, u64::saturating_add).saturating_sub(regrowth);
    let (bolt, casts) = best_bolt(battle, side);
    let extra = bolt.saturating_sub(strike);
    let rounds = |damage: u64, a_round: u64| match a_round {
        0 if damage > 0 => u64::MAX,
        _ => damage.div_ceil(a_round.max(1)),
    };
    let if_mana_lasts = rounds(damage, a_round.saturating_add(extra));
    if_mana_lasts.max(rounds(damage.saturating_sub(extra * casts), a_round))
}

/// The damage of the hero's strongest spell that spares its own side, and how often it can be cast.
fn best_bolt(battle: &Battle, side: Side) -> (u64, u64) {
    let (hero, power) = (battle.hero(side), battle.attribute(side, Attribute::Power));
    let bolts = hero.spells().map(|spell| &battle.rules.spells[spell]).filter(|spell| {
        spell.effect == Effect::Damage
            && matches!(spell.target, Target::Enemy | Target::Enemies | Target::Area)
            && spell.mana <= hero.mana
    });
    let casts = |mana: u32| hero.mana.checked_div(mana).unwrap_or(u32::MAX).into();
    bolts.map(|spell| (spell.strength(power), casts(spell.mana))).max().unwrap_or_default()
}

/// Whether the answer to this attack may kill the side's last stack, while its hero could still win
/// without it. An enemy that strong would kill the stack at its own turn, but may never take one.
pub(super) fn is_suicide(battle: &Battle, command: Command) -> bool {
    let (stack, side) = (battle.current(), battle.side_to_act());
    let is_last = battle.living(side).all(|own| own == stack || !battle.stacks[own].fights);
    if !is_last || !matches!(command, Command::Attack(_)) || rounds_to_win(battle, side) == u64::MAX
    {
        return false;
    }
    let forecasts = battle.preview(command).unwrap_or_default();
    let dying: Vec<_> = (forecasts.iter())
        .filter(|forecast| forecast.health.most == battle.stacks[forecast.stack].health)
        .map(|forecast| forecast.stack)
        .collect();
    dying == [stack]
}
