//! JSON inside gzip: small, checked by its CRC, and still open to `zcat`.

use std::io::{ErrorKind, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::Value;

use super::text_file::{MAX_LARGE_BYTES, read_bounded};
use super::{Document, FileError, TextFile};

/// Packed or unpacked.
const MAX_BYTES: u64 = 16 * 1024 * 1024;
const MAGIC: [u8; 2] = [0x1f, 0x8b];

pub(crate) fn pack(json: &Value) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    let packed = encoder.write_all(json.to_string().as_bytes()).and_then(|()| encoder.finish());
    packed.expect("writing to memory cannot fail")
}

/// A file of unknown kind. It is read only once, since it may be a pipe.
pub(crate) struct AnyFile<'a> {
    path: &'a Path,
    bytes: Vec<u8>,
}

impl<'a> AnyFile<'a> {
    pub(crate) fn read(path: &'a Path) -> Result<Self, FileError> {
        let bytes = read_bounded(path, MAX_LARGE_BYTES);
        Ok(Self { path, bytes: bytes.map_err(|error| FileError::unreadable(path, &error))? })
    }

    /// Bytes that came some other way, under a name for the messages.
    pub(crate) fn received(name: &'a str, bytes: Vec<u8>) -> Self {
        Self { path: Path::new(name), bytes }
    }

    fn is_packed(&self) -> bool {
        self.bytes.starts_with(&MAGIC) || self.bytes == MAGIC[..1]
    }

    /// `None` if it is packed.
    pub(crate) fn as_text(&self) -> Option<Result<TextFile, FileError>> {
        (!self.is_packed()).then(|| TextFile::decode_large(self.path, &self.bytes))
    }

    /// Packed or plain.
    pub(crate) fn as_document(&self) -> Result<Document, FileError> {
        if !self.is_packed() {
            return Document::new(TextFile::decode(self.path, &self.bytes)?);
        }
        let text = unpack(&self.bytes).map_err(|cause| FileError::new(self.path, cause))?;
        Document::from_text(&self.path.display().to_string(), &text)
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
