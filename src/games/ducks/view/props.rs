//! What lies and burns on the floor: power-ups, bombs, flames and shadows.

use super::art::{item_sprite, tint_of};
use super::{Sight, TILE};
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{Bomb, Fire, Item, Terrain};
use crate::gfx::sprites::*;
use crate::gfx::{Color, DrawList, Frame, Picture, Rect, Sprite};

/// A bomb glows for this long before it goes off.
const HOT_TICKS: Tick = 40;
const FLICKER_FRAMES: u32 = 3;
const SLIM_FRAME: u32 = 3;

pub(super) fn draw(frame: &mut Frame, list: &mut DrawList, sight: Sight) {
    for (tile, cell) in sight.world.cells().iter() {
        if let Some(item) = cell.visible_item().filter(|_| !sight.world.conceals(tile)) {
            draw_item(frame, list, item, sight.board.tile(tile), sight.clock);
        }
        if let Some(fire) = cell.fire {
            frame.draw_centred(flame(sight, tile, fire), sight.board.tile(tile));
        }
    }
    sight.world.bombs().iter().for_each(|bomb| draw_bomb(frame, list, bomb, sight));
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

fn draw_bomb(frame: &mut Frame, list: &mut DrawList, bomb: &Bomb, sight: Sight) {
    let picture = match bomb.goes_off_at.map(|due| due.saturating_sub(sight.world.tick())) {
        None => BOMB_REMOTE.at(sight.clock),
        // A square root changes faster and faster as it nears zero.
        Some(left) => (if left < HOT_TICKS { BOMB_HOT } else { BOMB }).frame((left * 9).isqrt()),
    };
    let area = sight.board.place(bomb.place);
    frame.shade_oval(area.row(18, 6).inset(3, 0));
    // Behind a duck that sits on it, but never behind a bush.
    let ground =
        if sight.world.is_overgrown(bomb.tile()) { area.bottom() + TILE / 2 } else { area.y };
    list.add(
        ground,
        picture.tinted(tint_of(bomb.owner)),
        area.centred(picture.width, picture.height).foot(),
    );
}

fn flame(sight: Sight, tile: Tile, fire: Fire) -> Picture {
    let now = sight.world.tick();
    let (age, left) = (now.saturating_sub(fire.since + 1), fire.until.saturating_sub(now));
    let crumbling = |sprite: Sprite| sprite.frame(age * sprite.frames / (age + left + 1));
    match sight.world.cells()[tile].terrain {
        Terrain::Box => crumbling(sight.art.burning_box),
        Terrain::Barrier(_) => crumbling(BARRIER_BURN),
        _ if age < 2 && sight.flashes => flame_shape(sight, tile).frame(0).solid(Color::YELLOW),
        _ if left < 4 => flame_shape(sight, tile).frame(SLIM_FRAME),
        _ => flame_shape(sight, tile).frame(age / 3 % FLICKER_FRAMES),
    }
}

fn flame_shape(sight: Sight, tile: Tile) -> Sprite {
    match Direction::ALL.map(|way| sight.world.cells()[tile.step(way)].fire.is_some()) {
        [true, true, false, false] => FLAME_VERTICAL,
        [false, false, true, true] => FLAME_HORIZONTAL,
        [true, false, false, false] => FLAME_TIP_DOWN,
        [false, true, false, false] => FLAME_TIP_UP,
        [false, false, true, false] => FLAME_TIP_RIGHT,
        [false, false, false, true] => FLAME_TIP_LEFT,
        _ => FLAME_CENTRE,
    }
}
