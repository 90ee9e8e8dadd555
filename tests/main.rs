//! The real program, from outside. One binary holds all of it, since each would be linked anew.

mod adventure;
mod arcade;
mod architecture;
mod arenas;
mod battle;
mod battle_campaign;
mod battle_seats;
mod battle_tournament;
mod bindings;
mod cabinet;
mod command_line;
mod ducks;
mod editor;
mod evening;
mod library;
mod modes;
mod online;
mod party;
mod people;
mod potions;
mod potions_lessons;
mod potions_together;
mod quiz;
mod quiz_banks;
mod quiz_party;
mod quiz_show;
mod replays;
mod robustness;
#[cfg(unix)]
mod rooms;
mod samples;
mod saves;
mod stray_presses;
mod support;
#[cfg(unix)]
mod terminal;
mod transfer;
#[cfg(unix)]
mod two_copies;
#[cfg(target_os = "linux")]
mod window;
