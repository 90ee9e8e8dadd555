//! A battle between two machines, as a function of a room's log.
//!
//! Each side first shows only the seal of its army, and the army once both are sealed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bout::{Bout, Encounter};
use super::force_file::ForceFile;
use super::rules::{Command, Force, Side};
use crate::base::{Checksum, TICKS_PER_SECOND, Tick};
use crate::net::room::{self, decode};
use crate::net::{Envelope, Seal};
use crate::stage::online::Contender;
use crate::store::Document;

/// A rival waits so long for someone who has gone while shopping, or who does not show their army.
const SHOPPER_AWAITED: Tick = 10 * TICKS_PER_SECOND;
const ARMY_AWAITED: Tick = 5 * TICKS_PER_SECOND;

#[derive(Serialize, Deserialize)]
pub(super) enum Word {
    Sealed(Seal),
    /// A [`ForceFile`], as JSON.
    Shown(Envelope<String>),
    /// The steward's purchase for a side that has made none.
    Bought(String),
    /// With the number of commands before it.
    Order(usize, Command),
}

#[derive(Default)]
pub(super) struct Muster {
    pub(super) seal: Option<Seal>,
    pub(super) force: Option<Force>,
    away_for: Tick,
}

pub(super) struct Duel {
    /// With no forces.
    pub(super) setting: Encounter,
    pub(super) gold: u64,
    pub(super) players: [Contender; 2],
    pub(super) musters: [Muster; 2],
    pub(super) bout: Option<Bout>,
    seed: u64,
    /// Since the shopping ended.
    showing_for: Option<Tick>,
}

impl Duel {
    pub(super) fn new(setting: Encounter, gold: u64, players: [Contender; 2], seed: u64) -> Self {
        Self {
            setting,
            gold,
            players,
            musters: Default::default(),
            bout: None,
            seed,
            showing_for: None,
        }
    }

    /// Whether it is for a bot to give this side's orders.
    pub(super) fn is_unmanned(&self, side: Side) -> bool {
        self.musters[side as usize].away_for > 0
    }

    pub(super) fn is_showing(&self) -> bool {
        self.showing_for.is_some()
    }

    /// Whether it is for the steward to buy this side's army.
    pub(super) fn has_defaulted(&self, side: Side) -> bool {
        let Muster { seal, force, .. } = &self.musters[side as usize];
        force.is_none()
            && self.showing_for.is_some_and(|ticks| seal.is_none() || ticks > ARMY_AWAITED)
    }

    pub(super) fn tick(&mut self, inputs: &room::Inputs) {
        for (muster, player) in self.musters.iter_mut().zip(self.players) {
            muster.away_for = if inputs[player.seat()].is_none() { muster.away_for + 1 } else { 0 };
        }
        let is_done = |side: Side| {
            self.musters[side as usize].seal.is_some() || self.players[side as usize].bot.is_some()
        };
        let is_given_up_on = |side: Side| {
            is_done(side.other()) && self.musters[side as usize].away_for > SHOPPER_AWAITED
        };
        if self.is_showing()
            || Side::BOTH.into_iter().all(|side| is_done(side) || is_given_up_on(side))
        {
            *self.showing_for.get_or_insert(0) += 1;
        }
    }

    pub(super) fn hear(&mut self, command: &room::Command) -> Option<()> {
        let (side, word): (Side, Word) = decode(&command.bytes)?;
        let player = self.players[side as usize];
        let is_theirs = player.bot.is_none() && player.machine == command.machine;
        let Muster { seal, force, .. } = &self.musters[side as usize];
        match word {
            Word::Sealed(seal) if is_theirs && !self.is_showing() => {
                self.musters[side as usize].seal = Some(seal)
            }
            Word::Shown(envelope)
                if force.is_none() && *seal == Some(envelope.seal(player.seat())) =>
            {
                self.deploy(side, &envelope.content)?
            }
            Word::Bought(army) if command.is_stewards && self.has_defaulted(side) => {
                self.deploy(side, &army)?
            }
            Word::Order(number, order)
                if is_theirs || command.is_stewards && self.is_unmanned(side) =>
            {
                let bout = self.bout.as_mut().filter(|bout| bout.commands.len() == number)?;
                (bout.battle.side_to_act() == side && order.fits(&bout.encounter.rules))
                    .then_some(())?;
                bout.apply(order).ok()?;
            }
            _ => {}
        }
        Some(())
    }

    /// `None` for an army that the shop would not have sold.
    fn deploy(&mut self, side: Side, army: &str) -> Option<()> {
        let (document, rules) =
            (Document::from_text("an army", army).ok()?, Arc::clone(&self.setting.rules));
        let file: ForceFile = document.root().parse().ok()?;
        let mut free = side.camp() & !self.setting.setting.terrain.obstacles();
        let force = file.side(&document.root(), &rules, &mut free).ok()?;
        let is_plain = force.army.iter().all(|troop| {
            !troop.is_vital && troop.arrives.is_none() && rules.units[troop.unit].fights()
        });
        (is_plain && force.cost(&rules) <= self.gold).then_some(())?;
        self.musters[side as usize].force = Some(force);
        let forces = [self.musters[0].force.clone()?, self.musters[1].force.clone()?];
        self.bout = Some(Bout::new(Encounter { forces, ..self.setting.clone() }, self.seed));
        Some(())
    }

    pub(super) fn checksum(&self) -> Checksum {
        let mut sum = Checksum::new();
        for stack in self.bout.iter().flat_map(|bout| &bout.battle.stacks) {
            sum.add(stack.lost() as i64).add(stack.at.x).add(stack.at.y);
        }
        *sum.add(self.bout.as_ref().map_or(-1, |bout| bout.history.len() as i64))
    }
}
