//! A match's rules, levels and line-up on their way to the guests, who check them like any file.

use serde::Deserialize;
use serde_json::json;

use super::MachineId;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Level, MAX_PLAYERS, MAX_WINS, Rules};
use crate::games::ducks::{Arena, Plan};
use crate::store::{AnyFile, FileError, pack};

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
        let Plan { arenas, rules, wins, lineup } = &self.plan;
        let (ids, levels): (Vec<_>, Vec<_>) =
            arenas.iter().map(|arena| (arena.id, &*arena.level)).unzip();
        pack(
            &json!({"seed": self.seed, "wins": wins, "lineup": lineup, "owners": self.owners, "ids": ids, "levels": levels, "rules": **rules}),
        )
    }

    pub(super) fn parse(bytes: Vec<u8>) -> Result<Self, FileError> {
        let document = AnyFile::received("the host's match", bytes).as_document()?;
        let root = document.root();
        let Fields { seed, wins, lineup, owners, ids } = root.parse()?;
        let is_sound = lineup.has_opponents() && lineup.players().is_sorted_by(|a, b| a < b);
        if !(is_sound && (1..=MAX_WINS).contains(&wins) && (1..=MOST_ARENAS).contains(&ids.len())) {
            return Err(
                root.error("no match can be played with this line-up, these wins or these arenas")
            );
        }
        let arena = |(index, id): (usize, &Option<String>)| {
            let entry = root.key("levels").entry(index);
            let arena = Arena::recorded(id.as_deref(), Level::parse(&entry)?.into());
            if arena.capacity() < lineup.0.len() {
                Err(entry.error("too few starting tiles"))
            } else {
                Ok(arena)
            }
        };
        let arenas = ids.iter().enumerate().map(arena).collect::<Result<_, _>>()?;
        Ok(Self {
            plan: Plan { arenas, rules: Rules::parse_whole(&root.key("rules"))?, wins, lineup },
            seed,
            owners,
        })
    }
}
