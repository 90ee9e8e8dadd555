//! The leaderboard's screen.

use std::cell::Cell;

use super::{Picker, Setting, money};
use crate::audio::Sound;
use crate::games::quiz::bank::{Entry, Leaderboard, ShowBoard, ShowResult};
use crate::games::quiz::rules::{FORINTS, Options};
use crate::stage::{Keystroke, Shared};
use crate::store::FileError;
use crate::ui::{Msg, Text};

const HEADINGS: [Msg; 4] =
    [Msg::COLUMN_RANK, Msg::COLUMN_NAME, Msg::COLUMN_PRIZE, Msg::COLUMN_TIME];

pub(crate) struct Board {
    /// The show has no settings to filter by.
    pub(crate) filter: Option<Picker>,
    listing: Result<Listing, FileError>,
}

pub(crate) struct Listing {
    pub(crate) headings: Vec<Msg>,
    /// The cells after the rank.
    rows: Vec<Vec<Text>>,
    /// So many of them have won anything, and they come first.
    pub(crate) winners: u32,
    /// Only drawing knows how many rows fit, so it is drawing that keeps this in range.
    first_shown: Cell<usize>,
}

impl Board {
    pub(super) fn of_the_classic(
        options: Options,
        file: &Leaderboard,
        shared: &mut Shared,
    ) -> Self {
        Self { filter: Some(Picker::new(options)), listing: fetch(Some(options), file, shared) }
    }

    pub(super) fn of_the_show(shared: &mut Shared) -> Self {
        let cells = |ShowResult { name, prize, currency, right_answers, seconds, .. }| {
            vec![
                Text::Verbatim(name),
                money(prize, &currency),
                Text::minutes(seconds),
                right_answers.into(),
            ]
        };
        let results = shared.saves.load::<ShowBoard>().results;
        let winners = results.iter().filter(|result| result.prize > 0).count();
        let rows = results.into_iter().map(cells).collect();
        Self { filter: None, listing: Ok(Listing::new(&[Msg::COLUMN_RIGHT], rows, winners)) }
    }

    pub(super) fn press(&mut self, key: Keystroke, file: &Leaderboard, shared: &mut Shared) {
        match (key, &mut self.filter, &self.listing) {
            (Keystroke::Enter | Keystroke::Character('a'), Some(filter), _) => {
                filter.focus = None;
                self.listing =
                    fetch((key == Keystroke::Enter).then_some(filter.options), file, shared);
                shared.mixer.play(Sound::MenuConfirm);
            }
            (Keystroke::Scroll(by), _, Ok(Listing { first_shown, rows, .. }))
                if !rows.is_empty() =>
            {
                first_shown
                    .set(first_shown.get().saturating_add_signed(by as isize).min(rows.len()));
                shared.mixer.play(Sound::MenuMove);
            }
            (_, Some(filter), _) => filter.press(key, &mut shared.mixer),
            (_, None, _) => {}
        }
    }

    /// The list, or what to say in its place.
    pub(crate) fn listing(&self) -> Result<&Listing, Text> {
        match &self.listing {
            Err(error) => Err(error.to_text()),
            Ok(listing) if listing.rows.is_empty() => Err(Msg::LIST_EMPTY.into()),
            Ok(listing) => Ok(listing),
        }
    }
}

/// With no `filter` it is of all rows, and shows their settings too.
fn fetch(
    filter: Option<Options>,
    file: &Leaderboard,
    shared: &mut Shared,
) -> Result<Listing, FileError> {
    let (mut entries, mut skipped) = file.read(shared.storage())?;
    skipped.retain(|error| !shared.warnings.contains(error));
    shared.warnings.extend(skipped);
    entries.retain(|entry| filter.is_none_or(|options| entry.options == options));
    let settings = if filter.is_none() { &Setting::ALL[..] } else { &[] };
    let cells = |Entry { name, prize, seconds, options }| {
        let usual = [Text::Verbatim(name), money(prize, FORINTS), Text::minutes(seconds)];
        usual
            .into_iter()
            .chain(settings.iter().map(|one| one.spell(one.value_in(options))))
            .collect()
    };
    let headings = &[Msg::DIFFICULTY, Msg::HINT_AUDIENCE][..settings.len()];
    let winners = entries.iter().filter(|entry| entry.prize > 0).count();
    Ok(Listing::new(headings, entries.into_iter().map(cells).collect(), winners))
}

impl Listing {
    fn new(more_headings: &[Msg], rows: Vec<Vec<Text>>, winners: usize) -> Self {
        Self {
            headings: [&HEADINGS, more_headings].concat(),
            rows,
            winners: winners as u32,
            first_shown: Cell::new(0),
        }
    }

    /// The ranks and cells of the rows in view, and which they are if not all fit.
    pub(crate) fn view(&self, room: usize) -> (Vec<(u32, Vec<Text>)>, Option<Text>) {
        let count = self.rows.len();
        let first = self.first_shown.get().min(count.saturating_sub(room));
        self.first_shown.set(first);
        let row = |(rank, cells): (u32, &Vec<Text>)| (rank, [&[rank.into()], &cells[..]].concat());
        let span =
            Msg::LIST_ROWS.with("first", first as u32 + 1).with("last", (first + room) as u32);
        let rows = (1..).zip(&self.rows).skip(first).take(room).map(row).collect();
        (rows, (count > room).then(|| span.with("count", count as u32)))
    }
}
