//! The place itself: the stalls and their keepers, and in the yard all that has been bought.

use super::{Counter, Shelf, ShopItem};
use crate::games::battle::rules::{Attribute, Side, Ware};
use crate::games::battle::view::figures::draw_count;
use crate::games::battle::view::plates::draw_marked;
use crate::games::battle::view::{cast_of, mount_of, tint_of};
use crate::gfx::sprites::{MARK_MANA, market};
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Style};

const STALLS: Rect = Rect::new(1, 30, 402, 122);
/// Where the army's feet may be.
const YARD: Rect = Rect::new(96, 204, 290, 38);
const HERO_FEET: (i32, i32) = (52, 238);
const SUMMARY: Rect = Rect::new(4, 246, 396, 18);
const MOST_ABREAST: usize = 5;

impl Counter<'_> {
    pub(super) fn draw_market(&self, canvas: &mut Canvas) {
        canvas.scene(market::PLACE, market::LIFE);
        let keepers = [
            (market::SMITH, market::SMITH_SALE),
            (market::WIZARD, market::WIZARD_SALE),
            (market::SERGEANT, market::SERGEANT_SALE),
        ];
        for (shelf, (waiting, selling)) in Shelf::ALL.into_iter().zip(keepers) {
            let sale = selling.once(self.since_sale).filter(|_| shelf == self.shelf);
            canvas.frame.stand(sale.unwrap_or(waiting.at(canvas.age)), (0, 0));
            self.draw_sign(canvas, shelf);
        }
        self.draw_army(canvas);
    }

    fn draw_sign(&self, canvas: &mut Canvas, shelf: Shelf) {
        let stall = STALLS.column(shelf as i32 * STALLS.width / 3, STALLS.width / 3);
        let is_lit = canvas.offer(stall, shelf.spot()) || shelf == self.shelf;
        let sign = stall.row(stall.height - 4, 14).inset(32, 0);
        canvas.rounded(sign.inset(-1, -1), if is_lit { Color::YELLOW } else { Color::INK });
        let (face, light) =
            if is_lit { (Color::RUST, Color::GOLD) } else { (Color::UMBER, Color::BROWN) };
        canvas.bevel(sign, face, light);
        canvas.write(shelf.name(), sign.moved(0, 1), Style::BODY.centred());
    }

    fn draw_army(&self, canvas: &mut Canvas) {
        let (army, tint) = (&self.force.army, tint_of(self.side));
        let abreast = if army.len() > MOST_ABREAST { army.len().div_ceil(2) } else { MOST_ABREAST };
        let feet = |place: usize| {
            let (pitch, row) = (YARD.width / abreast as i32, (place / abreast) as i32);
            let y = if army.len() > abreast {
                YARD.y + row * (YARD.height - 4)
            } else {
                YARD.centre_y()
            };
            (YARD.x + (place % abreast) as i32 * pitch + pitch / 2 - row * 12, y)
        };
        let hero = (mount_of(self.rider).idle.at(canvas.age), HERO_FEET);
        let units = army.iter().enumerate().map(|(place, troop)| {
            let cast = cast_of(self.rules.units[troop.unit].look);
            let is_new = self.focus == ShopItem::Ware(Ware::Unit(troop.unit));
            let salute = cast.attack.once(self.since_sale).filter(|_| is_new);
            (salute.unwrap_or(cast.idle.at(canvas.age + 17 * place as u32)), feet(place))
        });
        for (picture, (x, y)) in [hero].into_iter().chain(units).collect::<Vec<_>>() {
            canvas.frame.shade_oval(Rect::new(x, y - 1, 0, 0).centred(36, 10));
            canvas.frame.stand(picture.tinted(tint), (x, y));
        }
        for (place, troop) in army.iter().enumerate() {
            let (x, y) = feet(place);
            let left = if self.side == Side::Left { x - 22 } else { x };
            draw_count(canvas, troop.count, self.side, Rect::new(left, y - 5, 44, 12));
        }
    }

    /// The hero's attributes, mana and spells.
    pub(super) fn draw_summary(&self, canvas: &mut Canvas) {
        let spells = &self.equipped.spells;
        let pitch = (156 / spells.len().max(1) as i32).min(18);
        canvas.rounded(SUMMARY.column(0, 240 + pitch * spells.len() as i32), Color::INK);
        let mut line = SUMMARY.after(3);
        for attribute in Attribute::ALL {
            let points = self.equipped.hero[attribute];
            let color =
                if points > self.force.hero[attribute] { Color::LIME } else { Color::WHITE };
            canvas.frame.draw_centred(self.picture_of(Ware::Point(attribute)), line.column(0, 16));
            canvas.write(points, line.column(18, 14), Style::BODY.color(color));
            line = line.after(33);
        }
        draw_marked(canvas, MARK_MANA, self.equipped.mana(self.rules).into(), Color::SKY, line);
        for (place, &spell) in (0..).zip(spells) {
            canvas.frame.draw_centred(
                self.picture_of(Ware::Spell(spell)),
                line.column(38 + place * pitch, 16),
            );
        }
    }
}
