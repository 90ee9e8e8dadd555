//! The screens of Heroes' Battle.

mod aiming;
mod book;
mod demo;
mod fight;
mod help;
mod log;
mod placing;
mod result;
mod setup;
mod shop;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

pub(super) use self::demo::Demo;
pub(super) use self::help::help;
pub(super) use self::setup::Setup;

use super::bot::Skill;
use super::memory::{Choices, Unfinished};
use super::rules::{Rules, Tiles};
use super::scoring::{Commanders, SCORING};
use super::view::tile_numbered;
use crate::audio::Sound;
use crate::base::Tile;
use crate::input::MenuAction;
use crate::stage::{Scene, Shared};

/// What all the screens of one visit to the game share.
#[derive(Clone)]
struct Camp {
    rules: Arc<Rules>,
    choices: Rc<RefCell<Choices>>,
    unfinished: Rc<RefCell<Unfinished>>,
}

impl Camp {
    /// Saves at once, so that no way of quitting loses the change. `change` must set values and not
    /// step them, since it is also made to what another run may have saved.
    fn choose(&self, shared: &mut Shared, change: impl Fn(&mut Choices)) {
        change(&mut self.choices.borrow_mut());
        shared.saves.update(change);
    }

    /// Of the battle that is being prepared.
    fn commanders(&self, shared: &Shared) -> Commanders {
        Commanders::next(self.choices.borrow().opponent.is_some(), shared)
    }
}

/// Straight to the shop: two people fight each other, and one fights the computer. A battle that was
/// left unfinished is kept.
pub(super) fn quick_battle(rules: Arc<Rules>, shared: &mut Shared) -> Box<dyn Scene> {
    let mut choices: Choices = shared.saves.load();
    let is_alone = !shared.has_two_up(&SCORING);
    choices.opponent = is_alone.then(|| choices.opponent.unwrap_or(Skill::Normal));
    let choices = Rc::new(RefCell::new(choices));
    Box::new(shop::Shop::first(Camp { rules, choices, unfinished: Rc::default() }))
}

/// Moves a cursor by the mouse, the keys or a pad, keeping it `within` these tiles.
fn steer(cursor: &mut Tile, within: Tiles, shared: &mut Shared) {
    if let Some(tile) =
        shared.devices.pointed().map(tile_numbered).filter(|&tile| within.contains(tile))
    {
        *cursor = tile;
    }
    for action in shared.devices.menu_actions() {
        if let MenuAction::Move(way) = action
            && within.contains(cursor.step(way))
        {
            *cursor = cursor.step(way);
            shared.mixer.play(Sound::MenuMove);
        }
    }
}
