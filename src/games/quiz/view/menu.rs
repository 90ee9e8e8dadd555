//! The main menu.

use super::panels::{draw_backdrop, eased, eased_panel};
use super::studio::Mood;
use super::{Look, hint_for};
use crate::games::quiz::flow::{Flow, Mode, Offer};
use crate::gfx::sprites::{CURSOR, tv};
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::input::Spot;
use crate::ui::{Canvas, Hint, Style, Text};

/// The mouse's number for the first mode's card. The menu's rows have those below.
pub(crate) const FIRST_MODE_CARD: usize = Spot::PER_COLUMN;
pub(crate) const TURN_CARD: Rect = Rect::new(446, 4, 190, 44);
const MODES: Rect = Rect::new(6, 208, 170, 132);
const ROWS: Rect = Rect::new(182, 208, 232, 132);
const ABOUT: Rect = Rect::new(420, 208, 214, 132);
const ROW: i32 = 20;

pub(super) fn draw(canvas: &mut Canvas, flow: &Flow, look: Look) {
    draw_backdrop(canvas, if look.age < 70 { Mood::Asking } else { Mood::Calm }, look);
    draw_rows(canvas, flow, look);
    Mode::ALL.into_iter().for_each(|mode| draw_mode(canvas, mode, mode == flow.mode, look));
    let inside = eased_panel(canvas, ABOUT, look).inset(9, 6);
    canvas.paragraph(flow.about(canvas.language), inside.row(0, 66), Style::BODY);
    for (row, setting) in (0..).zip(flow.settings_lines()) {
        canvas.write(setting, inside.row(70 + 14 * row, 14), Style::BODY.color(Color::GOLD));
    }
    canvas.write(
        flow.bank_line(),
        inside.row(inside.height - 16, 14),
        Style::BODY.color(Color::SKY),
    );
    draw_warnings(canvas, flow.warnings());
}

fn draw_rows(canvas: &mut Canvas, flow: &Flow, look: Look) {
    let offers = flow.offers();
    let inside = eased_panel(canvas, ROWS, look).inset(6, 6);
    let pitch = inside.height / offers.len() as i32;
    for (index, (offer, label)) in offers.into_iter().enumerate() {
        let row = inside.row(index as i32 * pitch, pitch);
        canvas.offer(row, Spot::item(index));
        if index == flow.focus {
            canvas.highlight(row.centred(row.width, pitch.min(ROW + 4)));
            canvas.frame.draw_centred(CURSOR.frame(canvas.age / 20), row.column(2, 14));
        }
        // On a pad the button that confirms takes whichever row has the focus.
        let is_plain = offer == Offer::Enter && canvas.devices.last_used_pad();
        let hint = if is_plain { Hint::Pause } else { hint_for(offer, canvas) };
        canvas.prompt(&hint.prompt(canvas.devices), row.column(18, 40));
        canvas.write(label, row.after(66), Style::HEADING);
    }
}

fn draw_mode(canvas: &mut Canvas, mode: Mode, is_chosen: bool, look: Look) {
    let card = eased(canvas, MODES.row(mode as i32 * 45, 42), look);
    let spot = Spot::item(FIRST_MODE_CARD + mode as usize);
    if canvas.offer(card, spot) && !is_chosen {
        canvas.focus_frame(card.inset(1, 1));
    }
    canvas.tinted_panel(card, if is_chosen { Tint::GOLD } else { Tint::SLATE });
    if is_chosen {
        canvas.bevel(card.inset(4, 4), Color::PURPLE, Color::VIOLET);
    }
    canvas
        .frame
        .draw_centred([tv::CLASSIC, tv::SHOW, tv::PARTY][mode as usize], card.column(10, 24));
    let colour = if is_chosen { Color::YELLOW } else { Color::MIST };
    canvas.write(mode.name(), card.inset(4, 0).after(38), Style::HEADING.color(colour));
}

/// On a plate above the menu.
fn draw_warnings(canvas: &mut Canvas, warnings: Vec<Text>) {
    let (style, width) = (Style::BODY.color(Color::CORAL).centred(), SCREEN.width - 32);
    let heights: Vec<_> =
        warnings.iter().map(|text| canvas.paragraph_height(text, width, style) + 1).collect();
    let height = heights.iter().sum::<i32>() + 10;
    let plate = SCREEN.row(ROWS.y - 4 - height, height).inset(6, 0);
    if !warnings.is_empty() {
        canvas.tinted_panel(plate, Tint::RED);
    }
    let mut top = 5;
    for (warning, height) in warnings.into_iter().zip(heights) {
        canvas.paragraph(warning, plate.row(top, height).centred(width, height), style);
        top += height;
    }
}
