//! Whose turn comes next, what a new round brings, and who has won.

use serde::{Deserialize, Serialize};

use super::{Ability, Battle, Event, Outcome, Side};
use crate::store::ranges;

/// A battle that is still on after this many rounds goes to `winner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TimeLimit {
    #[serde(deserialize_with = "rounds")]
    pub(crate) rounds: u32,
    pub(crate) winner: Side,
}

ranges! {
    rounds: 1..=99,
}

impl Battle {
    /// A side needs someone who fights, here or on the way, and every stack that is vital to it.
    fn holds_the_field(&self, side: Side) -> bool {
        let own = || self.stacks.iter().filter(move |stack| stack.side == side);
        own().any(|stack| stack.fights && !stack.has_fallen())
            && !own().any(|stack| stack.is_vital && stack.has_fallen())
    }

    pub(super) fn judge(&self) -> Option<Outcome> {
        match Side::BOTH.map(|side| self.holds_the_field(side)) {
            [true, true] => None,
            [false, false] => Some(Outcome::Draw),
            [left, _] => Some(Outcome::Won(if left { Side::Left } else { Side::Right })),
        }
    }

    /// Nobody is left to wait for an enemy: a side that is wiped out gets its next wave at once.
    pub(super) fn hurry_reinforcements(&mut self, events: &mut impl Extend<Event>) {
        for side in Side::BOTH {
            let own = || self.stacks.iter().filter(move |stack| stack.side == side);
            if !own().any(|stack| stack.fights && stack.is_alive())
                && let Some(next) = own().filter_map(|stack| stack.arrives).min()
            {
                self.bring_on(side, next, events);
            }
        }
    }

    /// Each takes its tile, or else the nearest that is free.
    fn bring_on(&mut self, side: Side, round: u32, events: &mut impl Extend<Event>) {
        for index in 0..self.stacks.len() {
            let stack = self.stacks[index];
            if stack.side == side
                && stack.arrives.is_some_and(|due| due <= round)
                && let Some(at) = self.free_tiles().iter().min_by_key(|at| at.distance(stack.at))
            {
                self.stacks[index].arrive(at);
                events.extend([Event::Arrived { stack: index, at }]);
            }
        }
    }

    pub(super) fn next_turn(&mut self, events: &mut impl Extend<Event>) {
        loop {
            self.turn = (self.turn + 1) % self.order.len();
            if self.turn == 0 {
                if let Some(limit) = self.limit.filter(|limit| self.round >= limit.rounds) {
                    self.outcome = Some(Outcome::Won(limit.winner));
                    return;
                }
                self.begin_round(events);
            }
            let stack = self.current();
            if !self.lose_turn_if_frozen(stack, events) && self.stacks[stack].is_alive() {
                return;
            }
        }
    }

    /// Returns whether it was.
    pub(super) fn lose_turn_if_frozen(
        &mut self,
        stack: usize,
        events: &mut impl Extend<Event>,
    ) -> bool {
        let is_frozen = self.stacks[stack].is_frozen();
        if is_frozen {
            self.stacks[stack].frozen_turns -= 1;
            events.extend([Event::LostTurn { stack }]);
        }
        is_frozen
    }

    fn begin_round(&mut self, events: &mut impl Extend<Event>) {
        self.round += 1;
        events.extend([Event::Round(self.round)]);
        self.heroes.iter_mut().for_each(|hero| hero.has_acted = false);
        for index in 0..self.stacks.len() {
            let stack = &mut self.stacks[index];
            stack.has_retaliated = false;
            stack.shield.take_if(|shield| shield.last_round < self.round);
            let (full, is_hurt) =
                (stack.full_health, (1..stack.full_health).contains(&stack.health));
            if is_hurt && self.unit(index).can(Ability::Regenerates) {
                let share = u128::from(full) * u128::from(self.rules.regeneration_percent) / 100;
                events.extend(self.heal(index, share as u64).map(Event::Regenerated));
            }
        }
        for side in Side::BOTH {
            self.bring_on(side, self.round, events);
        }
    }
}
