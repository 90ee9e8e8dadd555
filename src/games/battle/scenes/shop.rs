use super::Camp;
use super::placing::Placing;
use crate::audio::{Song, Sound};
use crate::base::{Random, TICKS_PER_SECOND};
use crate::games::battle::bot::recruit;
use crate::games::battle::controls::{NEXT, READY, SELL, SUGGEST};
use crate::games::battle::force_file::ForceFile;
use crate::games::battle::rules::{Force, Side, Ware};
use crate::games::battle::view::{Counter, ShopItem, side_title};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, cycle};

/// What Enter buys of a unit.
const A_BATCH: u64 = 10;

pub(super) struct Shop {
    camp: Camp,
    /// The left side's, when it is the right side's turn to buy.
    first_army: Option<Force>,
    force: Force,
    menu: Menu<ShopItem>,
    refusal: Option<Msg>,
}

impl Shop {
    pub(super) fn first(camp: Camp) -> Self {
        Self::after(camp, None)
    }

    pub(super) fn after(camp: Camp, first_army: Option<Force>) -> Self {
        let side = Side::BOTH[usize::from(first_army.is_some())];
        let force = camp.choices.borrow().last_army(side, &camp.rules);
        Self { menu: Menu::new(ShopItem::all(&camp.rules)), camp, first_army, force, refusal: None }
    }

    fn side(&self) -> Side {
        Side::BOTH[usize::from(self.first_army.is_some())]
    }

    fn gold(&self) -> u64 {
        self.camp.rules.gold(self.camp.choices.borrow().difficulty)
    }

    fn buy(&mut self, ware: Ware, count: u64, shared: &mut Shared) {
        let (gold, side, rules) = (self.gold(), self.side(), &self.camp.rules);
        let refusal = if self.force.next_price(ware, rules).is_some() {
            Msg::SHOP_NO_GOLD
        } else {
            Msg::SHOP_NO_MORE
        };
        self.refusal = (!self.force.buy(ware, count, gold, side, rules)).then_some(refusal);
        shared.mixer.play(if self.refusal.is_some() { Sound::MenuRefuse } else { Sound::Coin });
    }

    fn sell(&mut self, ware: Ware, count: u64, shared: &mut Shared) {
        shared.mixer.play(if self.force.sell(ware, count) {
            Sound::Refund
        } else {
            Sound::MenuRefuse
        });
    }

    fn activate(&mut self, item: ShopItem, shared: &mut Shared) -> Next {
        match item {
            ShopItem::Ware(spell @ Ware::Spell(_)) if self.force.owned(spell) > 0 => {
                self.sell(spell, 1, shared)
            }
            ShopItem::Ware(ware) => self.buy(ware, A_BATCH, shared),
            ShopItem::Suggest => {
                self.force = recruit(
                    &self.camp.rules,
                    self.gold(),
                    self.side(),
                    &mut Random::new(shared.seeds.seed()),
                );
                shared.mixer.play(Sound::Coin);
            }
            ShopItem::SellAll => {
                self.force = Force::default();
                shared.mixer.play(Sound::Refund);
            }
            ShopItem::Done if self.force.army.is_empty() => {
                self.refusal = Some(Msg::SHOP_NO_ARMY);
                shared.mixer.play(Sound::MenuRefuse);
            }
            ShopItem::Done => {
                let placing =
                    Placing::new(self.camp.clone(), self.first_army.clone(), self.force.clone());
                return Next::Replace(Box::new(placing)).confirmed(shared);
            }
        }
        Next::Stay
    }

    fn focus_on(&mut self, wanted: impl Fn(ShopItem) -> bool, shared: &mut Shared) {
        let items = ShopItem::all(&self.camp.rules);
        self.menu.point_at(items.into_iter().position(wanted), &mut shared.mixer);
    }

    fn adjust(&mut self, item: ShopItem, step: i32, shared: &mut Shared) {
        const BUTTONS: [ShopItem; 3] = [ShopItem::Suggest, ShopItem::SellAll, ShopItem::Done];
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
                let place = BUTTONS.iter().position(|&other| other == button).unwrap_or(0);
                self.focus_on(|item| item == BUTTONS[cycle(place, step, 3)], shared);
            }
        }
    }
}

impl Scene for Shop {
    fn name(&self) -> String {
        "battle/shop".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let focus = self.menu.focused();
        if !shared.devices.pressed().is_empty() {
            self.refusal = None;
        }
        if READY.take(shared) {
            return self.activate(ShopItem::Done, shared);
        } else if SUGGEST.take(shared) {
            return self.activate(ShopItem::Suggest, shared);
        } else if NEXT.take(shared) {
            self.focus_on(|item| item.section() > focus.section() || focus.section() == 3, shared);
        } else if let ShopItem::Ware(ware) = focus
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

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (rules, force, side, focus) =
            (&*self.camp.rules, &self.force, self.side(), self.menu.focused());
        canvas.menu_screen(
            Msg::SHOP_TITLE.with("side", side_title(side, self.camp.commanders(shared))),
        );
        let gold_left = self.gold() - force.cost(rules);
        Counter { rules, force, side, gold_left, focus, refusal: self.refusal }.draw(canvas);
        let mut hints =
            vec![(Hint::UpDown, Msg::HINT_CHOOSE), (NEXT.hint(shared), Msg::HINT_SHELF)];
        hints.push(match focus {
            ShopItem::Ware(_) => (Hint::LeftRight, Msg::HINT_TRADE),
            _ => (Hint::Confirm, Msg::HINT_SELECT),
        });
        hints.extend([
            (SUGGEST.hint(shared), Msg::HINT_SUGGEST),
            (READY.hint(shared), Msg::HINT_DONE),
            (Hint::Back, Msg::BACK),
        ]);
        canvas.hints(&hints);
    }

    fn leave(&mut self, shared: &mut Shared) {
        let army = ForceFile::of(&self.force, &self.camp.rules);
        self.camp.choose(shared, |choices| choices.armies[self.side() as usize] = army.clone());
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Camp)
    }

    fn can_rest(&self) -> bool {
        true
    }
}
