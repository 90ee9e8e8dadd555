//! The notes, rests, drum grids, repeats and bar lines that follow an instrument's name.

use super::number;

const STEPS_PER_BAR: u32 = 16;
const LONGEST_NOTE: u32 = 256;
const MOST_REPEATS: usize = 64;
const SOFT_HIT: f32 = 0.5;

/// A note, or a rest if it has no pitches.
#[derive(Clone)]
pub(super) struct Event {
    pub(super) pitches: Vec<u8>,
    pub(super) steps: u32,
    pub(super) strength: f32,
}

/// What one instrument plays in one pattern.
#[derive(Clone, Default)]
pub(super) struct Phrase {
    pub(super) events: Vec<Event>,
}

impl Phrase {
    pub(super) fn steps(&self) -> u32 {
        steps_in(&self.events)
    }

    /// Appends the words of one line. The hits of a drum grid sound at `drum_pitch`.
    pub(super) fn read(&mut self, words: &[&str], drum_pitch: u8) -> Result<(), String> {
        let mut length = 1;
        let mut bar_start = self.events.len();
        let mut repeat_start = None;
        for &word in words {
            if word == "|" {
                check_bar(&self.events[bar_start..])?;
                bar_start = self.events.len();
            } else if word == "(" {
                if repeat_start.replace(self.events.len()).is_some() {
                    return Err("repeats cannot be nested".into());
                }
            } else if let Some(count) = word.strip_prefix(")*") {
                let start = repeat_start.take().ok_or("this repeat has no `(`")?;
                self.repeat_from(start, number("a repeat", count, 2, MOST_REPEATS)?);
            } else if word.chars().all(|hit| matches!(hit, 'x' | 'o' | '.')) {
                self.read_grid(word, drum_pitch);
            } else {
                let event = note(word, length)?;
                length = event.steps;
                self.events.push(event);
            }
        }
        match repeat_start {
            Some(_) => Err("this repeat is not closed with `)*COUNT`".into()),
            None => Ok(()),
        }
    }

    fn repeat_from(&mut self, start: usize, count: usize) {
        let group = start..self.events.len();
        for _ in 1..count {
            self.events.extend_from_within(group.clone());
        }
    }

    fn read_grid(&mut self, grid: &str, pitch: u8) {
        self.events.extend(grid.chars().map(|hit| Event {
            pitches: if hit == '.' { Vec::new() } else { vec![pitch] },
            steps: 1,
            strength: if hit == 'o' { SOFT_HIT } else { 1.0 },
        }));
    }
}

fn steps_in(events: &[Event]) -> u32 {
    events.iter().map(|event| event.steps).sum()
}

/// A repeat may put several bars between two bar lines, but never part of one.
fn check_bar(events: &[Event]) -> Result<(), String> {
    match steps_in(events) {
        steps if steps.is_multiple_of(STEPS_PER_BAR) => Ok(()),
        steps => Err(format!("a bar has {STEPS_PER_BAR} steps, but one here has {steps}")),
    }
}

/// Reads `c4`, `c4+e4+g4` or `r`, with a length such as `:2` if it differs from the last.
fn note(word: &str, last_length: u32) -> Result<Event, String> {
    let (names, steps) = match word.split_once(':') {
        Some((names, length)) => (names, number("a length", length, 1, LONGEST_NOTE)?),
        None => (word, last_length),
    };
    let pitches = match names {
        "r" => Vec::new(),
        _ => names.split('+').map(pitch).collect::<Result<_, _>>()?,
    };
    Ok(Event { pitches, steps, strength: 1.0 })
}

/// The MIDI number of a name such as `a4`, `f#5` or `bb2`.
pub(super) fn pitch(name: &str) -> Result<u8, String> {
    const SEMITONES_ABOVE_C: [u8; 7] = [9, 11, 0, 2, 4, 5, 7];
    let natural = |letter: u8, octave: u8| {
        12 * (octave - b'0' + 1) + SEMITONES_ABOVE_C[usize::from(letter - b'a')]
    };
    match *name.as_bytes() {
        [letter @ b'a'..=b'g', octave @ b'0'..=b'8'] => Ok(natural(letter, octave)),
        [letter @ b'a'..=b'g', b'#', octave @ b'0'..=b'8'] => Ok(natural(letter, octave) + 1),
        [letter @ b'a'..=b'g', b'b', octave @ b'0'..=b'8'] => Ok(natural(letter, octave) - 1),
        _ => Err(format!("`{name}` is not a note such as c4, f#5 or bb2")),
    }
}
