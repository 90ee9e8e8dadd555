//! Explo-Ducks: ducks lay bombs in a maze, and the last one alive wins.

mod arenas;
mod contest;
mod controls;
mod rules;
mod scenario;
mod scenes;
mod view;

use std::sync::Arc;

pub(crate) use self::arenas::Arena;
pub(crate) use self::rules::{Level, MAX_PLAYERS, MAX_WINS, Rules};
pub(crate) use self::scenario::Scenario;
pub(crate) use self::view::draw_mascots;

use self::contest::{Contest, DEFAULT_WINS, Plan};
use self::controls::INFO;
use self::rules::{Player, Team};
use self::scenes::{Help, Lobby, Round};
use crate::input::Seat;
use crate::stage::{Game, GameInfo, Scene, Shared};

pub(crate) struct Ducks {
    rules: Arc<Rules>,
}

/// A match that the command line asks for. The arena has room for everyone.
pub(crate) struct QuickMatch {
    pub(crate) arena: Arena,
    pub(crate) people: usize,
    pub(crate) wins: Option<u32>,
}

impl Ducks {
    pub(crate) fn new(rules: Arc<Rules>) -> Self {
        Self { rules }
    }

    pub(crate) fn quick_match(&self, quick: QuickMatch, shared: &mut Shared) -> Box<dyn Scene> {
        for index in 0..quick.people {
            let keys = (index < INFO.scheme.keys.len()).then_some(index);
            shared.seats.set(index, Some(Seat::unclaimed(keys)));
        }
        let plan = Plan {
            arena: quick.arena,
            rules: Arc::clone(&self.rules),
            wins: quick.wins.unwrap_or(DEFAULT_WINS),
            lineup: Player::ALL[..quick.people].iter().map(|&one| (one, Team(one))).collect(),
        };
        Box::new(Round::new(Contest::new(plan, shared.seeds.seed())))
    }
}

impl Game for Ducks {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn first_scene(&self, shared: &mut Shared) -> Box<dyn Scene> {
        Box::new(Lobby::new(Arc::clone(&self.rules), shared))
    }

    fn help_scene(&self) -> Box<dyn Scene> {
        Box::new(Help::new(&self.rules))
    }
}
