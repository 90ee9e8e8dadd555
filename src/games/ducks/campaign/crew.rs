//! Who sets out together, and on what terms.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::games::ducks::rules::{Goal, Item, Kit, MAX_PLAYERS, Rules};
use crate::games::ducks::{Arena, Lineup, Plan, Proposal, Unplayable};
use crate::ui::Msg;

/// Waves come too soon to search the boxes first.
const SURVIVAL_KIT: [Item; 2] = [Item::ExtraBomb, Item::ExtraReach];

const EASY_GOOSE_HEARTS: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub(crate) fn id(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    pub(crate) fn name(self) -> Msg {
        [Msg::SKILL_EASY, Msg::SKILL_NORMAL, Msg::SKILL_HARD][self as usize]
    }

    /// The hits that each duck can take on a stage.
    pub(crate) fn hearts(self) -> i32 {
        [3, 1, 0][self as usize]
    }

    fn foe_time_percent(self) -> u32 {
        [130, 100, 88][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub(crate) difficulty: Difficulty,
    /// A bot comes along, if there is room.
    pub(crate) companion: bool,
    pub(crate) friendly_fire: bool,
}

impl Preferences {
    pub(crate) fn can_be_kinder(self) -> bool {
        self.difficulty != Difficulty::Easy || !self.companion
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Crew {
    pub(crate) lineup: Lineup,
    /// By seat.
    pub(crate) kits: Vec<Kit>,
    pub(crate) preferences: Preferences,
}

impl Crew {
    /// With only what each stage gives them.
    pub(crate) fn empty_handed(lineup: Lineup, preferences: Preferences) -> Self {
        Self { lineup, kits: Vec::new(), preferences }
    }

    /// For a stage, or on any other arena for survival.
    pub(crate) fn plan(&self, arena: &Arena, base: &Rules) -> Result<Plan, Unplayable> {
        self.proposal(arena, base).check()
    }

    pub(crate) fn proposal(&self, arena: &Arena, base: &Rules) -> Proposal {
        let Preferences { difficulty, friendly_fire, companion: _ } = self.preferences;
        let mut rules = base.clone();
        (rules.party, rules.friendly_fire) = (true, friendly_fire);
        rules.handicaps = vec![difficulty.hearts(); MAX_PLAYERS];
        rules.foe_time_percent = difficulty.foe_time_percent();
        if difficulty == Difficulty::Easy {
            rules.quests.goose_hearts = rules.quests.goose_hearts.max(EASY_GOOSE_HEARTS);
        }
        if arena.level.stage.is_some() {
            (rules.goal, rules.kits) = (Goal::default(), self.kits.clone());
        } else {
            (rules.goal, rules.start_items) = (Goal::Survival, SURVIVAL_KIT.into());
        }
        let (arenas, lineup) = (vec![arena.clone()], self.lineup.clone());
        Proposal { arenas, rules: Arc::new(rules), wins: 1, lineup }
    }
}
