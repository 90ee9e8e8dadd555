//! Everyone's journey, as it is saved: by ids, so that it outlasts a change of the campaign's lists.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::file::{each, find};
use super::{Campaign, Journey};
use crate::games::battle::bout::Bout;
use crate::games::battle::force_file::ForceFile;
use crate::stage::Nickname;
use crate::store::{Document, FileError, Id, SaveFile};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Journeys {
    journeys: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    /// `None` is whoever plays without a profile.
    name: Option<Nickname>,
    journey: Journey,
}

impl SaveFile for Journeys {
    const FILE_NAME: &str = "battle-campaign.json";
    const VERSION: u32 = 1;
}

impl Journeys {
    pub(crate) fn of(&self, name: Option<Nickname>) -> Option<&Journey> {
        self.journeys.iter().find(|entry| entry.name == name).map(|entry| &entry.journey)
    }

    pub(crate) fn set(&mut self, name: Option<Nickname>, journey: Option<Journey>) {
        self.journeys.retain(|entry| entry.name != name);
        self.journeys.extend(journey.map(|journey| Entry { name, journey }));
    }

    /// After a profile has been renamed, or deleted.
    pub(crate) fn follow(&mut self, old: Nickname, new: Option<Nickname>) {
        if let Some(journey) = self.of(Some(old)).cloned() {
            self.set(Some(old), None);
            if new.is_some() {
                self.set(new, Some(journey));
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
struct JourneyFile {
    won: Vec<Id>,
    party: ForceFile,
    gold: Option<u32>,
    artefacts: Vec<Id>,
    may_choose: bool,
    plan: Option<ForceFile>,
    battle: Option<(Id, Bout)>,
}

impl Serialize for Journey {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Campaign { rules, sites, artefacts, .. } = Campaign::built_in();
        let file = JourneyFile {
            won: self.won.iter().map(|&site| sites[site].id.clone()).collect(),
            party: ForceFile::of(&self.party, rules),
            gold: self.gold.map(|gold| gold.try_into().unwrap_or(u32::MAX)),
            artefacts: self.artefacts.iter().map(|&one| artefacts[one].id.clone()).collect(),
            may_choose: self.may_choose,
            plan: self.plan.as_ref().map(|plan| ForceFile::of(plan, rules)),
            battle: self.battle.clone().map(|(site, bout)| (sites[site].id.clone(), bout)),
        };
        file.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Journey {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::resume(&Value::deserialize(from)?).map_err(serde::de::Error::custom)
    }
}

impl Journey {
    fn resume(saved: &Value) -> Result<Self, FileError> {
        let Campaign { rules, sites, artefacts, .. } = Campaign::built_in();
        let document = Document::from_text("the saved campaign", &saved.to_string())?;
        let (root, site_ids) = (document.root(), || sites.iter().map(|site| &site.id));
        let file: JourneyFile = root.parse()?;
        root.check_ids("artefacts", 0..=artefacts.len(), file.artefacts.iter())?;
        let battle = |(id, bout)| Ok((find(&id, site_ids(), &root.key("battle"))?, bout));
        Ok(Self {
            won: each(file.won, &root.key("won"), |id, node| find(&id, site_ids(), node))?,
            party: file.party.party(&root.key("party"), rules)?,
            gold: file.gold.map(u64::from),
            artefacts: each(file.artefacts, &root.key("artefacts"), |id, node| {
                find(&id, artefacts.iter().map(|artefact| &artefact.id), node)
            })?,
            may_choose: file.may_choose,
            plan: file.plan.map(|plan| plan.party(&root.key("plan"), rules)).transpose()?,
            battle: file.battle.map(battle).transpose()?,
        })
    }
}
