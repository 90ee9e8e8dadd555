//! Finding a table's question, answers and key. A header is followed as far as its names are known,
//! and the rest is told from what the columns hold.

use super::doubt::Told;
use super::header::Role;
use super::layout::Core;
use super::notation::Notation;
use super::sample::{MOST_COLUMNS, Sample};
use crate::games::quiz::bank::cells::{letters, level};

const MOST_ANSWERS: usize = 6;
/// In bytes. A shorter cell with no question mark and no digit is more likely a name.
const SHORTEST_STATEMENT: usize = 16;
/// So many times at least, on average, for a column that might be an answer.
const CATEGORY_REPEATS: usize = 5;

/// A core whose key explains most of the rows.
struct Candidate {
    core: Core,
    key: usize,
    is_a_number: bool,
    explained: usize,
}

impl Sample<'_> {
    /// Several if the table cannot tell. With nothing that makes sense, it is the usual one, which
    /// gives the clearest complaints.
    pub(super) fn cores_of_questions(&self, told: Told) -> Vec<Core> {
        let pointed_at =
            |number: usize| Some(self.candidates().find(|one| one.key + 1 == number)?.core);
        let plain = told
            .column
            .and_then(pointed_at)
            .or_else(|| self.named_core())
            .or_else(|| self.own_core());
        let mut cores = plain.map_or_else(|| self.unnamed_cores(told), |core| vec![core]);
        if cores.is_empty() {
            cores.push(Core::usual(self.question_before(MOST_COLUMNS).unwrap_or(1)));
        }
        cores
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
    pub(super) fn fit(&self, core: &Core) -> (Notation, usize) {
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

    fn candidates(&self) -> impl Iterator<Item = Candidate> {
        let after = (3..self.width()).filter_map(|key| self.core_before(key));
        after.chain(self.cores_with_the_key_first()).filter_map(|core| {
            let (key, (notation, explained)) = (core.key?, self.fit(&core));
            let is_a_number = notation.is_a_number();
            self.is_most(explained).then_some(Candidate { core, key, is_a_number, explained })
        })
    }

    fn unnamed_cores(&self, told: Told) -> Vec<Core> {
        let is_possible =
            |one: &Candidate| self.may_be_key(one) && !(told.is_keyless() && one.is_a_number);
        // Numbers before the question are as likely its level, and those that only rise its round.
        let is_unlikely = |one: &Candidate| {
            one.is_a_number && (one.key < one.core.question || self.only_rises(one.key))
        };
        let (unlikely, likely): (Vec<_>, Vec<_>) =
            self.candidates().filter(is_possible).partition(is_unlikely);
        if !likely.is_empty() {
            return self.best_of(likely);
        }
        let mut cores: Vec<_> = unlikely.into_iter().map(|one| one.core).collect();
        let only_rises = |core: &Core| core.key.is_some_and(|key| self.only_rises(key));
        let is_expected = told.is_keyless() || cores.iter().any(only_rises);
        let question = self.question_before(MOST_COLUMNS);
        match question.and_then(|question| self.keyless_core(question, is_expected)) {
            None => cores.retain(only_rises),
            Some(_) if !cores.is_empty() && told.notation.is_some_and(Notation::is_a_number) => {}
            Some(keyless) => cores.push(keyless),
        }
        cores
    }

    /// A number may be a key by chance, so letters and texts outrank it; and of two columns of
    /// numbers, the one that names more of the answers.
    fn best_of(&self, mut candidates: Vec<Candidate>) -> Vec<Core> {
        let merit = |one: &Candidate| {
            let variety = self.different(one.key).len().min(4);
            (!one.is_a_number, one.core.answers.len() == 4, one.explained, variety)
        };
        let best = candidates.iter().map(merit).max();
        candidates.sort_by_key(|one| one.key);
        candidates.into_iter().filter(|one| Some(merit(one)) == best).map(|one| one.core).collect()
    }

    /// Levels, points and scores are small numbers too.
    fn may_be_key(&self, &Candidate { ref core, key, is_a_number, .. }: &Candidate) -> bool {
        if !self.is_unnamed(key) && self.named(Role::Key) != Some(key) {
            return false;
        }
        let beyond = self
            .numbers(key)
            .iter()
            .filter(|&&number| number as usize > core.answers.len())
            .count();
        let is_a_sentence = |cell: &str| {
            cell.len() >= SHORTEST_STATEMENT
                || cell.contains(|c: char| !c.is_alphabetic() && c != ' ')
        };
        !is_a_number
            || (beyond < 2 || 10 * beyond < self.rows.len())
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
        let core = self.without_categories(Core { question, answers, key: Some(key) });
        (core.answers.len() <= MOST_ANSWERS).then_some(core)
    }

    /// A column beside the answers is none of them if it repeats as they do not, and the key can do
    /// without it.
    fn without_categories(&self, core: Core) -> Core {
        let repeats = |&place: &usize| {
            self.is_unnamed(place)
                && self.mostly(place, |cell| !cell.is_empty())
                && (2..=self.rows.len() / CATEGORY_REPEATS).contains(&self.different(place).len())
        };
        let varies = |&place: &usize| self.is_most(self.different(place).len());
        let mut answers = core.answers.clone();
        answers.retain(|place| !repeats(place));
        let narrower = Core { answers, ..core.clone() };
        let is_better = narrower.answers.len() > 1
            && narrower.answers.len() < core.answers.len()
            && narrower.answers.iter().all(varies)
            && self.fit(&narrower).1 >= self.fit(&core).1;
        if is_better { narrower } else { core }
    }

    /// A question and four answers, and nothing that could be a faulty key after them.
    fn keyless_core(&self, question: usize, is_expected: bool) -> Option<Core> {
        let is_key = |cell: &str| {
            cell.chars().count() == 1 || letters(cell).is_some_and(|all| !all.is_empty())
        };
        let has_key = (question + 5..self.width())
            .any(|place| self.is_unnamed(place) && self.mostly(place, is_key));
        let is_keyless =
            self.width() >= question + 5 && (is_expected || self.asks(question) && !has_key);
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
