//! Typing with a gamepad.

use super::{Canvas, Style, Text, cycle};
use crate::base::Direction;
use crate::gfx::{Color, Rect};
use crate::input::Spot;

type Rows = [&'static str; ROWS];

const FOR_NAMES: Rows = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "ÁÉÍÓÖŐÚÜŰČĆĐŠ", "Ž0123456789- "];
const FOR_ADDRESSES: Rows = ["abcdefghijklm", "nopqrstuvwxyz", "0123456789.:-", "[]!?#@&+=/*% "];
const ROWS: usize = 4;
const COLUMNS: usize = 13;
const KEY: (i32, i32) = (26, 22);

pub(crate) enum LetterKey {
    Letter(char),
    Done,
}

/// Rows of letters over one wide key that finishes, which has the focus at first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LetterBoard {
    rows: Rows,
    row: usize,
    column: usize,
}

impl LetterBoard {
    pub(crate) const START: Self = Self { rows: FOR_NAMES, row: ROWS, column: 0 };
    pub(crate) const ADDRESS: Self = Self { rows: FOR_ADDRESSES, ..Self::START };
    pub(crate) const SIZE: (i32, i32) = (COLUMNS as i32 * KEY.0, (ROWS as i32 + 1) * KEY.1);

    pub(crate) fn step(&mut self, way: Direction) {
        let (dx, dy) = way.delta();
        (self.row, self.column) = (cycle(self.row, dy, ROWS + 1), cycle(self.column, dx, COLUMNS));
    }

    /// To the key that the mouse knows by this number.
    pub(crate) fn point_at(&mut self, key: usize) {
        (self.row, self.column) = ((key / COLUMNS).min(ROWS), key % COLUMNS);
    }

    /// A letter is a capital at the start of a word.
    pub(crate) fn key_after(self, typed: &str) -> LetterKey {
        let Some(letter) = self.rows.get(self.row).and_then(|row| row.chars().nth(self.column))
        else {
            return LetterKey::Done;
        };
        let is_inside_word = typed.ends_with(char::is_alphabetic);
        LetterKey::Letter(letter.to_lowercase().find(|_| is_inside_word).unwrap_or(letter))
    }

    pub(crate) fn draw(self, canvas: &mut Canvas, area: Rect, done: impl Into<Text>) {
        let mut draw_key = |label: Text, key: Rect, number: usize, has_focus: bool| {
            canvas.offer(key, Spot::item(number));
            let (face, light) =
                if has_focus { (Color::GOLD, Color::CREAM) } else { (Color::DUSK, Color::SLATE) };
            canvas.bevel(key.inset(1, 1), face, light);
            canvas.write(label, key, if has_focus { Style::DARK } else { Style::BODY }.centred());
        };
        let row_area = |row: usize| area.row(row as i32 * KEY.1, KEY.1);
        for (row, letters) in self.rows.iter().enumerate() {
            for (column, letter) in letters.chars().enumerate() {
                let key = row_area(row).column(column as i32 * KEY.0, KEY.0);
                let label = Text::verbatim(if letter == ' ' { '_' } else { letter });
                draw_key(
                    label,
                    key,
                    row * COLUMNS + column,
                    (row, column) == (self.row, self.column),
                );
            }
        }
        draw_key(done.into(), row_area(ROWS), ROWS * COLUMNS, self.row == ROWS);
    }
}
