//! The numbers and words that rise from a stack.

use super::words::in_brief;
use crate::base::Tick;
use crate::gfx::sprites::MARK_SKULL;
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Style, Text};

const FLOATS_FOR: Tick = 60;

struct Floater {
    text: Text,
    color: Color,
    kills: u64,
    feet: (i32, i32),
    age: Tick,
}

#[derive(Default)]
pub(super) struct Floaters(Vec<Floater>);

impl Floaters {
    /// It replaces any other over the same feet.
    pub(super) fn add(&mut self, feet: (i32, i32), text: Text, color: Color, kills: u64) {
        self.0.retain(|floater| floater.feet != feet);
        self.0.push(Floater { text, color, kills, feet, age: 0 });
    }

    pub(super) fn tick(&mut self) {
        self.0.iter_mut().for_each(|floater| floater.age += 1);
        self.0.retain(|floater| floater.age < FLOATS_FOR);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        self.0.iter().for_each(|floater| draw_floater(canvas, floater));
    }
}

fn draw_floater(canvas: &mut Canvas, floater: &Floater) {
    let rise = (floater.age as i32).min(30) / 2;
    let style = Style::HEADING.color(floater.color).outlined().centred();
    let width = canvas.measure(&floater.text, style);
    let centre = floater.feet.0.clamp(width / 2 + 2, 638 - width / 2);
    let line = Rect::new(centre, (floater.feet.1 - 52 - rise).max(34), 0, 0).centred(width + 2, 18);
    canvas.begin_layer(canvas.age);
    canvas.write(floater.text.clone(), line, style);
    if floater.kills > 0 {
        let below = line.row(15, 12).centred(0, 12);
        canvas.frame.draw_centred(MARK_SKULL, below.column(-11, 9));
        canvas.write(
            in_brief(floater.kills),
            below.column(0, 40),
            Style::BODY.color(Color::CORAL).outlined(),
        );
    }
}
