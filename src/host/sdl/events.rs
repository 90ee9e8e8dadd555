use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::sys::SDL_EventType;
use sdl2::{EventPump, Sdl, VideoSubsystem, mouse};

use super::pads::Pads;
use super::raw::{self, Polled};
use super::screen::Screen;
use crate::host::system;
use crate::input::{DeviceEvent, Key, MouseButton};
use crate::store::Storage;

/// Turns SDL's events into our own.
pub(super) struct EventSource {
    pub(super) pump: EventPump,
    pub(super) is_minimised: bool,
    /// Something has happened to the window that may have spoilt its picture.
    is_damaged: bool,
    video: VideoSubsystem,
    /// `None` where SDL cannot use pads at all.
    pub(super) pads: Option<Pads>,
    /// A sound device has been plugged in.
    has_new_speakers: bool,
    layout_is_stale: bool,
    asked_to_quit: bool,
}

impl EventSource {
    pub(super) fn open(
        sdl: &Sdl,
        video: &VideoSubsystem,
        pump: EventPump,
        storage: &dyn Storage,
    ) -> Self {
        let pads =
            Pads::open(sdl, storage).inspect_err(|cause| system::warn(format!("no pads: {cause}")));
        Self {
            pump,
            video: video.clone(),
            pads: pads.ok(),
            is_minimised: false,
            is_damaged: false,
            has_new_speakers: false,
            layout_is_stale: true,
            asked_to_quit: false,
        }
    }

    pub(super) fn take_damage(&mut self) -> bool {
        std::mem::take(&mut self.is_damaged)
    }

    pub(super) fn take_new_speakers(&mut self) -> bool {
        std::mem::take(&mut self.has_new_speakers)
    }

    pub(super) fn asked_to_quit(&self) -> bool {
        self.asked_to_quit
    }

    /// Only for text fields: otherwise an input method swallows keys, or pops up while they are held.
    pub(super) fn set_typing(&self, wanted: bool) {
        match (self.video.text_input(), wanted) {
            (input, true) if !input.is_active() => input.start(),
            (input, false) if input.is_active() => input.stop(),
            _ => {}
        }
    }

    fn is_paste(&self, modifiers: Mod) -> bool {
        let command = Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD;
        // On Windows, AltGr arrives as Ctrl with Alt.
        let is_command = modifiers.intersects(command) && !modifiers.contains(Mod::RALTMOD);
        is_command && self.video.text_input().is_active()
    }

    pub(super) fn poll(&mut self, screen: &Screen) -> Vec<DeviceEvent> {
        let mut events = self.pads.as_mut().map(Pads::take_newly_mapped).unwrap_or_default();
        while let Some(polled) = raw::poll(&mut self.pump) {
            match polled {
                Polled::Ignored => {}
                Polled::Text(text) => events.push(DeviceEvent::Text(text)),
                Polled::File(path) => events.push(crate::host::dropped(&path)),
                Polled::Event(Event::MouseButtonDown { mouse_btn, x, y, .. }) => {
                    // A finger comes down with no motion before it.
                    events.extend(
                        [pointer_at(x, y, screen), click(mouse_btn, true)].into_iter().flatten(),
                    );
                    // The rest waits a tick, or a later motion would carry the click along.
                    break;
                }
                Polled::Event(event) => match (self.translate(&event, screen), &mut self.pads) {
                    (Some(ours), _) => events.push(ours),
                    (None, Some(pads)) => events.extend(pads.translate(&event)),
                    (None, None) => {}
                },
            }
        }
        if std::mem::take(&mut self.layout_is_stale) {
            events.push(DeviceEvent::Layout(layout()));
        }
        events
    }

    fn translate(&mut self, event: &Event, screen: &Screen) -> Option<DeviceEvent> {
        let key = |code: Scancode, down| Some(DeviceEvent::Key { key: Key(code as u16), down });
        match *event {
            Event::KeyDown { keycode: Some(Keycode::V), keymod, .. } if self.is_paste(keymod) => {
                Some(DeviceEvent::Text(raw::clipboard_text(&self.video)))
            }
            Event::KeyDown { scancode, repeat: false, .. } => key(scancode?, true),
            // A window that opens under a resting mouse gets a motion of no length.
            Event::MouseMotion { xrel: 0, yrel: 0, .. } | Event::MouseWheel { y: 0, .. } => None,
            Event::MouseMotion { x, y, .. } => pointer_at(x, y, screen),

            Event::MouseButtonUp { mouse_btn, .. } => click(mouse_btn, false),
            Event::MouseWheel { y, .. } => Some(DeviceEvent::MouseWheel { down: y < 0 }),
            Event::KeyUp { scancode, .. } => key(scancode?, false),
            Event::Window { win_event: WindowEvent::FocusLost, .. } => Some(DeviceEvent::FocusLost),
            Event::Window { win_event, .. } => {
                use WindowEvent::{
                    Exposed, FocusGained, Hidden, Maximized, Minimized, Restored, Shown,
                };
                self.is_damaged = true;
                match win_event {
                    Minimized | Hidden => self.is_minimised = true,
                    Restored | Maximized | Shown | Exposed | FocusGained => {
                        self.is_minimised = false
                    }
                    _ => {}
                }
                self.is_minimised.then_some(DeviceEvent::FocusLost)
            }
            Event::AudioDeviceAdded { iscapture: false, .. } => {
                self.has_new_speakers = true;
                None
            }
            Event::Quit { .. } => {
                self.asked_to_quit = true;
                None
            }
            Event::Unknown { type_, .. } => {
                self.layout_is_stale |= type_ == SDL_EventType::SDL_KEYMAPCHANGED as u32;
                None
            }
            _ => None,
        }
    }
}

fn pointer_at(x: i32, y: i32, screen: &Screen) -> Option<DeviceEvent> {
    screen.on_frame(x, y).map(|(x, y)| DeviceEvent::MouseMoved(x, y))
}

fn click(button: mouse::MouseButton, down: bool) -> Option<DeviceEvent> {
    let button = match button {
        mouse::MouseButton::Left => MouseButton::Left,
        mouse::MouseButton::Right => MouseButton::Right,
        _ => return None,
    };
    Some(DeviceEvent::MouseButton { button, down })
}

/// SDL's keycode is the character that the key types, for the keys that type one.
fn layout() -> Vec<(Key, char)> {
    let character_of = |code: u16| {
        let keycode = Keycode::from_scancode(Scancode::from_i32(code.into())?)?;
        char::from_u32(keycode.into_i32() as u32).filter(|character| !character.is_control())
    };
    // The main block, and the extra key beside the left Shift of European keyboards.
    let codes = (4..=56).chain([100]);
    codes.filter_map(|code| Some((Key(code), character_of(code)?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_key_names_are_sdl_s() {
        for (key, name) in Key::named() {
            assert_eq!(Scancode::from_i32(key.0.into()).unwrap().name(), name);
        }
    }
}
