//! Starting the arcade, in a window or under a script.

use std::net::SocketAddr;
use std::rc::Rc;

use serde_json::json;

use super::{Common, Failure};
use crate::arcade::{App, Games};
use crate::host::{self, PhoneServer, Switch, WindowOptions, system};
use crate::net::{PhoneLine, Switchboard};
use crate::stage::{Game, Startup};

/// Starts on the first screen of this game, which takes the place of its standard self.
pub(super) fn open(common: &Common, game: impl Game + Clone + 'static) -> Result<(), Failure> {
    run(common, Games::standard().with(game.clone()), |app| {
        app.open(|shared| game.first_scene(shared))
    })
}

/// `prepare` may open scenes on top of the title screen.
pub(super) fn run(
    common: &Common,
    games: Games,
    prepare: impl FnOnce(&mut App),
) -> Result<(), Failure> {
    run_seen_or_not(common, games, false, prepare)
}

pub(super) fn run_seen_or_not(
    common: &Common,
    games: Games,
    may_be_unseen: bool,
    prepare: impl FnOnce(&mut App),
) -> Result<(), Failure> {
    // One before the subcommand and one after it get past clap.
    if common.windowed && (common.fullscreen || common.arcade) {
        return Err(Failure::wrong_call("--windowed cannot be used with --fullscreen or --arcade"));
    }
    let phones = common.phones.map(listen_for_phones).transpose()?;
    let start = || {
        let mut app = app(common, games);
        phones.into_iter().for_each(|line| app.welcome_phones(line));
        prepare(&mut app);
        app
    };
    let Common { scale, mute, narrate, .. } = *common;
    Ok(match &common.script {
        Some(script) => host::play_script(script, start),
        None => host::play_in_window(WindowOptions { scale, mute, narrate, may_be_unseen }, start),
    }?)
}

fn listen_for_phones(address: SocketAddr) -> Result<Box<dyn PhoneLine>, Failure> {
    let line = PhoneServer::at(address).open()?;
    system::print_json_line(&json!({"event": "phones", "url": line.addresses()[0]}))?;
    Ok(line)
}

pub(super) fn app(common: &Common, games: Games) -> App {
    App::new(startup(common), games)
}

pub(super) fn startup(common: &Common) -> Startup {
    let network = common.network.unwrap_or_else(system::network);
    Startup {
        storage: Rc::new(common.disk()),
        connector: Rc::new(Switch::new(network, common.relay.clone())),
        courier: None,
        switchboard: Some(Rc::new(common.phones.map_or(PhoneServer::on(network), PhoneServer::at))),
        seed: common.seed.unwrap_or_else(system::fresh_seed),
        system_language: system::language(),
        language: common.lang,
        is_cabinet: common.arcade,

        fullscreen: (common.fullscreen || common.windowed).then_some(common.fullscreen),
    }
}
