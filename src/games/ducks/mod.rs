//! Explo-Ducks: ducks lay bombs in a maze, and the last one alive wins.

mod arenas;
mod bot;
mod contest;
mod controls;
mod lineup;
mod replay;
mod rules;
mod scenario;
mod scenes;
mod setup;
mod tournament;
mod view;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use self::arenas::{Arena, SHUFFLE};
pub(crate) use self::bot::Skill;
pub(crate) use self::contest::{DEFAULT_WINS, Plan};
pub(crate) use self::lineup::Lineup;
pub(crate) use self::replay::{Replay, Timeline};
pub(crate) use self::rules::{Level, MAX_PLAYERS, MAX_WINS, Rules};
pub(crate) use self::scenario::Scenario;
pub(crate) use self::scenes::{Exhibit, Viewer};
pub(crate) use self::tournament::play_tournament;
pub(crate) use self::view::draw_mascots;

use self::contest::Contest;
use self::controls::INFO;
use self::scenes::{Demo, Lobby, Round, help};
use crate::input::Seat;
use crate::stage::{Game, GameInfo, PauseMenu, Scene, Shared};
use crate::ui::Msg;

pub(crate) struct Ducks {
    rules: Arc<Rules>,
}

impl Ducks {
    pub(crate) fn new(rules: Arc<Rules>) -> Self {
        Self { rules }
    }

    /// A match with no lobby: the people get the sets of keys in order, and any pads.
    pub(crate) fn quick_match(
        plan: Plan,
        record: Option<PathBuf>,
        shared: &mut Shared,
    ) -> Box<dyn Scene> {
        for index in plan.lineup.people().map(rules::Player::index) {
            let keys = (index < INFO.scheme.keys.len()).then_some(index);
            shared.seats.set(index, Some(Seat::unclaimed(keys)));
        }
        let mut contest = Contest::new(plan, shared.seeds.seed());
        contest.export = record;
        Box::new(Round::new(contest))
    }
}

impl Game for Ducks {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn first_scene(&self, shared: &mut Shared) -> Box<dyn Scene> {
        Box::new(Lobby::new(Arc::clone(&self.rules), shared))
    }

    fn pause_menu(&self) -> Option<PauseMenu> {
        let help = help(&self.rules);
        Some(PauseMenu { help, quit: Msg::QUIT_MATCH, quit_question: Msg::QUIT_MATCH_QUESTION })
    }

    fn demo_scene(&self, seed: u64, _: &Shared) -> Box<dyn Scene> {
        Box::new(Demo::new(seed))
    }
}
