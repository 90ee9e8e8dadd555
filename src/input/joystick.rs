//! Joysticks that the host has no mapping for. With the player's own, one becomes a pad.

use std::collections::BTreeMap;

use super::{Button, DeviceEvent, PadButton, PadId};
use crate::base::{TICKS_PER_SECOND, Tick};

/// On a joystick with no Start, holding both its buttons for this long stands for one.
const START_AFTER: Tick = TICKS_PER_SECOND;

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
    held: Vec<PadButton>,
    both_held_for: Tick,
}

impl Joystick {
    /// Call it once a tick.
    fn presses_start(&mut self, maps: &BTreeMap<String, JoystickMap>) -> bool {
        let holds_both =
            [PadButton::South, PadButton::East].iter().all(|button| self.held.contains(button));
        self.both_held_for = if holds_both { self.both_held_for.saturating_add(1) } else { 0 };
        let has_start =
            |map: &JoystickMap| map.values().any(|&button| button == Button::Pad(PadButton::Start));
        self.both_held_for == START_AFTER && !maps.get(&self.identity).is_some_and(has_start)
    }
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
                        held: Vec::new(),
                        both_held_for: 0,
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
        for joystick in &mut self.connected {
            if joystick.presses_start(maps) {
                let (pad, button) = (joystick.pad, PadButton::Start);
                translated.extend([true, false].map(|down| DeviceEvent::PadButton {
                    pad,
                    button,
                    down,
                }));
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
        let Joystick { identity, held, .. } =
            self.connected.iter_mut().find(|joystick| joystick.pad == pad)?;
        if down {
            self.pressed.push(JoystickPress {
                pad,
                identity: identity.clone(),
                part: part.to_owned(),
            });
        }
        let Button::Pad(button) = *maps.get(identity)?.get(part)? else { return None };
        held.retain(|other| *other != button);
        if down && self.is_setting_up {
            return None;
        }
        if down {
            held.push(button);
        }
        Some(DeviceEvent::PadButton { pad, button, down })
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

    /// Whether a button has been pressed on one with no map. An axis may stir by itself.
    pub(crate) fn calls_for_setup(&self) -> bool {
        let has_no_map =
            |pad| self.connected.iter().any(|joystick| joystick.pad == pad && !joystick.is_a_pad);
        !self.is_setting_up
            && self.pressed.iter().any(|press| press.part.starts_with('b') && has_no_map(press.pad))
    }
}
