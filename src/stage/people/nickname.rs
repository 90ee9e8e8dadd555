use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::gfx::BODY;
use crate::lang::steers_text;
use crate::ui::Text;

const MOST_CHARACTERS: usize = 12;
/// Eight names must fit in one packet, beside a second of everyone's buttons.
const MOST_BYTES: usize = 24;
/// In pixels of the small font. Every place that shows a name has this much room.
const MOST_WIDTH: i32 = 60;

/// What a person is called: one short line. It is `Copy`, so that a line-up is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Nickname {
    bytes: [u8; MOST_BYTES],
    length: u8,
}

impl Nickname {
    /// Without the spaces around it.
    pub(crate) fn new(text: &str) -> Option<Self> {
        let (text, mut bytes) = (text.trim(), [0; MOST_BYTES]);
        bytes.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        let is_sound =
            (1..=MOST_CHARACTERS).contains(&text.chars().count()) && !text.contains(steers_text);
        is_sound.then_some(Self { bytes, length: text.len() as u8 })
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }

    /// Whether a name that is being typed can take this too, and still be shown whole.
    pub(in crate::stage) fn can_grow(typed: &str, character: char) -> bool {
        let longer = format!("{typed}{character}");
        Self::new(&longer).is_some()
            && longer.chars().count() <= MOST_CHARACTERS
            && !steers_text(character)
            && BODY.has(character)
            && BODY.width(&longer) <= MOST_WIDTH
    }

    /// For one that comes whole from elsewhere. It is held to what could have been typed here.
    pub(in crate::stage) fn as_if_typed(text: &str) -> Option<Self> {
        let text: String = text.trim().nfc().collect();
        let can_be_typed = text.char_indices().all(|(at, next)| Self::can_grow(&text[..at], next));
        Self::new(&text).filter(|_| can_be_typed)
    }

    /// Names that differ only in the case of their letters are one person's.
    pub(in crate::stage) fn is_like(&self, other: Self) -> bool {
        self.folded().eq(other.folded())
    }

    pub(super) fn folded(&self) -> impl Iterator<Item = char> {
        self.as_str().chars().flat_map(char::to_lowercase)
    }

    /// Its first so many characters.
    pub(crate) fn shortened(self, characters: usize) -> Text {
        Text::Verbatim(self.as_str().chars().take(characters).collect())
    }
}

impl From<Nickname> for Text {
    fn from(name: Nickname) -> Self {
        Self::verbatim(name.as_str())
    }
}

impl From<Nickname> for String {
    fn from(name: Nickname) -> Self {
        name.as_str().to_owned()
    }
}

impl TryFrom<String> for Nickname {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::new(&text).ok_or_else(|| {
            format!(
                "expected a name of 1 to {MOST_CHARACTERS} characters, {MOST_BYTES} bytes at most"
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line() {
        assert_eq!(Nickname::new(" Őrs Đuro ").unwrap().as_str(), "Őrs Đuro");
        assert_eq!(Nickname::new("ŐŐŐŐŐŐŐŐŐŐŐŐ").unwrap().as_str().chars().count(), 12);
        for bad in
            ["", "  ", "thirteen long", "a\nb", "a\u{1b}[2J", "a\u{202e}b", "鴨鴨鴨鴨鴨鴨鴨鴨鴨"]
        {
            assert_eq!(Nickname::new(bad), None, "{bad:?}");
        }
    }
}
