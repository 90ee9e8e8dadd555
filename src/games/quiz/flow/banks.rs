//! Choosing the questions: a bank, its categories, and how its file is to be read.

use std::collections::BTreeSet;

use super::bank_lists::list_to_remove;
use super::{Flow, List, Memory, Screen};
use crate::audio::Sound;
use crate::games::quiz::bank::{Choice, Library, Pick, Reading, Refusal, shelf};
use crate::stage::{Kept, Shared};
use crate::store::{File, FileError, Limit};
use crate::ui::Msg;

#[derive(Clone, Debug)]
pub(super) enum Action {
    OpenMenu,
    OpenBanks,
    OpenCategories,
    OpenEncodings,
    Use(Pick),
    DoWithoutMissing,
    LeaveOut(BTreeSet<String>),
    Switch(String),
    Settle(Reading),
    AskToRemove(String),
    Remove(String),
}

/// Shelves the file and chooses it, for whichever quiz is open or is opened next.
pub(crate) fn take_dropped(file: &File, shared: &mut Shared) -> Result<(), FileError> {
    let mut memory = Kept::<Memory>::load(&mut shared.saves);
    let kind = Choice::kind_of(file, memory.library.reading_of(file))?;
    let name = shelf::add(file, shared.storage())?;
    memory.change(&mut shared.saves, |saved| {
        *saved.library.choice.of_mut(kind) = Pick::Shelved(name.clone());
        saved.library.drops = saved.library.drops.wrapping_add(1);
    });
    shared.notices.post(Msg::BANK_ADDED.quoting("name", name));
    Ok(())
}

impl Flow {
    /// Takes in what has been saved meanwhile. Returns whether that brought a new bank.
    fn follow_library(&mut self, shared: &mut Shared) -> bool {
        self.memory.refresh(&mut shared.saves);
        let drops = self.memory.library.drops;
        let is_new = std::mem::replace(&mut self.drops_heeded, drops) != drops;
        if is_new {
            self.source.choice = self.memory.library.choice.clone();
            self.reload(shared);
        }
        is_new
    }

    /// After a party has used up questions, or a file may have been dropped. Not during a game.
    pub(crate) fn catch_up(&mut self, shared: &mut Shared) {
        if self.follow_library(shared) {
            self.screen = self.after_loading(shared);
        }
    }

    fn reload(&mut self, shared: &mut Shared) {
        self.source.load(&self.memory.library, shared.storage(), shared.language());
    }

    /// The menu, unless there is something to ask first.
    pub(super) fn after_loading(&mut self, shared: &mut Shared) -> Screen {
        self.bank = self.source.bank_without(&self.left_out(shared));
        match self.source.missing.first() {
            Some((_, Refusal::Doubtful(doubt))) => Screen::List(self.list_of_readings(doubt)),
            // Nobody can type a path there.
            Some(_) if shared.is_cabinet() => self.do_without_missing(shared),
            Some(_) => Screen::Path(String::new()),
            None => {
                shared
                    .warnings
                    .extend(self.source.skipped.iter().chain(&self.source.remarks).cloned());
                Screen::Menu
            }
        }
    }

    pub(super) fn do_without_missing(&mut self, shared: &mut Shared) -> Screen {
        self.source.do_without_missing();
        self.after_loading(shared)
    }

    pub(super) fn try_path(&mut self, typed: &str, shared: &mut Shared) -> Option<Screen> {
        let unusable = |flow: &Self| {
            flow.source
                .missing
                .iter()
                .filter(|(_, why)| matches!(why, Refusal::Unusable(_)))
                .count()
        };
        let before = unusable(self);
        self.source.take_path(typed, shared.storage());
        self.reload(shared);
        if unusable(self) < before {
            return Some(self.after_loading(shared));
        }
        shared.mixer.play(Sound::MenuRefuse);
        None
    }

    pub(super) fn left_out(&self, shared: &Shared) -> BTreeSet<String> {
        let name = self.source.name(shared.language());
        self.memory.library.left_out.get(&name).cloned().unwrap_or_default()
    }

    fn change_library(&mut self, shared: &mut Shared, change: impl Fn(&mut Library)) {
        self.memory.change(&mut shared.saves, |saved| change(&mut saved.library));
    }

    pub(super) fn act(&mut self, action: Action, shared: &mut Shared) -> Option<Screen> {
        Some(match action {
            Action::OpenMenu => Screen::Menu,
            Action::OpenBanks => Screen::List(self.list_of_banks(shared)),
            Action::OpenCategories => Screen::List(self.list_of_categories(shared)),
            Action::OpenEncodings => Screen::List(self.list_of_encodings()?),
            Action::DoWithoutMissing => self.do_without_missing(shared),
            Action::Use(pick) => self.use_bank(pick, shared)?,
            Action::Switch(category) => {
                let switched = &self.left_out(shared) ^ &BTreeSet::from([category]);
                return self.act(Action::LeaveOut(switched), shared);
            }
            Action::LeaveOut(categories) => {
                let name = self.source.name(shared.language());
                self.change_library(shared, |all| {
                    drop(all.left_out.insert(name.clone(), categories.clone()))
                });
                self.bank = self.source.bank_without(&categories);
                self.with_the_same_focus(self.list_of_categories(shared))
            }
            Action::Settle(reading) => {
                let file = self.source.opened.as_ref()?.file.clone();
                self.change_library(shared, |library| library.settle(&file, reading));
                self.source.forget_what_was_told();
                self.reload(shared);
                self.after_loading(shared)
            }
            Action::AskToRemove(name) => Screen::List(list_to_remove(name)),
            Action::Remove(name) => {
                shared
                    .storage()
                    .remove(&shelf::key(&name))
                    .unwrap_or_else(|error| shared.complain(error));
                self.source.choice.forget(&name);
                self.change_library(shared, |library| library.forget(&name));
                self.reload_for_the_list(shared)
            }
        })
    }

    fn use_bank(&mut self, pick: Pick, shared: &mut Shared) -> Option<Screen> {
        let mut choice = self.source.choice.clone();
        match &pick {
            Pick::Usual | Pick::BuiltIn => {
                choice = Choice { questions: pick.clone(), orderings: pick }
            }
            Pick::Shelved(name) => {
                let file = shared.storage().read(&shelf::key(name), Limit::TABLE);
                let kind = file
                    .and_then(|file| Choice::kind_of(&file, self.memory.library.reading_of(&file)));
                *choice.of_mut(kind.map_err(|error| shared.complain(error)).ok()?) = pick;
            }
        }
        self.change_library(shared, |library| library.choice = choice.clone());
        self.source.choice = choice;
        Some(self.reload_for_the_list(shared))
    }

    fn reload_for_the_list(&mut self, shared: &mut Shared) -> Screen {
        self.reload(shared);
        match self.after_loading(shared) {
            Screen::Menu => self.with_the_same_focus(self.list_of_banks(shared)),
            question => question,
        }
    }

    fn with_the_same_focus(&self, list: List) -> Screen {
        let Screen::List(old) = &self.screen else { return Screen::List(list) };
        let focus = list.lines.iter().position(|line| line.label == old.lines[old.focus].label);
        Screen::List(List { focus: focus.unwrap_or(0), ..list })
    }
}
