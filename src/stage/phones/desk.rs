//! Phones come, play, sleep and go.

use std::ops::RangeInclusive;

use super::messages::{self, Request};
use super::{Panel, Phone};
use crate::audio::Sound;
use crate::gfx::SCREEN;
use crate::input::{Device, DeviceEvent, PadButton, PadId, PadSlot};
use crate::net::Call;
use crate::stage::{Nickname, Shared};
use crate::ui::{Msg, Text};

const MOST_A_TICK: usize = 256;
const TOKEN_LENGTH: RangeInclusive<usize> = 16..=64;

impl Shared {
    /// What the phones have done since the last tick. While `must_wait`, it is left for the next.
    pub(crate) fn listen_to_phones(&mut self, must_wait: bool) -> Vec<DeviceEvent> {
        let mut events = Vec::new();
        for _ in 0..if must_wait { 0 } else { MOST_A_TICK } {
            let Some((call, text)) = self.phones.line.as_mut().and_then(|line| line.receive())
            else {
                break;
            };
            let request = text.and_then(|text| serde_json::from_str(&text).ok());
            let outcome = request.and_then(|request| self.obey_phone(call, request));
            events.extend(outcome.unwrap_or_else(|| self.end_call(call)));
        }
        events.extend(self.phones.places.iter_mut().flatten().flat_map(Phone::pass_time));
        for phone in self.phones.all().filter(|phone| phone.is_newly_missed()) {
            self.notices.post(Msg::PHONE_MISSED.with("name", phone.name));
        }
        self.phones.has_acted = events.iter().any(DeviceEvent::is_a_press);
        events
    }

    /// `None` for what our page would never say.
    fn obey_phone(&mut self, call: Call, request: Request) -> Option<Vec<DeviceEvent>> {
        let place = self.phones.place_of(|phone| phone.call == Some(call));
        let phone = place.and_then(|place| self.phones.places[place].as_mut());
        match (request, phone) {
            (Request::Hello { token, former }, None) => return self.greet(call, token, former),
            (Request::Hello { .. }, Some(_)) => return None,
            (Request::Join { name }, None) => {
                let token = self.phones.newcomers.get(&call)?.clone();
                if let Err(refusal) = self.seat_phone(call, token, &name) {
                    self.phones.send(call, &messages::welcome(Some(refusal), self.language()));
                }
            }
            (Request::Hold { buttons }, Some(phone)) => {
                let buttons = buttons.iter().map(|name| PadButton::from_name(name));
                return Some(phone.hold(buttons.collect::<Option<_>>()?));
            }
            (Request::Point { x, y, clicks }, Some(phone)) if phone.can_point() => {
                let at = (i32::from(x).min(SCREEN.width - 1), i32::from(y).min(SCREEN.height - 1));
                return Some(vec![DeviceEvent::PadPointer { pad: phone.pad, at, clicks }]);
            }
            (Request::Leave, Some(_)) => {
                let token = self.forget_phone(place?)?.token;
                return self.greet(call, token, None);
            }
            // It was on its way when the phone's screen changed.
            _ => {}
        }
        Some(Vec::new())
    }

    /// A phone that is known gets its place back, even from a call that has yet to time out.
    fn greet(
        &mut self,
        call: Call,
        token: String,
        former: Option<String>,
    ) -> Option<Vec<DeviceEvent>> {
        let (language, phones) = (self.language(), &mut self.phones);
        if phones.removed.iter().any(|own| *own == token || Some(own) == former.as_ref()) {
            phones.send(call, &messages::goodbye("removed"));
            return None;
        }
        TOKEN_LENGTH.contains(&token.len()).then_some(())?;
        let is_left_behind =
            |phone: &Phone| phone.call.is_none() && Some(&phone.token) == former.as_ref();
        let known =
            phones.place_of(|phone| phone.token == token).or(phones.place_of(is_left_behind));
        let Some(phone) = known.and_then(|place| phones.places[place].as_mut()) else {
            phones.newcomers.insert(call, token);
            phones.send(call, &messages::welcome(None, language));
            return Some(Vec::new());
        };
        let (earlier, releases) = (phone.call, phone.switch_to(Some(call)));
        phone.token = token;
        if let Some(earlier) = earlier {
            phones.send(earlier, &messages::goodbye("replaced"));
            self.end_call(earlier);
        }
        Some(releases)
    }

    fn end_call(&mut self, call: Call) -> Vec<DeviceEvent> {
        self.phones.line.iter_mut().for_each(|line| line.hang_up(call));
        self.phones.newcomers.remove(&call);
        let mut phones = self.phones.places.iter_mut().flatten();
        let phone = phones.find(|phone| phone.call == Some(call));
        phone.map(|phone| phone.switch_to(None)).unwrap_or_default()
    }

    fn seat_phone(&mut self, call: Call, token: String, typed: &str) -> Result<(), Text> {
        let name = Nickname::as_if_typed(typed).ok_or(Msg::PHONE_BAD_NAME)?;
        // The app that scanned the code may have a browser of its own, which keeps its own token.
        let mut sleepers = self.phones.places.iter_mut().flatten().filter(|one| one.call.is_none());
        if let Some(phone) = sleepers.find(|phone| phone.name.is_like(name)) {
            phone.switch_to(Some(call));
            phone.token = token;
            self.phones.newcomers.remove(&call);
            return Ok(());
        }
        let place = self.phones.places.iter().position(Option::is_none).ok_or(Msg::PHONE_FULL)?;
        let seat = self.seat_for_newcomer().ok_or(Msg::PHONE_FULL)?;
        self.check_name(seat, name)?;
        let pad = PadId::of_phone(place);
        let slot = self.devices.plug(pad, &format!("phone {place}"));
        self.add_regular(seat, Device::Pad(slot));
        self.take_name(seat, name)?;
        self.phones.newcomers.remove(&call);
        self.phones.places[place] = Some(Phone::new(token, pad, slot, name, call));
        self.mixer.play(Sound::Join);
        self.notices.post(Msg::PHONE_JOINED.with("name", name));
        Ok(())
    }

    fn forget_phone(&mut self, place: usize) -> Option<Phone> {
        let phone = self.phones.places[place].take()?;
        self.free_seat_of(Device::Pad(phone.slot));
        self.devices.unplug(phone.pad);
        self.mixer.play(Sound::Leave);
        Some(phone)
    }

    pub(super) fn remove_phone(&mut self, place: usize) {
        let Some(Phone { call, token, .. }) = self.forget_phone(place) else { return };
        self.phones.removed.push(token);
        if let Some(call) = call {
            self.phones.send(call, &messages::goodbye("removed"));
            self.end_call(call);
        }
    }

    pub(super) fn turn_phones_off(&mut self) {
        let seated =
            (0..self.phones.places.len()).filter_map(|place| self.forget_phone(place)?.call);
        let mut calls: Vec<_> = seated.collect();
        calls.extend(self.phones.newcomers.keys());
        calls.into_iter().for_each(|call| self.phones.send(call, &messages::goodbye("off")));
        self.phones = Default::default();
    }

    /// Tells each phone what has changed in this tick.
    pub(crate) fn answer_phones(&mut self, panel_for: impl Fn(PadSlot, &Self) -> Panel) {
        for place in 0..self.phones.places.len() {
            let Some(mut phone) = self.phones.places[place].take() else { continue };
            self.keep_name(&mut phone);
            if let Some(call) = phone.call {
                let panel = panel_for(phone.slot, self);
                self.news_for(&mut phone, panel)
                    .iter()
                    .for_each(|news| self.phones.send(call, news));
            }
            self.phones.places[place] = Some(phone);
        }
    }

    /// Like any pad it can leave its seat, and take one again as a nameless guest.
    fn keep_name(&mut self, phone: &mut Phone) {
        let seat = self.company.seat_of(Device::Pad(phone.slot));
        let had_seat = std::mem::replace(&mut phone.has_seat, seat.is_some());
        match seat.and_then(|seat| self.company.get(seat)).map(|person| person.who) {
            Some(who) if !had_seat => _ = self.resume_profile(who.seat(), phone.name),
            Some(who) => phone.name = who.name.unwrap_or(phone.name),
            None => {}
        }
    }

    fn news_for(&self, phone: &mut Phone, panel: Panel) -> Vec<serde_json::Value> {
        let (language, mut news) = (self.language(), Vec::new());
        let seat = self.company.seat_of(Device::Pad(phone.slot));
        let who = seat.and_then(|seat| self.company.get(seat)).map(|person| person.who);
        if phone.looks.replace((who, language)) != phone.looks {
            news.push(messages::looks(phone.name, who, language));
        }
        let now = (panel, language);
        if phone.panel.as_ref() != Some(&now) {
            news.push(messages::panel(&now.0, language));
            phone.panel = Some(now);
        }
        let rumbles = self.rumbles.iter().filter(|rumble| rumble.pad == phone.pad);
        news.extend(rumbles.map(|rumble| rumble.as_buzz()).max().map(messages::buzz));
        news
    }
}
