//! The bubble by the vessel in hand, which shows what it still needs.

use super::Sight;
use super::art::{Size, places_in_row};
use crate::games::potions::rules::{Alchemist, Potion};
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Msg, Style, Text};

const PADDING: i32 = 3;

/// A potion, and the ingredients that it lacks.
struct Line<'a> {
    potion: &'a Potion,
    lacking: Vec<usize>,
    size: Size,
}

impl Line<'_> {
    fn width(&self) -> i32 {
        (self.lacking.len() as i32 + 1) * (self.size.pixels() + 1) + 5
    }
}

impl Sight<'_> {
    pub(super) fn draw_needs(&self, canvas: &mut Canvas, alchemist: &Alchemist) {
        let is_tight = self.pane.is_split() || self.lab.is_shared();
        let (most_lines, most_width) = if is_tight { (1, 70) } else { (3, 114) };
        let (rack, mix) = (&alchemist.rack, alchemist.mix_in_hand());
        let aims = rack.aims_nearest_first(alchemist.in_hand);
        if aims.is_empty() || mix.is_empty() && aims.len() > most_lines.min(2) {
            let word = if aims.is_empty() { Msg::VESSEL_TOO_SMALL } else { Msg::VESSEL_EMPTY };
            let width = canvas.measure(&word.into(), Style::BODY) + 2;
            let inside = self.draw_bubble(canvas, alchemist, width, 9);
            canvas.begin_layer(canvas.age);
            return canvas.write(word, inside, Style::BODY.color(Color::MIST).centred());
        }
        let lines = aims.iter().take(most_lines).enumerate().map(|(place, potion)| {
            let large = Line { potion, lacking: potion.lacking(mix), size: Size::Large };
            let fits = place == 0 && large.width() <= most_width;
            if fits { large } else { Line { size: Size::Small, ..large } }
        });
        let lines: Vec<_> = lines.collect();
        let width = lines.iter().map(Line::width).max().unwrap_or(0).min(most_width);
        let height = lines.iter().map(|line| line.size.pixels() + 1).sum::<i32>() - 1;
        let mut rest = self.draw_bubble(canvas, alchemist, width, height);
        for line in &lines {
            self.draw_line(canvas, line, rest.row(0, line.size.pixels()));
            rest = rest.moved(0, line.size.pixels() + 1);
        }
        if !self.is_secret(lines[0].potion.recipe) {
            let names = lines[0].lacking.iter().map(|&index| {
                let ingredient = &self.lab.rules.ingredients[index];
                ingredient.id.named(ingredient.name.as_ref()).into()
            });
            canvas.describe(Msg::VESSEL_NEEDS.with("parts", Text::List(names.collect())));
        }
    }

    /// Under the vessel, or above it where the floor is in the way. Returns its inside.
    fn draw_bubble(
        &self,
        canvas: &mut Canvas,
        alchemist: &Alchemist,
        width: i32,
        height: i32,
    ) -> Rect {
        let vessel = self.pane.vessel(self.lab, alchemist);
        let size = vessel.centred(width + 2 * PADDING, height + 2 * PADDING);
        // By the tallest bubble, so that it does not jump about as its contents change.
        let is_below = !self.pane.is_split() || vessel.bottom() + 26 <= self.pane.area.bottom();
        let lowest = self.pane.area.bottom() - size.height - 1;
        let y =
            if is_below { (vessel.bottom() + 3).min(lowest) } else { vessel.y - size.height - 3 };
        let bubble = Rect { y, ..size };
        let rim =
            if self.crew.len() > 1 { self.tint_of(alchemist.player).main() } else { Color::CREAM };
        canvas.rounded(bubble.inset(-1, -1), Color::INK);
        for step in 0..3 {
            let y = if is_below { bubble.y - 1 - step } else { bubble.bottom() + step };
            let sliver = Rect::new(vessel.centre_x() - 2 + step, y, 5 - 2 * step, 1);
            canvas.frame.fill(sliver.inset(-1, 0), Color::INK);
            canvas.frame.fill(sliver, rim);
        }
        canvas.rounded(bubble, rim);
        canvas.rounded(bubble.inset(1, 1), Color::DUSK);
        bubble.inset(PADDING, PADDING)
    }

    /// The ingredients first, then what they make.
    fn draw_line(&self, canvas: &mut Canvas, line: &Line, area: Rect) {
        let (recipe, size) = (line.potion.recipe, line.size.pixels());
        let area = area.column(0, line.width().min(area.width));
        let parts = area.column(0, area.width - size - 6);
        for (&index, place) in
            line.lacking.iter().zip(places_in_row(parts, line.lacking.len(), size))
        {
            canvas.frame.draw_centred(self.part(recipe, index, line.size), place);
        }
        for step in 0..3 {
            canvas
                .frame
                .fill(area.column(parts.width + 2 + step, 1).centred(1, 5 - 2 * step), Color::ASH);
        }
        canvas.frame.draw_centred(self.bottle(recipe, line.size), area.after(area.width - size));
    }
}
