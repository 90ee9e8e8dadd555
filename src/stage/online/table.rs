//! What a game offers to the room.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::{Cast, Contender};
use crate::base::{Checksum, Tick};
use crate::gfx::Rect;
use crate::net::room::{Command, Inputs};
use crate::stage::{Report, Scene, Shared};
use crate::store::{FileError, Node};
use crate::ui::{Canvas, Msg, Text};

pub(crate) struct TableRow {
    pub(crate) label: Msg,
    pub(crate) value: Text,
    /// Otherwise it only opens a screen.
    pub(crate) has_arrows: bool,
}

impl TableRow {
    pub(crate) fn new(label: Msg, value: impl Into<Text>) -> Self {
        Self { label, value: value.into(), has_arrows: true }
    }
}

/// A game's settings in a room. The host changes them, and each guest has a copy.
pub(crate) trait Table {
    /// All that the others need to show them, and to go on with them as the host.
    fn choices(&self) -> Value;

    /// Choices that make no sense leave it as it is.
    fn adopt(&mut self, choices: Value);

    /// Six at most.
    fn rows(&self) -> Vec<TableRow>;

    fn adjust(&mut self, row: usize, step: i32);

    /// The screen behind a row, if it has one.
    fn open(&mut self, _row: usize, _: &mut Shared) -> Option<Box<dyn Scene>> {
        None
    }

    /// How many play at once. Any more take turns.
    fn seats(&self) -> RangeInclusive<usize>;

    fn has_teams(&self) -> bool {
        false
    }

    /// Why these, who are enough, cannot start.
    fn objection(&self, _: &[Contender]) -> Option<Msg> {
        None
    }

    /// A picture of what is chosen, which fills `area`.
    fn draw_preview(&self, canvas: &mut Canvas, players: &[Contender], area: Rect);

    /// All that the match is played by, for players to whom it has no objection.
    fn invite(&self, players: &[Contender], shared: &mut Shared) -> Value;

    /// The host's invitation is checked like any file.
    fn begin(
        &mut self,
        invitation: &Node,
        cast: Cast,
        shared: &mut Shared,
    ) -> Result<Box<dyn Match>, FileError>;

    /// The last match has been decided.
    fn move_on(&mut self) {}
}

/// How things stand on this machine, once the log has been played.
pub(crate) struct Moment<'a> {
    /// What this machine's people have held, for the ticks that the log has yet to reach.
    pub(crate) ahead: &'a [Inputs],
    /// It is neither catching up, nor hidden behind the room.
    pub(crate) is_seen: bool,
    /// It is for this machine to act for bots.
    pub(crate) is_steward: bool,
}

pub(crate) struct Ending {
    /// The ticks, or commands, that a record of it has.
    pub(crate) length: Tick,
    pub(crate) checksum: Checksum,
    /// With everyone as the room knows them.
    pub(crate) report: Option<Report>,
}

/// One match on one machine. What decides it must follow from the log alone.
///
/// As a scene it ticks only while it has the focus, and closes to go back to the room. It names a
/// running game while Esc is to ask about leaving.
pub(crate) trait Match: Scene {
    /// Whether its ticks move anything but clocks.
    fn is_real_time(&self) -> bool;

    fn apply_tick(&mut self, inputs: &Inputs);

    /// Any machine may have sent anything.
    fn apply_command(&mut self, _: &Command) {}

    fn checksum(&self) -> u64;

    /// What this machine's people hold. They have the controls only with `has_focus`.
    fn hands(&mut self, _has_focus: bool, _: &Shared) -> Inputs {
        Inputs::default()
    }

    /// On every tick.
    fn follow(&mut self, moment: &Moment, shared: &mut Shared);

    fn take_commands(&mut self) -> Vec<Vec<u8>> {
        Vec::new()
    }

    fn ending(&self) -> Option<Ending>;

    /// Saves what there is to save. Called once, however the match ends.
    fn conclude(&mut self, _: &mut Shared) {}
}
