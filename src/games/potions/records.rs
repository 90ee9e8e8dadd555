//! The best results, and the last choice of mode and difficulty.

use serde::{Deserialize, Serialize};

use super::rules::{Kind, Rules, Variant, World};
use crate::base::Checksum;
use crate::store::{Id, SaveFile, Saves};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Best {
    pub(super) score: u32,
    pub(super) potions: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Category {
    mode: Id,
    difficulty: Id,
    /// Changed rules keep records of their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<Checksum>,
}

impl Category {
    /// Only the modes for one have records.
    fn of(rules: &Rules, variant: Variant) -> Option<Self> {
        let Kind::Solo(mode) = variant.kind else { return None };
        Some(Self {
            mode: rules.modes[mode].id.clone(),
            difficulty: rules.difficulties[variant.difficulty].id.clone(),
            rules: rules.fingerprint(),
        })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Record {
    #[serde(flatten)]
    category: Category,
    #[serde(flatten)]
    best: Best,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Records {
    last_played: Option<Category>,
    records: Vec<Record>,
}

impl SaveFile for Records {
    const FILE_NAME: &str = "potions-records.json";
    const VERSION: u32 = 1;
}

impl Records {
    pub(super) fn best(&self, rules: &Rules, variant: Variant) -> Best {
        let category = Category::of(rules, variant);
        let record = self.records.iter().find(|record| Some(&record.category) == category.as_ref());
        record.map_or(Best::default(), |record| record.best)
    }

    /// The mode and the difficulty, by their places in these rules.
    pub(super) fn last_played(&self, rules: &Rules) -> (usize, usize) {
        let last = self.last_played.as_ref();
        let mode = last.and_then(|last| rules.mode_called(last.mode.as_str()));
        let difficulty = last.and_then(|last| rules.difficulty_called(last.difficulty.as_str()));
        (mode.unwrap_or(0), difficulty.unwrap_or(Variant::usual(rules).difficulty))
    }

    /// It also takes in the records that other runs have saved meanwhile.
    pub(super) fn enter(&mut self, world: &World, saves: &mut Saves) {
        let Some(category) = Category::of(&world.rules, world.variant) else { return };
        let lab = &world.labs[0];
        let result = Record { category, best: Best { score: lab.score, potions: lab.potions } };
        let add = |records: &mut Self| {
            records.last_played = Some(result.category.clone());
            records.raise(result.clone());
        };
        add(self);
        saves.update(add);
        saves.load::<Self>().records.into_iter().for_each(|record| self.raise(record));
    }

    fn raise(&mut self, new: Record) {
        match self.records.iter_mut().find(|old| old.category == new.category) {
            Some(Record { best, .. }) => {
                best.score = best.score.max(new.best.score);
                best.potions = best.potions.max(new.best.potions);
            }
            None => self.records.push(new),
        }
    }
}
