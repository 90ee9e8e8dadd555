//! One instrument sounding one note at a time.

use std::f32::consts::{FRAC_PI_4, TAU};

use super::envelope::Envelope;
use super::filter::LowPass;
use super::oscillator::Oscillator;
use crate::audio::notation::{Instrument, Note};
use crate::audio::{BLOCK_FRAMES, BLOCK_SECONDS, Block, RAMP};

const A4_PITCH: f32 = 69.0;
const A4_HERTZ: f32 = 440.0;
/// The time constant with which a punch settles on the note.
const PUNCH_SECONDS: f32 = 0.022;
/// Vibrato grows over this time, so that short notes stay in tune and long ones sing.
const VIBRATO_ONSET_SECONDS: f32 = 0.3;
/// A cutoff sweeps in so many steps to the octave, since each new one takes working out.
const SWEEP_STEPS: f32 = 24.0;

pub(super) struct Voice {
    instrument: &'static Instrument,
    note: Option<&'static Note>,
    /// Seconds since the note was struck.
    age: f32,
    oscillator: Oscillator,
    filter: LowPass,
    envelope: Envelope,
    /// The gains of the left and right sides.
    placement: [f32; 2],
    /// The gain on which the last block ended. The next ramps from it, so no change clicks.
    gain: f32,
}

impl Voice {
    /// `volume` scales the instrument's own, and `pan` replaces it.
    pub(super) fn new(instrument: &'static Instrument, volume: f32, pan: f32) -> Self {
        // Sine and cosine keep the power the same wherever the voice stands.
        let angle = (pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4;
        Self {
            instrument,
            note: None,
            age: 0.0,
            oscillator: Oscillator::new(),
            filter: LowPass::default(),
            envelope: Envelope::new(instrument),
            placement: [angle.cos(), angle.sin()].map(|side| side * volume * instrument.volume),
            gain: 0.0,
        }
    }

    pub(super) fn strike(&mut self, note: &'static Note) {
        self.note = Some(note);
        self.age = 0.0;
        self.envelope.strike();
    }

    pub(super) fn is_silent(&self) -> bool {
        self.note.is_none()
    }

    pub(super) fn add_to(&mut self, [left, right]: &mut Block, gain: f32) {
        let Some(note) = self.note else { return };
        if self.age >= note.seconds * self.instrument.gate {
            self.envelope.release();
        }
        let level = self.envelope.advance();

        let mut samples = [0.0; BLOCK_FRAMES];
        self.oscillator.fill(&mut samples, self.instrument, self.hertz(note), level);
        if let Some(cutoff) = self.instrument.cutoff {
            let octaves =
                (self.instrument.sweep * self.age * SWEEP_STEPS) as i32 as f32 / SWEEP_STEPS;
            let swept = cutoff * octaves.exp2();
            self.filter.apply(&mut samples, swept, self.instrument.resonance);
        }

        let before = std::mem::replace(&mut self.gain, gain * level * note.strength);
        let change = (self.gain - before) / BLOCK_FRAMES as f32;
        let [to_left, to_right] = self.placement;
        for place in 0..BLOCK_FRAMES {
            let sample = samples[place] * (before + change * RAMP[place]);
            left[place] += sample * to_left;
            right[place] += sample * to_right;
        }

        self.age += BLOCK_SECONDS;
        if self.envelope.is_silent() {
            self.note = None;
        }
    }

    fn hertz(&self, note: &Note) -> f32 {
        let Instrument { arpeggio, slide, punch, vibrato, vibrato_rate, .. } = *self.instrument;
        let age = self.age;
        let written = note.pitches[(age * arpeggio) as usize % note.pitches.len()];
        let mut bend = slide * age;
        if punch != 0.0 {
            bend += punch * (-age / PUNCH_SECONDS).exp();
        }
        if vibrato != 0.0 {
            let depth = vibrato * (age / VIBRATO_ONSET_SECONDS).min(1.0);
            bend += depth * (TAU * vibrato_rate * age).sin();
        }
        A4_HERTZ * ((f32::from(written) + bend - A4_PITCH) / 12.0).exp2()
    }
}
