//! Reading the campaign's file. `docs/campaign.md` explains each key.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Artefact, Campaign, Gift, Relic, Reward, Site};
use crate::base::Tile;
use crate::games::battle::bot::Skill;
use crate::games::battle::bout::{Rider, Staging};
use crate::games::battle::force_file::{ForceFile, TroopFile, placed, spell_called, unit_called};
use crate::games::battle::rules::{
    Attribute, Rules, Scenery, Setting, Side, Terrain, Tiles, TimeLimit, Ware,
};
use crate::lang::Text;
use crate::store::{FileError, Id, Name, Node, RulesFile};

const VERSION: u32 = 1;
const MOST_ENTRIES: usize = 99;
/// With every artefact's points on top of those that can be bought.
const MOST_POINTS_IN_THE_FIELD: u32 = 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CampaignFile {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    #[serde(rename = "rules")]
    _rules: IgnoredAny,
    home: (i32, i32),
    #[serde(deserialize_with = "Name::passage")]
    epilogue: Name,
    start: RewardFile,
    artefacts: Vec<ArtefactFile>,
    battles: Vec<SiteFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ArtefactFile {
    id: Id,
    name: Name,
    look: Relic,
    #[serde(default)]
    hero: BTreeMap<Attribute, u32>,
    spell: Option<String>,
    income: Option<u32>,
    mend_percent: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SiteFile {
    id: Id,
    name: Name,
    #[serde(deserialize_with = "Name::passage")]
    story: Name,
    at: (i32, i32),
    after: Vec<Id>,
    scenery: Scenery,
    foe: Rider,
    tiles: Terrain,
    /// Its top left and bottom right tiles.
    camp: Option<[Tile; 2]>,
    limit: Option<TimeLimit>,
    allies: Option<Vec<TroopFile>>,
    enemy: ForceFile,
    skill: Skill,
    least_gold: u32,
    reward: RewardFile,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RewardFile {
    gold: u32,
    units: Vec<String>,
    spells: Vec<String>,
    artefacts: Vec<Id>,
}

impl Campaign {
    pub(super) fn parse(root: &Node) -> Result<Self, FileError> {
        root.refuse_if_newer_than(VERSION)?;
        let file: CampaignFile = root.parse()?;
        root.check_ids("artefacts", 0..=MOST_ENTRIES, file.artefacts.iter().map(|one| &one.id))?;
        root.check_ids("battles", 1..=MOST_ENTRIES, file.battles.iter().map(|one| &one.id))?;
        let rules = Rules::parse(&root.key("rules"))?;
        let mut field_rules = Rules::clone(&rules);
        field_rules.most_points = MOST_POINTS_IN_THE_FIELD;
        let artefacts =
            each(file.artefacts, &root.key("artefacts"), |one, node| one.resolve(node, &rules))?;
        let start = file.start.resolve(&root.key("start"), &rules, &artefacts)?;
        let mut campaign = Self {
            rules,
            field_rules: Arc::new(field_rules),
            home: file.home,
            epilogue: file.epilogue,
            start,
            artefacts,
            sites: Vec::new(),
        };
        for (index, site) in file.battles.into_iter().enumerate() {
            campaign.sites.push(site.resolve(&root.key("battles").entry(index), &campaign)?);
        }
        Ok(campaign)
    }
}

impl ArtefactFile {
    fn resolve(self, node: &Node, rules: &Rules) -> Result<Artefact, FileError> {
        let spell =
            self.spell.map(|id| spell_called(&id, &node.key("spell"), rules)).transpose()?;
        let points = self.hero.into_iter().map(|(attribute, more)| Gift::Points(attribute, more));
        let others = [
            spell.map(Gift::Spell),
            self.income.map(Gift::Income),
            self.mend_percent.map(Gift::Mending),
        ];
        let gifts = points.chain(others.into_iter().flatten()).collect();
        Ok(Artefact { id: self.id, name: self.name, look: self.look, gifts })
    }
}

impl SiteFile {
    /// `so_far` has the sites before this one.
    fn resolve(self, node: &Node, so_far: &Campaign) -> Result<Site, FileError> {
        let (rules, mut free) = (&so_far.field_rules, !self.tiles.obstacles());
        let allies =
            self.allies.map(|allies| placed(&allies, &node.key("allies"), rules, &mut free));
        let enemy = self.enemy.side(&node.key("enemy"), rules, &mut free)?;
        let camp = self.camp.map_or(Side::Left.camp(), between) & free;
        if camp.iter().count()
            < Ware::all(rules).filter(|ware| matches!(ware, Ware::Unit(_))).count()
        {
            return Err(node
                .key("camp")
                .error(Text::verbatim("needs a free tile for each kind of unit")));
        }
        let earlier = || so_far.sites.iter().map(|site| &site.id);
        Ok(Site {
            id: self.id,
            name: self.name,
            story: self.story,
            at: self.at,
            after: each(self.after, &node.key("after"), |id, node| find(&id, earlier(), node))?,
            staging: Staging {
                scenery: self.scenery,
                foe: self.foe,
                is_showdown: !enemy.spells.is_empty(),
            },
            setting: Setting { terrain: self.tiles, limit: self.limit },
            camp,
            allies: allies.transpose()?.unwrap_or_default(),
            enemy,
            skill: self.skill,
            least_gold: self.least_gold.into(),
            reward: self.reward.resolve(&node.key("reward"), rules, &so_far.artefacts)?,
        })
    }
}

impl RewardFile {
    fn resolve(self, node: &Node, rules: &Rules, known: &[Artefact]) -> Result<Reward, FileError> {
        let units = each(self.units, &node.key("units"), |id, node| unit_called(&id, node, rules))?;
        let spells =
            each(self.spells, &node.key("spells"), |id, node| spell_called(&id, node, rules))?;
        let artefacts = each(self.artefacts, &node.key("artefacts"), |id, node| {
            find(&id, known.iter().map(|artefact| &artefact.id), node)
        })?;
        let wares = units.into_iter().map(Ware::Unit).chain(spells.into_iter().map(Ware::Spell));
        Ok(Reward { gold: self.gold.into(), wares: wares.collect(), artefacts })
    }
}

/// Resolves every entry of a list, each with its own place in the file.
pub(super) fn each<T, R>(
    entries: Vec<T>,
    list: &Node,
    resolve: impl Fn(T, &Node) -> Result<R, FileError>,
) -> Result<Vec<R>, FileError> {
    entries
        .into_iter()
        .enumerate()
        .map(|(index, entry)| resolve(entry, &list.entry(index)))
        .collect()
}

pub(super) fn find<'a>(
    id: &Id,
    mut known: impl Iterator<Item = &'a Id>,
    place: &Node,
) -> Result<usize, FileError> {
    let unknown = || place.error(Text::Verbatim(format!("`{id}` is not known here")));
    known.position(|other| other == id).ok_or_else(unknown)
}

fn between([first, last]: [Tile; 2]) -> Tiles {
    let is_inside =
        |tile: &Tile| (first.x..=last.x).contains(&tile.x) && (first.y..=last.y).contains(&tile.y);
    Tiles::ALL.iter().filter(is_inside).collect()
}
