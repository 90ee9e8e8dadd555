//! Rooms, through the real scenes of several arcades on a simulated network.

mod games;
mod hostile;
mod links;
mod lobby;
mod soak;

use serde_json::Value;

use super::machines::{Machines, ROOM, player};
use crate::net::room::{
    Address, Advice, Beat, Entry, Fixture, Order, Purpose, Request, Roster, Ticket, Update,
};
use crate::net::simulated::Weather;
use crate::net::{Line, secret_number};
use crate::ui::{Language, Msg, Text};

/// With the folder of their saves, which must outlive them.
fn network(weather: Weather) -> (Machines, tempfile::TempDir) {
    let saves = tempfile::tempdir().unwrap();
    (Machines::new(weather, 1, Language::En, saves.path()), saves)
}

fn room_of(count: usize, weather: Weather) -> (Machines, tempfile::TempDir) {
    let (mut machines, saves) = network(weather);
    machines.meet(count);
    (machines, saves)
}

impl Machines {
    /// On the host's menu.
    fn change(&mut self, row: Msg, keys: &str) {
        self.point(0, row);
        self.tap(0, keys);
    }

    fn saved(&self, machine: usize, name: &str) -> Value {
        std::fs::read_to_string(self.saves_of(machine).join(name)).unwrap().parse().unwrap()
    }

    fn replay(&self, machine: usize, folder: &str) -> Vec<u8> {
        let mut files = std::fs::read_dir(self.saves_of(machine).join(folder))
            .unwrap()
            .map(|file| file.unwrap().path());
        std::fs::read(
            files.find(|file| file.extension().is_some_and(|ending| ending == "replay")).unwrap(),
        )
        .unwrap()
    }
}

/// A spectator's node with no arcade, which keeps all that it is told.
struct Onlooker {
    line: Box<dyn Line>,
    roster: Roster,
    fixture: Option<Fixture>,
    log: Vec<Entry>,
    advice: Advice,
}

impl Onlooker {
    const MACHINE: usize = 99;

    fn join(machines: &Machines) -> Self {
        let purpose = Purpose::Join(Address::Code(machines.ether.code().unwrap()));
        let request = Request {
            purpose,
            password: String::new(),
            crew: Vec::new(),
            ticket: Ticket { of_run: secret_number(), of_saves: 0 },
            nonce: 0,
        };
        let line = machines.ether.connector(Self::MACHINE).open(request, None);
        Self {
            line,
            roster: Roster::default(),
            fixture: None,
            log: Vec::new(),
            advice: Advice::default(),
        }
    }

    fn catch_up(&mut self, machines: &mut Machines) -> &Self {
        self.line.send(Order::Beat(Beat::default()));
        machines.wait(1);
        while let Some(update) = self.line.receive() {
            match update {
                Update::Roster(_, roster) => self.roster = *roster,
                Update::Fixture(fixture) => (self.fixture, self.log) = (Some(fixture), Vec::new()),
                Update::Entries(entries) => self.log.extend(entries),
                Update::Advice(advice) => self.advice = advice,
                _ => {}
            }
        }
        self
    }

    /// What a seat has held in each tick.
    fn held(&self, seat: usize) -> Vec<Option<u16>> {
        self.log
            .iter()
            .filter_map(
                |entry| if let Entry::Tick(inputs) = entry { Some(inputs[seat]) } else { None },
            )
            .collect()
    }
}
