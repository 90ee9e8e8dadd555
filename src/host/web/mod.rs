//! The host in a browser. The scripts in `web/page/` have the devices and the clock, and call this.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

mod errands;
mod folder;
mod input;
mod memory;
mod output;
mod pads;
mod rooms;

use std::collections::BTreeMap;
use std::rc::Rc;

use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use self::errands::Errands;
use self::folder::Folder;
use self::pads::Pads;
use self::rooms::{Post, Rooms};
use crate::arcade::{App, Games, Verified};
use crate::audio::SAMPLE_RATE;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::gfx::{Frame, REST_OF_TILESET};
use crate::input::{DeviceEvent, Key, Rumble};
use crate::stage::Startup;
use crate::stage::online::OnlineMenu;
use crate::store::Limit;
use crate::ui::Language;

/// A demo would begin soon after.
const TITLE_LEFT_ALONE_FOR: Tick = 15 * TICKS_PER_SECOND;

#[wasm_bindgen]
pub struct Arcade {
    app: App,
    errands: Rc<Errands>,
    post: Rc<Post>,
    /// The code in the page's address, until it has been joined.
    linked_room: Option<String>,
    events: Vec<DeviceEvent>,
    layout: BTreeMap<Key, char>,
    /// The key that each part of the touch controls is holding.
    thumbs: BTreeMap<&'static str, Key>,
    pads: Pads,
    rumbles: Vec<Rumble>,
    frame: Frame,
    picture: Vec<u32>,
    undrawn_for: Tick,
    undescribed_for: Tick,
    age: Tick,
}

#[wasm_bindgen]
impl Arcade {
    /// `language`, `seed` and `relay` are from the page's address. The first two are ignored if they
    /// make no sense.
    #[wasm_bindgen(constructor)]
    pub fn new(
        saves: &Folder,
        locales: Vec<String>,
        language: Option<String>,
        seed: Option<String>,
        page: String,
        relay: Option<String>,
    ) -> Self {
        let (errands, post) = (Rc::new(Errands::default()), Rc::new(Post::default()));
        let startup = Startup {
            storage: saves.0.clone(),
            connector: Rc::new(Rooms { post: Rc::clone(&post), page, relay }),
            courier: Some(errands.clone()),
            switchboard: None,
            seed: seed.and_then(|seed| seed.parse().ok()).or(getrandom::u64().ok()).unwrap_or(0),
            system_language: Language::from_locales(locales),
            language: Language::ALL.into_iter().find(|one| Some(one.code()) == language.as_deref()),
            // A page can fill the screen only after a press.
            fullscreen: Some(false),
            is_cabinet: false,
        };
        let mut arcade = Self {
            app: App::new(startup, Games::standard()),
            errands,
            post,
            linked_room: None,
            events: Vec::new(),
            layout: BTreeMap::new(),
            thumbs: BTreeMap::new(),
            pads: Pads::default(),
            rumbles: Vec::new(),
            frame: Frame::screen(),
            picture: Vec::new(),
            undrawn_for: Tick::MAX,
            undescribed_for: 0,
            age: 0,
        };
        arcade.describe_soon();
        arcade
    }

    /// Until the rest of the art has come, only the title screen can be shown. Whatever could lead
    /// away from it waits.
    #[wasm_bindgen(js_name = awaitsArt)]
    pub fn awaits_art(&self) -> bool {
        let is_asked_for = |event: &DeviceEvent| {
            event.is_a_press() || matches!(event, DeviceEvent::FileDropped(_))
        };
        REST_OF_TILESET.get().is_none()
            && (self.age >= TITLE_LEFT_ALONE_FOR
                || self.linked_room.is_some()
                || self.events.iter().any(is_asked_for))
    }

    pub fn tick(&mut self) {
        if self.awaits_art() {
            return;
        }
        self.age = self.age.saturating_add(1);
        if let Some(code) = self.linked_room.take() {
            self.app.open_all(|shared| OnlineMenu::scenes_for(&code, shared));
        }
        // What follows a click waits a tick, or a later motion would carry the click along.
        let is_a_click = |event: &_| matches!(event, DeviceEvent::MouseButton { down: true, .. });
        let count = self.events.iter().position(is_a_click).map_or(self.events.len(), |at| at + 1);
        let count = if REST_OF_TILESET.get().is_some() { count } else { 0 };
        let events: Vec<_> = self.events.drain(..count).collect();
        self.app.tick(&events);
        self.rumbles.extend(self.app.rumbles());
        // Each has been a notice too, and a page has no standard error.
        self.app.take_warnings();
        self.undrawn_for = self.undrawn_for.saturating_add(1);
        self.undescribed_for = self.undescribed_for.saturating_add(1);
        if events.iter().any(|event| {
            !matches!(event, DeviceEvent::MouseMoved(..) | DeviceEvent::PadAxis { .. })
        }) {
            self.describe_soon();
        }
    }

    /// Lets every open scene save what it must.
    pub fn close(&mut self) {
        self.app.close();
    }
}

#[wasm_bindgen(js_name = supplyArt)]
pub fn supply_art(bytes: Vec<u8>) {
    REST_OF_TILESET.get_or_init(|| bytes);
}

#[wasm_bindgen(js_name = sampleRate)]
pub fn sample_rate() -> u32 {
    SAMPLE_RATE
}

#[wasm_bindgen(js_name = mostFileBytes)]
pub fn most_file_bytes() -> usize {
    Limit::TABLE.bytes()
}

/// The line that `replay --verify` prints.
#[wasm_bindgen]
pub fn verify(name: &str, bytes: Vec<u8>) -> Result<String, JsError> {
    let document = memory::file_of(name, bytes).recorded_document()?;
    Ok(Verified::read(&document.root(), name)?.summary().to_string())
}
