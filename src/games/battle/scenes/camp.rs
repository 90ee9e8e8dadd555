//! What all the screens of one visit to the game share.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use super::seating::Seating;
use crate::audio::Sound;
use crate::games::battle::bot::Recruiter;
use crate::games::battle::bout::Bout;
use crate::games::battle::controls::SPEED;
use crate::games::battle::force_file::ForceFile;
use crate::games::battle::memory::{Choices, LastBattle, Unfinished};
use crate::games::battle::rules::{Force, Rules, Side};
use crate::games::battle::scoring::Commanders;
use crate::gfx::Sprite;
use crate::gfx::sprites::ACT_SPEED;
use crate::stage::Shared;
use crate::ui::{Hint, Msg, Text};

#[derive(Clone)]
pub(super) struct Camp {
    pub(super) rules: Arc<Rules>,
    pub(super) recruiter: Rc<Recruiter>,
    choices: Rc<RefCell<Choices>>,
    pub(super) unfinished: Rc<RefCell<Unfinished>>,
    pub(super) last: Rc<RefCell<LastBattle>>,
    /// Of the battle that was last left, for resuming it.
    pub(super) last_seating: Rc<Cell<Option<Seating>>>,
}

impl Camp {
    /// It knows of no earlier battle.
    pub(super) fn new(rules: Arc<Rules>, shared: &mut Shared) -> Self {
        let choices = Rc::new(RefCell::new(shared.saves.load()));
        let recruiter = Rc::new(Recruiter::new(Arc::clone(&rules)));
        Self {
            rules,
            recruiter,
            choices,
            unfinished: Rc::default(),
            last: Rc::default(),
            last_seating: Rc::default(),
        }
    }

    pub(super) fn with_saved_battles(self, shared: &mut Shared) -> Self {
        self.unfinished.replace(shared.saves.load());
        self.last.replace(shared.saves.load());
        self
    }

    pub(super) fn choices(&self) -> Ref<'_, Choices> {
        self.choices.borrow()
    }

    /// Saves at once, so that no way of quitting loses the change. `change` must set values and not
    /// step them, since it is also made to what another run may have saved.
    pub(super) fn choose(&self, shared: &mut Shared, change: impl Fn(&mut Choices)) {
        change(&mut self.choices.borrow_mut());
        shared.saves.update(change);
    }

    /// For the next visit to the shop.
    pub(super) fn remember(&self, side: Side, force: &Force, shared: &mut Shared) {
        let army = ForceFile::of(force, &self.rules);
        self.choose(shared, |choices| choices.armies[side as usize] = army.clone());
    }

    pub(super) fn keep_as_last(&self, bout: &Bout, commanders: Commanders, shared: &mut Shared) {
        let new = LastBattle { battle: Some(bout.clone()), commanders };
        shared.saves.update(|last: &mut LastBattle| last.clone_from(&new));
        self.last.replace(new);
    }

    /// Steps the speed on if its key is pressed. Returns how many ticks are to be shown in one.
    pub(super) fn take_speed(&self, shared: &mut Shared) -> u32 {
        if SPEED.take(shared) {
            let speed = self.choices().speed.next();
            self.choose(shared, |choices| choices.speed = speed);
            shared.mixer.play(Sound::MenuChange);
        }
        self.choices().speed.factor()
    }

    pub(super) fn speed_button(&self, shared: &Shared) -> (Hint, Sprite, Text) {
        (SPEED.hint(shared), ACT_SPEED, Msg::ACT_SPEED.with("count", self.choices().speed.factor()))
    }
}
