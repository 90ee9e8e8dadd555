//! Typing with a gamepad.

use super::{Canvas, Style, Text, cycle};
use crate::base::Direction;
use crate::gfx::{Color, Rect};
use crate::input::Spot;

type Rows = [&'static str; ROWS];

const FOR_NAMES: Rows = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "ÁÉÍÓÖŐÚÜŰČĆĐŠ", "Ž0123456789- "];
const FOR_ADDRESSES: Rows = ["abcdefghijklm", "nopqrstuvwxyz", "0123456789.:-", "[]!?#@&+=/*% "];
/// With these, every password in ASCII can be typed.
const FOR_ADDRESSES_SHIFTED: Rows =
    ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "\"'`$^~\\|,;_<>", "(){}!#@&+=/*%"];
/// A room's code has no other letters.
const FOR_CODES: Rows = ["", "", "ABCDEFGHJKMN", "PRSTUWXYZ347"];
const ROWS: usize = 4;
const COLUMNS: usize = 13;
const SHIFT_COLUMNS: i32 = 3;
const SHIFT_SPOT: usize = ROWS * COLUMNS + 1;
const KEY: (i32, i32) = (26, 22);

pub(crate) enum LetterKey {
    Letter(char),
    Shift,
    Done,
}

/// Rows of letters over two wide keys: one that changes their case, and one that finishes, which
/// has the focus at first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LetterBoard {
    is_for_names: bool,
    /// The rows above it are left out.
    top_row: usize,
    row: usize,
    column: usize,
    /// Which of the two wide keys has the focus, when their row has it.
    is_on_shift: bool,
    is_shifted: bool,
}

impl LetterBoard {
    pub(crate) const START: Self = Self {
        is_for_names: true,
        top_row: 0,
        row: ROWS,
        column: 0,
        is_on_shift: false,
        is_shifted: false,
    };
    /// For a name that must be typed before it can be done.
    pub(crate) const AT_A: Self = Self { row: 0, ..Self::START };
    pub(crate) const ADDRESS: Self = Self { is_for_names: false, ..Self::START };
    pub(crate) const CODE: Self = Self { top_row: 2, row: 2, ..Self::ADDRESS };
    pub(crate) const SIZE: (i32, i32) = (COLUMNS as i32 * KEY.0, (ROWS as i32 + 1) * KEY.1);

    pub(crate) fn step(&mut self, way: Direction) {
        let (dx, dy) = way.delta();
        self.is_on_shift = self.row == ROWS && dx != 0 && !self.is_on_shift && self.has_cases();
        self.row = self.top_row + cycle(self.row - self.top_row, dy, ROWS + 1 - self.top_row);
        self.column = cycle(self.column, dx, self.columns());
    }

    pub(crate) fn is_on_done(self) -> bool {
        self.row == ROWS && !self.is_on_shift
    }

    pub(crate) fn has_cases(self) -> bool {
        self.top_row == 0
    }

    fn columns(self) -> usize {
        if self.has_cases() { COLUMNS } else { FOR_CODES[self.top_row].len() }
    }

    pub(crate) fn size(self) -> (i32, i32) {
        (self.columns() as i32 * KEY.0, Self::SIZE.1 - self.top_row as i32 * KEY.1)
    }

    /// To the key that the mouse knows by this number.
    pub(crate) fn point_at(&mut self, key: usize) {
        (self.row, self.column) = ((key / COLUMNS).clamp(self.top_row, ROWS), key % COLUMNS);
        self.is_on_shift = key == SHIFT_SPOT;
    }

    pub(crate) fn shift(&mut self) {
        self.is_shifted ^= true;
    }

    /// Presses the key that has the focus. In a name, a shift lasts for one letter.
    pub(crate) fn press(&mut self, typed: &str) -> LetterKey {
        match self.letter(self.row, self.column, typed) {
            Some(letter) => {
                self.is_shifted &= !self.is_for_names;
                LetterKey::Letter(letter)
            }
            None if self.is_on_shift => {
                self.shift();
                LetterKey::Shift
            }
            None => LetterKey::Done,
        }
    }

    /// Unless it is shifted, a name has a capital at the start of each word and nowhere else.
    fn letter(self, row: usize, column: usize, typed: &str) -> Option<char> {
        let rows = match (self.is_for_names, self.is_shifted) {
            _ if !self.has_cases() => FOR_CODES,
            (true, _) => FOR_NAMES,
            (false, false) => FOR_ADDRESSES,
            (false, true) => FOR_ADDRESSES_SHIFTED,
        };
        let letter = rows.get(row)?.chars().nth(column)?;
        let is_small = self.is_for_names && typed.ends_with(char::is_alphabetic) != self.is_shifted;
        if is_small { letter.to_lowercase().next() } else { Some(letter) }
    }

    /// Each key shows what it would add to `typed`.
    pub(crate) fn draw(self, canvas: &mut Canvas, area: Rect, typed: &str, done: impl Into<Text>) {
        self.draw_numbered(canvas, area, typed, done, 0);
    }

    /// Of any size, with its keys numbered for the mouse from `first_spot` on.
    pub(crate) fn draw_numbered(
        self,
        canvas: &mut Canvas,
        area: Rect,
        typed: &str,
        done: impl Into<Text>,
        first_spot: usize,
    ) {
        let (width, height) =
            (area.width / self.columns() as i32, area.height / (ROWS + 1 - self.top_row) as i32);
        let is_small = width < KEY.0;
        let mut draw_key = |label: Text, key: Rect, number: usize, has_focus: bool| {
            canvas.offer(key, Spot::item(first_spot + number));
            let (face, light) =
                if has_focus { (Color::GOLD, Color::CREAM) } else { (Color::DUSK, Color::SLATE) };
            canvas.bevel(
                if is_small {
                    key.row(1, height - 1).column(0, key.width - 1)
                } else {
                    key.inset(1, 1)
                },
                face,
                light,
            );
            canvas.write(label, key, if has_focus { Style::DARK } else { Style::BODY }.centred());
        };
        let row_area = |row: usize| area.row((row - self.top_row) as i32 * height, height);
        for row in self.top_row..ROWS {
            for column in 0..self.columns() {
                let letter = self.letter(row, column, typed).unwrap_or(' ');
                let key = row_area(row).column(column as i32 * width, width);
                let label = Text::verbatim(if letter == ' ' { '_' } else { letter });
                draw_key(
                    label,
                    key,
                    row * COLUMNS + column,
                    (row, column) == (self.row, self.column),
                );
            }
        }
        let (wide_keys, split) =
            (row_area(ROWS), if self.has_cases() { SHIFT_COLUMNS * width } else { 0 });
        let is_there = self.row == ROWS;
        if self.has_cases() {
            let label = Text::verbatim(if is_small { "a/A" } else { "abc / ABC" });
            draw_key(label, wide_keys.column(0, split), SHIFT_SPOT, is_there && self.is_on_shift);
        }
        draw_key(
            done.into(),
            wide_keys.after(split),
            ROWS * COLUMNS,
            is_there && !self.is_on_shift,
        );
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn press(board: &mut LetterBoard, spot: usize, typed: &mut String) {
        board.point_at(spot);
        if let LetterKey::Letter(letter) = board.press(typed) {
            typed.push(letter);
        }
    }

    #[test]
    fn every_password_in_ascii_can_be_typed() {
        let (mut board, mut typed) = (LetterBoard::ADDRESS, String::new());
        for spot in (0..ROWS * COLUMNS).chain([SHIFT_SPOT]).chain(0..ROWS * COLUMNS) {
            press(&mut board, spot, &mut typed);
        }
        assert_eq!(typed.chars().collect::<BTreeSet<_>>(), (' '..='~').collect());
    }

    #[test]
    fn going_round_the_board_for_codes_types_each_of_their_letters_and_nothing_else() {
        let (mut board, mut typed) = (LetterBoard::CODE, String::new());
        for way in ([Direction::Right; 12].into_iter().chain([Direction::Down])).cycle().take(25) {
            board.step(way);
            if let LetterKey::Letter(letter) = board.press(&typed) {
                typed.push(letter);
            }
        }
        assert_eq!(typed, "BCDEFGHJKMNAPRSTUWXYZ347P");
    }

    #[test]
    fn a_name_has_its_capitals_wherever_they_are_wanted() {
        let (mut board, mut typed) = (LetterBoard::START, String::new());
        let (c, d, e, m, space) = (2, 3, 4, 12, ROWS * COLUMNS - 1);
        for spot in [m, c, SHIFT_SPOT, d, e, space, SHIFT_SPOT, d, e, space, c] {
            press(&mut board, spot, &mut typed);
        }
        assert_eq!(typed, "McDe de C");
    }
}
