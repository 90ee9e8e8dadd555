//! The text format of sounds and songs, which `docs/audio.md` describes.
//!
//! This folder uses only `std` and itself, so that `build.rs` can include it to check `res/`.

mod arrangement;
mod instrument;
mod parser;
mod phrase;
#[cfg(test)]
mod tests;

use std::fmt;

pub(crate) use instrument::{Instrument, Wave};
pub(crate) use parser::parse;

/// A sound or a song, with its patterns and repeats written out in full.
#[derive(Debug)]
pub(crate) struct Score {
    pub(crate) channels: Vec<Channel>,
    /// The written length, without the ring of the last notes.
    pub(crate) seconds: f32,
    /// The length of a sixteenth note.
    pub(crate) step_seconds: f32,
}

/// An instrument and all that it plays, in order.
#[derive(Debug)]
pub(crate) struct Channel {
    pub(crate) instrument: Instrument,
    pub(crate) notes: Vec<Note>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Note {
    /// Seconds from the beginning of the score.
    pub(crate) start: f32,
    pub(crate) seconds: f32,
    /// MIDI note numbers, of which there is at least one. Several are played as an arpeggio.
    pub(crate) pitches: Vec<u8>,
    /// From 0 to 1.
    pub(crate) strength: f32,
}

/// What is wrong with a score, and where.
#[derive(Debug)]
pub(crate) struct ParseError {
    /// Counted from 1.
    pub(crate) line: usize,
    pub(crate) message: String,
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for ParseError {}

/// Reads a number from `low` to `high`; `what` names it in the error.
fn number<T>(what: &str, text: &str, low: T, high: T) -> Result<T, String>
where
    T: std::str::FromStr + PartialOrd + fmt::Display,
{
    text.parse()
        .ok()
        .filter(|value| low <= *value && *value <= high)
        .ok_or_else(|| format!("{what} must be a number from {low} to {high}, not `{text}`"))
}
