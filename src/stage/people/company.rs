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
        let mut who = Identity::guest(seat);
        who.colour = who.colour.or_free(&self.company.colours_besides(seat));
        self.set_seat(seat, Some(Person { who, device, is_regular: false }));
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
