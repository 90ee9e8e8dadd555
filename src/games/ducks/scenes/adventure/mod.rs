//! The adventure's screens: story → map → outing → ending → map…, and survival's before its outing.

mod camp;
mod charts;
mod coach;
mod crew_strip;
mod ending;
mod expedition;
mod map;
mod map_picture;
mod online;
mod outing;
mod story;
mod survival;
mod terms;

use std::cell::RefCell;
use std::rc::Rc;

pub(crate) use expedition::{Casting, Expedition};
pub(super) use online::OnlineEnding;

/// Shared with the screens that open from the map.
type Trip = Rc<RefCell<Expedition>>;
