//! A score being played: the clock that hands each note to its voice.

use super::voice::Voice;
use crate::audio::notation::{Channel, Note, Score};
use crate::audio::{BLOCK_SECONDS, Block};

/// An echo follows by a dotted eighth, and so falls between the notes that it repeats.
const ECHO_STEPS: f32 = 3.0;
/// How far to the side of its instrument an echo stands.
const ECHO_SPREAD: f32 = 0.6;

pub(crate) struct Performance {
    parts: Vec<Part>,
    /// The length in blocks, if the score repeats.
    loop_length: Option<u64>,
    elapsed_blocks: u64,
    fade_gain: f32,
    fade_step: f32,
}

impl Performance {
    /// Plays the score through, with every instrument moved sideways by `pan`.
    pub(crate) fn once(score: &'static Score, pan: f32) -> Self {
        let mut parts = Vec::new();
        for channel in &score.channels {
            let instrument = &channel.instrument;
            parts.push(Part::new(channel, 1.0, pan + instrument.pan, 0));
            if instrument.echo > 0.0 {
                // As on a sound chip, an echo is a second voice, which needs no delay buffer.
                let far_side = instrument.pan - ECHO_SPREAD.copysign(instrument.pan);
                let delay = blocks_in(ECHO_STEPS * score.step_seconds);
                parts.push(Part::new(channel, instrument.echo, pan + far_side, delay));
            }
        }
        Self { parts, loop_length: None, elapsed_blocks: 0, fade_gain: 1.0, fade_step: 0.0 }
    }

    /// Repeats the score. Its last notes ring on over its first, so there is no seam.
    pub(crate) fn looping(score: &'static Score) -> Self {
        Self { loop_length: Some(blocks_in(score.seconds)), ..Self::once(score, 0.0) }
    }

    pub(crate) fn fade_out(&mut self, seconds: f32) {
        self.fade_step = BLOCK_SECONDS / seconds;
    }

    pub(crate) fn is_fading(&self) -> bool {
        self.fade_step > 0.0
    }

    pub(crate) fn elapsed_seconds(&self) -> f32 {
        self.elapsed_blocks as f32 * BLOCK_SECONDS
    }

    pub(crate) fn is_over(&self) -> bool {
        self.fade_gain == 0.0 || self.loop_length.is_none() && self.parts.iter().all(Part::is_over)
    }

    pub(crate) fn add_to(&mut self, block: &mut Block, gain: f32) {
        self.fade_gain = (self.fade_gain - self.fade_step).max(0.0);
        for part in &mut self.parts {
            part.cue(self.elapsed_blocks, self.loop_length);
            part.voice.add_to(block, gain * self.fade_gain);
        }
        self.elapsed_blocks += 1;
    }
}

/// A voice and its place in a channel.
struct Part {
    voice: Voice,
    notes: &'static [Note],
    next_note: usize,
    /// The block at which the present pass through the notes began.
    origin: u64,
}

impl Part {
    fn new(channel: &'static Channel, volume: f32, pan: f32, origin: u64) -> Self {
        let voice = Voice::new(&channel.instrument, volume, pan);
        Self { voice, notes: &channel.notes, next_note: 0, origin }
    }

    fn cue(&mut self, now: u64, loop_length: Option<u64>) {
        if let Some(length) = loop_length
            && now >= self.origin + length
        {
            self.origin += length;
            self.next_note = 0;
        }
        if let Some(note) = self.notes.get(self.next_note)
            && now >= self.origin + blocks_in(note.start)
        {
            self.voice.strike(note);
            self.next_note += 1;
        }
    }

    fn is_over(&self) -> bool {
        self.next_note == self.notes.len() && self.voice.is_silent()
    }
}

fn blocks_in(seconds: f32) -> u64 {
    (seconds / BLOCK_SECONDS) as u64
}
