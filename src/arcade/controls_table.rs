//! A game's bindings as a table: a row for each action, a column for each layout.

use crate::gfx::{Color, Rect};
use crate::input::{Button, Layout, Spot};
use crate::stage::{GameInfo, Shared};
use crate::ui::{Canvas, Msg, Prompt, Style, Text};

const LEAST_NAME_WIDTH: i32 = 92;
const MOST_ROW_HEIGHT: i32 = 24;
/// Of all the rows together.
const MOST_HEIGHT: i32 = 180;
const PADDING: i32 = 7;

/// One binding of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot {
    pub(super) layout: Layout,
    pub(super) action: usize,
}

impl Slot {
    pub(super) fn button(self, game: &GameInfo, shared: &Shared) -> Option<Button> {
        shared.bindings(game).get(&game.scheme, self.layout, self.action)
    }

    pub(super) fn may_be_unbound(self, game: &GameInfo) -> bool {
        game.scheme.actions[self.action].may_be_unbound
    }

    /// Adds `$action` and `$owner` to a message.
    pub(super) fn described_in(
        self,
        text: impl Into<Text>,
        game: &GameInfo,
        shared: &Shared,
    ) -> Text {
        let text = text.into().with("action", game.action_names[self.action]);
        text.with("owner", layout_name(self.layout, game, shared))
    }
}

/// A pad's layout is always that of the pad in hand.
fn layout_name(layout: Layout, game: &GameInfo, shared: &Shared) -> Text {
    if let Some(owner) = shared.owner_of(game, layout) {
        let what = if let Layout::Pad(_) = layout { Msg::OWN_PAD } else { Msg::OWN_KEYS };
        return what.with("name", owner.label());
    }
    match (layout, shared.devices.pad_in_hand()) {
        (Layout::Keys(_), _) if game.scheme.keys.len() == 1 => Msg::KEYBOARD.into(),
        (Layout::Keys(set), _) => Msg::KEY_SET.with("number", set as u32 + 1),
        (Layout::Pad(_), Some(slot)) => Msg::PAD.with("number", slot.0 as u32 + 1),
        (Layout::Pad(_), None) => Msg::GAMEPAD.into(),
    }
}

/// Returns the panel that it drew. The slots for which `is_lit` holds are highlighted.
pub(super) fn draw(
    canvas: &mut Canvas,
    game: &GameInfo,
    shared: &Shared,
    is_lit: impl Fn(Slot) -> bool,
) -> Rect {
    let rows = game.action_names.len() as i32 + 1;
    let row_height = MOST_ROW_HEIGHT.min(MOST_HEIGHT / rows);
    let height = rows * row_height + 2 * PADDING;
    let panel = canvas.eased(Rect::new(14, 36, 612, height));
    canvas.panel(panel);
    let inside = panel.inset(PADDING, PADDING);
    let widths = game.action_names.iter().map(|&name| canvas.measure(&name.into(), Style::HEADING));
    let name_width = widths.fold(LEAST_NAME_WIDTH, |most, width| most.max(width + 8));
    let row_of = |action: usize| inside.row((action as i32 + 1) * row_height, row_height);
    for (action, &name) in game.action_names.iter().enumerate() {
        if action % 2 == 0 {
            canvas.rounded(row_of(action), Color::DUSK);
        }
        canvas.write(name, row_of(action).column(6, name_width - 6), Style::HEADING);
    }
    let layouts = || game.scheme.layouts(shared.devices.pad_layout());
    let width = (inside.width - name_width) / layouts().count() as i32;
    for (column, layout) in (0..).zip(layouts()) {
        let cell_in = |row: Rect| row.column(name_width + column * width, width);
        let heading = Style::BODY.color(Color::YELLOW).centred();
        canvas.write(
            layout_name(layout, game, shared),
            cell_in(inside.row(0, row_height)),
            heading,
        );
        for action in 0..game.action_names.len() {
            let (slot, cell) = (Slot { layout, action }, cell_in(row_of(action)));
            canvas.offer(cell, Spot::item(column as usize * Spot::PER_COLUMN + action));
            if is_lit(slot) {
                canvas.highlight(cell.inset(2, 1));
            }
            match slot.button(game, shared) {
                Some(button) => canvas.prompt(&Prompt::of(button, canvas.devices), cell),
                None => canvas.write(Msg::UNBOUND, cell, Style::QUIET.centred()),
            }
        }
    }
    panel
}
