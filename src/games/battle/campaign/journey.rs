//! One hero's way across the map. Only a victory moves it on, so a defeat costs nothing.

use std::sync::Arc;

use super::{Campaign, Gift, Site};
use crate::games::battle::bout::{Bout, Encounter};
use crate::games::battle::rules::{Battle, Difficulty, Force, Troop, Ware};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Journey {
    /// The sites, in the order in which they fell.
    pub(crate) won: Vec<usize>,
    /// The hero and the survivors, as the last victory left them.
    pub(crate) party: Force,
    /// `None` until the first victory: the starting purse follows the difficulty.
    pub(super) gold: Option<u64>,
    pub(crate) artefacts: Vec<usize>,
    /// The last victory's artefact is still to be chosen.
    pub(super) may_choose: bool,
    /// The party with what has been bought for the next battle. It can all be sold again.
    pub(crate) plan: Option<Force>,
    /// A battle that was left unfinished, and its site.
    pub(crate) battle: Option<(usize, Bout)>,
}

/// What a victory has brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spoils {
    pub(crate) gold: u64,
    /// How many of the fallen have risen again.
    pub(crate) mended: u64,
    /// What the shop sells from now on.
    pub(crate) wares: &'static [Ware],
}

/// Gold is as much more or less than the file says as the difficulty's purse is.
fn at_difficulty(gold: u64, difficulty: Difficulty) -> u64 {
    let rules = &Campaign::built_in().rules;
    gold * rules.gold(difficulty) / rules.gold(Difficulty::Medium)
}

fn site(index: usize) -> &'static Site {
    &Campaign::built_in().sites[index]
}

impl Journey {
    /// The sites that can be fought for next; none once the campaign is won.
    pub(crate) fn open_sites(&self) -> Vec<usize> {
        match self.battle {
            Some((unfinished, _)) => vec![unfinished],
            None => Campaign::built_in().sites_after(self.won.last().copied()),
        }
    }

    /// The artefacts of which one is still to be taken.
    pub(crate) fn treasure(&self) -> &'static [usize] {
        let last = self.won.last().filter(|_| self.may_choose);
        last.map_or(&[], |&last| &site(last).reward.artefacts)
    }

    pub(crate) fn take(&mut self, artefact: usize) {
        self.artefacts.push(artefact);
        self.may_choose = false;
    }

    fn gifts(&self) -> impl Iterator<Item = Gift> {
        let all = &Campaign::built_in().artefacts;
        self.artefacts.iter().flat_map(|&artefact| all[artefact].gifts.iter().copied())
    }

    pub(crate) fn gold(&self, difficulty: Difficulty) -> u64 {
        self.gold.unwrap_or_else(|| at_difficulty(Campaign::built_in().start.gold, difficulty))
    }

    /// The gold that is added for this battle, so that a dear victory is never a dead end.
    pub(crate) fn relief(&self, at: usize, difficulty: Difficulty) -> u64 {
        let means = self.party.army_cost(&Campaign::built_in().rules) + self.gold(difficulty);
        at_difficulty(site(at).least_gold, difficulty).saturating_sub(means)
    }

    /// What the party may cost in all, with what is bought for this battle.
    pub(crate) fn budget(&self, at: usize, difficulty: Difficulty) -> u64 {
        let purse = self.gold(difficulty) + self.relief(at, difficulty);
        self.party.cost(&Campaign::built_in().rules) + purse
    }

    pub(crate) fn for_sale(&self) -> Vec<Ware> {
        let campaign = Campaign::built_in();
        let rewards = || self.won.iter().map(|&won| &site(won).reward).chain([&campaign.start]);
        let is_sold = |ware: &Ware| {
            matches!(ware, Ware::Point(_)) || rewards().any(|reward| reward.wares.contains(ware))
        };
        Ware::all(&campaign.rules).filter(is_sold).collect()
    }

    /// With what the artefacts give the hero.
    pub(crate) fn equipped(&self, force: &Force) -> Force {
        let mut force = force.clone();
        for gift in self.gifts() {
            match gift {
                Gift::Points(attribute, more) => force.hero[attribute] += more,
                Gift::Spell(spell) if !force.spells.contains(&spell) => force.spells.push(spell),
                Gift::Spell(_) | Gift::Income(_) | Gift::Mending(_) => {}
            }
        }
        force
    }

    /// `force` is placed already. Its stacks come first, before the allies'.
    pub(crate) fn encounter(&self, at: usize, force: &Force) -> Encounter {
        let Site { staging, setting, allies, enemy, skill, .. } = site(at);
        let mut own = self.equipped(force);
        own.army.extend(allies);
        Encounter {
            rules: Arc::clone(&Campaign::built_in().field_rules),
            forces: [own, enemy.clone()],
            setting: *setting,
            staging: *staging,
            opponent: Some(*skill),
        }
    }

    /// Artefacts add to it only where the battle itself pays.
    pub(crate) fn prize(&self, at: usize, difficulty: Difficulty) -> u64 {
        let income = |gift| if let Gift::Income(gold) = gift { gold.into() } else { 0 };
        let gold = at_difficulty(site(at).reward.gold, difficulty);
        if gold == 0 { 0 } else { gold + self.gifts().map(income).sum::<u64>() }
    }

    /// Moves on from `battle`, which the plan's force has won at this site.
    pub(crate) fn win(&mut self, at: usize, battle: &Battle, difficulty: Difficulty) -> Spoils {
        let mut force = self.plan.take().unwrap_or_else(|| self.party.clone());
        let unspent =
            self.budget(at, difficulty).saturating_sub(force.cost(&Campaign::built_in().rules));
        let mending = |gift| if let Gift::Mending(percent) = gift { percent.into() } else { 0 };
        let (percent, mut mended) = (self.gifts().map(mending).sum::<u64>().min(100), 0);
        for (Troop { count, .. }, stack) in force.army.iter_mut().zip(&battle.stacks) {
            let risen = stack.lost() * percent / 100;
            (*count, mended) = (stack.count() + risen, mended + risen);
        }
        force.army.retain(|troop| troop.count > 0);
        let gold = self.prize(at, difficulty);
        (self.party, self.gold, self.battle) = (force, Some(unspent + gold), None);
        self.may_choose = !site(at).reward.artefacts.is_empty();
        self.won.push(at);
        Spoils { gold, mended, wares: &site(at).reward.wares }
    }
}
