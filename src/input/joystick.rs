//! Joysticks that the host has no mapping for. With the player's own, one becomes a pad.

use std::collections::BTreeMap;

use super::{Button, DeviceEvent, PadId};

/// From a joystick's parts to the buttons that they stand for.
pub(crate) type JoystickMap = BTreeMap<String, Button>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct JoystickPress {
    pub(crate) pad: PadId,
    pub(crate) identity: String,
    pub(crate) part: String,
}

struct Joystick {
    pad: PadId,
    identity: String,
    is_a_pad: bool,
    /// It has opened the set-up by itself once, which is enough.
    has_called: bool,
}

#[derive(Default)]
pub(crate) struct Joysticks {
    connected: Vec<Joystick>,
    /// This tick's.
    pressed: Vec<JoystickPress>,
    strangers: Vec<String>,
    /// While this is set, presses do not become a pad's.
    pub(crate) is_setting_up: bool,
}

impl Joysticks {
    /// Adds the pads' events that the joysticks' stand for. `maps` go by identity.
    pub(crate) fn translate(
        &mut self,
        events: &[DeviceEvent],
        maps: &BTreeMap<String, JoystickMap>,
    ) -> Vec<DeviceEvent> {
        self.pressed.clear();
        let mut translated = self.become_pads(maps);
        for event in events {
            translated.push(event.clone());
            match event {
                DeviceEvent::JoystickAdded { pad, identity, name } => {
                    if !maps.contains_key(identity) {
                        self.strangers.push(name.clone());
                    }
                    let (pad, identity) = (*pad, identity.clone());
                    self.connected.retain(|joystick| joystick.pad != pad);
                    self.connected.push(Joystick {
                        pad,
                        identity,
                        is_a_pad: false,
                        has_called: false,
                    });
                    translated.extend(self.become_pads(maps));
                }
                DeviceEvent::JoystickPart { pad, part, down } => {
                    if let Some(event) = self.use_part(*pad, part, *down, maps) {
                        translated.push(event);
                    }
                }
                DeviceEvent::PadRemoved { pad } => {
                    self.connected.retain(|joystick| joystick.pad != *pad)
                }
                _ => {}
            }
        }
        translated
    }

    fn become_pads(&mut self, maps: &BTreeMap<String, JoystickMap>) -> Vec<DeviceEvent> {
        let is_due =
            |joystick: &&mut Joystick| !joystick.is_a_pad && maps.contains_key(&joystick.identity);
        let announce = |joystick: &mut Joystick| {
            joystick.is_a_pad = true;
            DeviceEvent::PadAdded { pad: joystick.pad, identity: joystick.identity.clone() }
        };
        self.connected.iter_mut().filter(is_due).map(announce).collect()
    }

    fn use_part(
        &mut self,
        pad: PadId,
        part: &str,
        down: bool,
        maps: &BTreeMap<String, JoystickMap>,
    ) -> Option<DeviceEvent> {
        let identity = &self.connected.iter().find(|joystick| joystick.pad == pad)?.identity;
        if down {
            self.pressed.push(JoystickPress {
                pad,
                identity: identity.clone(),
                part: part.to_owned(),
            });
        }
        match *maps.get(identity)?.get(part)? {
            Button::Pad(button) if !(down && self.is_setting_up) => {
                Some(DeviceEvent::PadButton { pad, button, down })
            }
            _ => None,
        }
    }

    pub(crate) fn pressed(&self) -> &[JoystickPress] {
        &self.pressed
    }

    pub(crate) fn is_any_connected(&self) -> bool {
        !self.connected.is_empty()
    }

    pub(crate) fn is_connected(&self, pad: PadId) -> bool {
        self.connected.iter().any(|joystick| joystick.pad == pad)
    }

    /// The names of those that have been plugged in and have no map.
    pub(crate) fn take_strangers(&mut self) -> Vec<String> {
        std::mem::take(&mut self.strangers)
    }

    /// Whether one with no map has been pressed for the first time.
    pub(crate) fn take_call_for_setup(&mut self) -> bool {
        let mut is_called = false;
        for joystick in self.connected.iter_mut().filter(|joystick| !joystick.is_a_pad) {
            if self.pressed.iter().any(|press| press.pad == joystick.pad) {
                is_called |= !std::mem::replace(&mut joystick.has_called, true);
            }
        }
        is_called && !self.is_setting_up
    }
}
