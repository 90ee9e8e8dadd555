//! The shop: a panel each for the hero, the spells and the army, and what the focus means.

use super::figures::in_brief;
use super::{
    ability_text, attribute_icon, attribute_name, attribute_text, cast_of, hero_cast, spell_icon,
    spell_text, tint_of,
};
use crate::games::battle::rules::{Attribute, Force, Rules, Side, Ware};
use crate::gfx::sprites::{
    ICON_WARNING, MARK_DAMAGE, MARK_GOLD, MARK_HEALTH, MARK_INITIATIVE, MARK_MANA, MARK_SPEED,
};
use crate::gfx::{Color, Picture, Rect, SCREEN, Sprite, Tint};
use crate::input::{Key, Spot};
use crate::ui::{Canvas, Msg, Style, Text};

const SHELVES: Rect = SCREEN.row(28, 212);
const EXPLANATION: Rect = SCREEN.row(243, 72).inset(4, 0);
const BUTTONS: Rect = SCREEN.row(319, 21).inset(4, 0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShopItem {
    Ware(Ware),
    Suggest,
    SellAll,
    Done,
}

impl ShopItem {
    pub(crate) fn all(rules: &Rules) -> Vec<Self> {
        let points = Attribute::ALL.into_iter().map(Ware::Point);
        let wares = points
            .chain((0..rules.spells.len()).map(Ware::Spell))
            .chain((0..rules.units.len()).map(Ware::Unit));
        wares.map(Self::Ware).chain([Self::Suggest, Self::SellAll, Self::Done]).collect()
    }

    /// The three shelves, and then the buttons.
    pub(crate) fn section(self) -> usize {
        match self {
            Self::Ware(Ware::Point(_)) => 0,
            Self::Ware(Ware::Spell(_)) => 1,
            Self::Ware(Ware::Unit(_)) => 2,
            _ => 3,
        }
    }
}

pub(crate) struct Counter<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) force: &'a Force,
    pub(crate) side: Side,
    pub(crate) gold_left: u64,
    pub(crate) focus: ShopItem,
    /// Why the last press did nothing.
    pub(crate) refusal: Option<Msg>,
}

impl Counter<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let purse = Rect::new(486, 3, 150, 22);
        canvas.tinted_panel(purse, Tint::GOLD);
        let gold = Msg::GOLD_LEFT.with("amount", Text::Grouped(self.gold_left));
        canvas.frame.draw_centred(MARK_GOLD, purse.column(7, 9));
        let style = canvas.fitting(&gold, purse.after(26), Style::HEADING.color(Color::YELLOW));
        canvas.write(gold, purse.after(20), style);
        let face = hero_cast(self.side).face.frame(0).tinted(tint_of(self.side));
        canvas.frame.draw(face, 8, 4);

        let items = ShopItem::all(self.rules);
        let headings = [
            Msg::SHOP_HERO.into(),
            Msg::SHOP_SPELLS.with("count", self.force.mana(self.rules)),
            Msg::SHOP_ARMY.into(),
        ];
        for (section, (heading, (left, width))) in
            headings.into_iter().zip([(4, 196), (203, 200), (406, 230)]).enumerate()
        {
            let panel = SHELVES.column(left, width);
            canvas.tinted_panel(
                panel,
                if self.focus.section() == section { Tint::GOLD } else { Tint::SLATE },
            );
            canvas.write(heading, panel.row(4, 14), Style::BODY.color(Color::YELLOW).centred());
            let shelf: Vec<_> =
                items.iter().enumerate().filter(|(_, item)| item.section() == section).collect();
            let height = (188 / shelf.len().max(1) as i32).min(37);
            for (line, (number, &item)) in (0..).zip(shelf) {
                if let ShopItem::Ware(ware) = item {
                    self.draw_ware(
                        canvas,
                        ware,
                        number,
                        panel.inset(4, 0).row(20 + line * height, height),
                    );
                }
            }
        }
        let first_button = items.len() - 3;
        for (index, label) in
            [Msg::SUGGEST_ARMY, Msg::SELL_ALL, Msg::PLACE_ARMY].into_iter().enumerate()
        {
            let button = BUTTONS.column(index as i32 * 212, 208);
            canvas.button(
                label,
                button,
                items[first_button + index] == self.focus,
                Spot::item(first_button + index),
            );
        }
        self.draw_explanation(canvas);
    }

    fn picture_and_name(&self, ware: Ware) -> (Picture, Text) {
        match ware {
            Ware::Point(attribute) => {
                (attribute_icon(attribute).into(), attribute_name(attribute).into())
            }
            Ware::Spell(spell) => (
                spell_icon(Some(&self.rules.spells[spell])).into(),
                self.rules.spells[spell].name().into(),
            ),
            Ware::Unit(unit) => {
                let unit = &self.rules.units[unit];
                (cast_of(unit.look).face.frame(0).tinted(tint_of(self.side)), unit.name().into())
            }
        }
    }

    fn lacks_mana_for(&self, ware: Ware) -> bool {
        matches!(ware, Ware::Spell(spell) if self.rules.spells[spell].mana > self.force.mana(self.rules))
    }

    fn draw_ware(&self, canvas: &mut Canvas, ware: Ware, number: usize, row: Rect) {
        let (spot, owned) = (Spot::item(number), self.force.owned(ware));
        canvas.offer(row, if matches!(ware, Ware::Spell(_)) { spot } else { spot.pressing(None) });
        if self.focus == ShopItem::Ware(ware) {
            canvas.highlight(row);
        }
        let (picture, name) = self.picture_and_name(ware);
        canvas.frame.draw_centred(picture, row.column(2, 20));
        let controls_width = match ware {
            Ware::Point(_) => 56,
            Ware::Spell(_) => 52,
            Ware::Unit(_) => 92,
        };
        let controls = row
            .after(row.width - controls_width - 3)
            .column(0, controls_width)
            .centred(controls_width, 15);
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

    fn draw_explanation(&self, canvas: &mut Canvas) {
        canvas.panel(EXPLANATION);
        let (portrait, words) = (EXPLANATION.column(6, 64), EXPLANATION.inset(8, 5).after(68));
        let (mut sprite, mut warning) = (hero_cast(self.side).idle, self.refusal.map(Text::from));
        let (title, text): (Text, Text) = match self.focus {
            ShopItem::Ware(ware) => (
                self.picture_and_name(ware).1,
                match ware {
                    Ware::Point(attribute) => attribute_text(attribute, self.rules),
                    Ware::Spell(spell) => {
                        warning = warning
                            .or(self.lacks_mana_for(ware).then(|| Msg::SHOP_LACKS_MANA.into()));
                        spell_text(
                            &self.rules.spells[spell],
                            Some(self.force.hero[Attribute::Power]),
                        )
                    }
                    Ware::Unit(unit) => {
                        sprite = cast_of(self.rules.units[unit].look).idle;
                        self.draw_figures(canvas, unit, words.row(0, 18).after(130));
                        ability_text(&self.rules.units[unit])
                    }
                },
            ),
            ShopItem::Suggest => (Msg::SUGGEST_ARMY.into(), Msg::SUGGEST_ARMY_TEXT.into()),
            ShopItem::SellAll => (Msg::SELL_ALL.into(), Msg::SELL_ALL_TEXT.into()),
            ShopItem::Done => (Msg::PLACE_ARMY.into(), Msg::PLACE_ARMY_TEXT.into()),
        };
        let is_any_useless =
            self.force.spells.iter().any(|&spell| self.lacks_mana_for(Ware::Spell(spell)));
        warning = warning.or(is_any_useless.then(|| Msg::SHOP_USELESS_SPELL.into()));
        canvas
            .frame
            .draw_centred(sprite.frame(canvas.age / 12).tinted(tint_of(self.side)), portrait);
        let title_width =
            if matches!(self.focus, ShopItem::Ware(Ware::Unit(_))) { 126 } else { words.width };
        canvas.write(
            title,
            words.row(0, 18).column(0, title_width),
            Style::HEADING.color(Color::YELLOW),
        );
        canvas.paragraph(text, words.row(20, 27), Style::BODY);
        if let Some(warning) = warning {
            canvas.write(warning, words.row(48, 13), Style::BODY.color(Color::CORAL));
        }
    }

    fn draw_figures(&self, canvas: &mut Canvas, unit: usize, mut line: Rect) {
        let unit = &self.rules.units[unit];
        let [lowest, highest] = unit.damage();
        let figures = [
            (MARK_HEALTH, Msg::FIGURE_HEALTH.with("count", unit.health)),
            (MARK_DAMAGE, Msg::FIGURE_DAMAGE.with("least", lowest).with("most", highest)),
            (MARK_SPEED, Msg::FIGURE_SPEED.with("count", unit.speed)),
            (MARK_INITIATIVE, Msg::FIGURE_INITIATIVE.with("count", unit.initiative)),
        ];
        for (mark, text) in figures {
            let width = canvas.measure(&text, Style::BODY) + 24;
            draw_marked(canvas, mark, text, Color::MIST, line);
            line = line.after(width.min(line.width));
        }
    }
}

fn draw_marked(canvas: &mut Canvas, mark: Sprite, text: Text, color: Color, area: Rect) {
    canvas.frame.draw_centred(mark, area.column(0, 9));
    canvas.write(text, area.after(11), Style::BODY.color(color));
}
