//! What the `sdl2` crate cannot do, or does with a panic: it takes all text for UTF-8, and knows
//! fewer buttons than SDL2 on top of SDL3 reports.

#![expect(unsafe_code, reason = "these call SDL itself")]

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::path::PathBuf;

use sdl2::event::Event;
use sdl2::joystick::Joystick;
use sdl2::render::WindowCanvas;
use sdl2::sys::{self, SDL_EventType as Kind};
use sdl2::{EventPump, JoystickSubsystem, VideoSubsystem};

use crate::store::decode;

const LAST_BUTTON: u8 = 20;
const LAST_AXIS: u8 = 5;

pub(super) enum Polled {
    Event(Event),
    Text(String),
    File(PathBuf),
    Ignored,
}

/// The pump shows that this is the thread for events.
pub(super) fn poll(_: &mut EventPump) -> Option<Polled> {
    const BUTTON_DOWN: u32 = Kind::SDL_CONTROLLERBUTTONDOWN as u32;
    const BUTTON_UP: u32 = Kind::SDL_CONTROLLERBUTTONUP as u32;
    const AXIS_MOTION: u32 = Kind::SDL_CONTROLLERAXISMOTION as u32;
    const TEXT_INPUT: u32 = Kind::SDL_TEXTINPUT as u32;
    const TEXT_EDITING: u32 = Kind::SDL_TEXTEDITING as u32;
    const DROP_FILE: u32 = Kind::SDL_DROPFILE as u32;
    const DROP_TEXT: u32 = Kind::SDL_DROPTEXT as u32;

    let mut event = MaybeUninit::zeroed();
    // SAFETY: SDL fills in the event, whose type says which member of the union is set. Typed text
    // ends in a zero inside the event, and a drop's text is ours to free.
    unsafe {
        if sys::SDL_PollEvent(event.as_mut_ptr()) == 0 {
            return None;
        }
        let event = event.assume_init();
        Some(match event.type_ {
            BUTTON_DOWN | BUTTON_UP if event.cbutton.button > LAST_BUTTON => Polled::Ignored,
            AXIS_MOTION if event.caxis.axis > LAST_AXIS => Polled::Ignored,
            TEXT_EDITING => Polled::Ignored,
            TEXT_INPUT => Polled::Text(decode(&copy_of(event.text.text.as_ptr())).into()),
            DROP_FILE => Polled::File(path_of(take(event.drop.file))),
            DROP_TEXT => {
                take(event.drop.file);
                Polled::Ignored
            }
            _ => Polled::Event(Event::from_ll(event)),
        })
    }
}

pub(super) fn clipboard_text(_: &VideoSubsystem) -> String {
    // SAFETY: video is running, and the text is ours to free.
    decode(&unsafe { take(sys::SDL_GetClipboardText()) }).into()
}

pub(super) fn joystick_name(_: &JoystickSubsystem, index: u32) -> String {
    // SAFETY: SDL checks the index, and keeps the name until the next event.
    decode(&unsafe { copy_of(sys::SDL_JoystickNameForIndex(index.cast_signed())) }).into()
}

/// Where the axis was before anyone touched it.
pub(super) fn axis_at_rest(joystick: &Joystick, axis: u8) -> i16 {
    let mut value = 0;
    // SAFETY: the joystick is open, and SDL checks both it and the axis.
    unsafe {
        let raw = sys::SDL_JoystickFromInstanceID(joystick.instance_id().cast_signed());
        sys::SDL_JoystickGetAxisInitialState(raw, axis.into(), &raw mut value);
    }
    value
}

/// A renderer that cannot change it stays as it is.
pub(super) fn set_vsync(canvas: &mut WindowCanvas, is_on: bool) {
    // SAFETY: the canvas keeps its renderer alive.
    unsafe { sys::SDL_RenderSetVSync(canvas.raw(), is_on.into()) };
}

/// # Safety
/// `text` is null or ends in a zero.
unsafe fn copy_of(text: *const c_char) -> Vec<u8> {
    // SAFETY: as the caller promises.
    if text.is_null() { Vec::new() } else { unsafe { CStr::from_ptr(text) }.to_bytes().to_vec() }
}

/// # Safety
/// As for [`copy_of`], and SDL has allocated it for us to free.
unsafe fn take(text: *mut c_char) -> Vec<u8> {
    // SAFETY: as the caller promises.
    unsafe {
        let bytes = copy_of(text);
        sys::SDL_free(text.cast());
        bytes
    }
}

#[cfg(unix)]
fn path_of(bytes: Vec<u8>) -> PathBuf {
    <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()
}

#[cfg(not(unix))]
fn path_of(bytes: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&bytes).into_owned().into()
}
