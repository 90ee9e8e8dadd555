use std::cell::Cell;
use std::rc::Rc;

use super::{BotSkill, Mishap};
use crate::base::{Checksum, Tick};
use crate::net::room::Code;
use crate::store::FileKey;

/// An autopilot's match gives its length and last checksum.
pub(super) type Outcome = Result<(Tick, Checksum), Mishap>;

/// What the command line asks of a room, and gets back. Trouble then ends the program.
#[derive(Clone)]
pub(crate) struct CommandLineRun {
    /// Bots play this machine's people, a full room starts, and the program ends with the match.
    pub(crate) autopilot: Option<BotSkill>,
    /// For the first match.
    pub(crate) record: Option<FileKey>,
    /// Called once the room can be joined by its code.
    pub(crate) on_code: Option<fn(Code)>,
    pub(crate) outcome: Rc<Cell<Option<Outcome>>>,
}
