//! What each side has lost in a battle.

use super::{cast_of, tint_of};
use crate::games::battle::rules::{Battle, Side, Unit};
use crate::gfx::sprites::MARK_SKULL;
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Msg, Style, Text};

const MOST_LINES: usize = 12;
const TITLE_HEIGHT: i32 = 26;
const GAP: i32 = 8;

/// Of one kind of unit.
struct Losses<'a> {
    unit: &'a Unit,
    lost: u64,
    all: u64,
}

/// Two panels of one height, which hang from the top of `room`. Each side has a name and may have a
/// record.
pub(crate) fn draw_casualties(
    canvas: &mut Canvas,
    battle: &Battle,
    captions: [(Text, Option<Text>); 2],
    room: Rect,
) {
    let losses = Side::BOTH.map(|side| losses(battle, side));
    let lines = losses[0].len().max(losses[1].len()).max(1) as i32;
    let (pitch, width) = (((room.height - TITLE_HEIGHT) / lines).min(24), (room.width - GAP) / 2);
    for ((side, losses), (name, record)) in Side::BOTH.into_iter().zip(losses).zip(captions) {
        let panel = room.column(side as i32 * (width + GAP), width);
        let panel = panel.row(0, TITLE_HEIGHT + pitch * lines);
        canvas.tinted_panel(panel, tint_of(side));
        let (list, title) = (panel.inset(8, 5), Msg::CASUALTIES.with("side", name));
        canvas.write(title, list.row(0, 14), Style::BODY.color(Color::YELLOW));
        if let Some(record) = record {
            canvas.write(record, list.row(0, 14), Style::BODY.color(Color::MIST).right());
        }
        for (index, losses) in (0..).zip(losses) {
            draw_line(canvas, losses, side, list.row(15 + index * pitch, pitch));
        }
    }
}

/// Of the stacks that have come to the field.
fn losses(battle: &Battle, side: Side) -> Vec<Losses<'_>> {
    let of_a_kind = |(index, unit)| {
        let stacks = battle.stacks.iter();
        let own =
            stacks.filter(|stack| (stack.side, stack.unit, stack.arrives) == (side, index, None));
        let lost = own.clone().map(|stack| stack.lost()).sum();
        Losses { unit, lost, all: own.map(|stack| stack.starting_count()).sum() }
    };
    let kinds = battle.rules.units.iter().enumerate().map(of_a_kind);
    kinds.filter(|kind| kind.all > 0).take(MOST_LINES).collect()
}

fn draw_line(canvas: &mut Canvas, Losses { unit, lost, all }: Losses, side: Side, row: Rect) {
    if row.height >= 20 {
        let face = cast_of(unit.look).face.frame(0).tinted(tint_of(side));
        canvas.frame.draw_centred(face, row.column(0, 20));
    }
    canvas.write(unit.name(), row.column(24, 84), Style::BODY);
    let figures = Msg::LOST_OF.with("lost", Text::Grouped(lost)).with("all", Text::Grouped(all));
    let color = if lost == 0 { Color::ASH } else { Color::CORAL };
    canvas.write(figures, row.inset(14, 0).after(96), Style::BODY.color(color).right());
    if lost == all {
        canvas.frame.draw_centred(MARK_SKULL, row.after(row.width - 10));
    }
}
