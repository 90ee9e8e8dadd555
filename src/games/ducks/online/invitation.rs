//! A match's rules and levels on their way to the guests, who check them like any file.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::games::ducks::campaign::Campaign;
use crate::games::ducks::lineup::{Flag, Lineup, Member};
use crate::games::ducks::rules::{Level, Rules};
use crate::games::ducks::{Arena, Plan, Proposal, Skill, Unplayable};
use crate::stage::online::{BotSkill, Contender};
use crate::store::{FileError, Node, RulesFile};
use crate::ui::Msg;

const MOST_ARENAS: usize = 64;

pub(crate) struct Invitation {
    pub(crate) plan: Plan,
    /// Its place in the adventure, if it is a stage of that.
    pub(crate) stop: Option<usize>,
}

#[derive(Deserialize)]
struct Fields {
    wins: u32,
    ids: Vec<Option<String>>,
}

impl Invitation {
    pub(crate) fn to_json(Proposal { arenas, rules, wins, .. }: &Proposal) -> Value {
        let (ids, levels): (Vec<_>, Vec<_>) =
            arenas.iter().map(|arena| (arena.id, &*arena.level)).unzip();
        json!({"wins": wins, "ids": ids, "levels": levels, "rules": **rules})
    }

    pub(crate) fn parse(root: &Node, players: &[Contender]) -> Result<Self, FileError> {
        let Fields { wins, ids } = root.parse()?;
        if ids.len() > MOST_ARENAS {
            return Err(root.error(Msg::FILE_NO_MATCH));
        }
        let level = |index| root.key("levels").entry(index);
        let arena = |(index, id): (usize, &Option<String>)| {
            Ok(Arena::recorded(id.as_deref(), Level::parse(&level(index))?.into()))
        };
        let arenas: Vec<_> = ids.iter().enumerate().map(arena).collect::<Result<_, FileError>>()?;
        let stage = arenas.first().filter(|arena| arena.is_stage());
        let stop = stage.and_then(|stage| {
            Campaign::built_in().stops.iter().position(|stop| stop.arena == *stage)
        });
        let (rules, lineup) =
            (Rules::parse_whole(&root.key("rules"))?, lineup_of(players, stage.is_none()));
        match (Proposal { arenas, rules, wins, lineup }).check() {
            Ok(plan) => Ok(Self { plan, stop }),
            Err(Unplayable::TooFewStarts(index)) => {
                Err(level(index).error(Msg::FILE_TOO_FEW_STARTS))
            }
            Err(_) => Err(root.error(Msg::FILE_NO_MATCH)),
        }
    }
}

pub(crate) fn skill_of(skill: BotSkill) -> Skill {
    match skill {
        BotSkill::Easy => Skill::Easy,
        BotSkill::Normal => Skill::Normal,
        BotSkill::Hard => Skill::Hard,
        BotSkill::Random => Skill::Random,
    }
}

impl From<Skill> for BotSkill {
    fn from(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self::Easy,
            Skill::Normal => Self::Normal,
            Skill::Hard => Self::Hard,
            Skill::Random => Self::Random,
        }
    }
}

pub(crate) fn lineup_of(players: &[Contender], has_teams: bool) -> Lineup {
    let member = |one: &Contender| {
        let flag = one
            .team
            .filter(|_| has_teams)
            .and_then(|team| Flag::ALL.get(usize::from(team)).copied());
        Member { bot: one.bot.map(skill_of), flag, ..Member::of(one.who) }
    };
    Lineup(players.iter().map(member).collect())
}
