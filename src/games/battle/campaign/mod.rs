//! The campaign: a map of battles, read from `res/battle/campaign.json`, and a hero's way across it.

mod artefact;
mod file;
mod journey;
mod saved;
mod trial;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use once_cell::sync::OnceCell;
use serde_json::{Value, json};

pub(super) use self::artefact::{Artefact, Gift, Relic};
pub(super) use self::journey::{Journey, Spoils};
pub(super) use self::saved::Journeys;
pub(crate) use self::trial::play_campaigns;

use super::bot::Skill;
use super::bout::Staging;
use super::rules::{Force, Rules, Setting, Tiles, Troop, Ware};
use crate::store::{Document, Id, Name};

const BUILT_IN: &str = include_str!("../../../../res/battle/campaign.json");

pub(crate) struct Campaign {
    /// The shop's.
    pub(super) rules: Arc<Rules>,
    /// The same, but with room for what artefacts add to a hero.
    field_rules: Arc<Rules>,
    /// Where on the map it starts.
    pub(super) home: (i32, i32),
    pub(super) epilogue: Name,
    start: Reward,
    pub(super) artefacts: Vec<Artefact>,
    /// Each comes after all that lead to it.
    pub(super) sites: Vec<Site>,
}

/// One battle on the map.
pub(super) struct Site {
    id: Id,
    pub(super) name: Name,
    pub(super) story: Name,
    pub(super) at: (i32, i32),
    /// The sites that lead here; none for the first.
    pub(super) after: Vec<usize>,
    pub(super) staging: Staging,
    pub(super) setting: Setting,
    /// Where the player's stacks may start.
    pub(super) camp: Tiles,
    /// They are on the player's side for this battle only.
    pub(super) allies: Vec<Troop>,
    pub(super) enemy: Force,
    skill: Skill,
    /// An army and a purse that are together worth less are made up to this.
    least_gold: u64,
    pub(super) reward: Reward,
}

pub(super) struct Reward {
    gold: u64,
    /// What the shop sells from now on.
    pub(super) wares: Vec<Ware>,
    /// One of these may be taken.
    pub(super) artefacts: Vec<usize>,
}

impl Campaign {
    pub(crate) fn built_in() -> &'static Self {
        static CAMPAIGN: OnceCell<Campaign> = OnceCell::new();
        let read = || Self::parse(&Document::from_text("campaign.json", BUILT_IN)?.root());
        CAMPAIGN.get_or_try_init(read).expect("the built-in campaign is valid")
    }

    /// Where one can go from this site, or from home.
    pub(super) fn sites_after(&self, site: Option<usize>) -> Vec<usize> {
        let follows =
            |next: &Site| site.map_or(next.after.is_empty(), |at| next.after.contains(&at));
        (0..self.sites.len()).filter(|&next| follows(&self.sites[next])).collect()
    }

    /// How many battles it takes, by the first road at every fork.
    pub(super) fn length(&self) -> usize {
        let next = |site: Option<usize>| self.sites_after(site).first().copied();
        std::iter::successors(next(None), |&site| next(Some(site))).count()
    }

    /// For `list battles`.
    pub(crate) fn summaries(&self) -> impl Iterator<Item = Value> {
        self.sites.iter().map(|site| {
            let after: Vec<_> = site.after.iter().map(|&before| &self.sites[before].id).collect();
            let (name, scenery) = (site.name.in_language("en"), site.staging.scenery);
            json!({"id": site.id, "name": name, "after": after, "scenery": scenery})
        })
    }
}
