use std::fmt;

use serde::{Deserialize, Serialize};

const LENGTH: usize = 9;

/// What a room is found by. There are more than 2⁴⁰.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Code([u8; LENGTH]);

impl Code {
    /// None of these is easily taken for another, or for one that is missing here.
    pub(crate) const ALPHABET: &str = "ABCDEFGHJKMNPRSTUWXYZ347";

    pub(crate) fn draw(mut random: impl FnMut() -> u64) -> Self {
        loop {
            let letter =
                |_| Self::ALPHABET.as_bytes()[(random() % Self::ALPHABET.len() as u64) as usize];
            if let Some(code) = Self::of(std::array::from_fn(letter)) {
                return code;
            }
        }
    }

    /// In any case, with any spaces and dashes.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let letters = text.replace(|one: char| one.is_whitespace() || one == '-', "");
        Self::of(letters.to_ascii_uppercase().into_bytes().try_into().ok()?)
    }

    /// Every code has a digit, so that no plain word, such as a machine's name, is one.
    fn of(letters: [u8; LENGTH]) -> Option<Self> {
        let are_known = letters.iter().all(|letter| Self::ALPHABET.as_bytes().contains(letter));
        (are_known && letters.iter().any(u8::is_ascii_digit)).then_some(Self(letters))
    }

    /// In threes, to be read aloud.
    pub(crate) fn spaced(self) -> String {
        let plain = self.to_string();
        [&plain[..3], &plain[3..6], &plain[6..]].join(" ")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a room's code")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_forty_bits_of_codes_with_no_look_alikes() {
        let letters = Code::ALPHABET.bytes().filter(u8::is_ascii_alphabetic).count() as u64;
        let count = (Code::ALPHABET.len() as u64).pow(LENGTH as u32) - letters.pow(LENGTH as u32);
        assert!(count >= 1 << 40);
        for alike in ["0OQD", "1IL", "2Z", "5S", "6G", "8B", "UV"] {
            assert!(alike.chars().filter(|&one| Code::ALPHABET.contains(one)).count() <= 1);
        }
    }

    #[test]
    fn case_spaces_and_dashes_do_not_matter() {
        let code = Code::parse("ABCDEF347").unwrap();
        for typed in [" abc def 347\n", "Abc-Def-347", "a b c d e f 3 4 7", &code.spaced()] {
            assert_eq!(Code::parse(typed), Some(code), "{typed}");
        }
        for wrong in ["ABCDEF34", "ABCDEF3477", "ABCDEF340", "thegarden", "ÁBCDEF34", ""] {
            assert_eq!(Code::parse(wrong), None, "{wrong}");
        }
    }
}
