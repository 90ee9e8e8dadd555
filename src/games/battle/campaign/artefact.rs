use serde::Deserialize;

use crate::games::battle::rules::Attribute;
use crate::store::{Id, Name};

pub(crate) struct Artefact {
    pub(super) id: Id,
    pub(crate) name: Name,
    pub(crate) look: Relic,
    pub(crate) gifts: Vec<Gift>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gift {
    Points(Attribute, u32),
    Spell(usize),
    /// More gold for each victory.
    Income(u32),
    /// This percentage of the fallen rise again after each victory.
    Mending(u32),
}

/// How an artefact looks.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Relic {
    Sword,
    Shield,
    Horn,
    Clover,
    Orb,
    Tome,
    Purse,
    Chalice,
    Wand,
    Banner,
}
