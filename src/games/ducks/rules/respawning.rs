//! Coming back to life, where the goal or a cart's kill allows it.

use super::world::Timer;
use super::{Buttons, Duck, Effect, Entrant, Event, Place, Player, World};
use crate::base::{Tick, Tile};

impl World {
    pub(crate) fn respawns_in(&self, player: Player) -> Option<Tick> {
        let (due, _) = self.timers.iter().find(|(_, timer)| *timer == Timer::Respawn(player))?;
        Some(due.saturating_sub(self.tick))
    }

    /// Whoever is ahead waits longer.
    pub(super) fn await_respawn(&mut self, player: Player) {
        let Some(mode) = self.rules.mode() else { return };
        let leads = self.leader() == Some(self.duck(player).team);
        let wait = mode.respawn_ticks + Tick::from(leads) * self.rules.modes.leader_delay_ticks;
        self.timers.schedule(self.tick + wait, Timer::Respawn(player));
    }

    /// As it began the round, and shielded for a moment.
    pub(super) fn respawn(&mut self, player: Player, near: Tile) {
        let Some(at) = self.nearest_open(near) else { return };
        let Duck { team, start, edge, press_order, .. } = *self.duck(player);
        // A key that is down already was meant for the cart, or for nothing.
        let held = Buttons::BOMB | Buttons::BARRIER;
        let fresh = Duck::new(Entrant { player, team, start }, &self.rules);
        let place = Place::centre_of(at);
        *self.duck_mut(player) = Duck { edge, held, press_order, place, came_from: at, ..fresh };
        self.timers
            .retain(|timer| !matches!(timer, Timer::EffectEnd(whose, _) if *whose == player));
        self.start_effect(player, Effect::Invincible, self.rules.revenge.shield_ticks);
        self.equip(player);
        self.events.push(Event::Respawn { player, at });
    }
}
