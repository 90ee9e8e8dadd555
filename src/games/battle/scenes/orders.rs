//! How a person's presses become a command.

use super::aiming::{Aim, Step};
use super::book::{self, Book};
use super::graves::{self, Graves, MOST_GRAVES};
use crate::audio::Sound;
use crate::base::Tile;
use crate::games::battle::controls::{HERO, NEXT, WAIT};
use crate::games::battle::rules::{Battle, Command, Refusal};
use crate::games::battle::view::is_on_the_field;
use crate::input::MenuAction;
use crate::stage::Shared;
use crate::ui::{Canvas, Choice, Menu};

enum Popup {
    Book(Book),
    Graves(Graves),
}

pub(super) struct Orders {
    pub(super) cursor: Tile,
    pub(super) aim: Aim,
    popup: Option<Popup>,
}

impl Orders {
    pub(super) fn new(battle: &Battle) -> Self {
        Self { cursor: battle.stacks[battle.current()].at, aim: Aim::Stack, popup: None }
    }

    pub(super) fn has_popup(&self) -> bool {
        self.popup.is_some()
    }

    /// Puts the cursor on the likeliest tile, unless the mouse is on the field.
    pub(super) fn take_aim(&mut self, aim: Aim, battle: &Battle, shared: &Shared) {
        let can_be_hit =
            |tile: &Tile| aim != Aim::Stack || battle.preview(Command::Attack(*tile)).is_ok();
        let likeliest = aim.stops(battle).into_iter().find(can_be_hit);
        let has_the_mouse = shared.devices.pointer().is_some_and(is_on_the_field);
        if !has_the_mouse && !matches!(aim, Aim::Destination { .. }) {
            self.cursor = likeliest.unwrap_or(battle.stacks[battle.current()].at);
        }
        self.aim = aim;
    }

    /// A command that comes back has yet to pass the rules.
    pub(super) fn take(
        &mut self,
        battle: &Battle,
        shared: &mut Shared,
    ) -> Result<Option<Command>, Refusal> {
        match &mut self.popup {
            Some(Popup::Book(book)) => match shared.navigate(book) {
                Some(Choice::Activate(page)) => {
                    let Some(aim) = page.aim(battle)? else {
                        return Ok(self.close_with(Command::Surrender));
                    };
                    shared.mixer.play(Sound::MenuConfirm);
                    self.popup = None;
                    self.take_aim(aim, battle, shared);
                }
                Some(Choice::Back) => self.close(shared),
                Some(Choice::Adjust(..)) | None => {}
            },
            Some(Popup::Graves(graves)) => match shared.navigate(graves) {
                Some(Choice::Activate(casting)) => {
                    return Ok(self.close_with(Command::Cast(casting)));
                }
                Some(Choice::Back) => self.close(shared),
                Some(Choice::Adjust(..)) | None => {}
            },
            None => return self.take_on_the_field(battle, shared),
        }
        Ok(None)
    }

    fn close(&mut self, shared: &mut Shared) {
        self.popup = None;
        shared.mixer.play(Sound::MenuBack);
    }

    fn close_with(&mut self, command: Command) -> Option<Command> {
        self.popup = None;
        Some(command)
    }

    fn take_on_the_field(
        &mut self,
        battle: &Battle,
        shared: &mut Shared,
    ) -> Result<Option<Command>, Refusal> {
        if HERO.take(shared) {
            self.popup = Some(Popup::Book(book::open(battle)));
            shared.mixer.play(Sound::MenuChange);
        } else if WAIT.take(shared) {
            return Ok(Some(Command::Wait));
        } else if NEXT.take(shared) {
            let stops = self.aim.stops(battle);
            let mut later = stops.iter().skip_while(|&&tile| tile != self.cursor).skip(1);
            self.cursor = *later.next().or(stops.first()).unwrap_or(&self.cursor);
            shared.mixer.play(Sound::MenuMove);
        }
        let actions = shared.devices.menu_actions();
        if actions.contains(&MenuAction::Confirm) {
            match self.aim.step_at(battle, self.cursor)? {
                Step::Command(command) => return Ok(Some(command)),
                Step::Aim(aim) => self.take_aim(aim, battle, shared),
                Step::Choose(castings) => {
                    self.popup =
                        Some(Popup::Graves(Menu::new(castings.into_iter().take(MOST_GRAVES))));
                }
            }
            shared.mixer.play(Sound::MenuChange);
        } else if actions.contains(&MenuAction::Back) && self.aim != Aim::Stack {
            self.take_aim(Aim::Stack, battle, shared);
            shared.mixer.play(Sound::MenuBack);
        }
        Ok(None)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, battle: &Battle) {
        match &self.popup {
            Some(Popup::Book(book)) => book::draw(canvas, book, battle),
            Some(Popup::Graves(graves)) => graves::draw(canvas, graves, battle),
            None => self.aim.draw(canvas, battle, self.cursor),
        }
    }
}
