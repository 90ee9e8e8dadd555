//! JSON inside gzip: small, checked by its CRC, and still open to `zcat`.

use std::io::{ErrorKind, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::Value;

use super::text_file::read_bounded;
use super::{Document, FileError, TextFile};

/// Packed or unpacked.
const MAX_BYTES: u64 = 16 * 1024 * 1024;
const MAGIC: [u8; 2] = [0x1f, 0x8b];

pub(crate) fn pack(json: &Value) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    let packed = encoder.write_all(json.to_string().as_bytes()).and_then(|()| encoder.finish());
    packed.expect("writing to memory cannot fail")
}

impl Document {
    /// Reads a file that is either packed or plain.
    pub(crate) fn read_packed(path: &Path) -> Result<Self, FileError> {
        let bytes = read_bounded(path, MAX_BYTES).map_err(|e| FileError::unreadable(path, &e))?;
        if !bytes.starts_with(&MAGIC) && bytes != MAGIC[..1] {
            return Self::new(TextFile::decode(path, &bytes)?);
        }
        let text = unpack(&bytes).map_err(|cause| FileError::new(path, cause))?;
        Self::from_text(&path.display().to_string(), &text)
    }
}

fn unpack(bytes: &[u8]) -> Result<String, String> {
    let (mut decoder, mut text) = (GzDecoder::new(bytes), Vec::new());
    let outcome = decoder.by_ref().take(MAX_BYTES + 1).read_to_end(&mut text);
    let read = bytes.len() - decoder.into_inner().len();
    match outcome {
        _ if text.len().max(bytes.len()) as u64 > MAX_BYTES => {
            Err("too large: the limit is 16 MiB".into())
        }
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
            Err(format!("byte {read}: the file is cut off or damaged: it ends too soon"))
        }
        Err(error) => {
            Err(format!("byte {read} or before: the file is altered or damaged ({error})"))
        }
        Ok(_) if read < bytes.len() => {
            Err(format!("byte {read}: the file is altered: it goes on past its end"))
        }
        Ok(_) => String::from_utf8(text).map_err(|_| "a gzip file, but none of ours".into()),
    }
}
