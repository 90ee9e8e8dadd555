//! How Heroes' Battle looks and sounds.

mod art;
mod beat;
mod field;
mod figures;
mod panels;
mod shop;
mod sorcery;
mod theatre;
mod words;

pub(super) use self::art::{attribute_icon, cast_of, hero_cast, spell_icon, tint_of};
pub(super) use self::field::{
    Marks, draw_camp, draw_ground, draw_marks, draw_scenery, tile_area, tile_number, tile_numbered,
};
pub(super) use self::figures::{draw_count, draw_standing};
pub(super) use self::panels::{draw_buttons, draw_preview, draw_status};
pub(super) use self::shop::{Counter, ShopItem};
pub(super) use self::theatre::Theatre;
pub(super) use self::words::{
    ability_text, attribute_name, attribute_text, log_entry, refusal_text, side_title, spell_text,
};

use super::controls::HERO;
use super::scoring::Commanders;
use crate::stage::Shared;
use crate::ui::Canvas;

/// All but the two bars at the bottom. `pointed` is the stack whose card is asked for.
pub(super) fn draw_battle(
    canvas: &mut Canvas,
    theatre: &Theatre,
    marks: &Marks,
    pointed: Option<usize>,
    commanders: Commanders,
    shared: &Shared,
) {
    let (battle, current) = (&theatre.shown, theatre.shown.current());
    draw_ground(canvas.frame);
    draw_marks(canvas, marks);
    panels::draw_sides(canvas, battle, commanders, HERO.spot(shared));
    let is_same_side = |stack: usize| battle.stacks[stack].side == battle.stacks[current].side;
    let own_card = pointed.is_none_or(|stack| !is_same_side(stack)).then_some(current);
    for stack in
        own_card.into_iter().chain(pointed).filter(|&stack| battle.stacks[stack].is_alive())
    {
        panels::draw_card(canvas, battle, stack);
    }
    theatre.draw(canvas, marks.cursor.map(|_| current), shared.settings());
    panels::draw_turn_order(canvas, battle, pointed);
}
