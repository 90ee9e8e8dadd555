//! How strong a purchase is, reckoned without playing it. By Lanchester's square law, that is the
//! damage that it deals in a round times the damage that it can take.

use crate::games::battle::rules::{Ability, Attribute, Effect, Force, Rules, Spell, Target, Unit};

/// The rounds that decide a battle. Mana that lasts longer is wasted.
const ROUNDS: u128 = 5;

/// Of one attack on average, in hundredths, with an allowance for speed and abilities.
fn damage(unit: &Unit) -> u128 {
    let [lowest, highest] = unit.damage().map(u128::from);
    let roll = if unit.can(Ability::HighestDamage) { 2 * highest } else { lowest + highest };
    let bonus = |ability: &Ability| match ability {
        Ability::Shoots => 110,
        Ability::FireBreath => 70,
        Ability::Elusive => 35,
        Ability::Regenerates => 30,
        Ability::AlwaysRetaliates | Ability::StrikesFirst | Ability::Bony => 15,
        Ability::HighestDamage
        | Ability::PiercesCover
        | Ability::Stormproof
        | Ability::Structure => 0,
    };
    let pace = match unit.speed {
        _ if unit.can(Ability::Shoots) => 100,
        0 => 5,
        speed => 68 + 8 * speed.min(8),
    };
    roll * (100 + unit.abilities.iter().map(bonus).sum::<u128>()) * u128::from(pace) / 200
}

/// The root of one unit's strength, so that it adds up over an army.
pub(super) fn might(unit: &Unit) -> u128 {
    (damage(unit) * u128::from(unit.health) * 100).isqrt()
}

pub(super) fn strength(force: &Force, rules: &Rules) -> u128 {
    let total = |measure: fn(&Unit) -> u128| -> u128 {
        let fighters = force.army.iter().filter(|troop| rules.units[troop.unit].fights());
        fighters.map(|troop| u128::from(troop.count) * measure(&rules.units[troop.unit])).sum()
    };
    let (might, health) = (total(might), total(|unit| unit.health.into()).max(1));
    let percent = |attribute, each: u32| u128::from(force.hero[attribute] * each);
    let attack = 100 + percent(Attribute::Attack, rules.attack_percent);
    let luck = 100 + percent(Attribute::Luck, rules.luck_percent).min(100);
    let taken = 100u128.saturating_sub(percent(Attribute::Defence, rules.defence_percent)).max(5);
    // In hundredths. Defence does nothing against a hero, who deals about a quarter of all damage.
    let blows = might.saturating_mul(might) / health / 100 * attack * luck / 10_000;
    let endurance = health * 400 / (3 * taken + 100) + 1;
    let strike = percent(Attribute::Attack, rules.strike_damage);
    let casting = |&spell: &usize| {
        let spell = &rules.spells[spell];
        let casts = force.mana(rules).checked_div(spell.mana).map_or(ROUNDS, u128::from);
        let cast = worth_of_a_cast(spell, force.hero[Attribute::Power], blows / 100, health);
        casts.min(ROUNDS) * cast.saturating_sub(strike)
    };
    let hero = ROUNDS * strike + force.spells.iter().map(casting).max().unwrap_or(0);
    // A hero counts double: it acts from the first round, and does not dwindle as an army does.
    endurance.saturating_mul(blows + 200 * hero / ROUNDS)
}

/// As damage to the enemy, who is taken to have an army like this one.
fn worth_of_a_cast(spell: &Spell, power: u32, blows: u128, health: u128) -> u128 {
    let (strength, rounds) = (u128::from(spell.strength(power)), u128::from(spell.rounds.min(3)));
    let on_one_stack = match spell.effect {
        Effect::Damage => strength.min(health),
        Effect::Heal => strength.min(health / 4) * 2 / 3,
        Effect::Shield => blows * rounds * strength / 600,
        Effect::Freeze => blows * rounds / 6,
        Effect::Teleport => 0,
    };
    let is_harmful = matches!(spell.effect, Effect::Damage | Effect::Freeze);
    let stacks_in_tenths = match (spell.target, is_harmful) {
        (Target::Enemy, true) | (Target::Own, false) => 10,
        (Target::Area, _) => 12,
        (Target::Enemies, true) | (Target::Allies, false) => 22,
        _ => 0,
    };
    on_one_stack * stacks_in_tenths / 10
}
