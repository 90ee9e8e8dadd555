//! What a listener would notice, measured on the samples.

use super::synth::Performance;
use super::{BLOCK_SECONDS, MAX_VOLUME, Mixer, SAMPLE_RATE, SILENCE, Song, Sound, notation};

const MINUS_ONE_DBFS: u16 = 29_204;

fn record(mixer: &mut Mixer, seconds: f32) -> Vec<i16> {
    // Not zeroes, so that a sample left unwritten shows.
    let mut samples = vec![i16::MAX; 2 * (seconds * SAMPLE_RATE as f32) as usize];
    mixer.mix(&mut samples);
    samples
}

fn peak<'a>(samples: impl IntoIterator<Item = &'a i16>) -> u16 {
    samples.into_iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0)
}

fn playing(song: Song) -> Mixer {
    let mut mixer = Mixer::new();
    mixer.set_song(Some(song));
    mixer
}

/// The left side of a score played in a loop.
fn perform(text: &str, seconds: f32) -> Vec<f32> {
    let score = Box::leak(Box::new(notation::parse(text).unwrap()));
    let mut performance = Performance::looping(score);
    let next_block = |_| {
        let mut block = SILENCE;
        performance.add_to(&mut block, 1.0);
        block[0]
    };
    (0..(seconds / BLOCK_SECONDS) as usize).flat_map(next_block).collect()
}

fn cycles(samples: &[f32]) -> usize {
    samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
}

#[test]
fn every_sound_is_audible_and_ends() {
    for &sound in Sound::ALL {
        let mut mixer = Mixer::new();
        mixer.play(sound);
        assert!(peak(&record(&mut mixer, 0.2)) > 500, "{sound:?} is too quiet");
        let ends = (0..50).any(|_| peak(&record(&mut mixer, 0.1)) == 0);
        assert!(ends, "{sound:?} goes on for more than five seconds");
    }
}

#[test]
fn every_song_is_audible() {
    for &song in Song::ALL {
        assert!(peak(&record(&mut playing(song), 0.3)) > 1500, "{song:?} is too quiet");
    }
}

#[test]
fn a4_is_440_hertz_and_centred_on_zero() {
    for wave in ["pulse", "pulse duty=0.125", "saw", "triangle", "sine"] {
        let samples = perform(&format!("instrument a {wave} sustain=1\na a4:16"), 1.0);
        assert!(cycles(&samples).abs_diff(440) <= 1, "{wave}: {} Hz", cycles(&samples));
        let mean = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(mean.abs() < 0.001, "{wave} is offset by {mean}");
    }
}

#[test]
fn a_loop_repeats_without_a_click() {
    let samples = perform("instrument a sine sustain=1 volume=1\na a2:2 r a3:4", 3.0);
    let third_pass = &samples[2 * SAMPLE_RATE as usize..];
    assert!(cycles(third_pass).abs_diff(145) < 10, "{} cycles", cycles(third_pass));
    assert!(samples.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.03));
}

#[test]
fn volume_zero_is_silent() {
    let mut mixer = playing(Song::Pond);
    mixer.play(Sound::Explosion);
    mixer.set_volumes(0, 0);
    mixer.play(Sound::Pickup);
    assert_eq!(peak(&record(&mut mixer, 0.2)), 0);
}

#[test]
fn each_volume_step_is_louder_than_the_last() {
    let peaks = (0..=MAX_VOLUME).map(|volume| {
        let mut mixer = playing(Song::Title);
        mixer.set_volumes(volume, 0);
        peak(&record(&mut mixer, 0.05))
    });
    assert!(peaks.is_sorted_by(|quieter, louder| quieter < louder));
}

#[test]
fn ducking_lowers_the_music() {
    let mut ducked = playing(Song::Title);
    ducked.set_ducked(true);
    assert!(peak(&record(&mut ducked, 0.2)) < peak(&record(&mut playing(Song::Title), 0.2)) / 2);
}

#[test]
fn pan_chooses_the_side() {
    for (pan, heard) in [(-1.0, [true, false]), (0.0, [true, true]), (1.0, [false, true])] {
        let mut mixer = Mixer::new();
        mixer.play_at(Sound::BombLay, pan);
        let samples = record(&mut mixer, 0.1);
        assert_eq!([0, 1].map(|side| peak(samples[side..].iter().step_by(2)) > 0), heard);
    }
}

#[test]
fn a_song_set_every_tick_carries_on_whatever_the_buffer_size() {
    let whole = record(&mut playing(Song::Snow), 0.3);
    let mut mixer = Mixer::new();
    let mut pieced = vec![0; whole.len()];
    for piece in pieced.chunks_mut(1470) {
        mixer.set_song(Some(Song::Snow));
        mixer.mix(piece);
    }
    assert!(pieced == whole);
}

#[test]
fn a_stopped_song_fades_quickly() {
    let mut mixer = playing(Song::Castle);
    record(&mut mixer, 0.2);
    mixer.set_song(None);
    assert!(peak(&record(&mut mixer, 0.3)[4410..]) > 500);
    assert_eq!(peak(&record(&mut mixer, 0.1)), 0);
}

#[test]
fn a_sound_started_many_times_at_once_plays_once() {
    let [once, many] = [1, 30].map(|starts| {
        let mut mixer = Mixer::new();
        (0..starts).for_each(|_| mixer.play(Sound::Explosion));
        record(&mut mixer, 0.1)
    });
    assert!(once == many);
}

#[test]
fn a_chain_of_explosions_does_not_clip() {
    let mut mixer = playing(Song::Desert);
    for _ in 0..20 {
        mixer.play_at(Sound::Explosion, -1.0);
        assert!(peak(&record(&mut mixer, 0.03)) < MINUS_ONE_DBFS);
    }
}
