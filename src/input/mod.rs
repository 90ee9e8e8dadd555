//! From device events of our own, through bindings and seats, to one input a player a tick.

mod bindings;
mod devices;
mod encoder;
mod event;
mod joystick;
mod key;
mod latch;
mod menu;
mod pad;
mod pointer;
mod seats;

pub(crate) use bindings::{Action, Bindings, Button, Layout, Scheme};
pub(crate) use devices::{Control, Devices};
pub(crate) use encoder::as_cabinet_events;
pub(crate) use event::DeviceEvent;
pub(crate) use joystick::{JoystickMap, JoystickPress, Joysticks};
pub(crate) use key::Key;
pub(crate) use latch::Latch;
pub(crate) use menu::{MenuAction, is_repeat};
pub(crate) use pad::{PadAxis, PadButton, PadId, PadName, PadSlot, Rumble};
pub(crate) use pointer::{MouseButton, Spot};
pub(crate) use seats::{Device, Seat, Seats};
