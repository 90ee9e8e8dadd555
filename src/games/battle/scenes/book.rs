//! The hero's choice between a strike, its spells and giving up.

use super::aiming::Aim;
use crate::games::battle::rules::{Attribute, Battle, Refusal};
use crate::games::battle::view::{refusal_text, spell_icon, spell_text};
use crate::gfx::sprites::{ACT_SURRENDER, MARK_MANA};
use crate::gfx::{Color, Rect, SCREEN, Sprite};
use crate::input::Spot;
use crate::ui::{Canvas, Hint, Menu, Msg, Style, Text};

pub(super) type Book = Menu<Page>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    Strike,
    Spell(usize),
    Surrender,
}

impl Page {
    /// What is to be aimed next; `None` for a surrender, which is always allowed.
    pub(super) fn aim(self, battle: &Battle) -> Result<Option<Aim>, Refusal> {
        match self {
            Self::Strike => battle.check_hero(None).map(|()| Some(Aim::Strike)),
            Self::Spell(spell) => battle.check_hero(Some(spell)).map(|()| Some(Aim::Spell(spell))),
            Self::Surrender => Ok(None),
        }
    }

    /// Its icon, its name and what it does.
    fn entry(self, battle: &Battle) -> (Sprite, Text, Text) {
        let side = battle.side_to_act();
        match self {
            Self::Strike => {
                let damage = Text::Grouped(battle.strike_damage(side));
                (spell_icon(None), Msg::STRIKE.into(), Msg::STRIKE_TEXT.with("amount", damage))
            }
            Self::Spell(spell) => {
                let (spell, power) =
                    (&battle.rules.spells[spell], battle.attribute(side, Attribute::Power));
                (spell_icon(Some(spell)), spell.name().into(), spell_text(spell, Some(power)))
            }
            Self::Surrender => (ACT_SURRENDER, Msg::SURRENDER.into(), Msg::SURRENDER_TEXT.into()),
        }
    }
}

pub(super) fn open(battle: &Battle) -> Book {
    let spells = battle.hero(battle.side_to_act()).spells().map(Page::Spell);
    Menu::new([Page::Strike].into_iter().chain(spells).chain([Page::Surrender]))
}

pub(super) fn draw(canvas: &mut Canvas, book: &Book, battle: &Battle) {
    let count = book.items().len() as i32;
    let height = (286 / count).min(30);
    canvas.begin_overlay();
    let panel = SCREEN.row(0, 342).centred(600, 50 + count * height);
    canvas.panel(panel);
    let mana = battle.hero(battle.side_to_act()).mana;
    canvas.write(Msg::BOOK_TITLE.with("count", mana), panel.row(6, 22), Style::TITLE);
    for (index, &page) in book.items().iter().enumerate() {
        let row = panel.inset(6, 0).row(29 + index as i32 * height, height);
        canvas.offer(row, Spot::item(index));
        if book.focused() == page {
            canvas.highlight(row);
        }
        draw_page(canvas, page, battle, row);
    }
    if let Err(refusal) = book.focused().aim(battle) {
        let line = panel.row(panel.height - 20, 14);
        canvas.write(refusal_text(refusal), line, Style::BODY.color(Color::CORAL).centred());
    }
    canvas.hints(&[
        (Hint::UpDown, Msg::HINT_CHOOSE),
        (Hint::Confirm, Msg::HINT_SELECT),
        (Hint::Back, Msg::CANCEL),
    ]);
}

fn draw_page(canvas: &mut Canvas, page: Page, battle: &Battle, row: Rect) {
    let (icon, name, text) = page.entry(battle);
    let color = if page.aim(battle).is_ok() { Color::WHITE } else { Color::STEEL };
    canvas.frame.draw_centred(icon, row.column(4, 16));
    let style = canvas.fitting(&name, row.column(0, 112), Style::HEADING.color(color));
    canvas.write(name, row.column(26, 112), style);
    if let Page::Spell(spell) = page {
        canvas.frame.draw_centred(MARK_MANA, row.column(142, 9));
        canvas.write(
            battle.rules.spells[spell].mana,
            row.column(153, 26),
            Style::BODY.color(Color::SKY),
        );
    }
    canvas.paragraph(text, row.after(182), Style::BODY.color(color));
}
