//! A finished potion: it bursts out of the vessel, shines for a moment, and flies to its place.

use super::Sight;
use super::art::{Size, grand_bottle, recipe_tint};
use super::pane::Pane;
use crate::base::Tick;
use crate::gfx::sprites::POTION_RAYS;
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Msg, Style, Text};

const RISE: Tick = 10;
const SHINE: Tick = 42;
/// A recipe that is new to the book gets longer.
const FIRST_SHINE: Tick = 110;
const FLIGHT: Tick = 18;
const FLOOR_X: i32 = 160;

pub(super) struct Triumph {
    pub(super) recipe: usize,
    pub(super) points: u32,
    /// Where it goes. With none it only fades.
    pub(super) home: Option<Rect>,
    is_discovery: bool,
    from: Rect,
    stage: Rect,
    age: Tick,
}

impl Triumph {
    /// It shines where nothing flies, or it would be taken for something to catch: on the floor, or
    /// in a split screen, which has none, behind the alchemist.
    pub(super) fn new(
        recipe: usize,
        points: u32,
        is_discovery: bool,
        vessel: Rect,
        pane: Pane,
    ) -> Self {
        let (from, area) = (vessel.centred(0, 0), pane.area);
        let (x, y) = match pane.is_split() {
            false => (FLOOR_X, area.bottom() - 24),
            true if from.y < area.centre_y() + 8 => (area.x + 22, area.bottom() - 24),
            true => (area.x + 22, area.y + 40),
        };
        Self {
            recipe,
            points,
            home: None,
            is_discovery,
            from,
            stage: Rect::new(x, y, 0, 0),
            age: 0,
        }
    }

    fn shines_until(&self) -> Tick {
        RISE + if self.is_discovery { FIRST_SHINE } else { SHINE }
    }

    /// For the next one, which needs the same place.
    pub(super) fn make_way(&mut self) {
        self.age = self.age.max(self.shines_until());
    }

    /// Returns whether it has arrived.
    pub(super) fn tick(&mut self) -> bool {
        self.age += 1;
        self.age >= self.shines_until() + if self.home.is_some() { FLIGHT } else { 0 }
    }

    /// Before all that flies, so that it hides none of that.
    pub(super) fn draw(&self, canvas: &mut Canvas, sight: &Sight) {
        let rules = &sight.lab.rules;
        if let (Some(flown), Some(home)) = (self.age.checked_sub(self.shines_until()), self.home) {
            let place = between(self.stage, home.centred(0, 0), flown, FLIGHT);
            return canvas.frame.draw_centred(sight.bottle(self.recipe, Size::Large), place);
        }
        let place = between(self.from, self.stage, self.age.min(RISE), RISE);
        let tint = recipe_tint(rules, self.recipe);
        canvas.frame.draw_centred(POTION_RAYS.at(self.age).tinted(tint), place);
        canvas.frame.draw_centred(grand_bottle(rules, self.recipe), place);
        if self.age < RISE {
            return;
        }
        let words =
            Rect::new(place.x + 22, place.y - 18, sight.pane.area.right() - place.x - 24, 18);
        let points = Text::verbatim(format!("+{}", self.points));
        canvas.begin_layer(canvas.age);
        canvas.write(points, words, Style::HEADING.color(Color::YELLOW).outlined());
        if sight.pane.is_split() {
            return;
        }
        let (name, line) = (sight.name_of(self.recipe), words.moved(0, 17));
        let style = canvas.fitting(&name, line, Style::HEADING.outlined());
        canvas.write(name, line, style);
        if self.is_discovery {
            let style = Style::HEADING.color(Color::LIME).outlined();
            canvas.write(Msg::NEW_RECIPE, words.moved(0, -17), style);
        }
    }
}

/// It slows down as it arrives.
fn between(from: Rect, to: Rect, age: Tick, whole: Tick) -> Rect {
    let (left, whole) = ((whole - age).pow(2) as i32, whole.pow(2) as i32);
    to.moved((from.x - to.x) * left / whole, (from.y - to.y) * left / whole)
}
