//! The wares of one shelf, with a tab for each shelf.

use super::{Counter, Shelf, ShopItem};
use crate::games::battle::rules::Ware;
use crate::games::battle::view::plates::draw_marked;
use crate::games::battle::view::words::in_brief;
use crate::gfx::sprites::{ICON_WARNING, MARK_GOLD, MARK_MANA};
use crate::gfx::{Color, Rect, Tint};
use crate::input::{Key, Spot};
use crate::ui::{Canvas, Style, Text};

const PANEL: Rect = Rect::new(404, 28, 232, 236);
const TABS: Rect = PANEL.inset(4, 0).row(4, 16);
const ROWS: Rect = PANEL.inset(4, 0).row(23, 209);

impl Counter<'_> {
    pub(super) fn draw_price_list(&self, canvas: &mut Canvas) {
        canvas.tinted_panel(
            PANEL,
            if self.focus.shelf().is_some() { Tint::GOLD } else { Tint::BROWN },
        );
        for (place, shelf) in (0..).zip(Shelf::ALL) {
            let tab = TABS.column(place * 75, 74);
            let (face, light, words) = match canvas.offer(tab, shelf.spot()) {
                _ if shelf == self.shelf => (Color::RUST, Color::GOLD, Color::WHITE),
                true => (Color::COBALT, Color::BLUE, Color::WHITE),
                false => (Color::DUSK, Color::SLATE, Color::ASH),
            };
            canvas.bevel(tab, face, light);
            canvas.write(shelf.name(), tab, Style::BODY.color(words).centred());
        }
        let on_shelf =
            || self.items.iter().enumerate().filter(|(_, item)| item.shelf() == Some(self.shelf));
        let height = (ROWS.height / on_shelf().count().max(1) as i32).min(34);
        for (line, (number, &item)) in (0..).zip(on_shelf()) {
            if let ShopItem::Ware(ware) = item {
                self.draw_ware(canvas, ware, number, ROWS.row(line * height, height));
            }
        }
    }

    fn draw_ware(&self, canvas: &mut Canvas, ware: Ware, number: usize, row: Rect) {
        let (spot, owned) = (Spot::item(number), self.force.owned(ware));
        canvas.offer(row, if matches!(ware, Ware::Spell(_)) { spot } else { spot.pressing(None) });
        if self.focus == ShopItem::Ware(ware) {
            canvas.highlight(row);
        }
        let (picture, name) = (self.picture_of(ware), self.name_of(ShopItem::Ware(ware)));
        let shown = picture.height.min(row.height);
        canvas
            .frame
            .draw_centred(picture.strip((picture.height - shown) / 2, shown), row.column(2, 20));
        let controls_width = match ware {
            Ware::Point(_) => 56,
            Ware::Spell(_) => 52,
            Ware::Unit(_) => 92,
        };
        let controls = row
            .after(row.width - controls_width - 3)
            .column(0, controls_width)
            .centred(controls_width, row.height.min(15));
        let price = row.column(controls.x - row.x - 35, 35);
        canvas.write(name, row.column(25, price.x - row.x - 26), Style::BODY);
        if let Some(gold) = self.force.next_price(ware, self.rules) {
            let color = if gold <= self.gold_left { Color::GOLD } else { Color::STEEL };
            draw_marked(canvas, MARK_GOLD, in_brief(gold), color, price);
        }
        if let Ware::Spell(spell) = ware {
            let color = if self.lacks_mana_for(ware) { Color::CORAL } else { Color::SKY };
            draw_marked(
                canvas,
                MARK_MANA,
                self.rules.spells[spell].mana.into(),
                color,
                controls.column(2, 32),
            );
            let tick_box = controls.after(controls.width - 15);
            canvas.bevel(tick_box, Color::INK, Color::INK);
            if owned > 0 {
                canvas.bevel(tick_box.inset(2, 2), Color::LEAF, Color::LIME);
            }
            if owned > 0 && self.lacks_mana_for(ware) {
                canvas.frame.draw_centred(ICON_WARNING, price);
            }
            return;
        }
        let mut draw_step = |label: &str, area: Rect, key| {
            let is_pointed_at = canvas.offer(area, spot.pressing(Some(key)));
            canvas.bevel(
                area,
                if is_pointed_at { Color::GOLD } else { Color::SLATE },
                Color::STEEL,
            );
            canvas.write(Text::verbatim(label), area, Style::BODY.centred());
        };
        let steps = if matches!(ware, Ware::Unit(_)) {
            draw_step("+10", controls.after(controls.width - 22), Key::RETURN);
            controls.column(0, controls.width - 24)
        } else {
            controls
        };
        draw_step("-", steps.column(0, 15), Key::LEFT);
        draw_step("+", steps.after(steps.width - 15), Key::RIGHT);
        let (count, area) = (in_brief(owned), steps.inset(16, 0));
        let style = canvas.fitting(
            &count,
            area,
            Style::HEADING.color(if owned > 0 { Color::WHITE } else { Color::STEEL }),
        );
        canvas.write(count, area, style.centred());
    }
}
