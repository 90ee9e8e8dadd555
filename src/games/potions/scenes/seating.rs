//! Which devices each person of a game plays with.

use crate::games::potions::controls::other_number_of;
use crate::games::potions::hands::Hands;
use crate::games::potions::plan::Member;
use crate::input::{Device, Seat, Seats};
use crate::stage::online::{Cast, Contender};
use crate::stage::{Identity, Shared};

/// Returns each person's player number with their hands. Those who have joined keep their devices,
/// and guests get the sets of keys in order, and any spare pads.
pub(super) fn seat_people(crew: &[Member], shared: &mut Shared) -> Vec<(usize, Hands)> {
    let people = (0..).zip(crew).filter(|(_, member)| member.bot.is_none());
    let people: Vec<_> = people.map(|(player, member)| (player, member.who)).collect();
    let with_devices = |&(player, who): &(usize, Identity)| {
        let joined = shared.company.get(who.seat()).map(|person| Seat::with(person.device));
        (
            player,
            who.seat(),
            who,
            joined.unwrap_or(Seat::unclaimed(Some(other_number_of(who.seat())))),
        )
    };
    hands_of(people.iter().map(with_devices).collect(), shared)
}

/// The same for this machine's people in an online game.
pub(super) fn seat_at_machine(cast: &Cast, shared: &mut Shared) -> Vec<(usize, Hands)> {
    let with_devices = |(player, one): (usize, Contender)| {
        cast.local(one.seat()).map(|local| (player, one.seat(), local.who, local.devices))
    };
    hands_of(cast.own().filter_map(with_devices).collect(), shared)
}

/// Each comes with their player number, their place among the seats, and their devices.
fn hands_of(
    people: Vec<(usize, usize, Identity, Seat)>,
    shared: &mut Shared,
) -> Vec<(usize, Hands)> {
    if people.len() < 2 {
        shared.seats = Seats::solo(&shared.devices);
        return people
            .iter()
            .map(|&(player, ..)| (player, Hands::new(player, None, true)))
            .collect();
    }
    shared.seats = Seats::default();
    let mut is_mouse_free = true;
    let seat_one = |(player, index, who, seat): (usize, usize, Identity, Seat)| {
        shared.seats.set(index, Some(seat));
        let keys = seat.devices().find_map(|device| match device {
            Device::Keys(set) => Some(other_number_of(set)),
            Device::Pad(_) => None,
        });
        shared.key_holders.extend(keys.map(|set| (set, who)));
        let has_mouse = keys.is_some() && std::mem::take(&mut is_mouse_free);
        (player, Hands::new(player, Some(index), has_mouse))
    };
    people.into_iter().map(seat_one).collect()
}
