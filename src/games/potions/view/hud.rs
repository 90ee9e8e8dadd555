//! The bar above the laboratory.

use super::art::{emblem, places_in_row, power_tint};
use super::calls::LAST_STRETCH;
use super::{Extras, HUD, LABORATORY, Sight};
use crate::base::TICKS_PER_SECOND;
use crate::games::potions::rules::{Goal, Kind, Lab, Lesson, MOST_STARS, World};
use crate::gfx::sprites::{LIFE_HEART, STAR};
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Msg, Style, Text};

const MOST_HEARTS: u32 = 5;

pub(super) fn draw(canvas: &mut Canvas, sight: &Sight, shown_score: u32, extras: &Extras) {
    let (world, lab, best) = (sight.world, sight.lab, extras.best_score);
    canvas.frame.fill(HUD, Color::INK);
    canvas.frame.fill(HUD.row(HUD.height - 1, 1), Color::SLATE);
    draw_lives(canvas, lab, HUD.column(6, 62));
    figure(canvas, Msg::POTIONS_BREWED, lab.potions.into(), Color::WHITE, HUD.column(76, 82));
    figure(
        canvas,
        Msg::SCORE,
        Text::Grouped(shown_score.into()),
        Color::WHITE,
        HUD.column(164, 112),
    );
    draw_multiplier(canvas, lab, HUD.column(272, 62));
    let aim = HUD.column(342, 142);
    if let Some(lesson) = world.lesson() {
        draw_lesson(canvas, world, lesson, aim);
    } else if world.variant.kind == Kind::Coop {
        draw_team(canvas, world, aim);
    } else {
        let color = if lab.score > best { Color::YELLOW } else { Color::SAND };
        figure(
            canvas,
            Msg::BEST,
            Text::Grouped(best.max(shown_score).into()),
            color,
            aim.after(18),
        );
        if extras.shows_name {
            draw_name_tag(canvas, sight);
        }
    }
    draw_powers(canvas, lab, HUD.after(486).inset(4, 0));
    if lab.chain_ticks_left > 0 {
        draw_chain(canvas, lab, LABORATORY.row(4, 7).inset(260, 0));
    }
}

fn figure(canvas: &mut Canvas, label: Msg, value: Text, color: Color, area: Rect) {
    let value_area = area.after(canvas.measure(&label.into(), Style::QUIET) + 5);
    canvas.write(label, area.moved(0, 2), Style::QUIET);
    let style = canvas.fitting(&value, value_area, Style::HEADING.color(color));
    canvas.write(value, value_area, style);
}

fn out_of(done: u32, needed: u32) -> Text {
    Text::verbatim(format!("{done}/{needed}"))
}

fn draw_lesson(canvas: &mut Canvas, world: &World, lesson: &Lesson, area: Rect) {
    let label = if let Goal::Orders(_) = lesson.goal { Msg::ORDERS } else { Msg::GOAL_LABEL };
    let (done, needed) = lesson.goal.progress(&world.labs[0]);
    figure(canvas, label, out_of(done.min(needed), needed), Color::YELLOW, area);
    let grade = lesson.grade(&world.labs[0], world.tick);
    let now = Text::minutes(world.tick / TICKS_PER_SECOND);
    let time = Msg::TIME_OF.with("now", now).with("total", Text::minutes(lesson.par_seconds));
    // The stars that can still be had.
    draw_plate(canvas, [true, grade.is_faultless, grade.is_quick], time, Color::WHITE);
}

fn draw_team(canvas: &mut Canvas, world: &World, area: Rect) {
    let (filled, targets) = (world.labs[0].orders_filled, world.team_targets());
    let next = targets.into_iter().find(|&target| filled < target);
    let value = next.map_or(filled.into(), |target| out_of(filled, target));
    figure(canvas, Msg::ORDERS, value, Color::YELLOW, area);
    let (time, color) = time_left(world);
    draw_plate(canvas, targets.map(|target| filled >= target), time, color);
}

pub(super) fn time_left(world: &World) -> (Text, Color) {
    let left = world.ticks_left().unwrap_or(0);
    let color = if left <= LAST_STRETCH { Color::CORAL } else { Color::WHITE };
    (Text::minutes(left.div_ceil(TICKS_PER_SECOND)), color)
}

/// It hangs from the bar, above the highest that anything flies.
fn draw_plate(canvas: &mut Canvas, stars: [bool; MOST_STARS], time: Text, color: Color) {
    let width = canvas.measure(&time, Style::BODY) + 48;
    let plate = Rect::new(LABORATORY.right() - width - 4, HUD.bottom() - 2, width, 16);
    canvas.rounded(plate, Color::INK);
    for (&is_lit, place) in stars.iter().zip(places_in_row(plate.after(4), MOST_STARS, 11)) {
        canvas.frame.draw_centred(STAR.frame(is_lit.into()), place);
    }
    canvas.write(time, plate.inset(4, 0).moved(0, 1), Style::BODY.color(color).right());
}

/// Whose game it is, in the laboratory's corner.
fn draw_name_tag(canvas: &mut Canvas, sight: &Sight) {
    let (name, tint) = (sight.crew[0].name(), sight.tint_of(0));
    let width = canvas.measure(&name, Style::BODY) + 10;
    let tag = Rect::new(LABORATORY.right() - width - 3, LABORATORY.y + 2, width, 13);
    canvas.outlined_bevel(tag, tint.main(), tint.lightest());
    canvas.write(name, tag.moved(0, 1), Style::DARK.centred());
}

pub(super) fn draw_lives(canvas: &mut Canvas, lab: &Lab, area: Rect) {
    if lab.lives > MOST_HEARTS {
        canvas.frame.draw_centred(LIFE_HEART, area.column(0, 11));
        let count = Text::verbatim(format!("×{}", lab.lives));
        let style = if area.height < HUD.height { Style::BODY } else { Style::HEADING };
        return canvas.write(count, area.after(14), style);
    }
    let hearts = lab.lives.max(lab.full_lives.min(MOST_HEARTS));
    for (heart, place) in (0..).zip(places_in_row(area, hearts as usize, 11)) {
        canvas.frame.draw_centred(LIFE_HEART.frame((heart >= lab.lives).into()), place);
    }
    canvas.describe(Msg::LIVES.with("count", lab.lives));
}

/// With a bar that fills towards the next step.
fn draw_multiplier(canvas: &mut Canvas, lab: &Lab, area: Rect) {
    let (rule, multiplier) = (lab.rules.multiplier, lab.multiplier());
    let color = if multiplier > 1 { Color::GOLD } else { Color::STEEL };
    let label = Text::verbatim(format!("×{multiplier}"));
    canvas.write(label, area.column(0, 32), Style::HEADING.color(color).right());
    let whole = rule.potions_per_step;
    let done = if multiplier == rule.most { whole } else { lab.streak % whole };
    canvas.gauge(area.after(36).centred(24, 6), done, whole, Color::GOLD);
}

/// The time that is left for the next potion to make a combination.
pub(super) fn draw_chain(canvas: &mut Canvas, lab: &Lab, area: Rect) {
    canvas.rounded(area.inset(-1, -1), Color::INK);
    canvas.gauge(area, lab.chain_ticks_left, lab.terms.combination_ticks, Color::PINK);
    let label = Rect { x: area.right() + 4, ..area.centred(110, 12) };
    canvas.begin_layer(canvas.age);
    canvas.write(Msg::COMBINATION_OPEN, label, Style::BODY.color(Color::BLUSH).outlined());
}

pub(super) fn draw_powers(canvas: &mut Canvas, lab: &Lab, area: Rect) {
    let running = &lab.powers.running;
    for (one, place) in running.iter().zip(places_in_row(area, running.len(), 35)) {
        let power_up = &lab.rules.power_ups[one.power_up];
        let tint = power_tint(&lab.rules, one.power_up);
        let is_ending = one.ticks_left < 2 * TICKS_PER_SECOND && one.ticks_left / 8 % 2 == 0;
        let picture = emblem(power_up).frame(0).tinted(tint).see_through(is_ending);
        canvas.frame.draw_centred(picture, place.column(0, 14));
        canvas.gauge(place.after(15).centred(18, 6), one.ticks_left, power_up.ticks, tint.main());
        canvas.describe(power_up.id.named(power_up.name.as_ref()));
    }
}
