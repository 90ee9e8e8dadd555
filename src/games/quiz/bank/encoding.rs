//! The library guesses a code page from a file's letters. Copies of the Hungarian bank, and
//! leaderboards, also go round in three forms that it does not know: UTF-16 with no byte-order
//! mark, code page 852, and UTF-8 with lines added in a code page.

use std::borrow::Cow;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_2, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};
use oem_cp::code_table::DECODING_TABLE_CP852;
use serde::{Deserialize, Serialize};

use super::cells::cleaned;
use crate::store::{File, FileError, Limit, TextFile};
use crate::ui::Msg;

const OUR_CHARACTERS: &str = "áéíóöőúüűÁÉÍÓÖŐÚÜŰčćđšžČĆĐŠŽ„”“’–…";
const DOS_NAMES: [&str; 3] = ["IBM852", "cp852", "852"];

/// The library would take three times as long over a whole bank as the rest of its reading does.
const SAMPLE_BYTES: usize = 8192;
/// With fewer accents than this the library has too little to go by, and is told to expect ours.
const TELLING_ACCENTS: usize = 3;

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
        let (text, charset) = guess(&file.bytes);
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

pub(crate) fn decode_bank(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes).0
}

fn guess(bytes: &[u8]) -> (Cow<'_, str>, Charset) {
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
        _ => return decode_by_lines(bytes),
    };
    (encoding.decode(bytes).0, Charset::Web(encoding))
}

fn decode_by_lines(bytes: &[u8]) -> (Cow<'_, str>, Charset) {
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let accented = lines().filter(|line| !line.is_ascii());
    let (utf8, legacy): (Vec<_>, Vec<_>) = accented.partition(|line| str::from_utf8(line).is_ok());
    // A line in a code page is now and then valid UTF-8 by chance.
    let is_mixed = 9 * utf8.len() >= legacy.len();
    let legacy = legacy.concat();
    let first_word = legacy.iter().take_while(|byte| byte.is_ascii()).count().saturating_sub(16);
    let code_page = code_page_of(&legacy[first_word..legacy.len().min(first_word + SAMPLE_BYTES)]);
    let decode_line = |line| match str::from_utf8(line) {
        Ok(text) if is_mixed => text.into(),
        _ => code_page.decode(line),
    };
    (lines().map(decode_line).collect::<String>().into(), code_page)
}

fn code_page_of(sample: &[u8]) -> Charset {
    let accents = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let ours = |charset: Charset| {
        charset
            .decode(sample)
            .matches(|c: char| !c.is_ascii() && OUR_CHARACTERS.contains(c))
            .count()
    };
    let (dos, windows) = (ours(Charset::Dos), ours(Charset::Web(WINDOWS_1250)));
    if dos > windows && 4 * dos >= 3 * accents {
        return Charset::Dos;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    // Left to itself, it takes short Hungarian and Croatian texts for Western ones.
    let is_likely_ours = windows == accents || accents < TELLING_ACCENTS;
    let guess = detector.guess(is_likely_ours.then_some(b"hu"), Utf8Detection::Deny);
    Charset::Web(if is_likely_ours && guess == ISO_8859_2 { WINDOWS_1250 } else { guess })
}
