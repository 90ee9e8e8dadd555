//! A library that the window tests preload into the program, to give it an SDL virtual gamepad.
//!
//! It takes commands on standard input, one a frame: `plug`, `plug-unknown` (one that SDL has no
//! mapping for; its GUID is printed), `unplug`, `button N 0|1`, `axis N VALUE`, `hat MASK`, `touch
//! X Y` (a click with no motion before it), `drop` (of `t\xf3.json`, a name that is not UTF-8) ,
//! `copy` (of such a text) and `hint NAME` (its value is printed).

#![cfg(target_os = "linux")]
#![expect(unsafe_code, reason = "it stands in for two functions of SDL and calls a few more")]

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::sync::mpsc::{Receiver, channel};
use std::{io, mem, thread};

#[link(name = "SDL2")]
unsafe extern "C" {
    fn SDL_JoystickAttachVirtual(kind: c_int, axes: c_int, buttons: c_int, hats: c_int) -> c_int;
    fn SDL_JoystickDetachVirtual(index: c_int) -> c_int;
    fn SDL_JoystickOpen(index: c_int) -> *mut c_void;
    fn SDL_JoystickSetVirtualButton(joystick: *mut c_void, button: c_int, value: u8) -> c_int;
    fn SDL_JoystickSetVirtualAxis(joystick: *mut c_void, axis: c_int, value: i16) -> c_int;
    fn SDL_JoystickGetDeviceGUID(index: c_int) -> Guid;
    fn SDL_JoystickSetVirtualHat(joystick: *mut c_void, hat: c_int, value: u8) -> c_int;
    fn SDL_PushEvent(event: *mut [u32; 14]) -> c_int;
    fn SDL_strdup(text: *const c_char) -> *mut c_char;
    fn SDL_SetClipboardText(text: *const c_char) -> c_int;
    fn SDL_GetHint(name: *const c_char) -> *const c_char;
    fn SDL_NumJoysticks() -> c_int;
    fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
}

#[repr(C)]
struct Guid([u8; 16]);

const NEXT_LIBRARY: *mut c_void = usize::MAX as *mut c_void;
const GAME_CONTROLLER: c_int = 1;
const BUTTON_DOWN: u32 = 0x401;
const BUTTON_UP: u32 = 0x402;
const DROP_FILE: u32 = 0x1000;

thread_local! {
    static COMMANDS: Receiver<String> = {
        let (sender, receiver) = channel();
        thread::spawn(move || io::stdin().lines().try_for_each(|line| sender.send(line.ok()?).ok()));
        receiver
    };
}

/// Polls as SDL would, and obeys one command once this frame's events have run out.
///
/// # Safety
/// As for SDL's own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SDL_PollEvent(event: *mut c_void) -> c_int {
    type Poll = unsafe extern "C" fn(*mut c_void) -> c_int;
    // SAFETY: the next library with this symbol is SDL, where it has this signature.
    let found = unsafe {
        mem::transmute::<*mut c_void, Poll>(dlsym(NEXT_LIBRARY, c"SDL_PollEvent".as_ptr()))(event)
    };
    if found == 0
        && let Ok(command) = COMMANDS.with(Receiver::try_recv)
    {
        obey(&command.split(' ').collect::<Vec<_>>());
    }
    found
}

/// Reports the request in the form of the game's own narration.
#[unsafe(no_mangle)]
pub extern "C" fn SDL_GameControllerRumble(
    _pad: *mut c_void,
    low: u16,
    _high: u16,
    milliseconds: u32,
) -> c_int {
    if low > 0 && milliseconds > 0 {
        println!(r#"{{"scene": "virtual-pad", "text": ["rumble"]}}"#);
    }
    0
}

/// An event that starts with these words.
fn push(start: &[u32]) -> c_int {
    let mut event = [0; 14];
    event[..start.len()].copy_from_slice(start);
    // SAFETY: this is as large as an event, and SDL copies it.
    unsafe { SDL_PushEvent(&raw mut event) }
}

fn obey(words: &[&str]) {
    let number = |word: &str| word.parse::<i16>().expect("a number");
    // SAFETY: this is SDL's own thread, its joysticks are running, and it checks every argument.
    let status = unsafe {
        let newest = SDL_NumJoysticks() - 1;
        match *words {
            ["plug"] => SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0),
            ["plug-unknown"] => {
                let index = SDL_JoystickAttachVirtual(0, 6, 15, 1);
                let guid = u128::from_be_bytes(SDL_JoystickGetDeviceGUID(index).0);
                println!(r#"{{"scene": "virtual-pad", "text": ["{guid:032x}"]}}"#);
                index
            }
            ["hat", mask] => {
                SDL_JoystickSetVirtualHat(SDL_JoystickOpen(newest), 0, number(mask) as u8)
            }
            ["touch", x, y] => [BUTTON_DOWN, BUTTON_UP].map(|kind| {
                let (finger, left_button) = (u32::MAX, 1);
                push(&[kind, 0, 0, finger, left_button, number(x) as u32, number(y) as u32])
            })[1],
            ["drop"] => {
                let name = SDL_strdup(c"t\xf3.json".as_ptr()).expose_provenance() as u64;
                push(&[DROP_FILE, 0, name as u32, (name >> 32) as u32])
            }
            ["hint", name] => {
                let value = SDL_GetHint(CString::new(name).unwrap().as_ptr());
                assert!(!value.is_null(), "{name} is not set");
                println!(r#"{{"scene": "virtual-pad", "text": [{:?}]}}"#, CStr::from_ptr(value));
                0
            }
            ["copy"] => SDL_SetClipboardText(c"Gy\xf5z\xf5".as_ptr()),
            ["unplug"] => SDL_JoystickDetachVirtual(newest),
            ["button", button, down] => SDL_JoystickSetVirtualButton(
                SDL_JoystickOpen(newest),
                number(button).into(),
                (down == "1").into(),
            ),
            ["axis", axis, value] => SDL_JoystickSetVirtualAxis(
                SDL_JoystickOpen(newest),
                number(axis).into(),
                number(value),
            ),
            _ => -1,
        }
    };
    assert!(status >= 0, "the virtual pad could not do {words:?}");
}
