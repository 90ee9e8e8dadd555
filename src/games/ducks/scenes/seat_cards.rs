//! The lobby's row of eight seats.

use super::seating::seat_for;
use crate::games::ducks::controls::{self, BOMB, INFO};
use crate::games::ducks::lineup::{Lineup, Member};
use crate::games::ducks::rules::{Player, Rules};
use crate::games::ducks::setup::Setup;
use crate::games::ducks::view::{draw_portrait, feathers_of, flag_picture, walking_prompt};
use crate::gfx::sprites::{ICON_BOT, ICON_KEYBOARD, PIP_HEART, PIP_SNAIL, lobby};
use crate::gfx::{Color, Rect, Tint};
use crate::input::{Device, PadSlot, Spot};
use crate::stage::{Pose, Shared};
use crate::ui::{Canvas, Msg, Prompt, Style};

/// The sign under the first duck on the jetty. Each next one is a `PITCH` further.
const FIRST_SIGN: Rect = Rect::new(11, 103, lobby::SIGN.width, lobby::SIGN.height);
const PITCH: i32 = 78;
/// The mouse's number for the first seat.
pub(super) const FIRST_SPOT: usize = Spot::PER_COLUMN;

pub(super) fn draw(canvas: &mut Canvas, setup: &Setup, focus: Option<Player>, shared: &Shared) {
    let lineup = setup.lineup(&shared.company);
    for (index, player) in (0..).zip(Player::ALL) {
        let (sign, member) = (FIRST_SIGN.moved(index * PITCH, 0), lineup.find(player));
        canvas.offer(sign.row(-70, 70 + sign.height), Spot::item(FIRST_SPOT + player.index()));
        if focus == Some(player) {
            canvas.focus_frame(sign);
        }
        let tint = member.as_ref().map_or(Tint::SLATE, feathers_of);
        canvas.frame.draw(lobby::SIGN.frame(0).tinted(tint), sign.x, sign.y);
        let pose = if member.is_some() { Pose::Idle } else { Pose::Absent };
        let shown = member.unwrap_or(Member::alone(player));
        draw_portrait(canvas.frame, &shown, pose, (sign.centre_x(), sign.y - 3), canvas.age);
        let name = member.map_or(Msg::JOIN.into(), |member| member.name());
        canvas.write(name, sign.inset(3, 0).row(4, 12), Style::BODY.centred().outlined());
        let face = sign.inset(3, 0).row(16, 28);
        match member {
            Some(member) => draw_taken(canvas, &member, shared, face),
            None => draw_open(canvas, player, setup, shared, face),
        }
    }
}

/// Hearts or snails, beside the duck's feet.
pub(super) fn draw_handicaps(canvas: &mut Canvas, lineup: &Lineup, rules: &Rules) {
    for player in lineup.players() {
        let (sign, steps) =
            (FIRST_SIGN.moved(player.index() as i32 * PITCH, 0), rules.handicap_of(player));
        let pip = if steps > 0 { PIP_HEART } else { PIP_SNAIL }.frame(0);
        for step in 0..steps.abs() {
            let foot = (sign.right() - 6, sign.y - 3 - 10 * step);
            [pip.rim(Color::INK), pip].into_iter().for_each(|part| canvas.frame.stand(part, foot));
        }
    }
}

fn draw_taken(canvas: &mut Canvas, member: &Member, shared: &Shared, face: Rect) {
    let (upper, lower) = (face.row(0, 13), face.row(13, 14));
    if let Some(flag) = member.flag {
        canvas.frame.draw_centred(flag_picture(flag), upper.column(2, 12));
    }
    let device = shared.company.get(member.player.index()).map(|person| person.device);
    match (member.skill_name(), device.filter(|device| device.is_connected(&shared.devices))) {
        (Some(skill), _) => {
            canvas.frame.draw_centred(ICON_BOT, upper);
            canvas.write(skill, lower, Style::BODY.centred());
        }
        (_, Some(device @ Device::Keys(_))) => {
            canvas.frame.draw_centred(ICON_KEYBOARD, upper);
            canvas.prompts(walking_prompt(device, shared).as_slice(), lower);
        }
        (_, Some(Device::Pad(slot))) => {
            canvas.frame.draw_centred(Prompt::icon_of_pad(slot, &shared.devices), upper);
            canvas.write(Prompt::name_of_pad(slot, &shared.devices), lower, Style::BODY.centred());
        }
        (None, None) => canvas.write(Msg::NO_PAD, lower, Style::BODY.color(Color::CORAL).centred()),
    }
}

/// With the key that would take this seat, or else a pad's button.
fn draw_open(canvas: &mut Canvas, player: Player, setup: &Setup, shared: &Shared, face: Rect) {
    let would_take_it = |&keys: &Device| {
        shared.company.seat_of(keys).is_none()
            && seat_for(keys, setup, shared) == Some(player.index())
    };
    let keys = (0..INFO.scheme.keys.len()).map(Device::Keys).find(would_take_it);
    let device =
        keys.filter(|_| !shared.devices.last_used_pad()).unwrap_or(Device::Pad(PadSlot(0)));
    if let Some(button) = controls::button(device, BOMB, shared) {
        canvas.prompt(&Prompt::of(button, &shared.devices), face);
    }
}
