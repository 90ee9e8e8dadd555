//! What a machine needs to ask the questions. Each has one, since any may come to be the steward.

use crate::base::{Checksum, Random};
use crate::games::quiz::broadcast::{Broadcast, Need, Word};
use crate::games::quiz::flow::Memory;
use crate::games::quiz::rules::party::{Kind, level_of};
use crate::games::quiz::rules::{Asked, Bank, Card, Deck, PartyRound};
use crate::net::secret_number;
use crate::stage::Shared;

/// A longer question would not fit into a command.
const MOST_BYTES: usize = 600;

pub(super) struct Quizmaster {
    bank: Bank,
    rounds: Vec<PartyRound>,
    difficulty: u32,
    /// All that this machine has ever asked or been asked, the latest last.
    seen: Vec<Checksum>,
    /// Its place in the bank, from when its category is told until it is asked.
    next: Option<usize>,
    /// Not from the match's seed, which everyone knows.
    random: Random,
}

impl Quizmaster {
    pub(super) fn new(
        bank: Bank,
        rounds: &[PartyRound],
        difficulty: u32,
        shared: &mut Shared,
    ) -> Self {
        let seen = shared.saves.load::<Memory>().seen;
        Self {
            bank,
            rounds: rounds.into(),
            difficulty,
            seen,
            next: None,
            random: Random::new(secret_number() as u64),
        }
    }

    pub(super) fn note(&mut self, asked: Checksum) {
        self.seen.push(asked);
    }

    pub(super) fn provide(&mut self, need: Need, broadcast: &Broadcast) -> Word {
        let is_order = broadcast.is_an_order();
        if need == Need::Solution {
            let (card, count) = (
                broadcast.party.asked().card(),
                if is_order { self.bank.orderings.len() } else { self.bank.questions.len() },
            );
            let known = (0..count)
                .map(|place| self.at(place, is_order))
                .find(|asked| abridged(asked.card()) == *card);
            return Word::Solve(
                known.map(|asked| asked.solution().iter().map(|&answer| answer as u8).collect()),
            );
        }
        let place = self
            .next
            .take()
            .filter(|_| broadcast.party.turn().kind == Kind::Wager)
            .unwrap_or_else(|| self.draw(broadcast));
        let asked = self.at(place, is_order);
        let difficulty =
            if let Asked::Question(question) = asked { question.difficulty } else { 1 };
        let card = abridged(asked.card());
        if need == Need::Category {
            self.next = Some(place);
            return Word::Ask(Card::new("", [""; 4], card.category()), difficulty);
        }
        Word::Ask(card, difficulty)
    }

    fn at(&self, place: usize, is_order: bool) -> Asked<'_> {
        if is_order {
            Asked::Ordering(&self.bank.orderings[place])
        } else {
            Asked::Question(&self.bank.questions[place])
        }
    }

    fn draw(&mut self, broadcast: &Broadcast) -> usize {
        let turn = broadcast.party.turn();
        let level =
            level_of(&self.rounds[turn.round as usize - 1], turn.number - 1, self.difficulty);
        let deck = Deck::deal(&self.bank, &[level], &self.seen, &mut self.random);
        if broadcast.is_an_order() { deck.orderings[0] } else { deck.questions[0] }
    }
}

fn abridged(card: &Card) -> Card {
    fn cut(text: &str) -> &str {
        &text[..text.floor_char_boundary(MOST_BYTES)]
    }
    Card::new(cut(card.text()), card.answers().map(cut), cut(card.category()))
}
