//! A cabinet's keyboard encoder. Its first stick and buttons become a gamepad, so that every screen
//! offers them what it offers a pad. Other keys stay keys, for the other players.

use super::{DeviceEvent, Key, PadButton, PadId};
use crate::base::Direction;

const PAD: PadId = PadId(u32::MAX);

/// What encoders send unless they are reprogrammed, and Enter.
const BUTTONS: [(Key, PadButton); 14] = [
    (Key::UP, PadButton::Cross(Direction::Up)),
    (Key::DOWN, PadButton::Cross(Direction::Down)),
    (Key::LEFT, PadButton::Cross(Direction::Left)),
    (Key::RIGHT, PadButton::Cross(Direction::Right)),
    (Key::RETURN, PadButton::South),
    (Key::LEFT_CTRL, PadButton::South),
    (Key::LEFT_ALT, PadButton::East),
    (Key::LEFT_SHIFT, PadButton::West),
    (Key::letter('Z'), PadButton::North),
    (Key::letter('X'), PadButton::RightShoulder),
    (Key::letter('V'), PadButton::LeftShoulder),
    (Key::top_row(1), PadButton::Start),
    (Key::top_row(5), PadButton::Select),
    (Key::BACKSPACE, PadButton::East),
];

/// A cabinet has no mouse, and its screen is always full.
pub(crate) fn as_cabinet_events(events: &[DeviceEvent]) -> Vec<DeviceEvent> {
    let translate = |event: &DeviceEvent| match *event {
        DeviceEvent::Key { key, down } => match BUTTONS.iter().find(|(known, _)| *known == key) {
            Some(&(_, button)) => {
                let plug = DeviceEvent::PadAdded { pad: PAD, identity: "keyboard encoder".into() };
                vec![plug, DeviceEvent::PadButton { pad: PAD, button, down }]
            }
            None => vec![event.clone()],
        },
        DeviceEvent::MouseMoved(..)
        | DeviceEvent::MouseButton { .. }
        | DeviceEvent::MouseWheel { .. } => vec![],
        _ => vec![event.clone()],
    };
    events.iter().flat_map(translate).collect()
}
