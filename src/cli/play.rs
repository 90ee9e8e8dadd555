//! Starting the arcade, in a window or under a script.

use std::rc::Rc;

use super::{Common, Failure};
use crate::arcade::App;
use crate::games::ducks::Ducks;
use crate::host::{self, WindowOptions, system};
use crate::stage::{Game, Startup};
use crate::store;

/// `prepare` may open scenes on top of the title screen.
pub(super) fn run(
    common: &Common,
    ducks: Rc<Ducks>,
    prepare: impl FnOnce(&mut App),
) -> Result<(), Failure> {
    // One before the subcommand and one after it get past clap.
    if common.fullscreen && common.windowed {
        return Err(Failure::wrong_call("--fullscreen cannot be used with --windowed"));
    }
    let start = || {
        let mut app = app(common, ducks);
        prepare(&mut app);
        app
    };
    let Common { scale, mute, narrate, .. } = *common;
    Ok(match &common.script {
        Some(script) => host::play_script(script, start),
        None => host::play_in_window(WindowOptions { scale, mute, narrate }, start),
    }?)
}

pub(super) fn app(common: &Common, ducks: Rc<Ducks>) -> App {
    let startup = Startup {
        saves: common.saves.clone().or_else(store::saves_folder),
        seed: common.seed.unwrap_or_else(system::fresh_seed),
        system_language: system::language(),
        language: common.lang,
        fullscreen: (common.fullscreen || common.windowed).then_some(common.fullscreen),
    };
    let launcher: Vec<Rc<dyn Game>> = vec![ducks];
    App::new(startup, launcher)
}
