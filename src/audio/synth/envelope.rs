//! How a note's loudness rises and falls.

use crate::audio::BLOCK_SECONDS;
use crate::audio::notation::Instrument;

/// The share of the way that is left after a decay or release time: -40 dB.
const REMAINDER: f32 = 0.01;
/// Below this level, a note that can only get quieter is over.
const INAUDIBLE: f32 = 0.001;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Attack,
    Decay,
    Release,
    Silent,
}

/// A straight attack, then an exponential decay to the sustain level and an exponential release.
pub(super) struct Envelope {
    stage: Stage,
    level: f32,
    attack_step: f32,
    decay_factor: f32,
    sustain: f32,
    release_factor: f32,
}

impl Envelope {
    pub(super) fn new(instrument: &Instrument) -> Self {
        Self {
            stage: Stage::Silent,
            level: 0.0,
            attack_step: BLOCK_SECONDS / instrument.attack,
            decay_factor: REMAINDER.powf(BLOCK_SECONDS / instrument.decay),
            sustain: instrument.sustain,
            release_factor: REMAINDER.powf(BLOCK_SECONDS / instrument.release),
        }
    }

    /// Rises from the present level, since dropping to zero first would click.
    pub(super) fn strike(&mut self) {
        self.stage = Stage::Attack;
    }

    pub(super) fn release(&mut self) {
        if !self.is_silent() {
            self.stage = Stage::Release;
        }
    }

    pub(super) fn is_silent(&self) -> bool {
        self.stage == Stage::Silent
    }

    /// Moves on by one block, and returns the level from 0 to 1 at the end of it.
    pub(super) fn advance(&mut self) -> f32 {
        let level = match self.stage {
            Stage::Attack => self.level + self.attack_step,
            Stage::Decay => self.sustain + (self.level - self.sustain) * self.decay_factor,
            Stage::Release => self.level * self.release_factor,
            Stage::Silent => 0.0,
        };
        (self.stage, self.level) = match self.stage {
            Stage::Attack if level >= 1.0 => (Stage::Decay, 1.0),
            Stage::Decay | Stage::Release if level < INAUDIBLE => (Stage::Silent, 0.0),
            stage => (stage, level),
        };
        self.level
    }
}
