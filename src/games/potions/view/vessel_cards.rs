//! A card for each vessel: what is in it, what it can still become, and what that lacks.

use super::VESSEL_CARDS;
use super::art::{self, Icon, places_in_row};
use crate::games::potions::rules::{Potion, World};
use crate::gfx::{Color, Rect, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

const LINE: i32 = 11;
const LINES: usize = 4;

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    let count = world.rack.vessels.len() as i32;
    let width = (VESSEL_CARDS.width / count).min(160);
    let row = VESSEL_CARDS.centred(width * count, VESSEL_CARDS.height);
    for index in 0..count {
        draw_card(canvas, world, index as usize, row.column(index * width, width).inset(1, 0));
    }
}

fn draw_card(canvas: &mut Canvas, world: &World, index: usize, card: Rect) {
    let (vessel, is_in_hand) = (&world.rack.vessels[index], index == world.in_hand);
    canvas.tinted_panel(card, if is_in_hand { Tint::GOLD } else { Tint::SLATE });
    let inside = card.inset(4, 4);
    if is_in_hand {
        canvas.rounded(card.inset(3, 3), Color::DUSK);
    }
    let number = inside.row(0, 13).column(0, 11);
    canvas.bevel(number, if is_in_hand { Color::YELLOW } else { Color::ASH }, Color::WHITE);
    canvas.write(index as u32 + 1, number, Style::DARK.centred());
    draw_contents(canvas, world, &vessel.mix, vessel.capacity(), inside.row(1, LINE).after(13));
    let below = inside.row(14, LINES as i32 * LINE);
    art::draw_vessel(canvas.frame, world, index, below.column(-1, 24));
    let mut prospects: Vec<_> = world.rack.prospects(index).collect();
    prospects.sort_by_key(|potion| potion.mix.len());
    let list = below.after(if card.width > 90 { 28 } else { 23 });
    if vessel.mix.is_empty() && prospects.len() > LINES {
        draw_bottles(canvas, world, &prospects, list);
    } else {
        draw_prospects(canvas, world, &vessel.mix, &prospects, list);
    }
}

/// A slot for each ingredient that it holds, or where those do not fit, the two numbers.
fn draw_contents(canvas: &mut Canvas, world: &World, mix: &[usize], capacity: usize, area: Rect) {
    if capacity as i32 * (LINE - 2) > area.width {
        return canvas.write(
            Text::verbatim(format!("{} / {capacity}", mix.len())),
            area,
            Style::BODY.centred(),
        );
    }
    places_in_row(area, capacity, LINE).for_each(|slot| canvas.rounded(slot, Color::INK));
    for (&ingredient, slot) in mix.iter().zip(places_in_row(area, capacity, LINE)) {
        canvas.frame.draw_centred(art::ingredient(&world.rules, ingredient).small, slot);
    }
}

/// An empty vessel lacks everything, so it shows only which potions fit into it.
fn draw_bottles(canvas: &mut Canvas, world: &World, potions: &[&Potion], area: Rect) {
    let size = if area.width / 18 * 2 >= potions.len() as i32 { 18 } else { LINE };
    let (columns, rows) = (area.width / size, area.height / size);
    let shown = if potions.len() as i32 > columns * rows { rows - 1 } else { rows } * columns;
    let across = (potions.len().div_ceil(2) as i32).min(columns);
    let columns = if size == LINE { columns } else { across };
    for (index, potion) in (0..shown).zip(potions) {
        let icon = art::potion(&world.rules, potion.recipe);
        let place = area.row(index / columns * size + 2, size).column(index % columns * size, size);
        canvas.frame.draw_centred(if size == LINE { icon.small } else { icon.large }, place);
    }
    draw_more(canvas, potions.len().saturating_sub(shown as usize), area);
}

/// The nearest to finished come first. The pictures are large while there is room.
fn draw_prospects(canvas: &mut Canvas, world: &World, mix: &[usize], all: &[&Potion], area: Rect) {
    let shown = if all.len() > LINES { LINES - 1 } else { all.len() };
    let most_lacking = all.iter().map(|potion| potion.mix.len() - mix.len()).max().unwrap_or(0);
    let is_large = all.len() <= LINES / 2 && (most_lacking as i32 + 1) * 17 + 3 <= area.width;
    let (size, pitch) = if is_large { (16, 2 * LINE) } else { (9, LINE) };
    let sized = |icon: Icon| if is_large { icon.large } else { icon.small };
    for (line, potion) in (0..).zip(&all[..shown]) {
        let row = area.row(line * pitch, pitch);
        canvas
            .frame
            .draw_centred(sized(art::potion(&world.rules, potion.recipe)), row.column(0, size));
        let (mut lacking, rest) = (potion.lacking(mix), row.after(size + 3));
        let tray_color = if lacking.len() == 1 { Color::FOREST } else { Color::INK };
        // One of each kind is enough to know what to catch.
        if lacking.len() as i32 * (size - 2) > rest.width {
            lacking.dedup();
            lacking.truncate((rest.width / (size - 2)).max(1) as usize);
        }
        let width = (lacking.len() as i32 * (size + 1) + 1).min(rest.width);
        let tray = rest.column(0, width).row(0, pitch - 1);
        canvas.rounded(tray, tray_color);
        for (&ingredient, place) in
            lacking.iter().zip(places_in_row(tray.inset(1, 0), lacking.len(), size))
        {
            canvas.frame.draw_centred(sized(art::ingredient(&world.rules, ingredient)), place);
        }
        let recipe = &world.rules.recipes[potion.recipe];
        let (name, room) = (recipe.id.named(recipe.name.as_ref()).into(), rest.after(width + 3));
        if canvas.measure(&name, Style::QUIET) <= room.width {
            canvas.write(name, room, Style::QUIET);
        }
    }
    draw_more(canvas, all.len() - shown, area);
}

fn draw_more(canvas: &mut Canvas, count: usize, area: Rect) {
    if count > 0 {
        let last_line = area.row(area.height - LINE + 1, LINE);
        let long = Msg::AND_MORE.with("count", count as u32);
        let fits = canvas.measure(&long, Style::QUIET) <= area.width;
        let text = if fits { long } else { Text::verbatim(format!("+{count}")) };
        canvas.write(text, last_line, Style::QUIET);
    }
}
