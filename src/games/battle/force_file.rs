//! A hero and an army written down: a side of a scenario, a purchase, or a campaign's party.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rules::{Attribute, Force, MOST_UNITS, Rules, Side, Tiles, Troop};
use crate::base::Tile;
use crate::lang::Text;
use crate::store::{FileError, Node, within};

const MOST_STACKS: usize = 60;
const MOST_LUCK: u32 = 20;

/// With ids in place of indices, so that it outlasts a change of the rules' lists.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ForceFile {
    #[serde(default)]
    pub(super) hero: BTreeMap<Attribute, u32>,
    #[serde(default)]
    pub(super) spells: Vec<String>,
    pub(super) army: Vec<TroopFile>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TroopFile {
    pub(super) unit: String,
    #[serde(deserialize_with = "count")]
    pub(super) count: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) at: Option<Tile>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    vital: bool,
    #[serde(default, deserialize_with = "later_round", skip_serializing_if = "Option::is_none")]
    arrives: Option<u32>,
}

fn count<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    within(deserializer, 1..=MOST_UNITS.cast_signed())
}

fn later_round<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    within(deserializer, 2..=99).map(Some)
}

impl ForceFile {
    pub(super) fn of(force: &Force, rules: &Rules) -> Self {
        let troop = |&Troop { unit, count, at, is_vital, arrives }: &Troop| TroopFile {
            unit: rules.units[unit].id.to_string(),
            count,
            at: Some(at),
            vital: is_vital,
            arrives,
        };
        Self {
            hero: Attribute::ALL.map(|attribute| (attribute, force.hero[attribute])).into(),
            spells: force.spells.iter().map(|&spell| rules.spells[spell].id.to_string()).collect(),
            army: force.army.iter().map(troop).collect(),
        }
    }

    /// A whole side, in which every stack says where it stands. Each takes its tile out of `free`.
    pub(super) fn side(
        &self,
        node: &Node,
        rules: &Rules,
        free: &mut Tiles,
    ) -> Result<Force, FileError> {
        let army = placed(&self.army, &node.key("army"), rules, free)?;
        check_fighters(&army, node, rules)?;
        self.leading(army, node, rules)
    }

    /// A side that is still to be placed.
    pub(super) fn purchase(&self, node: &Node, rules: &Rules) -> Result<Force, FileError> {
        check_length(&self.army, Side::Left.camp().iter().count(), &node.key("army"))?;
        let force = self.party(node, rules)?;
        check_fighters(&force.army, node, rules).map(|()| force)
    }

    /// A hero between battles, who may have no army. A stack with no tile gets one in the left camp.
    pub(super) fn party(&self, node: &Node, rules: &Rules) -> Result<Force, FileError> {
        let (list, spare_tiles) = (node.key("army"), Side::Left.camp().iter().cycle());
        let troop = |((index, file), spare): ((usize, &TroopFile), Tile)| {
            file.troop(file.at.unwrap_or(spare), &list.entry(index), rules)
        };
        let army = self.army.iter().enumerate().zip(spare_tiles).map(troop);
        self.leading(army.collect::<Result<_, _>>()?, node, rules)
    }

    fn leading(&self, army: Vec<Troop>, node: &Node, rules: &Rules) -> Result<Force, FileError> {
        let mut force = Force { army, ..Force::default() };
        for (&attribute, &points) in &self.hero {
            let range = if attribute == Attribute::Luck {
                0..=rules.most_points.max(MOST_LUCK)
            } else {
                1..=rules.most_points
            };
            if !range.contains(&points) {
                let (name, (least, most)) = (serde_json::json!(attribute), range.into_inner());
                let place = node.key("hero").key(name.as_str().unwrap_or_default());
                return Err(place.error(Text::Verbatim(format!("must be from {least} to {most}"))));
            }
            force.hero[attribute] = points;
        }
        for (index, id) in self.spells.iter().enumerate() {
            force.spells.push(spell_called(id, &node.key("spells").entry(index), rules)?);
        }
        force.spells.sort_unstable();
        force.spells.dedup();
        Ok(force)
    }
}

impl TroopFile {
    fn troop(&self, at: Tile, entry: &Node, rules: &Rules) -> Result<Troop, FileError> {
        let unit = unit_called(&self.unit, &entry.key("unit"), rules)?;
        Ok(Troop { unit, count: self.count, at, is_vital: self.vital, arrives: self.arrives })
    }
}

/// Stacks that say where they stand. Each takes its tile out of `free`, unless it arrives later.
pub(super) fn placed(
    army: &[TroopFile],
    list: &Node,
    rules: &Rules,
    free: &mut Tiles,
) -> Result<Vec<Troop>, FileError> {
    check_length(army, MOST_STACKS, list)?;
    let troop = |(index, file): (usize, &TroopFile)| {
        let entry = list.entry(index);
        let at = file.at.ok_or_else(|| entry.error(Text::verbatim("missing key `at`")))?;
        let troop = file.troop(at, &entry, rules)?;
        let is_here = file.arrives.is_none();
        if !(if is_here { *free } else { Tiles::ALL }).contains(at) {
            let cause = "must be a free tile from [0, 0] to [11, 9]";
            return Err(entry.key("at").error(Text::verbatim(cause)));
        }
        if is_here {
            *free = *free & !Tiles::of(at);
        }
        Ok(troop)
    };
    army.iter().enumerate().map(troop).collect()
}

fn check_fighters(army: &[Troop], side: &Node, rules: &Rules) -> Result<(), FileError> {
    let cause = "needs a stack that fights and is there from the start";
    match army.iter().any(|troop| troop.arrives.is_none() && rules.units[troop.unit].fights()) {
        true => Ok(()),
        false => Err(side.key("army").error(Text::verbatim(cause))),
    }
}

fn check_length(army: &[TroopFile], most: usize, list: &Node) -> Result<(), FileError> {
    match (1..=most).contains(&army.len()) {
        true => Ok(()),
        false => Err(list.error(Text::Verbatim(format!("needs 1 to {most} stacks")))),
    }
}

pub(super) fn spell_called(id: &str, place: &Node, rules: &Rules) -> Result<usize, FileError> {
    let unknown = || place.error(Text::Verbatim(format!("there is no spell `{id}`")));
    rules.spell_called(id).ok_or_else(unknown)
}

pub(super) fn unit_called(id: &str, place: &Node, rules: &Rules) -> Result<usize, FileError> {
    let unknown = || place.error(Text::Verbatim(format!("there is no unit `{id}`")));
    rules.unit_called(id).ok_or_else(unknown)
}
