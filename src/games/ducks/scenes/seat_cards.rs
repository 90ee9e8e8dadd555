//! The lobby's row of eight seats.

use crate::games::ducks::controls::{self, BOMB};
use crate::games::ducks::rules::Player;
use crate::games::ducks::view::{
    Pose, draw_name_card, draw_portrait, player_name, tint_of, walking_prompt,
};
use crate::gfx::sprites::{ICON_KEYBOARD, ICON_PAD};
use crate::gfx::{Color, Rect};
use crate::input::{Device, PadSlot, Seat};
use crate::stage::Shared;
use crate::ui::{Canvas, Msg, Prompt, Style};

const ROW: Rect = Rect::new(8, 28, 624, 122);

pub(super) fn draw(canvas: &mut Canvas, shared: &Shared) {
    for (index, player) in (0..).zip(Player::ALL) {
        let card = canvas.eased(ROW.column(index * 78, 78).inset(2, 0));
        match shared.seats.get(player.index()) {
            Some(seat) => draw_taken(canvas, player, seat, shared, card),
            None => draw_open(canvas, player, shared, card),
        }
    }
}

fn feet_in(card: Rect) -> (i32, i32) {
    (card.centre_x(), card.y + 82)
}

fn draw_taken(canvas: &mut Canvas, player: Player, seat: &Seat, shared: &Shared, card: Rect) {
    let inside = draw_name_card(canvas, player_name(player), tint_of(player), card);
    draw_portrait(canvas.frame, player, Pose::Idle, feet_in(card), canvas.age);
    let (upper, lower) = (inside.row(71, 14), inside.row(87, 14));
    match seat.devices().find(|device| device.is_connected(&shared.devices)) {
        Some(device @ Device::Keys(_)) => {
            canvas.frame.draw_centred(ICON_KEYBOARD, upper);
            canvas.prompts(walking_prompt(device, shared).as_slice(), lower);
        }
        Some(Device::Pad(slot)) => {
            canvas.frame.draw_centred(ICON_PAD, upper);
            canvas.write(Msg::PAD.with("number", slot.0 as u32 + 1), lower, Style::BODY.centred());
        }
        None => canvas.write(Msg::NO_PAD, lower, Style::BODY.color(Color::CORAL).centred()),
    }
}

fn draw_open(canvas: &mut Canvas, player: Player, shared: &Shared, card: Rect) {
    canvas.panel(card);
    draw_portrait(canvas.frame, player, Pose::Absent, feet_in(card), 0);
    let inside = card.inset(4, 0);
    canvas.write(Msg::JOIN, inside.row(87, 14), Style::QUIET.centred());
    let keys = Device::Keys(player.index());
    let keys_are_free = super::seating::free_key_sets(shared).any(|free| free == keys);
    let uses_keys = keys_are_free && !shared.devices.last_used_pad();
    let device = if uses_keys { keys } else { Device::Pad(PadSlot(0)) };
    if let Some(button) = controls::button(device, BOMB, shared) {
        canvas.prompt(&Prompt::of(button, &shared.devices), inside.row(103, 14));
    }
}
