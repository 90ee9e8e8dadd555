//! How a table says which answer is right, and how that is told from its rows.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::layout::Core;
use crate::games::quiz::bank::cells::{cleaned, whole_number};
use crate::store::{Cells, simplified};
use crate::ui::{Msg, Text};

/// What may stand before an answer's letter or number, where the cell names a column.
const WORDS_FOR_AN_ANSWER: [&str; 4] = ["option", "answer", "choice", "opt"];
/// One reading beats another if the rows that only it explains are this many times theirs.
const DECISIVE: usize = 4;
/// And if they are one row in so many. Fewer may be slips.
const TELLING: usize = 20;
pub(super) const CYRILLIC: &str = "абвгде";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Notation {
    Letter,
    Cyrillic,
    Text,
    FromOne,
    FromZero,
    /// No column says it: it is always the first answer, or the last.
    First,
    Last,
}

/// A row's cell for the right answer, and its answers.
pub(super) type Keyed<'a> = (&'a str, Vec<&'a str>);

impl Notation {
    pub(crate) const ALL: [Self; 7] = [
        Self::Letter,
        Self::Cyrillic,
        Self::Text,
        Self::FromOne,
        Self::FromZero,
        Self::First,
        Self::Last,
    ];
    pub(super) const OF_A_COLUMN: [Self; 5] =
        [Self::Letter, Self::Cyrillic, Self::Text, Self::FromOne, Self::FromZero];

    /// As `--answers` takes it.
    pub(crate) fn flag(self) -> &'static str {
        match self {
            Self::Letter => "letter",
            Self::Cyrillic => "cyrillic",
            Self::Text => "text",
            Self::FromOne => "from-1",
            Self::FromZero => "from-0",
            Self::First => "first",
            Self::Last => "last",
        }
    }

    pub(crate) fn name(self) -> Msg {
        match self {
            Self::Letter | Self::Cyrillic => Msg::NOTATION_LETTER,
            Self::Text => Msg::NOTATION_TEXT,
            Self::FromOne => Msg::NOTATION_FROM_ONE,
            Self::FromZero => Msg::NOTATION_FROM_ZERO,
            Self::First => Msg::NOTATION_FIRST,
            Self::Last => Msg::NOTATION_LAST,
        }
    }

    pub(super) fn is_a_number(self) -> bool {
        matches!(self, Self::FromOne | Self::FromZero)
    }

    /// The right answer's place.
    pub(super) fn read(self, key: &str, answers: &[impl AsRef<str>]) -> Option<usize> {
        let number = || whole_number(key, &[".", ")"]).map(|number| number as usize);
        let place = match self {
            Self::Letter => by_label(key, answers),
            Self::Cyrillic => {
                CYRILLIC.chars().position(|letter| simplified(key).chars().eq([letter]))
            }
            Self::Text => by_text(key, answers),
            Self::FromOne => number()?.checked_sub(1),
            Self::FromZero => number(),
            Self::First => Some(0),
            Self::Last => answers.len().checked_sub(1),
        };
        place.filter(|&place| place < answers.len())
    }

    /// Such as `1,3`.
    pub(super) fn names_several(self, key: &str, answers: &[impl AsRef<str>]) -> bool {
        let parts: Vec<_> =
            key.split([',', '.', ';', ' ', '&']).filter(|part| !part.is_empty()).collect();
        parts.len() > 1 && parts.iter().all(|part| self.read(part, answers).is_some())
    }

    pub(super) fn complaint(self, key: &str) -> Text {
        let complaint = match self {
            Self::FromOne => Msg::FILE_BAD_ANSWER_NUMBER.with("first", 1).with("last", 4),
            Self::FromZero => Msg::FILE_BAD_ANSWER_NUMBER.with("first", 0).with("last", 3),
            Self::Text => Msg::FILE_BAD_ANSWER_TEXT.into(),
            Self::Letter | Self::Cyrillic | Self::First | Self::Last => Msg::FILE_BAD_ANSWER.into(),
        };
        complaint.quoting("cell", key)
    }

    pub(super) fn explains(self, rows: &[Keyed]) -> usize {
        rows.iter().filter(|(key, answers)| self.read(key, answers).is_some()).count()
    }

    /// Those of the `candidates` that the rows leave standing, the likeliest first; and if there
    /// are several, a row on which they differ.
    pub(super) fn shortlist<'a>(
        candidates: &[Self],
        core: &Core,
        rows: impl Iterator<Item = Cells<'a>>,
    ) -> (Vec<Self>, Option<usize>) {
        let mut readings: Vec<_> = candidates.iter().map(|&one| (one, Vec::new())).collect();
        for cells in rows {
            let (key, answers) = core.keyed(&cells);
            for (notation, places) in &mut readings {
                places.push(notation.read(key, &answers).map(|place| place as u8));
            }
        }
        readings.sort_by_cached_key(|(_, places)| places.iter().filter(|at| at.is_none()).count());
        let (best, its_places) = &readings[0];
        let (mut standing, mut example) = (vec![*best], None);
        for (rival, places) in &readings[1..] {
            let pairs = || its_places.iter().zip(places);
            let only_best = pairs().filter(|(one, other)| one.is_some() && other.is_none()).count();
            let only_rival =
                pairs().filter(|(one, other)| one.is_none() && other.is_some()).count();
            let clash =
                pairs().position(|(one, other)| one.zip(*other).is_some_and(|(a, b)| a != b));
            let is_beaten =
                only_best > DECISIVE * only_rival && TELLING * only_best >= places.len();
            if clash.is_some() && !is_beaten {
                standing.push(*rival);
                example = example.or(clash);
            }
        }
        (standing, example)
    }
}

/// `B`, `b)`, `Option B`, `answer2`, or `B) Mercury` where that is answer B.
fn by_label(key: &str, answers: &[impl AsRef<str>]) -> Option<usize> {
    let place_of = |label: &str, first: u8| match label.as_bytes() {
        &[mark] => mark.to_ascii_lowercase().checked_sub(first).map(usize::from),
        _ => None,
    };
    if key.len() == 1 {
        return place_of(key, b'a');
    }
    if let Some((label, text)) = key.split_once([')', '.', ':']).filter(|(_, text)| text.len() > 1)
    {
        return place_of(label, b'a').filter(|&place| by_text(text.trim(), answers) == Some(place));
    }
    let key = simplified(key);
    match WORDS_FOR_AN_ANSWER.iter().find_map(|word| key.strip_prefix(word)) {
        Some(label) => place_of(label, b'a').or_else(|| place_of(label, b'1')),
        None => place_of(&key, b'a'),
    }
}

fn by_text(key: &str, answers: &[impl AsRef<str>]) -> Option<usize> {
    let folded =
        |text: &str| cleaned(text).trim_end_matches('.').nfkc().collect::<String>().to_lowercase();
    let mut texts = answers.iter().map(AsRef::as_ref);
    let exact = texts.clone().position(|answer| answer == key);
    let loose = || {
        let key = folded(key);
        texts.position(|answer| folded(answer) == key)
    };
    exact.or_else(loose).filter(|_| !key.is_empty())
}
