//! An instrument: a waveform and the settings that shape it.

use super::{number, phrase};

const MIDDLE_C: u8 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wave {
    Pulse,
    Saw,
    Triangle,
    Sine,
    Bell,
    Noise,
}

impl Wave {
    fn parse(name: &str) -> Result<Self, String> {
        match name {
            "pulse" => Ok(Self::Pulse),
            "saw" => Ok(Self::Saw),
            "triangle" => Ok(Self::Triangle),
            "sine" => Ok(Self::Sine),
            "bell" => Ok(Self::Bell),
            "noise" => Ok(Self::Noise),
            _ => Err(format!("`{name}` is not pulse, saw, triangle, sine, bell or noise")),
        }
    }
}

/// Times are in seconds and intervals in semitones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Instrument {
    pub(crate) wave: Wave,
    pub(crate) volume: f32,
    pub(crate) pan: f32,
    /// The narrower share of a pulse's cycle.
    pub(crate) duty: f32,
    pub(crate) attack: f32,
    pub(crate) decay: f32,
    /// The level at which the decay comes to rest.
    pub(crate) sustain: f32,
    pub(crate) release: f32,
    /// The share of its written length for which a note is held.
    pub(crate) gate: f32,
    /// Semitones a second.
    pub(crate) slide: f32,
    /// How far from its pitch a note begins, before snapping to it.
    pub(crate) punch: f32,
    pub(crate) vibrato: f32,
    /// In hertz.
    pub(crate) vibrato_rate: f32,
    /// Notes of a chord in a second.
    pub(crate) arpeggio: f32,
    /// Where a low-pass filter starts on each note, in hertz.
    pub(crate) cutoff: Option<f32>,
    /// Octaves a second by which the cutoff moves.
    pub(crate) sweep: f32,
    pub(crate) resonance: f32,
    /// The volume of the echo, as a share of the instrument's own.
    pub(crate) echo: f32,
    /// The pitch of the hits in a drum grid.
    pub(super) pitch: u8,
}

impl Instrument {
    pub(super) fn new(wave: &str) -> Result<Self, String> {
        Ok(Self {
            wave: Wave::parse(wave)?,
            volume: 0.3,
            pan: 0.0,
            duty: 0.5,
            attack: 0.002,
            decay: 0.3,
            sustain: 0.0,
            release: 0.05,
            gate: 1.0,
            slide: 0.0,
            punch: 0.0,
            vibrato: 0.0,
            vibrato_rate: 6.0,
            arpeggio: 30.0,
            cutoff: None,
            sweep: 0.0,
            resonance: 0.0,
            echo: 0.0,
            pitch: MIDDLE_C,
        })
    }

    /// Applies one `name=value`.
    pub(super) fn set(&mut self, setting: &str) -> Result<(), String> {
        let (name, value) =
            setting.split_once('=').ok_or_else(|| format!("`{setting}` is not `name=value`"))?;
        let within = |low: f32, high: f32| number(name, value, low, high);
        match name {
            "volume" => self.volume = within(0.0, 1.0)?,
            "pan" => self.pan = within(-1.0, 1.0)?,
            "duty" => self.duty = within(0.05, 0.5)?,
            "attack" => self.attack = within(0.001, 10.0)?,
            "decay" => self.decay = within(0.005, 10.0)?,
            "sustain" => self.sustain = within(0.0, 1.0)?,
            "release" => self.release = within(0.005, 10.0)?,
            "gate" => self.gate = within(0.05, 1.0)?,
            "slide" => self.slide = within(-500.0, 500.0)?,
            "punch" => self.punch = within(-48.0, 48.0)?,
            "vibrato" => self.vibrato = within(0.0, 12.0)?,
            "vibrato_rate" => self.vibrato_rate = within(0.1, 100.0)?,
            "arpeggio" => self.arpeggio = within(1.0, 100.0)?,
            "cutoff" => self.cutoff = Some(within(40.0, 16_000.0)?),
            "sweep" => self.sweep = within(-50.0, 50.0)?,
            "resonance" => self.resonance = within(0.0, 0.9)?,
            "echo" => self.echo = within(0.0, 1.0)?,
            "pitch" => self.pitch = phrase::pitch(value)?,
            _ => return Err(format!("an instrument has no setting `{name}`")),
        }
        Ok(())
    }
}
