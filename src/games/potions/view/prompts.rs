//! Among several players: who is who, and which buttons are theirs.

use super::{Pane, Sight};
use crate::games::potions::rules::Alchemist;
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Msg, Prompt, Style, Text};

const LINE: i32 = 18;

/// The buttons of a person at this screen.
pub(crate) struct SeatKeys {
    pub(crate) steering: Vec<Prompt>,
    pub(crate) next: Option<Prompt>,
    pub(crate) auto: Option<Prompt>,
    pub(crate) is_a_pad: bool,
    pub(crate) has_mouse: bool,
    /// The mouse is a finger.
    pub(crate) is_touch: bool,
}

/// Buttons, and what they do.
struct Line<'a>(&'a [Prompt], Option<Text>);

impl Line<'_> {
    fn caps_width(&self, canvas: &Canvas) -> i32 {
        self.0.iter().map(|key| canvas.prompt_width(key) + 3).sum::<i32>() + 1
    }

    fn width(&self, canvas: &Canvas) -> i32 {
        let label = self.1.as_ref().map_or(0, |label| canvas.measure(label, Style::BODY) + 5);
        self.caps_width(canvas) + label
    }

    fn draw(&self, canvas: &mut Canvas, place: Rect, color: Color) {
        let caps = self.caps_width(canvas);
        canvas.prompts(self.0, place.column(0, caps));
        if let Some(label) = self.1.clone() {
            canvas.write(label, place.after(caps + 1), Style::BODY.color(color));
        }
    }
}

impl Sight<'_> {
    /// For the countdown. A bot has only its name.
    pub(super) fn introduce(&self, canvas: &mut Canvas, who: &Alchemist, keys: Option<&SeatKeys>) {
        let (vessel, tint) = (self.pane.vessel(self.lab, who), self.tint_of(who.player));
        let steering = keys.map_or(&[][..], |keys| &keys.steering);
        let name = self.lab.is_shared().then(|| self.crew[who.player].name());
        let mut lines = vec![Line(steering, name)];
        if let Some(keys) = keys {
            let auto = if who.auto { Msg::HINT_AUTO_ON } else { Msg::HINT_AUTO_OFF };
            let actions = match self.lab.is_shared() {
                true => vec![(&keys.next, Msg::HINT_PASS)],
                false => vec![(&keys.next, Msg::HINT_NEXT), (&keys.auto, auto)],
            };
            let bound = actions.into_iter().filter(|(key, _)| key.is_some());
            lines.extend(bound.map(|(key, label)| Line(key.as_slice(), Some(label.into()))));
        } else if !self.lab.is_shared() {
            return;
        }
        let width = lines.iter().map(|line| line.width(canvas)).max().unwrap_or(0);
        let plate =
            Rect { x: vessel.right() + 6, ..vessel.centred(width, LINE * lines.len() as i32) };
        canvas.begin_layer(canvas.age);
        canvas.rounded(plate.inset(-1, -1), tint.main());
        canvas.rounded(plate, Color::INK);
        for (row, line) in (0..).zip(&lines) {
            line.draw(canvas, plate.row(LINE * row, LINE), tint.lightest());
        }
    }

    /// When one is worth making, in the colour of the friend who would get it.
    pub(super) fn urge_pass(&self, canvas: &mut Canvas, who: usize, keys: &SeatKeys) {
        let Some(pass) = self.lab.best_pass(who).filter(|pass| pass.is_a_gain) else { return };
        if keys.has_mouse {
            // Only now, since a finger also presses to steer.
            canvas.offer(self.pane.area, Pane::vessel_spot(who, 0));
        }
        let (line, tint) =
            (Line(keys.next.as_slice(), Some(Msg::PASS_NOW.into())), self.tint_of(pass.to));
        let (vessel, width) =
            (self.pane.vessel(self.lab, &self.lab.alchemists[who]), line.width(canvas));
        let (x, y) = ((vessel.x + 2 - width).max(1), (vessel.y - 22).max(self.pane.area.y + 1));
        let (plate, is_lit) = (Rect::new(x, y, width, LINE), (canvas.age / 12).is_multiple_of(2));
        canvas.begin_layer(canvas.age);
        canvas.rounded(plate.inset(-1, -1), if is_lit { Color::WHITE } else { tint.main() });
        canvas.rounded(plate, Color::INK);
        line.draw(canvas, plate, tint.lightest());
    }
}
