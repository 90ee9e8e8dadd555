use std::rc::Rc;

use super::muster::{Occasion, Terms};
use super::placing::Placing;
use super::seating::Seating;
use crate::audio::{Song, Sound};
use crate::base::{Random, TICKS_PER_SECOND, Tick};
use crate::games::battle::controls::{NEXT, READY, SELL, SUGGEST};
use crate::games::battle::rules::{Force, Ware};
use crate::games::battle::view::{Counter, Shelf, ShopItem, side_title};
use crate::input::MenuAction;
use crate::stage::{Face, Next, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, cycle};

/// What Enter buys of a unit.
const A_BATCH: u64 = 10;

pub(super) struct Shop {
    occasion: Rc<dyn Occasion>,
    seating: Seating,
    terms: Terms,
    force: Force,
    menu: Menu<ShopItem>,
    /// It stays open while the focus is on a button.
    shelf: Shelf,
    since_sale: Tick,
    refusal: Option<Msg>,
}

impl Shop {
    pub(super) fn new(occasion: Rc<dyn Occasion>, seating: Seating) -> Self {
        let (terms, force) = (occasion.terms(), occasion.last_army());
        let menu =
            Menu::new(terms.for_sale.iter().copied().map(ShopItem::Ware).chain(ShopItem::BUTTONS));
        // A newcomer to the campaign needs an army before anything.
        let is_new = terms.veterans.is_some() && force.army.is_empty();
        let shelf = if is_new { Shelf::Army } else { Shelf::Hero };
        let first = menu.items().iter().position(|item| item.shelf() == Some(shelf));
        let menu = menu.focused_on(first.unwrap_or(0));
        Self { occasion, seating, terms, force, menu, shelf, since_sale: Tick::MAX, refusal: None }
    }

    fn refuse(&mut self, reason: Option<Msg>, shared: &mut Shared) {
        self.refusal = reason;
        shared.mixer.play(Sound::MenuRefuse);
    }

    fn ring_up(&mut self, shared: &mut Shared) {
        // A key that is held must not keep the keeper on the first frame.
        if self.since_sale > TICKS_PER_SECOND / 2 {
            self.since_sale = 0;
        }
        shared.mixer.play(Sound::Coin);
    }

    fn buy(&mut self, ware: Ware, count: u64, shared: &mut Shared) {
        let Terms { gold, side, ref rules, .. } = self.terms;
        let has_price = self.force.next_price(ware, rules).is_some();
        match self.force.buy(ware, count, gold, side, rules) {
            true => self.ring_up(shared),
            false => self.refuse(
                Some(if has_price { Msg::SHOP_NO_GOLD } else { Msg::SHOP_NO_MORE }),
                shared,
            ),
        }
    }

    fn sell(&mut self, ware: Ware, count: u64, shared: &mut Shared) {
        let kept = self.terms.veterans.as_ref().map_or(0, |veterans| veterans.owned(ware));
        match self.force.sell(ware, count.min(self.force.owned(ware).saturating_sub(kept))) {
            true => shared.mixer.play(Sound::Refund),
            false => self.refuse((kept > 0).then_some(Msg::SHOP_VETERANS), shared),
        }
    }

    fn activate(&mut self, item: ShopItem, shared: &mut Shared) -> Next {
        match item {
            ShopItem::Ware(spell @ Ware::Spell(_)) if self.force.owned(spell) > 0 => {
                self.sell(spell, 1, shared)
            }
            ShopItem::Ware(ware) => self.buy(ware, A_BATCH, shared),
            ShopItem::Suggest => {
                self.force = self.occasion.suggestion(&mut Random::new(shared.seeds.seed()));
                self.ring_up(shared);
            }
            ShopItem::SellAll => {
                self.force = self.terms.veterans.clone().unwrap_or_default();
                shared.mixer.play(Sound::Refund);
            }
            ShopItem::Done if self.force.army.is_empty() => {
                self.refuse(Some(Msg::SHOP_NO_ARMY), shared)
            }
            ShopItem::Done => {
                let placing =
                    Placing::new(Rc::clone(&self.occasion), self.seating, self.force.clone());
                return Next::Replace(Box::new(placing)).confirmed(shared);
            }
        }
        Next::Stay
    }

    fn focus_on(&mut self, wanted: impl Fn(ShopItem) -> bool, shared: &mut Shared) {
        let place = self.menu.items().iter().copied().position(wanted);
        self.menu.point_at(place, &mut shared.mixer);
    }

    /// After the last shelf come the buttons.
    fn open_next_shelf(&mut self, shared: &mut Shared) {
        let (items, shelf) = (self.menu.items(), self.menu.focused().shelf());
        let next = items[self.menu.place()..].iter().find(|item| item.shelf() != shelf);
        let next = *next.unwrap_or(&items[0]);
        self.focus_on(|item| item == next, shared);
    }

    fn adjust(&mut self, item: ShopItem, step: i32, shared: &mut Shared) {
        // The longer it is held, the more units go with each repeat.
        let seconds = shared.devices.held().last().map_or(0, |(_, ticks)| ticks / TICKS_PER_SECOND);
        match item {
            ShopItem::Ware(ware) => {
                let count =
                    if matches!(ware, Ware::Unit(_)) { 3u64.pow(seconds.min(20)) } else { 1 };
                if step > 0 {
                    self.buy(ware, count, shared)
                } else {
                    self.sell(ware, count, shared)
                }
            }
            button => {
                let place =
                    ShopItem::BUTTONS.iter().position(|&other| other == button).unwrap_or(0);
                self.focus_on(|item| item == ShopItem::BUTTONS[cycle(place, step, 3)], shared);
            }
        }
    }

    fn take_presses(&mut self, shared: &mut Shared) -> Next {
        let is_confirmed = shared.devices.menu_actions().contains(&MenuAction::Confirm);
        if READY.take(shared) {
            return self.activate(ShopItem::Done, shared);
        } else if SUGGEST.take(shared) {
            return self.activate(ShopItem::Suggest, shared);
        } else if NEXT.take(shared) {
            self.open_next_shelf(shared);
        } else if let Some(shelf) =
            shared.devices.pointed().and_then(Shelf::numbered).filter(|_| is_confirmed)
        {
            self.focus_on(|item| item.shelf() == Some(shelf), shared);
            return Next::Stay;
        } else if let ShopItem::Ware(ware) = self.menu.focused()
            && SELL.take(shared)
        {
            self.sell(ware, u64::MAX, shared);
        }
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(item)) => return self.activate(item, shared),
            Some(Choice::Adjust(item, step)) => self.adjust(item, step, shared),
            Some(Choice::Back) => return Next::back(shared),
            None => {}
        }
        Next::Stay
    }
}

impl Scene for Shop {
    fn name(&self) -> String {
        "battle/shop".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if let Some(question) = self.seating.way_out(self.terms.side, shared) {
            return question;
        }
        self.seating.listen_to(self.terms.side, shared);
        self.since_sale = self.since_sale.saturating_add(1);
        if !shared.devices.pressed().is_empty() {
            self.refusal = None;
        }
        let next = self.take_presses(shared);
        self.shelf = self.menu.focused().shelf().unwrap_or(self.shelf);
        next
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (Terms { rules, side, gold, veterans, .. }, focus) = (&self.terms, self.menu.focused());
        let encounter = self.occasion.encounter(&self.force);
        let counter = Counter {
            title: Msg::SHOP_TITLE.with("side", side_title(*side, self.occasion.commanders())),
            rules,
            force: &self.force,
            equipped: &encounter.forces[*side as usize],
            carries_over: veterans.is_some(),
            side: *side,
            rider: encounter.staging.rider(*side),
            gold_left: gold.saturating_sub(self.force.cost(rules)),
            items: self.menu.items(),
            focus,
            shelf: self.shelf,
            since_sale: self.since_sale,
            refusal: self.refusal,
        };
        counter.draw(canvas);
        let (choose, trade) =
            ((Hint::UpDown, Msg::HINT_CHOOSE), (Hint::LeftRight, Msg::HINT_TRADE));
        let [first, second] = match focus {
            ShopItem::Ware(Ware::Unit(_)) => [(Hint::Confirm, Msg::HINT_BUY_TEN), trade],
            ShopItem::Ware(_) => [choose, trade],
            _ => [choose, (Hint::Confirm, Msg::HINT_SELECT)],
        };
        canvas.hints(&[
            first,
            second,
            (NEXT.hint(shared), Msg::HINT_SHELF),
            (SUGGEST.hint(shared), Msg::HINT_SUGGEST),
            (READY.hint(shared), Msg::HINT_DONE),
            (Hint::Back, Msg::BACK),
        ]);
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.occasion.remember(&self.force, shared);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Camp)
    }

    fn can_rest(&self) -> bool {
        true
    }

    fn face(&self, _: Option<usize>) -> Face {
        Face::Pointer
    }
}
