//! What the host does for those who ask.

use std::collections::btree_map::Entry as Slot;

use super::Hub;
use crate::net::room::log::Log;
use crate::net::room::node::Common;
use crate::net::room::sequencer::Sequencer;
use crate::net::room::wire::ToGuest;
use crate::net::room::{Entry, Fixture, MachineId, Millis, SEATS, Trouble, Update, Wish};

const BETWEEN_EMOTES: Millis = 700;

impl Hub {
    pub(super) fn grant(&mut self, from: MachineId, wish: Wish, common: &mut Common) {
        let (is_playing, roster) = (common.is_playing(), &mut common.roster);
        match wish {
            Wish::Crew(crew) => roster.seat(from, &crew),
            Wish::Ready(is_ready) => {
                roster.machine_mut(from).into_iter().for_each(|one| one.is_ready = is_ready)
            }
            Wish::Emote(emote) => self.spread_emote(from, emote, common),
            _ if from != roster.host => {}
            Wish::Terms(terms) if terms != roster.terms => {
                roster.terms = terms;
                roster.unready_all();
            }
            Wish::Lock(is_locked) => roster.is_locked = is_locked,
            Wish::Remove(id) if id != from => {
                if let Some(guest) = self.guests.get(&id) {
                    common.peers.send(guest.peer, &ToGuest::Refused(Trouble::Removed));
                }
                self.part_with(id, common);
                self.lost.remove(&id);
                common.roster.ban(id);
            }
            Wish::Start { owners, playing, invitation }
                if !is_playing && roster.unready().next().is_none() =>
            {
                roster.matches += 1;
                let players = roster.machines.iter_mut().flat_map(|machine| &mut machine.players);
                players
                    .filter(|one| playing[usize::from(one.number)])
                    .for_each(|one| one.last_match = roster.matches);
                roster.unready_all();
                let fixture = Fixture { id: (from, roster.matches), owners, invitation };
                self.start_match(fixture, common);
            }
            Wish::CallOff if is_playing => self.end_match([0; SEATS], common),
            Wish::Terms(_) | Wish::Remove(_) | Wish::Start { .. } | Wish::CallOff => {}
        }
    }

    fn spread_emote(&mut self, from: MachineId, emote: u8, common: &mut Common) {
        self.emoted_at.retain(|_, at| common.now < *at + BETWEEN_EMOTES);
        if let Slot::Vacant(slot) = self.emoted_at.entry(from) {
            slot.insert(common.now);
            common.desk.mention(Update::Emote(from, emote));
            self.guests
                .values()
                .for_each(|guest| common.peers.send(guest.peer, &ToGuest::Emote(from, emote)));
        }
    }

    fn start_match(&mut self, fixture: Fixture, common: &mut Common) {
        self.flush_log(common);
        let log = Log::new(fixture);
        self.guests.values_mut().for_each(|guest| guest.begin(&log, &mut common.peers));
        self.sequencer =
            Sequencer::new(common.roster.connected().map(|machine| machine.id), 0, common.now);
        common.replace_log(log);
    }

    pub(super) fn end_match(&mut self, points: [u8; SEATS], common: &mut Common) {
        let Common { log: Some(log), roster, .. } = common else { return };
        log.push(Entry::End);
        self.verdict = None;
        let players = roster.machines.iter_mut().flat_map(|machine| &mut machine.players);
        for player in players.filter(|player| player.last_match == roster.matches) {
            player.points = player.points.saturating_add(points[usize::from(player.number)].into());
        }
        // Those who left in the middle were kept only for their seats.
        roster
            .machines
            .retain(|machine| machine.is_connected || self.lost.contains_key(&machine.id));
    }
}
