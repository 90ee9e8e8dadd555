//! A card for each recipe. The more there are, the smaller they get; only beyond the smallest do
//! pages turn, by themselves.

use super::Sight;
use super::art::{Size, places_in_row};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::potions::rules::Potion;
use crate::gfx::{Color, Rect, Tint};
use crate::ui::{Canvas, Style, even_pages};

const PAGE_TICKS: Tick = 3 * TICKS_PER_SECOND;
const WIDEST: i32 = 140;
/// Of a card with a name, and of one with pictures alone.
const NARROWEST: i32 = 64;
const NARROWEST_STRIP: i32 = 56;
const STRIP_HEIGHT: i32 = 15;

pub(super) fn draw(canvas: &mut Canvas, sight: &Sight, area: Rect) {
    // A split screen's clock stands at the right.
    let area = if sight.pane.is_split() { area.inset(62, 0) } else { area };
    let all = &sight.lab.alchemists[0].rack.potions[..];
    if all.len() as i32 * NARROWEST <= area.width {
        let width = (area.width / all.len() as i32).min(WIDEST);
        let row = area.centred(width * all.len() as i32, area.height);
        for (index, potion) in (0..).zip(all) {
            draw_card(canvas, sight, potion, row.column(index * width, width).inset(1, 0));
        }
        return;
    }
    let longest = all.iter().map(|potion| potion.mix.len()).max().unwrap_or(0) as i32;
    let most_columns = area.width / NARROWEST_STRIP.max(18 + 8 * longest);
    let most_rows = area.height / STRIP_HEIGHT;
    let pages: Vec<_> = even_pages(all, (most_columns * most_rows) as usize).collect();
    let page = (sight.world.tick / PAGE_TICKS) as usize % pages.len();
    let rows = (pages[0].len() as i32 + most_columns - 1) / most_columns;
    let columns = (pages[0].len() as i32 + rows - 1) / rows;
    let (width, height) = (area.width / columns, area.height / rows);
    for (index, potion) in (0..).zip(pages[page]) {
        let strip =
            area.column(index % columns * width, width).row(index / columns * height, height);
        draw_strip(canvas, sight, potion, strip.inset(1, 0).row(0, height - 1));
    }
    if pages.len() > 1 {
        canvas.page_dots(page, pages.len(), area.row(-3, 3));
    }
}

/// Gold while the vessel in hand is on its way to it.
fn draw_plate(canvas: &mut Canvas, sight: &Sight, potion: &Potion, card: Rect) {
    let alchemist = &sight.lab.alchemists[0];
    let is_under_way = sight.crew.len() == 1
        && !alchemist.mix_in_hand().is_empty()
        && alchemist.rack.aims(alchemist.in_hand).any(|other| other == potion);
    canvas.rounded(card, if is_under_way { Tint::GOLD.dark() } else { Color::INK });
    canvas.bevel(
        card.inset(1, 1),
        if is_under_way { Color::DUSK } else { Color::NIGHT },
        Color::DUSK,
    );
}

fn draw_card(canvas: &mut Canvas, sight: &Sight, potion: &Potion, card: Rect) {
    draw_plate(canvas, sight, potion, card);
    let (inside, recipe) = (card.inset(3, 2), potion.recipe);
    let (name, points) = (sight.name_of(recipe), sight.lab.rules.recipe(recipe).points.into());
    let gold = Style::BODY.color(Color::GOLD);
    if card.width >= WIDEST - 16 {
        canvas.frame.draw_centred(sight.bottle(recipe, Size::Large), inside.column(0, 16));
        let words = inside.after(20).centred(inside.width - 20, 30);
        let room = words.width - canvas.measure(&points, gold) - 3;
        canvas.write(name, words.row(1, 12).column(0, room), Style::BODY);
        canvas.write(points, words.row(1, 12), gold.right());
        return draw_parts(canvas, sight, potion, words.row(14, 16));
    }
    // A name that is too long is left to the bottle.
    if canvas.measure(&name, Style::BODY) <= inside.width {
        canvas.write(name, inside.row(1, 11), Style::BODY.centred());
    } else {
        canvas.describe(name);
    }
    let middle = inside.row(12, inside.height - 28);
    if middle.height >= 9 {
        let both = middle.centred(12 + canvas.measure(&points, gold), middle.height);
        canvas.frame.draw_centred(sight.bottle(recipe, Size::Small), both.column(0, 9));
        canvas.write(points, both.after(12).moved(0, 1), gold);
    }
    let width = inside.width.min(17 * potion.mix.len() as i32);
    draw_parts(canvas, sight, potion, inside.row(inside.height - 16, 16).centred(width, 16));
}

fn draw_strip(canvas: &mut Canvas, sight: &Sight, potion: &Potion, strip: Rect) {
    draw_plate(canvas, sight, potion, strip);
    canvas.describe(sight.name_of(potion.recipe));
    canvas.frame.draw_centred(sight.bottle(potion.recipe, Size::Small), strip.column(2, 9));
    draw_parts(canvas, sight, potion, strip.after(12).inset(2, 1));
}

fn draw_parts(canvas: &mut Canvas, sight: &Sight, potion: &Potion, area: Rect) {
    let count = potion.mix.len();
    let size = if count as i32 * 14 <= area.width && area.height >= 16 {
        Size::Large
    } else {
        Size::Small
    };
    for (&ingredient, place) in potion.mix.iter().zip(places_in_row(area, count, size.pixels())) {
        canvas.frame.draw_centred(sight.part(potion.recipe, ingredient, size), place);
    }
}
