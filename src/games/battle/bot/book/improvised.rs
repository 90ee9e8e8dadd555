//! A book for changed rules: likely purchases fight each other briefly, while the player waits.

use std::sync::Arc;

use super::Entry;
use super::arena::Arena;
use super::equilibrium::Variety;
use super::league::League;
use super::variation::fitted;
use crate::base::Random;
use crate::games::battle::bot::{Skill, reinforce};
use crate::games::battle::rules::{Force, Rules, Ware};

const MOST_CANDIDATES: usize = 32;
const MIXED_ARMIES: usize = 4;
const MOST_ROUNDS: u32 = 12;

/// `hints` are purchases that were good under other rules.
pub(super) fn entries(rules: &Arc<Rules>, hints: impl Iterator<Item = Force>) -> Vec<Entry> {
    // The same rules always get the same book.
    let (gold, mut random) = (u64::from(rules.computer_gold), Random::new(1));
    let hints = hints.filter_map(|hint| fitted(hint, rules, gold));
    let arena = Arena { rules: Arc::clone(rules), skill: Skill::Normal, most_rounds: MOST_ROUNDS };
    let mut league = League::new(arena, 2);
    for force in reckoned(rules, gold, &mut random).into_iter().chain(hints).take(MOST_CANDIDATES) {
        league.admit(force, &mut random);
    }
    // Under rules that nobody has balanced, all but one idea may be hopeless.
    league.into_book(Variety::NONE, Variety::NONE)
}

/// What the shop's figures suggest: for each kind of unit alone, and with all of them on sale.
fn reckoned(rules: &Rules, gold: u64, random: &mut Random) -> Vec<Force> {
    let (units, for_the_hero): (Vec<_>, Vec<_>) =
        Ware::all(rules).partition(|ware| matches!(ware, Ware::Unit(_)));
    let purchase = |units: &[Ware]| {
        let mut force = Force::default();
        reinforce(&mut force, rules, gold, &[units, &for_the_hero].concat(), random);
        force
    };
    units.chunks(1).chain([&units[..]; MIXED_ARMIES]).map(purchase).collect()
}
