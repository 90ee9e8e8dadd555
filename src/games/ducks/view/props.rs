//! What lies and burns on the floor: power-ups, flames and shadows.

use super::Sight;
use super::art::item_sprite;
use super::stance::arc;
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{Fire, Item, Terrain};
use crate::gfx::sprites::*;
use crate::gfx::{Color, DrawList, Frame, Rect, Sprite};

/// A flame's first ticks and its last, however long the rules let it burn.
const FLARING_TICKS: Tick = 2;
const DYING_TICKS: Tick = 4;

pub(super) fn draw(frame: &mut Frame, list: &mut DrawList, sight: Sight) {
    for (tile, cell) in sight.world.cells().iter() {
        if let Some(item) = cell.visible_item().filter(|_| !sight.world.conceals(tile)) {
            draw_item(frame, list, item, sight.board.tile(tile), sight.clock);
        }
        if let Some(fire) = cell.fire {
            draw_fire(frame, sight, tile, fire);
        }
    }
    for (due, windfall) in sight.world.windfalls() {
        let (from, to) = (sight.board.tile(windfall.from), sight.board.tile(windfall.at));
        let (area, height) = arc(from, to, due, sight.world.rules().revenge.scatter_ticks, sight);
        frame.shade_oval(area.row(19, 4).inset(6, 0));
        list.add(i32::MAX, item_sprite(windfall.item).into(), area.moved(0, -height).foot());
    }
    for (area, progress) in announced_walls(sight) {
        frame.shade(area);
        let margin = (10.0 * (1.0 - progress)) as i32;
        frame.dither(area.inset(margin, margin), Color::INK);
    }
}

/// Over the ducks, for the last few ticks before they land.
pub(super) fn draw_falling_walls(frame: &mut Frame, sight: Sight) {
    const FALL: f32 = 0.15;
    for (area, progress) in announced_walls(sight).filter(|(_, progress)| *progress > 1.0 - FALL) {
        frame.draw(CLOSING_WALL, area.x, area.y - ((1.0 - progress) / FALL * 60.0) as i32);
    }
}

/// Each with how much of its warning has passed, from 0 to 1.
fn announced_walls(sight: Sight<'_>) -> impl Iterator<Item = (Rect, f32)> {
    let (now, warning) = (sight.world.tick(), sight.world.rules().shadow_ticks);
    sight.world.coming_walls().map_while(move |(tile, due)| {
        let passed = warning.checked_sub(due.saturating_sub(now))?;
        Some((sight.board.tile(tile), passed as f32 / warning as f32))
    })
}

fn draw_item(frame: &mut Frame, list: &mut DrawList, item: Item, area: Rect, clock: Tick) {
    let hover = [0, 1, 2, 1][(clock / 12 % 4) as usize];
    frame.shade_oval(area.row(18, 6).inset(2, 0));
    let picture = item_sprite(item).at(clock);
    list.add(area.y, picture, area.centred(picture.width, picture.height).moved(0, -hover).foot());
}

fn draw_fire(frame: &mut Frame, sight: Sight, tile: Tile, fire: Fire) {
    let (now, area) = (sight.world.tick(), sight.board.tile(tile));
    let (age, left) = (now.saturating_sub(fire.since + 1), fire.until.saturating_sub(now));
    let (full, slim) = flames_of(sight, tile);
    // Under a box too: its tile kills for longer than it takes to crumble.
    frame.draw_centred(if left < DYING_TICKS { slim } else { full }.at(age), area);
    let crumbling = |sprite: Sprite| sprite.frame(age * sprite.frames / (age + left + 1));
    let on_top = match sight.world.cells()[tile].terrain {
        Terrain::Box => crumbling(sight.art.burning_box),
        Terrain::Barrier(_) => crumbling(BARRIER_BURN),
        _ if age < FLARING_TICKS && sight.flashes => slim.at(age).solid(Color::WHITE),
        _ => return,
    };
    frame.draw_centred(on_top, area);
}

/// The full flame that joins this tile's burning neighbours, and its slim twin.
fn flames_of(sight: Sight, tile: Tile) -> (Sprite, Sprite) {
    match Direction::ALL.map(|way| sight.world.cells()[tile.step(way)].fire.is_some()) {
        [true, true, false, false] => (FLAME_VERTICAL, FLAME_VERTICAL_SLIM),
        [false, false, true, true] => (FLAME_HORIZONTAL, FLAME_HORIZONTAL_SLIM),
        [true, false, false, false] => (FLAME_TIP_DOWN, FLAME_TIP_DOWN_SLIM),
        [false, true, false, false] => (FLAME_TIP_UP, FLAME_TIP_UP_SLIM),
        [false, false, true, false] => (FLAME_TIP_RIGHT, FLAME_TIP_RIGHT_SLIM),
        [false, false, false, true] => (FLAME_TIP_LEFT, FLAME_TIP_LEFT_SLIM),
        _ => (FLAME_CENTRE, FLAME_CENTRE_SLIM),
    }
}
