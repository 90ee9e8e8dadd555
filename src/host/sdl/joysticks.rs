//! Devices that SDL has no mapping for. Their parts go by the names that its mappings use.

use sdl2::JoystickSubsystem;
use sdl2::event::Event;
use sdl2::joystick::Joystick;

use super::raw;

use crate::input::{DeviceEvent, PadAxis, PadId};

struct Open {
    device: Joystick,
    held: Vec<String>,
}

#[derive(Default)]
pub(super) struct Joysticks(Vec<Open>);

impl Joysticks {
    /// `index` is its place in SDL's list. One with no buttons is a sensor.
    pub(super) fn connect(
        &mut self,
        index: u32,
        system: &JoystickSubsystem,
    ) -> Option<DeviceEvent> {
        let device = system.open(index).ok().filter(|device| device.num_buttons() > 0)?;
        let (pad, identity) = (PadId(device.instance_id()), device.guid().string());
        self.0.push(Open { device, held: Vec::new() });
        Some(DeviceEvent::JoystickAdded { pad, identity, name: raw::joystick_name(system, index) })
    }

    pub(super) fn translate(&mut self, event: &Event) -> Vec<DeviceEvent> {
        let (Event::JoyButtonDown { which, .. }
        | Event::JoyButtonUp { which, .. }
        | Event::JoyHatMotion { which, .. }
        | Event::JoyAxisMotion { which, .. }
        | Event::JoyDeviceRemoved { which, .. }) = *event
        else {
            return Vec::new();
        };
        let Some(place) = self.0.iter().position(|open| open.device.instance_id() == which) else {
            return Vec::new();
        };
        if matches!(event, Event::JoyDeviceRemoved { .. }) {
            self.0.remove(place);
            return vec![DeviceEvent::PadRemoved { pad: PadId(which) }];
        }
        let open = &mut self.0[place];
        open.parts_in(event).into_iter().filter_map(|(part, down)| open.set(part, down)).collect()
    }

    pub(super) fn device(&mut self, pad: PadId) -> Option<&mut Joystick> {
        self.0.iter_mut().map(|open| &mut open.device).find(|device| device.instance_id() == pad.0)
    }
}

impl Open {
    /// The parts that the event is about, each with whether it is down now.
    fn parts_in(&self, event: &Event) -> Vec<(String, bool)> {
        match *event {
            Event::JoyButtonDown { button_idx, .. } => vec![(format!("b{button_idx}"), true)],
            Event::JoyButtonUp { button_idx, .. } => vec![(format!("b{button_idx}"), false)],
            Event::JoyHatMotion { hat_idx, state, .. } => [1, 2, 4, 8]
                .map(|way| (format!("h{hat_idx}.{way}"), state.to_raw() & way != 0))
                .into(),
            Event::JoyAxisMotion { axis_idx, value, .. } => {
                let travel = PadAxis::travel(value, raw::axis_at_rest(&self.device, axis_idx));
                let side = |(sign, factor): (char, i32)| {
                    let part = format!("{sign}a{axis_idx}");
                    let is_down = PadAxis::is_down(travel * factor, self.held.contains(&part));
                    (part, is_down)
                };
                [('-', -1), ('+', 1)].map(side).into()
            }
            _ => Vec::new(),
        }
    }

    /// `None` if that is no change.
    fn set(&mut self, part: String, down: bool) -> Option<DeviceEvent> {
        let was_down = self.held.extract_if(.., |held| *held == part).next().is_some();
        if down {
            self.held.push(part.clone());
        }
        let pad = PadId(self.device.instance_id());
        (down != was_down).then_some(DeviceEvent::JoystickPart { pad, part, down })
    }
}
