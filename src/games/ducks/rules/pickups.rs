//! Picking items up, and the effects that wear off.

use super::world::Timer;
use super::{Carried, Effect, Event, Item, Player, World};

impl World {
    pub(super) fn collect_items(&mut self) {
        for player in self.living_players() {
            let duck = self.duck(player);
            let (tile, is_in_the_air) =
                (duck.tile(), matches!(duck.carried, Some(Carried::Leap { .. })));
            if let Some(item) = self.cells[tile].visible_item().filter(|_| !is_in_the_air) {
                self.cells[tile].item = None;
                self.give(player, item);
            }
        }
    }

    /// As if the duck had stepped on the item. The dead get nothing.
    pub(crate) fn give(&mut self, player: Player, item: Item) {
        let more_barriers = self.rules.barriers_per_item;
        let duck = self.duck_mut(player);
        if !duck.is_alive() {
            return;
        }
        match item {
            Item::ExtraBomb => duck.bombs += 1,
            Item::ExtraReach => duck.reach += 1,
            Item::Detonator => duck.detonator = true,
            Item::Skates => duck.skates = true,
            Item::Kick => duck.kick = true,
            Item::Pierce => duck.pierce = true,
            Item::LineBomb => duck.line_bomb = true,
            Item::Barrier => duck.barriers += more_barriers,
            Item::Invincible => self.start_effect(player, Effect::Invincible),
            Item::Ghost => self.start_effect(player, Effect::Ghost),
            Item::Slow => self.start_effect(player, Effect::Slow),
            Item::ShortReach => self.start_effect(player, Effect::ShortReach),
            Item::NoBombs => self.start_effect(player, Effect::NoBombs),
            Item::AutoBombs => self.start_effect(player, Effect::AutoBombs),
        }
        self.events.push(Event::Pickup { player, item });
    }

    fn start_effect(&mut self, player: Player, effect: Effect) {
        let duration = match effect {
            Effect::Invincible => self.rules.invincible_ticks,
            Effect::Ghost => self.rules.ghost_ticks,
            _ => self.rules.curse_ticks,
        };
        let end = self.tick + duration;
        let duck = self.duck_mut(player);
        if effect == Effect::Slow && !duck.has(Effect::Slow) {
            duck.slowed_on_skates = duck.skates;
        }
        duck.effect_ends[effect as usize] = Some(end);
        let timer = Timer::EffectEnd(player, effect);
        self.timers.cancel(&timer);
        self.timers.schedule(end, timer);
    }

    pub(super) fn end_effect(&mut self, player: Player, effect: Effect) {
        let is_inside_obstacle = self.cells[self.duck(player).tile()].terrain.is_obstacle();
        let duck = self.duck_mut(player);
        duck.effect_ends[effect as usize] = None;
        if duck.is_alive() {
            duck.entombed |= effect == Effect::Ghost && is_inside_obstacle;
            self.events.push(Event::EffectOver { player, effect });
        }
    }
}
