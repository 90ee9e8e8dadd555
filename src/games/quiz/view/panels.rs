//! The two text fields and the result, and what all the panels share.

use super::Look;
use super::lozenges::draw_lozenge;
use super::studio::{self, Lighting, Mood, RIM};
use crate::base::{Random, Tick};
use crate::games::quiz::flow::{Flow, Outcome, Verdict, money};
use crate::games::quiz::rules::Ending;
use crate::gfx::sprites::{PRIZE_COIN, PRIZE_CUP, big_guest, big_host};
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::stage::{Identity, Shared};
use crate::ui::{Canvas, LetterBoard, Msg, Style};

pub(super) fn draw_backdrop(canvas: &mut Canvas, mood: Mood, look: Look) {
    studio::draw_set(canvas, Lighting::full(mood));
    studio::draw_pair(canvas, studio::poses(mood), look.feathers);
}

/// By the screen's age, which is not the scene's.
pub(super) fn eased(canvas: &mut Canvas, area: Rect, look: Look) -> Rect {
    let clock = std::mem::replace(&mut canvas.age, look.age);
    let area = canvas.eased(area);
    canvas.age = clock;
    area
}

pub(super) fn eased_panel(canvas: &mut Canvas, panel: Rect, look: Look) -> Rect {
    let panel = eased(canvas, panel, look);
    canvas.tinted_panel(panel, RIM);
    panel
}

/// Whose game it is, once that is not obvious.
pub(crate) fn draw_contestant(canvas: &mut Canvas, who: Identity, shared: &Shared) {
    if who.name.is_none() && shared.company.people().count() < 2 {
        return;
    }
    let (name, tint) = (who.label(), who.colour.tint());
    let card = Rect::new(4, 4, canvas.measure(&name, Style::BODY) + 42, 42);
    canvas.tinted_panel(card, tint);
    who.draw_small(canvas.frame, (card.x + 18, card.bottom() - 3), canvas.age);
    canvas.write(name, card.after(33), Style::BODY.color(tint.lightest()));
}

pub(super) fn draw_path(canvas: &mut Canvas, flow: &Flow, typed: &str, look: Look) {
    let Some([reason, request]) = flow.path_request() else { return };
    draw_backdrop(canvas, Mood::Sorrow, look);
    let panel = eased_panel(canvas, SCREEN.row(158, 180).inset(14, 0), look);
    let inside = panel.inset(12, 8);
    canvas.write(Msg::CANNOT_OPEN, inside.row(0, 22), Style::HEADING.color(Color::CORAL).centred());
    canvas.paragraph(reason, inside.row(24, 90), Style::BODY.centred());
    canvas.write(request, inside.row(118, 16), Style::BODY.color(Color::YELLOW));
    canvas.text_field(typed, inside.row(138, 22), Style::BODY);
}

pub(super) fn draw_name(canvas: &mut Canvas, typed: &str, letters: LetterBoard, look: Look) {
    let has_board = canvas.devices.needs_letter_board();
    let area = if has_board { SCREEN.row(152, 186) } else { SCREEN.row(230, 74) };
    draw_backdrop(canvas, Mood::Asking, look);
    let panel = eased_panel(canvas, area.inset(130, 0), look);
    canvas.write(Msg::ASK_NAME, panel.row(8, 22), Style::TITLE);
    canvas.text_field(typed, panel.row(35, 26).inset(22, 0), Style::HEADING);
    if has_board {
        let (width, height) = LetterBoard::SIZE;
        letters.draw(canvas, panel.row(68, height).centred(width, height), typed, Msg::HINT_START);
    }
}

pub(super) fn draw_result(canvas: &mut Canvas, outcome: &Outcome, look: Look) {
    let (is_happy, has_won) = (outcome.is_happy(), outcome.seat.ending == Some(Ending::Won));
    let (lighting, poses) = match is_happy {
        true if has_won => (Lighting::full(Mood::Joy), (big_guest::CHEER, big_host::CHEQUE)),
        true => (Lighting::full(Mood::Joy), (big_guest::WAVE, big_host::CHEQUE)),
        false => (Lighting { mood: Mood::Calm, gloom: 1 }, studio::poses(Mood::Sorrow)),
    };
    studio::draw_set(canvas, lighting);
    studio::draw_pair(canvas, poses, look.feathers);
    if has_won {
        rain_coins(canvas, look.age);
        draw_top_prize(canvas, outcome, look.age);
    }
    let panel = eased(canvas, SCREEN.row(208, 132).inset(30, 0), look);
    canvas.tinted_panel(panel, if has_won { Tint::GOLD } else { RIM });
    let inside = panel.inset(12, 6);
    let (headline, line) = (outcome.headline(), inside.row(2, 22));
    let style = canvas.fitting(&headline, line, Style::TITLE);
    canvas.write(headline, line, style);
    let correction = outcome.correction();
    let figures_y = if correction.is_some() { 50 } else { 36 };
    if let Some((correction, verdict)) = correction {
        let colour = if verdict == Verdict::Wrong { Color::CORAL } else { Color::MIST };
        canvas.paragraph(correction, inside.row(24, 26), Style::BODY.color(colour).centred());
    }
    for (index, figure) in (0..).zip(outcome.figures()) {
        canvas.write(figure, inside.row(figures_y + 21 * index, 21), Style::HEADING.centred());
    }
    for x in [50, inside.width - 90].into_iter().filter(|_| has_won) {
        let area = inside.row(figures_y, 44).column(x, 40);
        canvas.frame.draw_centred(PRIZE_CUP.frame(canvas.age / 8), area);
    }
    let colour = match outcome.rank {
        Err(_) => Color::CORAL,
        Ok(_) if is_happy => Color::GOLD,
        Ok(_) => Color::MIST,
    };
    canvas.paragraph(outcome.standing(), inside.row(94, 26), Style::BODY.color(colour).centred());
}

/// It counts up, on a golden lozenge above the stage.
fn draw_top_prize(canvas: &mut Canvas, outcome: &Outcome, age: Tick) {
    const COUNTING_UP: Tick = 90;
    let counted =
        u64::from(outcome.seat.prize()) * u64::from(age.min(COUNTING_UP)) / u64::from(COUNTING_UP);
    let area = Rect::new(168, 40, 200, 30);
    let rim = if (age / 12).is_multiple_of(2) { Color::WHITE } else { Color::YELLOW };
    draw_lozenge(canvas, area, Tint([Color::RUST, Color::ORANGE, rim, Color::YELLOW]));
    let prize = money(counted as u32, &outcome.seat.terms.currency);
    canvas.write(prize, area, Style::TITLE.color(Color::WHITE));
}

fn rain_coins(canvas: &mut Canvas, age: Tick) {
    let mut scatter = Random::new(9);
    for coin in 0..70 {
        let (x, start, speed) = (scatter.between(0, 630), scatter.below(400), 2 + scatter.below(3));
        let y = ((age % 100_000 * speed / 2 + start) % 400) as i32 - 20;
        canvas.frame.draw(PRIZE_COIN.frame(age / 5 + coin), x, y);
    }
}
