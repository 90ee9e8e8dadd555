//! Finding a table's difficulty and category among the columns that its core leaves over.

use super::header::Role;
use super::layout::{Core, Layout};
use super::sample::{MOST_COLUMNS, Sample};
use crate::games::quiz::bank::cells::{level, level_of_word};

/// The show has no more levels, so a column that counts on beyond them numbers the rows.
const MOST_LEVELS: u32 = 15;

impl Sample<'_> {
    pub(super) fn layout(&self, core: Core) -> Layout {
        let last = core.places().max().unwrap_or(0);
        let width = self.header.map_or(self.width().max(last + 2), |header| header.roles.len());
        let is_spare =
            |&place: &usize| self.is_unnamed(place) && core.places().all(|taken| taken != place);
        let spare = || (0..width.min(MOST_COLUMNS)).filter(is_spare);
        let is_own = self.own_core().as_ref() == Some(&core);
        let difficulty = match self.named(Role::Difficulty) {
            Some(place) => self.mostly(place, |cell| level(cell).is_some()).then_some(place),
            None => spare()
                .find(|&place| self.mostly(place, |cell| level_of_word(cell).is_some()))
                .or_else(|| spare().find(|&place| self.holds_levels(place, is_own && place == 0))),
        };
        let zeros =
            difficulty.map_or(0, |place| self.column(place).filter(|&cell| cell == "0").count());
        let (before, after): (Vec<_>, Vec<_>) =
            spare().filter(|&at| Some(at) != difficulty).partition(|&at| at < last);
        let is_usual = |place: usize| {
            place == last + 1
                && (is_own || core == Core::usual(0) && self.mostly(last, |key| key.len() > 3))
        };
        let mut unnamed = after.into_iter().chain(before.into_iter().rev());
        Layout {
            category: self
                .named(Role::Category)
                .or_else(|| unnamed.find(|&at| self.holds_categories(at, is_usual(at)))),
            has_level_zero: zeros > 1 && 10 * zeros > self.rows.len(),
            kind: self.named(Role::Kind),
            is_own,
            core,
            difficulty,
            width,
        }
    }

    /// Where `loim.csv` has them, levels may be high, and may count up as one game's do.
    fn holds_levels(&self, place: usize, is_usual: bool) -> bool {
        let numbers = self.numbers(place);
        let is_low = numbers.iter().all(|&number| number <= MOST_LEVELS);
        let steps_up = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
        let counts_up = numbers.len() > 1 && 10 * steps_up >= 9 * (numbers.len() - 1);
        let are_ids = match is_usual && self.header.is_none() {
            true => {
                numbers.len() > 2
                    && (!is_low || numbers[0] == 0)
                    && (counts_up || self.different(place).len() == numbers.len())
            }
            false => !is_low || counts_up,
        };
        self.mostly(place, |cell| level(cell).is_some()) && !are_ids
    }

    /// An explanation would give the answer away. So a category must come again and again, or else
    /// be where `loim.csv` and `sorok.csv` have it, and be no sentence.
    fn holds_categories(&self, place: usize, is_usual: bool) -> bool {
        let cells = || self.column(place).filter(|cell| !cell.is_empty());
        let (count, different) = (cells().count(), self.different(place).len());
        let is_wordy =
            |cell: &&str| cell.ends_with('.') || cell.contains('/') || cell.split(' ').count() > 3;
        let are_sentences =
            count > 1 && different == count && 2 * cells().filter(is_wordy).count() > count;
        match is_usual {
            true => !are_sentences,
            false => self.is_most(count) && 3 * different <= 2 * count && !self.is_numeric(place),
        }
    }
}
