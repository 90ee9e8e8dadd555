//! What the battle's screens know of an online battle.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::waiting::Waiting;
use crate::base::{Random, TICKS_PER_SECOND, Tick};
use crate::games::battle::bot::Skill;
use crate::games::battle::bout::{Bout, Encounter};
use crate::games::battle::duel::{Duel, Word};
use crate::games::battle::force_file::ForceFile;
use crate::games::battle::rules::{Command, Force, Side, Ware};
use crate::games::battle::scenes::Camp;
use crate::games::battle::scenes::handover::Handover;
use crate::games::battle::scenes::muster::{Occasion, Terms, Verdict};
use crate::games::battle::scenes::seating::Seating;
use crate::games::battle::scenes::shop::Shop;
use crate::games::battle::scoring::Commanders;
use crate::net::Envelope;
use crate::net::room::encode;
use crate::stage::online::{BotSkill, Cast};
use crate::stage::{Scene, Shared};

/// What has been sent and has had no effect by then, since it came at a wrong moment, is sent anew.
const SENT_ANEW_AFTER: Tick = 2 * TICKS_PER_SECOND;

/// Between this machine's screens and the log.
pub(in crate::games::battle::scenes) struct Wire {
    pub(super) duel: Duel,
    pub(super) cast: Cast,
    pub(super) is_steward: bool,
    pub(super) envelopes: [Option<Envelope<String>>; 2],
    pub(super) outbox: Vec<Vec<u8>>,
    /// For each side: how things stood when it last spoke, and how long ago that was.
    spoken: [Option<(Stand, Tick)>; 2],
}

/// Whether the armies are being shown, and the number of commands so far.
type Stand = (bool, Option<usize>);

impl Wire {
    pub(super) fn new(duel: Duel, cast: Cast) -> Self {
        let (is_steward, envelopes, outbox, spoken) = Default::default();
        Self { duel, cast, is_steward, envelopes, outbox, spoken }
    }

    pub(in crate::games::battle::scenes) fn is_own(&self, side: Side) -> bool {
        self.cast.local(self.duel.players[side as usize].seat()).is_some()
    }

    /// The bot that this machine runs for this side, if any.
    pub(in crate::games::battle::scenes) fn computer_for(&self, side: Side) -> Option<Skill> {
        let skill = match self.is_own(side) {
            true if self.cast.autopilot.is_some() => self.cast.autopilot,
            _ if self.is_steward && self.duel.is_unmanned(side) => {
                self.duel.players[side as usize].bot.or(Some(BotSkill::Normal))
            }
            _ => None,
        };
        skill.map(skill_of)
    }

    pub(in crate::games::battle::scenes) fn bout(&self) -> Option<&Bout> {
        self.duel.bout.as_ref()
    }

    fn stand(&self) -> Stand {
        (self.duel.is_showing(), self.bout().map(|bout| bout.commands.len()))
    }

    pub(super) fn pass_time(&mut self) {
        self.spoken.iter_mut().flatten().for_each(|(_, ago)| *ago = ago.saturating_add(1));
    }

    /// Whether what was last said for this side is still on its way.
    pub(in crate::games::battle::scenes) fn has_spoken(&self, side: Side) -> bool {
        self.spoken[side as usize]
            .is_some_and(|(stand, ago)| stand == self.stand() && ago < SENT_ANEW_AFTER)
    }

    pub(super) fn say(&mut self, side: Side, word: Word) {
        self.spoken[side as usize] = Some((self.stand(), 0));
        self.outbox.push(encode(&(side, word)));
    }

    /// For the battle as it is after so many commands.
    pub(in crate::games::battle::scenes) fn order(
        &mut self,
        side: Side,
        number: usize,
        command: Command,
    ) {
        self.say(side, Word::Order(number, command));
    }

    pub(super) fn write_down(&self, force: &Force) -> String {
        serde_json::json!(ForceFile::of(force, &self.duel.setting.rules)).to_string()
    }

    pub(super) fn seal(&mut self, side: Side, force: &Force) {
        let envelope = Envelope::new(self.write_down(force));
        self.say(side, Word::Sealed(envelope.seal(self.duel.players[side as usize].seat())));
        self.envelopes[side as usize] = Some(envelope);
    }

    /// One of this machine's that has yet to shop.
    pub(super) fn shopper(&self) -> Option<Side> {
        let must_shop = |&side: &Side| self.is_own(side) && self.envelopes[side as usize].is_none();
        Side::BOTH
            .into_iter()
            .find(must_shop)
            .filter(|_| !self.duel.is_showing() && self.cast.autopilot.is_none())
    }
}

pub(super) fn skill_of(skill: BotSkill) -> Skill {
    match skill {
        BotSkill::Random => Skill::Random,
        BotSkill::Easy => Skill::Easy,
        BotSkill::Normal => Skill::Normal,
        BotSkill::Hard => Skill::Hard,
    }
}

#[derive(Clone)]
pub(super) struct Tryst {
    pub(super) camp: Camp,
    pub(super) wire: Rc<RefCell<Wire>>,
    /// The one that is getting ready.
    pub(super) side: Side,
}

impl Tryst {
    /// The shop of whoever here has yet to go there, or else the wait for the battle.
    pub(super) fn muster(&self) -> Box<dyn Scene> {
        let wire = self.wire.borrow();
        let Some(side) = wire.shopper() else {
            return Box::new(Waiting::new(Rc::clone(&self.wire)));
        };
        let occasion = Rc::new(Self { side, ..self.clone() });
        match wire.is_own(side.other()) {
            true => Box::new(Handover::new(occasion, Seating::Alone)),
            false => Box::new(Shop::new(occasion, Seating::Alone)),
        }
    }
}

impl Occasion for Tryst {
    fn camp(&self) -> &Camp {
        &self.camp
    }

    fn commanders(&self) -> Commanders {
        Commanders::new(self.wire.borrow().duel.players.map(|one| one.person()))
    }

    fn terms(&self) -> Terms {
        let (wire, side) = (self.wire.borrow(), self.side);
        Terms {
            rules: Arc::clone(&self.camp.rules),
            side,
            gold: wire.duel.gold,
            veterans: None,
            for_sale: Ware::all(&self.camp.rules).collect(),
            camp: side.camp(),
            is_last: side == Side::Right || !wire.is_own(Side::Right),
        }
    }

    fn last_army(&self) -> Force {
        self.camp.choices().last_army(self.side, self.wire.borrow().duel.gold, &self.camp.rules)
    }

    fn remember(&self, force: &Force, shared: &mut Shared) {
        self.camp.remember(self.side, force, shared);
    }

    fn suggestion(&self, random: &mut Random) -> Force {
        self.camp.recruiter.suggestion(self.wire.borrow().duel.gold, self.side, random)
    }

    fn encounter(&self, force: &Force) -> Encounter {
        let mut encounter = self.wire.borrow().duel.setting.clone();
        encounter.forces[self.side as usize] = force.clone();
        encounter
    }

    fn march(self: Rc<Self>, force: Force, _: Seating, _: &mut Shared) -> Box<dyn Scene> {
        self.wire.borrow_mut().seal(self.side, &force);
        self.muster()
    }

    fn again(&self, _: Seating, _: &mut Shared) -> Box<dyn Scene> {
        self.muster()
    }

    /// The log has it.
    fn keep(&self, _: &Bout, _: &mut Shared) {}

    fn conclude(&self, _: &Bout, _: &mut Shared) -> Verdict {
        Verdict::Online
    }

    fn wire(&self) -> Option<&RefCell<Wire>> {
        Some(&self.wire)
    }
}
