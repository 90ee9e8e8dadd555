//! Text laid out for a terminal.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Language, Text};
use crate::gfx::{BODY, Color, Frame};
use crate::lang::steers_text;

/// What a piece of text is for. The host chooses its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Plain,
    Quiet,
    Title,
    Key,
    Good,
    Bad,
}

pub(crate) type Line = Vec<(String, Ink)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Page {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) language: Language,
    lines: Vec<Line>,
}

impl Page {
    pub(crate) fn new(width: usize, height: usize, language: Language) -> Self {
        Self { width, height, language, lines: Vec::new() }
    }

    /// What would steer the terminal becomes a space.
    pub(crate) fn say(&self, text: impl Into<Text>) -> String {
        text.into().translate(self.language).replace(steers_text, " ")
    }

    pub(crate) fn rows_left(&self) -> usize {
        self.height.saturating_sub(self.lines.len())
    }

    /// It goes if the page is too short.
    pub(crate) fn gap(&mut self) {
        self.lines.push(Line::new());
    }

    pub(crate) fn line(&mut self, spans: impl IntoIterator<Item = (String, Ink)>) {
        self.lines.push(spans.into_iter().collect());
    }

    pub(crate) fn paragraph(&mut self, text: impl Into<Text>, ink: Ink) {
        self.hanging((String::new(), ink), text, ink);
    }

    /// Wrapped, with its later lines indented as far as the lead goes.
    pub(crate) fn hanging(&mut self, mut lead: (String, Ink), text: impl Into<Text>, ink: Ink) {
        let indent = lead.0.width();
        for line in wrapped(&self.say(text), self.width.saturating_sub(indent).max(2)) {
            self.line([std::mem::replace(&mut lead, (" ".repeat(indent), ink)), (line, ink)]);
        }
    }

    /// Side by side, each on the next line if it would not fit on this one.
    pub(crate) fn flow(&mut self, groups: impl IntoIterator<Item = Line>, spacing: usize) {
        let mut line = Line::new();
        for group in groups {
            if !line.is_empty() && width_of(&line) + spacing + width_of(&group) > self.width {
                self.lines.push(std::mem::take(&mut line));
            }
            if !line.is_empty() {
                line.push((" ".repeat(spacing), Ink::Plain));
            }
            line.extend(group);
        }
        self.lines.push(line);
    }

    pub(crate) fn left_and_right(&mut self, mut left: Line, right: Line) {
        let between = self.width.saturating_sub(width_of(&left) + width_of(&right)).max(1);
        left.push((" ".repeat(between), Ink::Plain));
        self.line(left.into_iter().chain(right));
    }

    /// In the window's own font, two pixels to a character, or plainly where there is no room.
    pub(crate) fn large_title(&mut self, text: impl Into<Text>) {
        let text = self.say(text).to_uppercase();
        let fits = |words: &str| BODY.width(words) as usize <= self.width && self.height >= 20;
        // Of a long title, only the last word is large.
        let text = match text.rsplit_once(' ') {
            _ if fits(&text) => text,
            Some((first, last)) if fits(last) => {
                self.line([(format!("{first:^0$}", self.width), Ink::Title)]);
                last.to_owned()
            }
            _ => return self.line([(text, Ink::Title)]),
        };
        let width = BODY.width(&text) as usize;
        let mut frame = Frame::new(width as i32, BODY.height);
        let paper = frame.pixels()[0];
        BODY.draw(&mut frame, &text, (0, 0), Color::WHITE, &[]);
        let inked: Vec<_> = frame.pixels().iter().map(|&index| index != paper).collect();
        let rows: Vec<_> = inked.chunks(width).collect();
        let margin = " ".repeat((self.width - width) / 2);
        for pair in rows.chunks_exact(2).filter(|pair| pair.concat().contains(&true)) {
            let block = |x: usize| {
                [' ', '▄', '▀', '█'][2 * usize::from(pair[0][x]) + usize::from(pair[1][x])]
            };
            self.line([(margin.chars().chain((0..width).map(block)).collect(), Ink::Title)]);
        }
    }

    /// Cut down to the page's size. The gaps go first, and then the top.
    pub(crate) fn into_lines(mut self) -> Vec<Line> {
        while self.lines.len() > self.height {
            self.lines.remove(self.lines.iter().position(Vec::is_empty).unwrap_or(0));
        }
        for line in &mut self.lines {
            let mut room = self.width;
            for (text, _) in line {
                text.truncate(fitting(text, room).len());
                room = room.saturating_sub(text.width());
            }
        }
        self.lines
    }

    /// Exactly this wide, with spaces added on the right.
    pub(crate) fn cell(text: &str, width: usize) -> String {
        let shown = match text.width() > width {
            true => format!("{}…", fitting(text, width.saturating_sub(1))),
            false => text.to_owned(),
        };
        format!("{shown}{}", " ".repeat(width.saturating_sub(shown.width())))
    }
}

fn width_of(line: &Line) -> usize {
    line.iter().map(|(text, _)| text.width()).sum()
}

/// As much of its start as fits.
fn fitting(text: &str, width: usize) -> &str {
    let mut used = 0;
    let overflows = |character: char| {
        used += character.width().unwrap_or(0);
        used > width
    };
    &text[..text.find(overflows).unwrap_or(text.len())]
}

fn wrapped(mut text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    while fitting(text, width) != text {
        let at_a_space = fitting(text, width + 1).rfind(' ').filter(|&space| space > 0);
        let end = at_a_space.unwrap_or(fitting(text, width).len()).max(text.ceil_char_boundary(1));
        lines.push(text[..end].to_owned());
        text = text[end..].trim_start();
    }
    lines.push(text.to_owned());
    lines
}
