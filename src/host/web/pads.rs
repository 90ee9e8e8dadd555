//! The Gamepad API's numbers, as our events.

use std::collections::BTreeMap;

use crate::base::Direction::{Down, Left, Right, Up};
use crate::input::{DeviceEvent, PadAxis, PadButton, PadId};

/// In the order of the API's standard mapping.
const BUTTONS: [PadButton; 16] = {
    use PadButton::*;
    [
        South,
        East,
        West,
        North,
        LeftShoulder,
        RightShoulder,
        LeftTrigger,
        RightTrigger,
        Select,
        Start,
        LeftStickClick,
        RightStickClick,
        Cross(Up),
        Cross(Down),
        Cross(Left),
        Cross(Right),
    ]
};
const AXES: [PadAxis; 2] = [PadAxis::StickX, PadAxis::StickY];

/// By pad: those that the browser has no mapping for, which the player sets up as joysticks.
#[derive(Default)]
pub(super) struct Pads(BTreeMap<u32, BTreeMap<usize, Axis>>);

struct Axis {
    at_rest: i16,
    /// The side that is down, as -1, 0 or 1.
    side: i32,
}

impl Pads {
    pub(super) fn plug(&mut self, number: u32, model: String, is_standard: bool) -> DeviceEvent {
        if is_standard {
            return DeviceEvent::PadAdded { pad: PadId(number), identity: model };
        }
        self.0.insert(number, BTreeMap::new());
        DeviceEvent::JoystickAdded { pad: PadId(number), identity: model.clone(), name: model }
    }

    pub(super) fn unplug(&mut self, number: u32) -> DeviceEvent {
        self.0.remove(&number);
        DeviceEvent::PadRemoved { pad: PadId(number) }
    }

    pub(super) fn button(&self, number: u32, index: usize, down: bool) -> Option<DeviceEvent> {
        let pad = PadId(number);
        Some(match self.0.contains_key(&number) {
            true => DeviceEvent::JoystickPart { pad, part: format!("b{index}"), down },
            false => DeviceEvent::PadButton { pad, button: *BUTTONS.get(index)?, down },
        })
    }

    /// `value` is from -1 to 1.
    pub(super) fn axis(&mut self, number: u32, index: usize, value: f32) -> Vec<DeviceEvent> {
        let (pad, value) = (PadId(number), (value * f32::from(i16::MAX)) as i16);
        let Some(axes) = self.0.get_mut(&number) else {
            return Vec::from_iter(AXES.get(index).map(|&axis| DeviceEvent::PadAxis {
                pad,
                axis,
                value,
            }));
        };
        let axis = axes.entry(index).or_insert(Axis { at_rest: value, side: 0 });
        let travel = PadAxis::travel(value, axis.at_rest);
        let is_down = PadAxis::is_down(travel.abs(), axis.side == travel.signum());
        let before = std::mem::replace(&mut axis.side, if is_down { travel.signum() } else { 0 });
        let part = |side: i32, down| {
            let part = format!("{}a{index}", if side < 0 { '-' } else { '+' });
            (side != 0 && before != axis.side).then_some(DeviceEvent::JoystickPart {
                pad,
                part,
                down,
            })
        };
        part(before, false).into_iter().chain(part(axis.side, true)).collect()
    }
}
