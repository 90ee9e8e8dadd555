//! House rules: what the players change in the lobby, on top of the rules file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::lineup::Member;
use super::rules::{Item, MAX_HANDICAP, MAX_PLAYERS, Rules, When};
use crate::base::TICKS_PER_SECOND;
use crate::store::{SaveFile, take_change};

const LONGEST_ROUND: u32 = 60 * 60;

/// What every duck starts with, beside the rules' own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kit {
    #[default]
    Usual,
    Armed,
    Sporty,
    Mounted,
    Sappers,
    Mayhem,
}

impl Kit {
    pub(super) const ALL: [Self; 6] =
        [Self::Usual, Self::Armed, Self::Sporty, Self::Mounted, Self::Sappers, Self::Mayhem];

    pub(super) fn items(self) -> &'static [Item] {
        use Item::*;
        match self {
            Self::Usual => &[],
            Self::Armed => &[ExtraBomb, ExtraReach, Skates],
            Self::Sporty => &[Kick, Punch, Glove, Skates],
            Self::Mounted => &[Frog, ExtraBomb],
            Self::Sappers => &[Mine, Barrier, ExtraReach],
            Self::Mayhem => &[Keg, ExtraBomb, ExtraReach, ExtraReach, Kick, Skates],
        }
    }
}

/// `None` leaves a rule as the rules file has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct HouseRules {
    pub(super) round_seconds: Option<u32>,
    pub(super) kit: Kit,
    pub(super) item_percent: Option<u32>,
    pub(super) friendly_fire: Option<bool>,
    pub(super) carts: Option<When>,
    pub(super) kill_revives: Option<bool>,
    pub(super) catch_up: Option<bool>,
    /// By seat, for bots and nameless guests.
    handicaps: [Option<i32>; MAX_PLAYERS],
    named_handicaps: BTreeMap<String, i32>,
}

impl HouseRules {
    /// A save may have been edited, so each value is brought within the rules' limits.
    pub(super) fn apply(&self, rules: &mut Rules) {
        if let Some(seconds) = self.round_seconds {
            rules.round_ticks = seconds.clamp(1, LONGEST_ROUND) * TICKS_PER_SECOND;
        }
        rules.start_items.extend(self.kit.items());
        rules.start_items.truncate(Rules::LONGEST_LIST);
        rules.item_percent = self.item_percent.unwrap_or(rules.item_percent).min(100);
        rules.friendly_fire = self.friendly_fire.unwrap_or(rules.friendly_fire);
        rules.revenge_carts = self.carts.unwrap_or(rules.revenge_carts);
        rules.kill_revives = self.kill_revives.unwrap_or(rules.kill_revives);
        rules.catch_up = self.catch_up.unwrap_or(rules.catch_up);
    }

    pub(super) fn handicap_of(&self, member: &Member, base: &Rules) -> i32 {
        let own = match member.name {
            Some(name) => self.named_handicaps.get(&String::from(name)).copied(),
            None => self.handicaps[member.player.index()],
        };
        own.map_or(base.handicap_of(member.player), |steps| {
            steps.clamp(-MAX_HANDICAP, MAX_HANDICAP)
        })
    }

    pub(super) fn set_handicap(&mut self, member: &Member, steps: i32, base: &Rules) {
        let steps = (steps != base.handicap_of(member.player)).then_some(steps);
        match (member.name.map(String::from), steps) {
            (Some(name), Some(steps)) => _ = self.named_handicaps.insert(name, steps),
            (Some(name), None) => _ = self.named_handicaps.remove(&name),
            (None, _) => self.handicaps[member.player.index()] = steps,
        }
    }

    /// Only what the players have changed from `before`.
    pub(super) fn take_changes(&mut self, before: &Self, now: &Self) {
        let Self {
            round_seconds,
            kit,
            item_percent,
            friendly_fire,
            carts,
            kill_revives,
            catch_up,
            handicaps,
            named_handicaps,
        } = self;
        take_change(round_seconds, &before.round_seconds, &now.round_seconds);
        take_change(kit, &before.kit, &now.kit);
        take_change(item_percent, &before.item_percent, &now.item_percent);
        take_change(friendly_fire, &before.friendly_fire, &now.friendly_fire);
        take_change(carts, &before.carts, &now.carts);
        take_change(kill_revives, &before.kill_revives, &now.kill_revives);
        take_change(catch_up, &before.catch_up, &now.catch_up);
        take_change(handicaps, &before.handicaps, &now.handicaps);
        take_change(named_handicaps, &before.named_handicaps, &now.named_handicaps);
    }
}

/// The sets that have been saved, by name.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct RuleBook {
    pub(super) sets: BTreeMap<String, HouseRules>,
}

impl SaveFile for RuleBook {
    const FILE_NAME: &str = "house-rules.json";
    const VERSION: u32 = 1;
}

impl RuleBook {
    pub(super) const MOST_SETS: usize = 50;
    /// In characters.
    pub(super) const LONGEST_NAME: usize = 16;

    pub(super) fn has_room_for(&self, name: &str) -> bool {
        self.sets.len() < Self::MOST_SETS || self.sets.contains_key(name)
    }
}
