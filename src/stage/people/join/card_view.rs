//! How a taken seat's card looks.

use super::card::{Card, Line, names_for};
use super::naming::Naming;
use super::view::{draw_niche, spot};
use crate::gfx::sprites::ICON_DONE;
use crate::gfx::{Color, Rect, SCREEN};
use crate::input::{Device, MenuAction, Spot};
use crate::stage::Shared;
use crate::stage::hands;
use crate::stage::people::{Identity, Person, Pose};
use crate::ui::{Canvas, Msg, Prompt, Style, Text};

pub(super) fn draw_naming(canvas: &mut Canvas, naming: &Naming, who: Identity, area: Rect) {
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

/// A card's board is too small for a finger.
pub(super) fn draw_large_naming(canvas: &mut Canvas, naming: &Naming, who: Identity) {
    canvas.begin_overlay();
    let (panel, tint) = (SCREEN.row(0, 342).centred(500, 250), who.colour.tint());
    canvas.tinted_panel(panel, tint);
    canvas.write(Msg::TYPE_A_NAME, panel.row(8, 22), Style::TITLE);
    canvas.text_field(&naming.text, panel.row(35, 26).inset(16, 0), Style::HEADING);
    let (board, first_spot) = (panel.row(70, 170).inset(16, 0), who.seat() * Spot::PER_COLUMN);
    naming.letters.draw_numbered(canvas, board, &naming.text, Msg::HINT_DONE, first_spot);
}

pub(super) fn draw_card(
    canvas: &mut Canvas,
    card: &Card,
    person: Person,
    area: Rect,
    shared: &Shared,
) {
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
            canvas.frame.draw_centred(Prompt::icon_of_pad(slot, &shared.devices), upper);
            let is_away = shared.phones.is_away(slot);
            let is_there = device.is_connected(&shared.devices) && !is_away;
            let color = if is_there { Color::MIST } else { Color::CORAL };
            let number = slot.0 as u32 + 1;
            let name = if is_away {
                Msg::PHONE_AWAY.into()
            } else {
                Prompt::name_of_pad(slot, &shared.devices)
            };
            let fits = canvas.measure(&name, Style::BODY) <= lower.width;
            canvas.write(
                if fits { name } else { number.into() },
                lower,
                Style::BODY.color(color).centred(),
            );
        }
    }
}
