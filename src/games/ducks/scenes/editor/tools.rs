//! The panels on both sides of the level.

use super::controls::{FILL, LAST_BRUSH, MIRROR, NEXT_BRUSH, REDO, TEST, UNDO};
use crate::games::ducks::editor::{Brush, Fault, Mirror, Problem};
use crate::games::ducks::rules::Theme;
use crate::games::ducks::view::draw_brush;
use crate::gfx::{Color, Rect, Tint};
use crate::input::Spot;
use crate::stage::Shared;
use crate::ui::{Canvas, Hint, Msg, Style};

/// The mouse's numbers for the brushes come after those for the tiles.
pub(super) const FIRST_BRUSH_SPOT: usize = 1000;
const LEFT: Rect = Rect::new(0, 0, 115, 360);
const RIGHT: Rect = Rect::new(525, 0, 115, 360);

fn brush_name(brush: Brush) -> Msg {
    match brush {
        Brush::Start => Msg::BRUSH_START,
        Brush::Hazard('~') => Msg::ICE,
        Brush::Hazard('A'..='D') => Msg::TUNNEL,
        Brush::Hazard(_) => Msg::BELT,
        Brush::Tile('#') => Msg::BRUSH_WALL,
        Brush::Tile('x') => Msg::BRUSH_BOX,
        Brush::Tile(' ') => Msg::BRUSH_VOID,
        Brush::Tile('w') => Msg::WANDERER,
        Brush::Tile('p') => Msg::PHASER,
        Brush::Tile('h') => Msg::HUNTER,
        Brush::Tile('t') => Msg::TRACKER,
        Brush::Tile(_) => Msg::BRUSH_FLOOR,
    }
}

pub(super) fn draw_palette(canvas: &mut Canvas, chosen: usize, theme: Theme) {
    let (panel, brushes) = (LEFT.row(4, 192), Brush::all());
    canvas.panel(panel);
    for (index, &brush) in brushes.iter().enumerate() {
        let cell =
            panel.inset(3, 8).column(index as i32 % 4 * 27, 28).row(index as i32 / 4 * 29, 28);
        if canvas.offer(cell, Spot::item(FIRST_BRUSH_SPOT + index)) || index == chosen {
            canvas.rounded(cell, if index == chosen { Color::YELLOW } else { Color::ASH });
        }
        draw_brush(canvas.frame, brush, theme, cell, canvas.age);
    }
    canvas.write(
        brush_name(brushes[chosen]),
        panel.row(156, 14),
        Style::BODY.color(Color::YELLOW).centred(),
    );
    if matches!(brushes[chosen], Brush::Hazard(_)) {
        canvas.write(Msg::BRUSH_PARTY, panel.row(170, 14), Style::QUIET.centred());
    }
}

/// The one under the cursor, or else the gravest.
pub(super) fn draw_problem(canvas: &mut Canvas, problem: Option<&Problem>) {
    let panel = LEFT.row(202, 154);
    canvas.tinted_panel(panel, if problem.is_some() { Tint::RED } else { Tint::GREEN });
    let text = problem.map_or(Msg::PROBLEM_NONE, |problem| match problem.fault {
        Fault::OpenWall => Msg::PROBLEM_OPEN_WALL,
        Fault::TooFewStarts => Msg::PROBLEM_STARTS,
        Fault::LoneTunnel => Msg::PROBLEM_TUNNEL,
        Fault::NoSafeBomb => Msg::PROBLEM_BOMB,
        Fault::CutOff => Msg::PROBLEM_CUT_OFF,
        Fault::Unreadable => Msg::PROBLEM_UNREADABLE,
    });
    canvas.paragraph(text, panel.inset(7, 7), Style::BODY.centred());
}

pub(super) fn draw_commands(
    canvas: &mut Canvas,
    mirror: Mirror,
    has_unsaved_work: bool,
    shared: &Shared,
) {
    let mirror =
        [Msg::MIRROR_OFF, Msg::MIRROR_ACROSS, Msg::MIRROR_DOWN, Msg::MIRROR_FOUR][mirror as usize];
    let commands = [
        (Hint::Arrows, Msg::HINT_CHOOSE),
        (Hint::Confirm, Msg::TOOL_PAINT),
        (LAST_BRUSH.hint(shared), Msg::HINT_PREVIOUS),
        (NEXT_BRUSH.hint(shared), Msg::HINT_NEXT),
        (FILL.hint(shared), Msg::TOOL_FILL),
        (MIRROR.hint(shared), mirror),
        (UNDO.hint(shared), Msg::TOOL_UNDO),
        (REDO.hint(shared), Msg::TOOL_REDO),
        (TEST.hint(shared), Msg::TOOL_TEST),
        (Hint::Pause, Msg::ACT_MENU),
    ];
    let panel = RIGHT.row(4, 352);
    canvas.panel(panel);
    for (index, (hint, label)) in (0..).zip(commands) {
        let (row, prompt) = (panel.inset(4, 6).row(index * 31, 29), hint.prompt(canvas.devices));
        let is_pointed_at =
            hint.key(canvas.devices).is_some_and(|key| canvas.offer(row, Spot::key(key)));
        canvas.rounded(row, if is_pointed_at { Color::COBALT } else { Color::DUSK });
        let cap = canvas.prompt_width(&prompt);
        canvas.prompt(&prompt, row.column(3, cap));
        canvas.paragraph(label, row.after(cap + 7), Style::BODY);
    }
    if has_unsaved_work {
        canvas.write(Msg::UNSAVED, panel.row(324, 16), Style::BODY.color(Color::CORAL).centred());
    }
}
