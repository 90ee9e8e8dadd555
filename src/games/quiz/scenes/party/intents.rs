//! What the presses of a party mean, whoever makes them.

use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::quiz::rules::party::{Party, Phase};
use crate::games::quiz::view::party::CONTROLS;
use crate::input::{Control, Device, MenuAction, PadButton};
use crate::stage::{Shared, hands};

/// Until then a press is still one from the last question, and does not skip the opening.
const OPENING_READ_FOR: Tick = TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub(super) enum Intent {
    Pick(usize),
    StartAgain,
}

pub(super) fn skips_opening(party: &Party, shared: &Shared) -> bool {
    party.phase == Phase::Opening
        && party.phase_age > OPENING_READ_FOR
        && shared.devices.menu_actions().contains(&MenuAction::Confirm)
}

/// This tick's, each with its device. The mouse has none.
pub(super) fn read(shared: &Shared) -> Vec<(Option<Device>, Intent)> {
    let towards = |way| CONTROLS.iter().position(|&(own, _)| own == way).map(Intent::Pick);
    let of_pads = shared.devices.pressed().iter().filter_map(|&press| {
        let Control::Pad(pad, button) = press else { return None };
        let intent = match button {
            PadButton::Cross(way) | PadButton::Stick(way) => towards(way)?,
            PadButton::LeftShoulder | PadButton::RightShoulder => Intent::StartAgain,
            PadButton::Answer(answer) => Intent::Pick(answer.into()),
            face => Intent::Pick(CONTROLS.iter().position(|&(_, own)| own == face)?),
        };
        Some((Some(Device::Pad(pad)), intent))
    });
    let gestures = hands::gestures(0, shared).into_iter().filter(|one| one.press.pad().is_none());
    let of_keys = gestures.filter_map(|gesture| {
        let clicked =
            shared.devices.pointed().filter(|&answer| answer < 4 && gesture.device.is_none());
        let intent = match gesture.action {
            MenuAction::Move(way) => towards(way)?,
            _ => clicked.map_or(Intent::StartAgain, Intent::Pick),
        };
        Some((gesture.device, intent))
    });
    of_pads.chain(of_keys).collect()
}
