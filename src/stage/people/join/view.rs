//! How the join screen looks.

use super::card::{Card, Line, names_for};
use super::naming::Naming;
use super::{Join, hands};
use crate::gfx::sprites::{ICON_DONE, ICON_PAD, clubhouse};
use crate::gfx::{Color, Rect, Tint};
use crate::input::{Button, Device, MenuAction, PadButton, Spot};
use crate::stage::Shared;
use crate::stage::people::{Identity, Person, Pose};
use crate::ui::{Canvas, Hint, Msg, Prompt, Style, Text};

/// Where the picture has it.
pub(in crate::stage::people) const CLUBHOUSE_SIGN: Rect = Rect::new(190, 3, 260, 24);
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
    canvas.hints(&hints(join, shared));
}

fn hints(join: &Join, shared: &Shared) -> Vec<(Hint, Msg)> {
    let (choose, done) = ((Hint::Arrows, Msg::HINT_CHOOSE), (Hint::Pause, Msg::HINT_DONE));
    let is_spelling = join.cards.iter().flatten().any(|card| card.naming.is_some());
    if join.typist().is_some() {
        vec![
            (Hint::Confirm, Msg::HINT_DONE),
            (Hint::Clear, Msg::HINT_ERASE),
            (Hint::Back, Msg::CANCEL),
        ]
    } else if is_spelling && shared.devices.last_used_pad() {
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

fn spot(seat: usize, item: usize) -> Spot {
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

fn draw_naming(canvas: &mut Canvas, naming: &Naming, who: Identity, area: Rect) {
    let tint = who.colour.tint();
    canvas.tinted_panel(area, tint);
    canvas.write(Msg::TYPE_A_NAME, area.row(6, 14), Style::BODY.color(tint.lightest()).centred());
    canvas.text_field(&naming.text, area.row(22, 26).inset(6, 0), Style::HEADING);
    let board = area.row(54, 90).inset(5, 0);
    if naming.has_keyboard && canvas.devices.pointer().is_none() {
        let niche = board.centred(64, 90);
        draw_niche(canvas, niche, tint);
        who.portrait().draw(
            canvas.frame,
            Pose::Idle,
            (niche.centre_x(), niche.bottom() - 8),
            canvas.age,
        );
    } else {
        let first_spot = who.seat() * Spot::PER_COLUMN;
        naming.letters.draw_numbered(canvas, board, &naming.text, Msg::HINT_DONE, first_spot);
    }
}

fn draw_card(canvas: &mut Canvas, card: &Card, person: Person, area: Rect, shared: &Shared) {
    let (who, tint) = (person.who, person.who.colour.tint());
    canvas.tinted_panel(area, tint);
    let inside = area.inset(5, 5);
    let niche = inside.row(22, 86).column(0, 54);
    draw_niche(canvas, niche, tint);
    let pose = if card.is_ready { Pose::Cheering } else { Pose::Idle };
    who.portrait().draw(canvas.frame, pose, (niche.centre_x(), niche.bottom() - 7), canvas.age);
    draw_device(canvas, person.device, inside.row(110, 30).column(0, 54), shared);

    let is_pointed_at = canvas.devices.pointer().is_some_and(|pointer| area.contains(pointer));
    for (index, line) in Line::ALL.into_iter().enumerate() {
        let row = match line {
            Line::Name => inside.row(0, 20),
            Line::Ready => inside.row(120, 20).after(56),
            _ => inside.row(3 + 19 * index as i32, 18).after(56),
        };
        canvas.offer(row, spot(who.seat(), index));
        let has_focus = card.focus == line && (is_pointed_at || !card.is_ready);
        match line {
            _ if has_focus => canvas.highlight(row),
            Line::Ready if card.is_ready => canvas.bevel(row, Color::GREEN, Color::LEAF),
            Line::Name | Line::Ready => canvas.bevel(row, Color::DUSK, Color::SLATE),
            _ => {}
        }
        let can_change = matches!(line, Line::Colour | Line::Hat)
            || line == Line::Name && !names_for(who.seat(), shared).is_empty();
        if has_focus && can_change {
            canvas.clickable_arrows(row, spot(who.seat(), index).item);
        }
        draw_words(canvas, line, who, has_focus, row);
        if line == Line::Ready && card.is_ready {
            canvas.frame.draw_centred(ICON_DONE, row.column(4, 12));
        }
    }
}

fn draw_words(canvas: &mut Canvas, line: Line, who: Identity, has_focus: bool, row: Rect) {
    let plain = Style::BODY.color(if has_focus { Color::WHITE } else { Color::ASH });
    let own_colour = who.colour.tint().lightest();
    let (words, style): (Text, _) = match line {
        Line::Name => (who.label(), Style::HEADING.color(own_colour)),
        Line::NewName => (Msg::NEW_NAME.into(), plain),
        Line::Colour => (who.colour.name().into(), Style::BODY.color(who.colour.tint().main())),
        Line::Hat => (who.hat.name().into(), Style::BODY.color(Color::STRAW)),
        Line::Figures => (Msg::FIGURES.into(), plain),
        Line::Leave => (Msg::LEAVE_SEAT.into(), plain),
        Line::Ready => (Msg::READY.into(), Style::BODY),
    };
    canvas.write(words, row.inset(8, 0).moved(0, 1), style.centred());
}

/// What they hold, and the key that confirms.
fn draw_device(canvas: &mut Canvas, device: Device, area: Rect, shared: &Shared) {
    let (upper, lower) = (area.row(0, 14), area.row(16, 14));
    match device {
        Device::Keys(set) => {
            let initial = |button| {
                let name = Prompt::name_of(button, &shared.devices).translate(shared.language());
                name.rsplit(' ').next()?.parse::<char>().ok()
            };
            let ways: Option<String> = hands::moving_keys(set, shared).map(initial).collect();
            let confirm = hands::key_for(set, MenuAction::Confirm, shared);
            canvas.prompts(ways.map(|ways| Prompt::Cap(Text::Verbatim(ways))).as_slice(), upper);
            canvas.prompts(confirm.map(|key| Prompt::of(key, &shared.devices)).as_slice(), lower);
        }
        Device::Pad(slot) => {
            canvas.frame.draw_centred(ICON_PAD, upper);
            let color =
                if device.is_connected(&shared.devices) { Color::MIST } else { Color::CORAL };
            let name = Msg::PAD.with("number", slot.0 as u32 + 1);
            canvas.write(name, lower, Style::BODY.color(color).centred());
        }
    }
}
