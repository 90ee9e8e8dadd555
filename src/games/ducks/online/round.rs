//! All of a round that is rolled back: its world, its bots and its countdown.

use crate::base::Tick;
use crate::games::ducks::bot::{Bot, Skill};
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Buttons, Event, Inputs, Player, World};
use crate::net::{Simulation, room};

/// The countdown before a round.
pub(crate) const LEAD_IN: Tick = 135;
const KNOWN_BUTTONS: u16 = 0x7f;

#[derive(Clone)]
pub(crate) struct Round {
    pub(crate) world: World,
    /// With the countdown, and with the time since the round's end.
    pub(crate) age: Tick,
    /// What the last step gave the world, if it moved it.
    pub(super) played: Option<Inputs>,
    /// Each duck, with the skill of a bot in its seat, and that bot while there is one.
    pilots: Vec<(Player, Skill, Option<Bot>)>,
}

impl Round {
    pub(crate) fn new(world: World, lineup: &Lineup) -> Self {
        let pilots = lineup
            .0
            .iter()
            .map(|member| (member.player, member.bot.unwrap_or(Skill::Normal), None));
        Self { world, age: 0, played: None, pilots: pilots.collect() }
    }

    /// Past its countdown, for a benchmark.
    pub(crate) fn under_way(world: World) -> Self {
        let lineup = Lineup::free_for_all(world.ducks().len(), []);
        Self { age: LEAD_IN, ..Self::new(world, &lineup) }
    }
}

impl Simulation for Round {
    type Event = Event;

    fn step(&mut self, held: &room::Inputs) -> Vec<Event> {
        (self.age, self.played) = (self.age + 1, None);
        if self.age <= LEAD_IN || self.world.outcome().is_some() {
            return Vec::new();
        }
        let (world, mut inputs) = (&self.world, Inputs::default());
        for (player, skill, bot) in &mut self.pilots {
            let Some(buttons) = held[player.index()] else {
                let seed = || u64::from(world.checksum()) ^ u64::from(player.number());
                let board = || {
                    Bot::new(*player, *skill, seed())
                        .beside_people(held.iter().any(Option::is_some))
                };
                bot.get_or_insert_with(board).press(world, &mut inputs);
                continue;
            };
            (*bot, inputs[player.index()]) = (None, Buttons((buttons & KNOWN_BUTTONS) as u8));
        }
        self.played = Some(inputs);
        self.world.step(&inputs)
    }
}
