//! The audience's vote, as bars.

use super::studio::RIM;
use crate::base::Tick;
use crate::games::quiz::rules::{HotSeat, LETTERS};
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Style, Text};

const BARS_GROW_FOR: Tick = 60;
const TALLEST: u32 = 56;

/// With its top left corner at `(x, y)`, if there has been one.
pub(super) fn draw(canvas: &mut Canvas, seat: &HotSeat, (x, y): (i32, i32), age: Tick) {
    let Some(votes) = seat.votes else { return };
    let panel = Rect::new(x, y, 120, 96);
    canvas.tinted_panel(panel, RIM);
    for &answer in &seat.standing {
        let column = panel.inset(6, 4).column(answer as i32 * 27, 27);
        let height =
            (votes[answer] * TALLEST * age.min(BARS_GROW_FOR) / BARS_GROW_FOR / 100) as i32 + 2;
        let bar = column.row(74 - height, height).inset(5, 0);
        canvas.bevel(bar, Color::VIOLET, Color::LILAC);
        canvas.write(
            Text::verbatim(LETTERS[answer]),
            column.row(75, 13),
            Style::BODY.color(Color::GOLD).centred(),
        );
        let share = Text::verbatim(format!("{}%", votes[answer]));
        canvas.write(share, column.row(bar.y - column.y - 13, 13), Style::BODY.centred());
    }
}
