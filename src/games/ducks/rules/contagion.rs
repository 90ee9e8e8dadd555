//! A curse passes on by touch, with the time that it has left.

use super::{Duck, Effect, Event, Player, World};

impl World {
    pub(super) fn pass_curses(&mut self) {
        if self.rules.allows(self.rules.contagion) {
            self.living_players().for_each(|player| self.pass_curses_of(player));
        }
    }

    fn pass_curses_of(&mut self, by: Player) {
        let (now, carrier) = (self.tick, self.duck(by));
        if !carrier.is_cursed() || now < carrier.untouchable_until {
            return;
        }
        let catches = |duck: &&Duck| {
            !duck.is_cursed() && now >= duck.untouchable_until && duck.touches(carrier)
        };
        let Some(player) = self.living_ducks().find(catches).map(|duck| duck.player) else {
            return;
        };
        for curse in Effect::CURSES {
            if let Some(end) = self.duck(by).effect_end(curse) {
                self.lift_effect(by, curse);
                self.start_effect(player, curse, end - now);
            }
        }
        for one in [by, player] {
            self.duck_mut(one).untouchable_until = now + self.rules.toys.touch_ticks;
        }
        self.events.push(Event::Infect { player, by });
    }
}
