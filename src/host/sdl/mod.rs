//! The real window, with its keyboard, pads and speakers. Nothing outside this folder names SDL.

mod events;
mod mappings;
mod pads;
mod screen;
mod speakers;

use std::thread;
use std::time::{Duration, Instant};

use sdl2::{Sdl, VideoSubsystem};

use self::events::EventSource;
use self::screen::Screen;
use self::speakers::Speakers;
use super::pace::Pace;
use super::{HostError, report_warnings, run_and_close, system};
use crate::arcade::App;
use crate::gfx::Frame;
use crate::ui::{Msg, Transcript};

/// A minimised window draws nothing, makes no sound, and lets next to no time pass.
const MINIMISED_POLL: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug)]
pub(crate) struct WindowOptions {
    /// `None` is the largest that leaves some desktop showing.
    pub(crate) scale: Option<u32>,
    pub(crate) mute: bool,
    /// Prints what the screen says whenever that changes.
    pub(crate) narrate: bool,
    /// With no display it plays on without a window.
    pub(crate) may_be_unseen: bool,
}

/// `start` is called only once there is a display.
pub(crate) fn play_in_window(
    options: WindowOptions,
    start: impl FnOnce() -> App,
) -> Result<(), HostError> {
    let sdl = sdl2::init().map_err(HostError::Window)?;
    let video = match screen::start_video(&sdl) {
        Err(HostError::NoDisplay(_)) if options.may_be_unseen => {
            return super::headless::play_unseen(start);
        }
        started => started?,
    };
    run_and_close(start(), |app| play(app, &sdl, &video, options))
}

fn play(
    app: &mut App,
    sdl: &Sdl,
    video: &VideoSubsystem,
    options: WindowOptions,
) -> Result<(), HostError> {
    let mut screen = Screen::open(video, options.scale, app.is_fullscreen())?;
    let textures = screen.texture_creator();
    let mut texture = textures.as_ref().map(screen::streaming_texture).transpose()?;
    sdl.mouse().show_cursor(false);
    let mut events = EventSource::open(sdl, video, app.storage())?;
    let mut speakers = if options.mute { None } else { open_speakers(sdl, app) };

    let (mut frame, mut narrated) = (Frame::screen(), Default::default());
    let (mut pace, started) = (Pace::default(), Instant::now());
    while !app.has_ended() && !events.asked_to_quit() {
        events.set_typing(app.wants_text());
        let nap = if events.is_minimised && !app.is_live() {
            MINIMISED_POLL
        } else {
            pace.time_to_sleep(started.elapsed())
        };
        thread::sleep(nap);
        // Polled after the sleep, so that a press is in the very next frame.
        for _ in 0..pace.take_due(started.elapsed()) {
            app.tick(&events.poll(&screen));
            if let Some(pads) = &mut events.pads {
                app.rumbles().iter().for_each(|&rumble| pads.rumble(rumble));
            }
        }
        if let Some(speakers) = speakers.as_mut().filter(|_| !events.is_minimised) {
            speakers.top_up(app);
        }
        if events.take_damage() {
            screen.forget_picture();
        } else if app.is_still() || events.is_minimised {
            continue;
        }
        if options.narrate {
            narrate(app.transcribe(&mut frame), &mut narrated)?;
        } else {
            app.draw(&mut frame);
        }
        screen.set_fullscreen(app.is_fullscreen());
        screen.present(&frame, app.has_scanlines(), texture.as_mut(), &events.pump)?;
        report_warnings(app);
    }
    Ok(())
}

fn open_speakers(sdl: &Sdl, app: &mut App) -> Option<Speakers> {
    let report = |cause: &String| {
        system::warn(format!("no sound device, so playing on without sound ({cause})"));
        app.notify(Msg::NOTICE_NO_SOUND);
    };
    Speakers::open(sdl).inspect_err(report).ok()
}

fn narrate(now: Transcript, before: &mut (String, Vec<String>)) -> std::io::Result<()> {
    let said = (now.scene.clone(), now.text());
    if said != *before && !now.scene.is_empty() {
        system::print_json_line(&now.to_json())?;
        *before = said;
    }
    Ok(())
}
