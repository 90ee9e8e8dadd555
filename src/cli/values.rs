//! What the command line calls languages, skills and modes.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::games::{battle, ducks, potions, quiz};
use crate::ui::Language;

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.code().into())
    }
}

impl ValueEnum for ducks::Skill {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Easy => "easy".into(),
            Self::Normal => "normal".into(),
            Self::Hard => "hard".into(),
            Self::Random => PossibleValue::new("random")
                .help("Presses buttons at random: the yardstick for the others"),
        })
    }
}

impl ValueEnum for ducks::Goal {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::WITH_SURVIVAL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.id().into())
    }
}

impl ValueEnum for battle::Skill {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Passive, Self::Random, Self::Easy, Self::Normal, Self::Hard]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Passive => "passive",
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }))
    }
}

impl ValueEnum for potions::Skill {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }))
    }
}

impl ValueEnum for quiz::Mode {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.id().into())
    }
}

impl ValueEnum for quiz::Notation {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.flag().into())
    }
}
