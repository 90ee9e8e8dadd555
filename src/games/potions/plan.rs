//! Who plays what. The set-up screens, the command line, the playlist and a replay each make one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bot::Skill;
use super::rules::{Kind, MOST_PLAYERS, Room, Rules, Variant, World};
use crate::base::Tick;
use crate::stage::Identity;
use crate::ui::{Msg, Text};

pub(super) const BEAT: Tick = 45;
pub(super) const COUNTDOWN: Tick = 3 * BEAT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(super) who: Identity,
    pub(super) bot: Option<Skill>,
    /// Whether they start with the automatic choice.
    pub(super) auto: bool,
}

impl Member {
    /// Rivals have enough to watch, so they start with the automatic choice.
    pub(super) fn person(who: Identity, kind: Kind) -> Self {
        Self { who, bot: None, auto: kind == Kind::Versus }
    }

    /// In a seat and a colour that none of the others has.
    pub(crate) fn bot(skill: Skill, others: &[Self]) -> Self {
        let is_free = |&seat: &usize| others.iter().all(|other| other.who.seat() != seat);
        let mut who = Identity::guest((0..).find(is_free).unwrap_or(0));
        let worn: Vec<_> = others.iter().map(|other| other.who.colour).collect();
        who.colour = who.colour.or_free(&worn);
        Self { who, bot: Some(skill), auto: false }
    }

    pub(super) fn name(self) -> Text {
        match self.bot {
            Some(_) => Msg::BOT.with("number", self.who.seat() as u32 + 1),
            None => self.who.label(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(super) rules: Arc<Rules>,
    pub(super) variant: Variant,
    pub(super) crew: Vec<Member>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unplayable {
    #[error("the rules have no such mode, lesson or difficulty")]
    Variant,
    #[error("this mode is for one player, not {0}; coop and versus are for more")]
    NotAlone(usize),
    #[error("coop and versus are for 2 to {MOST_PLAYERS} players, not {0}")]
    CrewSize(usize),
}

impl Plan {
    pub(crate) fn new(
        rules: Arc<Rules>,
        variant: Variant,
        crew: Vec<Member>,
    ) -> Result<Self, Unplayable> {
        let is_listed = match variant.kind {
            Kind::Solo(mode) => mode < rules.modes.len(),
            Kind::Lesson(lesson) => lesson < rules.lessons.len(),
            Kind::Coop | Kind::Versus => true,
        };
        match (variant.kind.is_for_several(), crew.len()) {
            _ if !is_listed || variant.difficulty >= rules.difficulties.len() => {
                Err(Unplayable::Variant)
            }
            (false, 1) | (true, 2..=MOST_PLAYERS) => Ok(Self { rules, variant, crew }),
            (false, count) => Err(Unplayable::NotAlone(count)),
            (true, count) => Err(Unplayable::CrewSize(count)),
        }
    }

    /// The skills are those of the bots that play beside the people.
    pub(crate) fn for_guests(
        rules: &Arc<Rules>,
        variant: Variant,
        people: usize,
        bots: &[Skill],
    ) -> Result<Self, Unplayable> {
        if people + bots.len() > MOST_PLAYERS {
            return Err(Unplayable::CrewSize(people + bots.len()));
        }
        let guest = |seat| Member::person(Identity::guest(seat), variant.kind);
        let mut crew: Vec<_> = (0..people).map(guest).collect();
        bots.iter().for_each(|&skill| crew.push(Member::bot(skill, &crew)));
        match variant.kind {
            Kind::Lesson(_) => {
                Self::new(rules.for_lessons(), Variant { difficulty: 0, ..variant }, crew)
            }
            _ => Self::new(Arc::clone(rules), variant, crew),
        }
    }

    /// As it is before the countdown.
    pub(super) fn world(&self, seed: u64) -> World {
        let mut world = World::new(Arc::clone(&self.rules), self.variant, self.crew.len(), seed);
        world.lead_in = COUNTDOWN;
        world.alchemists_mut().zip(&self.crew).for_each(|(one, member)| one.auto = member.auto);
        world
    }

    /// Only a lesson has a room of its own.
    pub(super) fn room(&self, seed: u64) -> Room {
        match self.variant.kind {
            Kind::Lesson(lesson) => self.rules.lessons[lesson].room,
            _ => Room::ALL[(seed % Room::ALL.len() as u64) as usize],
        }
    }

    pub(super) fn title(&self) -> Text {
        title_of(self.variant.kind, &self.rules)
    }
}

pub(super) fn title_of(kind: Kind, rules: &Rules) -> Text {
    match kind {
        Kind::Solo(mode) => rules.modes[mode].id.named(rules.modes[mode].name.as_ref()).into(),
        Kind::Lesson(lesson) => rules.lessons[lesson].title().into(),
        Kind::Coop => Msg::COOP.into(),
        Kind::Versus => Msg::RIVALS.into(),
    }
}
