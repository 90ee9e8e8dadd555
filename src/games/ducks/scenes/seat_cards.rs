//! The lobby's row of eight seats.

use super::seating::seat_for;
use crate::games::ducks::controls::{self, BOMB, INFO};
use crate::games::ducks::lineup::Member;
use crate::games::ducks::rules::Player;
use crate::games::ducks::setup::Setup;
use crate::games::ducks::view::{Pose, draw_name_card, draw_portrait, tint_of, walking_prompt};
use crate::gfx::sprites::{ICON_BOT, ICON_KEYBOARD, ICON_PAD};
use crate::gfx::{Color, Rect};
use crate::input::{Device, PadSlot, Seat};
use crate::stage::Shared;
use crate::ui::{Canvas, Msg, Prompt, Style};

const ROW: Rect = Rect::new(8, 28, 624, 122);

pub(super) fn draw(canvas: &mut Canvas, setup: &Setup, focus: Option<Player>, shared: &Shared) {
    for (index, player) in (0..).zip(Player::ALL) {
        let card = canvas.eased(ROW.column(index * 78, 78).inset(2, 0));
        if focus == Some(player) {
            canvas.focus_frame(card);
        }
        match setup.member(player, &shared.seats) {
            Some(member) => draw_taken(canvas, &member, shared, card),
            None => draw_open(canvas, player, setup, shared, card),
        }
    }
}

fn feet_in(card: Rect) -> (i32, i32) {
    (card.centre_x(), card.y + 82)
}

fn draw_taken(canvas: &mut Canvas, member: &Member, shared: &Shared, card: Rect) {
    let inside = draw_name_card(canvas, member, tint_of(member.player), card);
    draw_portrait(canvas.frame, member.player, Pose::Idle, feet_in(card), canvas.age);
    let (upper, lower) = (inside.row(71, 14), inside.row(87, 14));
    let mut devices = shared.seats.get(member.player.index()).into_iter().flat_map(Seat::devices);
    match (member.skill_name(), devices.find(|device| device.is_connected(&shared.devices))) {
        (Some(skill), _) => {
            canvas.frame.draw_centred(ICON_BOT, upper);
            canvas.write(skill, lower, Style::BODY.centred());
        }
        (_, Some(device @ Device::Keys(_))) => {
            canvas.frame.draw_centred(ICON_KEYBOARD, upper);
            canvas.prompts(walking_prompt(device, shared).as_slice(), lower);
        }
        (_, Some(Device::Pad(slot))) => {
            canvas.frame.draw_centred(ICON_PAD, upper);
            canvas.write(Msg::PAD.with("number", slot.0 as u32 + 1), lower, Style::BODY.centred());
        }
        (None, None) => canvas.write(Msg::NO_PAD, lower, Style::BODY.color(Color::CORAL).centred()),
    }
}

/// With the key that would take this seat, or else a pad's button.
fn draw_open(canvas: &mut Canvas, player: Player, setup: &Setup, shared: &Shared, card: Rect) {
    canvas.panel(card);
    draw_portrait(canvas.frame, player, Pose::Absent, feet_in(card), 0);
    let inside = card.inset(4, 0);
    canvas.write(Msg::JOIN, inside.row(87, 14), Style::QUIET.centred());
    let would_take_it = |&keys: &Device| {
        shared.seats.index_of(keys).is_none()
            && seat_for(keys, setup, shared) == Some(player.index())
    };
    let keys = (0..INFO.scheme.keys.len()).map(Device::Keys).find(would_take_it);
    let device =
        keys.filter(|_| !shared.devices.last_used_pad()).unwrap_or(Device::Pad(PadSlot(0)));
    if let Some(button) = controls::button(device, BOMB, shared) {
        canvas.prompt(&Prompt::of(button, &shared.devices), inside.row(103, 14));
    }
}
