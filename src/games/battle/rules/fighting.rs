//! Attacks, and the one function through which all damage goes.

use super::dice::Dice;
use super::{
    Ability, Attribute, Battle, Blow, BlowKind, Change, Event, Feature, Refusal, steps_between,
};
use crate::base::Tile;

impl Battle {
    pub(super) fn attack(
        &mut self,
        attacker: usize,
        at: Tile,
        dice: &mut impl Dice,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Refusal> {
        let target = self.enemy_at(at)?;
        let kind = self.kind_of_attack(attacker, target)?;
        let is_answered = kind == BlowKind::Melee
            && self.would_retaliate(target)
            && !self.unit(attacker).can(Ability::Elusive);
        self.stacks[target].has_retaliated |= is_answered;
        let answer = is_answered.then_some((target, attacker, BlowKind::Retaliation));
        let mut blows = [Some((attacker, target, kind)), answer];
        if self.unit(target).can(Ability::StrikesFirst) {
            blows.reverse();
        }
        for (by, on, kind) in blows.into_iter().flatten() {
            self.hit(by, on, kind, dice, events);
        }
        if self.unit(attacker).can(Ability::FireBreath) {
            self.hit(attacker, target, BlowKind::Breath, dice, events);
        }
        Ok(())
    }

    pub(crate) fn kind_of_attack(
        &self,
        attacker: usize,
        target: usize,
    ) -> Result<BlowKind, Refusal> {
        match steps_between(self.stacks[attacker].at, self.stacks[target].at) {
            1 => Ok(BlowKind::Melee),
            _ if !self.unit(attacker).can(Ability::Shoots) => Err(Refusal::NotAdjacent),
            _ if self.is_next_to_enemy(attacker) => Err(Refusal::Pinned),
            _ => Ok(BlowKind::Shot),
        }
    }

    pub(crate) fn would_retaliate(&self, stack: usize) -> bool {
        let target = &self.stacks[stack];
        let is_ready = !target.has_retaliated || self.unit(stack).can(Ability::AlwaysRetaliates);
        is_ready && target.fights && !target.is_frozen()
    }

    /// What is taken off this stack's shots at that one.
    pub(crate) fn cover_percent(&self, shooter: usize, target: usize) -> u32 {
        let is_covered = self.terrain.tiles(Feature::Cover).contains(self.stacks[target].at)
            || self.unit(target).can(Ability::Bony);
        let counts = is_covered && !self.unit(shooter).can(Ability::PiercesCover);
        if counts { self.rules.cover_percent } else { 0 }
    }

    /// Nothing happens, and nothing is rolled, unless both still live.
    fn hit(
        &mut self,
        by: usize,
        target: usize,
        kind: BlowKind,
        dice: &mut impl Dice,
        events: &mut impl Extend<Event>,
    ) {
        if self.stacks[by].is_alive() && self.stacks[target].is_alive() {
            let mut blow = self.blow(by, kind, dice);
            if kind == BlowKind::Shot {
                blow.cover_percent = self.cover_percent(by, target);
            }
            let change = self.hurt(target, blow.damage());
            events.extend([Event::Hit { by, blow, change }]);
        }
    }

    /// On a target in the open.
    pub(crate) fn blow(&self, by: usize, kind: BlowKind, dice: &mut impl Dice) -> Blow {
        let (rules, side, count) = (&self.rules, self.stacks[by].side, self.stacks[by].count());
        let [lowest, highest] = self.unit(by).damage();
        let hundredths = if self.unit(by).can(Ability::HighestDamage) {
            100 * highest
        } else {
            dice.roll(lowest, highest)
        };
        let attack_percent = 100 + rules.attack_percent * self.attribute(side, Attribute::Attack);
        let defence = rules.defence_percent * self.attribute(side.other(), Attribute::Defence);
        let defence_percent = 100u32.saturating_sub(defence);
        let millionths = u128::from(count)
            * u128::from(hundredths)
            * u128::from(attack_percent * defence_percent);
        Blow {
            kind,
            count,
            roll: hundredths / 100,
            attack_percent,
            defence_percent,
            product: rounded(millionths, 1_000_000),
            critical: dice.is_critical(rules.luck_percent * self.attribute(side, Attribute::Luck)),
            cover_percent: 0,
        }
    }

    pub(super) fn hurt(&mut self, stack: usize, damage: u64) -> Change {
        let target = &mut self.stacks[stack];
        let (shield_percent, before) = (target.shield_percent(), target.count());
        let amount = rounded(u128::from(damage) * u128::from(100 - shield_percent), 100);
        target.health = target.health.saturating_sub(amount);
        if !target.is_alive() {
            (target.shield, target.frozen_turns) = (None, 0);
        }
        Change { stack, amount, units: before - target.count(), shield_percent }
    }
}

impl Blow {
    /// Before any shield.
    pub(crate) fn damage(&self) -> u64 {
        let doubled = u128::from(self.product) << u8::from(self.critical);
        match self.kind {
            BlowKind::Retaliation => rounded(doubled, 2),
            _ => rounded(doubled * u128::from(100 - self.cover_percent), 100),
        }
    }
}

/// To the nearest whole number, halves up. What does not fit is more than any stack can take.
fn rounded(numerator: u128, denominator: u64) -> u64 {
    let halves_up = numerator + u128::from(denominator / 2);
    // Dividing 128 bits is slow, and seldom needed.
    match u64::try_from(halves_up) {
        Ok(small) => small / denominator,
        Err(_) => u64::try_from(halves_up / u128::from(denominator)).unwrap_or(u64::MAX),
    }
}
