//! The contestants behind their podiums, the leader in the big chair, and the host.

use super::{Member, Staging};
use crate::base::Tick;
use crate::games::quiz::rules::party::{Contestant, Kind, Phase};
use crate::games::quiz::view::lozenges::draw_caption;
use crate::games::quiz::view::studio::{self, Mood};
use crate::gfx::sprites::{PRIZE_CUP, big_guest, tv};
use crate::gfx::{Color, ColorMap, Rect, Sprite, Tint};
use crate::stage::{Pose, draw_own_badge};
use crate::ui::{Canvas, Style, Text};

const CHAIR_X: i32 = 46;
const HOST_X: i32 = 590;
const ROW: Rect = Rect::new(92, 156, 464, 46);
pub(super) const SPEECH: Rect = Rect::new(432, 2, 150, 62);
const WIDEST_PITCH: i32 = 96;
const COUNTING_UP: Tick = 45;

pub(super) fn podium_at(centre_x: i32) -> Rect {
    Rect::new(centre_x - tv::PODIUM.width / 2, ROW.y, tv::PODIUM.width, ROW.height)
}

/// A duck of the usual large size, up to its chest behind the podium.
pub(super) fn draw_duck(canvas: &mut Canvas, member: Member, pose: Pose, podium: Rect) {
    member.who.portrait().draw(canvas.frame, pose, (podium.centre_x(), podium.y + 9), canvas.age);
}

pub(super) fn draw_podium(
    canvas: &mut Canvas,
    podium: Rect,
    tint: Tint,
    is_lit: bool,
    lines: [Text; 2],
) {
    let [name, figure] = lines;
    canvas.frame.draw(tv::PODIUM.frame(is_lit.into()).tinted(tint), podium.x, podium.y);
    canvas.write(name, podium.row(8, 14), Style::BODY.color(tint.lightest()).centred());
    canvas.write(figure, podium.row(24, 14), Style::BODY.centred());
}

pub(super) fn draw_host(canvas: &mut Canvas, pose: Sprite) {
    studio::draw_seated(canvas, pose, Tint::GOLD, HOST_X);
}

/// The host alone in the middle of the set.
pub(crate) fn draw_studio(canvas: &mut Canvas) {
    studio::draw_set(canvas, studio::Lighting::full(Mood::Calm));
    studio::draw_seated(canvas, studio::poses(Mood::Calm).1, Tint::GOLD, ROW.centre_x());
}

/// Everyone keeps their podium, but the leader has left it for the big chair.
pub(super) fn draw_contestants(canvas: &mut Canvas, staging: Staging) {
    if let Some(leader) = staging.leader {
        draw_leader(canvas, staging, leader);
    }
    for who in 0..staging.members.len() {
        draw_contestant(canvas, staging, who, podium_of(who, staging.members.len()));
    }
}

fn podium_of(who: usize, count: usize) -> Rect {
    let pitch = (ROW.width / count as i32).min(WIDEST_PITCH);
    podium_at(ROW.centre_x() - pitch * (count as i32 - 1) / 2 + pitch * who as i32)
}

pub(crate) fn mark_as_own(canvas: &mut Canvas, who: usize, count: usize) {
    let podium = podium_of(who, count);
    canvas.begin_layer(canvas.age);
    draw_own_badge(canvas, (podium.x - 3, podium.y - 7));
}

fn draw_leader(canvas: &mut Canvas, staging: Staging, who: usize) {
    let (member, mood) = (staging.members[who], mood_of(staging, who));
    let pose = if mood == Mood::Asking { big_guest::THINK } else { studio::poses(mood).0 };
    studio::draw_seated(canvas, pose, member.who.colour.tint(), CHAIR_X);
    draw_caption(canvas, member.label(), CHAIR_X, ROW.bottom() + 12);
}

fn mood_of(staging: Staging, who: usize) -> Mood {
    let (party, contestant) = (staging.party, &staging.party.contestants[who]);
    match party.phase {
        Phase::Over if party.place_of(who) == 1 => Mood::Joy,
        Phase::Over if party.contestants.iter().all(|other| other.score >= contestant.score) => {
            Mood::Sorrow
        }
        Phase::Over => Mood::Calm,
        _ if contestant.is_out || contestant.score < contestant.earlier_score => Mood::Sorrow,
        Phase::Verdict if party.is_right(who) => Mood::Joy,
        Phase::Verdict => Mood::Sorrow,
        Phase::Suspense => Mood::Tense,
        _ if party.is_waiting_for(who) => Mood::Asking,
        _ => Mood::Calm,
    }
}

fn draw_contestant(canvas: &mut Canvas, staging: Staging, who: usize, podium: Rect) {
    let (party, member) = (staging.party, staging.members[who]);
    let (contestant, tint) = (&party.contestants[who], member.who.colour.tint());
    match mood_of(staging, who) {
        _ if staging.leader == Some(who) => {
            canvas.frame.stand(PRIZE_CUP.frame(canvas.age / 8), (podium.centre_x(), podium.y + 1));
        }
        Mood::Joy => draw_duck(canvas, member, Pose::Cheering, podium),
        Mood::Sorrow => draw_duck(canvas, member, Pose::Sad, podium),
        _ => draw_duck(canvas, member, Pose::Idle, podium),
    }
    let is_in = match party.phase {
        Phase::Staking => contestant.stake.is_some(),
        Phase::Answering | Phase::Suspense => contestant.took.is_some(),
        _ => false,
    };
    let score = Text::Grouped(shown_score(contestant, party.phase, party.phase_age).into());
    draw_podium(canvas, podium, tint, is_in, [member.label(), score]);
    if contestant.is_out && party.phase != Phase::Over {
        canvas.frame.stencil(tv::PODIUM.frame(0), podium.x, podium.y, ColorMap::SHADOW);
    }
    draw_news(canvas, staging, who, podium.row(-74, 22), is_in);
}

/// It counts up, or down, at a verdict.
fn shown_score(contestant: &Contestant, phase: Phase, age: Tick) -> u32 {
    let (from, to) = (i64::from(contestant.earlier_score), i64::from(contestant.score));
    let counted = if phase == Phase::Verdict { age.min(COUNTING_UP) } else { COUNTING_UP };
    (from + (to - from) * i64::from(counted) / i64::from(COUNTING_UP)) as u32
}

/// Over a contestant's head: that an answer is in, but never which; and then what it came to.
fn draw_news(canvas: &mut Canvas, staging: Staging, who: usize, area: Rect, is_in: bool) {
    let (party, contestant) = (staging.party, &staging.party.contestants[who]);
    match party.phase {
        Phase::Verdict if contestant.has_just_fallen || !contestant.is_out => {
            let mark = match party.is_right(who) {
                true => tv::RIGHT,
                false if contestant.is_out => tv::SKULL,
                false => tv::WRONG,
            };
            let gain = i64::from(contestant.score) - i64::from(contestant.earlier_score);
            let drop = 8 - party.phase_age.min(8) as i32;
            draw_outcome(canvas, area.moved(0, drop), mark, gain);
        }
        Phase::Over => {}
        _ if contestant.is_out => canvas.frame.draw_centred(tv::SKULL, area),
        Phase::Answering if party.turn().kind == Kind::Order => {
            draw_pips(canvas, area, contestant.picks.len(), 4)
        }
        Phase::Reading | Phase::Answering | Phase::Suspense if party.turn().kind == Kind::Wager => {
            let plate = area.inset(4, 1);
            canvas.rounded(plate, if is_in { Color::YELLOW } else { Color::SLATE });
            canvas.rounded(plate.inset(1, 1), Color::INK);
            let stake = Text::Grouped(party.stake_of(who).into());
            let style = canvas.fitting(&stake, plate, Style::HEADING.color(Color::GOLD).centred());
            canvas.write(stake, plate, style);
        }
        _ if is_in => draw_pips(canvas, area, 1, 1),
        _ => {}
    }
}

/// On a plate, with what was won or lost if anything was.
fn draw_outcome(canvas: &mut Canvas, area: Rect, mark: Sprite, gain: i64) {
    let points = Text::Grouped(gain.unsigned_abs()).translate(canvas.language);
    let (gain, colour) = match gain {
        0 => (None, Color::SLATE),
        1.. => (Some(Text::Verbatim(format!("+{points}"))), Color::LIME),
        _ => (Some(Text::Verbatim(format!("-{points}"))), Color::CORAL),
    };
    let plate = match gain {
        Some(_) => area.row(-17, 39).inset(2, 0),
        None => area.centred(22, 22),
    };
    canvas.rounded(plate, colour);
    canvas.rounded(plate.inset(1, 1), Color::INK);
    canvas.frame.draw_centred(mark, area);
    if let Some(gain) = gain {
        let line = plate.row(1, 20);
        let style = canvas.fitting(&gain, line, Style::HEADING.color(colour).centred());
        canvas.write(gain, line, style);
    }
}

fn draw_pips(canvas: &mut Canvas, area: Rect, lit: usize, count: usize) {
    let row = area.centred(11 * count as i32 + 3, 14);
    canvas.rounded(row, Color::INK);
    for pip in 0..count {
        let (face, light) =
            if pip < lit { (Color::YELLOW, Color::WHITE) } else { (Color::DUSK, Color::SLATE) };
        canvas.bevel(row.column(3 + 11 * pip as i32, 8).inset(0, 3), face, light);
    }
}
