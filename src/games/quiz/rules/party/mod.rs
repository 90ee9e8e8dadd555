//! The party: everyone answers the same question at once, in rounds of different kinds.

mod blank;
mod plan;
mod points;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use self::plan::{Turn, level_of};
pub(crate) use self::points::{Theft, stakes};

use super::{Asked, Bank, PartyRound};
use crate::base::{Checksum, TICKS_PER_SECOND, Tick};

const OPENING: Tick = 7 * TICKS_PER_SECOND;
const STAKING: Tick = 10 * TICKS_PER_SECOND;
const SUSPENSE: Tick = 45;
const BARRED: Tick = TICKS_PER_SECOND / 2;
const VERDICT: Tick = 4 * TICKS_PER_SECOND;
/// There is more to take in.
const ORDER_VERDICT: Tick = 6 * TICKS_PER_SECOND;
/// The question is up for this long before its answers, and a little longer for each letter.
const READING: Tick = TICKS_PER_SECOND;
const READING_A_LETTER: Tick = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Quick,
    Order,
    Steal,
    Wager,
    SuddenDeath,
}

/// Of a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Skill {
    Easy,
    Normal,
    Hard,
}

impl Skill {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// A new round is explained.
    Opening,
    Staking,
    Reading,
    Answering,
    Suspense,
    Verdict,
    Over,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Contestant {
    pub(crate) score: u32,
    /// Before this question's verdict.
    pub(crate) earlier_score: u32,
    pub(crate) right_answers: u32,
    /// Which of the four stakes.
    pub(crate) stake: Option<usize>,
    pub(crate) picks: Vec<usize>,
    /// How long the answer took, once it is complete.
    pub(crate) took: Option<Tick>,
    /// Of this round of sudden death.
    pub(crate) is_out: bool,
    /// It was this question that did it.
    pub(crate) has_just_fallen: bool,
    barred_for: Tick,
}

#[derive(Clone, Debug)]
pub(crate) struct Party {
    bank: Bank,
    /// The present turn is the last, so that the rest of a round can be dropped.
    turns_left: Vec<Turn>,
    pub(crate) rounds: u32,
    pub(crate) phase: Phase,
    pub(crate) phase_age: Tick,
    pub(crate) contestants: Vec<Contestant>,
    pub(crate) theft: Option<Theft>,
    /// All that this game has asked.
    pub(crate) seen: Vec<Checksum>,
}

impl Party {
    /// `difficulty` is from 1 to 10, and 5 leaves each round's as it is.
    pub(crate) fn new(
        bank: Bank,
        rounds: &[PartyRound],
        contestants: usize,
        difficulty: u32,
        seen_before: &[Checksum],
        seed: u64,
    ) -> Self {
        let turns = plan::turns(&bank, rounds, difficulty, seen_before, seed);
        Self::of_turns(bank, turns, contestants)
    }

    fn of_turns(bank: Bank, mut turns_left: Vec<Turn>, contestants: usize) -> Self {
        turns_left.reverse();
        Self {
            bank,
            rounds: turns_left[0].round,
            turns_left,
            phase: Phase::Opening,
            phase_age: 0,
            contestants: vec![Contestant::default(); contestants],
            theft: None,
            seen: Vec::new(),
        }
    }

    pub(crate) fn turn(&self) -> Turn {
        *self.turns_left.last().expect("the last turn is never dropped")
    }

    pub(crate) fn asked(&self) -> Asked<'_> {
        match self.turn() {
            Turn { kind: Kind::Order, place, .. } => Asked::Ordering(&self.bank.orderings[place]),
            Turn { place, .. } => Asked::Question(&self.bank.questions[place]),
        }
    }

    pub(crate) fn is_right(&self, who: usize) -> bool {
        self.contestants[who].picks == self.asked().solution()
    }

    pub(crate) fn is_waiting_for(&self, who: usize) -> bool {
        let Contestant { stake, took, is_out, .. } = self.contestants[who];
        match self.phase {
            Phase::Staking => stake.is_none(),
            Phase::Answering => took.is_none() && !is_out,
            _ => false,
        }
    }

    /// One of the four stakes or answers. Returns whether it counted.
    ///
    /// A press that comes too early bars the next for a moment, so mashing never answers first.
    pub(crate) fn pick(&mut self, who: usize, choice: usize) -> bool {
        let is_early = match self.phase {
            Phase::Staking => self.phase_age < BARRED,
            phase => phase != Phase::Answering,
        };
        if is_early || self.contestants[who].barred_for > 0 {
            self.contestants[who].barred_for = BARRED;
            return false;
        }
        if self.phase == Phase::Staking {
            // It can be changed for as long as someone else is still thinking.
            return self.contestants[who].stake.replace(choice) != Some(choice);
        }
        if !self.is_waiting_for(who) || self.contestants[who].picks.contains(&choice) {
            return false;
        }
        let (needed, contestant) = (self.asked().solution().len(), &mut self.contestants[who]);
        contestant.picks.push(choice);
        contestant.took = (contestant.picks.len() == needed).then_some(self.phase_age);
        true
    }

    /// Takes back an order that is not yet complete. Returns whether there was one.
    pub(crate) fn start_again(&mut self, who: usize) -> bool {
        self.is_waiting_for(who) && !std::mem::take(&mut self.contestants[who].picks).is_empty()
    }

    /// For those who know the round already.
    pub(crate) fn skip_opening(&mut self) {
        if self.phase == Phase::Opening {
            self.phase_age = OPENING;
        }
    }

    /// How long this phase lasts at most.
    pub(crate) fn time_limit(&self) -> Tick {
        match self.phase {
            Phase::Opening => OPENING,
            Phase::Staking => STAKING,
            Phase::Reading => {
                READING + READING_A_LETTER * self.asked().card().text().chars().count() as Tick
            }
            Phase::Answering => self.turn().time,
            Phase::Suspense => SUSPENSE,
            Phase::Verdict if self.turn().kind == Kind::Order => ORDER_VERDICT,
            Phase::Verdict => VERDICT,
            Phase::Over => Tick::MAX,
        }
    }

    pub(crate) fn all_are_in(&self) -> bool {
        (0..self.contestants.len()).all(|who| !self.is_waiting_for(who))
    }

    /// Returns the phase that has begun, if one has.
    pub(crate) fn tick(&mut self) -> Option<Phase> {
        self.phase_age = self.phase_age.saturating_add(1);
        self.contestants
            .iter_mut()
            .for_each(|one| one.barred_for = one.barred_for.saturating_sub(1));
        let is_done_early =
            matches!(self.phase, Phase::Staking | Phase::Answering) && self.all_are_in();
        if self.phase == Phase::Over || self.phase_age < self.time_limit() && !is_done_early {
            return None;
        }
        self.phase = match self.phase {
            Phase::Opening => self.begin_turn(),
            Phase::Staking => Phase::Reading,
            Phase::Reading => Phase::Answering,
            Phase::Answering => Phase::Suspense,
            Phase::Suspense => {
                self.award_points();
                Phase::Verdict
            }
            Phase::Verdict | Phase::Over => self.next_turn(),
        };
        if self.phase == Phase::Reading {
            self.seen.push(self.asked().identity());
        }
        self.phase_age = 0;
        Some(self.phase)
    }

    fn begin_turn(&self) -> Phase {
        if self.turn().kind == Kind::Wager { Phase::Staking } else { Phase::Reading }
    }

    fn next_turn(&mut self) -> Phase {
        let (round, is_decided) = (self.turn().round, self.survivors().count() < 2);
        let is_to_come = |turn: &Turn| turn.round > round || !is_decided;
        let later = &self.turns_left[..self.turns_left.len() - 1];
        let Some(next) = later.iter().rposition(is_to_come) else { return Phase::Over };
        self.turns_left.truncate(next + 1);
        let is_new_round = self.turn().round > round;
        for one in &mut self.contestants {
            let Contestant { score, right_answers, .. } = *one;
            let is_out = one.is_out && !is_new_round;
            *one = Contestant {
                score,
                earlier_score: score,
                right_answers,
                is_out,
                ..Contestant::default()
            };
        }
        self.theft = None;
        if is_new_round { Phase::Opening } else { self.begin_turn() }
    }

    pub(crate) fn survivors(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.contestants.len()).filter(|&who| !self.contestants[who].is_out)
    }

    /// Whoever has the most points, if anyone has any. In a tie it stays the `incumbent`.
    pub(crate) fn leader(&self, incumbent: Option<usize>) -> Option<usize> {
        let mut candidates = incumbent.into_iter().chain(0..self.contestants.len());
        candidates.find(|&who| self.place_of(who) == 1 && self.contestants[who].score > 0)
    }

    /// Nobody, if first place is shared.
    pub(crate) fn winner(&self) -> Option<usize> {
        let mut firsts = (0..self.contestants.len()).filter(|&who| self.place_of(who) == 1);
        firsts.next().filter(|_| firsts.next().is_none())
    }

    /// From 1. Equal scores share a place.
    pub(crate) fn place_of(&self, who: usize) -> u32 {
        let score = self.contestants[who].score;
        1 + self.contestants.iter().filter(|other| other.score > score).count() as u32
    }
}
