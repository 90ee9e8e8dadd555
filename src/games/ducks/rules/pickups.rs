//! Picking items up, and the effects that wear off.

use std::sync::Arc;

use super::world::Timer;
use super::{BombKind, Carried, Effect, Event, Item, Mount, Player, World};
use crate::base::Tick;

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
        if self.duck(player).is_alive() {
            self.gather(player, item);
            self.events.push(Event::Pickup { player, item });
        }
    }

    pub(super) fn gather(&mut self, player: Player, item: Item) {
        let duck = self.duck_mut(player);
        if let Some(place) = Item::LASTING.iter().position(|&lasting| lasting == item) {
            duck.gathered[place] = duck.gathered[place].saturating_add(1);
        }
        self.apply_item(player, item);
    }

    pub(super) fn apply_item(&mut self, player: Player, item: Item) {
        let rules = Arc::clone(&self.rules);
        let most_stacked = if rules.party { rules.stacked_skate_ticks.len() as u32 } else { 0 };
        let duck = self.duck_mut(player);
        match item {
            Item::ExtraBomb => duck.bombs += 1,
            Item::ExtraReach => duck.reach += 1,
            Item::Detonator => duck.detonator = true,
            Item::Skates if duck.skates => {
                duck.stacked_skates = (duck.stacked_skates + 1).min(most_stacked)
            }
            Item::Skates => duck.skates = true,
            Item::Kick => duck.kick = true,
            Item::Pierce => duck.pierce = true,
            Item::Punch => duck.punch = true,
            // Both are a second press on one's own bomb.
            Item::LineBomb => (duck.line_bomb, duck.glove) = (true, false),
            Item::Glove => (duck.line_bomb, duck.glove) = (false, true),
            Item::Keg => (duck.special, duck.bombs) = (BombKind::Keg, duck.bombs + 1),
            Item::Mine => (duck.special, duck.bombs) = (BombKind::Mine, duck.bombs + 1),
            Item::Frog => (duck.mount, duck.trick_ready_at) = (Some(Mount::Frog), 0),
            Item::Ostrich => (duck.mount, duck.trick_ready_at) = (Some(Mount::Ostrich), 0),
            Item::Turtle => (duck.mount, duck.trick_ready_at) = (Some(Mount::Turtle), 0),
            Item::Barrier => duck.barriers += rules.barriers_per_item,
            Item::Invincible => {
                self.start_effect(player, Effect::Invincible, rules.invincible_ticks)
            }
            Item::Ghost => self.start_effect(player, Effect::Ghost, rules.ghost_ticks),
            Item::Slow => self.start_effect(player, Effect::Slow, rules.curse_ticks),
            Item::ShortReach => self.start_effect(player, Effect::ShortReach, rules.curse_ticks),
            Item::NoBombs => self.start_effect(player, Effect::NoBombs, rules.curse_ticks),
            Item::AutoBombs => self.start_effect(player, Effect::AutoBombs, rules.curse_ticks),
        }
    }

    /// Before its time, and unannounced.
    pub(super) fn lift_effect(&mut self, player: Player, effect: Effect) {
        self.duck_mut(player).effect_ends[effect as usize] = None;
        self.timers.cancel(&Timer::EffectEnd(player, effect));
    }

    pub(super) fn start_effect(&mut self, player: Player, effect: Effect, duration: Tick) {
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
