use std::cell::RefCell;
use std::ops::Deref;

use crate::store::{SaveFile, Saves};

/// A save that is in memory too, so that it counts even where nothing can be written.
pub(crate) struct Kept<T> {
    value: T,
    /// A change could not be saved, so the file knows less than the memory.
    is_ahead: bool,
}

impl<T: SaveFile + Clone + PartialEq> Kept<T> {
    pub(crate) fn load(saves: &mut Saves) -> Self {
        Self { value: saves.load(), is_ahead: false }
    }

    /// Takes in what other copies of the program have saved.
    pub(crate) fn refresh(&mut self, saves: &mut Saves) {
        if !self.is_ahead {
            self.value = saves.load();
        }
    }

    /// Saves at once, and takes in what other copies have saved.
    pub(crate) fn change(&mut self, saves: &mut Saves, change: impl Fn(&mut T)) {
        change(&mut self.value);
        let attempt = RefCell::new(None);
        saves.update(|saved: &mut T| {
            let before = saved.clone();
            change(saved);
            attempt.replace(Some((before, saved.clone())));
        });
        let now: T = saves.load();
        let is_saved =
            attempt.into_inner().is_some_and(|(before, after)| now == after || now != before);
        self.is_ahead |= !is_saved;
        if !self.is_ahead {
            self.value = now;
        }
    }
}

impl<T> Deref for Kept<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
