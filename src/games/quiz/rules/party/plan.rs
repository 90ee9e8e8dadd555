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
    let levels = |&round: &PartyRound| {
        (0..round.questions).map(move |number| level_of(&round, number, difficulty))
    };
    let wanted: Vec<_> =
        rounds.iter().filter(|round| round.kind != Kind::Order).flat_map(levels).collect();
    let deck = Deck::deal(bank, &wanted, seen, &mut Random::new(seed));
    let (mut orderings, mut questions) = (deck.orderings.into_iter(), deck.questions.into_iter());
    turns_from(rounds, |kind| if kind == Kind::Order { orderings.next() } else { questions.next() })
}

/// Of the question that has so many before it in its round.
pub(crate) fn level_of(round: &PartyRound, number: u32, difficulty: u32) -> u32 {
    // Sudden death must find someone out in the end, so it gets harder by the question.
    let rise = u32::from(round.kind == Kind::SuddenDeath);
    (round.difficulty + difficulty + rise * number)
        .saturating_sub(Options::default().difficulty)
        .clamp(1, HARDEST)
}

/// `draw` gives the next place in the bank for a round of this kind.
pub(super) fn turns_from(
    rounds: &[PartyRound],
    mut draw: impl FnMut(Kind) -> Option<usize>,
) -> Vec<Turn> {
    let mut turns = Vec::<Turn>::new();
    for &PartyRound { kind, questions: count, seconds, points, .. } in rounds {
        let places: Vec<_> = (0..count).map_while(|_| draw(kind)).collect();
        let (round, questions) =
            (turns.last().map_or(1, |last| last.round + 1), places.len() as u32);
        let time = seconds * TICKS_PER_SECOND;
        let turn = |(number, place)| Turn { kind, points, round, number, questions, time, place };
        turns.extend((1..).zip(places).map(turn));
    }
    turns
}
