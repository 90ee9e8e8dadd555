//! The main menu, the two text fields and the result.

use super::set::{self, Mood, RIM};
use super::{hint_for, offer_to_mouse};
use crate::base::{Random, Tick};
use crate::games::quiz::flow::{Flow, Outcome, Setting};
use crate::games::quiz::rules::Ending;
use crate::games::quiz::scoring::SCORING;
use crate::gfx::sprites::{PRIZE_COIN, PRIZE_CUP};
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::stage::Shared;
use crate::ui::{Canvas, LetterBoard, Msg, Style, Text};

/// Draws the studio, and returns a panel under the stage that eases in.
pub(super) fn studio_with_panel(canvas: &mut Canvas, mood: Mood, panel: Rect, age: Tick) -> Rect {
    set::draw(canvas, SCREEN.centre_x(), mood, Color::COBALT);
    let clock = std::mem::replace(&mut canvas.age, age);
    let panel = canvas.eased(panel);
    canvas.age = clock;
    canvas.tinted_panel(panel, RIM);
    panel
}

pub(super) fn draw_menu(canvas: &mut Canvas, flow: &Flow, age: Tick) {
    let panel = studio_with_panel(canvas, Mood::Calm, SCREEN.row(158, 112).inset(200, 0), age);
    for (index, (offer, label)) in (0..).zip(flow.offers()) {
        let row = panel.inset(7, 8).row(index * 24, 24);
        if offer_to_mouse(canvas, offer, row) || index == 0 && canvas.devices.pointer().is_none() {
            canvas.highlight(row.inset(0, 1));
        }
        canvas.prompt(&hint_for(offer, canvas).prompt(canvas.devices), row.column(10, 44));
        canvas.write(label, row.after(66), Style::HEADING);
    }
    let settings = Text::List(Setting::ALL.map(|setting| setting.line(flow.options())).into());
    canvas.write(Msg::QUIZ_ABOUT, SCREEN.row(281, 14), Style::BODY.color(Color::MIST).centred());
    canvas.write(settings, SCREEN.row(296, 14), Style::BODY.color(Color::GOLD).centred());
    if let Some(skipped) = flow.skipped_rows() {
        canvas.paragraph(
            skipped,
            SCREEN.row(312, 28).inset(8, 0),
            Style::BODY.color(Color::CORAL).centred(),
        );
    }
}

/// Whose game it is, once that is not obvious.
pub(crate) fn draw_contestant(canvas: &mut Canvas, shared: &Shared) {
    let [who, _] = shared.whose_turn(&SCORING);
    if who.name.is_none() && shared.company.people().count() < 2 {
        return;
    }
    let (name, tint) = (who.label(), who.colour.tint());
    let card = Rect::new(4, 4, canvas.measure(&name, Style::BODY) + 42, 42);
    canvas.tinted_panel(card, tint);
    who.draw_small(canvas.frame, (card.x + 18, card.bottom() - 3), canvas.age);
    canvas.write(name, card.after(33), Style::BODY.color(tint.lightest()));
}

pub(super) fn draw_path(canvas: &mut Canvas, flow: &Flow, typed: &str) {
    let Some([reason, request]) = flow.path_request() else { return };
    let panel =
        studio_with_panel(canvas, Mood::Sorrow, SCREEN.row(154, 180).inset(14, 0), canvas.age);
    let inside = panel.inset(12, 8);
    canvas.write(Msg::CANNOT_OPEN, inside.row(0, 22), Style::HEADING.color(Color::CORAL).centred());
    canvas.paragraph(reason, inside.row(24, 90), Style::BODY.centred());
    canvas.write(request, inside.row(118, 16), Style::BODY.color(Color::YELLOW));
    canvas.text_field(typed, inside.row(138, 22), Style::BODY);
}

pub(super) fn draw_name(canvas: &mut Canvas, typed: &str, letters: LetterBoard, age: Tick) {
    let has_board = canvas.devices.last_used_pad();
    let area = if has_board { SCREEN.row(152, 186) } else { SCREEN.row(190, 74) };
    let panel = studio_with_panel(canvas, Mood::Asking, area.inset(130, 0), age);
    canvas.write(Msg::ASK_NAME, panel.row(8, 22), Style::TITLE);
    canvas.text_field(typed, panel.row(35, 26).inset(22, 0), Style::HEADING);
    if has_board {
        let (width, height) = LetterBoard::SIZE;
        letters.draw(canvas, panel.row(68, height).centred(width, height), typed, Msg::HINT_START);
    }
}

/// It shows the end of a text that is too long for it.
pub(super) fn draw_result(canvas: &mut Canvas, outcome: &Outcome, age: Tick) {
    let has_won = outcome.entry.prize > 0;
    let mood = if has_won { Mood::Joy } else { Mood::Sorrow };
    let panel = studio_with_panel(canvas, mood, SCREEN.row(156, 176).inset(60, 0), age);
    if outcome.show.ending == Some(Ending::Won) {
        rain_coins(canvas, age);
        canvas.tinted_panel(panel, Tint::GOLD);
    }
    let inside = panel.inset(12, 8);
    let (headline, line) = (outcome.headline(), inside.row(2, 22));
    let style = canvas.fitting(&headline, line, Style::TITLE);
    canvas.write(headline, line, style);
    if let Some(correction) = outcome.correction() {
        canvas.paragraph(correction, inside.row(26, 28), Style::BODY.color(Color::CORAL).centred());
    }
    for (index, figure) in (0..).zip(outcome.figures()) {
        canvas.write(figure, inside.row(60 + 24 * index, 22), Style::HEADING.centred());
    }
    for x in [40, inside.width - 80].into_iter().filter(|_| has_won) {
        canvas
            .frame
            .draw_centred(PRIZE_CUP.frame(canvas.age / 8), inside.row(60, 46).column(x, 40));
    }
    let color = if outcome.rank.is_ok() { Color::GOLD } else { Color::CORAL };
    canvas.paragraph(outcome.standing(), inside.row(116, 42), Style::BODY.color(color).centred());
}

fn rain_coins(canvas: &mut Canvas, age: Tick) {
    let mut scatter = Random::new(9);
    for coin in 0..70 {
        let (x, start, speed) = (scatter.between(0, 630), scatter.below(400), 2 + scatter.below(3));
        let y = ((age % 100_000 * speed / 2 + start) % 400) as i32 - 20;
        canvas.frame.draw(PRIZE_COIN.frame(age / 5 + coin), x, y);
    }
}
