//! The settings and the leaderboard.

use super::panels::{draw_backdrop, eased_panel};
use super::studio::Mood;
use super::{Look, hint_for};
use crate::games::quiz::flow::{Board, Listing, Offer, Picker, Setting};
use crate::gfx::sprites::MEDAL;
use crate::gfx::{Color, Rect, SCREEN};
use crate::ui::{Canvas, Msg, Style};

const ROW: i32 = 16;
/// The left edge and width of each column.
const COLUMNS: [(i32, i32); 6] = [(16, 36), (64, 230), (296, 76), (378, 66), (450, 66), (522, 66)];

pub(super) fn draw_settings(canvas: &mut Canvas, picker: &Picker, look: Look) {
    draw_backdrop(canvas, Mood::Calm, look);
    let panel = eased_panel(canvas, SCREEN.row(172, 166).inset(14, 0), look);
    canvas.write(Msg::SETTINGS, panel.row(8, 22), Style::TITLE);
    for (index, setting) in (0..).zip(Setting::ALL) {
        let area = panel.inset(8, 0).row(38 + 60 * index, 54);
        if picker.focus == Some(setting) {
            canvas.highlight(area);
            draw_values(canvas, picker, setting, area.row(30, 18));
        }
        draw_setting(canvas, picker, setting, area.row(4, 24).after(6), Style::HEADING);
    }
}

fn draw_setting(canvas: &mut Canvas, picker: &Picker, setting: Setting, line: Rect, style: Style) {
    let prompt = hint_for(Offer::Letter(setting.key()), canvas).prompt(canvas.devices);
    canvas.prompt(&prompt, line.column(0, 18));
    let color = if picker.focus == Some(setting) { Color::YELLOW } else { Color::WHITE };
    canvas.write(setting.line(picker.options), line.after(24), style.color(color));
}

fn draw_values(canvas: &mut Canvas, picker: &Picker, setting: Setting, line: Rect) {
    const WIDTH: i32 = 29;
    for (index, value) in (0..).zip(setting.values()) {
        let chip = line.column(8 + index * WIDTH, WIDTH - 1);
        let is_current = value == setting.value_in(picker.options);
        canvas.rounded(chip, if is_current { Color::YELLOW } else { Color::NAVY });
        canvas.write(
            setting.spell(value),
            chip,
            if is_current { Style::DARK } else { Style::BODY }.centred(),
        );
    }
}

pub(super) fn draw_leaderboard(canvas: &mut Canvas, board: &Board, look: Look) {
    draw_backdrop(canvas, Mood::Calm, look);
    let panel = eased_panel(canvas, SCREEN.row(40, 298).inset(14, 0), look);
    let inside = panel.inset(8, 6);
    canvas.write(
        Msg::LEADERBOARD,
        inside.row(0, 22).column(6, 170),
        Style::HEADING.color(Color::YELLOW),
    );
    match &board.filter {
        None => canvas.write(Msg::QUIZ_SHOW, inside.row(0, 22).inset(6, 0), Style::HEADING.right()),
        Some(filter) => {
            for (setting, left) in Setting::ALL.into_iter().zip([220, 380]) {
                draw_setting(
                    canvas,
                    filter,
                    setting,
                    inside.row(2, 20).column(left, 200),
                    Style::BODY,
                );
            }
            filter
                .focus
                .into_iter()
                .for_each(|setting| draw_values(canvas, filter, setting, inside.row(24, 18)));
        }
    }
    let list = inside.row(46, inside.height - 46);
    match board.listing() {
        Ok(listing) => draw_listing(canvas, listing, list),
        Err(instead) => {
            canvas.paragraph(instead, list.inset(10, 0), Style::BODY.color(Color::MIST).centred())
        }
    }
}

fn draw_listing(canvas: &mut Canvas, listing: &Listing, area: Rect) {
    let cell = |line: Rect, column: usize| line.column(COLUMNS[column].0, COLUMNS[column].1);
    let aligned = |style: Style, column: usize| if column == 1 { style } else { style.right() };
    for (column, &heading) in listing.headings.iter().enumerate() {
        canvas.write(
            heading,
            cell(area.row(0, ROW), column),
            aligned(Style::BODY.color(Color::SKY), column),
        );
    }
    let (rows, span) = listing.view((area.height / ROW - 2) as usize);
    for (index, (rank, cells)) in (1..).zip(rows) {
        let line = area.row(index * ROW, ROW);
        if rank % 2 == 1 {
            canvas.rounded(line, Color::NAVY);
        }
        if rank <= MEDAL.frames.min(listing.winners) {
            canvas.frame.draw_centred(MEDAL.frame(rank - 1), line.column(8, 11));
        }
        for (column, text) in cells.into_iter().enumerate() {
            let color = if column == 2 { Color::YELLOW } else { Color::WHITE };
            canvas.write(text, cell(line, column), aligned(Style::BODY.color(color), column));
        }
    }
    if let Some(span) = span {
        canvas.write(span, area.row(area.height - ROW + 1, ROW), Style::QUIET.centred());
    }
}
