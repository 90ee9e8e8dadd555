//! A hero with spells and an army, and buying them.

use std::ops::{Index, IndexMut};

use super::{ROWS, Rules, Side, Tiles};
use crate::base::Tile;

/// In one stack. With the limits of the rules file, its health still fits a `u64`.
pub(crate) const MOST_UNITS: u64 = 1_000_000_000_000;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Attribute {
    Attack,
    #[serde(alias = "defense")]
    Defence,
    Power,
    Knowledge,
    Morale,
    Luck,
}

impl Attribute {
    pub(crate) const ALL: [Self; 6] =
        [Self::Attack, Self::Defence, Self::Power, Self::Knowledge, Self::Morale, Self::Luck];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attributes([u32; 6]);

impl Default for Attributes {
    fn default() -> Self {
        Self([1; 6])
    }
}

impl Index<Attribute> for Attributes {
    type Output = u32;
    fn index(&self, attribute: Attribute) -> &u32 {
        &self.0[attribute as usize]
    }
}

impl IndexMut<Attribute> for Attributes {
    fn index_mut(&mut self, attribute: Attribute) -> &mut u32 {
        &mut self.0[attribute as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Troop {
    pub(crate) unit: usize,
    pub(crate) count: u64,
    pub(crate) at: Tile,
    /// Its side loses with it.
    pub(crate) is_vital: bool,
    /// The round in which it comes, if it is not there from the start.
    pub(crate) arrives: Option<u32>,
}

impl Troop {
    pub(crate) fn new(unit: usize, count: u64, at: Tile) -> Self {
        Self { unit, count, at, is_vital: false, arrives: None }
    }
}

/// Something in the shop. Spells and units go by their places in the rules' lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ware {
    Point(Attribute),
    Spell(usize),
    Unit(usize),
}

impl Ware {
    /// In the shop's order.
    pub(crate) fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        let units = (0..rules.units.len()).filter(|&unit| rules.units[unit].fights());
        let spells = (0..rules.spells.len()).map(Self::Spell);
        Attribute::ALL.map(Self::Point).into_iter().chain(spells).chain(units.map(Self::Unit))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Force {
    pub(crate) hero: Attributes,
    pub(crate) spells: Vec<usize>,
    pub(crate) army: Vec<Troop>,
}

impl Force {
    fn points_bought(&self) -> usize {
        self.hero.0.iter().map(|points| points.saturating_sub(1) as usize).sum()
    }

    pub(crate) fn cost(&self, rules: &Rules) -> u64 {
        let spells = self.spells.iter().map(|&spell| rules.spells[spell].gold.into());
        rules
            .point_prices()
            .take(self.points_bought())
            .chain(spells)
            .fold(self.army_cost(rules), u64::saturating_add)
    }

    pub(crate) fn army_cost(&self, rules: &Rules) -> u64 {
        let price = |troop: &Troop| troop.count * u64::from(rules.units[troop.unit].gold);
        self.army.iter().map(price).fold(0, u64::saturating_add)
    }

    pub(crate) fn mana(&self, rules: &Rules) -> u32 {
        self.hero[Attribute::Knowledge] * rules.knowledge_mana
    }

    pub(crate) fn owned(&self, ware: Ware) -> u64 {
        match ware {
            Ware::Point(attribute) => self.hero[attribute].into(),
            Ware::Spell(spell) => self.spells.contains(&spell).into(),
            Ware::Unit(unit) => {
                self.army.iter().find(|troop| troop.unit == unit).map_or(0, |t| t.count)
            }
        }
    }

    /// Of one more; `None` if there can be no more.
    pub(crate) fn next_price(&self, ware: Ware, rules: &Rules) -> Option<u64> {
        match ware {
            Ware::Point(attribute) if self.hero[attribute] >= rules.most_points => None,
            Ware::Point(_) => rules.point_prices().nth(self.points_bought()),
            Ware::Spell(spell) => {
                (self.owned(ware) == 0).then_some(rules.spells[spell].gold.into())
            }
            Ware::Unit(unit) => rules.units[unit].fights().then_some(rules.units[unit].gold.into()),
        }
    }

    /// Buys up to `wanted` units, or one of anything else, within `gold` in all. Returns whether
    /// it got any. A new stack gets a free tile in the camp of `side`.
    pub(crate) fn buy(
        &mut self,
        ware: Ware,
        wanted: u64,
        gold: u64,
        side: Side,
        rules: &Rules,
    ) -> bool {
        let left = gold.saturating_sub(self.cost(rules));
        let Some(price) = self.next_price(ware, rules).filter(|&price| price <= left && wanted > 0)
        else {
            return false;
        };
        match ware {
            Ware::Point(attribute) => self.hero[attribute] += 1,
            Ware::Spell(spell) => {
                self.spells.push(spell);
                self.spells.sort_unstable();
            }
            Ware::Unit(unit) => {
                let place = self
                    .army
                    .binary_search_by_key(&unit, |troop| troop.unit)
                    .unwrap_or_else(|place| {
                        self.army.insert(place, Troop::new(unit, 0, self.free_tile(side)));
                        place
                    });
                self.army[place].count += wanted.min(left / price);
            }
        }
        true
    }

    /// At the full price. Returns whether there was any to sell.
    pub(crate) fn sell(&mut self, ware: Ware, count: u64) -> bool {
        let before = self.owned(ware);
        match ware {
            Ware::Point(attribute) => {
                self.hero[attribute] = before.saturating_sub(count).max(1) as u32
            }
            Ware::Spell(spell) => self.spells.retain(|&owned| owned != spell || count == 0),
            Ware::Unit(unit) => self.army.retain_mut(|troop| {
                troop.count -= if troop.unit == unit { count.min(troop.count) } else { 0 };
                troop.count > 0
            }),
        }
        self.owned(ware) < before
    }

    /// With room between stacks while there is any, so that no fireball hits two.
    fn free_tile(&self, side: Side) -> Tile {
        let taken: Tiles = self.army.iter().map(|troop| troop.at).collect();
        let merit = |tile: &Tile| {
            let (is_crowded, depth) =
                (taken.grown().grown().contains(*tile), side.tile(tile.x, 0).x);
            // Only on every third row do four stacks fit that far apart.
            (is_crowded, tile.y % 3 != 0, (tile.y - ROWS / 2).abs(), depth == 0)
        };
        (side.camp() & !taken)
            .iter()
            .min_by_key(merit)
            .expect("a camp has more tiles than there are units")
    }

    /// Whether each stack has a tile of its own in `camp`.
    pub(crate) fn stands_in(&self, camp: Tiles) -> bool {
        let taken: Tiles = self.army.iter().map(|troop| troop.at).collect();
        (taken & camp).iter().count() == self.army.len()
    }

    /// Moves a stack within `camp`, changing places with any that stands there.
    pub(crate) fn place(&mut self, troop: usize, to: Tile, camp: Tiles) -> bool {
        if !camp.contains(to) {
            return false;
        }
        let from = self.army[troop].at;
        self.army.iter_mut().filter(|other| other.at == to).for_each(|other| other.at = from);
        self.army[troop].at = to;
        true
    }
}
