use std::time::{Duration, Instant};

use sdl2::audio::{AudioQueue, AudioSpecDesired, AudioStatus};
use sdl2::{AudioSubsystem, Sdl};

use crate::arcade::App;
use crate::audio::SAMPLE_RATE;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::host::system;
use crate::ui::Msg;

const CHANNELS: usize = 2;
/// Queued beyond the next frame: enough to ride out a late one, and too little to hear as lag.
const TICKS_IN_HAND: Tick = 2;
const FIRST_RETRY: Duration = Duration::from_millis(500);
/// A failed try can stall the game and fill standard error, so they grow rarer.
const RAREST_RETRY: Duration = Duration::from_secs(16);

/// Sound is mixed on the game's own thread and queued, so nothing needs a lock.
pub(super) struct Speakers {
    sdl: Sdl,
    /// Kept while there is no device, so that SDL tells of new ones.
    system: Option<AudioSubsystem>,
    queue: Option<AudioQueue<i16>>,
    /// When a device was last lost or looked for, and how long to wait from then.
    retry: Option<(Instant, Duration)>,
    samples: Vec<i16>,
}

impl Speakers {
    pub(super) fn open(sdl: &Sdl, app: &mut App) -> Self {
        let mut speakers =
            Self { sdl: sdl.clone(), system: None, queue: None, retry: None, samples: Vec::new() };
        if let Err(cause) = speakers.connect() {
            system::warn(format!("no sound device, so playing on without sound ({cause})"));
            app.notify(Msg::NOTICE_NO_SOUND);
        }
        speakers
    }

    /// A device has been plugged in.
    pub(super) fn look_again(&mut self) {
        // Starting SDL's audio announces every device anew, which must not keep the tries frequent.
        if self.queue.is_none() && self.retry.is_none() {
            self.retry = Some((Instant::now(), FIRST_RETRY));
        }
    }

    pub(super) fn top_up(&mut self, app: &mut App) {
        if self.queue.take_if(|queue| queue.status() == AudioStatus::Stopped).is_some() {
            self.look_again();
        }
        if let Some((_, waited)) = self.retry.take_if(|(since, wait)| since.elapsed() >= *wait)
            && self.connect().is_err()
        {
            self.retry = Some((Instant::now(), RAREST_RETRY.min(2 * waited)));
        }
        let Some(queue) = &self.queue else { return };
        let queued = queue.size() as usize / size_of::<i16>() / CHANNELS;
        let wanted = (app.ticks_a_frame() + TICKS_IN_HAND) * SAMPLE_RATE / TICKS_PER_SECOND;
        self.samples.resize((wanted as usize).saturating_sub(queued) * CHANNELS, 0);
        app.mix(&mut self.samples);
        // If the device has just gone, the next call sees to it.
        let _ = queue.queue_audio(&self.samples);
    }

    fn connect(&mut self) -> Result<(), String> {
        // A sound server that has restarted needs a new connection too.
        self.system = None;
        let format = AudioSpecDesired {
            freq: Some(SAMPLE_RATE as i32),
            channels: Some(CHANNELS as u8),
            samples: Some(512),
        };
        let queue = self.system.insert(self.sdl.audio()?).open_queue(None, &format)?;
        self.queue.insert(queue).resume();
        Ok(())
    }
}
