//! A match as a function of a room's log. Bots think on every machine, so the log has only people.

mod invitation;
mod record;
mod round;

pub(super) use self::invitation::{Invitation, lineup_of, skill_of};
pub(super) use self::record::Record;
pub(super) use self::round::{LEAD_IN, Round};
