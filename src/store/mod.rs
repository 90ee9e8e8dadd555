//! Files: a tolerant reader for those that people edit, and versioned, atomic saves.

mod atomic;
mod document;
mod folder;
mod json_syntax;
mod name;
mod packed;
mod ranged;
mod saves;
mod text_file;

pub(crate) use atomic::{check_writable, write_atomically};
pub(crate) use document::{Document, Node};
pub(crate) use folder::saves_folder;
pub(crate) use name::{Id, Name};
pub(crate) use packed::pack;
pub(crate) use ranged::{ranges, within};
pub(crate) use saves::{SaveFile, SaveTrouble, Saves};
pub(crate) use text_file::{FileError, TextFile};
