//! The screens of Heroes' Battle.

mod aiming;
mod book;
mod camp;
mod demo;
mod fight;
mod graves;
mod handover;
mod help;
mod log;
mod map;
mod muster;
mod online;
mod orders;
mod placing;
mod quest;
mod replay;
mod result;
mod seating;
mod setup;
mod shop;
mod skirmish;
mod treasure;
mod triumph;

use std::sync::Arc;

pub(super) use self::demo::Demo;
pub(super) use self::help::help;
pub(super) use self::online::BattleTable;
pub(super) use self::setup::Setup;

use self::camp::Camp;
use super::bot::Skill;
use super::rules::{Rules, Tiles};
use super::scoring::SCORING;
use super::view::tile_numbered;
use crate::audio::Sound;
use crate::base::Tile;
use crate::input::MenuAction;
use crate::stage::{Scene, Shared};

/// Straight to the shop: two people fight each other, and one fights the computer. A battle that was
/// left unfinished is kept.
pub(super) fn quick_battle(rules: Arc<Rules>, shared: &mut Shared) -> Box<dyn Scene> {
    let (camp, is_alone) = (Camp::new(rules, shared), !shared.has_two_up(&SCORING));
    let opponent = is_alone.then(|| camp.choices().opponent.unwrap_or(Skill::Normal));
    skirmish::Skirmish::new(camp, opponent, shared).begin()
}

/// The hard computer against itself, on each field in turn.
pub(super) fn busiest_battle(
    rules: Arc<Rules>,
    number: u64,
    shared: &mut Shared,
) -> Box<dyn Scene> {
    let skirmish = skirmish::Skirmish::new(Camp::new(rules, shared), Some(Skill::Hard), shared);
    Box::new(skirmish.unattended(number as usize, shared))
}

/// Moves a cursor over the field by the mouse, the keys or a pad.
fn steer(cursor: &mut Tile, shared: &mut Shared) {
    let pointed = shared.devices.pointed().map(tile_numbered);
    *cursor = pointed.filter(|&tile| Tiles::ALL.contains(tile)).unwrap_or(*cursor);
    for action in shared.devices.menu_actions() {
        if let MenuAction::Move(way) = action
            && Tiles::ALL.contains(cursor.step(way))
        {
            *cursor = cursor.step(way);
            shared.mixer.play(Sound::MenuMove);
        }
    }
}
