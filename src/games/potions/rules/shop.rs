//! Customers and their orders. As one leaves, the next takes their place at the counter.

use super::terms::Customers;
use super::{Event, Happening, Lab, Rack, Rules};
use crate::base::{Random, TICKS_PER_SECOND, Tick};

/// On top of the potion's own points.
const TIP: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub(crate) recipe: usize,
    /// At the counter.
    pub(crate) place: usize,
    /// How many came before this customer.
    pub(crate) number: u32,
    pub(crate) waited: Tick,
}

#[derive(Clone, Debug)]
pub(crate) struct Shop {
    /// By their places.
    pub(crate) orders: Vec<Order>,
    /// `None` is for ever.
    pub(crate) patience: Option<Tick>,
    /// The recipes that are asked for, and whether in that order.
    menu: Vec<usize>,
    is_in_turn: bool,
    pub(super) customers_so_far: u32,
    pub(super) random: Random,
}

impl Shop {
    pub(super) fn new(who: &Customers, rack: &Rack, rules: &Rules, random: &mut Random) -> Self {
        let is_in_turn = !who.wants.is_empty();
        let menu = match is_in_turn {
            true => who.wants.iter().filter_map(|id| rules.recipe_called(id)).collect(),
            false => rack.potions.iter().map(|potion| potion.recipe).collect(),
        };
        let mut shop = Self {
            orders: Vec::new(),
            patience: Some(who.patience_seconds * TICKS_PER_SECOND).filter(|&ticks| ticks > 0),
            menu,
            is_in_turn,
            customers_so_far: 0,
            random: Random::new(random.seed()),
        };
        for place in 0..who.at_once as usize {
            let order = shop.next_order(place);
            shop.orders.push(order);
        }
        shop
    }

    /// If it can be, for something that nobody at the counter has asked for.
    fn next_order(&mut self, place: usize) -> Order {
        let (number, orders) = (self.customers_so_far, &self.orders);
        self.customers_so_far += 1;
        let in_turn = self.menu[number as usize % self.menu.len()];
        let new = self.menu.iter().filter(|&&one| orders.iter().all(|order| order.recipe != one));
        let by_chance = self.random.pick(new).filter(|_| !self.is_in_turn);
        Order { recipe: by_chance.copied().unwrap_or(in_turn), place, number, waited: 0 }
    }
}

impl Lab {
    /// Of those who want this potion, it goes to the one who has waited longest.
    pub(super) fn serve(&mut self, who: usize, recipe: usize, news: &mut Vec<Happening>) {
        let orders = self.shop.iter().flat_map(|shop| &shop.orders);
        let wanting = orders.filter(|order| order.recipe == recipe);
        let Some(&order) = wanting.min_by_key(|order| order.number) else { return };
        self.orders_filled += 1;
        let points = self.earn(TIP);
        self.tell(who, Event::Served { order, points }, news);
        self.replace_customer(order.place);
        self.send_to_the_back(who);
    }

    /// Those in front get the first pick of all that flies, so the line keeps changing.
    fn send_to_the_back(&mut self, who: usize) {
        let left = self.alchemists[who].from_back;
        for alchemist in self.alchemists.iter_mut().filter(|one| one.from_back < left) {
            alchemist.from_back += 1;
        }
        self.alchemists[who].from_back = 0;
    }

    pub(super) fn keep_customers_waiting(&mut self, news: &mut Vec<Happening>) {
        let Some(shop) = &mut self.shop else { return };
        shop.orders.iter_mut().for_each(|order| order.waited = order.waited.saturating_add(1));
        let gives_up = |order: &&Order| shop.patience.is_some_and(|most| order.waited >= most);
        for order in shop.orders.iter().filter(gives_up).copied().collect::<Vec<_>>() {
            self.slip(0, Event::CustomerLeft(order), false, news);
            self.replace_customer(order.place);
        }
    }

    fn replace_customer(&mut self, place: usize) {
        if let Some(shop) = &mut self.shop {
            shop.orders[place] = shop.next_order(place);
        }
        self.post_orders();
    }

    /// Lets every rack know what to aim for.
    pub(super) fn post_orders(&mut self) {
        let orders = self.shop.iter().flat_map(|shop| &shop.orders);
        let ordered: Vec<_> = orders.map(|order| order.recipe).collect();
        self.alchemists.iter_mut().for_each(|one| one.rack.ordered.clone_from(&ordered));
    }
}
