//! The hero's choice between a strike, its spells and giving up.

use super::aiming::Aim;
use crate::games::battle::rules::{Attribute, Battle, Refusal, Spell, Target};
use crate::games::battle::view::{
    Entry, Grimoire, cast_of, dressed, effect_of, refusal_text, spell_icon, spell_text,
};
use crate::gfx::sprites::ACT_SURRENDER;
use crate::ui::{Canvas, Menu, Msg, Text};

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

    fn spell(self, battle: &Battle) -> Option<&Spell> {
        if let Self::Spell(spell) = self { Some(&battle.rules.spells[spell]) } else { None }
    }

    fn entry(self, battle: &Battle) -> Entry {
        let (side, spell) = (battle.side_to_act(), self.spell(battle));
        let (icon, name, text) = match spell {
            Some(spell) => {
                let power = battle.attribute(side, Attribute::Power);
                (spell_icon(Some(spell)), spell.name().into(), spell_text(spell, Some(power)))
            }
            None if self == Self::Strike => {
                let damage = Text::Grouped(battle.strike_damage(side));
                (spell_icon(None), Msg::STRIKE.into(), Msg::STRIKE_TEXT.with("amount", damage))
            }
            None => (ACT_SURRENDER, Msg::SURRENDER.into(), Msg::SURRENDER_TEXT.into()),
        };
        let refusal = self.aim(battle).err().map(refusal_text);
        Entry { icon, name, text, mana: spell.map(|spell| spell.mana), refusal }
    }
}

pub(super) fn open(battle: &Battle) -> Book {
    let spells = battle.hero(battle.side_to_act()).spells().map(Page::Spell);
    Menu::new([Page::Strike].into_iter().chain(spells).chain([Page::Surrender]))
}

pub(super) fn draw(canvas: &mut Canvas, book: &Book, battle: &Battle) {
    let (page, side) = (book.focused(), battle.side_to_act());
    let (spell, is_surrender) = (page.spell(battle), page == Page::Surrender);
    let is_for_own =
        spell.is_some_and(|spell| matches!(spell.target, Target::Own | Target::Allies));
    let whose = if is_surrender || is_for_own { side } else { side.other() };
    let model = battle.living(whose).next().unwrap_or(battle.current());
    canvas.begin_overlay();
    Grimoire {
        mana: battle.hero(side).mana,
        entries: book.items().iter().map(|page| page.entry(battle)).collect(),
        chosen: book.place(),
        model: dressed(cast_of(battle.unit(model).look).idle.at(canvas.age), whose),
        effect: (!is_surrender).then(|| effect_of(spell)),
    }
    .draw(canvas);
    canvas.menu_hints(Msg::CANCEL);
}
