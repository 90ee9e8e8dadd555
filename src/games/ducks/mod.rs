//! Explo-Ducks: ducks lay bombs in a maze, and the last one alive wins.

mod arenas;
mod benchmark;
mod bot;
mod campaign;
mod contest;
mod controls;
mod display;
mod driver;
mod editor;
mod house;
mod lineup;
mod online;
mod plan;
mod replay;
mod rules;
mod scenario;
mod scenes;
mod scoring;
mod setup;
mod tournament;
mod view;

use std::sync::Arc;

use serde_json::{Value, json};

pub(crate) use self::arenas::{Arena, SHUFFLE};
pub(crate) use self::benchmark::BenchmarkRound;
pub(crate) use self::bot::Skill;
pub(crate) use self::campaign::{Campaign, Crew, Difficulty, Preferences, play_stages};
pub(crate) use self::editor::Workbench;
pub(crate) use self::lineup::Lineup;
pub(crate) use self::plan::{DEFAULT_WINS, Plan, Proposal, Unplayable};
pub(crate) use self::replay::{Replay, Timeline};
pub(crate) use self::rules::{Goal, Level, MAX_CREW, MAX_PLAYERS, MAX_WINS, Rules};
pub(crate) use self::scenario::Scenario;
pub(crate) use self::scenes::{Casting, DuckTable, Editor, Expedition, Viewer};
pub(crate) use self::tournament::play_tournament;
pub(crate) use self::view::draw_mascots;

use self::campaign::{Progress, Records};
use self::contest::Contest;
use self::controls::INFO;
use self::scenes::{Demo, Lobby, Round, help};
use self::setup::Setup;
use crate::input::Seat;
use crate::stage::online::Table;
use crate::stage::replays::library;
use crate::stage::{Game, GameInfo, Nickname, Offering, PauseMenu, Scene, Scoring, Shared};
use crate::store::{File, FileError, FileKey, Node, RulesFile};
use crate::ui::{Msg, Text};

#[derive(Clone)]
pub(crate) struct Ducks {
    rules: Arc<Rules>,
}

impl Default for Ducks {
    fn default() -> Self {
        Self::new(Rules::standard())
    }
}

impl Ducks {
    pub(crate) fn new(rules: Arc<Rules>) -> Self {
        Self { rules }
    }

    /// With no lobby, the people get the sets of keys in order, and any pads.
    pub(crate) fn seat_people(lineup: &Lineup, shared: &mut Shared) {
        for index in lineup.people().map(rules::Player::index) {
            let keys = (index < INFO.scheme.keys.len()).then_some(index);
            shared.seats.set(index, Some(Seat::unclaimed(keys)));
        }
    }

    pub(crate) fn quick_match(
        plan: Plan,
        record: Option<FileKey>,
        shared: &mut Shared,
    ) -> Box<dyn Scene> {
        Self::seat_people(&plan.lineup, shared);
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

    fn scoring(&self) -> &'static Scoring {
        &scoring::SCORING
    }

    fn offerings(&self, _: &Shared) -> Vec<Offering> {
        let offering = |goal: Goal| Offering {
            id: goal.id().into(),
            name: Some(view::mode_name(goal).into()),
        };
        Goal::ALL.map(offering).into()
    }

    /// All else is as the lobby was last set.
    fn start(&self, offering: &str, shared: &mut Shared) -> Option<Box<dyn Scene>> {
        let goal = Goal::ALL.into_iter().find(|goal| goal.id() == offering)?;
        let mut proposal = Setup::load(shared).proposal(&shared.company, &self.rules);
        proposal.rules = proposal.rules.with_goal(goal);
        if !proposal.lineup.has_opponents() {
            proposal.lineup.0.iter_mut().for_each(|member| member.flag = None);
        }
        shared.seats = shared.company.seats();
        Some(Box::new(Round::new(Contest::new(proposal.check().ok()?, shared.seeds.seed()))))
    }

    fn table(&self, shared: &mut Shared) -> Box<dyn Table> {
        let setup = Setup::load(shared);
        Box::new(DuckTable::new(Arc::clone(&self.rules), setup, shared))
    }

    fn tools(&self) -> Vec<&'static GameInfo> {
        vec![&scenes::EDITOR]
    }

    fn pause_menu(&self, _: &Shared) -> Option<PauseMenu> {
        let help = help(&self.rules);
        Some(PauseMenu::new(help, Msg::QUIT_MATCH, Msg::QUIT_MATCH_QUESTION))
    }

    fn take_file(&self, file: &File, shared: &mut Shared) {
        if file.is_packed()
            || file.recorded_document().is_ok_and(|json| Replay::is_in(&json.root()))
        {
            return library::take_dropped::<Replay>(file, shared);
        }
        match arenas::own::import(file, shared.storage()) {
            Ok(level) => {
                shared.notices.post(Msg::LEVEL_ADDED.with("name", Text::verbatim(level.name)))
            }
            Err(error) => shared.complain(error),
        }
    }

    fn follow_profile(&self, old: Nickname, new: Option<Nickname>, shared: &mut Shared) {
        if shared.saves.has::<Progress>() {
            shared.saves.update(|progress: &mut Progress| progress.follow(old, new));
        }
        if shared.saves.has::<Records>() {
            shared.saves.update(|records: &mut Records| records.follow(old, new));
        }
    }

    fn demo_scene(&self, seed: u64, _: &Shared) -> Box<dyn Scene> {
        Box::new(Demo::new(seed))
    }

    fn busiest_scene(&self, number: u64, shared: &mut Shared) -> Box<dyn Scene> {
        Box::new(Round::new(Contest::new(benchmark::busiest_plan(number), shared.seeds.seed())))
    }

    fn built_in_rules(&self) -> Option<&'static str> {
        Some(Rules::BUILT_IN)
    }

    fn adopt_rules(&mut self, file: &Node) -> Result<Value, FileError> {
        self.rules = Rules::parse(file)?;
        Ok(json!(*self.rules))
    }
}
