//! What one side has lost in a battle.

use super::{cast_of, tint_of};
use crate::games::battle::rules::{Battle, Side};
use crate::gfx::sprites::MARK_SKULL;
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Msg, Style, Text};

const MOST_LINES: usize = 11;

/// A panel that stands on the bottom of `room`, with a line for each kind of unit.
pub(crate) fn draw_casualties(
    canvas: &mut Canvas,
    battle: &Battle,
    side: Side,
    title: Text,
    footnote: Option<Text>,
    room: Rect,
) {
    let losses = |unit: usize| {
        let stacks = battle
            .stacks
            .iter()
            .filter(|stack| (stack.side, stack.unit, stack.arrives) == (side, unit, None));
        stacks.fold((unit, 0, 0), |(unit, lost, all), stack| {
            (unit, lost + stack.lost(), all + stack.starting_count())
        })
    };
    let kinds = (0..battle.rules.units.len()).map(losses).filter(|&(.., all)| all > 0);
    let lines: Vec<_> = kinds.take(MOST_LINES).collect();
    let frame_height = 26 + if footnote.is_some() { 14 } else { 0 };
    let pitch = ((room.height - frame_height) / lines.len().max(1) as i32).min(24);
    let height = frame_height + pitch * lines.len() as i32;
    let (panel, tint) = (room.row(room.height - height, height), tint_of(side));
    canvas.tinted_panel(panel, tint);
    let list = panel.inset(8, 5);
    canvas.write(
        Msg::CASUALTIES.with("side", title),
        list.row(0, 14),
        Style::BODY.color(Color::YELLOW),
    );
    for (index, (unit, lost, all)) in (0..).zip(lines) {
        let (row, unit) = (list.row(15 + index * pitch, pitch), &battle.rules.units[unit]);
        if pitch >= 20 {
            canvas
                .frame
                .draw_centred(cast_of(unit.look).face.frame(0).tinted(tint), row.column(0, 20));
        }
        canvas.write(unit.name(), row.column(24, 84), Style::BODY);
        let figures =
            Msg::LOST_OF.with("lost", Text::Grouped(lost)).with("all", Text::Grouped(all));
        let color = if lost == 0 { Color::ASH } else { Color::CORAL };
        canvas.write(figures, row.inset(14, 0).after(96), Style::BODY.color(color).right());
        if lost == all {
            canvas.frame.draw_centred(MARK_SKULL, row.after(row.width - 10));
        }
    }
    if let Some(footnote) = footnote {
        canvas.write(
            footnote,
            list.row(list.height - 13, 13),
            Style::BODY.color(Color::MIST).centred(),
        );
    }
}
