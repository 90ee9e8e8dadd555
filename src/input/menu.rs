use super::{Button, Control, Devices, Key, PadButton};
use crate::base::{Direction, Tick};

const REPEAT_AFTER: Tick = 24;
const REPEAT_EVERY: Tick = 6;

/// Whether what has been held for this long counts again.
pub(crate) fn is_repeat(ticks: Tick) -> bool {
    ticks >= REPEAT_AFTER && ticks.is_multiple_of(REPEAT_EVERY)
}

/// What a press means in a menu. These keys are fixed, so no rebinding can lock anyone out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuAction {
    Move(Direction),
    Confirm,
    Back,
    Clear,
}

impl MenuAction {
    pub(crate) fn of(control: Control) -> Option<Self> {
        Self::of_button(control.button())
    }

    pub(super) fn of_button(button: Button) -> Option<Self> {
        const W: Key = Key::letter('W');
        const A: Key = Key::letter('A');
        const S: Key = Key::letter('S');
        const D: Key = Key::letter('D');
        Some(match button {
            Button::Key(Key::UP | W) => Self::Move(Direction::Up),
            Button::Key(Key::DOWN | S) => Self::Move(Direction::Down),
            Button::Key(Key::LEFT | A) => Self::Move(Direction::Left),
            Button::Key(Key::RIGHT | D) => Self::Move(Direction::Right),
            Button::Key(Key::RETURN | Key::KEYPAD_ENTER | Key::SPACE) => Self::Confirm,
            Button::Key(Key::ESCAPE | Key::BACKSPACE) => Self::Back,
            Button::Key(Key::DELETE) => Self::Clear,
            Button::Pad(PadButton::Cross(way) | PadButton::Stick(way)) => Self::Move(way),
            Button::Pad(PadButton::South | PadButton::Start) => Self::Confirm,
            Button::Pad(PadButton::East) => Self::Back,
            Button::Pad(PadButton::West) => Self::Clear,
            _ => return None,
        })
    }
}

impl Devices {
    /// This tick's actions in order. A held direction repeats.
    pub(crate) fn menu_actions(&self) -> Vec<MenuAction> {
        let repeated = self.repeated().and_then(MenuAction::of);
        let pressed = self.pressed().iter().filter_map(|&control| MenuAction::of(control));
        pressed.chain(repeated.filter(|action| matches!(action, MenuAction::Move(_)))).collect()
    }

    /// What has been held long enough to count again in this tick.
    pub(crate) fn repeated(&self) -> Option<Control> {
        let mut held = self.held().iter();
        self.repeatable.filter(|&last| held.any(|&(held, ticks)| held == last && is_repeat(ticks)))
    }
}
