//! A vessel, with its liquid filling, mixing and bubbling.

use super::art::{glass, ingredient_tint, recipe_tint};
use crate::base::Tick;
use crate::games::potions::rules::{Rack, Rules};
use crate::gfx::sprites::LIQUID_BUBBLE;
use crate::gfx::{Color, Frame, Picture, Rect, Tint};

/// How long a new ingredient swirls before it has blended in.
const STIR: Tick = 48;
/// The level is kept in so many parts of one ingredient.
const FINE: i32 = 24;
/// Liquid is drawn in upright slices of this width, each with its own wave.
const SLICE: i32 = 4;
const WAVE: [i32; 8] = [0, 1, 2, 1, 0, -1, -2, -1];

/// How one vessel's liquid looks, which lags behind what it is.
#[derive(Clone, Default)]
pub(super) struct Liquid {
    level: i32,
    /// The latest mix that was not empty, so that it can be seen to drain.
    layers: Vec<Tint>,
    blend: Option<Tint>,
    stir_left: Tick,
    portions: usize,
}

impl Liquid {
    /// Already at rest.
    pub(super) fn new(rack: &Rack, vessel: usize, rules: &Rules) -> Self {
        let mut liquid = Self::default();
        liquid.follow(rack, vessel, rules);
        Self { level: liquid.portions as i32 * FINE, stir_left: 0, ..liquid }
    }

    pub(super) fn follow(&mut self, rack: &Rack, vessel: usize, rules: &Rules) {
        let mix = &rack.vessels[vessel].mix;
        self.level += (mix.len() as i32 * FINE - self.level).clamp(-8, 2);
        self.stir_left = self.stir_left.saturating_sub(1);
        if mix.len() != self.portions && !mix.is_empty() {
            self.layers = mix.iter().map(|&one| ingredient_tint(rules, one)).collect();
            let nearest = rack.nearest_aim(vessel);
            let is_mixed = mix.iter().any(|&other| other != mix[0]);
            self.blend = nearest.filter(|_| is_mixed).map(|one| recipe_tint(rules, one.recipe));
            self.stir_left = STIR;
        }
        self.portions = mix.len();
    }

    /// In the middle of `area`.
    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        rack: &Rack,
        vessel: usize,
        area: Rect,
        clock: Tick,
    ) {
        let sprite = glass(rack.vessels[vessel].shape);
        let (inside, place) = (sprite.frame(0), area.centred(sprite.width, sprite.height));
        let rows = inside.inked_rows();
        let depth =
            self.level * rows.len() as i32 / (FINE * rack.vessels[vessel].capacity() as i32);
        // A room that showed through would pass for liquid.
        frame.draw(inside.solid(Color::NIGHT), place.x, place.y);
        if depth > 0 {
            let depth = (depth + 1).min(rows.len() as i32);
            let body = place.row(rows.end - depth, depth);
            self.pour(frame, inside, place, body, clock);
            self.bubble(frame, body, clock);
        }
        frame.draw(sprite.frame(1), place.x, place.y);
    }

    fn pour(&self, frame: &mut Frame, inside: Picture, place: Rect, body: Rect, clock: Tick) {
        let mut paint = |area: Rect, picture: Picture| {
            let before = frame.clip(area);
            frame.draw(picture, place.x, place.y);
            frame.unclip(before);
        };
        let is_stirred = self.stir_left > 0;
        let (beat, calm) = if is_stirred { (clock / 2, 1) } else { (clock / 8, 2) };
        let layers = match self.blend {
            Some(ref blend) if !is_stirred => std::slice::from_ref(blend),
            _ => &self.layers,
        };
        for slice in 0..place.width / SLICE {
            let column = place.column(slice * SLICE, SLICE);
            // From the top down, each layer covering the lower part of the last.
            for (below, tint) in layers.iter().enumerate().rev() {
                let swell = WAVE[(beat as usize + slice as usize + 3 * below) % WAVE.len()] / calm;
                let height = body.height * (below as i32 + 1) / layers.len() as i32 + swell;
                let layer = Rect { y: body.bottom() - height, height, ..column };
                paint(layer, inside.solid(tint.main()));
                paint(layer.row(height - 3, 3), inside.solid(tint.dark()).see_through(true));
                if let Some(blend) = self.blend.filter(|_| (1..STIR / 2).contains(&self.stir_left))
                {
                    paint(layer, inside.solid(blend.main()).see_through(true));
                }
                if below + 1 == layers.len() {
                    paint(layer.row(0, 1), inside.solid(tint.lightest()));
                }
            }
        }
    }

    /// In the colours of what went in. They rise through the liquid and burst above it.
    fn bubble(&self, frame: &mut Frame, body: Rect, clock: Tick) {
        const RISE: Tick = 44;
        for (index, &tint) in (0..).zip(self.layers.iter().cycle().take(self.layers.len() + 1)) {
            let time = clock + index * 17;
            let (age, x) = (time % RISE, ((time / RISE * 5 + index * 3) % 7) as i32 - 3);
            let y = body.bottom() - 3 - (body.height + 4) * age as i32 / RISE as i32;
            let picture = LIQUID_BUBBLE.frame(age * LIQUID_BUBBLE.frames / RISE).tinted(tint);
            frame.draw_centred(picture, Rect::new(body.centre_x() + x, y, 0, 0));
        }
    }
}
