//! The questions of a party, from its rounds.

use super::Kind;
use crate::base::{Checksum, Random, TICKS_PER_SECOND, Tick};
use crate::games::quiz::rules::deck::Deck;
use crate::games::quiz::rules::{Bank, HARDEST, Options, PartyRound};

/// One question.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub(crate) kind: Kind,
    pub(crate) points: u32,
    /// These two count from 1.
    pub(crate) round: u32,
    pub(crate) number: u32,
    /// In its round.
    pub(crate) questions: u32,
    pub(crate) time: Tick,
    /// In the bank's list of its kind.
    pub(super) place: usize,
}

/// A bank that runs out shortens the rounds. None is empty, so there is always a turn.
pub(super) fn turns(
    bank: &Bank,
    rounds: &[PartyRound],
    difficulty: u32,
    seen: &[Checksum],
    seed: u64,
) -> Vec<Turn> {
    let levels = |round: &PartyRound| {
        // Sudden death must find someone out in the end, so it gets harder by the question.
        let (first, rise) =
            (round.difficulty + difficulty, u32::from(round.kind == Kind::SuddenDeath));
        let level = move |number: u32| {
            (first + rise * number).saturating_sub(Options::default().difficulty)
        };
        (0..round.questions).map(move |number| level(number).clamp(1, HARDEST))
    };
    let wanted: Vec<_> =
        rounds.iter().filter(|round| round.kind != Kind::Order).flat_map(levels).collect();
    let deck = Deck::deal(bank, &wanted, seen, &mut Random::new(seed));
    let (mut orderings, mut questions) = (deck.orderings.into_iter(), deck.questions.into_iter());
    let mut turns = Vec::<Turn>::new();
    for &PartyRound { kind, questions: count, seconds, points, .. } in rounds {
        let pile = if kind == Kind::Order { &mut orderings } else { &mut questions };
        let places: Vec<_> = pile.take(count as usize).collect();
        let (round, questions) =
            (turns.last().map_or(1, |last| last.round + 1), places.len() as u32);
        let time = seconds * TICKS_PER_SECOND;
        let turn = |(number, place)| Turn { kind, points, round, number, questions, time, place };
        turns.extend((1..).zip(places).map(turn));
    }
    turns
}
