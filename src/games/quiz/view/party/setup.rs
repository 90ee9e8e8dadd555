//! The eight seats before a party.

use super::Member;
use super::podiums::{self, SPEECH};
use crate::games::quiz::rules::party::Skill;
use crate::games::quiz::view::studio::{self, Lighting, Mood, RIM};
use crate::gfx::sprites::big_host;
use crate::gfx::{Color, Rect, Tint};
use crate::input::{Button, Device, MenuAction, PadButton, Seats, Spot};
use crate::stage::{Identity, Pose, Shared, hands};
use crate::ui::{Canvas, Msg, Prompt, Style, Text};

/// The mouse's number for the first podium. The menu's rows have those below.
pub(crate) const FIRST_PODIUM: usize = Spot::PER_COLUMN;
pub(crate) const SETUP_MENU: Rect = Rect::new(6, 211, 372, 129);
const JOINING: Rect = Rect::new(384, 211, 250, 129);

pub(crate) fn skill_name(skill: Skill) -> Msg {
    match skill {
        Skill::Easy => Msg::SKILL_EASY,
        Skill::Normal => Msg::SKILL_NORMAL,
        Skill::Hard => Msg::SKILL_HARD,
    }
}

/// All but its menu. `marked` is the seat that the menu is about, while it is.
pub(crate) fn draw_setup(
    canvas: &mut Canvas,
    members: &[Member],
    marked: Option<usize>,
    shared: &Shared,
) {
    studio::draw_set(canvas, Lighting { mood: Mood::Calm, gloom: 1 });
    for seat in 0..Seats::COUNT {
        let podium = podiums::podium_at(40 + 65 * seat as i32);
        let whole = Rect { y: podium.y - 50, height: podium.height + 50, ..podium };
        if canvas.offer(whole, Spot::item(FIRST_PODIUM + seat)) || marked == Some(seat) {
            canvas.focus_frame(podium.inset(1, 1));
        }
        draw_seat(canvas, seat, members.iter().find(|one| one.who.seat() == seat), podium, shared);
    }
    let is_ready = members.len() > 1;
    podiums::draw_host(canvas, if is_ready { big_host::IDLE } else { big_host::LEAN });
    let words = if is_ready { Msg::HOST_READY } else { Msg::HOST_TOO_FEW };
    studio::draw_speech(canvas, words.into(), SPEECH, SPEECH.right() - 24);
    draw_ways_to_join(canvas, shared);
    canvas.tinted_panel(SETUP_MENU, RIM);
}

fn draw_seat(
    canvas: &mut Canvas,
    seat: usize,
    member: Option<&Member>,
    podium: Rect,
    shared: &Shared,
) {
    let Some(&member) = member else {
        podiums::draw_duck(
            canvas,
            Member { who: Identity::guest(seat), skill: None },
            Pose::Absent,
            podium,
        );
        let lines = [(seat as u32 + 1).into(), Text::verbatim("")];
        return podiums::draw_podium(canvas, podium, Tint::SLATE, false, lines);
    };
    let below = match (member.skill, shared.company.get(seat).map(|person| person.device)) {
        (Some(skill), _) => skill_name(skill).into(),
        (None, Some(Device::Keys(set))) => keys_of(set, canvas, shared),
        (None, Some(Device::Pad(slot))) if shared.devices.is_a_phone(slot) => Msg::PHONE.into(),
        (None, _) => Msg::PARTY_PAD.into(),
    };
    podiums::draw_duck(canvas, member, Pose::Idle, podium);
    podiums::draw_podium(
        canvas,
        podium,
        member.who.colour.tint(),
        member.skill.is_none(),
        [member.label(), below],
    );
}

/// Such as `WASD`: the last character of each key's name.
fn keys_of(set: usize, canvas: &Canvas, shared: &Shared) -> Text {
    let name = |key| Prompt::name_of(key, canvas.devices).translate(canvas.language);
    Text::Verbatim(hands::moving_keys(set, shared).filter_map(|key| name(key).pop()).collect())
}

fn draw_ways_to_join(canvas: &mut Canvas, shared: &Shared) {
    canvas.tinted_panel(JOINING, RIM);
    let inside = JOINING.inset(10, 7);
    if shared.company.people().count() == Seats::COUNT {
        return canvas.paragraph(Msg::PARTY_CONTROLS, inside, Style::BODY.centred());
    }
    canvas.write(Msg::PARTY_JOIN, inside.row(0, 20), Style::HEADING.color(Color::YELLOW));
    let keys = hands::free_keys(shared).filter_map(|set| {
        let words = Msg::PARTY_WITH_KEYS.with("keys", keys_of(set, canvas, shared));
        Some((hands::key_for(set, MenuAction::Confirm, shared)?, words))
    });
    let pad = (Button::Pad(PadButton::South), Msg::PARTY_WITH_PAD.into());
    let ways: Vec<_> = [pad].into_iter().chain(keys.filter(|_| !shared.is_cabinet())).collect();
    for (row, (button, words)) in (0..).zip(ways) {
        let line = inside.row(24 + 18 * row, 18);
        canvas.prompt(&Prompt::of(button, canvas.devices), line.column(0, 70));
        canvas.write(words, line.after(78), Style::BODY);
    }
}
