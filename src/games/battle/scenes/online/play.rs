//! An online battle on this machine: its screens, and the bots that it runs.

use std::cell::RefCell;
use std::rc::Rc;

use super::Wire;
use super::tryst::Tryst;
use crate::audio::Song;
use crate::base::Random;
use crate::games::battle::bot::{decide, deploy};
use crate::games::battle::duel::{Duel, Word};
use crate::games::battle::rules::{Force, Side};
use crate::games::battle::scenes::Camp;
use crate::games::battle::scenes::fight::Fight;
use crate::games::battle::scenes::muster::Occasion;
use crate::games::battle::scenes::seating::Seating;
use crate::net::room;
use crate::stage::online::{Cast, Ending, Match, Moment};
use crate::stage::{Face, GameInfo, Guard, Next, Scene, Shared, Stack};
use crate::ui::{Canvas, Msg};

pub(super) struct Play {
    tryst: Tryst,
    screens: Stack,
    is_fighting: bool,
    was_seen: bool,
    has_told_of_rival: bool,
    /// It has had the focus since the last tick.
    has_ticked: bool,
    /// For the bots' whims, which are no part of the log.
    random: Random,
}

impl Play {
    pub(super) fn new(duel: Duel, camp: Camp, cast: Cast, shared: &mut Shared) -> Self {
        let (random, wire) =
            (Random::new(shared.seeds.seed()), Rc::new(RefCell::new(Wire::new(duel, cast))));
        let (tryst, mut screens) = (Tryst { camp, wire, side: Side::Left }, Stack::default());
        screens.apply(Next::Push(tryst.muster()), shared);
        Self {
            tryst,
            screens,
            is_fighting: false,
            was_seen: true,
            has_told_of_rival: false,
            has_ticked: true,
            random,
        }
    }

    fn show(&mut self, scene: Box<dyn Scene>, shared: &mut Shared) {
        self.screens.apply(Next::EXIT, shared);
        self.screens.apply(Next::Push(scene), shared);
    }

    fn buy_for(&mut self, side: Side) -> Force {
        let mut force = Tryst { side, ..self.tryst.clone() }.suggestion(&mut self.random);
        let setting = &self.tryst.wire.borrow().duel.setting;
        deploy(
            &mut force,
            &setting.rules,
            side,
            side.camp(),
            &setting.setting.terrain,
            &mut self.random,
        );
        force
    }

    /// Shows this machine's armies once it is safe to, and buys those that are for it to buy.
    fn muster(&mut self, side: Side) {
        let cell = Rc::clone(&self.tryst.wire);
        let wire = cell.borrow();
        let (muster, envelope) =
            (&wire.duel.musters[side as usize], wire.envelopes[side as usize].clone());
        let must_seal = wire.is_own(side)
            && wire.cast.autopilot.is_some()
            && envelope.is_none()
            && !wire.duel.is_showing();
        let must_buy = wire.is_steward && wire.duel.has_defaulted(side);
        let must_show = envelope.filter(|_| wire.duel.is_showing() && muster.seal.is_some());
        if wire.has_spoken(side) || muster.force.is_some() {
            return;
        }
        drop(wire);
        let force = (must_seal || must_buy).then(|| self.buy_for(side));
        let mut wire = cell.borrow_mut();
        match (force, must_show) {
            (Some(force), _) if must_seal => wire.seal(side, &force),
            (Some(force), _) => {
                let army = wire.write_down(&force);
                wire.say(side, Word::Bought(army))
            }
            (None, Some(envelope)) => wire.say(side, Word::Shown(envelope)),
            (None, None) => {}
        }
    }

    /// Whoever is still in the shop cannot see that the other is waiting.
    fn tell_of_ready_rival(&mut self, shared: &mut Shared) {
        let wire = self.tryst.wire.borrow();
        let is_ready =
            |&side: &Side| !wire.is_own(side) && wire.duel.musters[side as usize].seal.is_some();
        if let Some(rival) = wire.shopper().map(Side::other).filter(is_ready)
            && !std::mem::replace(&mut self.has_told_of_rival, true)
        {
            let name = wire.duel.players[rival as usize].label();
            shared.notices.post(Msg::RIVAL_READY.with("name", name));
        }
    }

    /// The fight's own screen does it, at the pace of its pictures, for as long as it is on top.
    fn command_unseen(&mut self) {
        let mut wire = self.tryst.wire.borrow_mut();
        let Some(bout) = wire.bout().filter(|bout| bout.battle.outcome.is_none()) else { return };
        let (side, number) = (bout.battle.side_to_act(), bout.commands.len());
        if let Some(skill) = wire.computer_for(side).filter(|_| !wire.has_spoken(side)) {
            let command = decide(skill, &bout.battle, &mut self.random);
            wire.order(side, number, command);
        }
    }
}

impl Match for Play {
    fn is_real_time(&self) -> bool {
        false
    }

    fn apply_tick(&mut self, inputs: &room::Inputs) {
        self.tryst.wire.borrow_mut().duel.tick(inputs);
    }

    fn apply_command(&mut self, command: &room::Command) {
        self.tryst.wire.borrow_mut().duel.hear(command);
    }

    fn checksum(&self) -> u64 {
        self.tryst.wire.borrow().duel.checksum().into()
    }

    fn follow(&mut self, moment: &Moment, shared: &mut Shared) {
        self.tryst.wire.borrow_mut().is_steward = moment.is_steward;
        self.tryst.wire.borrow_mut().pass_time();
        Side::BOTH.into_iter().for_each(|side| self.muster(side));
        self.tell_of_ready_rival(shared);
        let is_on_top = std::mem::take(&mut self.has_ticked) && self.screens.depth() == 1;
        if !is_on_top && self.random.chance(2) {
            self.command_unseen();
        }
        let has_just_appeared = !std::mem::replace(&mut self.was_seen, moment.is_seen);
        let is_due = moment.is_seen && (has_just_appeared || !self.is_fighting);
        let bout = self.tryst.wire.borrow().bout().filter(|_| is_due).cloned();
        if let Some(bout) = bout {
            let fight = Fight::new(Rc::new(self.tryst.clone()), bout, Seating::Alone, shared);
            self.is_fighting = true;
            self.show(Box::new(fight), shared);
            shared.guard.raise(Guard::Question);
        }
    }

    fn take_commands(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.tryst.wire.borrow_mut().outbox)
    }

    fn ending(&self) -> Option<Ending> {
        let wire = self.tryst.wire.borrow();
        let bout = wire.bout().filter(|bout| bout.battle.outcome.is_some())?;
        let report = Some(self.tryst.commanders().report(bout));
        Some(Ending { length: bout.commands.len() as u32, checksum: wire.duel.checksum(), report })
    }
}

impl Scene for Play {
    fn name(&self) -> String {
        self.screens.top().map(Scene::name).unwrap_or_default()
    }

    /// Going back from the first of its screens is asking to leave.
    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.has_ticked = true;
        self.screens.tick_within(shared);
        if self.screens.top().is_some() {
            return Next::Stay;
        }
        self.is_fighting = false;
        self.show(self.tryst.muster(), shared);
        Next::Pop(1)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.screens.draw(canvas, shared);
    }

    fn song(&self) -> Option<Song> {
        self.screens.song()
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        self.screens.top()?.running_game().filter(|_| self.ending().is_none())
    }

    fn face(&self, seat: Option<usize>) -> Face {
        self.screens.top().map_or(Face::Menu, |top| top.face(seat))
    }
}
