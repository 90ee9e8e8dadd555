//! A chiptune synthesiser and mixer.
//!
//! Sounds and songs are text, described in `docs/audio.md`. `notation` parses that text into
//! scores, `synth` performs a score as it is heard, and [`Mixer`] decides what is playing.

mod catalogue;
mod master;
mod mixer;
mod notation;
mod synth;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::{Song, Sound};
pub(crate) use mixer::Mixer;

/// Stereo frames in a second of output.
pub(crate) const SAMPLE_RATE: u32 = 44_100;

/// The loudest setting of [`Mixer::set_volumes`].
pub(crate) const MAX_VOLUME: u8 = 10;

/// Notes, envelopes and filters move once a block: too often to hear the steps, and seldom enough
/// to keep their arithmetic out of the loop over samples.
const BLOCK_FRAMES: usize = 64;
const BLOCK_SECONDS: f32 = BLOCK_FRAMES as f32 / SAMPLE_RATE as f32;

/// One channel of a block, at full scale from -1 to 1. The loops over these keep each sample apart
/// from the one before, so that the compiler can do several at once.
type Samples = [f32; BLOCK_FRAMES];
/// Left and right.
type Block = [Samples; 2];

/// A sum this large has no bits left for a fraction, so adding it rounds. That is several times
/// quicker than a cast, and needs no instruction that older processors lack.
const ROUNDER: f32 = 12_582_912.0;

const SILENCE: Block = [[0.0; BLOCK_FRAMES]; 2];
/// 1, 2, 3 and so on, for whatever grows evenly through a block.
const RAMP: Samples = {
    let (mut ramp, mut place) = ([0.0; BLOCK_FRAMES], 0);
    while place < BLOCK_FRAMES {
        ramp[place] = (place + 1) as f32;
        place += 1;
    }
    ramp
};

#[cfg(test)]
pub(crate) fn parse_every_score() {
    Sound::ALL.iter().for_each(|sound| _ = sound.score());
    Song::ALL.iter().for_each(|song| _ = song.score());
}
