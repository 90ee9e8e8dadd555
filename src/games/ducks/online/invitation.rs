//! A match's rules, levels and line-up on their way to the guests, who check them like any file.

use serde::Deserialize;
use serde_json::json;

use super::MachineId;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Level, MAX_PLAYERS, Rules};
use crate::games::ducks::{Arena, Plan, Proposal, Unplayable};
use crate::store::{File, FileError, RulesFile, pack};
use crate::ui::Msg;

const MOST_ARENAS: usize = 64;

#[derive(Clone)]
pub(super) struct Invitation {
    pub(super) plan: Plan,
    pub(super) seed: u64,
    /// Whose each duck is at the start.
    pub(super) owners: [MachineId; MAX_PLAYERS],
}

#[derive(Deserialize)]
struct Fields {
    seed: u64,
    wins: u32,
    lineup: Lineup,
    owners: [MachineId; MAX_PLAYERS],
    ids: Vec<Option<String>>,
}

impl Invitation {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let Proposal { arenas, rules, wins, lineup } = &*self.plan;
        let (ids, levels): (Vec<_>, Vec<_>) =
            arenas.iter().map(|arena| (arena.id, &*arena.level)).unzip();
        let fields = json!({
            "seed": self.seed, "wins": wins, "lineup": lineup, "owners": self.owners, "ids": ids,
            "levels": levels, "rules": **rules,
        });
        pack(&fields).expect("a few dozen levels are far within the limit")
    }

    pub(super) fn parse(bytes: Vec<u8>) -> Result<Self, FileError> {
        let document = File::new("the host's match", bytes).recorded_document()?;
        let root = document.root();
        let Fields { seed, wins, lineup, owners, ids } = root.parse()?;
        if ids.len() > MOST_ARENAS {
            return Err(root.error(Msg::FILE_NO_MATCH));
        }
        let level = |index| root.key("levels").entry(index);
        let arena = |(index, id): (usize, &Option<String>)| {
            Ok(Arena::recorded(id.as_deref(), Level::parse(&level(index))?.into()))
        };
        let arenas = ids.iter().enumerate().map(arena).collect::<Result<_, FileError>>()?;
        let rules = Rules::parse_whole(&root.key("rules"))?;
        match (Proposal { arenas, rules, wins, lineup }).check() {
            Ok(plan) => Ok(Self { plan, seed, owners }),
            Err(Unplayable::TooFewStarts(index)) => {
                Err(level(index).error(Msg::FILE_TOO_FEW_STARTS))
            }
            Err(_) => Err(root.error(Msg::FILE_NO_MATCH)),
        }
    }
}
