//! The shop: a market with three stalls, the price list of one of them, and what the focus means.

mod explanation;
mod market;
mod price_list;

use super::{ware_name, ware_picture};
use crate::base::Tick;
use crate::games::battle::bout::Rider;
use crate::games::battle::rules::{Force, Rules, Side, Ware};
use crate::gfx::sprites::MARK_GOLD;
use crate::gfx::{Color, Picture, Rect, SCREEN, Tint};
use crate::input::Spot;
use crate::ui::{Canvas, Msg, Style, Text};

const BUTTONS: Rect = SCREEN.row(320, 20).inset(4, 0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shelf {
    Hero,
    Spells,
    Army,
}

impl Shelf {
    pub(crate) const ALL: [Self; 3] = [Self::Hero, Self::Spells, Self::Army];
    /// What the mouse calls the first shelf; the items' own numbers are lower.
    const FIRST_SPOT: usize = 1000;

    pub(crate) fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(Self::FIRST_SPOT)?).copied()
    }

    fn spot(self) -> Spot {
        Spot::item(Self::FIRST_SPOT + self as usize)
    }

    fn name(self) -> Msg {
        [Msg::SHOP_HERO, Msg::SPELLS, Msg::SHOP_ARMY][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShopItem {
    Ware(Ware),
    Suggest,
    SellAll,
    Done,
}

impl ShopItem {
    pub(crate) const BUTTONS: [Self; 3] = [Self::Suggest, Self::SellAll, Self::Done];

    /// `None` for a button.
    pub(crate) fn shelf(self) -> Option<Shelf> {
        match self {
            Self::Ware(Ware::Point(_)) => Some(Shelf::Hero),
            Self::Ware(Ware::Spell(_)) => Some(Shelf::Spells),
            Self::Ware(Ware::Unit(_)) => Some(Shelf::Army),
            Self::Suggest | Self::SellAll | Self::Done => None,
        }
    }
}

pub(crate) struct Counter<'a> {
    pub(crate) title: Text,
    pub(crate) rules: &'a Rules,
    pub(crate) force: &'a Force,
    /// The same, with what artefacts add.
    pub(crate) equipped: &'a Force,
    /// Whether the army and the gold go on to another battle.
    pub(crate) carries_over: bool,
    pub(crate) side: Side,
    pub(crate) rider: Rider,
    pub(crate) gold_left: u64,
    pub(crate) items: &'a [ShopItem],
    pub(crate) focus: ShopItem,
    pub(crate) shelf: Shelf,
    /// Ticks since that shelf's keeper sold something.
    pub(crate) since_sale: Tick,
    /// Why the last press did nothing.
    pub(crate) refusal: Option<Msg>,
}

impl Counter<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        self.draw_market(canvas);
        canvas.write(self.title.clone(), SCREEN.row(3, 22).column(0, 404), Style::TITLE);
        let purse = Rect::new(470, 3, 166, 23);
        canvas.tinted_panel(purse, Tint::GOLD);
        let gold = Msg::GOLD_LEFT.with("amount", Text::Grouped(self.gold_left));
        canvas.frame.draw_centred(MARK_GOLD, purse.column(7, 9));
        let style = canvas.fitting(&gold, purse.after(26), Style::HEADING.color(Color::YELLOW));
        canvas.write(gold, purse.after(20), style);
        self.draw_price_list(canvas);
        self.draw_explanation(canvas);
        self.draw_summary(canvas);
        let first_button = self.items.len() - ShopItem::BUTTONS.len();
        for (index, item) in ShopItem::BUTTONS.into_iter().enumerate() {
            let (area, spot) =
                (BUTTONS.column(index as i32 * 212, 208), Spot::item(first_button + index));
            canvas.button(self.name_of(item), area, item == self.focus, spot);
        }
    }

    fn name_of(&self, item: ShopItem) -> Text {
        match item {
            ShopItem::Ware(ware) => ware_name(ware, self.rules),
            ShopItem::Suggest => Msg::SUGGEST_ARMY.into(),
            ShopItem::SellAll if self.carries_over => Msg::UNDO_PURCHASES.into(),
            ShopItem::SellAll => Msg::SELL_ALL.into(),
            ShopItem::Done => Msg::PLACE_ARMY.into(),
        }
    }

    fn picture_of(&self, ware: Ware) -> Picture {
        ware_picture(ware, self.rules, self.side)
    }

    fn lacks_mana_for(&self, ware: Ware) -> bool {
        matches!(ware, Ware::Spell(spell) if self.rules.spells[spell].mana > self.equipped.mana(self.rules))
    }
}
