//! A card for each recipe. If there are more than fit, the pages turn by themselves.

use super::RECIPE_CARDS;
use super::art::{self, places_in_row};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::potions::rules::{Potion, World};
use crate::gfx::{Color, Rect, Tint};
use crate::ui::{Canvas, Style};

const COLUMNS: usize = 4;
const A_PAGE: usize = 2 * COLUMNS;
const PAGE_TICKS: Tick = 3 * TICKS_PER_SECOND;
const CARD: (i32, i32) = (160, 34);

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    let pages: Vec<_> = world.rack.potions.chunks(A_PAGE).collect();
    let page = (world.tick / PAGE_TICKS) as usize % pages.len();
    let count = pages[0].len();
    let (columns, rows) = (count.min(COLUMNS) as i32, count.div_ceil(COLUMNS) as i32);
    let grid = RECIPE_CARDS.centred(columns * CARD.0, rows * CARD.1);
    for (index, potion) in (0..).zip(pages[page]) {
        let card =
            grid.column(index % columns * CARD.0, CARD.0).row(index / columns * CARD.1, CARD.1);
        draw_card(canvas, world, potion, card.inset(1, 1));
    }
    if pages.len() > 1 {
        canvas.page_dots(page, pages.len(), RECIPE_CARDS.row(CARD.1 - 2, 4));
    }
}

fn draw_card(canvas: &mut Canvas, world: &World, potion: &Potion, card: Rect) {
    let (rules, rack) = (&world.rules, &world.rack);
    let is_brewing = |&vessel: &usize| {
        !rack.vessels[vessel].mix.is_empty() && rack.prospects(vessel).any(|other| other == potion)
    };
    let brewing: Vec<_> = (0..rack.vessels.len()).filter(is_brewing).collect();
    if brewing.contains(&world.in_hand) {
        canvas.rounded(card, Tint::GOLD.dark());
        canvas.rounded(card.inset(1, 1), Color::DUSK);
    } else {
        canvas.bevel(card, Color::NIGHT, Color::DUSK);
    }
    canvas.frame.draw_centred(art::potion(rules, potion.recipe).large, card.column(3, 16));

    let (recipe, words) = (&rules.recipes[potion.recipe], card.inset(3, 1).after(20));
    let points_width = canvas.measure(&recipe.points.into(), Style::BODY);
    let name_area = words.row(1, 12).column(0, words.width - points_width - 4);
    canvas.write(recipe.id.named(recipe.name.as_ref()), name_area, Style::BODY);
    canvas.write(recipe.points, words.row(1, 12), Style::BODY.color(Color::GOLD).right());

    let (line, tags_width) = (words.row(13, 16), 9 * brewing.len() as i32);
    let icons = line.column(0, line.width - tags_width - 2);
    let size = if potion.mix.len() as i32 * 15 <= icons.width { 16 } else { 9 };
    for (&ingredient, place) in potion.mix.iter().zip(places_in_row(icons, potion.mix.len(), size))
    {
        let icon = art::ingredient(rules, ingredient);
        canvas.frame.draw_centred(if size == 16 { icon.large } else { icon.small }, place);
    }
    for (place, &vessel) in (0..).zip(&brewing) {
        let tag = line.after(line.width - tags_width).column(9 * place, 8).inset(0, 2);
        canvas.rounded(tag, if vessel == world.in_hand { Color::YELLOW } else { Color::ASH });
        canvas.write(vessel as u32 + 1, tag, Style::DARK.centred());
    }
}
