//! What a hero does: strikes and spells.

use super::{
    Ability, Attribute, Battle, Casting, Change, Effect, Event, Refusal, Shield, Side, Spell,
    Target, Tiles, steps_between,
};
use crate::base::Tile;

impl Battle {
    pub(crate) fn strike_damage(&self, side: Side) -> u64 {
        u64::from(self.attribute(side, Attribute::Attack)) * u64::from(self.rules.strike_damage)
    }

    /// Whether the hero whose turn it is may strike (`None`), or cast this spell, at anything.
    pub(crate) fn check_hero(&self, spell: Option<usize>) -> Result<(), Refusal> {
        let hero = self.hero(self.side_to_act());
        match spell {
            _ if hero.has_acted => Err(Refusal::HeroHasActed),
            Some(spell) if hero.spells().all(|owned| owned != spell) => Err(Refusal::NotOwned),
            Some(spell) if hero.mana < self.rules.spells[spell].mana => Err(Refusal::NoMana),
            _ => Ok(()),
        }
    }

    pub(super) fn strike(
        &mut self,
        at: Tile,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Refusal> {
        self.check_hero(None)?;
        let (target, side) = (self.enemy_at(at)?, self.side_to_act());
        self.heroes[side as usize].has_acted = true;
        let change = self.hurt(target, self.strike_damage(side));
        events.extend([Event::HeroActed { side, spell: None, at: Some(at) }, Event::Hurt(change)]);
        Ok(())
    }

    pub(super) fn cast(
        &mut self,
        casting: Casting,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Refusal> {
        let Casting { spell: index, at, to, .. } = casting;
        self.check_hero(Some(index))?;
        let (side, spell) = (self.side_to_act(), &self.rules.spells[index]);
        let (targets, strength) =
            (self.spell_targets(casting)?, spell.strength(self.attribute(side, Attribute::Power)));
        let Spell { effect, mana, rounds, .. } = *spell;
        if effect == Effect::Teleport {
            self.check_is_free(to.ok_or(Refusal::NoTile)?)?;
        }
        let hero = &mut self.heroes[side as usize];
        (hero.mana, hero.has_acted) = (hero.mana - mana, true);
        events.extend([Event::HeroActed { side, spell: Some(index), at }]);
        for stack in targets {
            events.extend(match effect {
                Effect::Damage => Some(Event::Hurt(self.hurt(stack, strength))),
                Effect::Heal => self.heal(stack, strength).map(Event::Healed),
                Effect::Teleport => to.map(|to| {
                    self.stacks[stack].at = to;
                    Event::Teleported { stack, to }
                }),
                Effect::Shield => {
                    let (percent, last_round) = (strength as u32, self.round + rounds - 1);
                    self.stacks[stack].shield = Some(Shield { percent, last_round });
                    Some(Event::Shielded { stack, percent, last_round })
                }
                Effect::Freeze if !self.stacks[stack].fights => None,
                Effect::Freeze => {
                    self.stacks[stack].frozen_turns = rounds;
                    Some(Event::Frozen { stack, turns: rounds })
                }
            });
        }
        Ok(())
    }

    /// The stacks that the hero whose turn it is would touch with this spell.
    pub(crate) fn spell_targets(&self, casting: Casting) -> Result<Vec<usize>, Refusal> {
        let (spell, at) = (&self.rules.spells[casting.spell], casting.at);
        let is_own = |&stack: &usize| self.stacks[stack].side == self.side_to_act();
        let can_be_touched = |&stack: &usize| {
            let stack = &self.stacks[stack];
            stack.is_alive() || spell.effect == Effect::Heal && stack.has_fallen()
        };
        let all = (0..self.stacks.len()).filter(can_be_touched);
        let tile = || at.filter(|&at| Tiles::ALL.contains(at)).ok_or(Refusal::NoTile);
        match spell.target {
            Target::Everyone => {
                Ok(all.filter(|&stack| !self.unit(stack).can(Ability::Stormproof)).collect())
            }
            Target::Enemies => Ok(all.filter(|stack| !is_own(stack)).collect()),
            Target::Allies => Ok(all.filter(is_own).collect()),
            Target::Enemy => Ok(vec![self.enemy_at(tile()?)?]),
            Target::Area => {
                let centre = tile()?;
                Ok(all
                    .filter(|&stack| steps_between(centre, self.stacks[stack].at) <= spell.radius)
                    .collect())
            }
            Target::Own => {
                let tile = tile()?;
                let is_meant = |&stack: &usize| {
                    let stack = &self.stacks[stack];
                    stack.at == tile && casting.unit.is_none_or(|unit| unit == stack.unit)
                };
                let own = all.filter(is_own).filter(is_meant).max_by_key(|&stack| {
                    (self.stacks[stack].health, self.stacks[stack].full_health)
                });
                match (own.ok_or(Refusal::NoOwnStack)?, self.stack_at(tile)) {
                    (own, Some(standing)) if standing != own => Err(Refusal::Taken),
                    (own, _) => Ok(vec![own]),
                }
            }
        }
    }

    /// `None` for a dead stack whose tile is taken.
    pub(super) fn heal(&mut self, stack: usize, most: u64) -> Option<Change> {
        if self.stack_at(self.stacks[stack].at).is_some_and(|standing| standing != stack) {
            return None;
        }
        let target = &mut self.stacks[stack];
        let (before, amount) = (target.count(), most.min(target.full_health - target.health));
        target.health += amount;
        Some(Change { stack, amount, units: target.count() - before, shield_percent: 0 })
    }
}
