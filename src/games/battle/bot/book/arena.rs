//! Trying a purchase in battle.

use std::sync::Arc;

use crate::base::Random;
use crate::games::battle::bot::position::{BOTH_ARMIES, Position, Prices};
use crate::games::battle::bot::{Skill, decide, deploy};
use crate::games::battle::rules::{
    Battle, Command, Force, Outcome, Rules, SeededDice, Setting, Side, Terrain, Unheard,
};

/// Where both sides play at one skill, on the plain field.
pub(super) struct Arena {
    pub(super) rules: Arc<Rules>,
    pub(super) skill: Skill,
    /// A battle that lasts longer goes to whoever has more left.
    pub(super) most_rounds: u32,
}

/// How a purchase did over some battles.
#[derive(Default)]
pub(super) struct Record {
    /// 100 for each win, and 50 for each draw.
    pub(super) score: u32,
    /// Its lead at the end of each, in percent of both armies. It tells a near miss from a rout.
    pub(super) margin: i64,
    /// The spell of every casting.
    pub(super) casts: Vec<usize>,
}

impl Arena {
    /// A battle against each opponent with its seed, on the left and on the right in turn.
    pub(super) fn try_out(&self, force: &Force, trials: &[(&Force, u64)]) -> Record {
        let mut record = Record::default();
        for (&(opponent, seed), own) in trials.iter().zip(Side::BOTH.into_iter().cycle()) {
            let forces = Side::BOTH.map(|side| if side == own { force } else { opponent });
            self.fight(forces, own, &mut Random::new(seed), &mut record);
        }
        record
    }

    fn fight(&self, forces: [&Force; 2], own: Side, random: &mut Random, record: &mut Record) {
        let mut dice = SeededDice::new(random.seed(), &[]);
        let placed = Side::BOTH.map(|side| {
            let mut force = forces[side as usize].clone();
            deploy(&mut force, &self.rules, side, side.camp(), &Terrain::default(), random);
            force
        });
        let mut battle = Battle::new(Arc::clone(&self.rules), &placed, Setting::default());
        while battle.outcome.is_none() && battle.round <= self.most_rounds {
            let command = decide(self.skill, &battle, random);
            if let Command::Cast(casting) = command
                && battle.side_to_act() == own
            {
                record.casts.push(casting.spell);
            }
            let played = battle.apply(command, &mut dice, &mut Unheard);
            played.expect("the computer asks only what is allowed");
        }
        let prices = Prices::of(&battle);
        let end = Position::new(&battle, &prices);
        let margin = (end.army_worth(own) - end.army_worth(own.other())) * 100 / BOTH_ARMIES;
        record.margin += margin;
        record.score += match battle.outcome {
            Some(Outcome::Won(side)) => 100 * u32::from(side == own),
            Some(Outcome::Draw) => 50,
            None => (50 + 50 * margin.signum()) as u32,
        };
    }
}
