//! Finding a table's question, answers and key. A header is followed as far as its names are known,
//! and the rest is told from what the columns hold.

use std::cmp::Reverse;

use super::header::Role;
use super::layout::Core;
use super::notation::Notation;
use super::sample::{MOST_COLUMNS, Sample};
use crate::games::quiz::bank::cells::{letters, level};

const MOST_ANSWERS: usize = 6;
/// In bytes. A shorter cell with no question mark and no digit is more likely a name.
const SHORTEST_STATEMENT: usize = 16;

impl Sample<'_> {
    /// With nothing that makes sense, it is the usual one, which gives the clearest complaints.
    pub(super) fn core_of_questions(&self, told: Option<Notation>) -> Core {
        let question = self.question_before(MOST_COLUMNS);
        let is_told_keyless = matches!(told, Some(Notation::First | Notation::Last));
        let keyed =
            || self.keyed_core().filter(|core| !is_told_keyless || !self.fit(core).0.is_a_number());
        let keyless = || self.keyless_core(question?, is_told_keyless);
        let found = self.named_core().or_else(|| self.own_core()).or_else(keyed).or_else(keyless);
        found.unwrap_or_else(|| Core::usual(question.unwrap_or(1)))
    }

    pub(super) fn core_of_orderings(&self, is_order: fn(&str) -> bool) -> Core {
        let named = || {
            let answers = Some(self.header?.ranked(Role::Answer)).filter(|all| all.len() == 4)?;
            let (question, key) = (self.named(Role::Question)?, self.named(Role::Key)?);
            Some(Core { question, answers, key: Some(key) })
        };
        named()
            .unwrap_or_else(|| Core::usual(self.column_of(is_order).unwrap_or(0).saturating_sub(5)))
    }

    /// The best of the notations, and how many rows it explains.
    fn fit(&self, core: &Core) -> (Notation, usize) {
        let rows: Vec<_> = self.rows.iter().map(|cells| core.keyed(cells)).collect();
        let fits = Notation::OF_A_COLUMN.map(|notation| (notation, notation.explains(&rows)));
        fits.into_iter().rev().max_by_key(|&(_, count)| count).expect("there are five")
    }

    fn named_core(&self) -> Option<Core> {
        let (header, question) = (self.header?, self.question_before(MOST_COLUMNS)?);
        let (answers, wrong) = (header.ranked(Role::Answer), header.ranked(Role::Wrong));
        let with_key = |key| Core { question, answers: answers.clone(), key: Some(key) };
        let core = header.all(Role::Key).map(with_key).max_by_key(|core| self.fit(core).1)?;
        let apart = |wrong: &[usize]| Core {
            question,
            answers: core.key.into_iter().chain(wrong.iter().copied()).collect(),
            key: None,
        };
        match answers.len() {
            _ if !wrong.is_empty() => Some(apart(&wrong)),
            // Three answers that the key never names are the wrong ones.
            3 if !self.is_most(self.fit(&core).1) => Some(apart(&answers)),
            0 | 1 => None,
            _ => Some(core),
        }
    }

    /// That of `loim.csv`, where a faulty letter must not send the search to another column.
    pub(super) fn own_core(&self) -> Option<Core> {
        let is_letter =
            |cell: &str| matches!(cell.as_bytes(), [mark] if mark.is_ascii_alphabetic());
        let is_own = self.is_numeric(0)
            && !self.is_numeric(1)
            && (self.asks(1) || !self.asks(2))
            && self.mostly(6, is_letter)
            && !self.mostly(7, |cell| cell.len() == 1 && letters(cell).is_some());
        is_own.then(|| Core::usual(1))
    }

    fn keyed_core(&self) -> Option<Core> {
        let after = (3..self.width()).filter_map(|key| self.core_before(key));
        let rated =
            after.chain(self.cores_with_the_key_first()).map(|core| (self.fit(&core), core));
        let fitting = rated.filter(|((notation, count), core)| {
            self.is_most(*count) && self.may_be_key(core, *notation)
        });
        // A number may be a key by chance, so letters and texts outrank it; and of two columns of
        // numbers, the one that names more of the answers.
        let merit = |((notation, count), core): &((Notation, usize), Core)| {
            let variety = core.key.map(|key| self.different(key).len().min(4));
            (!notation.is_a_number(), core.answers.len() == 4, *count, variety, Reverse(core.key))
        };
        fitting.max_by_key(merit).map(|(_, core)| core)
    }

    /// Levels, points and scores are small numbers too.
    fn may_be_key(&self, core: &Core, notation: Notation) -> bool {
        let Some(key) =
            core.key.filter(|&key| self.is_unnamed(key) || self.named(Role::Key) == Some(key))
        else {
            return false;
        };
        let beyond = self
            .numbers(key)
            .iter()
            .filter(|&&number| number as usize > core.answers.len())
            .count();
        let is_a_sentence = |cell: &str| {
            cell.len() >= SHORTEST_STATEMENT
                || cell.contains(|c: char| !c.is_alphabetic() && c != ' ')
        };
        !notation.is_a_number()
            || key > core.question
                && (beyond < 2 || 10 * beyond < self.rows.len())
                && (!self.is_numeric(core.answers[0]) || self.mostly(core.question, is_a_sentence))
    }

    fn cores_with_the_key_first(&self) -> Vec<Core> {
        let Some(question) = self.question_before(MOST_COLUMNS) else { return Vec::new() };
        let core = |key: usize| {
            let first = question.max(key) + 1;
            // An answer may be a letter or a small number by chance, but hardly changing ones.
            let is_possible = self.width() >= first + 4 && self.different(key).len() > 1;
            is_possible.then(|| Core {
                question,
                answers: (first..first + 4).collect(),
                key: Some(key),
            })
        };
        question.checked_sub(1).into_iter().chain([question + 1]).filter_map(core).collect()
    }

    fn core_before(&self, key: usize) -> Option<Core> {
        let likeliest = self.question_before(key - 2)?;
        let usual =
            key.checked_sub(5).filter(|&usual| !self.is_numeric(usual) && self.is_unnamed(usual));
        let is_plain = self.asks(likeliest) || self.named(Role::Question).is_some();
        let question = usual.filter(|&usual| usual < likeliest && !is_plain).unwrap_or(likeliest);
        let mut answers: Vec<_> = (question + 1..key).collect();
        // A time limit or a difficulty may stand between them and the key.
        while answers.len() > 4 && !self.is_numeric(answers[0]) {
            let is_extra = |last: &mut usize| self.mostly(*last, |cell| level(cell).is_some());
            if answers.pop_if(is_extra).is_none() {
                break;
            }
        }
        (answers.len() <= MOST_ANSWERS).then_some(Core { question, answers, key: Some(key) })
    }

    /// A question and four answers, and nothing that could be a faulty key after them.
    fn keyless_core(&self, question: usize, is_told: bool) -> Option<Core> {
        let is_key = |cell: &str| {
            cell.chars().count() == 1 || letters(cell).is_some_and(|all| !all.is_empty())
        };
        let has_key = (question + 5..self.width())
            .any(|place| self.is_unnamed(place) && self.mostly(place, is_key));
        let is_keyless =
            self.width() >= question + 5 && (is_told || self.asks(question) && !has_key);
        is_keyless.then(|| Core { key: None, ..Core::usual(question) })
    }

    /// The column with the most question marks, or else with the most text that is not repeated.
    fn question_before(&self, end: usize) -> Option<usize> {
        let merit = |&place: &usize| {
            (
                self.asks(place),
                self.different(place).iter().map(|cell| cell.chars().count()).sum::<usize>(),
            )
        };
        match self.header.and_then(|header| header.all(Role::Question).max_by_key(merit)) {
            Some(named) => (named < end).then_some(named),
            None => {
                let places = (0..end.min(self.width().saturating_sub(2))).rev();
                places
                    .filter(|&place| self.is_unnamed(place) && !self.is_numeric(place))
                    .max_by_key(merit)
            }
        }
    }
}
