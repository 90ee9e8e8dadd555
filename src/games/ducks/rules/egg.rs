//! `egg`: a team scores for every tick that it holds the golden egg. A touch steals it.

use super::{Duck, Effect, Event, Player, World};
use crate::base::Tile;

impl World {
    pub(crate) fn loose_egg(&self) -> Option<Tile> {
        self.loose_egg
    }

    pub(crate) fn egg_holder(&self) -> Option<&Duck> {
        self.ducks.iter().find(|duck| duck.has_egg)
    }

    pub(super) fn play_egg(&mut self) {
        if let Some(holder) = self.egg_holder().filter(|holder| !holder.is_alive()) {
            let at = self.nearest_open(holder.tile()).unwrap_or(self.centre_spot);
            self.lose_egg(holder.player);
            self.loose_egg = Some(at);
            self.events.push(Event::EggDropped { at });
        }
        if let Some(player) = self.egg_taker() {
            if let Some(robbed) = self.egg_holder().map(|holder| holder.player) {
                self.lose_egg(robbed);
                self.start_effect(robbed, Effect::Dazed, self.rules.modes.egg_daze_ticks);
            }
            let safe_until = self.tick + self.rules.toys.touch_ticks;
            let duck = self.duck_mut(player);
            (duck.has_egg, duck.untouchable_until) = (true, safe_until);
            self.loose_egg = None;
            self.events.push(Event::EggTaken { player });
        }
        if let Some(holder) = self.egg_holder() {
            *self.score_mut(holder.team) += 1;
        }
    }

    /// Of several at once, whoever is furthest behind.
    fn egg_taker(&self) -> Option<Player> {
        let holder = self.egg_holder();
        let gets_it = |duck: &&Duck| match holder {
            None => self.loose_egg == Some(duck.tile()) && duck.carried.is_none(),
            Some(holder) => {
                let is_exposed = self.tick >= holder.untouchable_until;
                is_exposed && duck.team != holder.team && duck.touches(holder)
            }
        };
        let takers = self.living_ducks().filter(|duck| !duck.has(Effect::Dazed)).filter(gets_it);
        takers.min_by_key(|duck| self.score(duck.team)).map(|duck| duck.player)
    }

    /// The last stretch must be held in one go, so that a lead is never safe.
    fn lose_egg(&mut self, player: Player) {
        self.duck_mut(player).has_egg = false;
        let (team, modes) = (self.duck(player).team, &self.rules.modes);
        if modes.egg.target > 0 {
            let most = modes.egg.target.saturating_sub(modes.egg_last_ticks);
            *self.score_mut(team) = self.score(team).min(most);
        }
    }
}
