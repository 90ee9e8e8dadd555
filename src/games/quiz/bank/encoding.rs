//! The library guesses a code page from a file's letters. Copies of the Hungarian bank, and
//! leaderboards, also go round in three forms that it does not know: UTF-16 with no byte-order
//! mark, code page 852, and UTF-8 with lines added in a code page.

use std::borrow::Cow;
use std::str::FromStr;

use encoding_rs::{Encoding, ISO_8859_2, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252};
use oem_cp::code_table::DECODING_TABLE_CP852;
use serde::{Deserialize, Serialize};

use super::cells::cleaned;
use crate::store::{File, FileError, Limit, TextFile, encoding_of};
use crate::ui::Msg;

const HUNGARIAN: &str = "áéíóöőúüűÁÉÍÓÖŐÚÜŰ";
const CROATIAN: &str = "čćđšžČĆĐŠŽ";
const PUNCTUATION: &str = "„”“’–…";
const DOS_NAMES: [&str; 3] = ["IBM852", "cp852", "852"];

/// The library would take three times as long over a whole bank as the rest of its reading does.
const SAMPLE_BYTES: usize = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub(crate) enum Charset {
    Web(&'static Encoding),
    Dos,
}

impl Charset {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Web(encoding) => encoding.name(),
            Self::Dos => DOS_NAMES[0],
        }
    }

    pub(crate) fn can_read(self, bytes: &[u8]) -> bool {
        !self.decode(bytes).contains(char::REPLACEMENT_CHARACTER)
    }

    /// The bytes may end in the middle of a letter.
    pub(crate) fn preview(self, bytes: &[u8]) -> String {
        cleaned(self.decode(bytes).trim_end_matches(char::REPLACEMENT_CHARACTER))
    }

    fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Web(encoding) => encoding.decode_with_bom_removal(bytes).0,
            Self::Dos => oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP852).into(),
        }
    }
}

impl FromStr for Charset {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if DOS_NAMES.iter().any(|dos| dos.eq_ignore_ascii_case(name)) {
            return Ok(Self::Dos);
        }
        let known = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
        let found = known(name)
            .or_else(|| known(&name.replace('-', "")))
            .or_else(|| known(&format!("cp{name}")));
        let unknown = "no encoding has this name; some are utf-8, windows-1250, windows-1251, windows-1252 and cp852";
        found.map(Self::Web).ok_or_else(|| unknown.to_owned())
    }
}

impl TryFrom<String> for Charset {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl From<Charset> for &str {
    fn from(charset: Charset) -> Self {
        charset.name()
    }
}

/// In the encoding that the player has `told`, unless a byte-order mark knows better.
pub(super) fn text_of(
    file: &File,
    told: Option<Charset>,
) -> Result<(TextFile, Charset), FileError> {
    file.check_size(Limit::TABLE)?;
    let Some(charset) = told.filter(|_| Encoding::for_bom(&file.bytes).is_none()) else {
        let (text, charset) = guess(&file.bytes, code_page_of_a_bank);
        return Ok((TextFile::checked(&file.name, &text)?, charset));
    };
    let text = TextFile::checked(&file.name, &charset.decode(&file.bytes))?;
    match text.text().lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        Some(line) => {
            Err(text
                .error_in_line(line + 1, Msg::FILE_OTHER_ENCODING.quoting("name", charset.name())))
        }
        None => Ok((text, charset)),
    }
}

/// For a file with only a name or two to go by, such as a leaderboard.
pub(crate) fn decode_as_ours(bytes: &[u8]) -> Cow<'_, str> {
    as_ours(bytes).0
}

pub(super) fn as_ours(bytes: &[u8]) -> (Cow<'_, str>, Charset) {
    guess(bytes, |sample, _| code_page_near_ours(sample))
}

/// Gets some of the lines that have accents, and the whole file.
type CodePageGuess = fn(&[u8], &[u8]) -> Charset;

fn guess(bytes: &[u8], code_page_of: CodePageGuess) -> (Cow<'_, str>, Charset) {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    // Latin text in UTF-16 has a zero in most of its high bytes.
    let pairs = || bytes.chunks_exact(2).take(200);
    let is_high =
        |place: usize| 2 * pairs().filter(|pair| pair[place] == 0).count() > pairs().count();
    let encoding = match (Encoding::for_bom(bytes), is_high(0), is_high(1)) {
        (Some((marked, _)), ..) => marked,
        (_, true, false) => UTF_16BE,
        (_, false, true) => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => return decode_by_lines(bytes, code_page_of),
    };
    (encoding.decode(bytes).0, Charset::Web(encoding))
}

fn decode_by_lines(bytes: &[u8], code_page_of: CodePageGuess) -> (Cow<'_, str>, Charset) {
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let accented = lines().filter(|line| !line.is_ascii());
    let (utf8, legacy): (Vec<_>, Vec<_>) = accented.partition(|line| str::from_utf8(line).is_ok());
    // A line in a code page is now and then valid UTF-8 by chance.
    let is_mixed = 9 * utf8.len() >= legacy.len();
    let legacy = legacy.concat();
    let first_word = legacy.iter().take_while(|byte| byte.is_ascii()).count().saturating_sub(16);
    let sample = &legacy[first_word..legacy.len().min(first_word + SAMPLE_BYTES)];
    let code_page = code_page_of(sample, bytes);
    let decode_line = |line| match str::from_utf8(line) {
        Ok(text) if is_mixed => text.into(),
        _ => code_page.decode(line),
    };
    (lines().map(decode_line).collect::<String>().into(), code_page)
}

/// Its few accents are in names, which tell the library little.
fn is_english(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let is_telling = |word: &&[u8]| matches!(*word, b" the " | b"What " | b"Which");
    300 * start.windows(5).filter(is_telling).count() > start.len()
}

fn code_page_of_a_bank(sample: &[u8], whole: &[u8]) -> Charset {
    let accents = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let ours = code_page_near_ours(sample);
    let text = ours.decode(sample);
    let fitting =
        count_of(PUNCTUATION, &text) + count_of(HUNGARIAN, &text).max(count_of(CROATIAN, &text));
    // Italian's è, a word by itself, is Croatian's č.
    let is_ours = if ours == Charset::Dos {
        // Dutch's ë is its Ű, but no Hungarian text has that alone.
        4 * fitting >= 3 * accents && count_of("Ű", &text) < accents
    } else {
        fitting == accents && !text.contains(" č ")
    };
    match is_english(whole) && 20 * accents < sample.len() {
        true => Charset::Web(WINDOWS_1252),
        false if is_ours => ours,
        false => Charset::Web(encoding_of(sample, None)),
    }
}

fn code_page_near_ours(sample: &[u8]) -> Charset {
    let ours = |charset: Charset| {
        count_of(&[HUNGARIAN, CROATIAN, PUNCTUATION].concat(), &charset.decode(sample))
    };
    if ours(Charset::Dos) > ours(Charset::Web(WINDOWS_1250)) {
        return Charset::Dos;
    }
    // Left to itself, the library takes short Hungarian and Croatian texts for Western ones; and
    // told what to expect, it may take Windows-1250 for its look-alike.
    Charset::Web(
        Some(encoding_of(sample, Some(b"hu")))
            .filter(|&guess| guess != ISO_8859_2)
            .unwrap_or(WINDOWS_1250),
    )
}

fn count_of(characters: &str, text: &str) -> usize {
    text.matches(|c: char| !c.is_ascii() && characters.contains(c)).count()
}
