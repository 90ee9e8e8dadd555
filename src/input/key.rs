use std::fmt;

/// A key by its position, whatever the layout: its USB usage code, which is also SDL's scancode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(pub(crate) u16);

/// SDL's names, in runs of consecutive codes.
#[rustfmt::skip]
const NAMES: &[(u16, &[&str])] = &[
    (4, &[
        "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R",
        "S", "T", "U", "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
        "Return", "Escape", "Backspace", "Tab", "Space", "-", "=", "[", "]", "\\", "#", ";", "'",
        "`", ",", ".", "/", "CapsLock", "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10",
        "F11", "F12", "PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete",
        "End", "PageDown", "Right", "Left", "Down", "Up", "Numlock", "Keypad /", "Keypad *",
        "Keypad -", "Keypad +", "Keypad Enter", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4",
        "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad 0", "Keypad .",
    ]),
    (101, &[
        "Application", "Power", "Keypad =", "F13", "F14", "F15", "F16", "F17", "F18", "F19", "F20",
        "F21", "F22", "F23", "F24",
    ]),
    (224, &[
        "Left Ctrl", "Left Shift", "Left Alt", "Left GUI", "Right Ctrl", "Right Shift", "Right Alt",
        "Right GUI",
    ]),
];

/// Spells the keys that have no name above.
const UNNAMED_PREFIX: &str = "Scancode ";

impl Key {
    pub(crate) const RETURN: Self = Self(40);
    pub(crate) const ESCAPE: Self = Self(41);
    pub(crate) const BACKSPACE: Self = Self(42);
    pub(crate) const TAB: Self = Self(43);
    pub(crate) const SPACE: Self = Self(44);
    pub(crate) const F11: Self = Self(68);
    pub(crate) const PAGE_UP: Self = Self(75);
    pub(crate) const PAGE_DOWN: Self = Self(78);
    pub(crate) const DELETE: Self = Self(76);
    pub(crate) const RIGHT: Self = Self(79);
    pub(crate) const LEFT: Self = Self(80);
    pub(crate) const DOWN: Self = Self(81);
    pub(crate) const UP: Self = Self(82);
    pub(crate) const KEYPAD_PLUS: Self = Self(87);
    pub(crate) const KEYPAD_ENTER: Self = Self(88);
    pub(super) const LEFT_CTRL: Self = Self(224);
    pub(super) const LEFT_SHIFT: Self = Self(225);
    pub(super) const LEFT_ALT: Self = Self(226);
    /// Ctrl and Cmd, on both sides.
    pub(super) const COMMANDS: [Self; 4] = [Self::LEFT_CTRL, Self(227), Self(228), Self(231)];
    pub(super) const ALTS: [Self; 2] = [Self::LEFT_ALT, Self(230)];

    /// Where that capital letter is on a US keyboard.
    pub(crate) const fn letter(letter: char) -> Self {
        Self(4 + letter as u16 - 'A' as u16)
    }

    pub(super) const fn top_row(digit: u16) -> Self {
        Self(30 + (digit + 9) % 10)
    }

    pub(crate) const fn keypad(digit: u16) -> Self {
        Self(89 + (digit + 9) % 10)
    }

    /// The digit from 1 to 9 that this key stands for, on the top row or the keypad.
    pub(crate) fn digit(self) -> Option<u16> {
        (1..=9).find(|&digit| self == Self::top_row(digit) || self == Self::keypad(digit))
    }

    /// In any letter case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let known = Self::named().find(|(_, known)| known.eq_ignore_ascii_case(name));
        let unnamed = || name.strip_prefix(UNNAMED_PREFIX)?.parse().ok().map(Self);
        known.map(|(key, _)| key).or_else(unnamed)
    }

    pub(crate) fn named() -> impl Iterator<Item = (Self, &'static str)> {
        NAMES.iter().flat_map(|&(first, names)| (first..).map(Self).zip(names.iter().copied()))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match Self::named().find(|(key, _)| key == self) {
            Some((_, name)) => formatter.write_str(name),
            None => write!(formatter, "{UNNAMED_PREFIX}{}", self.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_comes_back_from_its_name() {
        for key in (0..512).map(Key) {
            assert_eq!(Key::from_name(&key.to_string()), Some(key));
        }
        assert_eq!(Key::from_name("rEtUrN"), Some(Key::RETURN));
        assert_eq!(Key::from_name("keypad 0"), Some(Key::keypad(0)));
        assert_eq!(Key::from_name("w"), Some(Key::letter('W')));
        assert_eq!(Key::from_name("Any"), None);
    }
}
