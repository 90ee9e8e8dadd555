//! Firelight and darkness. They recolour the ground within the palette, before anything that
//! matters is drawn on it.

use super::figures::Figures;
use super::{Sight, TILE};
use crate::games::ducks::rules::Hazard;
use crate::gfx::{ColorMap, Frame, Mask, Rect, Weave};

/// How far a flame's glow, and a fuse's, goes beyond its tile.
const FLAME_GLOW: i32 = 15;
const FUSE_GLOW: i32 = 6;
/// How far a light holds the darkness off, beyond its tile.
pub(super) const LANTERN: i32 = 2 * TILE;
const FRINGE: i32 = 5;

pub(super) fn draw_firelight(frame: &mut Frame, sight: Sight) {
    let flicker =
        |area: Rect| i32::from(sight.flashes && (sight.clock as i32 / 4 + area.x / 5) % 3 == 0);
    // A blast's glow comes and goes like a flash.
    let flames = sight.flames().filter(|_| sight.flashes).map(|area| (area, FLAME_GLOW));
    let mut glow = None;
    for (area, reach) in flames.chain(sight.bombs().map(|area| (area, FUSE_GLOW))) {
        let reach = reach + flicker(area);
        glow.get_or_insert_with(Mask::empty).add_oval(area.inset(-reach - 2, -reach), FRINGE);
    }
    if let Some(glow) = glow {
        frame.recolor_masked(&glow, ColorMap::FIRELIGHT);
    }
}

pub(super) fn draw_darkness(frame: &mut Frame, sight: Sight, figures: &Figures) {
    let cells = sight.world.cells().iter();
    let mut tiles = cells.filter(|(_, cell)| cell.hazard == Some(Hazard::Dark)).peekable();
    if tiles.peek().is_none() {
        return;
    }
    let (mut dark, mut lit) = (Mask::empty(), Mask::empty());
    for area in tiles.map(|(tile, _)| sight.board.tile(tile)) {
        add_dark_tile(&mut dark, area);
    }
    let fires = sight.flames().chain(sight.bombs()).map(|area| (area, LANTERN));
    for (area, reach) in fires.chain(figures.lanterns(sight)) {
        lit.add_oval(area.inset(-reach, -reach), 2 * FRINGE);
    }
    dark.remove(&lit);
    frame.recolor_masked(&dark, ColorMap::DUSK);
}

pub(super) fn add_dark_tile(dark: &mut Mask, area: Rect) {
    dark.add(area, Weave::Solid);
    dark.add(area.inset(-FRINGE, 0), Weave::Chequered);
    dark.add(area.inset(0, -FRINGE), Weave::Chequered);
}

/// Shades all but an oval around `area`.
pub(super) fn draw_spotlight(frame: &mut Frame, area: Rect, reach: i32) {
    let (mut rest, mut spot) = (Mask::empty(), Mask::empty());
    rest.add(frame.bounds(), Weave::Solid);
    spot.add_oval(area.inset(-reach - reach / 4, -reach), 2 * FRINGE);
    rest.remove(&spot);
    frame.recolor_masked(&rest, ColorMap::SHADOW);
}
