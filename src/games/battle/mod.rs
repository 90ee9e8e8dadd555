//! Heroes' Battle: two heroes, each with an army, fight in turns on a grid.

mod bot;
mod bout;
mod campaign;
mod controls;
mod duel;
mod force_file;
mod memory;
mod report;
mod rules;
mod scenario;
mod scenes;
mod scoring;
mod tournament;
mod view;

use serde_json::{Value, json};

pub(crate) use self::bot::{Skill, find_book};
pub(crate) use self::campaign::{Campaign, play_campaigns};
pub(crate) use self::rules::Rules;
pub(crate) use self::scenario::Scenario;
pub(crate) use self::tournament::Tournament;

use self::campaign::Journeys;
use self::controls::INFO;
use self::scenes::{BattleTable, Demo, Setup, help, quick_battle};
use crate::stage::online::Table;
use crate::stage::{Game, GameInfo, Nickname, Offering, PauseMenu, Scene, Scoring, Shared};
use crate::store::{ChosenRules, FileError, Node, RulesFile};
use crate::ui::Msg;

#[derive(Clone, Default)]
pub(crate) struct HeroesBattle {
    pub(crate) rules: ChosenRules<Rules>,
}

impl Game for HeroesBattle {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn first_scene(&self, shared: &mut Shared) -> Box<dyn Scene> {
        Box::new(Setup::new(self.rules.get(), shared))
    }

    fn scoring(&self) -> &'static Scoring {
        &scoring::SCORING
    }

    fn offerings(&self, _: &Shared) -> Vec<Offering> {
        vec![Offering { id: "battle".into(), name: None }]
    }

    fn start(&self, _: &str, shared: &mut Shared) -> Option<Box<dyn Scene>> {
        Some(quick_battle(self.rules.get(), shared))
    }

    fn table(&self, shared: &mut Shared) -> Box<dyn Table> {
        Box::new(BattleTable::new(self.rules.get(), shared))
    }

    fn pause_menu(&self, _: &Shared) -> Option<PauseMenu> {
        let help = help(&self.rules.get());
        Some(PauseMenu::new(help, Msg::LEAVE_BATTLE, Msg::LEAVE_BATTLE_QUESTION))
    }

    fn demo_scene(&self, seed: u64, _: &Shared) -> Box<dyn Scene> {
        Box::new(Demo::new(seed))
    }

    fn busiest_scene(&self, number: u64, shared: &mut Shared) -> Box<dyn Scene> {
        scenes::busiest_battle(self.rules.get(), number, shared)
    }

    fn follow_profile(&self, old: Nickname, new: Option<Nickname>, shared: &mut Shared) {
        if shared.saves.load::<Journeys>().of(Some(old)).is_some() {
            shared.saves.update(|journeys: &mut Journeys| journeys.follow(old, new));
        }
    }

    fn built_in_rules(&self) -> Option<&'static str> {
        Some(Rules::BUILT_IN)
    }

    fn adopt_rules(&mut self, file: &Node) -> Result<Value, FileError> {
        self.rules = ChosenRules::new(Rules::parse(file)?);
        Ok(json!(*self.rules.get()))
    }
}
