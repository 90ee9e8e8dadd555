//! The ground, and what is marked on it.

use super::{hero_cast, tint_of};
use crate::base::{Random, Tick, Tile};
use crate::games::battle::rules::{COLUMNS, ROWS, Side, Tiles};
use crate::gfx::sprites::{
    FIELD_BANNER, FIELD_FIRE, FIELD_GRASS, FIELD_HORIZON, FIELD_ROCK, FIELD_TENT, FIELD_TREE,
};
use crate::gfx::{Color, Frame, Rect, SCREEN};
use crate::input::Spot;
use crate::ui::Canvas;

const CELL: (i32, i32) = (40, 28);
pub(super) const FIELD: Rect = Rect::new(80, 46, COLUMNS * CELL.0, ROWS * CELL.1);

pub(crate) fn tile_area(tile: Tile) -> Rect {
    Rect::new(FIELD.x + tile.x * CELL.0, FIELD.y + tile.y * CELL.1, CELL.0, CELL.1)
}

/// Where the feet of whoever stands on it are.
pub(super) fn feet(tile: Tile) -> (i32, i32) {
    (tile_area(tile).centre_x(), tile_area(tile).bottom() - 5)
}

/// What the mouse calls a tile.
pub(crate) fn tile_number(tile: Tile) -> usize {
    (tile.y * COLUMNS + tile.x) as usize
}

pub(crate) fn tile_numbered(number: usize) -> Tile {
    Tile::new(number as i32 % COLUMNS, number as i32 / COLUMNS)
}

pub(crate) fn draw_ground(frame: &mut Frame) {
    let mut scatter = Random::new(2);
    for y in (FIELD.y..SCREEN.height).step_by(CELL.1 as usize) {
        for x in (0..SCREEN.width).step_by(CELL.0 as usize) {
            let variant = if scatter.chance(10) { 4 + scatter.below(2) } else { scatter.below(4) };
            frame.draw(FIELD_GRASS.frame(variant), x, y);
        }
    }
    frame.fill(SCREEN.row(0, FIELD.y - FIELD_HORIZON.height), Color::SKY);
    for (index, x) in (0..).zip((0..SCREEN.width).step_by(FIELD_HORIZON.width as usize)) {
        frame.draw(FIELD_HORIZON.frame((index == 2).into()), x, FIELD.y - FIELD_HORIZON.height);
    }
}

/// The two camps, behind the menus.
pub(crate) fn draw_scenery(frame: &mut Frame, age: Tick) {
    draw_ground(frame);
    for (side, x) in [(Side::Left, 0), (Side::Right, SCREEN.width)] {
        let things = [
            (FIELD_TREE.frame(0), 4, 20),
            (FIELD_TREE.frame(1), 52, 34),
            (FIELD_TENT.frame(0), 14, 110),
            (FIELD_BANNER.frame(age / 9), 84, 112),
            (FIELD_ROCK.frame(side as u32), 20, 256),
            (FIELD_FIRE.frame(age / 7), 74, 270),
            (FIELD_TREE.frame(1), -8, 280),
        ];
        for (picture, inset, y) in things {
            let left = if side == Side::Left { inset } else { x - inset - picture.width };
            frame.draw(picture.tinted(tint_of(side)), left, y);
        }
    }
}

/// In the margin beside the field: the hero, waiting at its tent.
pub(crate) fn draw_camp(frame: &mut Frame, side: Side, age: Tick) {
    let margin = SCREEN.column(if side == Side::Left { 0 } else { FIELD.right() }, FIELD.x);
    let hero = hero_cast(side).idle.frame(age / 14).mirrored(side == Side::Right);
    for (picture, y) in [
        (hero, 40),
        (FIELD_TENT.frame(0), 120),
        (FIELD_BANNER.frame(age / 9), 190),
        (FIELD_FIRE.frame(age / 7), 260),
    ] {
        frame.draw_centred(picture.tinted(tint_of(side)), margin.row(y, picture.height));
    }
}

#[derive(Default)]
pub(crate) struct Marks {
    /// Where the player can go or aim.
    pub(crate) open: Tiles,
    /// An enemy's reach, or what a spell would touch.
    pub(crate) danger: Tiles,
    pub(crate) path: Vec<Tile>,
    pub(crate) cursor: Option<Tile>,
}

pub(crate) fn draw_marks(canvas: &mut Canvas, marks: &Marks) {
    for tile in Tiles::ALL.iter() {
        let area = tile_area(tile);
        canvas.offer(area, Spot::item(tile_number(tile)));
        canvas.frame.dither(area.row(0, 1), Color::GREEN);
        canvas.frame.dither(area.column(0, 1), Color::GREEN);
        let inside = Rect::new(area.x + 1, area.y + 1, area.width - 1, area.height - 1);
        if marks.open.contains(tile) {
            canvas.frame.shade(inside);
        }
        if marks.danger.contains(tile) {
            canvas.frame.dither(inside.inset(1, 1), Color::RUST);
        }
    }
    outline(
        canvas.frame,
        Rect::new(FIELD.x, FIELD.y, FIELD.width + 1, FIELD.height),
        Color::FOREST,
    );
    for step in marks.path.windows(2) {
        let [from, to] = [step[0], step[1]].map(|tile| tile_area(tile).centred(0, 0));
        for (thirds, size) in [(1, 2), (2, 2), (3, 4)] {
            let dot = from
                .moved((to.x - from.x) * thirds / 3, (to.y - from.y) * thirds / 3)
                .centred(size, size);
            canvas.rounded(dot.inset(-1, -1), Color::PINE);
            canvas.frame.fill(dot, Color::CREAM);
        }
    }
    if let Some(cursor) = marks.cursor {
        let color = if (canvas.age / 20).is_multiple_of(2) { Color::WHITE } else { Color::YELLOW };
        outline(canvas.frame, tile_area(cursor).inset(-1, -1), Color::INK);
        outline(canvas.frame, tile_area(cursor), color);
        outline(canvas.frame, tile_area(cursor).inset(1, 1), color);
    }
}

fn outline(frame: &mut Frame, area: Rect, color: Color) {
    let Rect { width, height, .. } = area;
    for edge in
        [area.row(0, 1), area.row(height - 1, 1), area.column(0, 1), area.column(width - 1, 1)]
    {
        frame.fill(edge, color);
    }
}
