//! From the shapes and colours of a rules file to pictures.

use crate::games::potions::rules::{Colour, Emblem, Glassware, PowerUp, Rules, Shape, World};
use crate::gfx::sprites as art;
use crate::gfx::{Color, Frame, Picture, Rect, Sprite, Tint};

/// At 16 pixels and at 9.
pub(super) struct Icon {
    pub(super) large: Picture,
    pub(super) small: Picture,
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
    tint(rules.recipes[index].colour, index)
}

pub(crate) fn power_tint(rules: &Rules, index: usize) -> Tint {
    tint(rules.power_ups[index].colour, index)
}

pub(super) fn ingredient(rules: &Rules, index: usize) -> Icon {
    let sprites = match rules.ingredients[index].shape.unwrap_or(Shape::nth(index)) {
        Shape::Eye => [art::SHAPE_EYE, art::SMALL_EYE],
        Shape::Leaf => [art::SHAPE_LEAF, art::SMALL_LEAF],
        Shape::Mushroom => [art::SHAPE_MUSHROOM, art::SMALL_MUSHROOM],
        Shape::Drop => [art::SHAPE_DROP, art::SMALL_DROP],
        Shape::Berry => [art::SHAPE_BERRY, art::SMALL_BERRY],
        Shape::Feather => [art::SHAPE_FEATHER, art::SMALL_FEATHER],
        Shape::Crystal => [art::SHAPE_CRYSTAL, art::SMALL_CRYSTAL],
        Shape::Moon => [art::SHAPE_MOON, art::SMALL_MOON],
        Shape::Flower => [art::SHAPE_FLOWER, art::SMALL_FLOWER],
        Shape::Root => [art::SHAPE_ROOT, art::SMALL_ROOT],
        Shape::Shell => [art::SHAPE_SHELL, art::SMALL_SHELL],
        Shape::Bone => [art::SHAPE_BONE, art::SMALL_BONE],
    };
    icon(sprites, 0, ingredient_tint(rules, index))
}

/// Neighbours in the list get different bottles.
pub(crate) fn bottle_frame(recipe: usize) -> u32 {
    recipe as u32 % art::POTION_BOTTLE.frames
}

pub(super) fn potion(rules: &Rules, recipe: usize) -> Icon {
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

/// With a layer of liquid for each ingredient, the first at the bottom.
pub(super) fn draw_vessel(frame: &mut Frame, world: &World, index: usize, area: Rect) {
    let vessel = &world.rack.vessels[index];
    let sprite = match vessel.shape {
        Glassware::Flask => art::VESSEL_FLASK,
        Glassware::Beaker => art::VESSEL_BEAKER,
        Glassware::Cauldron => art::VESSEL_CAULDRON,
        Glassware::Bottle => art::VESSEL_BOTTLE,
        Glassware::Vial => art::VESSEL_VIAL,
        Glassware::Jar => art::VESSEL_JAR,
    };
    let (inside, glass) = (sprite.frame(0), sprite.frame(1));
    let (rows, place) = (inside.inked_rows(), area.centred(sprite.width, sprite.height));
    frame.draw(inside.solid(Color::NIGHT), place.x, place.y);
    let level = |layers: usize| rows.end - (layers * rows.len() / vessel.capacity()) as i32;
    for (layer, &ingredient) in vessel.mix.iter().enumerate() {
        let (top, tint) = (level(layer + 1), ingredient_tint(&world.rules, ingredient));
        let liquid = inside.strip(top, level(layer) - top);
        frame.draw(liquid.solid(tint.main()), place.x, place.y + top);
        frame.draw(inside.strip(top, 1).solid(tint.lightest()), place.x, place.y + top);
    }
    frame.draw(glass, place.x, place.y);
}

/// Side by side from the left of `area`, closer together if they would not fit.
pub(super) fn places_in_row(area: Rect, count: usize, size: i32) -> impl Iterator<Item = Rect> {
    let step = (size + 1).min((area.width - size) / (count as i32 - 1).max(1));
    (0..count as i32).map(move |index| area.column(index * step, size))
}
