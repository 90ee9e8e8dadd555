//! The people who have joined. They keep their seats from game to game.

use super::{Colour, Identity, Nickname};
use crate::input::{Control, Device, Seat, Seats};
use crate::stage::Shared;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub(crate) who: Identity,
    pub(crate) device: Device,
    /// Has been on the join screen, and so is there for the evening and not for one match.
    pub(crate) is_regular: bool,
}

#[derive(Default)]
pub(crate) struct Company {
    people: [Option<Person>; Seats::COUNT],
    /// A game's id, and the seats that have been picked to play it next.
    pub(super) picked: Option<(&'static str, Vec<usize>)>,
}

impl Company {
    pub(crate) fn get(&self, seat: usize) -> Option<Person> {
        self.people[seat]
    }

    pub(super) fn get_mut(&mut self, seat: usize) -> Option<&mut Person> {
        self.people[seat].as_mut()
    }

    /// In the order of their seats.
    pub(crate) fn people(&self) -> impl Iterator<Item = Person> {
        self.people.iter().flatten().copied()
    }

    pub(super) fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.people.iter_mut().flatten()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.people().next().is_none()
    }

    pub(crate) fn seat_of(&self, device: Device) -> Option<usize> {
        self.people().find(|person| person.device == device).map(|person| person.who.seat())
    }

    /// Whether someone in another seat goes by this name.
    pub(super) fn has_other(&self, name: Nickname, seat: usize) -> bool {
        self.people().any(|person| person.who.name == Some(name) && person.who.seat() != seat)
    }

    /// What those in the other seats wear.
    pub(super) fn colours_besides(&self, seat: usize) -> Vec<Colour> {
        let others = self.people().filter(|person| person.who.seat() != seat);
        others.map(|person| person.who.colour).collect()
    }

    fn guest_for(&self, seat: usize) -> Identity {
        let mut who = Identity::guest(seat);
        who.colour = who.colour.or_free(&self.colours_besides(seat));
        who
    }

    /// For a game that they all play at once.
    pub(crate) fn seats(&self) -> Seats {
        let mut seats = Seats::default();
        for person in self.people() {
            seats.set(person.who.seat(), Some(Seat::with(person.device)));
        }
        seats
    }
}

impl Shared {
    /// `None` frees the seat.
    pub(crate) fn set_seat(&mut self, seat: usize, person: Option<Person>) {
        self.company.people[seat] = person;
        self.seats = self.company.seats();
    }

    pub(crate) fn seat_guest(&mut self, seat: usize, device: Device) {
        let who = self.company.guest_for(seat);
        self.set_seat(seat, Some(Person { who, device, is_regular: false }));
    }

    /// For a pad that may come at any time: where a match waits for one, or else out of its way.
    pub(in crate::stage) fn seat_for_newcomer(&self) -> Option<usize> {
        let free = (0..Seats::COUNT).filter(|&seat| self.company.get(seat).is_none());
        let awaited = self.seats.next_to_get_a_pad();
        free.min_by_key(|&seat| (Some(seat) != awaited, self.seats.get(seat).is_some()))
    }

    /// It takes no device from a match that may be running.
    pub(in crate::stage) fn add_regular(&mut self, seat: usize, device: Device) {
        let who = self.company.guest_for(seat);
        self.company.people[seat] = Some(Person { who, device, is_regular: true });
        if self.seats.get(seat).is_none() {
            self.seats.set(seat, Some(Seat::with(device)));
        }
    }

    /// A match that is running goes on without them.
    pub(in crate::stage) fn free_seat_of(&mut self, device: Device) {
        if let Some(seat) = self.company.seat_of(device) {
            self.company.people[seat] = None;
        }
        if let Some(seat) = self.seats.index_of(device) {
            self.seats.take_pad_from(seat);
        }
    }

    /// Lets the pad that `press` is from take over a seat that has lost its own.
    pub(crate) fn replace_lost_pad(&mut self, press: Control) -> bool {
        let lost = self.seats.replace_lost_pad(press, &self.devices);
        if let Some((lost, spare)) = lost.zip(press.pad())
            && self.company.seat_of(Device::Pad(spare)).is_none()
        {
            for person in self.company.people_mut().filter(|one| one.device == Device::Pad(lost)) {
                person.device = Device::Pad(spare);
            }
        }
        lost.is_some()
    }
}
