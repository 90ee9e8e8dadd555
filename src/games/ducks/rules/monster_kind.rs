use serde::{Deserialize, Serialize};

use super::Rules;
use super::tuning::BeastRules;
use crate::base::Tick;

/// Checksums hold its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MonsterKind {
    Wanderer = 0,
    Phaser = 1,
    Hunter = 2,
    Tracker = 3,
    /// It eats a bomb, and sleeps it off.
    Gobbler = 4,
    /// It runs at a duck that it sees. Flames hurt it only once it has crashed.
    Charger = 5,
    /// Its shield stops a flame from the front.
    Knight = 6,
    /// A flame makes two droplets of it.
    Splitter = 7,
    Droplet = 8,
    /// It travels under the ground, and comes up beside a duck.
    Mole = 9,
    /// It stays where it is, and spits a flame at a duck that it sees.
    Spitter = 10,
    /// It jumps towards a duck, over whatever is between.
    Hopper = 11,
    /// A flame makes it swell, and go off like a bomb.
    Puffer = 12,
}

impl MonsterKind {
    /// Each with its letter in a level.
    pub(crate) const LETTERS: [(char, Self); 13] = [
        ('w', Self::Wanderer),
        ('p', Self::Phaser),
        ('h', Self::Hunter),
        ('t', Self::Tracker),
        ('g', Self::Gobbler),
        ('c', Self::Charger),
        ('k', Self::Knight),
        ('s', Self::Splitter),
        ('d', Self::Droplet),
        ('m', Self::Mole),
        ('f', Self::Spitter),
        ('j', Self::Hopper),
        ('u', Self::Puffer),
    ];

    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        Self::LETTERS.into_iter().find(|&(own, _)| own == letter).map(|(_, kind)| kind)
    }

    pub(crate) fn letter(self) -> char {
        Self::LETTERS[self as usize].0
    }

    /// All but the first four have a trick.
    pub(crate) fn is_beast(self) -> bool {
        self > Self::Tracker
    }

    pub(super) fn traits(self, rules: &Rules) -> BeastRules {
        let (beasts, plain) =
            (&rules.beasts, |pace_ticks| BeastRules { pace_ticks, ..Default::default() });
        match self {
            Self::Wanderer => plain(rules.wanderer_ticks),
            Self::Phaser => plain(rules.phaser_ticks),
            Self::Hunter => plain(rules.hunter_ticks),
            Self::Tracker => plain(rules.tracker_ticks),
            Self::Gobbler => beasts.gobbler,
            Self::Charger => beasts.charger,
            Self::Knight => beasts.knight,
            Self::Splitter => beasts.splitter,
            Self::Droplet => beasts.droplet,
            Self::Mole => beasts.mole,
            Self::Spitter => beasts.spitter,
            Self::Hopper => beasts.hopper,
            Self::Puffer => beasts.puffer,
        }
    }

    pub(crate) fn ticks_per_tile(self, rules: &Rules) -> Tick {
        rules.at_foes_pace(self.traits(rules).pace_ticks)
    }

    pub(crate) fn chases(self) -> bool {
        matches!(self, Self::Hunter | Self::Tracker | Self::Knight | Self::Mole)
    }
}
