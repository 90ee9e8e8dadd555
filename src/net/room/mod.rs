//! One machine's part in a room, blind to games, sockets and clocks.
//!
//! The host's [`Node`] keeps the roster, and puts everyone's buttons and commands into one log. Each
//! guest's keeps a copy of both, and so can take over. A node runs beside the arcade, on a thread or
//! in a worker, and so this folder uses nothing else of the crate.

mod admission;
mod code;
mod desk;
mod feeder;
mod guest;
mod hub;
mod line;
mod log;
mod node;
mod peers;
mod roster;
mod search;
mod sequencer;
mod transport;
mod wire;

pub(crate) use self::code::Code;
pub(crate) use self::line::{
    Advice, Beat, Contact, Entrant, Order, Progress, Purpose, Request, Ticket, Trouble, Update,
    Wish,
};
pub(crate) use self::log::{Checkpoint, Command, Entry, Fixture, Inputs, MatchId};
pub(crate) use self::node::Node;
pub(crate) use self::roster::{Door, Machine, MachineId, Player, Roster, Terms};
pub(crate) use self::transport::{Action, Address, Listing, Peer, Signal};
pub(crate) use self::wire::{MOST_MESSAGE_BYTES, PROTOCOL, decode, encode};

/// Since the node began.
pub(crate) type Millis = u64;
pub(crate) type Tick = u32;

pub(crate) const SEATS: usize = 8;
pub(crate) const TICKS_PER_SECOND: u64 = 60;
