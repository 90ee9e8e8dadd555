//! `sim ducks`: one round with scripted inputs and no window.

use std::sync::Arc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::rules::{
    Buttons, Duck, Entrant, Inputs, Item, Level, MAX_WINS, Monster, Outcome, Player, Rules, Tally,
    World,
};
use crate::base::Tick;
use crate::lang::Text;
use crate::store::RulesFile;
use crate::store::{FileError, Node};

const VERSION: u32 = 1;
const MAX_TICKS: Tick = 1_000_000;

#[derive(Serialize)]
pub(crate) struct Scenario {
    level: Level,
    rules: Rules,
    #[serde(flatten)]
    script: Script,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    // These have readers of their own.
    #[serde(rename = "level", skip_serializing)]
    _level: IgnoredAny,
    #[serde(rename = "rules", default, skip_serializing)]
    _rules: IgnoredAny,
    #[serde(rename = "version", default, skip_serializing)]
    _version: u32,

    ticks: Tick,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    give: Vec<Gift>,
    #[serde(default)]
    inputs: Vec<Hold>,
    /// The players who have left their barrier key unbound.
    #[serde(default)]
    barrier_unbound: Vec<Player>,
    /// A number for each duck: those with the same one are a team.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    teams: Vec<u32>,
    /// How many rounds each duck's team has won so far, for the catch-up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    wins: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Gift {
    tick: Tick,
    player: Player,
    item: Item,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Hold {
    tick: Tick,
    player: Player,
    hold: Vec<ButtonName>,
}

/// In the order of the bits of [`Buttons`].
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ButtonName {
    Up,
    Down,
    Left,
    Right,
    Bomb,
    Barrier,
}

impl Scenario {
    pub(crate) fn parse(node: &Node, rules: &Rules) -> Result<Self, FileError> {
        node.refuse_if_newer_than(VERSION)?;
        let mut script: Script = node.parse()?;
        let level = Level::parse(&node.key("level"))?;
        let rules = match node.has("rules") {
            true => Arc::unwrap_or_clone(rules.changed_by(&node.key("rules"))?),
            false => rules.clone(),
        };
        if script.ticks > MAX_TICKS {
            return Err(node
                .key("ticks")
                .error(Text::Verbatim(format!("too long: the limit is {MAX_TICKS}"))));
        }
        refuse_absent(&level, &node.key("give"), script.give.iter().map(|gift| gift.player))?;
        refuse_absent(&level, &node.key("inputs"), script.inputs.iter().map(|hold| hold.player))?;
        for (key, count) in [("teams", script.teams.len()), ("wins", script.wins.len())] {
            if ![0, level.starts.len()].contains(&count) {
                let cause =
                    format!("expected a number for each of the {} ducks", level.starts.len());
                return Err(node.key(key).error(Text::Verbatim(cause)));
            }
        }
        script.give.sort_by_key(|gift| gift.tick);
        script.inputs.sort_by_key(|hold| hold.tick);
        Ok(Self { level, rules, script })
    }

    /// Hands `print` a line for each event, and last the state. `seed` outranks the scenario's.
    pub(crate) fn run<E>(
        self,
        seed: Option<u64>,
        mut print: impl FnMut(Value) -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { level, rules, script } = self;
        let seed = seed.unwrap_or(script.seed);
        let mut world = World::new(&level, Arc::new(rules), &script.entrants(&level), seed);
        world.catch_up(&script.tally(&world));
        let (mut gifts, mut holds) =
            (script.give.iter().peekable(), script.inputs.iter().peekable());
        let mut inputs = Inputs::default();
        while world.tick() < script.ticks && world.outcome().is_none() {
            let tick = world.tick();
            while let Some(gift) = gifts.next_if(|gift| gift.tick == tick) {
                world.give(gift.player, gift.item);
            }
            while let Some(hold) = holds.next_if(|hold| hold.tick == tick) {
                inputs[hold.player.index()] = script.buttons_of(hold);
            }
            for event in world.step(&inputs) {
                print(json!(Stamped { tick, event }))?;
            }
        }
        print(state_of(&world))
    }
}

impl Script {
    fn entrants(&self, level: &Level) -> Vec<Entrant> {
        let mut entrants = level.free_for_all();
        for (index, number) in self.teams.iter().enumerate() {
            let first = self.teams.iter().position(|other| other == number).unwrap_or(index);
            entrants[index].team = entrants[first].team;
        }
        entrants
    }

    fn tally(&self, world: &World) -> Tally {
        let mut tally = Tally::first_to(MAX_WINS);
        for (duck, &wins) in world.ducks().iter().zip(&self.wins) {
            (tally.wins(duck.team)..wins.into())
                .for_each(|_| tally.record(Outcome::Won(duck.team)));
        }
        tally
    }

    fn buttons_of(&self, hold: &Hold) -> Buttons {
        let is_unbound = self.barrier_unbound.contains(&hold.player);
        let always = if is_unbound { Buttons::BARRIER_UNBOUND } else { Buttons::NONE };
        hold.hold.iter().fold(always, |held, &name| held | Buttons(1 << name as u8))
    }
}

#[derive(Serialize)]
struct Stamped<T> {
    tick: Tick,
    #[serde(flatten)]
    event: T,
}

fn refuse_absent(
    level: &Level,
    list: &Node,
    players: impl Iterator<Item = Player>,
) -> Result<(), FileError> {
    let is_absent = |player| level.starts.iter().all(|(present, _)| *present != player);
    match players.enumerate().find(|&(_, player)| is_absent(player)) {
        Some((index, player)) => {
            let cause = format!("the level has no starting tile {}", player.number());
            Err(list.entry(index).key("player").error(Text::Verbatim(cause)))
        }
        None => Ok(()),
    }
}

fn state_of(world: &World) -> Value {
    let duck = |duck: &Duck| {
        json!({
            "player": duck.player, "at": duck.tile(), "alive": duck.is_alive(),
            "bombs": duck.bombs, "reach": duck.reach, "hearts": duck.hearts, "mount": duck.mount,
            "score": world.score(duck.team),
        })
    };
    let monster = |monster: &Monster| json!({"kind": monster.kind, "at": monster.place.tile});
    json!({
        "tick": world.tick(), "event": "state", "checksum": world.checksum(),
        "ducks": world.ducks().iter().map(duck).collect::<Vec<_>>(),
        "monsters": world.monsters().iter().map(monster).collect::<Vec<_>>(),
    })
}
