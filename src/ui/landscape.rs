//! The pond at dusk behind the title and the results.

use super::Canvas;
use crate::base::{Random, Tick};
use crate::gfx::sprites::{
    TITLE_BANK, TITLE_CLOUD, TITLE_HILLS, TITLE_LILY, TITLE_MOON, TITLE_REEDS, TITLE_TREES,
};
use crate::gfx::{Color, Frame, Rect, SCREEN, Sprite};

const HORIZON: i32 = 222;
const BANK: i32 = 308;
/// Where each colour of the sky, and then of the water, starts.
const BANDS: [(i32, Color); 9] = [
    (0, Color::NIGHT),
    (40, Color::PLUM),
    (88, Color::PURPLE),
    (128, Color::BERRY),
    (154, Color::CORAL),
    (178, Color::ORANGE),
    (HORIZON, Color::PURPLE),
    (HORIZON + 14, Color::COBALT),
    (HORIZON + 46, Color::NAVY),
];

impl Canvas<'_> {
    /// Returns the height at which to stand things on the bank.
    pub(crate) fn landscape(&mut self) -> i32 {
        draw_sky(self.frame, self.age);
        draw_strip(self.frame, TITLE_HILLS, HORIZON - TITLE_HILLS.height);
        draw_strip(self.frame, TITLE_TREES, HORIZON + 4 - TITLE_TREES.height);
        draw_pond(self.frame, self.age);
        draw_strip(self.frame, TITLE_BANK, BANK);
        BANK + 22
    }
}

fn draw_sky(frame: &mut Frame, age: Tick) {
    let bottoms = BANDS.iter().skip(1).map(|(top, _)| *top).chain([SCREEN.height]);
    for ((top, color), bottom) in BANDS.into_iter().zip(bottoms) {
        frame.fill(SCREEN.row(top, bottom - top), color);
        frame.dither(SCREEN.row(top - 6, 6), color);
    }
    let mut scatter = Random::new(7);
    for star in 0..60 {
        let place = Rect::new(scatter.between(0, 639), scatter.between(0, 84), 1, 1);
        frame.fill(
            place,
            if (age / 16 + star).is_multiple_of(9) { Color::WHITE } else { Color::STEEL },
        );
    }
    frame.draw(TITLE_MOON, 574, 30);
    for (index, (x, y)) in (0..).zip([(86, 56), (110, 108), (570, 114), (330, 134)]) {
        let drift = (age / (40 - 6 * index)) as i32;
        let x = (x + drift) % (SCREEN.width + TITLE_CLOUD.width) - TITLE_CLOUD.width;
        frame.draw(TITLE_CLOUD.frame(index), x, y);
    }
}

fn draw_pond(frame: &mut Frame, age: Tick) {
    let mut scatter = Random::new(11);
    for glint in 0..70 {
        let (x, y) = (scatter.between(0, 630), scatter.between(HORIZON + 7, BANK));
        let width = [0, 3, 6, 8, 6, 3][((age / 14 + glint) % 6) as usize];
        let color = if y < HORIZON + 22 { Color::CORAL } else { Color::BLUE };
        frame.fill(Rect::new(x - width / 2, y, width, 1), color);
    }
    for (index, (x, y)) in (0..).zip([(182, 256), (34, 244), (432, 250), (590, 246), (306, 292)]) {
        frame.draw(TITLE_LILY.frame(index), x, y);
    }
    for (index, x) in (0..).zip([-2, 16, 186, 428, 598, 616]) {
        frame.draw(TITLE_REEDS.frame(age / 18 + index), x, BANK - 42 + index as i32 % 2 * 6);
    }
}

fn draw_strip(frame: &mut Frame, sprite: Sprite, y: i32) {
    for x in (0..SCREEN.width).step_by(sprite.width as usize) {
        frame.draw(sprite, x, y);
    }
}
