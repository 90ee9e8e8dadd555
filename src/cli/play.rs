//! Starting the arcade, in a window or under a script.

use std::rc::Rc;

use super::{Common, Failure, GameName, potions};
use crate::arcade::App;
use crate::games::battle::{self, HeroesBattle};
use crate::games::ducks::{self, Ducks};
use crate::games::potions::{self as potion_game, Potions};
use crate::games::quiz::Quiz;
use crate::host::{self, WindowOptions, system};
use crate::stage::{Game, Startup};
use crate::store::Document;

/// The games, in the title screen's order.
pub(super) struct Launcher(Vec<Rc<dyn Game>>);

impl Launcher {
    /// As if there were no `--rules`.
    pub(super) fn standard(common: &Common) -> Self {
        Self(vec![
            Rc::new(Ducks::new(ducks::Rules::standard())),
            Rc::new(HeroesBattle { rules: battle::Rules::standard() }),
            Rc::new(Quiz::default()),
            Rc::new(Potions { rules: potions::saved_rules(common) }),
        ])
    }

    /// With `--rules` given to the game whose keys it has.
    pub(super) fn by_the_rules(common: &Common) -> Result<Self, Failure> {
        let Some(path) = &common.rules else { return Ok(Self::standard(common)) };
        let document = Document::read(path)?;
        let root = document.root();
        let game: Rc<dyn Game> = match GameName::with_keys_of(&root).unwrap_or(GameName::Ducks) {
            GameName::Ducks => Rc::new(Ducks::new(ducks::Rules::standard().changed_by(&root)?)),
            GameName::Battle => Rc::new(HeroesBattle { rules: battle::Rules::parse(&root)? }),
            GameName::Potions => Rc::new(Potions { rules: Ok(potion_game::Rules::parse(&root)?) }),
        };
        Ok(Self::standard(common).with(game))
    }

    /// With this in place of its standard self.
    pub(super) fn with(mut self, game: Rc<dyn Game>) -> Self {
        if let Some(entry) = self.0.iter_mut().find(|entry| entry.info().id == game.info().id) {
            *entry = game;
        }
        self
    }
}

/// Starts on the game's first screen.
pub(super) fn open(common: &Common, launcher: Launcher, game: &dyn Game) -> Result<(), Failure> {
    run(common, launcher, |app| app.open(|shared| game.first_scene(shared)))
}

/// `prepare` may open scenes on top of the title screen.
pub(super) fn run(
    common: &Common,
    launcher: Launcher,
    prepare: impl FnOnce(&mut App),
) -> Result<(), Failure> {
    run_seen_or_not(common, launcher, false, prepare)
}

pub(super) fn run_seen_or_not(
    common: &Common,
    launcher: Launcher,
    may_be_unseen: bool,
    prepare: impl FnOnce(&mut App),
) -> Result<(), Failure> {
    // One before the subcommand and one after it get past clap.
    if common.windowed && (common.fullscreen || common.arcade) {
        return Err(Failure::wrong_call("--windowed cannot be used with --fullscreen or --arcade"));
    }
    let start = || {
        let mut app = app(common, launcher);
        prepare(&mut app);
        app
    };
    let Common { scale, mute, narrate, .. } = *common;
    Ok(match &common.script {
        Some(script) => host::play_script(script, start),
        None => host::play_in_window(WindowOptions { scale, mute, narrate, may_be_unseen }, start),
    }?)
}

pub(super) fn app(common: &Common, launcher: Launcher) -> App {
    App::new(startup(common), launcher.0)
}

pub(super) fn startup(common: &Common) -> Startup {
    Startup {
        saves: common.saves_folder(),
        seed: common.seed.unwrap_or_else(system::fresh_seed),
        system_language: system::language(),
        language: common.lang,
        is_cabinet: common.arcade,
        network: system::network(),
        fullscreen: (common.fullscreen || common.windowed).then_some(common.fullscreen),
    }
}
