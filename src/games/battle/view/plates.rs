//! What is shown of each hero, and of a stack that is asked about.

use super::heroes::hooves;
use super::words::{ability_names, in_brief};
use super::{Theatre, attribute_icon, dressed, mount_of, side_title, tint_of};
use crate::games::battle::rules::{Attribute, Battle, Feature, Side};
use crate::games::battle::scoring::Commanders;
use crate::gfx::sprites::{
    MARK_COVER, MARK_DAMAGE, MARK_FROZEN, MARK_HEALTH, MARK_INITIATIVE, MARK_MANA, MARK_MUD,
    MARK_SHIELD, MARK_SPEED,
};
use crate::gfx::{Color, Rect, SCREEN, Sprite};
use crate::input::Spot;
use crate::stage::draw_own_badge;
use crate::ui::{Canvas, Msg, Style, Text};

const MARK_WIDTH: i32 = 11;
const SPACING: i32 = 6;

/// Against the side's own edge of the screen.
fn at_edge(side: Side, top: i32, width: i32, height: i32) -> Rect {
    Rect::new(if side == Side::Left { 1 } else { SCREEN.width - 1 - width }, top, width, height)
}

fn draw_plate(canvas: &mut Canvas, area: Rect, rim: Color) {
    canvas.rounded(area, Color::INK);
    canvas.rounded(area.inset(1, 1), rim);
    canvas.rounded(area.inset(2, 2), Color::NIGHT);
}

/// Returns what is left of `line`.
pub(super) fn draw_marked(
    canvas: &mut Canvas,
    mark: Sprite,
    text: Text,
    color: Color,
    line: Rect,
) -> Rect {
    let width = MARK_WIDTH + canvas.measure(&text, Style::BODY) + SPACING;
    canvas.frame.draw_centred(mark, line.column(0, 9));
    canvas.write(text, line.after(MARK_WIDTH), Style::BODY.color(color));
    line.after(width.min(line.width))
}

/// `hero_spot` is for a click on the one whose turn it is.
pub(super) fn draw_heroes(
    canvas: &mut Canvas,
    theatre: &Theatre,
    commanders: Commanders,
    hero_spot: Spot,
) {
    let battle = &theatre.shown;
    for side in Side::BOTH {
        let (plate, hero, tint) = (at_edge(side, 1, 110, 26), battle.hero(side), tint_of(side));
        let figures = at_edge(side, hooves(side).1 + 6, 54, 54);
        let is_to_act = side == battle.side_to_act();
        if is_to_act {
            canvas.offer(plate, hero_spot);
            canvas.offer(Rect { y: 80, height: figures.bottom() - 80, ..figures }, hero_spot);
        }
        draw_plate(canvas, plate, if is_to_act { Color::YELLOW } else { tint.main() });
        let face = dressed(mount_of(theatre.staging.rider(side)).face, side);
        canvas.frame.draw_centred(face, plate.column(3, 20));
        let words = plate.inset(3, 2).after(22);
        let name_style = Style::BODY.color(tint.lightest());
        canvas.write(side_title(side, commanders), words.row(0, 12).column(0, 60), name_style);
        draw_marked(canvas, MARK_MANA, hero.mana.into(), Color::WHITE, words.row(0, 12).after(52));
        let (state, color) = if hero.has_acted {
            (Msg::HERO_SPENT, Color::STEEL)
        } else {
            (Msg::HERO_READY, Color::LIME)
        };
        canvas.write(state, words.row(11, 12), Style::BODY.color(color));
        draw_plate(canvas, figures, tint.dark());
        for (index, attribute) in (0..).zip(Attribute::ALL) {
            let cell = figures.inset(2, 3).row(index / 2 * 16, 16).column(index % 2 * 25, 25);
            canvas.frame.draw_centred(attribute_icon(attribute), cell.column(0, 16));
            canvas.write(hero.attributes[attribute], cell, Style::BODY.outlined().right());
        }
    }
}

/// Under its hero's figures.
pub(crate) fn mark_as_own(canvas: &mut Canvas, side: Side) {
    draw_own_badge(canvas, (hooves(side).0 - 12, hooves(side).1 + 62));
}

/// Under the plate of the stack's own hero.
pub(crate) fn draw_card(canvas: &mut Canvas, battle: &Battle, index: usize) {
    let (stack, unit) = (&battle.stacks[index], battle.unit(index));
    let name = Msg::COUNTED.with("name", unit.name()).with("count", in_brief(stack.count()));
    let is_spent = stack.fights && stack.has_retaliated && !battle.would_retaliate(index);
    let note = if is_spent { Msg::HAS_RETALIATED.into() } else { ability_names(unit) };
    let figures = figures_of(battle, index);
    let measure = |text: &Text| canvas.measure(text, Style::BODY) + SPACING;
    let (name_width, note_width) = (measure(&name), measure(&note));
    let figures_width: i32 = figures.iter().map(|(_, text)| MARK_WIDTH + measure(text)).sum();
    let width = (name_width + note_width).max(figures_width).min(SCREEN.width / 2 - 10) + 4;
    let card = at_edge(stack.side, 28, width, 29);
    canvas.begin_layer(canvas.age);
    draw_plate(canvas, card, tint_of(stack.side).main());
    let (top, mut line) = (card.row(3, 12).after(5), card.row(15, 12).after(5));
    canvas.write(name, top, Style::BODY.color(Color::YELLOW));
    canvas.write(note, top.after(name_width), Style::BODY.color(Color::SKY));
    for (mark, text) in figures {
        line = draw_marked(canvas, mark, text, Color::WHITE, line);
    }
}

fn figures_of(battle: &Battle, index: usize) -> Vec<(Sprite, Text)> {
    let (stack, unit, rules) = (&battle.stacks[index], battle.unit(index), &battle.rules);
    let ([lowest, highest], ground) = (unit.damage(), battle.terrain.at(stack.at));
    let shield = stack.shield.map(|shield| {
        let rounds_left = (shield.last_round + 1).saturating_sub(battle.round);
        (MARK_SHIELD, format!("{}% ({rounds_left})", shield.percent))
    });
    let figures = [
        Some((MARK_HEALTH, format!("{}/{}", stack.top_health(), unit.health))),
        stack.fights.then(|| (MARK_DAMAGE, format!("{lowest}-{highest}"))),
        stack.fights.then(|| (MARK_SPEED, unit.speed.to_string())),
        stack.fights.then(|| (MARK_INITIATIVE, battle.initiative(index).to_string())),
        shield,
        stack.is_frozen().then(|| (MARK_FROZEN, stack.frozen_turns.to_string())),
        (ground == Some(Feature::Cover)).then(|| (MARK_COVER, format!("{}%", rules.cover_percent))),
        (ground == Some(Feature::Mud)).then(|| (MARK_MUD, format!("×{}", rules.mud_steps))),
    ];
    figures.into_iter().flatten().map(|(mark, text)| (mark, Text::Verbatim(text))).collect()
}
