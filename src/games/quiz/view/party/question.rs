//! A round of the party: its opening, its stakes, its questions and their verdicts.

use super::Staging;
use super::help::about;
use super::podiums::{self, SPEECH};
use crate::base::{Direction, TICKS_PER_SECOND};
use crate::games::quiz::flow::Verdict;
use crate::games::quiz::rules::party::{Kind, Party, Phase, Theft, stakes};
use crate::games::quiz::view::lozenges::{self, Marking};
use crate::games::quiz::view::studio::{self, Lighting, Mood, RIM};
use crate::gfx::{Color, Rect, SCREEN};
use crate::input::{Button, PadButton, Spot};
use crate::ui::{Canvas, Hint, Msg, Prompt, Style, Text};

/// For each answer: the way, and the face button that lies that way. They go clockwise from the top
/// left, as the lozenges do.
pub(crate) const CONTROLS: [(Direction, PadButton); 4] = [
    (Direction::Up, PadButton::North),
    (Direction::Right, PadButton::East),
    (Direction::Left, PadButton::West),
    (Direction::Down, PadButton::South),
];
const CLOCK: Rect = Rect::new(592, 4, 44, 30);
const OPENING: Rect = Rect::new(30, 218, 580, 120);
const HURRY_FROM_SECOND: u32 = 3;

/// `count_in` is the number that is shown in place of the question, after a pause.
pub(crate) fn draw_question(canvas: &mut Canvas, staging: Staging, count_in: Option<u32>) {
    let (party, turn) = (staging.party, staging.party.turn());
    let mood = match party.phase {
        Phase::Verdict if party.fastest().is_some() => Mood::Joy,
        Phase::Verdict => Mood::Sorrow,
        Phase::Suspense => Mood::Tense,
        Phase::Opening | Phase::Reading => Mood::Asking,
        Phase::Staking | Phase::Answering | Phase::Over => Mood::Calm,
    };
    // The house is never fully lit, so that the contestants stand out from the audience.
    let gloom = if turn.kind == Kind::SuddenDeath {
        3
    } else {
        1 + u32::from(2 * turn.round > party.rounds + 1)
    };
    studio::draw_set(
        canvas,
        match party.phase {
            Phase::Opening => Lighting::falling(mood, gloom, party.phase_age),
            _ => Lighting { mood, gloom },
        },
    );
    podiums::draw_host(canvas, studio::poses(mood).1);
    podiums::draw_contestants(canvas, staging);
    match (party.phase, count_in) {
        (_, Some(count)) => {
            lozenges::draw_question(canvas, Msg::PARTY_READY.with("count", count));
            (0..4).for_each(|answer| {
                lozenges::draw_answer(canvas, answer, None, Marking::NONE, None)
            });
        }
        (Phase::Opening, _) => draw_opening(canvas, party),
        _ => draw_lozenges(canvas, staging),
    }
    if matches!(party.phase, Phase::Staking | Phase::Answering) {
        draw_clock(canvas, party);
    }
    if let Some(words) = comment(staging) {
        canvas.begin_layer(canvas.age);
        studio::draw_speech(canvas, words, SPEECH, SPEECH.right() - 24);
    }
}

/// They are for everyone at once, so they do not follow the device that was used last. `way_out` is
/// what the key for pausing does.
pub(crate) fn draw_hints(canvas: &mut Canvas, party: &Party, way_out: Msg) {
    let again = if canvas.devices.last_used_finger() { Hint::Confirm } else { Hint::Cap("L1 R1") };
    let (ways, again) = (Hint::Cap("←↑↓→"), (again, Msg::HINT_START_AGAIN));
    let hints = match party.phase {
        Phase::Opening => vec![(Hint::Confirm, Msg::HINT_GO_ON)],
        Phase::Staking => vec![(ways, Msg::HINT_STAKE)],
        _ if party.turn().kind == Kind::Order => vec![(ways, Msg::HINT_ANSWER), again],
        _ => vec![(ways, Msg::HINT_ANSWER)],
    };
    canvas.hints(&[hints, vec![(Hint::Pause, way_out)]].concat());
}

fn draw_opening(canvas: &mut Canvas, party: &Party) {
    let turn = party.turn();
    let (emblem, name, rule) = about(turn.kind, turn.points);
    let late = 12 - party.phase_age.min(12) as i32;
    let panel = OPENING.moved(0, late * late / 7);
    canvas.tinted_panel(panel, RIM);
    canvas.frame.draw_centred(emblem, panel.column(16, 56));
    let words = panel.inset(12, 7).after(72);
    let number = Msg::PARTY_ROUND.with("number", turn.round).with("count", party.rounds);
    canvas.write(name, words.row(0, 22), Style::HEADING.color(Color::YELLOW));
    canvas.write(number, words.row(0, 22), Style::BODY.color(Color::SKY).right());
    canvas.paragraph(rule, words.row(22, 58), Style::HEADING);
    let advice = match turn.kind {
        Kind::Order => Msg::PARTY_ORDER_ADVICE.into(),
        Kind::Wager => {
            Msg::PARTY_WAGER_ADVICE.with("least", stakes(turn)[0]).with("free", stakes(turn)[1])
        }
        Kind::Quick | Kind::Steal | Kind::SuddenDeath => Text::from(Msg::PARTY_SECRET),
    };
    canvas.write(advice, words.row(82, 14), Style::QUIET);
    let left = party.time_limit() - party.phase_age.min(party.time_limit());
    canvas.gauge(words.row(99, 5), left, party.time_limit(), Color::BLUE);
}

fn draw_lozenges(canvas: &mut Canvas, staging: Staging) {
    let (party, turn) = (staging.party, staging.party.turn());
    let card = party.asked().card();
    let category = if card.category().is_empty() {
        Msg::NO_CATEGORY.into()
    } else {
        Text::verbatim(card.category())
    };
    let is_staking = party.phase == Phase::Staking;
    let question = if is_staking {
        Msg::STAKE_ON.with("category", category.clone())
    } else {
        Text::verbatim(card.text())
    };
    let top = lozenges::draw_question(canvas, question);
    for answer in 0..4 {
        let text = match party.phase {
            Phase::Staking => Some(Text::Grouped(stakes(turn)[answer].into())),
            Phase::Reading => None,
            _ => Some(Text::verbatim(card.answer(answer))),
        };
        draw_answer(canvas, staging, answer, text);
    }
    let caption = Msg::PARTY_QUESTION.with("round", about(turn.kind, turn.points).1);
    let caption = caption.with("number", turn.number).with("count", turn.questions);
    let caption = match card.category().is_empty() {
        true => caption,
        false => Msg::CAPTION_WITH.with("caption", caption).with("category", category),
    };
    lozenges::draw_caption(canvas, caption, SCREEN.centre_x(), top);
}

/// Nothing here, not even the mouse's light, may show what anyone has picked before the verdict.
fn draw_answer(canvas: &mut Canvas, staging: Staging, answer: usize, text: Option<Text>) {
    let (party, area) = (staging.party, lozenges::place_of(answer));
    let (solution, is_revealed) = (party.asked().solution(), party.phase == Phase::Verdict);
    let is_order = solution.len() > 1;
    let verdict = if is_revealed && (is_order || solution[0] == answer) {
        Verdict::Right
    } else {
        Verdict::Open
    };
    let is_blinking = staging.flashes && Marking::blinks_at(party.phase_age);
    let rank =
        solution.iter().position(|&other| other == answer).filter(|_| is_revealed && is_order);
    let has_words = text.is_some();
    lozenges::draw_answer(
        canvas,
        answer,
        text,
        Marking { verdict, is_blinking, ..Marking::NONE },
        rank,
    );
    canvas.offer(area, Spot::item(answer));
    if has_words {
        draw_controls(canvas, answer);
    }
    if is_revealed && !is_order {
        draw_pickers(canvas, staging, answer);
    }
}

/// Their small selves, in the room that the answer leaves on its lozenge.
fn draw_pickers(canvas: &mut Canvas, Staging { party, members, .. }: Staging, answer: usize) {
    let pickers: Vec<_> =
        (0..members.len()).filter(|&who| party.contestants[who].picks == [answer]).collect();
    let (area, words) =
        (lozenges::place_of(answer), Text::verbatim(party.asked().card().answer(answer)));
    let room = area.width - 80 - canvas.measure(&words, Style::HEADING);
    let pitch = (room / pickers.len().max(1) as i32).clamp(5, 22);
    for (place, who) in (0..).zip(pickers.into_iter().rev()) {
        members[who].who.draw_small(
            canvas.frame,
            (area.right() - 24 - pitch * place, area.bottom() - 3),
            canvas.age,
        );
    }
}

/// Its arrow, and under that its face button if there is a pad.
fn draw_controls(canvas: &mut Canvas, answer: usize) {
    let ((way, face), area) = (CONTROLS[answer], lozenges::label_of(answer));
    let has_pad = canvas.devices.connected_pads().next().is_some();
    let arrow = Prompt::name_of(Button::Pad(PadButton::Cross(way)), canvas.devices);
    let style = Style::HEADING.color(Color::GOLD).centred();
    canvas.write(arrow, if has_pad { area.row(3, 16) } else { area }, style);
    if has_pad {
        canvas.prompt(&Prompt::of(Button::Pad(face), canvas.devices), area.row(20, 15));
    }
}

fn draw_clock(canvas: &mut Canvas, party: &Party) {
    let left = party.time_limit() - party.phase_age.min(party.time_limit());
    let seconds = left.div_ceil(TICKS_PER_SECOND);
    let colour = if seconds <= HURRY_FROM_SECOND { Color::CORAL } else { Color::YELLOW };
    canvas.tinted_panel(CLOCK, RIM);
    canvas.write(seconds, CLOCK, Style::TITLE.color(colour));
    // Between the question and the answers, where the eyes are.
    let fuse = SCREEN.row(260, 3).inset(24, 0);
    canvas
        .frame
        .fill(fuse.centred(fuse.width * left as i32 / party.time_limit() as i32, 3), colour);
}

/// What the host says at a verdict.
fn comment(Staging { party, members, .. }: Staging) -> Option<Text> {
    let name = |who: usize| members[who].label();
    let (is_sudden_death, mut survivors) =
        (party.turn().kind == Kind::SuddenDeath, party.survivors());
    let fallen = (0..members.len()).filter(|&who| party.contestants[who].has_just_fallen).count();
    Some(match (party.theft, party.fastest()) {
        _ if party.phase != Phase::Verdict => return None,
        (Some(Theft { thief, victim, points }), _) => Msg::HOST_THEFT
            .with("name", name(thief))
            .with("victim", name(victim))
            .with("points", Text::Grouped(points.into())),
        (_, None) if is_sudden_death => Msg::HOST_ALL_STAY.into(),
        (_, None) => Msg::HOST_NOBODY.into(),
        _ if is_sudden_death && survivors.clone().count() == 1 => {
            Msg::HOST_LAST_STANDING.with("name", name(survivors.next()?))
        }
        _ if fallen > 0 => Msg::HOST_STILL_IN.with("count", survivors.count() as u32),
        (_, Some(fastest)) => {
            let tenths = party.contestants[fastest].took? * 10 / TICKS_PER_SECOND;
            Msg::HOST_FASTEST
                .with("name", name(fastest))
                .with("seconds", tenths / 10)
                .with("tenths", tenths % 10)
        }
    })
}
