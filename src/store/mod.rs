//! Files: the storage that a host supplies, versioned saves, and tolerant readers for the files
//! that people edit.

mod archive;
mod cells;
mod courier;
mod document;
mod error;
mod file;
mod grid;
mod id;
mod json_syntax;
mod key;
mod library_words;
mod packed;
mod ranged;
mod rules_file;
mod saves;
mod storage;
mod table;
mod text_file;
mod unfinished;
mod workbook;

pub(crate) use archive::Archive;
pub(crate) use cells::spreadsheet_row;
pub(crate) use courier::Courier;
pub(crate) use document::{Document, Node, syntax_error};
pub(crate) use error::FileError;
pub(crate) use file::{File, Limit};
pub(crate) use grid::{Cells, Grid, Quotes, Row};
pub(crate) use id::Id;
pub(crate) use key::FileKey;
pub(crate) use library_words::from_library;
pub(crate) use packed::pack;
pub(crate) use ranged::{ranges, within};
pub(crate) use rules_file::{ChosenRules, RulesFile};
pub(crate) use saves::{SaveFile, SaveTrouble, Saves, take_change};
pub(crate) use storage::{Change, Listed, Storage};
pub(crate) use table::{Column, Meaning, Table, simplified};
pub(crate) use text_file::{TextFile, decode, encoding_of};
pub(crate) use unfinished::set_unfinished;

pub(crate) use crate::lang::Name;
