//! The screens that are one list.

use super::Look;
use super::panels::{draw_backdrop, eased_panel};
use super::studio::Mood;
use crate::games::quiz::flow::{Line, List, Mark};
use crate::gfx::sprites::tv;
use crate::gfx::{Color, Rect, SCREEN};
use crate::input::Spot;
use crate::ui::{Canvas, Style};

const ROW: i32 = 21;
const WIDTH: i32 = 520;
const TALLEST: i32 = 300;

pub(super) fn draw(canvas: &mut Canvas, list: &List, look: Look) {
    draw_backdrop(canvas, Mood::Calm, look);
    let about_height = canvas.paragraph_height(&list.about, WIDTH - 24, Style::BODY);
    let top = 38 + about_height;
    let room = ((TALLEST - top - 8) / ROW) as usize;
    let height = top + 8 + ROW * room.min(list.lines.len()) as i32;
    let panel = eased_panel(canvas, SCREEN.row(338 - height, height).centred(WIDTH, height), look);
    canvas.write(list.title, panel.row(7, 22), Style::TITLE);
    let about = panel.row(31, about_height).inset(12, 0);
    canvas.paragraph(list.about.clone(), about, Style::BODY.color(Color::MIST).centred());
    let (rows, shown) = (panel.row(top, height - top - 8).inset(12, 0), list.page(room));
    for (row, place) in (0..).zip(shown.clone()) {
        let area = rows.row(row * ROW, ROW);
        canvas.offer(area, Spot::item(place));
        draw_line(canvas, &list.lines[place], area, place == list.focus);
    }
    canvas.scrollbar(rows.after(rows.width + 2).column(0, 4), shown, list.lines.len());
}

fn draw_line(canvas: &mut Canvas, line: &Line, area: Rect, has_focus: bool) {
    if has_focus {
        canvas.highlight(area);
    }
    let tick = area.column(5, 16).centred(13, 13);
    if line.mark != Mark::None {
        canvas.rounded(tick, Color::STEEL);
        canvas.rounded(tick.inset(1, 1), Color::INK);
    }
    if line.mark == Mark::On {
        canvas.frame.draw_centred(tv::RIGHT, tick.moved(1, -1));
    }
    let words = area.inset(6, 0).after(22);
    let note_style = Style::BODY.color(if has_focus { Color::YELLOW } else { Color::SAND }).right();
    let note_width =
        line.note.as_ref().map_or(0, |note| canvas.measure(note, note_style).min(320) + 8);
    let label = words.column(0, words.width - note_width);
    let colour = if has_focus || line.mark != Mark::Off { Color::WHITE } else { Color::ASH };
    let style = canvas.fitting(&line.label, label, Style::HEADING.color(colour));
    canvas.write(line.label.clone(), label, style);
    if let Some(note) = &line.note {
        canvas.write(note.clone(), words.after(label.width), note_style);
    }
}
