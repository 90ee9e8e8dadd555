//! What lies and burns on the floor: power-ups, bombs and flames.

use super::Sight;
use super::art::{item_sprite, tint_of};
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{Bomb, Fire, Item, Terrain};
use crate::gfx::sprites::{
    BARRIER_BURN, BOMB, BOMB_HOT, BOMB_REMOTE, FLAME_CENTRE, FLAME_HORIZONTAL, FLAME_TIP_DOWN,
    FLAME_TIP_LEFT, FLAME_TIP_RIGHT, FLAME_TIP_UP, FLAME_VERTICAL,
};
use crate::gfx::{Color, Frame, Picture, Rect, Sprite};

/// A bomb glows for this long before it goes off.
const HOT_TICKS: Tick = 40;
const FLICKER_FRAMES: u32 = 3;
const SLIM_FRAME: u32 = 3;

pub(super) fn draw(frame: &mut Frame, sight: Sight) {
    for (tile, cell) in sight.world.cells().iter() {
        if let Some(item) = cell.visible_item() {
            draw_item(frame, item, sight.board.tile(tile), sight.clock);
        }
        if let Some(fire) = cell.fire {
            frame.draw_centred(flame(sight, tile, fire), sight.board.tile(tile));
        }
    }
    sight.world.bombs().iter().for_each(|bomb| draw_bomb(frame, bomb, sight));
}

fn draw_item(frame: &mut Frame, item: Item, area: Rect, clock: Tick) {
    let hover = [0, 1, 2, 1][(clock / 12 % 4) as usize];
    frame.shade_oval(area.row(18, 6).inset(2, 0));
    frame.draw_centred(item_sprite(item).frame(clock / 24), area.moved(0, -hover));
}

fn draw_bomb(frame: &mut Frame, bomb: &Bomb, sight: Sight) {
    let picture = match bomb.goes_off_at.map(|due| due.saturating_sub(sight.world.tick())) {
        None => BOMB_REMOTE.frame(sight.clock / 20),
        // A square root changes faster and faster as it nears zero.
        Some(left) => (if left < HOT_TICKS { BOMB_HOT } else { BOMB }).frame((left * 9).isqrt()),
    };
    let area = sight.board.tile(bomb.tile);
    frame.shade_oval(area.row(18, 6).inset(3, 0));
    frame.draw_centred(picture.tinted(tint_of(bomb.owner)), area);
}

fn flame(sight: Sight, tile: Tile, fire: Fire) -> Picture {
    let now = sight.world.tick();
    let (age, left) = (now.saturating_sub(fire.since + 1), fire.until.saturating_sub(now));
    let crumbling = |sprite: Sprite| sprite.frame(age * sprite.frames / (age + left + 1));
    match sight.world.cells()[tile].terrain {
        Terrain::Box => crumbling(sight.art.burning_box),
        Terrain::Barrier(_) => crumbling(BARRIER_BURN),
        _ if age < 2 && sight.flashes => flame_shape(sight, tile).frame(0).solid(Color::WHITE),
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
