use super::Board;
use crate::base::TICKS_PER_SECOND;
use crate::games::ducks::rules::World;
use crate::gfx::sprites::ICON_CLOCK;
use crate::gfx::{Color, Rect, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

const URGENT_SECONDS: u32 = 10;

/// Just above the arena, or on its top wall where there is no room.
pub(crate) fn draw_clock(canvas: &mut Canvas, world: &World, board: Board) {
    let Some(seconds) = world.ticks_left().map(|ticks| ticks.div_ceil(TICKS_PER_SECOND)) else {
        return;
    };
    let (text, tint, color) = match seconds {
        0 => (Msg::HURRY.into(), Tint::RED, Color::CORAL),
        1..=URGENT_SECONDS => (Text::minutes(seconds), Tint::RED, Color::CORAL),
        _ => (Text::minutes(seconds), Tint::SLATE, Color::WHITE),
    };
    let width = canvas.measure(&text, Style::HEADING) + 31;
    let plate = Rect { y: (board.0.y - 23).max(0), height: 22, ..board.0 }.centred(width, 22);
    canvas.tinted_panel(plate, tint);
    canvas.frame.draw_centred(ICON_CLOCK, plate.column(6, 12));
    canvas.write(text, plate.after(22), Style::HEADING.color(color));
}
