//! PotionMixer: an alchemist catches ingredients to brew potions, and dodges poison.

mod bot;
mod controls;
mod hands;
mod plan;
mod progress;
mod records;
mod replay;
mod rules;
mod scenes;
mod scoring;
mod tournament;
mod view;

use std::cell::OnceCell;
use std::sync::Arc;

use serde_json::{Value, json};

pub(crate) use self::bot::Skill;
pub(crate) use self::plan::Plan;
pub(crate) use self::replay::{Replay, Timeline};
pub(crate) use self::rules::{Kind, Lesson, MOST_PLAYERS, Rules, Variant};
pub(crate) use self::scenes::Viewer;
pub(crate) use self::tournament::play_tournament;

use self::controls::INFO;
use self::plan::{Member, title_of};
use self::scenes::{Demo, Lessons, Memory, Play, PotionTable, Setup, crew_of_those_here, help};
use crate::gfx::sprites::BAT_FLY;
use crate::stage::online::Table;
use crate::stage::replays::library;
use crate::stage::{
    Complaint, Game, GameInfo, Offering, PauseMenu, Players, Scene, Scoring, Shared,
};
use crate::store::{File, FileError, FileKey, Node, RulesFile, Storage};
use crate::ui::Msg;

const RULES_IN_SAVES: &str = "potions.json";

#[derive(Clone, Default)]
pub(crate) struct Potions {
    /// Read when first needed. A mistake in them keeps nobody from the other games.
    rules: OnceCell<Result<Arc<Rules>, FileError>>,
}

impl Potions {
    pub(crate) fn new(rules: Result<Arc<Rules>, FileError>) -> Self {
        Self { rules: rules.into() }
    }

    /// The player's copy among the saves, or else the built-in ones.
    pub(crate) fn saved_rules(storage: &dyn Storage) -> Result<Arc<Rules>, FileError> {
        let copy = FileKey::saved(RULES_IN_SAVES);
        if storage.has(&copy) {
            Rules::parse(&storage.document(&copy)?.root())
        } else {
            Ok(Rules::standard())
        }
    }

    /// With no set-up screen. Under a lesson lies the list of them, which is where it leads.
    pub(crate) fn quick_game(
        plan: Plan,
        record: Option<FileKey>,
        shared: &mut Shared,
    ) -> Vec<Box<dyn Scene>> {
        let (memory, mut scenes) = (Memory::load(shared), Vec::<Box<dyn Scene>>::new());
        if let Kind::Lesson(lesson) = plan.variant.kind {
            scenes.push(Box::new(Lessons::new(Arc::clone(&plan.rules), Some(lesson), &memory)));
        }
        let mut play = Play::new(plan, &memory, shared);
        play.export = record;
        scenes.push(Box::new(play));
        scenes
    }

    fn rules(&self, shared: &Shared) -> Result<Arc<Rules>, FileError> {
        self.rules.get_or_init(|| Self::saved_rules(shared.storage())).clone()
    }
}

impl Game for Potions {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn first_scene(&self, shared: &mut Shared) -> Box<dyn Scene> {
        match self.rules(shared) {
            Ok(rules) => Box::new(Setup::new(rules, shared)),
            Err(error) => Box::new(Complaint { game: &INFO, error }),
        }
    }

    fn scoring(&self) -> &'static Scoring {
        &scoring::SCORING
    }

    fn offerings(&self, shared: &Shared) -> Vec<Offering> {
        let Ok(rules) = self.rules(shared) else { return Vec::new() };
        let offering = |(id, kind)| Offering { id, name: Some(title_of(kind, &rules)) };
        rules.modes_by_id().into_iter().map(offering).collect()
    }

    fn players_of(&self, offering: &str) -> Players {
        let rules = self.rules.get().and_then(|rules| rules.as_ref().ok());
        let kind = rules.and_then(|rules| rules.kind_called(offering));
        if kind.is_some_and(Kind::is_for_several) { Players::All } else { Players::One }
    }

    /// At the difficulty that was last played.
    fn start(&self, offering: &str, shared: &mut Shared) -> Option<Box<dyn Scene>> {
        let (rules, memory) = (self.rules(shared).ok()?, Memory::load(shared));
        let (kind, (_, difficulty)) =
            (rules.kind_called(offering)?, memory.borrow().records.last_played(&rules));
        let crew = match kind.is_for_several() {
            true => crew_of_those_here(kind, shared),
            false => vec![Member::person(shared.whose_turn(&scoring::SCORING)[0], kind)],
        };
        let plan = Plan::new(rules, Variant { kind, difficulty }, crew).ok()?;
        Some(Box::new(Play::new(plan, &memory, shared)))
    }

    /// A mistake in this machine's rules keeps nobody from a room.
    fn table(&self, shared: &mut Shared) -> Box<dyn Table> {
        let rules = self.rules(shared).unwrap_or_else(|error| {
            shared.complain(error);
            Rules::standard()
        });
        let (_, difficulty) = Memory::load(shared).borrow().records.last_played(&rules);
        Box::new(PotionTable::new(rules, difficulty))
    }

    fn pause_menu(&self, shared: &Shared) -> Option<PauseMenu> {
        let help = help(&*self.rules(shared).ok()?);
        let menu = PauseMenu::new(help, Msg::END_GAME, Msg::END_GAME_QUESTION);
        Some(PauseMenu { mascot: Some(BAT_FLY), ..menu })
    }

    fn demo_scene(&self, seed: u64, _: &Shared) -> Box<dyn Scene> {
        Box::new(Demo::new(seed))
    }

    fn busiest_scene(&self, number: u64, shared: &mut Shared) -> Box<dyn Scene> {
        let (kind, players) =
            [(Kind::Versus, MOST_PLAYERS), (Kind::Coop, MOST_PLAYERS), (Kind::Solo(0), 1)]
                [(number % 3) as usize];
        let rules = Rules::standard();
        let variant = Variant { kind, difficulty: rules.difficulties.len() - 1 };
        let plan = Plan::for_guests(&rules, variant, 0, &vec![Skill::Perfect; players]);
        Box::new(Play::new(
            plan.expect("the built-in rules have them"),
            &Memory::load(shared),
            shared,
        ))
    }

    fn knows_file(&self, file: &File) -> bool {
        file.recorded_document().is_ok_and(|json| Replay::is_in(&json.root()))
    }

    fn take_file(&self, file: &File, shared: &mut Shared) {
        library::take_dropped::<Replay>(file, shared);
    }

    fn built_in_rules(&self) -> Option<&'static str> {
        Some(Rules::BUILT_IN)
    }

    fn adopt_rules(&mut self, file: &Node) -> Result<Value, FileError> {
        let rules = Rules::parse(file)?;
        *self = Self::new(Ok(Arc::clone(&rules)));
        Ok(json!(*rules))
    }
}
