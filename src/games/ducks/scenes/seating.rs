//! Taking and leaving seats in the lobby.

use crate::audio::Sound;
use crate::games::ducks::controls::{BARRIER, BOMB, INFO, action_of};
use crate::games::ducks::rules::MAX_PLAYERS;
use crate::input::{Control, Device, MenuAction, Seat};
use crate::stage::Shared;

/// A first bomb press joins and the barrier key leaves. Returns what the other presses mean for
/// the menu, where a seated player's bomb key confirms.
pub(super) fn take_presses(shared: &mut Shared) -> Vec<MenuAction> {
    let mut confirms = false;
    for press in shared.devices.pressed().to_vec() {
        let Some((device, action)) = action_of(press, shared).or_else(|| as_joining(press)) else {
            continue;
        };
        match (action, shared.seats.index_of(device)) {
            (BOMB, None) => join(device, shared),
            (BOMB, Some(_)) => confirms = true,
            (BARRIER, Some(index)) => {
                shared.seats.set(index, None);
                shared.mixer.play(Sound::Leave);
            }
            _ => continue,
        }
        shared.devices.consume(press);
    }
    let mut actions = shared.devices.menu_actions();
    actions.extend(confirms.then_some(MenuAction::Confirm));
    actions
}

/// Someone new to a pad is as likely to try Start.
fn as_joining(press: Control) -> Option<(Device, usize)> {
    press.pad().filter(|_| press.is_pause()).map(|slot| (Device::Pad(slot), BOMB))
}

/// A key set gets the seat of its own number if that is free, so that WASD is player 2.
pub(super) fn join(device: Device, shared: &mut Shared) {
    let own = if let Device::Keys(set) = device { Some(set) } else { None };
    let mut choices = own.into_iter().chain(0..MAX_PLAYERS);
    match choices.find(|&index| shared.seats.get(index).is_none()) {
        Some(index) => {
            shared.seats.set(index, Some(Seat::with(device)));
            shared.mixer.play(Sound::Join);
        }
        None => shared.mixer.play(Sound::MenuRefuse),
    }
}

pub(super) fn free_key_sets(shared: &Shared) -> impl Iterator<Item = Device> {
    let sets = (0..INFO.scheme.keys.len()).map(Device::Keys);
    sets.filter(|&device| shared.seats.index_of(device).is_none())
}
