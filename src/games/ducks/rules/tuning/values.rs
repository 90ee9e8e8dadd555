//! The kinds of value that the rules file has, each with its limits.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::de::{Error, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize};

use crate::base::Tick;
use crate::games::ducks::rules::{Item, Kit, MAX_HANDICAP, MAX_PLAYERS, MonsterKind, Rules};
use crate::store::{ranges, within};

/// Under which rules something is in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum When {
    #[default]
    Never,
    Party,
    Always,
}

ranges! {
    pub(in crate::games::ducks::rules)
    duration: 1..=1_000_000,
    delay: 0..=1_000_000,
    // At two ticks a tile or slower, nothing crosses two borders in one tick.
    pace: 2..=600,
    distance: 1..=24,
    amount: 0..=99,
    percent: 0..=100,
    slowness: 25..=400,
    weight: 0..=1_000_000,
}

/// Of a percentage that scales something.
pub(crate) fn as_usual() -> u32 {
    100
}

/// The names are read as text first, since an error's path can hold only that.
pub(super) fn weights<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<Item, u32>, D::Error> {
    #[derive(Deserialize)]
    struct Weight(#[serde(deserialize_with = "weight")] u32);

    let named = BTreeMap::<String, Weight>::deserialize(deserializer)?;
    let item = |name: String| Item::deserialize(name.into_deserializer());
    named.into_iter().map(|(name, weight)| Ok((item(name)?, weight.0))).collect()
}

pub(crate) fn items<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Item>, D::Error> {
    list(deserializer, 0..=Rules::LONGEST_LIST)
}

pub(crate) fn monsters<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<MonsterKind>, D::Error> {
    list(deserializer, 1..=Rules::LONGEST_LIST)
}

pub(super) fn kits<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Kit>, D::Error> {
    list(deserializer, 0..=MAX_PLAYERS)
}

pub(super) fn paces<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Tick>, D::Error> {
    #[derive(Deserialize)]
    struct Pace(#[serde(deserialize_with = "pace")] Tick);

    Ok(list(deserializer, 0..=Rules::LONGEST_LIST)?.into_iter().map(|Pace(ticks)| ticks).collect())
}

pub(super) fn handicaps<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<i32>, D::Error> {
    fn steps<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i32, D::Error> {
        within(deserializer, (-MAX_HANDICAP).into()..=MAX_HANDICAP.into())
    }
    #[derive(Deserialize)]
    struct Handicap(#[serde(deserialize_with = "steps")] i32);

    Ok(list(deserializer, 0..=MAX_PLAYERS)?.into_iter().map(|Handicap(steps)| steps).collect())
}

pub(crate) fn list<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
    lengths: RangeInclusive<usize>,
) -> Result<Vec<T>, D::Error> {
    let entries = Vec::deserialize(deserializer)?;
    let expected = match lengths.clone().into_inner() {
        _ if lengths.contains(&entries.len()) => return Ok(entries),
        (0, most) => format!("{most} at most"),
        (least, most) => format!("{least} to {most}"),
    };
    Err(D::Error::invalid_length(entries.len(), &expected.as_str()))
}
