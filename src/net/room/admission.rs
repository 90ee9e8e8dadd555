//! Who gets into the roster, and in which seats.

use sha2::{Digest, Sha256};

use super::roster::{MOST_MACHINES, Stub};
use super::{Entrant, Machine, MachineId, Player, Roster, SEATS, Ticket, Trouble};

const MOST_CARD_BYTES: usize = 64;
const MOST_ADDRESS_BYTES: usize = 512;
const MOST_REMOVED: usize = 64;

fn stub_of(ticket: u128) -> Stub {
    let hash = Sha256::digest(ticket.to_le_bytes());
    std::array::from_fn(|byte| hash[byte])
}

impl Roster {
    /// `is_playing` tells the machines that have seats in the match that is running.
    pub(super) fn admit(
        &mut self,
        ticket: Ticket,
        crew: &[Entrant],
        is_playing: impl Fn(MachineId) -> bool,
    ) -> Result<MachineId, Trouble> {
        let (stub, lasting_stub) = (stub_of(ticket.of_run), stub_of(ticket.of_saves));
        if self.removed.contains(&stub) {
            return Err(Trouble::Removed);
        }
        let id = match self.holder_of(ticket).or_else(|| self.restarted(ticket, crew)) {
            Some(id) => id,
            None => self.add_machine(crew.len(), &is_playing)?,
        };
        let machine = self.machine_mut(id).expect("it has just been found or added");
        (machine.stub, machine.lasting_stub, machine.is_connected) = (stub, lasting_stub, true);
        if !is_playing(id) {
            self.seat(id, crew);
        }
        Ok(id)
    }

    pub(super) fn holder_of(&self, ticket: Ticket) -> Option<MachineId> {
        let stub = stub_of(ticket.of_run);
        self.machines.iter().find(|machine| machine.stub == stub).map(|machine| machine.id)
    }

    /// The machines that are, or were, run with the same saves.
    pub(super) fn kin_of(&self, ticket: Ticket) -> impl Iterator<Item = &Machine> {
        let stub = stub_of(ticket.of_saves);
        self.machines.iter().filter(move |machine| machine.lasting_stub == stub)
    }

    /// A program that has been started again is known by its saves. Where anyone may come in, the
    /// name of its first player will do.
    fn restarted(&self, ticket: Ticket, crew: &[Entrant]) -> Option<MachineId> {
        let first_card = crew.first().map(|first| &first.card);
        let is_namesake = |one: &&Machine| {
            !self.is_locked && one.players.first().map(|first| &first.card) == first_card
        };
        let mut known = self.kin_of(ticket).chain(self.machines.iter().filter(is_namesake));
        known
            .find(|one| !one.is_connected && one.players.is_empty() == crew.is_empty())
            .map(|one| one.id)
    }

    /// Those who have dropped give up their places to it, unless a match holds them.
    fn add_machine(
        &mut self,
        players: usize,
        is_playing: impl Fn(MachineId) -> bool,
    ) -> Result<MachineId, Trouble> {
        if self.is_locked {
            return Err(Trouble::Locked);
        }
        while self.machines.len() == MOST_MACHINES || players > self.free_seats() {
            let can_go = |machine: &Machine| !machine.is_connected && !is_playing(machine.id);
            self.machines.remove(self.machines.iter().position(can_go).ok_or(Trouble::Full)?);
        }
        self.last_id += 1;
        let (id, (players, is_ready, ping_ms, stub, lasting_stub, address)) =
            (self.last_id, Default::default());
        self.machines.push(Machine {
            id,
            players,
            is_ready,
            is_connected: true,
            ping_ms,
            stub,
            lasting_stub,
            address,
        });
        Ok(id)
    }

    fn free_seats(&self) -> usize {
        usize::from(self.most_players).min(SEATS).saturating_sub(self.players().count())
    }

    /// Those who stay keep their numbers and points. Those for whom there is no seat are left out.
    pub(super) fn seat(&mut self, id: MachineId, crew: &[Entrant]) {
        let Some(place) = self.machines.iter().position(|machine| machine.id == id) else { return };
        let crew =
            || crew.iter().take(SEATS).filter(|entrant| entrant.card.len() <= MOST_CARD_BYTES);
        self.machines[place]
            .players
            .retain(|player| crew().any(|entrant| entrant.key == player.key));
        for Entrant { key, card, team } in crew().cloned() {
            let is_free = |&number: &u8| self.players().all(|player| player.number != number);
            let free = (0..SEATS as u8).find(is_free).filter(|_| self.free_seats() > 0);
            let players = &mut self.machines[place].players;
            match (players.iter_mut().find(|player| player.key == key), free) {
                (Some(player), _) => (player.card, player.team) = (card, team),
                (None, Some(number)) => {
                    players.push(Player { number, key, card, team, points: 0, last_match: 0 })
                }
                (None, None) => {}
            }
        }
        self.machines[place].players.sort_by_key(|player| player.key);
    }

    pub(super) fn set_address(&mut self, id: MachineId, address: Vec<u8>) {
        if let Some(machine) = self.machine_mut(id).filter(|_| address.len() <= MOST_ADDRESS_BYTES)
        {
            machine.address = address;
        }
    }

    /// It stays out until its program is started again.
    pub(super) fn ban(&mut self, id: MachineId) {
        self.removed.truncate(MOST_REMOVED - 1);
        let gone = self.machines.extract_if(.., |machine| machine.id == id);
        self.removed.splice(..0, gone.map(|machine| machine.stub));
    }
}
