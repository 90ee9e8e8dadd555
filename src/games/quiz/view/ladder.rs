use super::studio::RIM;
use crate::games::quiz::flow::Round;
use crate::gfx::sprites::PRIZE_COIN;
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Style};

const TALLEST_RUNG: i32 = 21;

/// It hangs from the top of `room`. The safe levels are white, on plates of their own.
pub(super) fn draw(canvas: &mut Canvas, round: &Round, room: Rect) {
    let (terms, number) = (&round.seat.terms, round.seat.number);
    let levels = terms.questions();
    let height = ((room.height - 10) / levels as i32).min(TALLEST_RUNG);
    let panel = room.row(0, levels as i32 * height + 10);
    canvas.tinted_panel(panel, RIM);
    for level in 1..=levels {
        let rung =
            panel.inset(4, 5).row((levels - level) as i32 * height, height).inset(0, height / 16);
        let style = if level == number {
            canvas.bevel(rung, Color::GOLD, Color::CREAM);
            Style::DARK
        } else if terms.is_safe(level) {
            canvas.bevel(rung, Color::COBALT, Color::BLUE);
            Style::BODY
        } else {
            Style::BODY.color(if level < number { Color::STEEL } else { Color::ORANGE })
        };
        canvas.write(level, rung.column(1, 13), style.right());
        if level <= round.right_answers() {
            let spin = if level == round.right_answers() { canvas.age / 6 } else { 0 };
            canvas.frame.draw_centred(PRIZE_COIN.frame(spin), rung.column(16, 10));
        }
        canvas.write(round.money(terms.prize_at(level)), rung.inset(3, 0).after(20), style.right());
    }
}
