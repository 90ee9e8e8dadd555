//! The hero's choice between a strike and its spells.

use crate::games::battle::rules::{Attribute, Battle};
use crate::games::battle::view::{refusal_text, spell_icon, spell_text};
use crate::gfx::sprites::MARK_MANA;
use crate::gfx::{Color, SCREEN};
use crate::input::Spot;
use crate::ui::{Canvas, Hint, Menu, Msg, Style, Text};

/// `None` is the strike.
pub(super) type Book = Menu<Option<usize>>;

fn pages(battle: &Battle) -> impl Iterator<Item = Option<usize>> + Clone {
    std::iter::once(None).chain(battle.hero(battle.side_to_act()).spells().map(Some))
}

pub(super) fn open(battle: &Battle) -> Book {
    Menu::new(pages(battle))
}

pub(super) fn draw(canvas: &mut Canvas, book: &Book, battle: &Battle) {
    let (side, count) = (battle.side_to_act(), pages(battle).count() as i32);
    let height = (286 / count).min(30);
    canvas.begin_overlay();
    let panel = SCREEN.row(0, 342).centred(600, 50 + count * height);
    canvas.panel(panel);
    canvas.write(
        Msg::BOOK_TITLE.with("count", battle.hero(side).mana),
        panel.row(6, 22),
        Style::TITLE,
    );
    for (index, page) in pages(battle).enumerate() {
        let (row, spell) = (
            panel.inset(6, 0).row(29 + index as i32 * height, height),
            page.map(|spell| &battle.rules.spells[spell]),
        );
        canvas.offer(row, Spot::item(index));
        if book.focused() == page {
            canvas.highlight(row);
        }
        let color = if battle.check_hero(page).is_ok() { Color::WHITE } else { Color::STEEL };
        let (name, text): (Text, _) = match spell {
            None => (
                Msg::STRIKE.into(),
                Msg::STRIKE_TEXT.with("amount", Text::Grouped(battle.strike_damage(side))),
            ),
            Some(spell) => (
                spell.name().into(),
                spell_text(spell, Some(battle.attribute(side, Attribute::Power))),
            ),
        };
        canvas.frame.draw_centred(spell_icon(spell), row.column(4, 16));
        let style = canvas.fitting(&name, row.column(0, 112), Style::HEADING.color(color));
        canvas.write(name, row.column(26, 112), style);
        if let Some(spell) = spell {
            canvas.frame.draw_centred(MARK_MANA, row.column(142, 9));
            canvas.write(spell.mana, row.column(153, 26), Style::BODY.color(Color::SKY));
        }
        canvas.paragraph(text, row.after(182), Style::BODY.color(color));
    }
    if let Err(refusal) = battle.check_hero(book.focused()) {
        canvas.write(
            refusal_text(refusal),
            panel.row(panel.height - 20, 14),
            Style::BODY.color(Color::CORAL).centred(),
        );
    }
    canvas.hints(&[
        (Hint::UpDown, Msg::HINT_CHOOSE),
        (Hint::Confirm, Msg::HINT_SELECT),
        (Hint::Back, Msg::CANCEL),
    ]);
}
