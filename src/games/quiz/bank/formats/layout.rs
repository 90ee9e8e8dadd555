//! Which column of a table holds what. A header is followed as far as its names are known, and the
//! rest is told from what the columns hold.

use std::collections::BTreeSet;

use super::header::{Header, Role};
use super::notation::{Keyed, Notation};
use crate::games::quiz::bank::cells::{MAX_CATEGORY, letters, level, level_of_word, whole_number};
use crate::store::Cells;

/// What lies further right is not searched.
const MOST_COLUMNS: usize = 24;
/// The show has no more levels, so a column that counts on beyond them numbers the rows.
const MOST_LEVELS: u32 = 15;
const MOST_ANSWERS: usize = 6;

/// The columns without which there is no question.
#[derive(Clone, Debug)]
pub(super) struct Core {
    pub(super) question: usize,
    pub(super) answers: Vec<usize>,
    /// `None` if the right answer is known by its place among them.
    pub(super) key: Option<usize>,
}

impl Core {
    /// Four answers after the question, and then the key.
    fn usual(question: usize) -> Self {
        Self { question, answers: (question + 1..question + 5).collect(), key: Some(question + 5) }
    }

    fn places(&self) -> impl Iterator<Item = usize> {
        self.answers.iter().copied().chain([self.question]).chain(self.key)
    }

    /// A row must go on this far. Wrong answers at its end may be missing.
    pub(super) fn needed(&self) -> usize {
        let answers = self.answers.iter().copied().take(2);
        answers.chain([self.question]).chain(self.key).max().unwrap_or(0) + 1
    }

    /// The answers go up to the last that is not empty.
    pub(super) fn keyed<'c>(&self, cells: &'c Cells) -> Keyed<'c> {
        let mut answers: Vec<_> = self.answers.iter().map(|&place| cells.at(place)).collect();
        while answers.pop_if(|last| last.is_empty()).is_some() {}
        (self.key.map_or("", |place| cells.at(place)), answers)
    }
}

#[derive(Debug)]
pub(super) struct Layout {
    pub(super) core: Core,
    pub(super) difficulty: Option<usize>,
    /// The difficulty counts from 0.
    pub(super) has_level_zero: bool,
    pub(super) category: Option<usize>,
    pub(super) kind: Option<usize>,
    /// No sound row is wider.
    pub(super) width: usize,
}

/// The first rows of a table, and the header above them.
pub(super) struct Sample<'a> {
    pub(super) header: Option<&'a Header>,
    pub(super) rows: Vec<&'a Cells<'a>>,
}

impl Sample<'_> {
    pub(super) fn column(&self, place: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |cells| cells.at(place))
    }

    fn is_most(&self, count: usize) -> bool {
        count > 0 && 2 * count >= self.rows.len()
    }

    fn mostly(&self, place: usize, holds: impl Fn(&str) -> bool) -> bool {
        self.is_most(self.column(place).filter(|cell| holds(cell)).count())
    }

    fn is_numeric(&self, place: usize) -> bool {
        self.mostly(place, |cell| whole_number(cell, &["."]).is_some())
    }

    /// As far as most rows go.
    fn width(&self) -> usize {
        let filled = (0..MOST_COLUMNS).rfind(|&place| self.mostly(place, |cell| !cell.is_empty()));
        filled.map_or(0, |last| last + 1)
    }

    pub(super) fn named(&self, role: Role) -> Option<usize> {
        self.header?.all(role).next()
    }

    /// The best of the notations, and how many rows it explains.
    fn fit(&self, core: &Core) -> (Notation, usize) {
        let rows: Vec<_> = self.rows.iter().map(|cells| core.keyed(cells)).collect();
        let fits = Notation::OF_A_COLUMN.map(|notation| (notation, notation.explains(&rows)));
        fits.into_iter().rev().max_by_key(|&(_, count)| count).expect("there are four")
    }

    /// With nothing that makes sense, it is the usual one, which gives the clearest complaints.
    pub(super) fn core_of_questions(&self) -> Core {
        let usual = || Core::usual(self.question_before(MOST_COLUMNS).unwrap_or(1));
        self.named_core()
            .or_else(|| self.own_core())
            .or_else(|| self.keyed_core())
            .or_else(|| self.keyless_core())
            .unwrap_or_else(usual)
    }

    pub(super) fn column_of(&self, holds: fn(&str) -> bool) -> Option<usize> {
        (0..MOST_COLUMNS).rfind(|&place| self.mostly(place, holds))
    }

    pub(super) fn core_of_orderings(&self, is_order: fn(&str) -> bool) -> Core {
        let named = || {
            let answers = Some(self.header?.answers()).filter(|answers| answers.len() == 4)?;
            let (question, key) = (self.named(Role::Question)?, self.named(Role::Key)?);
            Some(Core { question, answers, key: Some(key) })
        };
        named()
            .unwrap_or_else(|| Core::usual(self.column_of(is_order).unwrap_or(0).saturating_sub(5)))
    }

    fn named_core(&self) -> Option<Core> {
        let (header, question) = (self.header?, self.named(Role::Question)?);
        let (answers, wrong): (_, Vec<_>) = (header.answers(), header.all(Role::Wrong).collect());
        let cores = header.all(Role::Key).map(|key| Core {
            question,
            answers: answers.clone(),
            key: Some(key),
        });
        let core = cores.max_by_key(|core| self.fit(core).1)?;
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
    fn own_core(&self) -> Option<Core> {
        let is_letter =
            |cell: &str| matches!(cell.as_bytes(), [mark] if mark.is_ascii_alphabetic());
        let is_own = self.is_numeric(0)
            && !self.is_numeric(1)
            && (self.mostly(1, asks) || !self.mostly(2, asks))
            && self.mostly(6, is_letter)
            && !self.mostly(7, |cell| cell.len() == 1 && letters(cell).is_some());
        is_own.then(|| Core::usual(1))
    }

    /// A number may be a key by chance, so letters and texts outrank it.
    fn keyed_core(&self) -> Option<Core> {
        let after = (3..self.width()).filter_map(|key| self.core_before(key));
        let between = self.question_before(MOST_COLUMNS).map(|question| Core {
            question,
            answers: (question + 2..question + 6).collect(),
            key: Some(question + 1),
        });
        // The first answer may be a letter or a small number by chance, but hardly changing ones.
        let varies = |place| self.column(place).collect::<BTreeSet<_>>().len() > 1;
        let between =
            between.filter(|core| self.width() >= core.question + 6 && varies(core.question + 1));
        let rated = between.into_iter().chain(after).map(|core| (self.fit(&core), core));
        let fitting = rated.filter(|((_, count), _)| self.is_most(*count));
        let merit = |((notation, count), core): &((Notation, usize), Core)| {
            (matches!(notation, Notation::Letter | Notation::Text), core.answers.len() == 4, *count)
        };
        fitting.max_by_key(merit).map(|(_, core)| core)
    }

    fn core_before(&self, key: usize) -> Option<Core> {
        let likeliest = self.question_before(key - 2)?;
        let usual = key.checked_sub(5).filter(|&usual| !self.is_numeric(usual));
        let is_plain = self.mostly(likeliest, asks) || self.named(Role::Question).is_some();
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

    /// A question and four answers, and nothing that could be a key after them.
    fn keyless_core(&self) -> Option<Core> {
        let question = self.question_before(MOST_COLUMNS)?;
        let is_key =
            |cell: &str| cell.len() == 1 || letters(cell).is_some_and(|all| !all.is_empty());
        let is_keyless = self.width() >= question + 5
            && self.mostly(question, asks)
            && !(question + 5..self.width()).any(|place| self.mostly(place, is_key));
        is_keyless.then(|| Core { key: None, ..Core::usual(question) })
    }

    /// The column with the most question marks, or else with the most text that is not repeated.
    fn question_before(&self, end: usize) -> Option<usize> {
        if let Some(named) = self.named(Role::Question) {
            return (named < end).then_some(named);
        }
        let merit = |&place: &usize| {
            let cells: BTreeSet<_> = self.column(place).collect();
            let text: usize = cells.iter().map(|cell| cell.chars().count()).sum();
            (self.mostly(place, asks), text)
        };
        let end = end.min(self.width().saturating_sub(2));
        (0..end).rev().filter(|&place| !self.is_numeric(place)).max_by_key(merit)
    }

    pub(super) fn layout(&self, core: Core) -> Layout {
        let last = core.places().max().unwrap_or(0);
        let width = self.header.map_or(self.width().max(last + 2), |header| header.roles.len());
        let is_spare = |&place: &usize| {
            let role = self.header.and_then(|header| *header.roles.get(place)?);
            role.is_none() && core.places().all(|taken| taken != place)
        };
        let spare = || (0..width.min(MOST_COLUMNS)).filter(is_spare);
        let named = self.named(Role::Difficulty);
        let difficulty = match named {
            Some(place) => self.mostly(place, |cell| level(cell).is_some()).then_some(place),
            None => spare().find(|&place| self.holds_levels(place, place < core.question)),
        };
        let zeros =
            difficulty.map_or(0, |place| self.column(place).filter(|&cell| cell == "0").count());
        let candidates = spare().filter(|&place| Some(place) != difficulty);
        let (before, after): (Vec<_>, Vec<_>) = candidates.partition(|&place| place < last);
        let mut unnamed = after.into_iter().chain(before.into_iter().rev());
        Layout {
            category: self
                .named(Role::Category)
                .or_else(|| unnamed.find(|&at| self.holds_categories(at))),
            has_level_zero: zeros > 1 && 10 * zeros > self.rows.len(),
            kind: self.named(Role::Kind),
            core,
            difficulty,
            width,
        }
    }

    /// Only a column before the question may have levels beyond the show's.
    fn holds_levels(&self, place: usize, is_leading: bool) -> bool {
        let numbers: Vec<_> =
            self.column(place).filter_map(|cell| whole_number(cell, &["."])).collect();
        let is_low = numbers.iter().all(|&number| number <= MOST_LEVELS);
        let counts_on = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
        let is_each_new = numbers.iter().collect::<BTreeSet<_>>().len() == numbers.len();
        let are_ids = numbers.len() > 2
            && (!is_low || numbers[0] == 0)
            && (is_each_new || 10 * counts_on >= 9 * (numbers.len() - 1));
        let is_numeric = self.mostly(place, |cell| level(cell).is_some());
        self.mostly(place, |cell| level_of_word(cell).is_some())
            || is_numeric && !are_ids && (is_low || is_leading && self.header.is_none())
    }

    /// An explanation would give the answer away, so sentences are no categories.
    fn holds_categories(&self, place: usize) -> bool {
        let cells = || self.column(place).filter(|cell| !cell.is_empty());
        let (count, different) = (cells().count(), cells().collect::<BTreeSet<_>>().len());
        let is_wordy = |cell: &&str| {
            cell.ends_with('.') || cell.contains("://") || cell.split(' ').count() > 3
        };
        let are_sentences =
            count > 1 && different == count && 2 * cells().filter(is_wordy).count() > count;
        let are_long = count > 1 && cells().all(|cell| cell.chars().count() > MAX_CATEGORY);
        count > 0 && !self.is_numeric(place) && !are_sentences && !are_long
    }
}

fn asks(cell: &str) -> bool {
    cell.contains(['?', '¿', '\u{37e}'])
}
