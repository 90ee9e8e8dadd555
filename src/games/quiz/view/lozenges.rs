//! A question in its long lozenge, and its answers in four more, two by two.

use super::studio::RIM;
use crate::base::Tick;
use crate::games::quiz::flow::Verdict;
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::ui::{Canvas, Style, Text};

const ANSWERS_Y: i32 = 263;
const ANSWER: (i32, i32) = (312, 38);
const QUESTION_HEIGHT: i32 = 42;
/// From a lozenge's tip to where its words may begin.
const TIP: i32 = 16;
const PLAIN: Tint = Tint([Color::INK, Color::NAVY, Color::SKY, Color::COBALT]);

/// How an answer is marked.
#[derive(Clone, Copy)]
pub(super) struct Marking {
    pub(super) verdict: Verdict,
    pub(super) is_picked: bool,
    pub(super) has_focus: bool,
    /// The right one blinks at first.
    pub(super) is_blinking: bool,
}

impl Marking {
    pub(super) const NONE: Self =
        Self { verdict: Verdict::Open, is_picked: false, has_focus: false, is_blinking: false };

    pub(super) fn blinks_at(age: Tick) -> bool {
        age < 48 && age / 8 % 2 == 1
    }

    /// Its lower half, its face, its rim and its shine.
    pub(super) fn colours(self) -> Tint {
        match self.verdict {
            Verdict::Right if self.is_blinking => {
                Tint([Color::GRASS, Color::LEAF, Color::WHITE, Color::LIME])
            }
            Verdict::Right => Tint([Color::FOREST, Color::GREEN, Color::LIME, Color::GRASS]),
            Verdict::Wrong => Tint([Color::WINE, Color::CRIMSON, Color::CORAL, Color::RED]),
            Verdict::Open if self.is_picked => {
                Tint([Color::UMBER, Color::RUST, Color::YELLOW, Color::ORANGE])
            }
            Verdict::Open if self.has_focus => {
                Tint([Color::NAVY, Color::COBALT, Color::WHITE, Color::BLUE])
            }
            Verdict::Open => PLAIN,
        }
    }
}

/// A bar with pointed ends, lit from above.
pub(super) fn draw_lozenge(canvas: &mut Canvas, area: Rect, colours: Tint) {
    let depth = (area.height / 3).min(TIP - 3);
    let line = |row: i32| {
        let from_middle = (2 * row + 1 - area.height).abs();
        area.row(row, 1).inset(from_middle * depth / area.height, 0)
    };
    for row in 0..area.height {
        canvas.frame.fill(line(row), colours.main());
        let face = line(row).inset(2, 0);
        match row {
            _ if row == 0 || row == area.height - 1 => {}
            1 => canvas.frame.fill(face, colours.lightest()),
            _ if row >= area.height - 3 => canvas.frame.fill(face, colours.darkest()),
            _ => canvas.frame.fill(face, colours.dark()),
        }
        if row > 1 && row < area.height - 1 && row >= area.height - 6 {
            canvas.frame.dither(face, colours.darkest());
        }
    }
}

fn draw_wire(canvas: &mut Canvas, through: Rect) {
    canvas.frame.fill(SCREEN.row(through.centre_y() - 1, 1), RIM.lightest());
    canvas.frame.fill(SCREEN.row(through.centre_y(), 1), RIM.dark());
}

/// In large letters if two lines hold it. It grows upwards for a very long one. Returns its top.
pub(super) fn draw_question(canvas: &mut Canvas, text: Text) -> i32 {
    canvas.frame.shade(SCREEN.row(ANSWERS_Y - 24, SCREEN.height));
    let width = SCREEN.width - 16 - 2 * TIP;
    let is_short = canvas.paragraph_height(&text, width, Style::HEADING) < 40;
    let style = if is_short { Style::HEADING } else { Style::BODY }.centred();
    let height = (canvas.paragraph_height(&text, width, style) + 5).max(QUESTION_HEIGHT);
    let area = SCREEN.row(ANSWERS_Y - 3 - height, height).inset(8, 0);
    draw_wire(canvas, area);
    draw_lozenge(canvas, area, PLAIN);
    canvas.paragraph(text, area.inset(TIP, 1), style);
    (0..4).step_by(2).for_each(|answer| draw_wire(canvas, place_of(answer)));
    area.y
}

/// A small one that stands on the question's.
pub(super) fn draw_caption(canvas: &mut Canvas, text: Text, centre_x: i32, bottom: i32) {
    let style = Style::BODY.color(Color::YELLOW).centred();
    let width = canvas.measure(&text, style) + 24;
    let area = Rect::new((centre_x - width / 2).max(2), bottom - 15, width, 16);
    canvas.begin_layer(canvas.age);
    draw_lozenge(canvas, area, Tint([Color::INK, Color::NIGHT, Color::GOLD, Color::DUSK]));
    canvas.write(text, area, style);
}

pub(super) fn place_of(answer: usize) -> Rect {
    let (column, row) = (answer as i32 % 2, answer as i32 / 2);
    Rect::new(6 + column * (ANSWER.0 + 4), ANSWERS_Y + row * (ANSWER.1 + 2), ANSWER.0, ANSWER.1)
}

/// Where its letter or button goes.
pub(super) fn label_of(answer: usize) -> Rect {
    place_of(answer).column(TIP - 4, 24)
}

/// `rank` is its place in an order, from 0.
pub(super) fn draw_answer(
    canvas: &mut Canvas,
    answer: usize,
    text: Option<Text>,
    marking: Marking,
    rank: Option<usize>,
) {
    let area = place_of(answer);
    draw_lozenge(canvas, area, marking.colours());
    let words = area.column(TIP + 24, area.width - 2 * TIP - 30);
    if let Some(text) = text {
        let style = canvas.fitting(&text, words, Style::HEADING);
        canvas.paragraph(text, words, style);
    }
    if let Some(rank) = rank {
        canvas.write(rank as u32 + 1, area.after(area.width - TIP - 6).column(0, 12), Style::TITLE);
    }
}
