//! How the join screen looks.

use super::card::Card;
use super::card_view::{draw_card, draw_large_naming, draw_naming};
use super::{ADD_A_PHONE, Join, hands};
use crate::gfx::sprites::{ICON_PHONE, clubhouse};
use crate::gfx::{Color, Rect, Tint};
use crate::input::{Button, Device, Key, MenuAction, PadButton, Spot};
use crate::stage::Shared;
use crate::stage::people::{Identity, Pose};
use crate::ui::{Canvas, Hint, Msg, Prompt, Style};

/// Where the picture has it.
pub(in crate::stage) const CLUBHOUSE_SIGN: Rect = Rect::new(190, 3, 260, 24);
const PHONE_SIGN: Rect = Rect::new(482, 3, 153, 26);
const FIRST_CARD: Rect = Rect::new(5, 33, 153, 150);
const PITCH: (i32, i32) = (159, 155);
const ACROSS: usize = 4;

pub(super) fn draw(canvas: &mut Canvas, join: &Join, shared: &Shared) {
    canvas.scene(clubhouse::SCENE, clubhouse::LIFE);
    canvas.write(Msg::WHO_PLAYS, CLUBHOUSE_SIGN, Style::TITLE);
    for (seat, card) in join.cards.iter().enumerate() {
        let (column, row) = ((seat % ACROSS) as i32, (seat / ACROSS) as i32);
        let area = canvas.eased(FIRST_CARD.moved(column * PITCH.0, row * PITCH.1));
        match card.as_ref().zip(shared.company.get(seat)) {
            Some((Card { naming: Some(naming), .. }, person)) => {
                draw_naming(canvas, naming, person.who, area)
            }
            Some((card, person)) => draw_card(canvas, card, person, area, shared),
            None => draw_open(canvas, seat, area, shared),
        }
    }
    let mut hints = hints(join, shared);
    if join.can_add_a_phone(shared) {
        let is_lit =
            canvas.offer(PHONE_SIGN, Spot::default().pressing(ADD_A_PHONE.key(canvas.devices)));
        canvas.tinted_panel(PHONE_SIGN, if is_lit { Tint::GOLD } else { Tint::SLATE });
        canvas.frame.draw_centred(ICON_PHONE, PHONE_SIGN.column(8, 18).moved(0, 1));
        canvas.write(Msg::ADD_A_PHONE, PHONE_SIGN.inset(4, 0).after(24), Style::BODY.centred());
        hints.push((ADD_A_PHONE, Msg::ADD_A_PHONE));
    }
    if let Some(seat) = join.typist().filter(|_| shared.devices.is_touch)
        && let Some(Card { naming: Some(naming), .. }) = &join.cards[seat]
        && let Some(person) = shared.company.get(seat)
    {
        draw_large_naming(canvas, naming, person.who);
    }
    canvas.hints(&hints);
}

fn hints(join: &Join, shared: &Shared) -> Vec<(Hint, Msg)> {
    let (choose, done) = ((Hint::Arrows, Msg::HINT_CHOOSE), (Hint::Pause, Msg::HINT_DONE));
    if join.typist().is_some() {
        let key = |key| Hint::Either(Button::Key(key), Button::Key(key));
        vec![
            (key(Key::RETURN), Msg::HINT_DONE),
            (key(Key::BACKSPACE), Msg::HINT_ERASE),
            (key(Key::ESCAPE), Msg::CANCEL),
        ]
    } else if join.is_spelling() && shared.devices.last_used_pad() {
        vec![choose, (Hint::Confirm, Msg::HINT_TYPE), (Hint::Back, Msg::HINT_ERASE), done]
    } else if shared.company.is_empty() {
        vec![(Hint::Confirm, Msg::JOIN), (Hint::Back, Msg::BACK)]
    } else if join.all_are_ready() {
        vec![
            (Hint::Arrows, Msg::HINT_CHANGE),
            (Hint::Confirm, Msg::HINT_DONE),
            (Hint::Back, Msg::BACK),
        ]
    } else {
        vec![choose, (Hint::Confirm, Msg::HINT_SELECT), done]
    }
}

/// A lit alcove in someone's colours, for their duck to stand in.
pub(in crate::stage::people) fn draw_niche(canvas: &mut Canvas, area: Rect, tint: Tint) {
    let wall = tint.darkest().in_shadow();
    canvas.rounded(area, Color::INK);
    canvas.rounded(area.inset(1, 1), wall.in_shadow());
    let beam = area.inset(1, 1).row(0, area.height - 18);
    for row in 0..beam.height {
        let margin = (beam.width / 3) * (beam.height - row) / beam.height;
        canvas.frame.dither(beam.row(row, 1).inset(margin + 1, 0), wall);
    }
    let floor = area.inset(1, 1).row(beam.height, 16);
    canvas.bevel(floor, Color::UMBER, Color::BROWN);
    canvas.frame.dither(floor.inset(3, 2), Color::BROWN);
}

pub(super) fn spot(seat: usize, item: usize) -> Spot {
    Spot::item(seat * Spot::PER_COLUMN + item)
}

/// With the key that would take this seat, and a pad's button.
fn draw_open(canvas: &mut Canvas, seat: usize, card: Rect, shared: &Shared) {
    let area = card.centred(96, 118);
    if canvas.offer(card, spot(seat, 0)) {
        canvas.focus_frame(area);
    }
    canvas.panel(area);
    let feet = (area.centre_x(), area.y + 74);
    Identity::guest(seat).portrait().draw(canvas.frame, Pose::Absent, feet, canvas.age);
    canvas.write(Msg::JOIN, area.row(79, 14), Style::BODY.color(Color::MIST).centred());
    let would_sit_here = |&set: &usize| hands::seat_for(Device::Keys(set), shared) == Some(seat);
    let keys = hands::free_keys(shared).find(would_sit_here);
    let key = keys.and_then(|set| hands::key_for(set, MenuAction::Confirm, shared));
    let buttons = key.into_iter().chain([Button::Pad(PadButton::South)]);
    let prompts: Vec<_> = buttons.map(|button| Prompt::of(button, &shared.devices)).collect();
    canvas.prompts(&prompts, area.row(95, 16).inset(5, 0));
}
