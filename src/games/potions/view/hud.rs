//! The bar above the laboratory.

use super::HUD;
use super::art::{emblem, places_in_row, power_tint};
use crate::base::TICKS_PER_SECOND;
use crate::games::potions::rules::World;
use crate::gfx::sprites::LIFE_HEART;
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Msg, Style, Text};

const MOST_HEARTS: u32 = 5;

pub(super) fn draw(canvas: &mut Canvas, world: &World, shown_score: u32, best: u32) {
    canvas.frame.fill(HUD, Color::INK);
    canvas.frame.fill(HUD.row(HUD.height - 1, 1), Color::SLATE);
    draw_lives(canvas, world, HUD.column(6, 62));
    let best_color = if world.score > best { Color::YELLOW } else { Color::SAND };
    figure(canvas, Msg::POTIONS_BREWED, world.potions, Color::WHITE, HUD.column(76, 82));
    figure(canvas, Msg::SCORE, shown_score, Color::WHITE, HUD.column(164, 120));
    draw_multiplier(canvas, world, HUD.column(288, 62));
    figure(canvas, Msg::BEST, best.max(shown_score), best_color, HUD.column(360, 120));
    draw_powers(canvas, world, HUD.after(486).inset(4, 0));
}

fn figure(canvas: &mut Canvas, label: Msg, value: u32, color: Color, area: Rect) {
    let value_area = area.after(canvas.measure(&label.into(), Style::QUIET) + 5);
    canvas.write(label, area.moved(0, 2), Style::QUIET);
    let style = canvas.fitting(&value.into(), value_area, Style::HEADING.color(color));
    canvas.write(value, value_area, style);
}

fn draw_lives(canvas: &mut Canvas, world: &World, area: Rect) {
    if world.lives > MOST_HEARTS {
        canvas.frame.draw_centred(LIFE_HEART, area.column(0, 11));
        return canvas.write(
            Text::verbatim(format!("×{}", world.lives)),
            area.after(14),
            Style::HEADING,
        );
    }
    let hearts = world.lives.max(world.rules.lives.min(MOST_HEARTS));
    for (heart, place) in (0..).zip(places_in_row(area, hearts as usize, 11)) {
        canvas.frame.draw_centred(LIFE_HEART.frame((heart >= world.lives).into()), place);
    }
    canvas.describe(Msg::LIVES.with("count", world.lives));
}

/// With a bar that fills towards the next step.
fn draw_multiplier(canvas: &mut Canvas, world: &World, area: Rect) {
    let (rule, multiplier) = (world.rules.multiplier, world.multiplier());
    let color = if multiplier > 1 { Color::GOLD } else { Color::STEEL };
    let label = Text::verbatim(format!("×{multiplier}"));
    canvas.write(label, area.column(0, 32), Style::HEADING.color(color).right());
    let whole = rule.potions_per_step;
    let done = if multiplier == rule.most { whole } else { world.streak % whole };
    canvas.gauge(area.after(36).centred(24, 6), done, whole, Color::GOLD);
}

fn draw_powers(canvas: &mut Canvas, world: &World, area: Rect) {
    let running = &world.powers.running;
    for (one, place) in running.iter().zip(places_in_row(area, running.len(), 35)) {
        let power_up = &world.rules.power_ups[one.power_up];
        let tint = power_tint(&world.rules, one.power_up);
        let is_ending = one.ticks_left < 2 * TICKS_PER_SECOND && one.ticks_left / 8 % 2 == 0;
        let picture = emblem(power_up).frame(0).tinted(tint).see_through(is_ending);
        canvas.frame.draw_centred(picture, place.column(0, 14));
        canvas.gauge(place.after(15).centred(18, 6), one.ticks_left, power_up.ticks, tint.main());
        canvas.describe(power_up.id.named(power_up.name.as_ref()));
    }
}
