//! Showing keys and pad buttons.

use super::{Canvas, Msg, Style, Text};
use crate::base::Direction;
use crate::gfx::sprites::{
    ICON_PAD, ICON_PHONE, PAD_BUTTON, PAD_CROSS, PAD_LEFT_RIGHT, PAD_UP_DOWN, PAD_WAYS,
};
use crate::gfx::{BODY, Color, Picture, Rect, SCREEN};
use crate::input::{Button, Control, Devices, Key, PadButton, PadSlot, Spot};

const CAP_HEIGHT: i32 = 14;
const CAP_PADDING: i32 = 3;

/// How a key or a pad's button looks.
#[derive(Clone, Debug)]
pub(crate) enum Prompt {
    Cap(Text),
    Icon(Picture),
}

impl Prompt {
    pub(crate) fn of(button: Button, devices: &Devices) -> Self {
        const FACES: [PadButton; 4] =
            [PadButton::South, PadButton::East, PadButton::West, PadButton::North];
        if let Button::Pad(PadButton::Cross(way) | PadButton::Stick(way)) = button {
            return Self::Icon(PAD_WAYS.frame(way as u32));
        }
        match FACES.iter().position(|&face| button == Button::Pad(face)) {
            Some(face) => Self::Icon(PAD_BUTTON.frame(face as u32)),
            None => Self::Cap(Self::name_of(button, devices)),
        }
    }

    /// On a d-pad.
    pub(crate) fn up_and_down() -> Self {
        Self::Icon(PAD_UP_DOWN.into())
    }

    /// Such as "Pad 2".
    pub(crate) fn name_of_pad(slot: PadSlot, devices: &Devices) -> Text {
        match devices.is_a_phone(slot) {
            true => Msg::PHONE.into(),
            false => Msg::PAD.with("number", slot.0 as u32 + 1),
        }
    }

    pub(crate) fn icon_of_pad(slot: PadSlot, devices: &Devices) -> Picture {
        if devices.is_a_phone(slot) { ICON_PHONE } else { ICON_PAD }.into()
    }

    pub(crate) fn name_of(button: Button, devices: &Devices) -> Text {
        match button {
            Button::Key(key) => key_name(key, devices),
            Button::Pad(button) => pad_button_name(button),
        }
    }
}

fn arrow(direction: Direction) -> Text {
    Text::verbatim(match direction {
        Direction::Up => '↑',
        Direction::Down => '↓',
        Direction::Left => '←',
        Direction::Right => '→',
    })
}

/// What the player's layout prints on the key, else its name on a US keyboard.
fn key_name(key: Key, devices: &Devices) -> Text {
    let name = key.to_string();
    let typed =
        devices.character_of(key).filter(|&typed| !typed.is_whitespace() && BODY.has(typed));
    match (key, name.split_once(' '), typed) {
        (Key::UP, ..) => arrow(Direction::Up),
        (Key::DOWN, ..) => arrow(Direction::Down),
        (Key::LEFT, ..) => arrow(Direction::Left),
        (Key::RIGHT, ..) => arrow(Direction::Right),
        (Key::RETURN, ..) if devices.is_touch => Text::verbatim('A'),
        (Key::ESCAPE, ..) if devices.is_touch => Text::verbatim('B'),
        (Key::RETURN, ..) => Msg::KEY_ENTER.into(),
        (Key::ESCAPE, ..) => Msg::KEY_ESCAPE.into(),
        (Key::SPACE, ..) => Msg::KEY_SPACE.into(),
        (.., Some(typed)) => Text::verbatim(capital(typed)),
        (_, Some(("Keypad", rest)), _) => Msg::KEY_KEYPAD.with("key", Text::verbatim(rest)),
        (_, Some(("Left", rest)), _) => Msg::KEY_LEFT.with("key", Text::verbatim(rest)),
        (_, Some(("Right", rest)), _) => Msg::KEY_RIGHT.with("key", Text::verbatim(rest)),
        (_, Some((_, code)), _) => Text::verbatim(format!("#{code}")),
        _ => Text::Verbatim(name),
    }
}

/// Leaves alone a letter such as ß, whose capital is not one glyph of ours.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some(capital), None) if BODY.has(capital) => capital,
        _ => letter,
    }
}

fn pad_button_name(button: PadButton) -> Text {
    match button {
        PadButton::South => Msg::PAD_SOUTH.into(),
        PadButton::East => Msg::PAD_EAST.into(),
        PadButton::West => Msg::PAD_WEST.into(),
        PadButton::North => Msg::PAD_NORTH.into(),
        PadButton::Start => Text::verbatim("Start"),
        PadButton::Select => Text::verbatim("Select"),
        PadButton::LeftShoulder => Text::verbatim("L1"),
        PadButton::RightShoulder => Text::verbatim("R1"),
        PadButton::LeftTrigger => Text::verbatim("L2"),
        PadButton::RightTrigger => Text::verbatim("R2"),
        PadButton::LeftStickClick => Text::verbatim("L3"),
        PadButton::RightStickClick => Text::verbatim("R3"),
        PadButton::Cross(direction) | PadButton::Stick(direction) => arrow(direction),
        PadButton::Answer(place) => Text::verbatim(char::from(b'A' + place)),
    }
}

/// A menu input, to be shown for whichever device was used last.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Hint {
    Up,
    UpDown,
    LeftRight,
    Arrows,
    Confirm,
    Back,
    Clear,
    Pause,
    /// A key, and the pad's button that does the same.
    Either(Button, Button),
    /// The key that has this letter on it, and the pad's button that does the same.
    Letter(char, PadButton),
    /// A cap with this on it, whatever the device.
    Cap(&'static str),
}

impl Hint {
    /// What a click on it presses.
    pub(crate) fn key(self, devices: &Devices) -> Option<Key> {
        match self {
            Self::Up => Some(Key::UP),
            Self::UpDown => Some(Key::DOWN),
            Self::LeftRight => Some(Key::RIGHT),
            Self::Confirm => Some(Key::RETURN),
            Self::Back | Self::Pause => Some(Key::ESCAPE),
            Self::Clear => Some(Key::DELETE),
            Self::Either(Button::Key(key), _) => Some(key),
            Self::Letter(letter, _) => devices.key_with(letter),
            Self::Arrows | Self::Either(..) | Self::Cap(_) => None,
        }
    }

    /// Whether it is its key, or its button on any pad.
    pub(crate) fn names(self, press: Control, devices: &Devices) -> bool {
        match press {
            Control::Key(key) => self.key(devices) == Some(key),
            Control::Pad(_, button) => self.pad_button() == Some(button),
        }
    }

    fn pad_button(self) -> Option<PadButton> {
        match self {
            Self::Confirm => Some(PadButton::South),
            Self::Back => Some(PadButton::East),
            Self::Clear => Some(PadButton::West),
            Self::Pause => Some(PadButton::Start),
            Self::Either(_, Button::Pad(button)) | Self::Letter(_, button) => Some(button),
            _ => None,
        }
    }

    pub(crate) fn prompt(self, devices: &Devices) -> Prompt {
        let either = |key, button| {
            let button =
                if devices.last_used_pad() { Button::Pad(button) } else { Button::Key(key) };
            Prompt::of(button, devices)
        };
        match self {
            Self::Confirm => either(Key::RETURN, PadButton::South),
            Self::Back => either(Key::ESCAPE, PadButton::East),
            Self::Clear => either(Key::DELETE, PadButton::West),
            Self::Pause if devices.last_used_finger() => Prompt::Cap(Text::verbatim("II")),
            Self::Pause => either(Key::ESCAPE, PadButton::Start),
            Self::Either(_, button) if devices.last_used_pad() => Prompt::of(button, devices),
            Self::Either(key, _) => Prompt::of(key, devices),
            Self::Letter(_, button) if devices.last_used_pad() => {
                Prompt::of(Button::Pad(button), devices)
            }
            Self::Letter(letter, _) => Prompt::Cap(Text::verbatim(capital(letter))),
            Self::Cap(label) => Prompt::Cap(Text::verbatim(label)),
            Self::Up => either(Key::UP, PadButton::Cross(Direction::Up)),
            Self::UpDown if devices.last_used_pad() => Prompt::up_and_down(),
            Self::LeftRight if devices.last_used_pad() => Prompt::Icon(PAD_LEFT_RIGHT.into()),
            Self::Arrows if devices.last_used_pad() => Prompt::Icon(PAD_CROSS.into()),
            Self::UpDown => Prompt::Cap(Text::verbatim("↑↓")),
            Self::LeftRight => Prompt::Cap(Text::verbatim("←→")),
            Self::Arrows => Prompt::Cap(Text::verbatim("←↑↓→")),
        }
    }
}

impl Canvas<'_> {
    pub(crate) fn prompt_width(&self, prompt: &Prompt) -> i32 {
        match prompt {
            Prompt::Cap(name) => (self.measure(name, Style::DARK) + 2 * CAP_PADDING).max(13),
            Prompt::Icon(icon) => icon.width,
        }
    }

    /// In the middle of `area`.
    pub(crate) fn prompt(&mut self, prompt: &Prompt, area: Rect) {
        match prompt {
            Prompt::Icon(icon) => self.frame.draw_centred(*icon, area),
            Prompt::Cap(name) => {
                let cap = area.centred(self.prompt_width(prompt).min(area.width), CAP_HEIGHT);
                self.bevel(cap, Color::MIST, Color::WHITE);
                self.write(name.clone(), cap.inset(1, 0), Style::DARK.centred());
            }
        }
    }

    /// Side by side in the middle of `area`. The first ones are left out if they do not all fit.
    pub(crate) fn prompts(&mut self, mut prompts: &[Prompt], area: Rect) {
        const GAP: i32 = 3;
        let total =
            |all: &[Prompt]| all.iter().map(|one| self.prompt_width(one) + GAP).sum::<i32>();
        while prompts.len() > 1 && total(prompts) - GAP > area.width {
            prompts = &prompts[1..];
        }
        let mut rest = area.centred((total(prompts) - GAP).min(area.width), area.height);
        for prompt in prompts {
            let width = self.prompt_width(prompt).min(area.width);
            self.prompt(prompt, rest.column(0, width));
            rest = rest.after(width + GAP);
        }
    }

    /// The bar along the bottom of the screen.
    pub(crate) fn hints(&mut self, hints: &[(Hint, Msg)]) {
        let bar = SCREEN.row(SCREEN.height - 18, 18);
        self.frame.fill(bar, Color::INK);
        self.hints_in(hints, bar);
    }

    /// The bar of a plain list of buttons, with its own word for going back.
    pub(crate) fn menu_hints(&mut self, back: Msg) {
        self.hints(&[
            (Hint::UpDown, Msg::HINT_CHOOSE),
            (Hint::Confirm, Msg::HINT_SELECT),
            (Hint::Back, back),
        ]);
    }

    /// Tells phones of buttons that the screen shows in a way of its own.
    pub(crate) fn note_hints(&mut self, hints: &[(Hint, Msg)]) {
        if let Some(transcript) = &mut self.transcript {
            let buttons =
                hints.iter().filter_map(|&(hint, label)| Some((hint.pad_button()?, label)));
            transcript.buttons.extend(buttons);
        }
    }

    /// Side by side in the middle of `area`.
    pub(crate) fn hints_in(&mut self, hints: &[(Hint, Msg)], area: Rect) {
        const GAP: i32 = 4;
        const SPACING: i32 = 14;
        self.note_hints(hints);
        if self.devices.last_used_finger() {
            return self.touch_bar(hints, area);
        }
        let style = Style::BODY.color(Color::MIST);
        let measured = hints.iter().map(|&(hint, label)| {
            let prompt = hint.prompt(self.devices);
            (self.prompt_width(&prompt), hint, self.measure(&label.into(), style), label)
        });
        let measured: Vec<_> = measured.collect();
        let total: i32 =
            measured.iter().map(|(cap, _, words, _)| cap + GAP + words + SPACING).sum();
        let mut rest = area.centred(total - SPACING, area.height);
        self.rounded(rest.inset(-4, 0), Color::INK);
        for (cap, hint, words, label) in measured {
            let whole = rest.column(0, cap + GAP + words).inset(-4, 0);
            if hint.key(self.devices).is_some_and(|key| self.offer(whole, Spot::key(key))) {
                self.rounded(whole, Color::COBALT);
            }
            self.prompt(&hint.prompt(self.devices), rest.column(0, cap));
            self.write(label, rest.column(cap + GAP, words), style);
            rest = rest.after(cap + GAP + words + SPACING);
        }
    }
}
