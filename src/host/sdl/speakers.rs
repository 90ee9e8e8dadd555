use sdl2::Sdl;
use sdl2::audio::{AudioQueue, AudioSpecDesired};

use crate::arcade::App;
use crate::audio::SAMPLE_RATE;

const CHANNELS: usize = 2;
/// 50 ms ahead: enough to ride out a late frame, and too little to hear as lag.
const QUEUED_FRAMES: usize = SAMPLE_RATE as usize / 20;

/// Sound is mixed on the game's own thread and queued, so nothing needs a lock.
pub(super) struct Speakers {
    queue: AudioQueue<i16>,
    samples: Vec<i16>,
}

impl Speakers {
    pub(super) fn open(sdl: &Sdl) -> Result<Self, String> {
        let format = AudioSpecDesired {
            freq: Some(SAMPLE_RATE as i32),
            channels: Some(CHANNELS as u8),
            samples: Some(512),
        };
        let queue = sdl.audio()?.open_queue(None, &format)?;
        queue.resume();
        Ok(Self { queue, samples: Vec::new() })
    }

    pub(super) fn top_up(&mut self, app: &mut App) {
        let queued = self.queue.size() as usize / size_of::<i16>() / CHANNELS;
        self.samples.resize(QUEUED_FRAMES.saturating_sub(queued) * CHANNELS, 0);
        app.mix(&mut self.samples);
        // A device that has been unplugged means silence, not the end of the match.
        let _ = self.queue.queue_audio(&self.samples);
    }
}
