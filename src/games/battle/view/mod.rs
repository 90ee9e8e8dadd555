//! How Heroes' Battle looks and sounds.

mod art;
mod backdrop;
mod bars;
mod beat;
mod casualties;
mod field;
mod figures;
mod floaters;
mod grimoire;
mod heroes;
mod log;
mod map;
mod marks;
mod missiles;
mod plates;
mod preview;
mod shop;
mod sorcery;
mod theatre;
mod turn_order;
mod words;

pub(super) use self::art::{
    attribute_icon, cast_of, dressed, mount_of, relic_picture, spell_icon, tint_of, ware_picture,
};
pub(super) use self::backdrop::{Backdrop, draw_plan, feature_picture};
pub(super) use self::bars::{draw_buttons, draw_status};
pub(super) use self::casualties::draw_casualties;
pub(super) use self::field::{is_on_the_field, tile_area, tile_number, tile_numbered};
pub(super) use self::grimoire::{Entry, Grimoire, effect_of};
pub(super) use self::heroes::{draw_rider, hooves};
pub(super) use self::log::log_entry;
pub(super) use self::map::Chart;
pub(super) use self::marks::Marks;
pub(super) use self::plates::{draw_card, mark_as_own};
pub(super) use self::preview::draw_preview;
pub(super) use self::shop::{Counter, Shelf, ShopItem};
pub(super) use self::theatre::Theatre;
pub(super) use self::turn_order::draw_goal;
pub(super) use self::words::{
    ability_text, arrival_text, artefact_text, attribute_name, attribute_text, difficulty_name,
    feature_text, ground_text, in_brief, record_text, refusal_text, sentences, side_title,
    spell_text, ware_name,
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
    let battle = &theatre.shown;
    theatre.draw(canvas, marks, shared.settings());
    plates::draw_heroes(canvas, theatre, commanders, HERO.spot(shared));
    turn_order::draw(canvas, battle, pointed);
    draw_goal(canvas, battle);
    let side_of = |stack: usize| battle.stacks[stack].side;
    let chosen = marks.chosen.filter(|&chosen| pointed.map(side_of) != Some(side_of(chosen)));
    for stack in chosen.into_iter().chain(pointed) {
        draw_card(canvas, battle, stack);
    }
    if let Some(headline) = theatre.headline() {
        canvas.begin_layer(canvas.age);
        canvas.banner(headline, 58);
    }
}
