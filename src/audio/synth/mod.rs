//! Turns a score into samples, a block at a time.
//!
//! A performance gives each channel of the score a voice. A voice is an oscillator, through a
//! filter, shaped by an envelope.

mod envelope;
mod filter;
mod oscillator;
mod performance;
mod voice;

pub(super) use performance::Performance;
