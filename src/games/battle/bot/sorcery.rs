//! What the hero could do now, and what each would gain. Spells are judged by their effects, so
//! those from a changed rules file are used too.

use super::appraisal::{Choice, Worth, after, attacks, best, can_shoot, loss, usual_damage, worth};
use crate::base::Tile;
use crate::games::battle::rules::{
    Ability, Attribute, Battle, Casting, Command, Effect, Spell, Target, Tiles, steps_between,
};

/// Only commands that the rules allow.
pub(super) fn options(battle: &Battle) -> Vec<Choice> {
    let side = battle.side_to_act();
    if battle.check_hero(None).is_err() {
        return Vec::new();
    }
    let strike = |enemy: usize| Choice {
        command: Command::Strike(battle.stacks[enemy].at),
        gain: loss(battle, enemy, battle.strike_damage(side)),
    };
    let mut choices: Vec<_> = battle.living(side.other()).map(strike).collect();
    for index in battle.hero(side).spells().filter(|&spell| battle.check_hero(Some(spell)).is_ok())
    {
        let spell = &battle.rules.spells[index];
        if spell.effect == Effect::Teleport {
            choices.extend(teleports(battle, index));
            continue;
        }
        choices.extend(aims(battle, spell).into_iter().filter_map(|at| {
            let gains = battle
                .spell_targets(Casting::new(index, at))
                .ok()?
                .into_iter()
                .map(|stack| gain_on(battle, spell, stack));
            Some(Choice { command: Command::Cast(Casting::new(index, at)), gain: gains.sum() })
        }));
    }
    choices
}

/// One tile for each different set of stacks that the spell could touch.
fn aims(battle: &Battle, spell: &Spell) -> Vec<Option<Tile>> {
    let stacks: Tiles = battle.stacks.iter().map(|stack| stack.at).collect();
    match spell.target {
        Target::Everyone | Target::Enemies | Target::Allies => vec![None],
        Target::Enemy | Target::Own => stacks.iter().map(Some).collect(),
        Target::Area => {
            let around = |tiles: Tiles| {
                tiles.spreading(Tiles::ALL).nth(spell.radius.min(12) as usize).unwrap_or(tiles)
            };
            let (living, mut covered) = (battle.taken_tiles(), Vec::new());
            let is_new = |&tile: &Tile| {
                let touched = around(Tiles::of(tile)) & living;
                !covered.contains(&touched) && {
                    covered.push(touched);
                    true
                }
            };
            around(living).iter().filter(is_new).map(Some).collect()
        }
    }
}

fn gain_on(battle: &Battle, spell: &Spell, stack: usize) -> Worth {
    let (side, target) = (battle.side_to_act(), &battle.stacks[stack]);
    let strength = spell.strength(battle.attribute(side, Attribute::Power));
    let for_its_owner = match spell.effect {
        Effect::Damage => -loss(battle, stack, strength),
        Effect::Heal => worth(battle, stack, strength.min(target.full_health - target.health)),
        Effect::Shield if target.shield.is_none() => {
            let rounds = u64::from(spell.rounds.min(2));
            loss(battle, stack, threat_to(battle, stack).saturating_mul(rounds * strength) / 100)
        }
        Effect::Shield | Effect::Teleport | Effect::Freeze => 0,
    };
    if target.side == side { for_its_owner } else { -for_its_owner }
}

/// The damage that is likely to come its way in a round. Archers have other targets too.
fn threat_to(battle: &Battle, stack: usize) -> u64 {
    let damage =
        |enemy: usize| match steps_between(battle.stacks[enemy].at, battle.stacks[stack].at) {
            1 => usual_damage(battle, enemy),
            _ if can_shoot(battle, enemy) => usual_damage(battle, enemy) / 3,
            _ => 0,
        };
    battle.living(battle.stacks[stack].side.other()).map(damage).fold(0, u64::saturating_add)
}

/// The current stack acts right after its hero. So a teleport gives it the first blow on any
/// enemy, or gets archers out of a fight in time to shoot.
fn teleports(battle: &Battle, spell: usize) -> Vec<Choice> {
    let (stack, free) = (battle.current(), battle.free_tiles());
    let enemies = battle.living(battle.side_to_act().other()).map(|enemy| battle.stacks[enemy].at);
    let nearness = |&tile: &Tile| {
        enemies.clone().map(|at| 100 / steps_between(tile, at).max(1).pow(2)).sum::<u32>()
    };
    let landings: Vec<_> = match battle.unit(stack).can(Ability::Shoots) {
        true => vec![free],
        false => enemies.clone().map(|at| Tiles::of(at).grown() & free).collect(),
    };
    let best_attack = |battle: &Battle| best(attacks(battle)).map_or(0, |attack| attack.gain);
    let without = best_attack(battle);
    let choice = |tiles: Tiles| {
        let to = Some(tiles.iter().min_by_key(nearness)?);
        let command =
            Command::Cast(Casting { to, ..Casting::new(spell, Some(battle.stacks[stack].at)) });
        Some(Choice { command, gain: best_attack(&after(battle, command)?) - without })
    };
    landings.into_iter().filter_map(choice).collect()
}
