use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::GameInfo;
use crate::input::{Bindings, JoystickMap};
use crate::store::SaveFile;
use crate::ui::Language;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) fullscreen: bool,
    pub(crate) music_volume: u8,
    pub(crate) effects_volume: u8,
    /// `None` follows the system's locale.
    pub(crate) language: Option<Language>,
    pub(crate) shake: bool,
    pub(crate) flashes: bool,
    pub(crate) rumble: bool,
    pub(crate) scanlines: bool,
    /// For online play. `None` is the public ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) relay: Option<String>,
    /// What rooms know these saves by, so that a program that is started again gets its seats back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) room_ticket: Option<u64>,
    /// By game id.
    controls: BTreeMap<String, Bindings>,
    /// By the joystick's identity.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) joysticks: BTreeMap<String, JoystickMap>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            fullscreen: false,
            music_volume: 9,
            effects_volume: 9,
            language: None,
            shake: true,
            flashes: true,
            rumble: true,
            scanlines: false,
            relay: None,
            room_ticket: None,
            controls: BTreeMap::new(),
            joysticks: BTreeMap::new(),
        }
    }
}

impl SaveFile for Settings {
    const FILE_NAME: &str = "settings.json";
    const VERSION: u32 = 1;
}

impl Settings {
    pub(crate) fn bindings(&self, game: &GameInfo) -> &Bindings {
        self.controls.get(game.id).unwrap_or(Bindings::DEFAULTS)
    }

    pub(crate) fn bindings_mut(&mut self, game: &GameInfo) -> &mut Bindings {
        self.controls.entry(game.id.to_owned()).or_default()
    }
}
