//! What the hero could do now, and what each would gain. Spells are judged by their effects, so
//! those from a changed rules file are used too.

use super::position::{
    BOTH_ARMIES, Choice, Position, Worth, best, can_shoot, shot_damage, usual_damage,
};
use crate::base::Tile;
use crate::games::battle::rules::{
    Ability, Attribute, Battle, COLUMNS, Casting, Command, Effect, Outcome, Spell, Stack, Target,
    Tiles, steps_between,
};

/// All that the rules allow, whatever comes of it.
pub(super) fn options(position: &Position) -> Vec<Choice> {
    let (battle, side) = (&position.battle, position.battle.side_to_act());
    if battle.check_hero(None).is_err() {
        return Vec::new();
    }
    let strike = |enemy: usize| Choice {
        command: Command::Strike(battle.stacks[enemy].at),
        gain: position.loss(enemy, battle.strike_damage(side)),
    };
    let mut choices: Vec<_> = battle.living(side.other()).map(strike).collect();
    let is_ready = |&spell: &usize| battle.check_hero(Some(spell)).is_ok();
    for index in battle.hero(side).spells().filter(is_ready) {
        let spell = &battle.rules.spells[index];
        if spell.effect == Effect::Teleport {
            choices.extend(teleports(position, index));
            continue;
        }
        choices.extend(aims(battle, index).into_iter().filter_map(|casting| {
            let targets = battle.spell_targets(casting).ok()?;
            let gain = targets.into_iter().map(|stack| gain_on(position, spell, stack)).sum();
            Some(Choice { command: Command::Cast(casting), gain })
        }));
    }
    choices
}

/// Without the spells that cost the caster more than the enemy, unless they win there and then.
pub(super) fn sound_options(position: &Position) -> Vec<Choice> {
    let (mut choices, side) = (options(position), position.battle.side_to_act());
    choices.retain_mut(|choice| {
        if !hits_own_side(&position.battle, choice.command) {
            return true;
        }
        match position.after(choice.command).and_then(|next| next.battle.outcome) {
            None => hurts_the_enemy_more(position, choice.command),
            Some(outcome) => {
                choice.gain = BOTH_ARMIES;
                outcome == Outcome::Won(side)
            }
        }
    });
    choices
}

fn hits_own_side(battle: &Battle, command: Command) -> bool {
    let Command::Cast(casting) = command else { return false };
    let spell = &battle.rules.spells[casting.spell];
    let is_own = |stack: usize| battle.stacks[stack].side == battle.side_to_act();
    spell.effect == Effect::Damage
        && spell.target != Target::Enemy
        && battle.spell_targets(casting).is_ok_and(|targets| targets.into_iter().any(is_own))
}

/// Both in plain health and at the shop's prices, since whoever watches may count either way.
fn hurts_the_enemy_more(position: &Position, command: Command) -> bool {
    let battle = &position.battle;
    let (mut health, mut gold) = ([0u128; 2], [0u128; 2]);
    let stacks_after = position.stacks_after(command).unwrap_or_default();
    for (before, after) in battle.stacks.iter().zip(stacks_after) {
        let (unit, lost) = (&battle.rules.units[before.unit], before.health - after.health);
        health[before.side as usize] += u128::from(lost);
        gold[before.side as usize] +=
            1000 * u128::from(lost) * u128::from(unit.gold) / u128::from(unit.health);
    }
    let (own, enemy) = (battle.side_to_act() as usize, battle.side_to_act().other() as usize);
    health[own] <= health[enemy] && gold[own] < gold[enemy]
}

/// One casting for each different set of stacks that the spell could touch.
fn aims(battle: &Battle, index: usize) -> Vec<Casting> {
    let (spell, side) = (&battle.rules.spells[index], battle.side_to_act());
    let on = |tile: Tile| Casting::new(index, Some(tile));
    match spell.target {
        Target::Everyone | Target::Enemies | Target::Allies => vec![Casting::new(index, None)],
        Target::Enemy => {
            battle.living(side.other()).map(|enemy| on(battle.stacks[enemy].at)).collect()
        }
        Target::Own => {
            let own = battle.stacks.iter().filter(|stack| stack.side == side);
            let fallen_kind = |stack: &Stack| stack.has_fallen().then_some(stack.unit);
            own.map(|stack| Casting { unit: fallen_kind(stack), ..on(stack.at) }).collect()
        }
        Target::Area => {
            let radius = spell.radius.min(COLUMNS as u32);
            let around = |tiles: Tiles| (0..radius).fold(tiles, |tiles, _| tiles.grown());
            let is_harmful = matches!(spell.effect, Effect::Damage | Effect::Freeze);
            let meant = battle.living(if is_harmful { side.other() } else { side });
            let centres = around(meant.map(|stack| battle.stacks[stack].at).collect());
            let (living, mut covered) = (battle.taken_tiles(), Vec::new());
            let is_new = |&tile: &Tile| {
                let touched = around(Tiles::of(tile)) & living;
                !covered.contains(&touched) && {
                    covered.push(touched);
                    true
                }
            };
            centres.iter().filter(is_new).map(on).collect()
        }
    }
}

fn gain_on(position: &Position, spell: &Spell, stack: usize) -> Worth {
    let battle = &position.battle;
    let (side, target) = (battle.side_to_act(), &battle.stacks[stack]);
    let strength = spell.strength(battle.attribute(side, Attribute::Power));
    // What lies further ahead is too uncertain to count.
    let rounds = spell.rounds.min(2);
    let for_its_owner = match spell.effect {
        Effect::Damage => -position.loss(stack, strength),
        Effect::Heal => position.worth(stack, strength.min(target.full_health - target.health)),
        Effect::Shield if target.shield.is_none() => {
            let threat = enemies_of(battle, stack).map(|enemy| likely_damage(battle, enemy, stack));
            let threat = threat.fold(0, u64::saturating_add);
            position.loss(stack, threat.saturating_mul(u64::from(rounds) * strength) / 100)
        }
        Effect::Freeze if !target.is_frozen() => {
            let harm = |enemy: usize| position.loss(enemy, damage_to(battle, stack, enemy));
            -enemies_of(battle, stack).map(harm).max().unwrap_or(0) * Worth::from(rounds)
        }
        Effect::Shield | Effect::Freeze | Effect::Teleport => 0,
    };
    if target.side == side { for_its_owner } else { -for_its_owner }
}

fn enemies_of(battle: &Battle, stack: usize) -> impl Iterator<Item = usize> + Clone {
    battle.living(battle.stacks[stack].side.other())
}

/// If it attacked from where it stands.
fn damage_to(battle: &Battle, attacker: usize, target: usize) -> u64 {
    match steps_between(battle.stacks[attacker].at, battle.stacks[target].at) {
        1 => usual_damage(battle, attacker),
        _ if can_shoot(battle, attacker) => shot_damage(battle, attacker, target),
        _ => 0,
    }
}

/// Shooters have other targets too.
fn likely_damage(battle: &Battle, attacker: usize, target: usize) -> u64 {
    let targets =
        if can_shoot(battle, attacker) { enemies_of(battle, attacker).count() } else { 1 };
    damage_to(battle, attacker, target) / targets as u64
}

/// The current stack acts right after its hero. So a teleport gives it the first blow on any
/// enemy, or gets shooters out of a fight in time to shoot.
fn teleports(position: &Position, spell: usize) -> Vec<Choice> {
    let battle = &position.battle;
    let (stack, free) = (battle.current(), battle.free_tiles());
    let enemies = enemies_of(battle, stack).map(|enemy| battle.stacks[enemy].at);
    let nearness = |&tile: &Tile| {
        enemies.clone().map(|at| 100 / steps_between(tile, at).max(1).pow(2)).sum::<u32>()
    };
    let landings: Vec<_> = match battle.unit(stack).can(Ability::Shoots) {
        true => vec![free],
        false => enemies.clone().map(|at| Tiles::of(at).grown() & free).collect(),
    };
    let best_attack =
        |position: &Position| best(position.attacks()).map_or(0, |attack| attack.gain);
    let without = best_attack(position);
    let choice = |tiles: Tiles| {
        let to = Some(tiles.iter().min_by_key(nearness)?);
        let command =
            Command::Cast(Casting { to, ..Casting::new(spell, Some(battle.stacks[stack].at)) });
        Some(Choice { command, gain: best_attack(&position.after(command)?) - without })
    };
    landings.into_iter().filter_map(choice).collect()
}
