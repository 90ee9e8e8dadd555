//! One folder a game. Games never import each other.

pub(crate) mod battle;
pub(crate) mod ducks;
pub(crate) mod potions;
pub(crate) mod quiz;
