use super::{Next, Nickname, Scene, Shared};
use crate::audio::Sound;
use crate::gfx::SCREEN;
use crate::input::{Button, Control, Key, MenuAction, PadButton};
use crate::ui::{Canvas, Hint, LetterBoard, LetterKey, Msg, Style};

type Consequence = Box<dyn Fn(&str, &mut Shared) -> Next>;

/// Asks for one line of text, from the keyboard or a board of letters.
pub(crate) struct Typing {
    name: String,
    request: Msg,
    text: String,
    /// `None` for a person's name, which has limits of its own.
    most: Option<usize>,
    letters: LetterBoard,
    on_done: Consequence,
}

impl Typing {
    pub(crate) fn new(
        name: impl ToString,
        request: Msg,
        text: String,
        most: usize,
        on_done: impl Fn(&str, &mut Shared) -> Next + 'static,
    ) -> Self {
        Self {
            name: name.to_string(),
            request,
            text,
            most: Some(most),
            letters: LetterBoard::START,
            on_done: Box::new(on_done),
        }
    }

    /// For a person's name.
    pub(crate) fn of_nickname(
        name: &'static str,
        request: Msg,
        old: Nickname,
        on_done: impl Fn(&str, &mut Shared) -> Next + 'static,
    ) -> Self {
        Self { most: None, ..Self::new(name, request, old.into(), 0, on_done) }
    }

    /// A pad's back button erases, so that two buttons are enough. Who keeps pressing it stops at
    /// the empty field, and only a later press cancels.
    fn erase_by(&mut self, press: Control, shared: &mut Shared) {
        self.text.pop();
        if self.text.is_empty() {
            shared.guard.raise_against(|control| control == press);
        }
    }

    pub(crate) fn with_board(self, letters: LetterBoard) -> Self {
        Self { letters, ..self }
    }

    fn finish(&self, shared: &mut Shared) -> Next {
        (self.on_done)(self.text.trim(), shared).confirmed(shared)
    }

    fn add(&mut self, character: char, shared: &mut Shared) {
        let fits = match self.most {
            Some(most) => !character.is_control() && self.text.chars().count() < most,
            None => Nickname::can_grow(&self.text, character),
        };
        if fits {
            self.text.push(character);
            shared.mixer.play(Sound::KeyClick);
        }
    }
}

impl Scene for Typing {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        shared.devices.typed().to_owned().chars().for_each(|character| self.add(character, shared));
        let clicked = shared.devices.pointed().map(|key| self.letters.point_at(key));
        let repeated = shared.devices.repeated().filter(|&held| {
            held == Control::Key(Key::BACKSPACE)
                || matches!(MenuAction::of(held), Some(MenuAction::Move(_)))
        });
        for press in shared.devices.pressed().to_vec().into_iter().chain(repeated) {
            let is_on_the_board = press.pad().is_some() || clicked.is_some();
            match (press, MenuAction::of(press)) {
                (Control::Key(Key::BACKSPACE), _) | (_, Some(MenuAction::Clear)) => {
                    _ = self.text.pop()
                }
                (Control::Pad(_, PadButton::East), _) if !self.text.is_empty() => {
                    self.erase_by(press, shared)
                }
                (Control::Pad(_, PadButton::North), _) => {
                    self.letters.shift();
                    shared.mixer.play(Sound::MenuChange);
                }
                (Control::Key(Key::RETURN) | Control::Pad(_, PadButton::South), _)
                    if is_on_the_board =>
                {
                    match self.letters.press(&self.text) {
                        LetterKey::Letter(letter) => self.add(letter, shared),
                        LetterKey::Shift => shared.mixer.play(Sound::MenuChange),
                        LetterKey::Done => return self.finish(shared),
                    }
                }
                (Control::Key(Key::SPACE), _) => {}
                (_, Some(MenuAction::Confirm)) => return self.finish(shared),
                (_, Some(MenuAction::Back)) => return Next::back(shared),
                (_, Some(MenuAction::Move(way))) if is_on_the_board => self.letters.step(way),
                _ => {}
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let has_board = canvas.devices.needs_letter_board();
        let (width, height) = self.letters.size();
        let panel = canvas.eased(SCREEN.centred(400, if has_board { 80 + height } else { 74 }));
        canvas.panel(panel);
        canvas.write(self.request, panel.row(8, 22), Style::TITLE);
        canvas.text_field(&self.text, panel.row(35, 26).inset(22, 0), Style::HEADING);
        if has_board {
            self.letters.draw(
                canvas,
                panel.row(70, height).centred(width, height),
                &self.text,
                Msg::HINT_DONE,
            );
        }
        let types = canvas.devices.last_used_pad() && !self.letters.is_on_done();
        let confirm = if types { Msg::HINT_TYPE } else { Msg::HINT_DONE };
        let erase = Hint::Either(Button::Key(Key::BACKSPACE), Button::Pad(PadButton::East));
        let (erase, cancel) = ((erase, Msg::HINT_ERASE), (Hint::Back, Msg::CANCEL));
        let north = Button::Pad(PadButton::North);
        let rest = match canvas.devices.last_used_pad() {
            true => [
                (Hint::Either(north, north), Msg::HINT_CASE),
                if self.text.is_empty() { cancel } else { erase },
            ],
            false => [erase, cancel],
        };
        let hints = [(Hint::Confirm, confirm), rest[0], rest[1]];
        let is_of_use =
            |(_, label): &(Hint, Msg)| *label != Msg::HINT_CASE || self.letters.has_cases();
        canvas.hints(&hints.into_iter().filter(is_of_use).collect::<Vec<_>>());
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn wants_text(&self) -> bool {
        true
    }
}
