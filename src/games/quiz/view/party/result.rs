//! The party's final placings.

use super::Staging;
use super::podiums::{self, SPEECH};
use crate::games::quiz::view::studio::{self, Lighting, Mood, RIM};
use crate::gfx::sprites::{MEDAL, big_host, tv};
use crate::gfx::{Color, Rect};
use crate::stage::Confetti;
use crate::ui::{Canvas, Msg, Style, Text};

const TABLE: Rect = Rect::new(6, 218, 446, 122);
const ROW: i32 = 27;

pub(crate) fn draw_result(canvas: &mut Canvas, staging: Staging, confetti: &Confetti) {
    let Staging { party, members, .. } = staging;
    let mut order: Vec<_> = (0..members.len()).collect();
    order.sort_by_key(|&who| party.place_of(who));
    studio::draw_set(canvas, Lighting::full(Mood::Joy));
    podiums::draw_host(canvas, big_host::CHEQUE);
    podiums::draw_contestants(canvas, staging);
    confetti.draw(canvas.frame);
    let words = match party.winner() {
        Some(who) => Msg::HOST_WINNER.with("name", members[who].label()),
        None => Msg::HOST_TIE.into(),
    };
    studio::draw_speech(canvas, words, SPEECH, SPEECH.right() - 24);
    let panel = canvas.eased(TABLE);
    canvas.tinted_panel(panel, RIM);
    let (inside, columns) = (panel.inset(8, 7), order.len().div_ceil(4) as i32);
    let inside = inside.centred(inside.width, ROW * order.len().min(4) as i32);
    for (index, &who) in (0..).zip(&order) {
        let width = inside.width / columns;
        let line = inside.column(index / 4 * width, width).row(index % 4 * ROW, ROW).inset(3, 1);
        draw_placing(canvas, staging, who, line);
    }
}

fn draw_placing(
    canvas: &mut Canvas,
    Staging { party, members, .. }: Staging,
    who: usize,
    line: Rect,
) {
    let (place, contestant, tint) =
        (party.place_of(who), &party.contestants[who], members[who].who.colour.tint());
    canvas.bevel(line, Color::NAVY, tint.dark());
    if place <= MEDAL.frames {
        canvas.frame.draw_centred(MEDAL.frame(place - 1), line.column(4, 14));
    } else {
        canvas.write(place, line.column(4, 14), Style::QUIET.centred());
    }
    let (name, label) = (line.column(22, line.width - 122), members[who].label());
    let style = canvas.fitting(&label, name, Style::HEADING.color(tint.lightest()));
    canvas.write(label, name, style);
    let figures = line.after(line.width - 98).inset(2, 0);
    canvas.frame.draw_centred(tv::RIGHT, figures.column(0, 16));
    canvas.write(contestant.right_answers, figures.column(17, 18), Style::BODY);
    canvas.write(
        Text::Grouped(contestant.score.into()),
        figures.after(34),
        Style::HEADING.color(Color::YELLOW).right(),
    );
}
