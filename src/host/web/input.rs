//! What the page tells the arcade. It all waits for the next tick.

use std::io::ErrorKind;

use keycode::{KeyMap, KeyMappingCode};
use wasm_bindgen::prelude::wasm_bindgen;

use super::Arcade;
use super::memory::file_of;
use crate::arcade::Thumb;
use crate::base::Direction;
use crate::input::{DeviceEvent, Key, MouseButton};
use crate::store::FileError;
use crate::ui::Msg;

const THUMBS: [(&str, Thumb); 7] = [
    ("up", Thumb::Stick(Direction::Up)),
    ("down", Thumb::Stick(Direction::Down)),
    ("left", Thumb::Stick(Direction::Left)),
    ("right", Thumb::Stick(Direction::Right)),
    ("first", Thumb::First),
    ("second", Thumb::Second),
    ("escape", Thumb::Escape),
];

/// From a keyboard event's `code`. Media keys and the like are left to the browser.
fn key_of(code: &str) -> Option<Key> {
    let usage = KeyMap::from(code.parse::<KeyMappingCode>().ok()?).usb;
    let is_ours = Key::named().any(|(key, _)| key.0 == usage) || code.starts_with("Intl");
    let is_elsewhere =
        ["Browser", "Media", "Launch", "Audio"].iter().any(|kind| code.starts_with(kind));
    (is_ours && !is_elsewhere).then_some(Key(usage))
}

#[wasm_bindgen]
impl Arcade {
    /// Returns whether the game knows that key.
    pub fn key(&mut self, code: &str, down: bool) -> bool {
        key_of(code).map(|key| self.events.push(DeviceEvent::Key { key, down })).is_some()
    }

    /// What the key at that position types in the player's layout.
    #[wasm_bindgen(js_name = learnKey)]
    pub fn learn_key(&mut self, code: &str, typed: &str) {
        let key = key_of(code).filter(|_| !code.starts_with("Numpad"));
        if let Some((key, character)) = key.zip(typed.to_lowercase().parse().ok())
            && self.layout.insert(key, character) != Some(character)
        {
            self.events.push(DeviceEvent::Layout(self.layout.clone().into_iter().collect()));
        }
    }

    #[wasm_bindgen(js_name = type)]
    pub fn type_text(&mut self, text: String) {
        self.events.push(DeviceEvent::Text(text));
    }

    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, x: i32, y: i32) {
        self.events.push(DeviceEvent::MouseMoved(x, y));
    }

    pub fn click(&mut self, is_right: bool, down: bool) {
        let button = if is_right { MouseButton::Right } else { MouseButton::Left };
        self.events.push(DeviceEvent::MouseButton { button, down });
    }

    #[wasm_bindgen(js_name = turnWheel)]
    pub fn turn_wheel(&mut self, down: bool) {
        self.events.push(DeviceEvent::MouseWheel { down });
    }

    #[wasm_bindgen(js_name = useTouch)]
    pub fn use_touch(&mut self, is_in_use: bool) {
        self.app.use_touch(is_in_use);
    }

    /// It lets go of the key that it pressed, though the screen may have changed since.
    pub fn thumb(&mut self, name: &str, down: bool) {
        let Some(&(name, thumb)) = THUMBS.iter().find(|(known, _)| *known == name) else { return };
        let key = if down { self.app.key_under(thumb) } else { self.thumbs.remove(name) };
        self.thumbs.extend(key.filter(|_| down).map(|key| (name, key)));
        self.events.extend(key.map(|key| DeviceEvent::Key { key, down }));
    }

    pub fn plug(&mut self, number: u32, model: String, is_standard: bool) {
        self.events.push(self.pads.plug(number, model, is_standard));
    }

    pub fn unplug(&mut self, number: u32) {
        self.events.push(self.pads.unplug(number));
    }

    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&mut self, number: u32, index: usize, down: bool) {
        self.events.extend(self.pads.button(number, index, down));
    }

    #[wasm_bindgen(js_name = padAxis)]
    pub fn pad_axis(&mut self, number: u32, index: usize, value: f32) {
        self.events.extend(self.pads.axis(number, index, value));
    }

    #[wasm_bindgen(js_name = loseFocus)]
    pub fn lose_focus(&mut self) {
        self.events.push(DeviceEvent::FocusLost);
    }

    /// There are no bytes if it could not be read, as a folder cannot.
    #[wasm_bindgen(js_name = dropFile)]
    pub fn drop_file(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        let unreadable = || FileError::unreadable(name, &ErrorKind::Other.into());
        let file = bytes.map(|bytes| file_of(name, bytes)).ok_or_else(unreadable);
        self.events.push(DeviceEvent::FileDropped(file));
    }

    #[wasm_bindgen(js_name = refuseFiles)]
    pub fn refuse_files(&mut self, most: u32) {
        self.app.notify(Msg::FILE_TOO_MANY_FILES.with("limit", most));
    }

    #[wasm_bindgen(js_name = tellOfUnsaved)]
    pub fn tell_of_unsaved(&mut self, is_full: bool) {
        self.app.tell_of_unsaved(is_full);
    }

    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if self.app.is_fullscreen() && !is_fullscreen {
            // The browser has kept the Esc that would have paused.
            self.lose_focus();
        }
        self.app.follow_fullscreen(is_fullscreen);
    }
}
