//! The laboratory's floor: the customers, or else the row of potions that have been brewed.

use super::art::{Size, places_in_row};
use super::{LABORATORY, Sight};
use crate::base::Tick;
use crate::games::potions::rules::{Event, Lab, Order, Potion};
use crate::gfx::sprites::BADGE_CATCH;
use crate::gfx::sprites::shop::CUSTOMERS;
use crate::gfx::{Color, Rect};
use crate::stage::is_blinking;
use crate::ui::{Canvas, Msg, Style};

const QUEUE: Rect = LABORATORY.row(LABORATORY.height - 40, 40).after(280);
const MOST_BOTTLES: usize = 24;
/// A customer's farewell, the last part of it sinking, and the next one rising.
const FAREWELL: Tick = 76;
const SLIDE: Tick = 10;

struct Farewell {
    order: Order,
    is_happy: bool,
    age: Tick,
}

#[derive(Default)]
pub(super) struct Counter {
    farewells: Vec<Farewell>,
    /// Recipes, the oldest first.
    bottles: Vec<usize>,
}

impl Counter {
    pub(super) fn tick(&mut self) {
        self.farewells.iter_mut().for_each(|farewell| farewell.age += 1);
        self.farewells.retain(|farewell| farewell.age < FAREWELL + SLIDE);
    }

    pub(super) fn react(&mut self, event: &Event) {
        let (Event::Served { order, .. } | Event::CustomerLeft(order)) = *event else { return };
        self.farewells.retain(|farewell| farewell.order.place != order.place);
        let is_happy = matches!(event, Event::Served { .. });
        self.farewells.push(Farewell { order, is_happy, age: 0 });
    }

    pub(super) fn shelve(&mut self, recipe: usize) {
        self.bottles.push(recipe);
        self.bottles.drain(..self.bottles.len().saturating_sub(MOST_BOTTLES));
    }

    /// Where the next bottle will stand.
    pub(super) fn free_place(&self) -> Rect {
        bottle_place(self.bottles.len().min(MOST_BOTTLES - 1))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, sight: &Sight) {
        let Some(shop) = &sight.lab.shop else {
            for (place, &recipe) in self.bottles.iter().enumerate() {
                canvas.frame.draw_centred(sight.bottle(recipe, Size::Large), bottle_place(place));
            }
            return;
        };
        for order in &shop.orders {
            let slot = slot_of(sight.lab, order.place);
            let farewell = self.farewells.iter().find(|one| one.order.place == order.place);
            let slid = |age: Tick| (age.min(SLIDE) * 40 / SLIDE) as i32;
            let (customer, face, sunk) = match farewell {
                Some(&Farewell { order, is_happy, age }) if age < FAREWELL => {
                    let face = if is_happy { 4 + age / 10 % 2 } else { 3 };
                    (order.number, face, slid((age + SLIDE).saturating_sub(FAREWELL)))
                }
                Some(gone) => (order.number, 0, 40 - slid(gone.age - FAREWELL)),
                None if shop.patience.is_some_and(|most| order.waited > most * 2 / 3) => {
                    (order.number, 2, 0)
                }
                None => (order.number, is_blinking(order.number % 5, canvas.age).into(), 0),
            };
            // A step that shares no factor with their number brings them all in turn.
            let sprite = CUSTOMERS[(3 * customer as usize
                + sight.lab.alchemists[0].rack.potions.len())
                % CUSTOMERS.len()];
            canvas.frame.draw(sprite.frame(face), slot.x, slot.y + sunk);
            let bubble = slot.after(40).row(6, 32).inset(1, 0);
            match farewell.filter(|farewell| farewell.age < FAREWELL) {
                Some(farewell) if farewell.is_happy => {
                    canvas.frame.draw_centred(BADGE_CATCH, bubble.column(0, 16));
                }
                Some(_) => {}
                None => draw_order(canvas, sight, order, shop.patience, bubble),
            }
        }
    }
}

fn bottle_place(place: usize) -> Rect {
    Rect::new(LABORATORY.right() - 22 - 15 * place as i32, LABORATORY.bottom() - 17, 16, 16)
}

/// A customer, and the bubble to their right.
pub(super) fn slot_of(lab: &Lab, place: usize) -> Rect {
    let count = lab.shop.as_ref().map_or(1, |shop| shop.orders.len()) as i32;
    let width = (QUEUE.width / count).min(156);
    QUEUE.column(QUEUE.width - (count - place as i32) * width, width)
}

fn draw_order(
    canvas: &mut Canvas,
    sight: &Sight,
    order: &Order,
    patience: Option<Tick>,
    bubble: Rect,
) {
    canvas.rounded(bubble.inset(-1, -1), Color::INK);
    canvas.rounded(bubble, Color::CREAM);
    canvas.rounded(bubble.inset(1, 1), Color::DUSK);
    let inside = bubble.inset(3, 2);
    let (top, mix) = (inside.row(0, 16), Potion::of(order.recipe, &sight.lab.rules).mix);
    let name = sight.name_of(order.recipe);
    canvas.describe(Msg::ORDER_FOR.with("name", name.clone()));
    // For all names or for none.
    let has_room =
        sight.lab.alchemists[0].rack.potions.iter().all(|potion| {
            canvas.measure(&sight.name_of(potion.recipe), Style::BODY) <= top.width - 19
        });
    canvas.frame.draw_centred(
        sight.bottle(order.recipe, Size::Large),
        if has_room { top.column(0, 16) } else { top },
    );
    if has_room {
        canvas.begin_layer(canvas.age);
        canvas.write(name, top.after(19), Style::BODY);
    }
    let parts = inside.row(16, 9).centred(inside.width.min(10 * mix.len() as i32), 9);
    for (&index, place) in mix.iter().zip(places_in_row(parts, mix.len(), 9)) {
        canvas.frame.draw_centred(sight.part(order.recipe, index, Size::Small), place);
    }
    if let Some(most) = patience {
        let left = most.saturating_sub(order.waited);
        let color = [Color::RED, Color::GOLD, Color::LEAF][(3 * left / (most + 1)) as usize];
        let bar = bubble.row(bubble.height - 4, 5).inset(2, 0);
        canvas.rounded(bar.inset(-1, -1), Color::INK);
        canvas.gauge(bar, left, most, color);
    }
}
