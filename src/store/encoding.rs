//! Working out how a text file was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1250};
use oem_cp::code_table::DECODING_TABLE_CP852;

/// What a rightly read Hungarian or Croatian text has beyond ASCII.
const OUR_CHARACTERS: &str = "áéíóöőúüűÁÉÍÓÖŐÚÜŰčćđšžČĆĐŠŽ„”“’–…";

/// Takes UTF-8 and UTF-16, and otherwise the two code pages of Hungarian and Croatian computers.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if let Some(encoding) =
        Encoding::for_bom(bytes).map(|(marked, _)| marked).or_else(|| unmarked_utf16(bytes))
    {
        return encoding.decode_with_bom_removal(bytes).0;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    // Lines that another program added in its own code page must not spoil those in UTF-8.
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let accented = || lines().filter(|line| !line.is_ascii());
    let utf8_lines = accented().filter(|line| str::from_utf8(line).is_ok()).count();
    if utf8_lines * 10 < accented().count() {
        return likelier_code_page(bytes)(bytes).into();
    }
    let others: Vec<u8> =
        accented().filter(|line| str::from_utf8(line).is_err()).flatten().copied().collect();
    let legacy = likelier_code_page(&others);
    lines().map(|line| str::from_utf8(line).map_or_else(|_| legacy(line), str::to_owned)).collect()
}

/// Latin text in UTF-16 has a zero in most of its high bytes, and in none of its low ones.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(200);
    let is_high = |high: usize| {
        let zeros = |place: usize| pairs().filter(|pair| pair[place] == 0).count();
        zeros(high) * 2 > pairs().count() && zeros(1 - high) == 0
    };
    [UTF_16BE, UTF_16LE]
        .into_iter()
        .zip(0..)
        .find(|&(_, high)| is_high(high))
        .map(|(found, _)| found)
}

fn windows(bytes: &[u8]) -> String {
    WINDOWS_1250.decode_without_bom_handling(bytes).0.into_owned()
}

fn dos(bytes: &[u8]) -> String {
    oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP852)
}

/// The one under which more of the bytes are our characters.
fn likelier_code_page(bytes: &[u8]) -> fn(&[u8]) -> String {
    let mut counts = [0_usize; 256];
    bytes.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
    let score = |page: fn(&[u8]) -> String| -> usize {
        let ours = (128..=255).filter(|&byte| OUR_CHARACTERS.contains(&page(&[byte])));
        ours.map(|byte| counts[usize::from(byte)]).sum()
    };
    if score(dos) > score(windows) { dos } else { windows }
}
