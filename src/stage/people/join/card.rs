//! What one person can do on their card.

use super::naming::{Naming, Progress};
use crate::audio::Sound;
use crate::input::MenuAction;
use crate::stage::Shared;
use crate::stage::hands::Gesture;
use crate::stage::people::{Colour, Nickname, Person};
use crate::ui::{Msg, cycle, cycle_option};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line {
    Name,
    NewName,
    Colour,
    Hat,
    Figures,
    Leave,
    Ready,
}

impl Line {
    pub(super) const ALL: [Self; 7] = [
        Self::Name,
        Self::NewName,
        Self::Colour,
        Self::Hat,
        Self::Figures,
        Self::Leave,
        Self::Ready,
    ];
}

/// What a card asks of the screen.
pub(super) enum Wish {
    Leave,
    Figures(Nickname),
    GoOn,
}

pub(super) struct Card {
    pub(super) focus: Line,
    pub(super) is_ready: bool,
    pub(super) naming: Option<Naming>,
}

/// The saved people who are in no other seat.
pub(super) fn names_for(seat: usize, shared: &Shared) -> Vec<Nickname> {
    let mut names = shared.profiles.names();
    names.retain(|&name| !shared.company.has_other(name, seat));
    names
}

impl Card {
    /// Those who have been here before start ready, so that a newcomer need not wait for them.
    pub(super) fn new(person: Person, shared: &Shared) -> Self {
        let has_choice = !names_for(person.who.seat(), shared).is_empty();
        let focus = if has_choice { Line::Name } else { Line::NewName };
        Self { focus, is_ready: person.is_regular, naming: None }
    }

    pub(super) fn has_keyboard(&self) -> bool {
        self.naming.as_ref().is_some_and(|naming| naming.has_keyboard)
    }

    pub(super) fn point_at(&mut self, item: usize) {
        match &mut self.naming {
            Some(naming) => naming.letters.point_at(item),
            None => self.focus = Line::ALL.get(item).copied().unwrap_or(self.focus),
        }
    }

    pub(super) fn obey(
        &mut self,
        seat: usize,
        gesture: Gesture,
        shared: &mut Shared,
    ) -> Option<Wish> {
        if let Some(naming) = &mut self.naming {
            let progress = naming.spell(gesture.action, &mut shared.mixer);
            if gesture.action == MenuAction::Back && naming.text.is_empty() {
                // Who keeps erasing stops at the empty field.
                shared.guard.raise_against(|press| press == gesture.press);
            }
            self.follow(progress, seat, shared);
            return None;
        }
        let is_clicked = gesture.device.is_none();
        let was_ready = self.is_ready && !is_clicked;
        match gesture.action {
            MenuAction::Confirm | MenuAction::Back if was_ready => return Some(Wish::GoOn),
            MenuAction::Back => return Some(Wish::Leave),
            MenuAction::Clear => return None,
            MenuAction::Confirm => return self.confirm(seat, gesture, shared),
            MenuAction::Move(_) if was_ready => shared.mixer.play(Sound::MenuMove),
            MenuAction::Move(way) => match way.delta() {
                (0, step) => {
                    self.focus = Line::ALL[cycle(self.focus as usize, step, Line::ALL.len())];
                    shared.mixer.play(Sound::MenuMove);
                }
                (step, _) => self.adjust(seat, step, shared),
            },
        }
        self.is_ready = false;
        None
    }

    fn confirm(&mut self, seat: usize, gesture: Gesture, shared: &mut Shared) -> Option<Wish> {
        let is_clicked = gesture.device.is_none();
        self.is_ready = self.focus == Line::Ready;
        match self.focus {
            Line::Name | Line::Colour | Line::Hat if is_clicked => {
                self.adjust(seat, 1, shared);
                return None;
            }
            Line::Name => self.focus = Line::Colour,
            Line::Colour => self.focus = Line::Hat,
            Line::Hat => self.focus = Line::Ready,
            Line::NewName => {
                // A cabinet's keys are sticks and buttons, and have no letters on them.
                self.naming =
                    Some(Naming::new(gesture.press.pad().is_none() && !shared.is_cabinet()))
            }
            Line::Figures => {
                let own =
                    shared.company.get(seat)?.who.name.and_then(|own| shared.profiles.find(own));
                let name = own.map(|own| own.name).or(shared.profiles.names().first().copied());
                if name.is_none() {
                    shared.notices.post(Msg::NO_PROFILES);
                }
                return name.map(Wish::Figures);
            }
            Line::Leave => return Some(Wish::Leave),
            Line::Ready => {
                self.focus = Line::Name;
                shared.mixer.play(Sound::Cheer);
                return Some(Wish::GoOn);
            }
        }
        shared.mixer.play(Sound::MenuConfirm);
        None
    }

    fn adjust(&self, seat: usize, step: i32, shared: &mut Shared) {
        let Some(Person { who, .. }) = shared.company.get(seat) else { return };
        let names = names_for(seat, shared);
        let sound = match self.focus {
            Line::Name if !names.is_empty() => {
                shared.take_profile(seat, cycle_option(who.name, step, &names));
                Sound::MenuChange
            }
            Line::Colour => {
                let (taken, count) = (shared.company.colours_besides(seat), Colour::ALL.len());
                let onwards = (1..).map(|far| cycle(who.colour as usize, step * far, count));
                let free = onwards.map(|index| Colour::ALL[index]).find(|one| !taken.contains(one));
                shared.dress(seat, free, None);
                Sound::MenuChange
            }
            Line::Hat => {
                shared.dress(
                    seat,
                    None,
                    Some(who.hat.stepped(step, shared.profiles.hats_won(who))),
                );
                Sound::HatSwap
            }
            _ => Sound::MenuRefuse,
        };
        shared.mixer.play(sound);
    }

    pub(super) fn read_keyboard(&mut self, seat: usize, shared: &mut Shared) {
        if let Some(naming) = &mut self.naming {
            let progress = naming.read_keyboard(&shared.devices, &mut shared.mixer);
            self.follow(progress, seat, shared);
        }
    }

    pub(super) fn finish_name(&mut self, seat: usize, shared: &mut Shared) {
        self.follow(Progress::Done, seat, shared);
    }

    fn follow(&mut self, progress: Progress, seat: usize, shared: &mut Shared) {
        let typed = self.naming.as_ref().and_then(|naming| Nickname::new(&naming.text));
        let sound = match (progress, typed) {
            (Progress::Going, _) => return,
            (Progress::GivenUp, _) | (Progress::Done, None) => Sound::MenuBack,
            (Progress::Done, Some(name)) => match shared.take_name(seat, name) {
                Ok(()) => {
                    self.focus = Line::Colour;
                    Sound::MenuConfirm
                }
                Err(reason) => {
                    shared.notices.post(reason);
                    return shared.mixer.play(Sound::MenuRefuse);
                }
            },
        };
        self.naming = None;
        shared.mixer.play(sound);
    }
}
