//! Starting the arcade, in a window or under a script.

use std::rc::Rc;

use super::{Common, Failure, ducks};
use crate::arcade::App;
use crate::games::ducks::Ducks;
use crate::host::{self, WindowOptions, system};
use crate::stage::{Game, Startup};
use crate::store;

/// `prepare` may open scenes on top of the title screen.
pub(super) fn run(common: &Common, prepare: impl FnOnce(&mut App)) -> Result<(), Failure> {
    // One before the subcommand and one after it get past clap.
    if common.fullscreen && common.windowed {
        return Err(Failure::wrong_call("--fullscreen cannot be used with --windowed"));
    }
    let games = games(common)?;
    let start = || {
        let mut app = app(common, games);
        prepare(&mut app);
        app
    };
    let Common { scale, mute, narrate, .. } = *common;
    Ok(match &common.script {
        Some(script) => host::play_script(script, start),
        None => host::play_in_window(WindowOptions { scale, mute, narrate }, start),
    }?)
}

/// What the launcher lists.
pub(super) fn games(common: &Common) -> Result<Vec<Rc<dyn Game>>, Failure> {
    Ok(vec![Rc::new(Ducks::new(ducks::rules(common)?))])
}

pub(super) fn app(common: &Common, games: Vec<Rc<dyn Game>>) -> App {
    let startup = Startup {
        saves: common.saves.clone().or_else(store::saves_folder),
        seed: common.seed.unwrap_or_else(system::fresh_seed),
        system_language: system::language(),
        language: common.lang,
        fullscreen: (common.fullscreen || common.windowed).then_some(common.fullscreen),
    };
    App::new(startup, games)
}
