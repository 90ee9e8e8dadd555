use crate::base::TICKS_PER_SECOND;
use crate::games::ducks::rules::World;
use crate::gfx::{Color, Rect, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

const URGENT_SECONDS: u32 = 10;

pub(super) fn draw(canvas: &mut Canvas, world: &World, plate: Rect) {
    let Some(seconds) = world.ticks_left().map(|ticks| ticks.div_ceil(TICKS_PER_SECOND)) else {
        return;
    };
    let (text, tint, color) = match seconds {
        0 if world.is_in_overtime() => (overtime(world), Tint::GOLD, Color::YELLOW),
        0 if world.rules().closes_in() => (Msg::HURRY.into(), Tint::RED, Color::CORAL),
        ..=URGENT_SECONDS => (Text::minutes(seconds), Tint::RED, Color::CORAL),
        _ => (Text::minutes(seconds), Tint::SLATE, Color::WHITE),
    };
    draw_clock_face(canvas, text, tint, color, plate);
}

/// The word and the time to a draw, by turns.
fn overtime(world: &World) -> Text {
    let rules = world.rules();
    let left = (rules.round_ticks + rules.modes.overtime_ticks).saturating_sub(world.tick());
    let is_the_words_turn =
        ((world.tick() - rules.round_ticks) / TICKS_PER_SECOND).is_multiple_of(3);
    if is_the_words_turn {
        Msg::OVERTIME.into()
    } else {
        Text::minutes(left.div_ceil(TICKS_PER_SECOND))
    }
}

pub(crate) fn draw_clock_face(
    canvas: &mut Canvas,
    text: Text,
    rim: Tint,
    color: Color,
    plate: Rect,
) {
    let (plate, face) =
        (plate.inset(2, 0).row(0, plate.height - 2), plate.inset(5, 0).moved(0, -1));
    canvas.tinted_panel(plate, rim);
    let style = canvas.fitting(&text, face, Style::HEADING.color(color).centred());
    canvas.write(text, face, style);
}
