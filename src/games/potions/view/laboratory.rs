//! The room behind the play, kept dark so that what flies stands out.

use crate::base::{Random, Tick};
use crate::gfx::sprites::{
    LAB_CANDLE, LAB_CAT, LAB_COBWEB, LAB_FLOOR, LAB_HEARTH, LAB_HERBS, LAB_SHELF, LAB_STILL,
    LAB_WALL, LAB_WINDOW,
};
use crate::gfx::{Frame, Rect};

pub(crate) fn draw_backdrop(frame: &mut Frame, area: Rect, age: Tick) {
    let (mut scatter, floor) = (Random::new(3), area.bottom() - LAB_FLOOR.height);
    // One tile more on each side, for when the room shakes.
    for x in (area.x - LAB_WALL.width..area.right() + 4).step_by(LAB_WALL.width as usize) {
        for y in (area.y - 4..floor).step_by(LAB_WALL.height as usize) {
            frame.draw(LAB_WALL.frame(scatter.below(5).saturating_sub(2)), x, y);
        }
        frame.draw(LAB_FLOOR.frame(scatter.below(2)), x, floor);
    }
    let hanging = [
        (LAB_COBWEB.frame(0), 0, 0),
        (LAB_HERBS.frame(0), 118, 0),
        (LAB_WINDOW.frame(age / 40), 196, 22),
        (LAB_SHELF.frame(0), 280, 34),
        (LAB_CANDLE.frame(age / 8), 372, 50),
        (LAB_WINDOW.frame(age / 40 + 1), 410, 22),
        (LAB_HERBS.frame(0), 478, 0),
        (LAB_SHELF.frame(1), 536, 48),
    ];
    for (picture, x, y) in hanging {
        frame.draw(picture, area.x + x, area.y + y);
    }
    let standing = [
        (LAB_STILL.frame(age / 10), 136),
        (LAB_CAT.frame(age / 24), 300),
        (LAB_HEARTH.frame(age / 8), 330),
        (LAB_STILL.frame(age / 10 + 2), 476),
        (LAB_CANDLE.frame(age / 8 + 2), 590),
    ];
    for (picture, x) in standing {
        frame.draw(picture, area.x + x, floor + 5 - picture.height);
    }
}
