use super::{Language, Text, Transcript};
use crate::base::Tick;
use crate::gfx::{BODY, Color, Font, Frame, HEADING, Rect};
use crate::input::{Devices, Spot};

#[derive(Clone, Copy, Debug)]
enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
enum Backing {
    None,
    Shadow,
    Outline,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    font: &'static Font,
    color: Color,
    align: Align,
    backing: Backing,
}

impl Style {
    pub(crate) const BODY: Self =
        Self { font: &BODY, color: Color::WHITE, align: Align::Left, backing: Backing::Shadow };
    pub(crate) const QUIET: Self = Self::BODY.color(Color::ASH);
    pub(crate) const HEADING: Self = Self { font: &HEADING, ..Self::BODY };
    pub(crate) const TITLE: Self = Self::HEADING.color(Color::YELLOW).centred().outlined();
    /// For light backgrounds.
    pub(crate) const DARK: Self = Self { color: Color::INK, backing: Backing::None, ..Self::BODY };
    pub(crate) const DARK_HEADING: Self = Self { font: &HEADING, ..Self::DARK };

    pub(crate) const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub(crate) const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub(crate) const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub(crate) const fn outlined(self) -> Self {
        Self { backing: Backing::Outline, ..self }
    }
}

/// A frame, and all that a scene needs to put words on it.
pub(crate) struct Canvas<'a> {
    pub(crate) frame: &'a mut Frame,
    pub(crate) devices: &'a Devices,
    /// Ticks since the scene being drawn appeared.
    pub(crate) age: Tick,
    pub(crate) language: Language,
    /// What the mouse is over, among the things drawn so far.
    pub(crate) spot: Spot,
    pub(super) transcript: Option<&'a mut Transcript>,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(
        frame: &'a mut Frame,
        devices: &'a Devices,
        language: Language,
        transcript: Option<&'a mut Transcript>,
    ) -> Self {
        Self { frame, devices, age: 0, language, spot: Spot::default(), transcript }
    }

    /// What is drawn from here on may cover earlier text.
    pub(crate) fn begin_layer(&mut self, age: Tick) {
        self.age = age;
        if let Some(transcript) = &mut self.transcript {
            transcript.begin_layer();
        }
    }

    /// Pushes all that has been drawn into the background, out of the mouse's reach.
    pub(crate) fn begin_overlay(&mut self) {
        self.frame.dim();
        self.spot = Spot::default();
        self.transcript.iter_mut().for_each(|transcript| transcript.buttons.clear());
        self.begin_layer(self.age);
    }

    /// Makes `area` answer to the mouse. Returns whether the mouse is there.
    pub(crate) fn offer(&mut self, area: Rect, spot: Spot) -> bool {
        let is_pointed_at = self.devices.pointer().is_some_and(|pointer| area.contains(pointer));
        if is_pointed_at {
            self.spot = spot;
        }
        is_pointed_at
    }

    pub(crate) fn measure(&self, text: &Text, style: Style) -> i32 {
        style.font.width(&text.translate(self.language))
    }

    /// `style`, or the same in the small font if one line of the text would not fit otherwise.
    pub(crate) fn fitting(&self, text: &Text, area: Rect, style: Style) -> Style {
        if self.measure(text, style) <= area.width { style } else { Style { font: &BODY, ..style } }
    }

    /// How high the text is when wrapped to this width.
    pub(crate) fn paragraph_height(&self, text: &Text, width: i32, style: Style) -> i32 {
        let lines = wrapped(&text.translate(self.language), style.font, width).len();
        (style.font.height + 1) * lines as i32 - 1
    }

    /// Puts into words, for scripts and screen readers, what a picture says.
    pub(crate) fn describe(&mut self, text: impl Into<Text>) {
        if let Some(transcript) = &mut self.transcript {
            transcript.said.push(text.into());
        }
    }

    /// One line, in the middle of `area`'s height. If it is too long it ends in an ellipsis.
    pub(crate) fn write(&mut self, text: impl Into<Text>, area: Rect, style: Style) {
        let text = text.into();
        let whole = text.translate(self.language);
        let shown = shortened(&whole, style.font, area.width);
        let ink = self.draw_level(&shown, area, style);
        self.note(text, style, ink, shown == whole);
    }

    /// One of a word that is set out letter by letter, and described as a whole.
    pub(crate) fn letter(&mut self, letter: char, area: Rect, style: Style) {
        self.draw_level(&letter.to_string(), area, style);
    }

    fn draw_level(&mut self, line: &str, area: Rect, style: Style) -> Rect {
        // Accents take more room above the letters than tails do below.
        let top = area.centre_y() - style.font.height / 2 - 1;
        self.draw_line(line, Rect { y: top, ..area }, style)
    }

    /// Wraps at spaces, in the middle of `area`'s height.
    pub(crate) fn paragraph(&mut self, text: impl Into<Text>, area: Rect, style: Style) {
        let text = text.into();
        let whole = text.translate(self.language);
        let lines = wrapped(&whole, style.font, area.width);
        let pitch = style.font.height + 1;
        let block = area.centred(area.width, pitch * lines.len() as i32 - 1);
        for (index, line) in (0..).zip(&lines) {
            self.draw_line(line, block.moved(0, index * pitch - 1), style);
        }
        if self.transcript.is_none() {
            return;
        }
        // A word from a file or a keyboard may have to be broken, but none of ours.
        let is_ours = matches!(&text, Text::Message(_, values) if values.is_empty());
        let unbroken = if is_ours { words(&whole) } else { lines };
        let fits = unbroken.iter().all(|part| style.font.width(part) <= area.width);
        self.note(text, style, block.inset(0, 1), fits && block.height <= area.height);
    }

    /// Returns where the letters are, without the room for accents and tails.
    fn draw_line(&mut self, line: &str, area: Rect, style: Style) -> Rect {
        let Style { font, color, align, backing } = style;
        let width = font.width(line);
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.centre_x() - width / 2,
            Align::Right => area.right() - width,
        };
        let offsets: &[(i32, i32)] = match backing {
            Backing::None => &[],
            Backing::Shadow => &[(1, 1)],
            Backing::Outline => {
                &[(-1, -1), (1, -1), (-1, 0), (1, 0), (0, -1), (-1, 1), (1, 1), (0, 2), (1, 2)]
            }
        };
        font.draw(self.frame, line, (x, area.y), color, offsets);
        Rect::new(x, area.y + 2, width, font.height - 3)
    }

    fn note(&mut self, text: Text, style: Style, ink: Rect, fits: bool) {
        if let Some(transcript) = &mut self.transcript {
            transcript.note(text, style.font, ink, fits);
        }
    }
}

fn shortened(text: &str, font: &Font, width: i32) -> String {
    let mut shown = text.to_owned();
    if font.width(text) > width {
        while font.width(&shown) + font.width("…") >= width && shown.pop().is_some() {}
        shown.push('…');
    }
    shown
}

/// A word too long for any line, such as a path, is broken where it must be.
fn pieces<'a>(mut word: &'a str, font: &Font, width: i32) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    while font.width(word) > width {
        let starts = word.char_indices().skip(1).map(|(start, _)| start);
        let Some(end) = starts.take_while(|&end| font.width(&word[..end]) <= width).last() else {
            break;
        };
        pieces.push(&word[..end]);
        word = &word[end..];
    }
    pieces.push(word);
    pieces
}

/// A number whose thousands are set apart by spaces is one word, and so are "4. bot" and "3 s".
fn words(text: &str) -> Vec<String> {
    let is_thousands = |word: &str| word.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let is_a_time = |word: &str| matches!(word.trim_end_matches([')', '.', ',']), "s" | "mp");
    let words: Vec<_> = text.split_ascii_whitespace().collect();
    let are_one = |left: &&str, right: &&str| {
        let is_a_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let is_an_ordinal = left.strip_suffix('.').is_some_and(is_a_number);
        is_a_number(left) && is_thousands(right)
            || left.ends_with(|last: char| last.is_ascii_digit()) && is_a_time(right)
            || is_an_ordinal && right.starts_with(char::is_lowercase)
    };
    words.chunk_by(are_one).map(|parts| parts.join(" ")).collect()
}

fn wrapped(text: &str, font: &Font, width: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words(text).iter().flat_map(|word| pieces(word, font, width)) {
        match lines.last_mut() {
            Some(line) if font.width(&format!("{line} {word}")) <= width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_never_ends_in_the_middle_of_a_number() {
        assert_eq!(wrapped("a tét 40 000 000 Ft", &BODY, 64), ["a tét", "40 000 000", "Ft"]);
        assert_eq!(wrapped("Ann (1,3 s)", &BODY, BODY.width("Ann (1,3")), ["Ann", "(1,3 s)"]);
    }

    #[test]
    fn the_transcript_has_whole_strings_and_their_flaws() {
        let (mut frame, devices, mut transcript) =
            (Frame::screen(), Devices::default(), Transcript::new(String::new(), Language::En));
        let mut canvas = Canvas::new(&mut frame, &devices, Language::En, Some(&mut transcript));
        let area = Rect::new(10, 10, 40, 30);
        canvas.paragraph(Text::verbatim("two short lines"), area.column(0, 50), Style::BODY);
        canvas.write(Text::verbatim("on top"), area, Style::BODY);
        canvas.write(Text::verbatim("far too long for it"), area.moved(0, 50), Style::BODY);
        canvas.write(Text::verbatim("鴨"), area.moved(0, 100), Style::BODY);
        assert_eq!(transcript.text(), ["two short lines", "on top", "far too long for it", "鴨"]);
        let flaws = ["overlaps: on top", "does not fit: far too long for it", "lacks a glyph: 鴨"];
        assert_eq!(transcript.flaws, flaws);
    }

    #[test]
    fn a_broken_word_is_a_flaw_only_in_our_own_text() {
        let (mut frame, devices, mut transcript) =
            (Frame::screen(), Devices::default(), Transcript::new(String::new(), Language::En));
        let mut canvas = Canvas::new(&mut frame, &devices, Language::En, Some(&mut transcript));
        let narrow = Rect::new(10, 10, 30, 100);
        canvas.paragraph(crate::ui::Msg::LEADERBOARD, narrow, Style::BODY);
        canvas.paragraph(Text::verbatim("Llanfairpwllgwyngyll"), narrow.moved(50, 0), Style::BODY);
        assert_eq!(transcript.flaws, ["does not fit: Leaderboard"]);
    }
}
