use super::art::{art_of, marking, tint_of};
use crate::base::Tile;
use crate::games::ducks::rules::{Hazard, Level, Player, Terrain};
use crate::gfx::sprites::{MINI_DUCK, MINI_HAZARD, MINI_MONSTER};
use crate::gfx::{Color, Frame, Rect};

/// The largest level, 17×15, takes 170×150.
const CELL: i32 = 10;

/// A small map of the level in the middle of `area`, with `players` on its first starting tiles.
pub(crate) fn draw_preview(
    frame: &mut Frame,
    level: &Level,
    players: &[Player],
    is_party: bool,
    area: Rect,
) {
    let mini = art_of(level.theme).mini;
    let mut map = Frame::new(area.width, area.height);
    let size = (level.terrain.width() * CELL, level.terrain.height() * CELL);
    let origin = Rect { x: 0, y: 0, ..area }.centred(size.0, size.1);
    let corner = |tile: Tile| (origin.x + tile.x * CELL, origin.y + tile.y * CELL);
    let (across, down) = (area.width / CELL, area.height / CELL);
    for tile in (-down..=down).flat_map(|y| (-across..=across).map(move |x| Tile::new(x, y))) {
        let index = match level.terrain.get(tile) {
            Some(Terrain::Floor) => ((tile.x + tile.y) % 2) as u32,
            Some(Terrain::Wall) => 2,
            Some(Terrain::OuterWall | Terrain::Sealed) => 3,
            Some(Terrain::Box | Terrain::Barrier(_)) => 4,
            Some(Terrain::Void) | None => 5,
        };
        let (x, y) = corner(tile);
        map.draw(mini.frame(index), x, y);
    }
    let monsters =
        level.monsters.iter().map(|&(kind, tile)| (MINI_MONSTER.frame(kind as u32), tile));
    let ducks = level.starts.iter().enumerate().map(|(index, &(_, tile))| {
        let duck = MINI_DUCK.frame(0);
        let spare = duck.solid(Color::NIGHT).see_through(true);
        (players.get(index).map_or(spare, |&player| duck.tinted(tint_of(player))), tile)
    });
    let hazards =
        level.hazards.iter().filter(|&(tile, _)| is_party && level.terrain[tile] == Terrain::Floor);
    let hazards = hazards.filter_map(|(tile, hazard)| {
        let picture = match (*hazard)? {
            Hazard::Ice => MINI_HAZARD.frame(0),
            Hazard::Belt(way) => MINI_HAZARD.frame(1 + way as u32),
            Hazard::Tunnel { pair, .. } => MINI_HAZARD.frame(5).tinted(marking(pair)),
        };
        Some((picture, tile))
    });
    for (picture, tile) in hazards.chain(monsters).chain(ducks) {
        let (x, y) = corner(tile);
        map.draw(picture, x, y);
    }
    frame.paste(&map, area.x, area.y);
}
