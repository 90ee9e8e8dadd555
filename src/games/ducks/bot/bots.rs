use super::Bot;
use crate::base::Random;
use crate::games::ducks::lineup::Member;
use crate::games::ducks::rules::{Inputs, World};

/// The bots that one machine runs in one round.
#[derive(Default)]
pub(crate) struct Bots(pub(crate) Vec<Bot>);

impl Bots {
    /// Of those members that are bots. They draw their seeds in this order.
    pub(crate) fn of(members: &[Member], seeds: &mut Random) -> Self {
        let has_people = members.iter().any(|member| member.bot.is_none());
        let bot = |member: &Member| {
            Some(Bot::new(member.player, member.bot?, seeds.seed()).beside_people(has_people))
        };
        Self(members.iter().filter_map(bot).collect())
    }

    /// Adds what they hold in the coming tick to what the people do.
    pub(crate) fn press(&mut self, world: &World, mut inputs: Inputs) -> Inputs {
        if world.outcome().is_none() {
            self.0.iter_mut().for_each(|bot| bot.press(world, &mut inputs));
        }
        inputs
    }
}
