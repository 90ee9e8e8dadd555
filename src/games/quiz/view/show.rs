//! The show's question screen.

use super::lozenges::{self, Marking};
use super::studio::{self, Lighting, Mood, RIM};
use super::{Cursors, Look, hint_for, ladder, offer_to_mouse, votes};
use crate::base::Tick;
use crate::games::quiz::flow::{Offer, Phase, Round, Verdict, key_of};
use crate::games::quiz::rules::{FRIENDS, LETTERS, Lifeline};
use crate::gfx::sprites::{big_guest, big_host, friend, tv};
use crate::gfx::{Color, ColorMap, Rect, Sprite};
use crate::ui::{Canvas, Msg, Style, Text};

const LADDER: Rect = Rect::new(534, 3, 104, 210);
const SPEECH: Rect = Rect::new(404, 20, 124, 76);
const CALL: Rect = Rect::new(418, 106, 112, 106);
const FACES: [Sprite; FRIENDS as usize] = [friend::GRANNY, friend::PROFESSOR, friend::NEIGHBOUR];
const HOST_READS_FOR: Tick = 80;
const FRIEND_TALKS_FOR: Tick = 110;
/// After this long over one question, the contestant shows it.
const PUZZLED_AFTER: Tick = 300;

pub(super) fn draw(canvas: &mut Canvas, round: &Round, cursors: Cursors, look: Look) {
    let (seat, (remark, verdict)) = (&round.seat, round.remark());
    let mood = look.mood(round, HOST_READS_FOR);
    let lighting = match mood {
        Mood::Joy => Lighting::full(mood),
        _ => Lighting::falling(
            mood,
            (round.stage() + u32::from(round.phase == Phase::LockedIn)).min(3),
            look.age,
        ),
    };
    studio::draw_set(canvas, lighting);
    let is_on_the_phone = round.phase == Phase::Calling
        || cursors.call_age < FRIEND_TALKS_FOR && seat.advice.is_some();
    let poses = match (round.phase, studio::poses(mood)) {
        (Phase::Asking | Phase::Calling, _) if is_on_the_phone => {
            (big_guest::PHONE, big_host::IDLE)
        }
        (Phase::Asking, (_, host)) if look.age > PUZZLED_AFTER => (big_guest::THINK, host),
        (Phase::Confirming(_), (_, host)) => (big_guest::THINK, host),
        (Phase::GivingUp, (guest, _)) if seat.prize() > 0 => (guest, big_host::CHEQUE),
        (_, poses) => poses,
    };
    studio::draw_pair(canvas, poses, look.feathers);

    let card = seat.asked().card();
    let top = lozenges::draw_question(canvas, Text::verbatim(card.text()));
    (0..4).for_each(|answer| draw_answer(canvas, round, answer, cursors, look));
    ladder::draw(canvas, round, LADDER);
    round.status().into_iter().for_each(|what_its_marks_say| canvas.describe(what_its_marks_say));
    draw_lifelines(canvas, round);
    votes::draw(canvas, seat, (3, 104), cursors.vote_age);
    draw_call(canvas, round, cursors.call_age);
    let category = (!card.category().is_empty()).then(|| Text::verbatim(card.category()));
    let caption = Msg::CAPTION_WITH.with("caption", round.caption());
    lozenges::draw_caption(
        canvas,
        category.map_or(round.caption(), |it| caption.with("category", it)),
        268,
        top,
    );

    let words = match (round.phase, verdict) {
        (Phase::Revealed, Verdict::Wrong) if seat.number > 0 => Some(Msg::HOST_SORRY.into()),
        (Phase::Asking, _) if seat.number == 0 && seat.orderings_failed > 0 => Some(remark),
        (Phase::Asking, _) if seat.number == 0 => Some(Msg::WELCOME.into()),
        (Phase::Asking, _) if seat.right_answers == 0 => None,
        (Phase::Asking, _) => Some(round.risk().unwrap_or(Msg::NO_RISK.into())),
        _ => Some(remark),
    };
    if let Some(words) = words {
        studio::draw_speech(canvas, words, SPEECH, SPEECH.x + 6);
    }
}

fn draw_answer(canvas: &mut Canvas, round: &Round, answer: usize, cursors: Cursors, look: Look) {
    const ONE_BY_ONE: Tick = 8;
    let (seat, letter) = (&round.seat, LETTERS[answer]);
    // A second click on an answer makes it final.
    let click = if round.is_picked(answer) && !round.has_just_picked() {
        Offer::Enter
    } else {
        Offer::Letter(letter.to_ascii_lowercase())
    };
    let is_pointed_at = round.is_open()
        && seat.can_choose(answer)
        && offer_to_mouse(canvas, click, lozenges::place_of(answer));
    let has_cursor = canvas.devices.last_used_pad() && round.is_open() && cursors.answer == answer;
    let marking = Marking { has_focus: is_pointed_at || has_cursor, ..look.marking(round, answer) };
    let is_shown = seat.standing.contains(&answer)
        && (look.age >= ONE_BY_ONE * answer as Tick / 2 || !round.is_open());
    let text = is_shown.then(|| Text::verbatim(seat.asked().card().answer(answer)));
    lozenges::draw_answer(canvas, answer, text, marking, round.rank_of(answer));
    if is_shown {
        let colour = if round.is_picked(answer) || marking.verdict != Verdict::Open {
            Color::CREAM
        } else {
            Color::GOLD
        };
        canvas.write(
            Text::verbatim(letter),
            lozenges::label_of(answer),
            Style::HEADING.color(colour).centred(),
        );
    }
}

fn draw_lifelines(canvas: &mut Canvas, round: &Round) {
    for (row, (lifeline, is_left)) in (0..).zip(round.lifelines()) {
        let badge = match lifeline {
            Lifeline::Halve => tv::HALVE,
            Lifeline::Vote => tv::VOTE,
            Lifeline::Phone => tv::PHONE,
        };
        let (area, offer) = (Rect::new(3, 4 + 25 * row, 62, 22), Offer::Letter(key_of(lifeline)));
        canvas.frame.draw(badge, area.x, area.y);
        if !is_left {
            canvas.frame.stencil(badge.frame(0), area.x, area.y, ColorMap::SHADOW);
            canvas.frame.draw(tv::SPENT, area.x, area.y);
        } else if round.is_open() && round.seat.can_use(lifeline) {
            if offer_to_mouse(canvas, offer, area) {
                canvas.frame.draw(badge.frame(0).rim(Color::WHITE), area.x, area.y);
            }
            canvas.prompt(&hint_for(offer, canvas).prompt(canvas.devices), area.column(38, 20));
        }
    }
}

/// `age` is since the friend picked up.
fn draw_call(canvas: &mut Canvas, round: &Round, age: Tick) {
    let Some((advice, [name, words])) = round.seat.advice.zip(round.advice()) else { return };
    let face = FACES[advice.friend as usize];
    canvas.tinted_panel(CALL, RIM);
    canvas.frame.draw(
        face.at(if age < FRIEND_TALKS_FOR { age } else { 0 }),
        CALL.x + 4,
        CALL.y + 4,
    );
    canvas.paragraph(
        name,
        CALL.row(4, 56).inset(3, 0).after(58),
        Style::BODY.color(Color::GOLD).centred(),
    );
    canvas.paragraph(words, CALL.row(62, 41).inset(4, 0), Style::BODY.centred());
}
