use unicode_normalization::UnicodeNormalization;

use super::{Color, Frame, Sprite};

const LETTER_GAP: i32 = 1;
const STAND_IN: char = '\u{fffd}';

/// A proportional pixel font from `res/fonts/`.
#[derive(Debug)]
pub(crate) struct Font {
    pub(crate) height: i32,
    space: i32,
    /// Sorted by character.
    glyphs: &'static [(char, Sprite)],
}

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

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

    pub(crate) fn draw(&self, frame: &mut Frame, text: &str, mut x: i32, y: i32, color: Color) {
        for character in text.chars() {
            let glyph = self.glyph(character);
            if let Some(glyph) = glyph {
                let to_baseline = (self.height - glyph.height) * 5 / 6;
                frame.draw(glyph.frame(0).solid(color), x, y + to_baseline);
            }
            x += self.advance(glyph);
        }
    }

    fn advance(&self, glyph: Option<Sprite>) -> i32 {
        glyph.map_or(self.space, |glyph| glyph.width + LETTER_GAP)
    }

    fn glyph(&self, character: char) -> Option<Sprite> {
        if character.is_whitespace() {
            return None;
        }
        self.borrow(character).or_else(|| self.find(STAND_IN))
    }

    /// The body font has the most glyphs, and lends them to the others. A letter that even it
    /// lacks is shown without its accent.
    fn borrow(&self, character: char) -> Option<Sprite> {
        let plain = || std::iter::once(character).nfkd().next().and_then(|base| self.find(base));
        self.find(character).or_else(|| BODY.find(character)).or_else(plain)
    }

    fn find(&self, character: char) -> Option<Sprite> {
        let index = self.glyphs.binary_search_by_key(&character, |(drawn, _)| *drawn).ok()?;
        Some(self.glyphs[index].1)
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
    fn is_proportional_and_has_a_stand_in() {
        assert!(BODY.width("iii") < BODY.width("mmm"));
        assert!(!BODY.has('鴨'));
        assert_eq!(BODY.width("鴨"), BODY.width("\u{fffd}"));
    }
}
