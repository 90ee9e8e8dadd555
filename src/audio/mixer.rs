//! What is playing, and how loudly.

use super::master::Master;
use super::synth::Performance;
use super::{BLOCK_FRAMES, BLOCK_SECONDS, MAX_VOLUME, SILENCE, Song, Sound};

/// Beyond this many effects, the oldest fade out to make room.
const BUSY_EFFECTS: usize = 12;
/// Beyond this many, counting those that are fading, new effects are dropped.
const MAX_EFFECTS: usize = 20;
/// Two starts of one sound closer than this would be heard as one, only louder and hollower.
const SAME_INSTANT_SECONDS: f32 = 0.025;
const EFFECT_FADE_SECONDS: f32 = 0.02;
const SONG_FADE_SECONDS: f32 = 0.2;
/// Music sits under the effects when both have the same setting.
const MUSIC_GAIN: f32 = 0.27;
const DUCKED_GAIN: f32 = 0.35;
/// The most that the music's gain moves in a block.
const MUSIC_GAIN_SLEW: f32 = MUSIC_GAIN * BLOCK_SECONDS / 0.1;
const DECIBELS_PER_VOLUME_STEP: f32 = 3.0;
const BLOCK_SAMPLES: usize = BLOCK_FRAMES * 2;

/// Plays one song and any number of effects into a stereo stream.
pub(crate) struct Mixer {
    /// Oldest first.
    effects: Vec<(Sound, Performance)>,
    song: Option<Song>,
    /// The current song, after any earlier ones that are still fading out.
    music: Vec<Performance>,
    effects_gain: f32,
    music_setting: f32,
    ducked: bool,
    /// Glides after the setting and the ducking, so that neither is heard as a jolt.
    music_gain: f32,
    master: Master,
    /// The latest block, kept because a caller's buffer may end in the middle of it.
    output: [[i16; 2]; BLOCK_FRAMES],
    samples_delivered: usize,
}

impl Mixer {
    /// A silent mixer with both volumes at their highest.
    pub(crate) fn new() -> Self {
        Self {
            effects: Vec::new(),
            song: None,
            music: Vec::new(),
            effects_gain: 1.0,
            music_setting: 1.0,
            ducked: false,
            music_gain: 0.0,
            master: Master::default(),
            output: [[0; 2]; BLOCK_FRAMES],
            samples_delivered: BLOCK_SAMPLES,
        }
    }

    /// Starts a sound in the centre.
    pub(crate) fn play(&mut self, sound: Sound) {
        self.play_at(sound, 0.0);
    }

    /// Starts a sound between the left (-1) and the right (1), unless it has only just started.
    pub(crate) fn play_at(&mut self, sound: Sound, pan: f32) {
        let just_started = self.effects.iter().any(|(playing, performance)| {
            *playing == sound && performance.elapsed_seconds() < SAME_INSTANT_SECONDS
        });
        if just_started || self.effects_gain == 0.0 || self.effects.len() >= MAX_EFFECTS {
            return;
        }
        let pan = if pan.is_nan() { 0.0 } else { pan };
        self.effects.push((sound, Performance::once(sound.score(), pan)));
        for (_, crowded_out) in self.effects.iter_mut().rev().skip(BUSY_EFFECTS) {
            crowded_out.fade_out(EFFECT_FADE_SECONDS);
        }
    }

    /// Chooses the music. The song already playing carries on; any other fades it out.
    pub(crate) fn set_song(&mut self, song: Option<Song>) {
        if song == self.song {
            return;
        }
        self.song = song;
        // What was never heard needs no fade, so songs cannot pile up while nothing is mixed.
        self.music.retain(|performance| performance.elapsed_seconds() > 0.0);
        for performance in &mut self.music {
            performance.fade_out(SONG_FADE_SECONDS);
        }
        if let Some(song) = song {
            self.music.push(Performance::looping(song.score()));
        }
    }

    /// Sets both volumes, from 0 (silent) to [`MAX_VOLUME`], in steps that sound equal.
    pub(crate) fn set_volumes(&mut self, music: u8, effects: u8) {
        self.music_setting = gain_of(music);
        self.effects_gain = gain_of(effects);
    }

    /// Holds the music down, as while the game is paused.
    pub(crate) fn set_ducked(&mut self, ducked: bool) {
        self.ducked = ducked;
    }

    /// Overwrites `out` with the next samples, left and right interleaved.
    pub(crate) fn mix(&mut self, mut out: &mut [i16]) {
        while !out.is_empty() {
            if self.samples_delivered == BLOCK_SAMPLES {
                self.output = self.next_block();
                self.samples_delivered = 0;
            }
            let ready = &self.output.as_flattened()[self.samples_delivered..];
            let (filled, rest) = out.split_at_mut(ready.len().min(out.len()));
            filled.copy_from_slice(&ready[..filled.len()]);
            self.samples_delivered += filled.len();
            out = rest;
        }
    }

    fn next_block(&mut self) -> [[i16; 2]; BLOCK_FRAMES] {
        self.glide_music_gain();
        if self.music_gain == 0.0 {
            // Muted music is not synthesised: the current song waits, and old ones are dropped.
            self.music.retain(|performance| !performance.is_fading());
        }
        let music_is_audible = self.music_gain > 0.0 && !self.music.is_empty();
        if !music_is_audible && self.effects.is_empty() && self.master.is_settled() {
            return [[0; 2]; BLOCK_FRAMES];
        }

        let mut block = SILENCE;
        if music_is_audible {
            for performance in &mut self.music {
                performance.add_to(&mut block, self.music_gain);
            }
        }
        for (_, performance) in &mut self.effects {
            performance.add_to(&mut block, self.effects_gain);
        }
        self.music.retain(|performance| !performance.is_over());
        self.effects.retain(|(_, performance)| !performance.is_over());
        self.master.process(block)
    }

    fn glide_music_gain(&mut self) {
        let target = MUSIC_GAIN * self.music_setting * if self.ducked { DUCKED_GAIN } else { 1.0 };
        let under_way = self.music.iter().any(|performance| performance.elapsed_seconds() > 0.0);
        self.music_gain = if under_way {
            target.clamp(self.music_gain - MUSIC_GAIN_SLEW, self.music_gain + MUSIC_GAIN_SLEW)
        } else {
            target
        };
    }
}

fn gain_of(volume: u8) -> f32 {
    if volume == 0 {
        return 0.0;
    }
    let decibels = -DECIBELS_PER_VOLUME_STEP * f32::from(MAX_VOLUME.saturating_sub(volume));
    10_f32.powf(decibels / 20.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn voices_are_bounded_even_if_nothing_is_mixed() {
        let mut mixer = Mixer::new();
        for (&sound, &song) in Sound::ALL.iter().cycle().zip(Song::ALL.iter().cycle()).take(1000) {
            mixer.play(sound);
            mixer.set_song(Some(song));
        }
        assert_eq!(mixer.effects.len(), MAX_EFFECTS);
        assert_eq!(mixer.music.len(), 1);
    }

    #[test]
    fn the_oldest_effects_make_room_in_a_crowd() {
        let mut mixer = Mixer::new();
        for _ in 0..MAX_EFFECTS + 1 {
            mixer.play(Sound::MatchWin);
            mixer.mix(&mut [0; 4096]);
        }
        assert_eq!(mixer.effects.len(), BUSY_EFFECTS);
    }
}
