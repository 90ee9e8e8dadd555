use super::set::RIM;
use crate::games::quiz::flow::{Round, forints};
use crate::games::quiz::rules::{QUESTIONS, is_safe_level, prize_for};
use crate::gfx::sprites::PRIZE_COIN;
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Style};

const RUNG: i32 = 21;

/// The safe levels are white, on plates of their own.
pub(super) fn draw(canvas: &mut Canvas, round: &Round, panel: Rect) {
    canvas.tinted_panel(panel, RIM);
    let rungs = panel.inset(5, 0).centred(panel.width - 10, QUESTIONS as i32 * RUNG);
    for level in 1..=QUESTIONS {
        let rung = rungs.row((QUESTIONS - level) as i32 * RUNG, RUNG).inset(0, 1);
        let style = if level == round.show.number {
            canvas.bevel(rung, Color::GOLD, Color::CREAM);
            Style::DARK
        } else if is_safe_level(level) {
            canvas.bevel(rung, Color::COBALT, Color::BLUE);
            Style::BODY
        } else {
            Style::BODY.color(if level < round.show.number { Color::STEEL } else { Color::ORANGE })
        };
        canvas.write(level, rung.column(2, 14), style.right());
        if level <= round.right_answers() {
            let spin = if level == round.right_answers() { canvas.age / 6 } else { 0 };
            canvas.frame.draw_centred(PRIZE_COIN.frame(spin), rung.column(20, 10));
        }
        canvas.write(forints(prize_for(level)), rung.inset(4, 0).after(28), style.right());
    }
}
