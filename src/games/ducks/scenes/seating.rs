//! Taking and leaving seats in the lobby.

use crate::audio::Sound;
use crate::games::ducks::controls::{BARRIER, BOMB, action_of};
use crate::games::ducks::rules::MAX_PLAYERS;
use crate::games::ducks::setup::Setup;
use crate::input::{Control, Device, Key, MenuAction};
use crate::stage::Shared;

/// A first bomb press joins and the barrier key leaves. Returns what the other presses mean for
/// the menu, where a seated player's bomb key confirms.
///
/// Those who have been on the join screen leave only there, so that a pad can go back to the other
/// games and keep its seat.
///
/// Enter is also everyone's menu key, so it joins only where `enter_joins` says so. `opener` is the
/// device that opened the lobby, if any did.
pub(super) fn take_presses(
    setup: &mut Setup,
    enter_joins: bool,
    opener: Option<Device>,
    shared: &mut Shared,
) -> Vec<MenuAction> {
    let mut confirms = false;
    for press in shared.devices.pressed().to_vec() {
        if !enter_joins && press == Control::Key(Key::RETURN) {
            continue;
        }
        let Some((device, action)) = meaning_of(press, shared) else { continue };
        match (action, shared.company.seat_of(device)) {
            (BOMB, None) if shared.replace_lost_pad(press) => shared.mixer.play(Sound::Join),
            (BOMB, None) => {
                // A guest's double tap must not start the match. A lone player's is meant to.
                if !shared.company.is_empty() || opener.is_some_and(|own| own != device) {
                    shared.guard.raise_against(|control| control == press);
                }
                join(device, setup, shared);
            }
            (BOMB, Some(_)) => confirms = true,
            (BARRIER, Some(index))
                if shared.company.get(index).is_some_and(|one| !one.is_regular) =>
            {
                shared.set_seat(index, None);
                shared.mixer.play(Sound::Leave);
            }
            // One press too many by someone who has left must not send everyone else away.
            (BARRIER, None) if shared.company.people().any(|one| !one.is_regular) => {}
            _ => continue,
        }
        shared.devices.consume(press);
    }
    let mut actions = shared.devices.menu_actions();
    if confirms {
        actions.push(MenuAction::Confirm);
    }
    actions
}

/// The device whose press is opening the lobby in this tick.
pub(super) fn opener(shared: &Shared) -> Option<Device> {
    shared.devices.pressed().iter().find_map(|&press| Some(meaning_of(press, shared)?.0))
}

/// A pad's menu buttons join and leave too, whatever is bound to them.
fn meaning_of(press: Control, shared: &Shared) -> Option<(Device, usize)> {
    match (press.pad(), MenuAction::of(press)) {
        (Some(slot), Some(MenuAction::Confirm)) => Some((Device::Pad(slot), BOMB)),
        (Some(slot), Some(MenuAction::Back)) => Some((Device::Pad(slot), BARRIER)),
        _ => action_of(press, shared),
    }
}

/// The seat that it had last time; else a free one, if possible not someone's place in a team, and
/// of its own number so that W A S D is player 2; else a bot's, until it leaves again.
pub(super) fn seat_for(device: Device, setup: &Setup, shared: &Shared) -> Option<usize> {
    let preference = |&index: &usize| {
        let chair = setup.seats[index];
        let is_own = chair.person == Some(device.into());
        let is_others = chair.person.is_some() && chair.team.is_some();
        (chair.bot.is_some(), !is_own, is_others, device != Device::Keys(index))
    };
    (0..MAX_PLAYERS).filter(|&index| shared.company.get(index).is_none()).min_by_key(preference)
}

pub(super) fn join(device: Device, setup: &mut Setup, shared: &mut Shared) {
    let Some(index) = seat_for(device, setup, shared) else {
        return shared.mixer.play(Sound::MenuRefuse);
    };
    setup.seats[index].person = Some(device.into());
    shared.seat_guest(index, device);
    shared.mixer.play(Sound::Join);
}

pub(super) fn release_unplugged(shared: &mut Shared) {
    for index in 0..MAX_PLAYERS {
        if shared.company.get(index).is_some_and(|one| !one.device.is_connected(&shared.devices)) {
            shared.set_seat(index, None);
        }
    }
}
