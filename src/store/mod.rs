//! Files: a tolerant reader for those that people edit, and versioned, atomic saves.

mod atomic;
mod cells;
mod document;
mod encoding;
mod folder;
mod json_syntax;
mod lock;
mod name;
mod packed;
mod ranged;
mod saves;
mod table;
mod text_file;

pub(crate) use atomic::{check_writable, write_atomically};
pub(crate) use document::{Document, Node, syntax_error};
pub(crate) use folder::saves_folder;
pub(crate) use lock::lock_folder;
pub(crate) use name::{Id, Name};
pub(crate) use packed::{AnyFile, pack};
pub(crate) use ranged::{ranges, within};
pub(crate) use saves::{SaveFile, SaveTrouble, Saves};
pub(crate) use table::{Column, Meaning, Quotes, Table};
pub(crate) use text_file::{FileError, TextFile};
