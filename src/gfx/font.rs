use unicode_normalization::UnicodeNormalization;

use super::{Color, Frame, Rect};

const LETTER_GAP: i32 = 1;
const STAND_IN: char = '\u{fffd}';
/// Every font has the characters from this one to `~`, so most need no search.
const FIRST_CHARACTER: char = '!';
/// How far the backing of a text may reach beyond its letters, on any side.
const MARGIN: i32 = 2;
const PIECE_ROWS: usize = GLYPH_ROWS + 2 * MARGIN as usize;

/// A proportional pixel font from `res/fonts/`.
#[derive(Debug)]
pub(crate) struct Font {
    pub(crate) height: i32,
    space: i32,
    /// Sorted by character.
    glyphs: &'static [Glyph],
}

#[derive(Debug)]
struct Glyph {
    character: char,
    width: u8,
    height: u8,
    /// A bit for each pixel, the leftmost lowest.
    rows: [u32; GLYPH_ROWS],
}

/// As many letters of a line as fit in a word's bits, with the margin round them.
struct Piece {
    area: Rect,
    rows: [u64; PIECE_ROWS],
}

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

impl Piece {
    /// What copies of it that are moved by these offsets cover.
    fn backing(&self, offsets: &[(i32, i32)]) -> [u64; PIECE_ROWS] {
        let mut rows = [0; PIECE_ROWS];
        let letters = &self.rows[MARGIN as usize..(self.area.height - MARGIN) as usize];
        for &(dx, dy) in offsets {
            for (row, bits) in rows[(MARGIN + dy) as usize..].iter_mut().zip(letters) {
                *row |= bits >> MARGIN << (MARGIN + dx);
            }
        }
        rows
    }
}

impl Font {
    pub(crate) fn has(&self, character: char) -> bool {
        character.is_whitespace() || self.borrow(character).is_some()
    }

    /// As it is, and not only without its accent.
    pub(crate) fn has_own(&self, character: char) -> bool {
        character.is_whitespace() || self.find(character).is_some()
    }

    pub(crate) fn width(&self, text: &str) -> i32 {
        (text.chars().map(|character| self.advance(self.glyph(character))).sum::<i32>()
            - LETTER_GAP)
            .max(0)
    }

    /// Over dark copies of it that are moved by each of `backing`.
    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        text: &str,
        corner: (i32, i32),
        color: Color,
        backing: &[(i32, i32)],
    ) {
        let pieces = self.set(text, corner);
        for piece in pieces.iter().filter(|_| !backing.is_empty()) {
            frame.stamp(&piece.backing(backing), piece.area, Color::INK);
        }
        for piece in &pieces {
            frame.stamp(&piece.rows[MARGIN as usize..], piece.area.inset(0, MARGIN), color);
        }
    }

    fn set(&self, text: &str, (mut x, y): (i32, i32)) -> Vec<Piece> {
        let mut pieces = Vec::<Piece>::new();
        for glyph in text.chars().map(|character| self.glyph(character)) {
            let left = x;
            x += self.advance(glyph);
            let Some(glyph) = glyph else { continue };
            let right = left + i32::from(glyph.width) + MARGIN;
            let piece = match pieces.last_mut() {
                Some(piece) if right - piece.area.x <= u64::BITS as i32 => piece,
                _ => {
                    let area = Rect::new(left, y, 0, self.height).inset(-MARGIN, -MARGIN);
                    pieces.push_mut(Piece { area, rows: [0; PIECE_ROWS] })
                }
            };
            // In whole words, which are the quickest to stamp.
            piece.area.width = (right - piece.area.x + 7) / 8 * 8;
            let to_baseline = (self.height - i32::from(glyph.height)) * 5 / 6;
            let rows = &mut piece.rows[(MARGIN + to_baseline) as usize..][..glyph.height.into()];
            for (row, &bits) in rows.iter_mut().zip(&glyph.rows) {
                *row |= u64::from(bits) << (left - piece.area.x);
            }
        }
        pieces
    }

    fn advance(&self, glyph: Option<&Glyph>) -> i32 {
        glyph.map_or(self.space, |glyph| i32::from(glyph.width) + LETTER_GAP)
    }

    fn glyph(&self, character: char) -> Option<&'static Glyph> {
        match self.glyphs.get((character as usize).wrapping_sub(FIRST_CHARACTER as usize)) {
            Some(glyph) if glyph.character == character => Some(glyph),
            _ if character.is_whitespace() => None,
            _ => self.borrow(character).or_else(|| self.find(STAND_IN)),
        }
    }

    /// The body font has the most glyphs, and lends them to the others. A letter that even it
    /// lacks is shown without its accent.
    fn borrow(&self, character: char) -> Option<&'static Glyph> {
        let plain = || std::iter::once(character).nfkd().next().and_then(|base| self.find(base));
        self.find(character).or_else(|| BODY.find(character)).or_else(plain)
    }

    fn find(&self, character: char) -> Option<&'static Glyph> {
        let index = self.glyphs.binary_search_by_key(&character, |glyph| glyph.character).ok()?;
        Some(&self.glyphs[index])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_fonts_have_their_own_latin_cyrillic_and_greek() {
        let blocks = [' '..='~', '¡'..='¬', '®'..='ſ', 'Ѐ'..='џ', 'Ά'..='Ί', 'Ύ'..='Ρ', 'Σ'..='ώ'];
        for letter in blocks.into_iter().flatten().chain("ΌҐґȘșȚț".chars()) {
            assert!(BODY.has_own(letter) && HEADING.has_own(letter), "{letter}");
        }
    }

    #[test]
    fn a_backed_line_over_any_edge_is_its_letters_drawn_one_by_one() {
        let (text, backing) = ("Wide ŰЖ, gyűjtő → 鴨 and narrow iii", [(-2, -2), (1, 0), (2, 2)]);
        for (font, left) in [(&BODY, 5), (&BODY, -13), (&HEADING, 3), (&HEADING, -70)] {
            let (mut whole, mut expected) = (Frame::new(155, 19), Frame::new(155, 19));
            whole.fill(whole.bounds(), Color::SKY);
            expected.fill(whole.bounds(), Color::SKY);
            font.draw(&mut whole, text, (left, 1), Color::WHITE, &backing);
            let passes = backing.map(|offset| (offset, Color::INK));
            for ((dx, dy), color) in passes.into_iter().chain([((0, 0), Color::WHITE)]) {
                let mut x = left + dx;
                for letter in text.chars() {
                    font.draw(&mut expected, &letter.to_string(), (x, 1 + dy), color, &[]);
                    x += font.advance(font.glyph(letter));
                }
            }
            assert!(whole.pixels() == expected.pixels(), "from {left}");
            assert!(whole.pixels().contains(&Color::WHITE.index()));
        }
    }

    #[test]
    fn is_proportional_and_has_a_stand_in() {
        assert!(BODY.width("iii") < BODY.width("mmm"));
        assert!(!BODY.has('鴨'));
        assert_eq!(BODY.width("鴨"), BODY.width("\u{fffd}"));
    }
}
