//! The classic's question screen.

mod set;

use super::lozenges::{Marking, draw_lozenge};
use super::studio::{Mood, RIM};
use super::{Cursors, Look, hint_for, ladder, offer_to_mouse, votes};
use crate::base::Tick;
use crate::games::quiz::flow::{
    Offer, Phase, Round, Verdict, answer_line, key_of, name_of, question_line,
};
use crate::games::quiz::rules::LETTERS;
use crate::gfx::sprites::{CURSOR, LIFELINE_HALVE, LIFELINE_VOTE};
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Style, Text};

const MAIN: Rect = Rect::new(6, 0, 516, 342);
const LADDER: Rect = Rect::new(528, 12, 108, 327);
const ANSWERS_Y: i32 = 204;
const ANSWER_HEIGHT: i32 = 26;
const HOST_READS_FOR: Tick = 80;

/// The demo has no cursors.
pub(crate) fn draw(canvas: &mut Canvas, round: &Round, cursors: Option<Cursors>, look: Look) {
    let ((remark, verdict), mood) = (round.remark(), look.mood(round, HOST_READS_FOR));
    let beams = match mood {
        Mood::Tense => Color::RUST,
        Mood::Joy => Color::GREEN,
        Mood::Sorrow => Color::CRIMSON,
        Mood::Asking | Mood::Calm => Color::COBALT,
    };
    set::draw(canvas, MAIN.centre_x(), mood, beams);
    let question = draw_question(canvas, question_line(round.seat.asked().card()));
    let focus = cursors.filter(|_| canvas.devices.last_used_pad() && round.phase == Phase::Asking);
    for (answer, letter) in LETTERS.into_iter().enumerate() {
        // They slide in one after another.
        let late = (4 + 2 * answer as Tick).saturating_sub(look.age) as i32;
        let row = MAIN.row(ANSWERS_Y + answer as i32 * ANSWER_HEIGHT + late / 2, ANSWER_HEIGHT - 1);
        let letter = Offer::Letter(letter.to_ascii_lowercase());
        let is_pointed_at = round.phase == Phase::Asking && offer_to_mouse(canvas, letter, row);
        let has_focus = is_pointed_at || focus.is_some_and(|focus| focus.answer == answer);
        draw_answer(
            canvas,
            round,
            answer,
            row,
            Marking { has_focus, ..look.marking(round, answer) },
        );
    }
    draw_status(canvas, round, MAIN.row(ANSWERS_Y + 4 * ANSWER_HEIGHT, 34).inset(4, 0));
    ladder::draw(canvas, round, LADDER);
    let vote_age = cursors.map_or(Tick::MAX, |cursors| cursors.vote_age);
    votes::draw(canvas, &round.seat, (MAIN.right() - 124, 38), vote_age);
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

fn draw_answer(canvas: &mut Canvas, round: &Round, answer: usize, row: Rect, marking: Marking) {
    draw_lozenge(canvas, row, marking.colours());
    if !round.seat.standing.contains(&answer) {
        return;
    }
    if marking.has_focus {
        canvas.frame.draw_centred(CURSOR.frame(canvas.age / 20), row.column(8, 14));
    }
    let (text, area) = (answer_line(round.seat.asked().card(), answer), row.inset(26, 0));
    let style = canvas.fitting(&text, area, Style::HEADING);
    canvas.paragraph(text, area, style);
    if let Some(rank) = round.rank_of(answer) {
        canvas.write(rank as u32 + 1, row.after(row.width - 26).column(0, 14), Style::TITLE);
    }
}

fn draw_status(canvas: &mut Canvas, round: &Round, area: Rect) {
    let lines =
        round.status().into_iter().zip(round.lifelines()).zip([LIFELINE_HALVE, LIFELINE_VOTE]);
    for (index, ((status, (lifeline, is_left)), badge)) in (0..).zip(lines) {
        let line = area.row(index * 17, 17);
        canvas.write(
            status,
            line.column(0, 240),
            Style::BODY.color([Color::MIST, Color::YELLOW][index as usize]),
        );
        if is_left && round.seat.number > 0 {
            let (key, name) = (key_of(lifeline), name_of(lifeline));
            let right = line.after(line.width - 26);
            offer_to_mouse(canvas, Offer::Letter(key), right.column(-120, 146));
            canvas.frame.draw_centred(badge, right);
            let prompt = hint_for(Offer::Letter(key), canvas).prompt(canvas.devices);
            canvas.prompt(&prompt, right.column(-20, 16));
            canvas.write(name, right.column(-184, 160), Style::BODY.right());
        }
    }
}
