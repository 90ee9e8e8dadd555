//! What only a browser's page asks of the arcade.

use super::{App, Thumb};
use crate::input::Key;
use crate::stage::{Face, Scene};
use crate::ui::Msg;

impl App {
    /// Whether the screens are to name the thumbs' buttons in place of keys.
    pub(crate) fn use_touch(&mut self, is_in_use: bool) {
        self.shared.devices.is_touch = is_in_use;
    }

    pub(crate) fn face(&self) -> Face {
        self.stack.top().map_or(Face::Menu, |top| top.face(None))
    }

    pub(crate) fn key_under(&self, thumb: Thumb) -> Option<Key> {
        thumb.key(&self.face(), &self.shared)
    }

    pub(crate) fn takes_commands(&self) -> bool {
        self.stack.top().is_some_and(Scene::takes_commands)
    }

    pub(crate) fn follow_fullscreen(&mut self, is_fullscreen: bool) {
        self.shared.follow_fullscreen(is_fullscreen);
    }

    /// The page writes behind, so it is the one that learns of a failure.
    pub(crate) fn tell_of_unsaved(&mut self, is_full: bool) {
        self.notify(if is_full { Msg::NOTICE_STORAGE_FULL } else { Msg::NOTICE_NO_STORAGE });
    }
}
