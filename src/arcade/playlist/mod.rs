//! The playlist: matches of any game and mode, played in turn with the score between them.

mod editor;
mod entry_menu;
mod programme;
mod runner;

pub(super) use editor::PlaylistEditor;
