//! What is marked on the field for whoever is choosing.

use super::field::{tile_area, tile_number};
use super::figures::count_width;
use super::words::in_brief;
use crate::base::{Direction, Tile};
use crate::games::battle::rules::{Battle, Side, Tiles};
use crate::gfx::sprites::{MARK_DAMAGE, MARK_REACH};
use crate::gfx::{Color, Frame, Rect};
use crate::input::Spot;
use crate::ui::{Canvas, Style};

#[derive(Default)]
pub(crate) struct Marks {
    /// Where the player can go or aim.
    pub(crate) open: Tiles,
    /// Of those, where an enemy would get the first blow.
    pub(crate) risky: Tiles,
    /// An enemy's reach, or what a spell would touch.
    pub(crate) danger: Tiles,
    /// The stacks that the enemy under the cursor can hit, each with the usual damage.
    pub(crate) threats: Vec<(usize, u64)>,
    /// Whether the aim is at a tile, whoever stands on it or in front of it.
    pub(crate) is_at_the_ground: bool,
    pub(crate) path: Vec<Tile>,
    pub(crate) cursor: Option<Tile>,
    /// The stack that is being given its orders, or placed.
    pub(crate) chosen: Option<usize>,
}

impl Marks {
    /// With pips and lines: a tint would hide the painting, and none shows on both snow and ash.
    pub(super) fn draw_on_ground(&self, canvas: &mut Canvas) {
        for tile in Tiles::ALL.iter() {
            let area = tile_area(tile);
            canvas.offer(area, Spot::item(tile_number(tile)));
            let inside = Rect::new(area.x + 1, area.y + 1, area.width - 1, area.height - 1);
            if self.danger.contains(tile) {
                hatch(canvas.frame, inside);
            }
            if self.risky.contains(tile) {
                canvas.frame.draw_centred(MARK_DAMAGE, inside);
            } else if self.open.contains(tile) {
                canvas.frame.draw_centred(MARK_REACH, inside);
            }
        }
        border(canvas.frame, self.danger, [Color::WINE, Color::BLUSH, Color::RED]);
        border(canvas.frame, self.open, [Color::NAVY, Color::WHITE, Color::BLUE]);
        for step in self.path.windows(2) {
            let [from, to] = [step[0], step[1]].map(|tile| tile_area(tile).centred(0, 0));
            for (thirds, size) in [(1, 2), (2, 2), (3, 4)] {
                let along = |from: i32, to: i32| (to - from) * thirds / 3;
                let dot = from.moved(along(from.x, to.x), along(from.y, to.y)).centred(size, size);
                canvas.rounded(dot.inset(-1, -1), Color::INK);
                canvas.frame.fill(dot, Color::WHITE);
            }
        }
        if let Some(cursor) = self.cursor {
            let color =
                if (canvas.age / 20).is_multiple_of(2) { Color::WHITE } else { Color::YELLOW };
            for (inset, color) in [(-1, Color::INK), (0, color), (1, color), (2, Color::INK)] {
                canvas.frame.outline(tile_area(cursor).inset(inset, inset), color);
            }
        }
    }

    pub(super) fn draw_threats(&self, canvas: &mut Canvas, battle: &Battle) {
        for &(stack, damage) in &self.threats {
            let (stack, text) = (&battle.stacks[stack], in_brief(damage));
            let (tile, width) = (tile_area(stack.at), canvas.measure(&text, Style::BODY) + 17);
            // Beside the stack's own count, so that it cannot be taken for a neighbour's.
            let past_count = count_width(canvas, stack.count()) + 1;
            let left =
                if stack.side == Side::Left { tile.width - past_count - width } else { past_count };
            let tag = tile.row(tile.height - 10, 11).column(left, width);
            canvas.begin_layer(canvas.age);
            canvas.rounded(tag.inset(-1, -1), Color::WHITE);
            canvas.rounded(tag, Color::CRIMSON);
            canvas.frame.draw_centred(MARK_DAMAGE, tag.column(2, 9));
            canvas.write(text, tag.after(13).inset(0, -1), Style::BODY);
        }
    }

    /// A stack is taller than its tile, and pointing at its body means it. Only a tile that can
    /// itself be chosen keeps most of its area.
    pub(super) fn offer_bodies(&self, canvas: &mut Canvas, battle: &Battle) {
        let taken = battle.taken_tiles();
        for tile in taken.iter().filter(|_| !self.is_at_the_ground) {
            let is_wanted = (self.open | taken).contains(tile.step(Direction::Up));
            let height = if is_wanted { 8 } else { 24 };
            canvas.offer(
                tile_area(tile).row(-height, height).inset(8, 0),
                Spot::item(tile_number(tile)),
            );
        }
    }
}

/// Slanted lines, which run on from tile to tile. One of their two colours shows on any ground.
fn hatch(frame: &mut Frame, area: Rect) {
    const PITCH: i32 = 22;
    for y in area.y..area.bottom() {
        let first = area.x + (-area.x - y).rem_euclid(PITCH);
        for x in (first..area.right()).step_by(PITCH as usize) {
            frame.fill(Rect::new(x, y, 1, 1), Color::BLUSH);
            frame.fill(Rect::new(x + 1, y, 1, 1), Color::CRIMSON);
        }
    }
}

/// A line round a region, with its colours from the outside in.
fn border(frame: &mut Frame, region: Tiles, colors: [Color; 3]) {
    for (inset, color) in (0..3).zip(colors).rev() {
        for tile in region.iter() {
            let area = tile_area(tile);
            let edges = [
                (Direction::Up, area.row(inset, 1)),
                (Direction::Down, area.row(area.height - 1 - inset, 1)),
                (Direction::Left, area.column(inset, 1)),
                (Direction::Right, area.column(area.width - 1 - inset, 1)),
            ];
            for (_, edge) in edges.into_iter().filter(|&(way, _)| !region.contains(tile.step(way)))
            {
                frame.fill(edge, color);
            }
        }
    }
}
