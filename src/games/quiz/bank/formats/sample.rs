//! The first rows of a table, and what can be said of each of their columns.

use std::collections::BTreeSet;

use super::header::{Header, Role};
use crate::games::quiz::bank::cells::whole_number;
use crate::store::Cells;

/// What lies further right is not searched.
pub(super) const MOST_COLUMNS: usize = 24;
/// Fewer rows may be in order by chance.
const FEWEST_IN_ORDER: usize = 8;

pub(super) struct Sample<'a> {
    pub(super) header: Option<&'a Header>,
    pub(super) rows: Vec<Cells<'a>>,
}

impl Sample<'_> {
    pub(super) fn column(&self, place: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |cells| cells.at(place))
    }

    pub(super) fn numbers(&self, place: usize) -> Vec<u32> {
        self.column(place).filter_map(|cell| whole_number(cell, &["."])).collect()
    }

    pub(super) fn different(&self, place: usize) -> BTreeSet<&str> {
        self.column(place).filter(|cell| !cell.is_empty()).collect()
    }

    pub(super) fn is_most(&self, count: usize) -> bool {
        count > 0 && 2 * count >= self.rows.len()
    }

    pub(super) fn mostly(&self, place: usize, holds: impl Fn(&str) -> bool) -> bool {
        self.is_most(self.column(place).filter(|cell| holds(cell)).count())
    }

    pub(super) fn is_numeric(&self, place: usize) -> bool {
        self.is_most(self.numbers(place).len())
    }

    /// As the number of a round or a chapter does.
    pub(super) fn only_rises(&self, place: usize) -> bool {
        let numbers = self.numbers(place);
        numbers.len() >= FEWEST_IN_ORDER && numbers.is_sorted() && numbers.first() < numbers.last()
    }

    pub(super) fn asks(&self, place: usize) -> bool {
        self.mostly(place, |cell| cell.contains(['?', '¿', '\u{37e}']))
    }

    /// The last one that mostly `holds`.
    pub(super) fn column_of(&self, holds: fn(&str) -> bool) -> Option<usize> {
        (0..MOST_COLUMNS).rfind(|&place| self.mostly(place, holds))
    }

    /// As far as most rows go.
    pub(super) fn width(&self) -> usize {
        self.column_of(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    pub(super) fn named(&self, role: Role) -> Option<usize> {
        self.header?.all(role).next()
    }

    /// Whether the header, if there is one, leaves it open what the column is for.
    pub(super) fn is_unnamed(&self, place: usize) -> bool {
        self.header.and_then(|header| *header.roles.get(place)?).is_none()
    }
}
