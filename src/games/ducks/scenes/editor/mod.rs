//! The level editor's screens.

mod canvas;
mod menu;
mod playtest;
mod tools;

use std::cell::RefCell;
use std::rc::Rc;

pub(crate) use canvas::Editor;

/// Shared with the screens that open from the editor.
type Bench = Rc<RefCell<crate::games::ducks::editor::Workbench>>;
