//! A card for each vessel: what is in it, what it can still become, and what that lacks.

use super::art::{self, Size, places_in_row};
use super::figure::Figure;
use super::pane::Pane;
use super::{Sight, VESSEL_CARDS};
use crate::games::potions::rules::{Alchemist, Potion};
use crate::gfx::{Color, Rect, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

const LINE: i32 = 11;
const LINES: usize = 3;
const NAME_WIDTH: i32 = 78;

pub(super) fn draw(canvas: &mut Canvas, sight: &Sight, figures: &[Figure]) {
    let alchemists = sight.lab.alchemists.iter();
    let all = alchemists.flat_map(|one| (0..one.rack.vessels.len()).map(move |index| (one, index)));
    let count = all.clone().count() as i32;
    let width = (VESSEL_CARDS.width / count).min(if sight.lab.is_shared() { 200 } else { 160 });
    let row = VESSEL_CARDS.centred(width * count, VESSEL_CARDS.height);
    for (place, (alchemist, index)) in (0..).zip(all) {
        let card = row.column(place * width, width).inset(1, 0);
        draw_card(canvas, sight, alchemist, index, card);
        let liquid = &figures[alchemist.player].liquids[index];
        liquid.draw(
            canvas.frame,
            &alchemist.rack,
            index,
            card.column(3, 32).row(13, 36),
            canvas.age,
        );
    }
}

fn draw_card(canvas: &mut Canvas, sight: &Sight, alchemist: &Alchemist, index: usize, card: Rect) {
    let (vessel, inside) = (&alchemist.rack.vessels[index], card.inset(4, 4));
    let top = inside.row(0, LINE);
    let slots = if sight.lab.is_shared() {
        let tint = sight.tint_of(alchemist.player);
        canvas.tinted_panel(card, tint);
        let name = sight.crew[alchemist.player].name();
        canvas.write(name, top.column(1, NAME_WIDTH), Style::BODY.color(tint.lightest()));
        let room = top.after(NAME_WIDTH + 4);
        room.after((room.width - vessel.capacity() as i32 * (LINE + 1)).max(0))
    } else {
        let is_in_hand = index == alchemist.in_hand;
        let is_pointed_at = canvas.offer(card, Pane::vessel_spot(alchemist.player, index));
        let idle = if is_pointed_at { Tint::BLUE } else { Tint::SLATE };
        canvas.tinted_panel(card, if is_in_hand { Tint::GOLD } else { idle });
        if is_in_hand {
            canvas.rounded(card.inset(3, 3), Color::DUSK);
        }
        let number = top.column(0, 11);
        canvas.bevel(number, if is_in_hand { Color::YELLOW } else { Color::COBALT }, Color::WHITE);
        let style = if is_in_hand { Style::DARK } else { Style::BODY };
        canvas.write(index as u32 + 1, number.moved(0, 1), style.centred());
        top.after(if card.width > 110 { 33 } else { 13 })
    };
    draw_contents(canvas, sight, &vessel.mix, vessel.capacity(), slots);
    let aims = alchemist.rack.aims_nearest_first(index);
    let list = inside.row(LINE + 1, LINES as i32 * LINE).after(33);
    if vessel.mix.is_empty() && aims.len() > LINES {
        draw_bottles(canvas, sight, &aims, list);
    } else {
        draw_aims(canvas, sight, &vessel.mix, &aims, list);
    }
}

/// A slot for each ingredient that it holds, or where those do not fit, the two numbers.
fn draw_contents(canvas: &mut Canvas, sight: &Sight, mix: &[usize], capacity: usize, area: Rect) {
    if capacity as i32 * (LINE - 2) > area.width {
        let numbers = Text::verbatim(format!("{} / {capacity}", mix.len()));
        return canvas.write(numbers, area, Style::BODY.centred());
    }
    places_in_row(area, capacity, LINE).for_each(|slot| canvas.rounded(slot, Color::INK));
    for (&ingredient, slot) in mix.iter().zip(places_in_row(area, capacity, LINE)) {
        canvas.frame.draw_centred(art::ingredient(&sight.lab.rules, ingredient).small, slot);
    }
}

/// An empty vessel lacks everything, so it shows only which potions fit into it.
fn draw_bottles(canvas: &mut Canvas, sight: &Sight, potions: &[&Potion], area: Rect) {
    let (columns, rows) = (area.width / LINE, LINES as i32);
    let shown = if potions.len() as i32 > columns * rows { rows - 1 } else { rows } * columns;
    for (index, potion) in (0..shown).zip(potions) {
        let place = area.row(index / columns * LINE, LINE).column(index % columns * LINE, LINE);
        canvas.frame.draw_centred(sight.bottle(potion.recipe, Size::Small), place);
    }
    draw_more(canvas, potions.len().saturating_sub(shown as usize), area);
}

/// The nearest to finished come first.
fn draw_aims(canvas: &mut Canvas, sight: &Sight, mix: &[usize], all: &[&Potion], area: Rect) {
    let shown = if all.len() > LINES { LINES - 1 } else { all.len() };
    for (line, potion) in (0..).zip(&all[..shown]) {
        let row = area.row(line * LINE, LINE);
        canvas.frame.draw_centred(sight.bottle(potion.recipe, Size::Small), row.column(0, 9));
        let (mut lacking, rest) = (potion.lacking(mix), row.after(12));
        let tray_color = if lacking.len() == 1 { Color::FOREST } else { Color::INK };
        // One of each kind is enough to know what to catch.
        if lacking.len() as i32 * 7 > rest.width {
            lacking.dedup();
            lacking.truncate((rest.width / 7).max(1) as usize);
        }
        let width = (lacking.len() as i32 * 10 + 1).min(rest.width);
        let tray = rest.column(0, width).row(0, LINE - 1);
        canvas.rounded(tray, tray_color);
        for (&index, place) in lacking.iter().zip(places_in_row(tray.inset(1, 0), lacking.len(), 9))
        {
            canvas.frame.draw_centred(sight.part(potion.recipe, index, Size::Small), place);
        }
        let (name, room) = (sight.name_of(potion.recipe), rest.after(width + 3));
        if canvas.measure(&name, Style::QUIET) <= room.width {
            canvas.write(name, room, Style::QUIET);
        }
    }
    draw_more(canvas, all.len() - shown, area);
}

fn draw_more(canvas: &mut Canvas, count: usize, area: Rect) {
    if count > 0 {
        let last_line = area.row(area.height - LINE, LINE);
        let long = Msg::AND_MORE.with("count", count as u32);
        let fits = canvas.measure(&long, Style::QUIET) <= area.width;
        let text = if fits { long } else { Text::verbatim(format!("+{count}")) };
        canvas.write(text, last_line, Style::QUIET);
    }
}
