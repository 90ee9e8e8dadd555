//! Lays patterns end to end, and turns their steps into seconds.

use std::collections::BTreeMap;

use super::phrase::Phrase;
use super::{Channel, Instrument, Note, Score};

const STEPS_PER_BEAT: f32 = 4.0;

/// Phrases that sound together, by the name of their instrument.
pub(super) type Pattern<'a> = BTreeMap<&'a str, Phrase>;

pub(super) struct Timing {
    pub(super) beats_per_minute: f32,
    /// The share of a step by which every second step is late.
    pub(super) swing: f32,
}

impl Timing {
    fn step_seconds(&self) -> f32 {
        60.0 / (self.beats_per_minute * STEPS_PER_BEAT)
    }

    fn seconds_at(&self, step: u32) -> f32 {
        let delay = if step.is_multiple_of(2) { 0.0 } else { self.swing };
        (step as f32 + delay) * self.step_seconds()
    }
}

/// The piece so far: each instrument's phrases, with the step at which each begins.
#[derive(Default)]
pub(super) struct Arrangement<'a> {
    entries: Vec<(&'a str, u32, Phrase)>,
    steps: u32,
}

impl<'a> Arrangement<'a> {
    /// Appends phrases that each play once, whatever their lengths.
    pub(super) fn append_once(&mut self, pattern: &Pattern<'a>) {
        for (&name, phrase) in pattern {
            self.entries.push((name, self.steps, phrase.clone()));
        }
        self.steps += length_of(pattern);
    }

    /// Appends phrases of which the shorter repeat, and must come out even with the longest.
    pub(super) fn append_filled(&mut self, pattern: &Pattern<'a>) -> Result<(), String> {
        let length = length_of(pattern);
        for (&name, phrase) in pattern {
            let steps = phrase.steps();
            if steps == 0 || !length.is_multiple_of(steps) {
                return Err(format!("`{name}` has {steps} steps, which cannot fill {length}"));
            }
            for repeat in 0..length / steps {
                self.entries.push((name, self.steps + repeat * steps, phrase.clone()));
            }
        }
        self.steps += length;
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.steps == 0
    }

    pub(super) fn score(&self, instruments: &[(&str, Instrument)], timing: &Timing) -> Score {
        let channels = instruments
            .iter()
            .map(|&(name, instrument)| Channel { instrument, notes: self.notes_of(name, timing) })
            .collect();
        let seconds = timing.seconds_at(self.steps);
        Score { channels, seconds, step_seconds: timing.step_seconds() }
    }

    fn notes_of(&self, instrument: &str, timing: &Timing) -> Vec<Note> {
        let mut notes = Vec::new();
        for (_, first_step, phrase) in self.entries.iter().filter(|(name, ..)| *name == instrument)
        {
            let mut step = *first_step;
            for event in &phrase.events {
                let start = timing.seconds_at(step);
                step += event.steps;
                if !event.pitches.is_empty() {
                    notes.push(Note {
                        start,
                        seconds: timing.seconds_at(step) - start,
                        pitches: event.pitches.clone(),
                        strength: event.strength,
                    });
                }
            }
        }
        notes
    }
}

fn length_of(pattern: &Pattern<'_>) -> u32 {
    pattern.values().map(Phrase::steps).max().unwrap_or(0)
}
