//! JSON inside gzip: small, checked by its CRC, and still open to `zcat`.

use std::io::{ErrorKind, Read, Write};

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::Value;

use super::{Document, File, FileError, Limit};
use crate::lang::{Msg, Text};

const MAGIC: [u8; 2] = [0x1f, 0x8b];

/// `None` if it is too large to be read again.
pub(crate) fn pack(json: &Value) -> Option<Vec<u8>> {
    let text = Some(json.to_string()).filter(|text| text.len() <= Limit::RECORDED.bytes())?;
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    let packed = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish());
    Some(packed.expect("writing to memory cannot fail"))
}

impl File {
    pub(crate) fn is_packed(&self) -> bool {
        self.bytes.starts_with(&MAGIC) || self.bytes == MAGIC[..1]
    }

    /// As JSON that the game has recorded, packed or plain.
    pub(crate) fn recorded_document(&self) -> Result<Document, FileError> {
        if self.is_packed() {
            Document::from_text(&self.name, &self.unpack()?)
        } else {
            Document::new(self.text(Limit::RECORDED)?)
        }
    }

    fn unpack(&self) -> Result<String, FileError> {
        let (mut decoder, mut text) = (GzDecoder::new(&self.bytes[..]), Vec::new());
        let most = Limit::RECORDED.bytes() as u64 + 1;
        let outcome = decoder.by_ref().take(most).read_to_end(&mut text);
        Limit::RECORDED.check(&self.name, text.len().max(self.bytes.len()))?;
        let read = self.bytes.len() - decoder.into_inner().len();
        let cause = match outcome {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                format!("byte {read}: the file is cut off or damaged: it ends too soon")
            }
            Err(error) => {
                format!("byte {read} or before: the file is altered or damaged ({error})")
            }
            Ok(_) if read < self.bytes.len() => {
                format!("byte {read}: the file is altered: it goes on past its end")
            }
            Ok(_) => match String::from_utf8(text) {
                Ok(text) => return Ok(text),
                Err(_) => "a gzip file, but none of ours".into(),
            },
        };
        let translated = Msg::FILE_BAD_GZIP.quoting("byte", read);
        Err(FileError::new(&self.name, Text::English(cause, translated.into())))
    }
}
