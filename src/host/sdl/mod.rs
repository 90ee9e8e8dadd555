//! The real window, with its keyboard, pads and speakers. Nothing outside this folder names SDL.

mod events;
mod joysticks;
mod mappings;
mod pads;
mod raw;
mod screen;
mod speakers;

use std::thread;
use std::time::Duration;

use sdl2::{Sdl, VideoSubsystem};

use self::events::EventSource;
use self::screen::Screen;
use self::speakers::Speakers;
use super::pace::{Clock, MOST_CAUGHT_UP};
use super::signals::Signals;
use super::{HostError, report_warnings, run_and_close, system};
use crate::arcade::App;
use crate::base::Tick;
use crate::gfx::Frame;
use crate::input::DeviceEvent;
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
    // Before SDL starts, which would otherwise catch two of them itself.
    let signals = Signals::catch()?;
    let sdl = sdl2::init().map_err(HostError::Window)?;
    let video = match screen::start_video(&sdl) {
        Err(HostError::NoDisplay(_)) if options.may_be_unseen => {
            return super::headless::play_unseen(start, signals);
        }
        started => started?,
    };
    run_and_close(start(), |app| play(app, &sdl, &video, options, &signals))
}

fn play(
    app: &mut App,
    sdl: &Sdl,
    video: &VideoSubsystem,
    options: WindowOptions,
    signals: &Signals,
) -> Result<(), HostError> {
    let mut screen = Screen::open(video, options.scale, app.is_fullscreen())?;
    let textures = screen.texture_creator();
    let mut texture = textures.as_ref().map(screen::streaming_texture).transpose()?;
    sdl.mouse().show_cursor(false);
    let (mut frame, mut narrated) = (Frame::screen(), Default::default());
    let pump = sdl.event_pump().map_err(HostError::Window)?;
    // Finding the pads and the speakers takes longer than all the rest of the start.
    app.draw(&mut frame);
    screen.present(&frame, app.has_scanlines(), texture.as_mut(), &pump)?;
    let mut events = EventSource::open(sdl, video, pump, app.storage());
    let mut speakers = (!options.mute).then(|| Speakers::open(sdl, app));

    let mut clock = Clock::start();
    while !app.has_ended() && !events.asked_to_quit() && !signals.say_to_end() {
        events.set_typing(app.wants_text());
        let due = if events.is_minimised && !app.is_live() {
            thread::sleep(MINIMISED_POLL);
            clock.wait().min(1)
        } else {
            clock.wait_for(app.ticks_a_frame())
        };
        run_ticks(due, app, &mut events, &screen);
        if app
            .take_text_to_copy()
            .is_some_and(|text| video.clipboard().set_clipboard_text(&text).is_err())
        {
            app.notify(Msg::ROOM_NOT_COPIED);
        }
        if let Some(speakers) = speakers.as_mut().filter(|_| !events.is_minimised) {
            if events.take_new_speakers() {
                speakers.look_again();
            }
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
        let waited = screen.present(&frame, app.has_scanlines(), texture.as_mut(), &events.pump)?;
        if let Some(waited) = waited {
            clock.follow_display(waited, screen.refresh_rate());
        }
        report_warnings(app);
    }
    Ok(())
}

/// Events are polled after the sleep, so that a press is in the very next frame.
fn run_ticks(due: Tick, app: &mut App, events: &mut EventSource, screen: &Screen) {
    for tick in 0..due {
        let mut polled = events.poll(screen);
        // After a freeze a match pauses, and is not raced through unseen.
        if tick == 0 && due == MOST_CAUGHT_UP {
            polled.push(DeviceEvent::FocusLost);
        }
        app.tick(&polled);
        if let Some(pads) = &mut events.pads {
            app.rumbles().iter().for_each(|&rumble| pads.rumble(rumble));
        }
    }
}

fn narrate(now: Transcript, before: &mut (String, Vec<String>)) -> std::io::Result<()> {
    let said = (now.scene.clone(), now.text());
    if said != *before && !now.scene.is_empty() {
        system::print_json_line(&now.to_json())?;
        *before = said;
    }
    Ok(())
}
