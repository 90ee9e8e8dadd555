use serde::{Deserialize, Serialize};

use crate::base::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Skill {
    Easy,
    Normal,
    Hard,
    /// Presses buttons at random: the yardstick for the others.
    Random,
}

/// All that sets one level of bot apart from another.
#[derive(Debug)]
pub(super) struct Traits {
    pub(super) thinks_every: Tick,
    /// How long an enemy's bomb lies there before it is taken for a danger.
    pub(super) reaction: Tick,
    /// How much longer, for each of the enemy's bombs that is there already.
    pub(super) distraction: Tick,
    /// How many of the enemy's bombs it overlooks until the last moment.
    pub(super) lapse_percent: u32,
    /// The longest pause that it takes, when safe, after getting somewhere.
    pub(super) dawdle: Tick,
    /// How long its last fuseless bomb lies there before it thinks of the detonator.
    pub(super) detonates_after: Tick,
    /// How often it bombs a nearby enemy on the off chance: when calm, and at its most daring.
    pub(super) attack_percent: (u32, u32),
    /// How strongly it is drawn towards enemies, in points a tile.
    pub(super) aggression: i32,
    /// It fetches power-ups from no further than this many tiles.
    pub(super) greed: u32,
    /// It expects one bomb to set off another.
    pub(super) sees_chains: bool,
    /// Without this, it takes no flame to be longer than its own.
    pub(super) judges_reach: bool,
    pub(super) spots_mines: bool,
    /// It lays a bomb while others are ticking around it, and aims bombs and carts at enemies.
    pub(super) keeps_its_head: bool,
    /// It keeps out of dead ends near monsters, and shuts them off with bombs.
    pub(super) minds_monsters: bool,
    /// It sets traps, and reckons with the bombs that enemies are about to lay.
    pub(super) is_cunning: bool,
    /// How long before a closing wall falls it knows where. The spiral is always the same.
    pub(super) wall_foresight: Tick,
}

impl Skill {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Random];

    pub(super) fn traits(self) -> Option<&'static Traits> {
        match self {
            Self::Easy => Some(&Traits {
                thinks_every: 16,
                reaction: 90,
                distraction: 16,
                lapse_percent: 50,
                dawdle: 70,
                detonates_after: 130,
                attack_percent: (3, 3),
                aggression: 2,
                greed: 4,
                sees_chains: false,
                judges_reach: false,
                spots_mines: false,
                keeps_its_head: false,
                minds_monsters: false,
                is_cunning: false,
                wall_foresight: 30,
            }),
            Self::Normal => Some(&Traits {
                thinks_every: 10,
                reaction: 36,
                distraction: 48,
                lapse_percent: 10,
                dawdle: 12,
                detonates_after: 80,
                attack_percent: (20, 45),
                aggression: 5,
                greed: 9,
                sees_chains: true,
                judges_reach: true,
                spots_mines: true,
                keeps_its_head: true,
                minds_monsters: true,
                is_cunning: false,
                wall_foresight: 60,
            }),
            Self::Hard => Some(&Traits {
                thinks_every: 8,
                reaction: 14,
                distraction: 42,
                lapse_percent: 0,
                dawdle: 0,
                detonates_after: 0,
                attack_percent: (15, 50),
                aggression: 6,
                greed: 30,
                sees_chains: true,
                judges_reach: true,
                spots_mines: true,
                keeps_its_head: true,
                minds_monsters: true,
                is_cunning: true,
                wall_foresight: 250,
            }),
            Self::Random => None,
        }
    }
}
