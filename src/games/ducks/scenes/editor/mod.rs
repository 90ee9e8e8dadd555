//! The level editor's screens.

mod canvas;
mod controls;
mod menu;
mod playtest;
mod saving;
mod stage_menu;
mod tools;

use std::cell::RefCell;
use std::rc::Rc;

pub(crate) use canvas::Editor;
pub(crate) use controls::EDITOR;

/// Shared with the screens that open from the editor.
type Bench = Rc<RefCell<crate::games::ducks::editor::Workbench>>;
