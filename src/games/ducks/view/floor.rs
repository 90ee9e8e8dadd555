//! An arena's floor, with nothing on it that moves or can be destroyed.

use super::Board;
use super::site::Site;
use super::tiling::{joins, paint_patches, variety};
use crate::base::Tile;
use crate::games::ducks::rules::{Decor, Hazard, Terrain};
use crate::gfx::Frame;
use crate::gfx::sprites::{BUSH_STUBBLE, ICE_SHEET, QUICKSAND, RAILS, TIDE_BED};

/// Patches may spill past the arena's own tiles.
pub(super) fn paint(frame: &mut Frame, site: &Site, board: Board) {
    for tile in site.terrain.tiles() {
        let mut variety = variety(tile);
        let detail = if variety.chance(40) { 1 + variety.below(3) } else { 0 };
        let square = site.art.floor.frame(4 * ((tile.x + tile.y) % 2) as u32 + detail);
        frame.draw_centred(square, board.tile(tile));
    }
    // A level with no paths of its own gets patches all the same.
    let is_bare = site.scenery.iter().all(|(_, decor)| *decor != Some(Decor::Path));
    let is_path = |tile: Tile| match site.terrain_at(tile) {
        Terrain::Void => false,
        _ if is_bare => site.swell(tile) > 0.3,
        _ => site.scenery[tile] == Some(Decor::Path),
    };
    paint_patches(frame, site.art.path, board, is_path);
    for (tile, &hazard) in site.hazards.iter() {
        let alike = joins(tile, |near| site.hazard_at(near) == hazard);
        let picture = match hazard {
            Some(Hazard::Ice) => ICE_SHEET.frame(alike),
            Some(Hazard::Quicksand) => QUICKSAND.frame(alike),
            Some(Hazard::Tide) => TIDE_BED.frame(alike),
            Some(Hazard::Bush) => BUSH_STUBBLE.into(),
            Some(Hazard::Rails | Hazard::Station) => {
                RAILS.frame(joins(tile, |near| site.hazard_at(near).is_some_and(Hazard::is_track)))
            }
            _ => continue,
        };
        frame.draw_centred(picture, board.tile(tile));
    }
}
