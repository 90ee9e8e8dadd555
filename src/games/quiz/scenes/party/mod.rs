//! The party's screens: its seats, the game, and its result.

mod intents;
mod online;
mod play;
mod result;
mod setup;
mod sounds;

use std::sync::Arc;

pub(crate) use self::online::QuizTable;
pub(super) use self::setup::Setup;

use self::play::Play;
use crate::games::quiz::bank::built_in;
use crate::games::quiz::flow::{Memory, PartyChoices};
use crate::games::quiz::rules::party::Skill;
use crate::games::quiz::rules::{Bank, Rules};
use crate::games::quiz::view::party::Member;
use crate::input::{Device, Seats};
use crate::stage::{Identity, Scene, Shared};

/// Someone alone gets this many bots to play against, unless some are seated already.
const RIVALS: usize = 3;

/// All that a game is made from.
#[derive(Clone)]
struct Plan {
    bank: Bank,
    rules: Arc<Rules>,
    choices: PartyChoices,
}

impl Plan {
    /// As the seats were last set, for those who have joined. If nobody has, whoever asked does.
    fn new(bank: Bank, rules: Arc<Rules>, shared: &mut Shared) -> Self {
        if shared.company.is_empty() {
            let pad = shared.devices.pressed().iter().find_map(|press| press.pad());
            shared.seat_guest(0, pad.map_or(Device::Keys(0), Device::Pad));
        }
        let mut plan = Self { bank, rules, choices: shared.saves.load::<Memory>().party };
        if plan.members(shared).len() < 2 {
            let free = (0..Seats::COUNT).filter(|&seat| shared.company.get(seat).is_none());
            free.take(RIVALS).for_each(|seat| plan.choices.bots[seat] = Some(Skill::Normal));
        }
        plan
    }

    /// In the order of their seats. No bot wears a colour that someone else does.
    fn members(&self, shared: &Shared) -> Vec<Member> {
        let mut taken: Vec<_> = shared.company.people().map(|person| person.who.colour).collect();
        let member = |seat: usize| match shared.company.get(seat) {
            Some(person) => Some(Member { who: person.who, skill: None }),
            None => {
                let (skill, mut who) = (self.choices.bots[seat]?, Identity::guest(seat));
                who.colour = who.colour.or_free(&taken);
                taken.push(who.colour);
                Some(Member { who, skill: Some(skill) })
            }
        };
        (0..Seats::COUNT).filter_map(member).collect()
    }
}

/// With no set-up screen.
pub(crate) fn quick_game(bank: Bank, rules: Arc<Rules>, shared: &mut Shared) -> Box<dyn Scene> {
    let plan = Plan::new(bank, rules, shared);
    Box::new(Play::new(plan, shared))
}

/// A bot in every seat.
pub(crate) fn busiest_game(rules: Arc<Rules>, shared: &mut Shared) -> Box<dyn Scene> {
    let choices = PartyChoices { bots: [Some(Skill::Hard); Seats::COUNT], ..Default::default() };
    Box::new(Play::new(Plan { bank: built_in(shared.language()), rules, choices }, shared))
}
