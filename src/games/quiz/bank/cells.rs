//! What one cell says, however it was typed or a spreadsheet has dressed it.

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::games::quiz::rules::{Card, LETTERS};
use crate::lang::{Msg, Text, steers_text};
use crate::store::{Column, simplified};

/// In characters. Anything within these fits on both screens.
const MAX_QUESTION: usize = 300;
const MAX_ANSWER: usize = 120;
const MAX_CATEGORY: usize = 60;

pub(super) const DIFFICULTY: Column = &[
    "nehezseg",
    "szint",
    "difficulty",
    "difficultylevel",
    "level",
    "tezina",
    "razina",
    "schwierigkeit",
    "dificultad",
    "difficulte",
    "nivel",
    "niveau",
    "poziom",
    "сложность",
    "уровень",
];
/// As [`simplified`] spells them, with spaces between.
const LEVEL_WORDS: [(u32, &str); 5] = [
    (1, "veryeasy trivial muyfacil tresfacile sehrleicht nagyonkonnyu vrlolako"),
    (
        2,
        "easy simple beginner basic low konnyu lako lagano leicht einfach facil facile łatwy łatwe легко легкии",
    ),
    (
        5,
        "medium normal moderate average intermediate kozepes srednje mittel medio media moyen sredni srednie средне среднии",
    ),
    (
        9,
        "hard difficult advanced high nehez tesko schwer dificil difficile trudny trudne сложно сложныи",
    ),
    (10, "veryhard verydifficult muydificil tresdifficile sehrschwer expert nagyonnehez vrlotesko"),
];

pub(super) fn level_of_word(cell: &str) -> Option<u32> {
    let cell = simplified(cell);
    let mut levels = LEVEL_WORDS.iter();
    levels.find(|(_, words)| words.split(' ').any(|word| word == cell)).map(|(level, _)| *level)
}

/// A number up to 99, or a word.
pub(super) fn level(cell: &str) -> Option<u32> {
    whole_number(cell, &[".", "level"]).filter(|&level| level <= 99).or_else(|| level_of_word(cell))
}

/// On one line, with plain spaces, accents composed and nothing invisible.
pub(crate) fn cleaned(text: &str) -> String {
    let is_invisible = |c| matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
    // Nearly every cell is plain Latin, which needs no tables to check.
    let is_plain = text.chars().all(|c| matches!(c, ' '..='~' | '\u{c0}'..='\u{17f}'));
    let is_odd_space = |c: char| steers_text(c) || c.is_whitespace() && c != ' ';
    if is_plain || !text.contains(|c| is_odd_space(c) || is_invisible(c)) && is_nfc(text) {
        return text.trim().to_owned();
    }
    let visible = text.nfc().filter(|&c| !is_invisible(c));
    visible.map(|c| if is_odd_space(c) { ' ' } else { c }).collect::<String>().trim().to_owned()
}

pub(super) fn card(text: &str, answers: [&str; 4], category: &str) -> Result<Card, Text> {
    let (text, answers, category) = (cleaned(text), answers.map(cleaned), cleaned(category));
    let is_within = |text: &str, limit| !text.is_empty() && text.chars().count() <= limit;
    if !is_within(&text, MAX_QUESTION) {
        return Err(Msg::FILE_QUESTION_LENGTH.quoting("limit", MAX_QUESTION));
    }
    if let Some(place) = answers.iter().position(|answer| !is_within(answer, MAX_ANSWER)) {
        return Err(answer_length(place));
    }
    if category.chars().count() > MAX_CATEGORY {
        return Err(Msg::FILE_CATEGORY_LENGTH.quoting("limit", MAX_CATEGORY));
    }
    Ok(Card::new(&text, answers.each_ref().map(String::as_str), &category))
}

pub(super) fn answer_length(place: usize) -> Text {
    Msg::FILE_ANSWER_LENGTH.quoting("letter", LETTERS[place]).quoting("limit", MAX_ANSWER)
}

/// The places of the letters A to D in `b`, `B)` or `C, A, D, B`; `None` if it has anything else.
pub(super) fn letters(cell: &str) -> Option<Vec<usize>> {
    let marks = cell.nfkc().filter(|mark| mark.is_alphanumeric());
    marks.map(|mark| LETTERS.iter().position(|letter| letter.eq_ignore_ascii_case(&mark))).collect()
}

/// Takes `50000`, `50 000 Ft`, `50,000.00`, `5.00E+04` and the like, where `units` are what may go
/// with it.
pub(super) fn whole_number(cell: &str, units: &[&str]) -> Option<u32> {
    if let Ok(number) = cell.parse() {
        return Some(number);
    }
    let lower = cell.nfkc().collect::<String>().to_lowercase();
    let unit = units.iter().find_map(|unit| lower.strip_suffix(unit).or(lower.strip_prefix(unit)));
    let digits = unit.unwrap_or(&lower).trim();
    if let Some((mantissa, exponent)) = digits.split_once('e') {
        return scientific(mantissa, exponent);
    }
    let mut groups: Vec<_> = digits.split([' ', ',', '.', '\'']).collect();
    groups.pop_if(|last| matches!(*last, "0" | "00"));
    let (first, others) = groups.split_first()?;
    let is_grouped = others.is_empty() || first.len() <= 3 && others.iter().all(|g| g.len() == 3);
    is_grouped.then(|| groups.concat().parse().ok())?
}

/// `None` unless it comes to a whole number.
fn scientific(mantissa: &str, exponent: &str) -> Option<u32> {
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len() as u32)?;
    format!("{whole}{fraction}").parse::<u32>().ok()?.checked_mul(10_u32.checked_pow(zeros)?)
}
