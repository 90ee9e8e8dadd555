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
    /// How long another duck's bomb lies there before it is taken for a danger.
    pub(super) reaction: Tick,
    /// The longest pause that it takes, when safe, after getting somewhere.
    pub(super) dawdle: Tick,
    /// How long its last fuseless bomb lies there before it thinks of the detonator.
    pub(super) detonates_after: Tick,
    /// How often it bombs a nearby enemy on the off chance.
    pub(super) attack_percent: u32,
    /// How strongly it is drawn towards enemies, in points a tile.
    pub(super) aggression: i32,
    /// It fetches power-ups from no further than this many tiles.
    pub(super) greed: u32,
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
                reaction: 80,
                dawdle: 70,
                detonates_after: 130,
                attack_percent: 4,
                aggression: 2,
                greed: 4,
                minds_monsters: false,
                is_cunning: false,
                wall_foresight: 30,
            }),
            Self::Normal => Some(&Traits {
                thinks_every: 10,
                reaction: 24,
                dawdle: 12,
                detonates_after: 80,
                attack_percent: 45,
                aggression: 5,
                greed: 9,
                minds_monsters: true,
                is_cunning: false,
                wall_foresight: 60,
            }),
            Self::Hard => Some(&Traits {
                thinks_every: 8,
                reaction: 0,
                dawdle: 0,
                detonates_after: 0,
                attack_percent: 12,
                aggression: 6,
                greed: 30,
                minds_monsters: true,
                is_cunning: true,
                wall_foresight: 250,
            }),
            Self::Random => None,
        }
    }
}
