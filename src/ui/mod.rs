//! Text, translations, panels and menus: the look that all screens share.

mod canvas;
mod landscape;
mod language;
mod letter_board;
mod menu;
mod page;
mod panel;
mod prompts;
mod text;
mod transcript;

pub(crate) use canvas::{Canvas, Style};
pub(crate) use language::Language;
pub(crate) use letter_board::{LetterBoard, LetterKey};
pub(crate) use menu::{Choice, Menu, Row, cycle, cycle_option};
pub(crate) use page::{Ink, Page};
pub(crate) use prompts::{Hint, Prompt};
pub(crate) use text::{Msg, Text};
pub(crate) use transcript::Transcript;
