//! The question screen.

use super::set::{self, Mood, RIM};
use super::{Cursors, hint_for, ladder, offer_to_mouse};
use crate::base::Tick;
use crate::games::quiz::flow::{Offer, Phase, Round, Verdict, answer_line, question_line};
use crate::games::quiz::rules::{Asked, LETTERS};
use crate::gfx::sprites::{CURSOR, LIFELINE_HALVE, LIFELINE_VOTE};
use crate::gfx::{Color, Rect, Tint};
use crate::ui::{Canvas, Style, Text};

const MAIN: Rect = Rect::new(6, 0, 516, 342);
const LADDER: Rect = Rect::new(528, 12, 108, 327);
const ANSWERS_Y: i32 = 204;
const ANSWER_HEIGHT: i32 = 26;
const HOST_READS_FOR: Tick = 80;
const BARS_GROW_FOR: Tick = 60;

/// `age` is the question's. The demo has no cursors.
pub(crate) fn draw_round(
    canvas: &mut Canvas,
    round: &Round,
    cursors: Option<Cursors>,
    age: Tick,
    flashes: bool,
) {
    let (remark, verdict) = round.remark();
    let (mood, beams) = match (round.phase, verdict) {
        (Phase::LockedIn | Phase::GivingUp, _) => (Mood::Tense, Color::RUST),
        (_, Verdict::Right) => (Mood::Joy, Color::GREEN),
        (_, Verdict::Wrong) => (Mood::Sorrow, Color::CRIMSON),
        _ if age < HOST_READS_FOR => (Mood::Asking, Color::COBALT),
        _ => (Mood::Calm, Color::COBALT),
    };
    set::draw(canvas, MAIN.centre_x(), mood, beams);
    let question = draw_question(canvas, question_line(round.show.asked().card()));
    let focus = cursors.filter(|_| canvas.devices.last_used_pad() && round.phase == Phase::Asking);
    for (answer, letter) in LETTERS.into_iter().enumerate() {
        // They slide in one after another.
        let late = (4 + 2 * answer as Tick).saturating_sub(age) as i32;
        let row = MAIN.row(ANSWERS_Y + answer as i32 * ANSWER_HEIGHT + late / 2, ANSWER_HEIGHT - 1);
        let letter = Offer::Letter(letter.to_ascii_lowercase());
        let is_pointed_at = round.phase == Phase::Asking && offer_to_mouse(canvas, letter, row);
        let has_focus = is_pointed_at || focus.is_some_and(|focus| focus.answer == answer);
        draw_answer(canvas, round, answer, row, has_focus, flashes);
    }
    draw_status(canvas, round, MAIN.row(ANSWERS_Y + 4 * ANSWER_HEIGHT, 34).inset(4, 0));
    ladder::draw(canvas, round, LADDER);
    if let Some(votes) = round.show.votes {
        draw_votes(canvas, round, votes, cursors.map_or(Tick::MAX, |cursors| cursors.vote_age));
    }
    if round.phase == Phase::GivingUp {
        canvas.begin_overlay();
        return canvas.banner(remark, question.y - 20);
    }
    draw_remark(canvas, remark, verdict, question.y);
}

/// In large letters if two lines hold it. The panel grows upwards for a very long one.
fn draw_question(canvas: &mut Canvas, text: Text) -> Rect {
    let width = MAIN.width - 20;
    let is_short = canvas.paragraph_height(&text, width, Style::HEADING) < 40;
    let style = if is_short { Style::HEADING } else { Style::BODY }.centred();
    let height = canvas.paragraph_height(&text, width, style).max(38) + 10;
    let panel = MAIN.row(ANSWERS_Y - 2 - height, height);
    canvas.tinted_panel(panel, RIM);
    canvas.paragraph(text, panel.inset(10, 2), style);
    panel
}

fn draw_remark(canvas: &mut Canvas, remark: Text, verdict: Verdict, bottom: i32) {
    let color = match verdict {
        Verdict::Open => Color::YELLOW,
        Verdict::Right => Color::LIME,
        Verdict::Wrong => Color::CORAL,
    };
    let style = Style::BODY.color(color).centred();
    let width = canvas.measure(&remark, style).min(MAIN.width - 40);
    let height = canvas.paragraph_height(&remark, width, style) + 4;
    canvas.begin_layer(canvas.age);
    let plate = MAIN.row(bottom - height, height).centred(width + 16, height);
    canvas.rounded(plate, Color::INK);
    canvas.paragraph(remark, plate.inset(8, 1), style);
}

fn draw_answer(
    canvas: &mut Canvas,
    round: &Round,
    answer: usize,
    row: Rect,
    has_focus: bool,
    flashes: bool,
) {
    let show = &round.show;
    let place = show.chosen.iter().position(|&chosen| chosen == answer);
    let is_blinking = flashes && round.phase_age < 48 && round.phase_age / 8 % 2 == 1;
    let plate = match round.verdict_on(answer) {
        Verdict::Right if is_blinking => Tint::GREEN,
        Verdict::Right => Tint([Color::FOREST, Color::FOREST, Color::LEAF, Color::LIME]),
        Verdict::Wrong => Tint::RED,
        Verdict::Open if place.is_some() => {
            Tint([Color::UMBER, Color::RUST, Color::GOLD, Color::YELLOW])
        }
        Verdict::Open if has_focus => {
            Tint([Color::NAVY, Color::COBALT, Color::WHITE, Color::WHITE])
        }
        Verdict::Open => Tint([Color::INK, Color::NAVY, Color::COBALT, Color::BLUE]),
    };
    draw_lozenge(canvas, row, plate.main());
    draw_lozenge(canvas, row.inset(1, 1), plate.dark());
    if !show.standing.contains(&answer) {
        return;
    }
    if has_focus {
        canvas.frame.draw_centred(CURSOR.frame(canvas.age / 20), row.column(8, 14));
    }
    let (text, area) = (answer_line(show.asked().card(), answer), row.inset(26, 0));
    let style = canvas.fitting(&text, area, Style::HEADING);
    canvas.paragraph(text, area, style);
    if let Asked::Ordering(ordering) = show.asked() {
        let right_place = ordering.order.iter().position(|&other| other == answer);
        if let Some(place) = if round.is_revealed() { right_place } else { place } {
            canvas.write(place as u32 + 1, row.after(row.width - 26).column(0, 14), Style::TITLE);
        }
    }
}

/// A bar with pointed ends.
fn draw_lozenge(canvas: &mut Canvas, area: Rect, color: Color) {
    for row in 0..area.height {
        canvas.frame.fill(area.row(row, 1).inset((row - area.height / 2).abs() * 2 / 3, 0), color);
    }
}

fn draw_status(canvas: &mut Canvas, round: &Round, area: Rect) {
    let lines =
        round.status().into_iter().zip(round.lifelines()).zip([LIFELINE_HALVE, LIFELINE_VOTE]);
    for (index, ((status, lifeline), badge)) in (0..).zip(lines) {
        let line = area.row(index * 17, 17);
        canvas.write(
            status,
            line.column(0, 240),
            Style::BODY.color([Color::MIST, Color::YELLOW][index as usize]),
        );
        if let Some((key, name)) = lifeline.filter(|_| round.show.number > 0) {
            let right = line.after(line.width - 26);
            offer_to_mouse(canvas, Offer::Letter(key), right.column(-120, 146));
            canvas.frame.draw_centred(badge, right);
            let prompt = hint_for(Offer::Letter(key), canvas).prompt(canvas.devices);
            canvas.prompt(&prompt, right.column(-20, 16));
            canvas.write(name, right.column(-184, 160), Style::BODY.right());
        }
    }
}

fn draw_votes(canvas: &mut Canvas, round: &Round, votes: [u32; 4], age: Tick) {
    const TALLEST: u32 = 56;
    let panel = Rect::new(MAIN.right() - 132, 38, 128, 96);
    canvas.tinted_panel(panel, RIM);
    for &answer in &round.show.standing {
        let column = panel.inset(6, 4).column(answer as i32 * 29, 29);
        let height =
            (votes[answer] * TALLEST * age.min(BARS_GROW_FOR) / BARS_GROW_FOR / 100) as i32 + 2;
        let bar = column.row(74 - height, height).inset(6, 0);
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
