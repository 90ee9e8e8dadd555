//! This machine's place in a room, as its node has last told it.

use super::{Contender, news};
use crate::audio::Sound;
use crate::base::Tick;
use crate::input::Seats;
use crate::net::Line;
use crate::net::room::{Beat, Contact, Machine, MachineId, Order, Roster, Update, Wish};
use crate::stage::Shared;
use crate::store::FileError;
use crate::ui::{Msg, Text};

const EMOTE_SHOWN_FOR: Tick = 180;
pub(super) const EMOTES: [Msg; 6] = [
    Msg::EMOTE_QUACK,
    Msg::EMOTE_GO,
    Msg::EMOTE_WAIT,
    Msg::EMOTE_GOOD_GAME,
    Msg::EMOTE_AGAIN,
    Msg::EMOTE_OOPS,
];

pub(super) struct Session {
    line: Box<dyn Line>,
    pub(super) you: MachineId,
    /// Empty until the host has answered.
    pub(super) roster: Roster,
    pub(super) contenders: Vec<Contender>,
    pub(super) contact: Contact,
    /// What has just been said, and how long ago.
    pub(super) emotes: Vec<(MachineId, Msg, Tick)>,
    fixtures: u32,
    /// It may have no window, so its news goes to standard error too.
    pub(super) is_unattended: bool,
}

impl Session {
    pub(super) fn new(line: Box<dyn Line>) -> Self {
        let (you, roster, contenders, contact, emotes, fixtures, is_unattended) =
            Default::default();
        Self { line, you, roster, contenders, contact, emotes, fixtures, is_unattended }
    }

    pub(super) fn is_in(&self) -> bool {
        self.you != 0
    }

    pub(super) fn is_host(&self) -> bool {
        self.is_in() && self.roster.host == self.you
    }

    pub(super) fn own(&self) -> Option<&Machine> {
        self.roster.machine(self.you)
    }

    pub(super) fn send(&mut self, order: Order) {
        self.line.send(order);
    }

    pub(super) fn beat(&mut self, beat: Beat) {
        self.line.send(Order::Beat(Beat { fixtures: self.fixtures, ..beat }));
    }

    pub(super) fn wish(&mut self, wish: Wish) {
        self.line.send(Order::Wish(wish));
    }

    /// Takes in what is about the room, and returns the rest.
    pub(super) fn receive(&mut self, shared: &mut Shared) -> Vec<Update> {
        self.emotes.iter_mut().for_each(|(.., age)| *age += 1);
        self.emotes.retain(|(.., age)| *age < EMOTE_SHOWN_FOR);
        let (mut rest, mut told, mut was_cut_off) = (Vec::new(), Vec::new(), false);
        while let Some(update) = self.line.receive() {
            match update {
                Update::Roster(you, roster) => told.extend(self.take_roster(you, *roster, shared)),
                Update::Contact(contact) => self.contact = contact,
                Update::WasCutOff => was_cut_off = true,
                Update::Emote(from, emote) => {
                    self.emotes.retain(|(other, ..)| *other != from);
                    let is_known = self.roster.machine(from).is_some();
                    self.emotes.extend(
                        EMOTES
                            .get(usize::from(emote))
                            .filter(|_| is_known)
                            .map(|&words| (from, words, 0)),
                    );
                    shared.mixer.play(Sound::Honk);
                }
                other => {
                    self.fixtures =
                        self.fixtures.wrapping_add(matches!(other, Update::Fixture(_)).into());
                    rest.push(other)
                }
            }
        }
        if was_cut_off {
            // It only seemed that the others had gone.
            told = vec![Msg::ONLINE_WAS_CUT_OFF.into()];
        }
        let is_a_return = |text: &Text| matches!(text, Text::Message(Msg::MACHINE_BACK, _));
        if was_cut_off || told.iter().any(is_a_return) {
            shared.notices.withdraw(Msg::MACHINE_DROPPED);
        }
        told.into_iter().for_each(|text| self.announce(text, shared));
        rest
    }

    /// Returns the news in it.
    fn take_roster(&mut self, you: MachineId, roster: Roster, shared: &mut Shared) -> Vec<Text> {
        let before = std::mem::replace(&mut self.roster, roster);
        let was_in = std::mem::replace(&mut self.you, you) != 0;
        self.contenders = Contender::all_of(&self.roster);
        if was_in {
            news::between(&before, &self.roster, you, &mut shared.mixer)
        } else {
            Vec::new()
        }
    }

    fn announce(&self, text: Text, shared: &mut Shared) {
        if self.is_unattended {
            shared.warnings.push(FileError::new("online", text.clone()));
        }
        shared.notices.post(text);
    }

    pub(super) fn name_of(&self, machine: MachineId) -> Text {
        news::name_of(machine, &self.contenders)
    }

    /// Those who play next: people before bots, and first those who have waited longest.
    pub(super) fn line_up(&self, seats: usize) -> Vec<Contender> {
        let mut waiting: Vec<_> =
            self.roster.connected().flat_map(|machine| &machine.players).collect();
        let of = |number: u8| {
            self.contenders.iter().copied().find(|one| one.seat() == usize::from(number))
        };
        waiting.sort_by_key(|player| {
            (of(player.number).map(|one| one.bot.is_some()), player.last_match, player.number)
        });
        let mut chosen: Vec<_> =
            waiting.into_iter().take(seats).filter_map(|player| of(player.number)).collect();
        chosen.sort_by_key(|one| one.seat());
        for one in chosen.iter_mut().filter(|one| one.machine == self.you) {
            one.home_seat = Some(usize::from(one.key) % Seats::COUNT);
        }
        chosen
    }
}
