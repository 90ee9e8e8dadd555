//! The brushes, the commands and what is wrong: in panels beside the level, or above and below one
//! that is too wide for that.

use super::controls::{FILL, LAST_BRUSH, MIRROR, NEXT_BRUSH, REDO, TEST, UNDO};
use crate::base::Tile;
use crate::games::ducks::editor::{Brush, Fault, Mirror, Problem};
use crate::games::ducks::rules::{Hazard, Item, MonsterKind, Theme, Thing};
use crate::games::ducks::view::{Board, draw_brush, hazard_name, item_name, monster_name};
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::input::Spot;
use crate::stage::Shared;
use crate::ui::{Canvas, Hint, Msg, Style, Text};

/// The mouse's numbers for the brushes come after those for the tiles.
pub(super) const FIRST_BRUSH_SPOT: usize = 1000;
const LEFT: Rect = Rect::new(0, 0, 115, 360);
const RIGHT: Rect = Rect::new(525, 0, 115, 360);
const STRIP: Rect = SCREEN.row(0, 27);
const CELL: i32 = 26;
/// How many brushes the strip shows at a time.
const WINDOW: usize = 12;

pub(super) struct Tools<'a> {
    pub(super) brush: usize,
    pub(super) mirror: Mirror,
    pub(super) theme: Theme,
    /// The one under the cursor, or else the gravest.
    pub(super) problem: Option<&'a Problem>,
    pub(super) has_unsaved_work: bool,
}

impl Tools<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas, board: Board, shared: &Shared) {
        let mirror = [Msg::MIRROR_OFF, Msg::MIRROR_ACROSS, Msg::MIRROR_DOWN, Msg::MIRROR_FOUR];
        let commands = [
            (LAST_BRUSH.hint(shared), Msg::TOOL_PREVIOUS),
            (NEXT_BRUSH.hint(shared), Msg::TOOL_NEXT),
            (Hint::Confirm, Msg::TOOL_PAINT),
            (FILL.hint(shared), Msg::TOOL_FILL),
            (MIRROR.hint(shared), mirror[self.mirror as usize]),
            (UNDO.hint(shared), Msg::TOOL_UNDO),
            (REDO.hint(shared), Msg::TOOL_REDO),
            (TEST.hint(shared), Msg::TOOL_TEST),
            (Hint::Pause, Msg::ACT_MENU),
        ];
        if board.0.x < LEFT.width {
            self.draw_strip(canvas, [commands[0].0, commands[1].0]);
            canvas.hints(&commands[2..]);
        } else {
            self.draw_palette(canvas);
            self.draw_commands(canvas, &commands);
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, turners: [Hint; 2]) {
        const CAP: i32 = 22;
        canvas.frame.fill(STRIP, Color::INK);
        let (first, cells) =
            (self.brush / WINDOW * WINDOW, STRIP.column(CAP, WINDOW as i32 * CELL));
        for (slot, index) in (0..).zip(first..Brush::all().len()).take(WINDOW) {
            self.draw_cell(canvas, index, cells.column(slot * CELL, CELL).row(0, CELL));
        }
        // A click on either key turns a whole page of brushes.
        let pages = Brush::all().len().div_ceil(WINDOW);
        for (hint, left, turn) in [(turners[0], 0, pages - 1), (turners[1], cells.right(), 1)] {
            let (area, page) = (STRIP.column(left, CAP), (first / WINDOW + turn) % pages);
            canvas.offer(area, Spot::item(FIRST_BRUSH_SPOT + page * WINDOW));
            canvas.prompt(&hint.prompt(canvas.devices), area);
        }
        let words = STRIP.after(cells.right() + CAP + 2).inset(2, 0);
        if self.problem.is_some() {
            return canvas.paragraph(self.verdict(), words, Style::BODY.color(Color::CORAL));
        }
        self.write_brush(canvas, [words.row(1, 13).column(0, 130), words.row(1, 13).after(130)]);
        let (state, color) = match self.has_unsaved_work {
            true => (Msg::UNSAVED, Color::CORAL),
            false => (Msg::PROBLEM_NONE, Color::LEAF),
        };
        canvas.write(state, words.row(14, 13), Style::BODY.color(color).centred());
    }

    fn draw_palette(&self, canvas: &mut Canvas) {
        let panel = LEFT.row(2, 270);
        canvas.panel(panel);
        let cell =
            |slot: i32| panel.inset(5, 5).column(slot % 4 * CELL, CELL).row(slot / 4 * CELL, CELL);
        let (page, other_page, turn) = match self.brush < Brush::FOR_ARENAS {
            true => (0..Brush::FOR_ARENAS, Brush::FOR_ARENAS, Msg::BRUSHES_STAGE),
            false => (Brush::FOR_ARENAS..Brush::all().len(), 0, Msg::BRUSHES_ARENA),
        };
        (0..).zip(page).for_each(|(slot, index)| self.draw_cell(canvas, index, cell(slot)));
        let turner = Rect { width: 2 * CELL, ..cell(Brush::FOR_ARENAS as i32) }.inset(1, 2);
        let is_pointed_at = canvas.offer(turner, Spot::item(FIRST_BRUSH_SPOT + other_page));
        canvas.rounded(turner, if is_pointed_at { Color::COBALT } else { Color::DUSK });
        canvas.write(turn, turner, Style::BODY.centred());
        self.write_brush(canvas, [panel.row(241, 12), panel.row(253, 12)]);
        let panel = LEFT.row(274, 84);
        canvas.tinted_panel(panel, if self.problem.is_some() { Tint::RED } else { Tint::GREEN });
        canvas.paragraph(self.verdict(), panel.inset(4, 3), Style::BODY.centred());
    }

    fn draw_cell(&self, canvas: &mut Canvas, index: usize, cell: Rect) {
        let is_pointed_at = canvas.offer(cell, Spot::item(FIRST_BRUSH_SPOT + index));
        draw_brush(canvas.frame, Brush::all()[index], self.theme, cell, canvas.age);
        if index == self.brush {
            [cell, cell.inset(1, 1)]
                .into_iter()
                .for_each(|rim| canvas.frame.outline(rim, Color::YELLOW));
        } else if is_pointed_at {
            canvas.frame.outline(cell, Color::WHITE);
        }
    }

    fn write_brush(&self, canvas: &mut Canvas, [name, remark]: [Rect; 2]) {
        let brush = Brush::all()[self.brush];
        canvas.write(brush_name(brush), name, Style::BODY.color(Color::YELLOW).centred());
        if matches!(brush, Brush::Hazard(_)) {
            canvas.write(Msg::BRUSH_PARTY, remark, Style::QUIET.centred());
        }
    }

    fn verdict(&self) -> Text {
        match self.problem.map(|problem| &problem.fault) {
            None => Msg::PROBLEM_NONE.into(),
            Some(Fault::OpenWall) => Msg::PROBLEM_OPEN_WALL.into(),
            Some(Fault::TooFewStarts) => Msg::PROBLEM_STARTS.into(),
            Some(Fault::LoneTunnel) => Msg::PROBLEM_TUNNEL.into(),
            Some(Fault::NoSafeBomb) => Msg::PROBLEM_BOMB.into(),
            Some(Fault::CutOff) => Msg::PROBLEM_CUT_OFF.into(),
            Some(Fault::Refused(cause)) => Msg::PROBLEM_REFUSED.with("cause", cause.clone()),
        }
    }

    fn draw_commands(&self, canvas: &mut Canvas, commands: &[(Hint, Msg)]) {
        let panel = RIGHT.row(2, 356);
        canvas.panel(panel);
        // A finger cannot point without painting, and so erases with the floor's brush.
        let has_keys = !canvas.devices.last_used_pad() && !canvas.devices.is_touch;
        let eraser = has_keys.then_some((Hint::Clear, Msg::HINT_ERASE));
        let (brushwork, others) = commands.split_at(3);
        for (index, &(hint, label)) in (0..).zip(brushwork.iter().chain(&eraser).chain(others)) {
            let (row, prompt) =
                (panel.inset(4, 6).row(index * 32, 30), hint.prompt(canvas.devices));
            let is_pointed_at =
                hint.key(canvas.devices).is_some_and(|key| canvas.offer(row, Spot::key(key)));
            canvas.rounded(row, if is_pointed_at { Color::COBALT } else { Color::DUSK });
            let cap = canvas.prompt_width(&prompt);
            canvas.prompt(&prompt, row.column(3, cap));
            canvas.paragraph(label, row.after(cap + 7), Style::BODY);
        }
        if self.has_unsaved_work {
            canvas.write(
                Msg::UNSAVED,
                panel.row(332, 16),
                Style::BODY.color(Color::CORAL).centred(),
            );
        }
    }
}

fn brush_name(brush: Brush) -> Msg {
    match brush {
        Brush::Start => Msg::BRUSH_START,
        Brush::Hazard(symbol) => {
            Hazard::of_symbol(symbol, Tile::new(0, 0)).map_or(Msg::BRUSH_FLOOR, hazard_name)
        }
        Brush::Scenery(',') => Msg::BRUSH_PATH,
        Brush::Scenery(_) => Msg::BRUSH_LANDMARK,
        Brush::Tile('#') => Msg::BRUSH_WALL,
        Brush::Tile('x') => Msg::BRUSH_BOX,
        Brush::Tile(' ') => Msg::BRUSH_VOID,
        Brush::Tile(symbol) => {
            MonsterKind::of_letter(symbol).map_or(Msg::BRUSH_FLOOR, monster_name)
        }
        Brush::Thing(Thing::Item(Item::Frog)) => Msg::FROG,
        Brush::Thing(Thing::Item(Item::Ostrich)) => Msg::OSTRICH,
        Brush::Thing(Thing::Item(Item::Turtle)) => Msg::TURTLE,
        Brush::Thing(Thing::Item(item)) => item_name(item),
        Brush::Thing(thing) => thing.name(),
        Brush::Eraser => Msg::BRUSH_FLOOR,
    }
}
