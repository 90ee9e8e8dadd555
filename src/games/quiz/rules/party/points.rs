//! What each kind of round pays.

use std::cmp::Reverse;

use super::{Kind, Party, Turn};

/// In quarters of the round's points.
const STAKES: [u32; 4] = [1, 2, 4, 8];
/// Each of these earns the round's points divided by so many.
const PLACE_IN_AN_ORDER: u32 = 10;
const SPEED_IN_A_WAGER: u32 = 4;
const SURVIVING: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theft {
    pub(crate) thief: usize,
    pub(crate) victim: usize,
    pub(crate) points: u32,
}

pub(crate) fn stakes(turn: Turn) -> [u32; 4] {
    STAKES.map(|quarters| turn.points * quarters / 4)
}

impl Party {
    pub(super) fn award_points(&mut self) {
        let turn = self.turn();
        for who in 0..self.contestants.len() {
            let (is_right, gain) = (self.is_right(who), self.gain(who));
            let contestant = &mut self.contestants[who];
            contestant.right_answers += u32::from(is_right);
            contestant.score = contestant.score.saturating_add_signed(gain);
        }
        match turn.kind {
            Kind::Steal => self.steal(turn.points),
            Kind::SuddenDeath => self.eliminate(turn),
            Kind::Quick | Kind::Order | Kind::Wager => {}
        }
    }

    /// Nobody stakes more than they have, though anyone may make the two least. Silence is the least.
    pub(crate) fn stake_of(&self, who: usize) -> u32 {
        let (stakes, contestant) = (stakes(self.turn()), &self.contestants[who]);
        stakes[contestant.stake.unwrap_or(0)].min(contestant.earlier_score.max(stakes[1]))
    }

    fn gain(&self, who: usize) -> i32 {
        let (turn, contestant) = (self.turn(), &self.contestants[who]);
        // Half for being right and half for the time that is left, to the nearest ten.
        let left = turn.time - contestant.took.unwrap_or(turn.time);
        let by_speed = |points: u32| (points * (turn.time + left) / (2 * turn.time) + 5) / 10 * 10;
        let stake = self.stake_of(who);
        let placed = contestant.picks.iter().zip(self.asked().solution()).filter(|(a, b)| a == b);
        let earned = match (turn.kind, self.is_right(who)) {
            (Kind::Wager, false) => return -(stake as i32),
            (Kind::Wager, true) => stake + by_speed(turn.points / SPEED_IN_A_WAGER),
            (Kind::Order, false) => placed.count() as u32 * (turn.points / PLACE_IN_AN_ORDER),
            (Kind::SuddenDeath, true) => by_speed(turn.points / SURVIVING),
            (_, true) => by_speed(turn.points),
            (_, false) => 0,
        };
        earned as i32
    }

    /// Of those who were right. A dead heat goes to who had less.
    pub(crate) fn fastest(&self) -> Option<usize> {
        let right = (0..self.contestants.len()).filter(|&who| self.is_right(who));
        right.min_by_key(|&who| (self.contestants[who].took, self.contestants[who].earlier_score))
    }

    /// From whichever of the others led before the question.
    fn steal(&mut self, most: u32) {
        let Some(thief) = self.fastest() else { return };
        let others = (0..self.contestants.len()).filter(|&who| who != thief);
        let Some(victim) = others.min_by_key(|&who| Reverse(self.contestants[who].earlier_score))
        else {
            return;
        };
        let points = most.min(self.contestants[victim].score);
        self.contestants[victim].score -= points;
        self.contestants[thief].score += points;
        self.theft = (points > 0).then_some(Theft { thief, victim, points });
    }

    /// A question that all miss puts nobody out. Those left at the end share the round's points.
    fn eliminate(&mut self, turn: Turn) {
        let (right, wrong): (Vec<_>, Vec<_>) =
            self.survivors().partition(|&who| self.is_right(who));
        for &who in wrong.iter().filter(|_| !right.is_empty()) {
            (self.contestants[who].is_out, self.contestants[who].has_just_fallen) = (true, true);
        }
        let left: Vec<_> = self.survivors().collect();
        if left.len() == 1 || turn.number == turn.questions {
            let share = turn.points / left.len() as u32 / 10 * 10;
            left.into_iter().for_each(|who| self.contestants[who].score += share);
        }
    }
}
