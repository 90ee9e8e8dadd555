//! From the shapes and colours of a rules file to pictures.

use crate::games::potions::rules::{Colour, Emblem, Glassware, MOST_STARS, PowerUp, Rules, Shape};
use crate::gfx::sprites as art;
use crate::gfx::{Color, Frame, Picture, Rect, Sprite, Tint};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Size {
    Large,
    Small,
}

impl Size {
    pub(super) fn pixels(self) -> i32 {
        if self == Self::Large { 16 } else { 9 }
    }
}

pub(crate) struct Icon {
    pub(crate) large: Picture,
    pub(crate) small: Picture,
}

impl Icon {
    pub(super) fn sized(self, size: Size) -> Picture {
        if size == Size::Large { self.large } else { self.small }
    }
}

fn tint(colour: Option<Colour>, index: usize) -> Tint {
    match colour.unwrap_or(Colour::nth(index)) {
        Colour::Red => Tint::RED,
        Colour::Orange => Tint([Color::UMBER, Color::RUST, Color::ORANGE, Color::GOLD]),
        Colour::Yellow => Tint::GOLD,
        Colour::Green => Tint::GREEN,
        Colour::Teal => Tint([Color::DEEP, Color::TEAL, Color::MINT, Color::WHITE]),
        Colour::Blue => Tint([Color::NAVY, Color::COBALT, Color::BLUE, Color::SKY]),
        Colour::Purple => Tint::PURPLE,
        Colour::Pink => Tint::PINK,
        Colour::White => Tint::WHITE,
        Colour::Brown => Tint::BROWN,
        Colour::Grey => Tint::SLATE,
    }
}

pub(super) fn ingredient_tint(rules: &Rules, index: usize) -> Tint {
    tint(rules.ingredients[index].colour, index)
}

pub(crate) fn recipe_tint(rules: &Rules, index: usize) -> Tint {
    tint(rules.recipe(index).colour, index)
}

pub(crate) fn power_tint(rules: &Rules, index: usize) -> Tint {
    tint(rules.power_ups[index].colour, index)
}

/// From the largest to the smallest.
pub(super) fn shapes(rules: &Rules, index: usize) -> [Sprite; 3] {
    match rules.ingredients[index].shape.unwrap_or(Shape::nth(index)) {
        Shape::Eye => [art::FLY_EYE, art::SHAPE_EYE, art::SMALL_EYE],
        Shape::Leaf => [art::FLY_LEAF, art::SHAPE_LEAF, art::SMALL_LEAF],
        Shape::Mushroom => [art::FLY_MUSHROOM, art::SHAPE_MUSHROOM, art::SMALL_MUSHROOM],
        Shape::Drop => [art::FLY_DROP, art::SHAPE_DROP, art::SMALL_DROP],
        Shape::Berry => [art::FLY_BERRY, art::SHAPE_BERRY, art::SMALL_BERRY],
        Shape::Feather => [art::FLY_FEATHER, art::SHAPE_FEATHER, art::SMALL_FEATHER],
        Shape::Crystal => [art::FLY_CRYSTAL, art::SHAPE_CRYSTAL, art::SMALL_CRYSTAL],
        Shape::Moon => [art::FLY_MOON, art::SHAPE_MOON, art::SMALL_MOON],
        Shape::Flower => [art::FLY_FLOWER, art::SHAPE_FLOWER, art::SMALL_FLOWER],
        Shape::Root => [art::FLY_ROOT, art::SHAPE_ROOT, art::SMALL_ROOT],
        Shape::Shell => [art::FLY_SHELL, art::SHAPE_SHELL, art::SMALL_SHELL],
        Shape::Bone => [art::FLY_BONE, art::SHAPE_BONE, art::SMALL_BONE],
    }
}

pub(crate) fn flying(rules: &Rules, index: usize) -> Picture {
    shapes(rules, index)[0].frame(0).tinted(ingredient_tint(rules, index))
}

pub(super) fn ingredient(rules: &Rules, index: usize) -> Icon {
    let [_, large, small] = shapes(rules, index);
    icon([large, small], 0, ingredient_tint(rules, index))
}

/// Neighbours in the list get different bottles.
pub(crate) fn bottle_frame(recipe: usize) -> u32 {
    recipe as u32 % art::POTION_BOTTLE.frames
}

pub(crate) fn grand_bottle(rules: &Rules, recipe: usize) -> Picture {
    art::GRAND_POTION.frame(bottle_frame(recipe)).tinted(recipe_tint(rules, recipe))
}

pub(crate) fn potion(rules: &Rules, recipe: usize) -> Icon {
    icon([art::POTION_BOTTLE, art::SMALL_POTION], bottle_frame(recipe), recipe_tint(rules, recipe))
}

fn icon(sprites: [Sprite; 2], frame: u32, tint: Tint) -> Icon {
    let [large, small] = sprites.map(|sprite| sprite.frame(frame).tinted(tint));
    Icon { large, small }
}

pub(crate) fn emblem(power_up: &PowerUp) -> Sprite {
    match power_up.shape {
        Emblem::Hourglass => art::EMBLEM_HOURGLASS,
        Emblem::Star => art::EMBLEM_STAR,
        Emblem::Heart => art::EMBLEM_HEART,
        Emblem::Shield => art::EMBLEM_SHIELD,
        Emblem::Arrows => art::EMBLEM_ARROWS,
        Emblem::Bolt => art::EMBLEM_BOLT,
    }
}

/// Its frames are the inside, which liquid fills, and the glass.
pub(super) fn glass(shape: Glassware) -> Sprite {
    match shape {
        Glassware::Flask => art::GLASS_FLASK,
        Glassware::Beaker => art::GLASS_BEAKER,
        Glassware::Cauldron => art::GLASS_CAULDRON,
        Glassware::Bottle => art::GLASS_BOTTLE,
        Glassware::Vial => art::GLASS_VIAL,
        Glassware::Jar => art::GLASS_JAR,
    }
}

/// So many of them lit, side by side in the middle of `area`.
pub(crate) fn draw_stars(frame: &mut Frame, lit: usize, area: Rect) {
    let row = area.centred(12 * MOST_STARS as i32 - 1, area.height);
    for (star, place) in places_in_row(row, MOST_STARS, 11).enumerate() {
        frame.draw_centred(art::STAR.frame((star < lit).into()), place);
    }
}

/// Side by side from the left of `area`, closer together if they would not fit.
pub(super) fn places_in_row(area: Rect, count: usize, size: i32) -> impl Iterator<Item = Rect> {
    let step = (size + 1).min((area.width - size) / (count as i32 - 1).max(1));
    (0..count as i32).map(move |index| area.column(index * step, size))
}
