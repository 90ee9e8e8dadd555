//! One house rule: its choices, and how it is shown.

use crate::base::{Direction, TICKS_PER_SECOND, Tick};
use crate::games::ducks::house::{HouseRules, Kit};
use crate::games::ducks::rules::{Item, Mount, Rules, When};
use crate::games::ducks::view::{item_name, item_sprite, mount_sprite};
use crate::gfx::sprites::*;
use crate::gfx::{Picture, Tint};
use crate::ui::{Msg, Text, cycle};

const MOST_NAMED: usize = 7;
const SECONDS: [u32; 7] = [30, 45, 60, 90, 120, 180, 300];
const PERCENTS: [u32; 6] = [0, 15, 35, 50, 75, 100];
const CARTS: [When; 3] = [When::Never, When::Party, When::Always];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    RoundTime,
    Kit,
    Items,
    FriendlyFire,
    Carts,
    KillRevives,
    CatchUp,
}

impl Rule {
    pub(super) const ALL: [Self; 7] = [
        Self::RoundTime,
        Self::Kit,
        Self::Items,
        Self::FriendlyFire,
        Self::Carts,
        Self::KillRevives,
        Self::CatchUp,
    ];

    pub(super) fn adjust(self, house: &mut HouseRules, step: i32, base: &Rules) {
        let flip = |switch: &mut Option<bool>, usual| turn(switch, step, usual, &[false, true]);
        match self {
            Self::RoundTime => {
                turn(&mut house.round_seconds, step, base.round_ticks / TICKS_PER_SECOND, &SECONDS)
            }
            Self::Kit => house.kit = Kit::ALL[cycle(house.kit as usize, step, Kit::ALL.len())],
            Self::Items => turn(&mut house.item_percent, step, base.item_percent, &PERCENTS),
            Self::FriendlyFire => flip(&mut house.friendly_fire, base.friendly_fire),
            Self::Carts => turn(&mut house.carts, step, base.revenge_carts, &CARTS),
            Self::KillRevives => flip(&mut house.kill_revives, base.kill_revives),
            Self::CatchUp => flip(&mut house.catch_up, base.catch_up),
        }
    }

    pub(super) fn name(self) -> Msg {
        self.words().0
    }

    pub(super) fn explanation(self, rules: &Rules) -> Text {
        let mut kit = rules.start_items.clone();
        kit.dedup();
        let name =
            |&item: &Item| if item == Item::Frog { Msg::FROG } else { item_name(item) }.into();
        match self {
            Self::Kit if !kit.is_empty() => {
                Text::List(kit.iter().take(MOST_NAMED).map(name).collect())
            }
            _ => self.words().1.into(),
        }
    }

    fn words(self) -> (Msg, Msg) {
        match self {
            Self::RoundTime => (Msg::ROUND_TIME, Msg::ROUND_TIME_TEXT),
            Self::Kit => (Msg::KIT, Msg::KIT_TEXT),
            Self::Items => (Msg::POWER_UPS, Msg::ITEM_SHARE_TEXT),
            Self::FriendlyFire => (Msg::FRIENDLY_FIRE, Msg::FRIENDLY_FIRE_TEXT),
            Self::Carts => (Msg::CARTS, Msg::CARTS_RULE_TEXT),
            Self::KillRevives => (Msg::KILL_REVIVES, Msg::KILL_REVIVES_TEXT),
            Self::CatchUp => (Msg::CATCH_UP, Msg::CATCH_UP_TEXT),
        }
    }

    /// `rules` have the house's in them.
    pub(super) fn value(self, house: &HouseRules, rules: &Rules) -> Text {
        let switch = |is_on| if is_on { Msg::ON } else { Msg::OFF }.into();
        match self {
            Self::RoundTime if rules.round_ticks == 0 => switch(false),
            Self::RoundTime => Text::minutes(rules.round_ticks / TICKS_PER_SECOND),
            Self::Kit => kit_name(house.kit).into(),
            Self::Items => Msg::ITEM_SHARE.with("percent", rules.item_percent),
            Self::FriendlyFire => switch(rules.friendly_fire),
            Self::Carts if rules.revenge_carts == When::Party => Msg::UNDER_PARTY.into(),
            Self::Carts => switch(rules.revenge_carts == When::Always),
            Self::KillRevives => switch(rules.kill_revives),
            Self::CatchUp => switch(rules.catch_up),
        }
    }

    pub(super) fn pictures(self, rules: &Rules, clock: Tick) -> Vec<Picture> {
        let duck = |tint| DUCK_STAND_DOWN.frame(0).tinted(tint);
        let item = |&item: &Item| match item {
            Item::Frog => mount_sprite(Mount::Frog, Direction::Right).into(),
            _ => item_sprite(item).at(clock),
        };
        match self {
            Self::RoundTime => vec![CLOSING_WALL.into()],
            Self::Kit => [BOMB.frame(0).tinted(Tint::GOLD)]
                .into_iter()
                .chain(rules.start_items.iter().map(item))
                .collect(),
            Self::Items => {
                let full = (8 * rules.item_percent).div_ceil(100);
                let mut stock = rules.stock().map(|(one, _)| item(&one)).take(full as usize);
                (0..8).map(|_| stock.next().unwrap_or(pond::BOX.into())).collect()
            }
            Self::FriendlyFire => vec![duck(Tint::BLUE), FLAME_CENTRE.at(clock), duck(Tint::BLUE)],
            Self::Carts => vec![
                DUCK_ANGEL.at(clock).tinted(Tint::GOLD),
                REVENGE_CART.at(clock).tinted(Tint::GOLD),
            ],
            Self::KillRevives => vec![
                REVENGE_CART.at(clock).tinted(Tint::GOLD),
                DUCK_CHEER.at(clock).tinted(Tint::GOLD),
            ],
            Self::CatchUp => vec![duck(Tint::GREEN), HEART_BREAK.into()],
        }
    }
}

/// To the next of `choices`, among which the rules file's own value has its place.
fn turn<T: Copy + Ord>(value: &mut Option<T>, step: i32, usual: T, choices: &[T]) {
    let now = value.unwrap_or(usual);
    let mut all = [choices, &[usual, now]].concat();
    all.sort();
    all.dedup();
    let next = all[cycle(all.partition_point(|&choice| choice < now), step, all.len())];
    *value = (next != usual).then_some(next);
}

fn kit_name(kit: Kit) -> Msg {
    match kit {
        Kit::Usual => Msg::HOUSE_USUAL,
        Kit::Armed => Msg::KIT_ARMED,
        Kit::Sporty => Msg::KIT_SPORTY,
        Kit::Mounted => Msg::KIT_MOUNTED,
        Kit::Sappers => Msg::KIT_SAPPERS,
        Kit::Mayhem => Msg::KIT_MAYHEM,
    }
}
