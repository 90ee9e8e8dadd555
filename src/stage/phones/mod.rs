//! Phones as gamepads. To the games a phone is a pad; here it gets its seat, and is told what to
//! show. `docs/phones.md` has the messages.

mod desk;
mod messages;
mod panel;
mod phone;
mod screen;

use std::collections::BTreeMap;

pub(crate) use self::panel::Panel;
pub(super) use self::screen::PhoneScreen;

use self::phone::Phone;
use super::Shared;
use crate::audio::Sound;
use crate::input::{PadId, PadSlot, Seats};
use crate::net::{Call, PhoneLine};
use crate::ui::Msg;

#[derive(Default)]
pub(crate) struct Phones {
    line: Option<Box<dyn PhoneLine>>,
    /// A phone keeps its place while it sleeps.
    places: [Option<Phone>; Seats::COUNT],
    /// The tokens of the calls that have yet to give a name.
    newcomers: BTreeMap<Call, String>,
    /// The tokens of those that the host has sent away, until the host asks for phones again.
    removed: Vec<String>,
    /// One of them has pressed something in this tick.
    has_acted: bool,
}

impl Phones {
    pub(crate) fn listen_on(&mut self, line: Box<dyn PhoneLine>) {
        self.line = Some(line);
    }

    pub(crate) fn are_welcome(&self) -> bool {
        self.line.is_some()
    }

    /// Those that are awake.
    pub(crate) fn pads(&self) -> Vec<PadId> {
        self.all().filter(|phone| phone.call.is_some()).map(|phone| phone.pad).collect()
    }

    pub(crate) fn is_away(&self, slot: PadSlot) -> bool {
        self.all().any(|phone| phone.slot == slot && phone.call.is_none())
    }

    fn all(&self) -> impl Iterator<Item = &Phone> {
        self.places.iter().flatten()
    }

    fn place_of(&self, is_it: impl Fn(&Phone) -> bool) -> Option<usize> {
        self.places.iter().position(|phone| phone.as_ref().is_some_and(&is_it))
    }

    fn send(&mut self, call: Call, message: &serde_json::Value) {
        self.line.iter_mut().for_each(|line| line.send(call, message.to_string()));
    }
}

impl Shared {
    /// For what only someone at this machine may do. Returns whether it was a phone that asked, and
    /// then says why nothing happens.
    pub(crate) fn refuses_a_phone(&mut self) -> bool {
        if self.phones.has_acted {
            self.mixer.play(Sound::MenuRefuse);
            self.notices.post(Msg::NOT_BY_PHONE);
        }
        self.phones.has_acted
    }
}
