//! The join screen: a card for each of eight seats, which all work at once.

mod card;
mod card_view;
mod naming;
mod view;

pub(in crate::stage) use self::view::CLUBHOUSE_SIGN;
pub(super) use self::view::draw_niche;

use self::card::{Card, Wish};
use super::hands::{self, Gesture};
use super::profile_page::ProfilePage;
use super::{Identity, Person};
use crate::audio::Sound;
use crate::base::Tick;
use crate::input::{Button, Control, Device, Key, MenuAction, PadButton, Seats, Spot};
use crate::stage::phones::PhoneScreen;
use crate::stage::{Face, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg};

const ADD_A_PHONE: Hint =
    Hint::Either(Button::Key(Key::letter('P')), Button::Pad(PadButton::North));

pub(crate) struct Join {
    cards: [Option<Card>; Seats::COUNT],
    /// Those who came here nameless. If they leave with a name, their points go with them.
    guests: Vec<Identity>,
    /// The seat whose card the mouse was last over.
    pointed: usize,
    /// They have been told that closing would lose a name.
    is_warned: bool,
    age: Tick,
}

impl Join {
    pub(crate) fn new(shared: &mut Shared) -> Self {
        shared.profiles.refresh(&mut shared.saves);
        shared.seats = shared.company.seats();
        let card = |seat| shared.company.get(seat).map(|person| Card::new(person, shared));
        let guests = shared.company.people().map(|one| one.who).filter(|who| who.name.is_none());
        Self {
            cards: std::array::from_fn(card),
            guests: guests.collect(),
            pointed: 0,
            is_warned: false,
            age: 0,
        }
    }

    fn all_are_ready(&self) -> bool {
        self.cards.iter().flatten().all(|card| card.is_ready)
    }

    fn is_spelling(&self) -> bool {
        self.cards.iter().flatten().any(|card| card.naming.is_some())
    }

    /// The seat of whoever is typing a name on the keyboard. It is theirs until they are done.
    fn typist(&self) -> Option<usize> {
        self.cards.iter().position(|card| card.as_ref().is_some_and(Card::has_keyboard))
    }

    fn can_add_a_phone(&self, shared: &Shared) -> bool {
        shared.switchboard().is_some() && !self.is_spelling()
    }

    /// Someone may have made that key their own.
    fn asks_for_a_phone(&self, shared: &Shared) -> bool {
        let is_it = |&press: &Control| ADD_A_PHONE.names(press, &shared.devices);
        shared.devices.pressed().iter().any(is_it)
            && self.can_add_a_phone(shared)
            && !hands::gestures(self.age, shared).iter().any(|one| is_it(&one.press))
    }

    /// Phones come and go by themselves.
    fn follow_company(&mut self, shared: &Shared) {
        for (seat, card) in self.cards.iter_mut().enumerate() {
            let own = |person| card.take().unwrap_or_else(|| Card::new(person, shared));
            *card = shared.company.get(seat).map(own);
        }
        self.guests.retain(|guest| self.cards[guest.seat()].is_some());
    }

    fn sit_down(&mut self, seat: Option<usize>, device: Option<Device>, shared: &mut Shared) {
        let Some((seat, device)) = seat.zip(device) else {
            return shared.mixer.play(Sound::MenuRefuse);
        };
        shared.seat_guest(seat, device);
        self.cards[seat] = shared.company.get(seat).map(|person| Card::new(person, shared));
        shared.mixer.play(Sound::Join);
    }

    fn obey(&mut self, gesture: Gesture, shared: &mut Shared) -> Option<Next> {
        let Gesture { device, action, press } = gesture;
        let own = device.map_or(Some(self.pointed), |device| shared.company.seat_of(device));
        let Some((seat, card)) = own.and_then(|seat| Some((seat, self.cards[seat].as_mut()?)))
        else {
            match (action, device) {
                (MenuAction::Confirm, _) if shared.replace_lost_pad(press) => {
                    shared.mixer.play(Sound::Join)
                }
                (MenuAction::Confirm, Some(own)) => {
                    self.sit_down(hands::seat_for(own, shared), device, shared)
                }
                (MenuAction::Confirm, None) => {
                    self.sit_down(own, hands::spare_device(self.pointed, shared), shared)
                }
                (MenuAction::Back, _) if self.all_are_ready() => return Some(Next::back(shared)),
                _ => {}
            }
            return None;
        };
        match card.obey(seat, gesture, shared)? {
            Wish::Leave => {
                self.cards[seat] = None;
                self.guests.retain(|guest| guest.seat() != seat);
                shared.set_seat(seat, None);
                shared.mixer.play(Sound::Leave);
                None
            }
            Wish::Figures(name) => Some(Next::open(ProfilePage::new(name), shared)),
            Wish::GoOn => self.all_are_ready().then(|| Next::Pop(1).confirmed(shared)),
        }
    }

    /// Start seats its pad, or ends the name that it is spelling. Else it closes the screen, as Esc does.
    fn obey_pause(&mut self, press: Control, shared: &mut Shared) -> Option<Next> {
        let (device, is_spelling) = (press.pad().map(Device::Pad), self.is_spelling());
        let own = device.and_then(|pad| shared.company.seat_of(pad));
        match own.and_then(|seat| Some((seat, self.cards[seat].as_mut()?))) {
            Some((seat, card)) if card.naming.is_some() => {
                card.finish_name(seat, shared);
                None
            }
            None if device.is_some() => {
                self.obey(Gesture { device, action: MenuAction::Confirm, press }, shared)
            }
            _ if is_spelling && !self.is_warned => {
                self.is_warned = true;
                shared.notices.post(Msg::STILL_SPELLING);
                None
            }
            _ => Some(Next::Pop(1).confirmed(shared)),
        }
    }

    fn follow_mouse(&mut self, shared: &mut Shared) {
        let Some(spot) = shared.devices.pointed() else { return };
        self.pointed = spot / Spot::PER_COLUMN % Seats::COUNT;
        if let Some(card) = &mut self.cards[self.pointed] {
            card.point_at(spot % Spot::PER_COLUMN);
        }
    }
}

impl Scene for Join {
    fn name(&self) -> String {
        "people/join".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.age = self.age.saturating_add(1);
        self.is_warned &= self.is_spelling();
        self.follow_company(shared);
        if self.asks_for_a_phone(shared) {
            return PhoneScreen::open(shared);
        }
        self.follow_mouse(shared);
        let typist = self.typist();
        if let Some((seat, card)) = typist.and_then(|seat| Some((seat, self.cards[seat].as_mut()?)))
        {
            card.read_keyboard(seat, shared);
        }
        let is_typed = |press: Control| typist.is_some() && press.pad().is_none();
        let is_on_the_board = shared.devices.pointed().is_some() && typist == Some(self.pointed);
        for gesture in hands::gestures(self.age, shared) {
            let is_a_click = gesture.device.is_none() && is_on_the_board;
            if (is_a_click || !is_typed(gesture.press))
                && let Some(next) = self.obey(gesture, shared)
            {
                return next;
            }
        }
        let mut presses = shared.devices.pressed().iter().copied();
        let pause = presses.find(|&press| press.is_pause() && !is_typed(press));
        pause.and_then(|press| self.obey_pause(press, shared)).unwrap_or(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        view::draw(canvas, self, shared);
    }

    fn leave(&mut self, shared: &mut Shared) {
        shared.company.people_mut().for_each(|person| person.is_regular = true);
        hands::move_people_to_their_own_keys(shared);
        for &guest in &self.guests {
            if let Some(Person { who: Identity { name: Some(name), .. }, .. }) =
                shared.company.get(guest.seat())
            {
                shared.rename_in_evening(|who| who.is(guest), name);
            }
        }
    }

    fn wants_text(&self) -> bool {
        self.typist().is_some()
    }

    /// The hints are for everyone, but each card is at a step of its own.
    fn face(&self, seat: Option<usize>) -> Face {
        Face::Choice(match seat.and_then(|seat| self.cards[seat].as_ref()) {
            None => [Msg::JOIN, Msg::BACK],
            Some(card) if card.naming.is_some() => [Msg::HINT_TYPE, Msg::HINT_ERASE],
            Some(card) if card.is_ready => [Msg::HINT_DONE, Msg::BACK],
            Some(_) => [Msg::HINT_SELECT, Msg::LEAVE_SEAT],
        })
    }
}
