//! Where a laboratory is on the screen.

use super::{LABORATORY, RIVALS};
use crate::games::potions::rules::{Alchemist, LANE_SPAN, Lab, VESSEL_X, World};
use crate::gfx::{Rect, SCREEN};
use crate::input::Spot;

/// Of distances in a pane of half the width, which so shows most of the way.
const SQUEEZE_PERCENT: i32 = 62;

/// Rivals get less room, and what flies is closer together in it.
#[derive(Clone, Copy)]
pub(crate) struct Pane {
    pub(super) area: Rect,
    /// On the screen: the vessel's highest place, and how far below that its lowest is.
    top: i32,
    span: i32,
    /// How many of the room's rows are above the pane.
    pub(super) hidden_rows: i32,
}

impl Pane {
    pub(super) const WHOLE: Self =
        Self { area: LABORATORY, top: LABORATORY.y + 26, span: LANE_SPAN, hidden_rows: 0 };

    pub(crate) fn of(world: &World, lab: usize) -> Self {
        if world.labs.len() == 1 {
            return Self::WHOLE;
        }
        let columns = if world.labs.len() > 2 { 2 } else { 1 };
        let (width, height) = (RIVALS.width / columns, RIVALS.height / 2);
        let (column, row) = (lab as i32 % columns, lab as i32 / columns);
        let area = RIVALS.column(column * width, width).row(row * height, height);
        Self { area, top: area.y + 33, span: 104, hidden_rows: 24 }
    }

    pub(super) fn is_split(self) -> bool {
        self.hidden_rows > 0
    }

    /// From the rules' measures.
    pub(super) fn point(self, x: i32, y: i32) -> (i32, i32) {
        let ahead = (x - VESSEL_X).max(0);
        let squeezed =
            if self.area.width < SCREEN.width { ahead * SQUEEZE_PERCENT / 100 } else { ahead };
        (self.area.x + x.min(VESSEL_X) + squeezed, self.top + y * self.span / LANE_SPAN)
    }

    /// An area of no size at that point, to centre things on.
    pub(super) fn spot(self, x: i32, y: i32) -> Rect {
        let (x, y) = self.point(x, y);
        Rect::new(x, y, 0, 0)
    }

    pub(super) fn vessel(self, lab: &Lab, alchemist: &Alchemist) -> Rect {
        self.spot(alchemist.x(), lab.height_at(alchemist.notch)).centred(32, 36)
    }

    /// In the rules' measures. `None` on the panel, where the mouse has gone to click something.
    pub(crate) fn height_under(self, (_, y): (i32, i32)) -> Option<i32> {
        let panel_top = if self.is_split() { RIVALS.bottom() } else { LABORATORY.bottom() };
        (y < panel_top).then(|| ((y - self.top) * LANE_SPAN / self.span).clamp(0, LANE_SPAN))
    }

    /// What a click on a vessel, or on something for it, comes as.
    pub(super) fn vessel_spot(player: usize, vessel: usize) -> Spot {
        Spot::item(player * Spot::PER_COLUMN + vessel)
    }

    pub(crate) fn vessel_of(item: usize, player: usize) -> Option<usize> {
        (item / Spot::PER_COLUMN == player).then_some(item % Spot::PER_COLUMN)
    }
}
