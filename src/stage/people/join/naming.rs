//! Typing a name on a card, with the keyboard or with two buttons on a small board of letters.

use crate::audio::{Mixer, Sound};
use crate::input::{Control, Devices, Key, MenuAction};
use crate::stage::Nickname;
use crate::ui::{LetterBoard, LetterKey};

#[derive(Clone, Copy)]
pub(super) enum Progress {
    Going,
    Done,
    GivenUp,
}

pub(super) struct Naming {
    pub(super) text: String,
    pub(super) letters: LetterBoard,
    pub(super) has_keyboard: bool,
}

impl Naming {
    pub(super) fn new(has_keyboard: bool) -> Self {
        let letters = if has_keyboard { LetterBoard::START } else { LetterBoard::AT_A };
        Self { text: String::new(), letters, has_keyboard }
    }

    /// Going back erases, until there is nothing left to erase.
    pub(super) fn spell(&mut self, action: MenuAction, mixer: &mut Mixer) -> Progress {
        match action {
            MenuAction::Move(way) => {
                self.letters.step(way);
                mixer.play(Sound::MenuMove);
            }
            MenuAction::Confirm => match self.letters.press(&self.text) {
                LetterKey::Letter(letter) => self.add(letter, mixer),
                LetterKey::Shift => mixer.play(Sound::MenuChange),
                LetterKey::Done => return Progress::Done,
            },
            MenuAction::Back if self.text.is_empty() => return Progress::GivenUp,
            MenuAction::Back | MenuAction::Clear => self.erase(mixer),
        }
        Progress::Going
    }

    pub(super) fn read_keyboard(&mut self, devices: &Devices, mixer: &mut Mixer) -> Progress {
        devices.typed().chars().for_each(|character| self.add(character, mixer));
        let held = devices.repeated().filter(|&held| held == Control::Key(Key::BACKSPACE));
        for press in devices.pressed().iter().copied().chain(held) {
            match press {
                Control::Key(Key::BACKSPACE | Key::DELETE) => self.erase(mixer),
                // A click presses Enter too, on the board.
                Control::Key(Key::RETURN | Key::KEYPAD_ENTER) if devices.pointed().is_none() => {
                    return Progress::Done;
                }
                Control::Key(Key::ESCAPE) => return Progress::GivenUp,
                _ => {}
            }
        }
        Progress::Going
    }

    fn add(&mut self, character: char, mixer: &mut Mixer) {
        let fits = Nickname::can_grow(&self.text, character);
        self.text.extend(fits.then_some(character));
        mixer.play(if fits { Sound::KeyClick } else { Sound::MenuRefuse });
    }

    fn erase(&mut self, mixer: &mut Mixer) {
        if self.text.pop().is_some() {
            mixer.play(Sound::KeyClick);
        }
    }
}
