//! Playing over a network.
//!
//! Every machine predicts and rolls back with `ggrs`, whose messages the host passes on. Apart from
//! that, the host sends everyone its log of the inputs that it has confirmed. Only that log decides
//! rounds and is recorded, so no result is ever taken back, and it is all that a spectator needs.
//! When a round starts or a machine drops, a new `ggrs` session starts from the end of the log.

mod game;
mod guest;
mod host;
mod invitation;
mod prediction;
mod protocol;
mod record;

#[cfg(test)]
mod tests;

pub(super) use self::game::{Game, News};
pub(crate) use self::guest::Guest;
pub(crate) use self::host::{Host, Terms};
pub(crate) use self::prediction::{LEAD_IN, Rollback};
pub(super) use self::protocol::{HOST, Machine, MachineId};

use super::rules::Inputs;
use crate::net::Refusal;

/// One machine's part in an online game.
pub(crate) trait Peer {
    /// `hands` is what this machine's people hold.
    fn tick(&mut self, hands: Inputs) -> Result<Vec<News>, Refusal>;

    /// Empty until the host has answered.
    fn machines(&self) -> &[Machine];

    fn own_id(&self) -> MachineId;

    /// The latest match, even if it is over.
    fn game(&mut self) -> Option<&mut Game>;

    /// Whether there is a match to start, and this machine may start it.
    fn can_start(&self) -> bool {
        false
    }

    fn start(&mut self) {}

    /// Whether nobody still needs this machine for the match that is over.
    fn is_done(&self) -> bool {
        true
    }

    /// Whether it hosts, and every seat is taken.
    fn is_full(&self) -> bool {
        false
    }

    /// Whether its host has gone.
    fn is_deserted(&self) -> bool {
        false
    }

    fn say_goodbye(&mut self);
}
