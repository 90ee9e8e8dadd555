//! What the focus means, and what the keeper has to warn of.

use super::{Counter, ShopItem};
use crate::games::battle::rules::{Attribute, Unit, Ware};
use crate::games::battle::view::plates::draw_marked;
use crate::games::battle::view::{
    ability_text, attribute_text, cast_of, mount_of, spell_text, tint_of,
};
use crate::gfx::sprites::{MARK_DAMAGE, MARK_HEALTH, MARK_INITIATIVE, MARK_SPEED};
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

const PANEL: Rect = SCREEN.row(266, 52).inset(4, 0);
const NAME_WIDTH: i32 = 130;

impl Counter<'_> {
    pub(super) fn draw_explanation(&self, canvas: &mut Canvas) {
        canvas.tinted_panel(PANEL, Tint::BROWN);
        let words = PANEL.inset(8, 4).after(62);
        let mut title = words.row(0, 18);
        if let ShopItem::Ware(Ware::Unit(unit)) = self.focus {
            let unit = &self.rules.units[unit];
            let picture = cast_of(unit.look).walk.at(canvas.age).tinted(tint_of(self.side));
            canvas.frame.stand(picture, (PANEL.x + 36, PANEL.bottom() - 4));
            draw_figures(canvas, unit, title.after(NAME_WIDTH));
            title = title.column(0, NAME_WIDTH - 4);
        } else {
            let portrait = mount_of(self.rider).portrait.frame(0).tinted(tint_of(self.side));
            canvas.frame.stand(portrait, (PANEL.x + 36, PANEL.bottom() - 3));
        }
        canvas.write(self.name_of(self.focus), title, Style::HEADING.color(Color::YELLOW));
        canvas.paragraph(self.meaning(), words.row(19, 25), Style::BODY);
        if let Some(warning) = self.warning() {
            let width = 360;
            let height = canvas.paragraph_height(&warning.into(), width - 16, Style::BODY) + 10;
            let bubble = Rect::new(22, 28, width, height);
            canvas.tinted_panel(bubble, Tint::RED);
            canvas.paragraph(
                warning,
                bubble.inset(8, 4),
                Style::BODY.color(Color::CORAL).centred(),
            );
        }
    }

    fn meaning(&self) -> Text {
        match self.focus {
            ShopItem::Ware(Ware::Point(attribute)) => attribute_text(attribute, self.rules),
            ShopItem::Ware(Ware::Spell(spell)) => {
                spell_text(&self.rules.spells[spell], Some(self.equipped.hero[Attribute::Power]))
            }
            ShopItem::Ware(Ware::Unit(unit)) => ability_text(&self.rules.units[unit]),
            ShopItem::Suggest => Msg::SUGGEST_ARMY_TEXT.into(),
            ShopItem::SellAll if self.carries_over => Msg::UNDO_PURCHASES_TEXT.into(),
            ShopItem::SellAll => Msg::SELL_ALL_TEXT.into(),
            ShopItem::Done if self.carries_over => Msg::GOLD_IS_KEPT.into(),
            ShopItem::Done => Msg::PLACE_ARMY_TEXT.into(),
        }
    }

    fn warning(&self) -> Option<Msg> {
        let is_too_dear = matches!(self.focus, ShopItem::Ware(ware) if self.lacks_mana_for(ware));
        let is_any_useless =
            self.equipped.spells.iter().any(|&spell| self.lacks_mana_for(Ware::Spell(spell)));
        self.refusal
            .or(is_too_dear.then_some(Msg::SHOP_LACKS_MANA))
            .or(is_any_useless.then_some(Msg::SHOP_USELESS_SPELL))
    }
}

fn draw_figures(canvas: &mut Canvas, unit: &Unit, mut line: Rect) {
    let [lowest, highest] = unit.damage();
    let figures = [
        (MARK_HEALTH, Msg::FIGURE_HEALTH.with("count", unit.health)),
        (MARK_DAMAGE, Msg::FIGURE_DAMAGE.with("least", lowest).with("most", highest)),
        (MARK_SPEED, Msg::FIGURE_SPEED.with("count", unit.speed)),
        (MARK_INITIATIVE, Msg::FIGURE_INITIATIVE.with("count", unit.initiative)),
    ];
    for (mark, text) in figures {
        line = draw_marked(canvas, mark, text, Color::MIST, line).after(6);
    }
}
