//! Copies of the Hungarian bank, and leaderboards, go round in three forms that the library does
//! not know: UTF-16 with no byte-order mark, code page 852, and UTF-8 with lines added in a code
//! page.

use std::borrow::Cow;

use encoding_rs::{Encoding, ISO_8859_2, UTF_16BE, UTF_16LE, WINDOWS_1250};
use oem_cp::code_table::DECODING_TABLE_CP852;

use crate::store::{self, File, FileError, Limit, TextFile};

const OUR_CHARACTERS: &str = "áéíóöőúüűÁÉÍÓÖŐÚÜŰčćđšžČĆĐŠŽ„”“’–…";

/// The library would take three times as long over a whole bank as the rest of its reading does.
const SAMPLE_BYTES: usize = 8192;

pub(super) fn text_of(file: &File) -> Result<TextFile, FileError> {
    file.check_size(Limit::TABLE)?;
    TextFile::checked(&file.name, &decode_bank(&file.bytes))
}

pub(crate) fn decode_bank(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    // Latin text in UTF-16 has a zero in most of its high bytes.
    let pairs = || bytes.chunks_exact(2).take(200);
    let is_high =
        |place: usize| 2 * pairs().filter(|pair| pair[place] == 0).count() > pairs().count();
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return marked.decode(bytes).0;
    }
    match (str::from_utf8(bytes), is_high(0), is_high(1)) {
        (_, true, false) => UTF_16BE.decode(bytes).0,
        (_, false, true) => UTF_16LE.decode(bytes).0,
        (Ok(text), ..) => text.into(),
        (Err(_), ..) => decode_by_lines(bytes).into(),
    }
}

fn decode_by_lines(bytes: &[u8]) -> String {
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let accented = lines().filter(|line| !line.is_ascii());
    let (utf8, legacy): (Vec<_>, Vec<_>) = accented.partition(|line| str::from_utf8(line).is_ok());
    // A line in a code page is now and then valid UTF-8 by chance.
    let is_mixed = 9 * utf8.len() >= legacy.len();
    let legacy = legacy.concat();
    let first_word = legacy.iter().take_while(|byte| byte.is_ascii()).count().saturating_sub(16);
    let sample = &legacy[first_word..legacy.len().min(first_word + SAMPLE_BYTES)];
    let from_dos =
        |bytes: &[u8]| oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP852);
    let ours =
        |text: &str| text.matches(|c: char| !c.is_ascii() && OUR_CHARACTERS.contains(c)).count();
    let is_dos = ours(&from_dos(sample)) > ours(&WINDOWS_1250.decode(sample).0);
    // In a short file the library may take Windows-1250 for its look-alike, which no bank is in.
    let guess = Some(store::encoding_of(sample))
        .filter(|&guess| guess != ISO_8859_2)
        .unwrap_or(WINDOWS_1250);
    let decode_line = |line| match str::from_utf8(line) {
        Ok(text) if is_mixed => text.into(),
        _ if is_dos => from_dos(line).into(),
        _ => guess.decode_without_bom_handling(line).0,
    };
    lines().map(decode_line).collect()
}
