use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;

use sdl2::{GameControllerSubsystem, JoystickSubsystem, Sdl, hint};

use super::joysticks::Joysticks;
use super::mappings;
use crate::base::Direction;
use crate::host::system;
use crate::input::{DeviceEvent, PadAxis, PadButton, PadId, Rumble};
use crate::store::Storage;

/// A pad's place in SDL's list right now. Only the event that announces a pad carries one.
#[derive(Clone, Copy)]
struct DeviceIndex(u32);

pub(super) struct Pads {
    controllers: GameControllerSubsystem,
    joysticks: JoystickSubsystem,
    open: Vec<GameController>,
    unmapped: Joysticks,
    has_looked_again: bool,
}

impl Pads {
    pub(super) fn open(sdl: &Sdl, storage: &dyn Storage) -> Result<Self, String> {
        // South must be the bottom button on Nintendo's pads too.
        hint::set("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");

        let controllers = sdl.game_controller()?;
        mappings::load(storage, &controllers).into_iter().for_each(system::warn);
        Ok(Self {
            controllers,
            joysticks: sdl.joystick()?,
            open: vec![],
            unmapped: Joysticks::default(),
            has_looked_again: false,
        })
    }

    /// SDL does not announce a pad that was plugged in before its mapping was loaded.
    pub(super) fn take_newly_mapped(&mut self) -> Vec<DeviceEvent> {
        let count =
            if self.has_looked_again { 0 } else { self.joysticks.num_joysticks().unwrap_or(0) };
        self.has_looked_again = true;
        (0..count).filter_map(|index| self.connect(DeviceIndex(index))).collect()
    }

    pub(super) fn translate(&mut self, event: &Event) -> Vec<DeviceEvent> {
        self.translate_pad(event)
            .map_or_else(|| self.unmapped.translate(event), |event| vec![event])
    }

    fn translate_pad(&mut self, event: &Event) -> Option<DeviceEvent> {
        let press = |id, button, down| {
            Some(DeviceEvent::PadButton { pad: PadId(id), button: our_button(button)?, down })
        };
        match *event {
            Event::ControllerDeviceAdded { which, .. } => self.connect(DeviceIndex(which)),
            Event::JoyDeviceAdded { which, .. } if !self.controllers.is_game_controller(which) => {
                self.unmapped.connect(which, &self.joysticks)
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.open.retain(|pad| pad.instance_id() != which);
                Some(DeviceEvent::PadRemoved { pad: PadId(which) })
            }
            Event::ControllerButtonDown { which, button, .. } => press(which, button, true),
            Event::ControllerButtonUp { which, button, .. } => press(which, button, false),
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                Some(DeviceEvent::PadAxis { pad: PadId(which), axis: our_axis(axis)?, value })
            }
            _ => None,
        }
    }

    pub(super) fn rumble(&mut self, Rumble { pad, percent, milliseconds }: Rumble) {
        let strength = u16::MAX / 100 * u16::from(percent.min(100));
        // It fails on pads that have no motors.
        if let Some(controller) = self.open.iter_mut().find(|open| open.instance_id() == pad.0) {
            let _ = controller.set_rumble(strength, strength / 2, milliseconds);
        } else if let Some(joystick) = self.unmapped.device(pad) {
            let _ = joystick.set_rumble(strength, strength / 2, milliseconds);
        }
    }

    /// A pad that cannot be opened was pulled out again in the meantime.
    fn connect(&mut self, DeviceIndex(index): DeviceIndex) -> Option<DeviceEvent> {
        let identity = self.joysticks.device_guid(index).ok()?.string();
        let controller = self.controllers.open(index).ok()?;
        let pad = PadId(controller.instance_id());
        self.open.retain(|open| open.instance_id() != pad.0);
        self.open.push(controller);
        Some(DeviceEvent::PadAdded { pad, identity })
    }
}

fn our_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::A => PadButton::South,
        Button::B => PadButton::East,
        Button::X => PadButton::West,
        Button::Y => PadButton::North,
        Button::Start => PadButton::Start,
        Button::Back => PadButton::Select,
        Button::LeftShoulder => PadButton::LeftShoulder,
        Button::RightShoulder => PadButton::RightShoulder,
        Button::LeftStick => PadButton::LeftStickClick,
        Button::RightStick => PadButton::RightStickClick,
        Button::DPadUp => PadButton::Cross(Direction::Up),
        Button::DPadDown => PadButton::Cross(Direction::Down),
        Button::DPadLeft => PadButton::Cross(Direction::Left),
        Button::DPadRight => PadButton::Cross(Direction::Right),
        _ => return None,
    })
}

fn our_axis(axis: Axis) -> Option<PadAxis> {
    match axis {
        Axis::LeftX => Some(PadAxis::StickX),
        Axis::LeftY => Some(PadAxis::StickY),
        Axis::TriggerLeft => Some(PadAxis::LeftTrigger),
        Axis::TriggerRight => Some(PadAxis::RightTrigger),
        Axis::RightX | Axis::RightY => None,
    }
}
