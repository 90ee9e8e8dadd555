//! The leaderboard's screen.

use std::cell::Cell;

use super::{Picker, Setting, forints};
use crate::audio::Sound;
use crate::games::quiz::bank::{Entry, Leaderboard};
use crate::games::quiz::rules::Options;
use crate::stage::{Keystroke, Shared};
use crate::store::FileError;
use crate::ui::{Msg, Text};

pub(crate) struct Board {
    pub(crate) filter: Picker,
    /// `None` until it is asked for.
    listing: Option<Result<Listing, FileError>>,
}

pub(crate) struct Listing {
    entries: Vec<Entry>,
    /// The list of all rows shows their settings too.
    is_of_all: bool,
    /// Only drawing knows how many rows fit, so it is drawing that keeps this in range.
    first_shown: Cell<usize>,
}

impl Board {
    pub(super) fn new(options: Options) -> Self {
        Self { filter: Picker::new(options), listing: None }
    }

    pub(super) fn press(&mut self, key: Keystroke, file: &Leaderboard, shared: &mut Shared) {
        match (key, &self.listing) {
            (Keystroke::Enter, _) => self.fetch(false, file, shared),
            (Keystroke::Character('a'), _) => self.fetch(true, file, shared),
            (Keystroke::Scroll(rows), Some(Ok(Listing { first_shown, entries, .. }))) => {
                let first = first_shown.get().saturating_add_signed(rows as isize);
                first_shown.set(first.min(entries.len()));
                shared.mixer.play(Sound::MenuMove);
            }
            _ => self.filter.press(key, &mut shared.mixer),
        }
    }

    fn fetch(&mut self, is_of_all: bool, file: &Leaderboard, shared: &mut Shared) {
        self.filter.focus = None;
        self.listing = Some(file.read(shared.storage()).map(|(mut entries, mut skipped)| {
            skipped.retain(|error| !shared.warnings.contains(error));
            shared.warnings.extend(skipped);
            entries.retain(|entry| is_of_all || entry.options == self.filter.options);
            Listing { entries, is_of_all, first_shown: Cell::new(0) }
        }));
        shared.mixer.play(Sound::MenuConfirm);
    }

    /// The list, or what to say in its place.
    pub(crate) fn listing(&self) -> Result<&Listing, Text> {
        match &self.listing {
            None => Err(Msg::LIST_UNFETCHED.into()),
            Some(Err(error)) => Err(error.to_text()),
            Some(Ok(listing)) if listing.entries.is_empty() => Err(Msg::LIST_EMPTY.into()),
            Some(Ok(listing)) => Ok(listing),
        }
    }
}

impl Listing {
    pub(crate) fn headings(&self) -> Vec<Msg> {
        let mut headings =
            vec![Msg::COLUMN_RANK, Msg::COLUMN_NAME, Msg::COLUMN_PRIZE, Msg::COLUMN_TIME];
        if self.is_of_all {
            headings.extend([Msg::DIFFICULTY, Msg::HINT_AUDIENCE]);
        }
        headings
    }

    /// The ranks and cells of the rows in view, and which they are if not all fit.
    pub(crate) fn view(&self, room: usize) -> (Vec<(u32, Vec<Text>)>, Option<Text>) {
        let count = self.entries.len();
        let first = self.first_shown.get().min(count.saturating_sub(room));
        self.first_shown.set(first);
        let row = |(rank, entry): (u32, &Entry)| {
            let Entry { name, prize, seconds, options } = entry;
            let mut cells =
                vec![rank.into(), Text::verbatim(name), forints(*prize), Text::minutes(*seconds)];
            let settings = Setting::ALL.map(|setting| setting.spell(setting.value_in(*options)));
            if self.is_of_all {
                cells.extend(settings);
            }
            (rank, cells)
        };
        let span =
            Msg::LIST_ROWS.with("first", first as u32 + 1).with("last", (first + room) as u32);
        let rows = (1..).zip(&self.entries).skip(first).take(room).map(row).collect();
        (rows, (count > room).then(|| span.with("count", count as u32)))
    }
}
