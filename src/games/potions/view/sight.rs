use std::collections::BTreeSet;

use super::art::{self, Size};
use super::pane::Pane;
use super::words::recipe_name;
use crate::games::potions::plan::Member;
use crate::games::potions::rules::{Lab, World};
use crate::gfx::sprites::{SHAPE_UNKNOWN, SMALL_UNKNOWN};
use crate::gfx::{Picture, Tint};
use crate::ui::{Msg, Text};

/// One laboratory, with all that it takes to draw it.
pub(super) struct Sight<'a> {
    pub(super) world: &'a World,
    pub(super) lab: &'a Lab,
    pub(super) pane: Pane,
    pub(super) crew: &'a [Member],
    /// The recipes that are not in the book yet.
    pub(super) undiscovered: &'a BTreeSet<usize>,
}

impl<'a> Sight<'a> {
    pub(super) fn new(
        world: &'a World,
        lab: usize,
        crew: &'a [Member],
        undiscovered: &'a BTreeSet<usize>,
    ) -> Self {
        Self { world, lab: &world.labs[lab], pane: Pane::of(world, lab), crew, undiscovered }
    }

    pub(super) fn tint_of(&self, player: usize) -> Tint {
        self.crew[player].who.colour.tint()
    }

    /// Until it is first brewed, only the marks on what flies give it away.
    pub(super) fn is_secret(&self, recipe: usize) -> bool {
        self.lab.rules.is_secret(recipe) && self.undiscovered.contains(&recipe)
    }

    pub(super) fn name_of(&self, recipe: usize) -> Text {
        if self.is_secret(recipe) {
            Msg::SECRET.into()
        } else {
            recipe_name(&self.lab.rules, recipe)
        }
    }

    pub(super) fn bottle(&self, recipe: usize, size: Size) -> Picture {
        art::potion(&self.lab.rules, recipe).sized(size)
    }

    /// One of a recipe's ingredients.
    pub(super) fn part(&self, recipe: usize, ingredient: usize, size: Size) -> Picture {
        match (self.is_secret(recipe), size) {
            (true, Size::Large) => SHAPE_UNKNOWN.into(),
            (true, Size::Small) => SMALL_UNKNOWN.into(),
            (false, _) => art::ingredient(&self.lab.rules, ingredient).sized(size),
        }
    }
}
