//! Text, panels and menus: the look that all screens share.

mod canvas;

mod letter_board;
mod menu;
mod page;
mod panel;
mod prompts;

mod touch_bar;
mod transcript;

pub(crate) use canvas::{Canvas, Style};

pub(crate) use letter_board::{LetterBoard, LetterKey};
pub(crate) use menu::{Choice, Menu, Row, cycle, cycle_option, even_pages};
pub(crate) use page::{Ink, Page};
pub(crate) use prompts::{Hint, Prompt};

pub(crate) use transcript::Transcript;

pub(crate) use crate::lang::{Language, Msg, Text};
