use crate::games::battle::rules::{Attribute, Rules, Side};
use crate::games::battle::view::{
    ability_text, attribute_icon, attribute_name, attribute_text, cast_of, spell_icon, spell_text,
    tint_of,
};
use crate::gfx::sprites::{
    ACT_WAIT, ARCHER_ATTACK, DEMON_FACE, PALADIN_FACE, PEASANT_ATTACK, PEASANT_HIT, PEASANT_WALK,
    STAT_MORALE,
};
use crate::stage::{Help, Topic};
use crate::ui::Msg;

/// The attributes, spells and units are those of the rules in use.
pub(crate) fn help(rules: &Rules) -> Help {
    let basics = vec![
        Topic::new(STAT_MORALE, Msg::HELP_TURNS, Msg::HELP_TURNS_TEXT),
        Topic::new(PEASANT_WALK, Msg::HELP_ONE_THING, Msg::HELP_ONE_THING_TEXT),
        Topic::new(ARCHER_ATTACK, Msg::HELP_FIRST_BLOW, Msg::HELP_FIRST_BLOW_TEXT),
        Topic::new(PEASANT_ATTACK, Msg::RETALIATION, Msg::HELP_RETALIATION_TEXT),
        Topic::new(PALADIN_FACE, Msg::SHOP_HERO, Msg::HELP_HERO_TEXT),
        Topic::new(PEASANT_HIT, Msg::HELP_STACKS, Msg::HELP_STACKS_TEXT),
        Topic::new(DEMON_FACE, Msg::HELP_PREVIEW, Msg::HELP_PREVIEW_TEXT),
        Topic::new(ACT_WAIT, Msg::HELP_LATER, Msg::HELP_LATER_TEXT),
    ];
    let attributes = Attribute::ALL.map(|one| {
        Topic::new(attribute_icon(one), attribute_name(one), attribute_text(one, rules))
    });
    let spells = rules
        .spells
        .iter()
        .map(|spell| Topic::new(spell_icon(Some(spell)), spell.name(), spell_text(spell, None)));
    let units = rules.units.iter().map(|unit| {
        Topic::new(cast_of(unit.look).face, unit.name(), ability_text(unit))
            .tinted(tint_of(Side::Left))
    });
    Help::new(
        "battle/help",
        [
            (Msg::HELP, basics),
            (Msg::SHOP_HERO, attributes.into()),
            (Msg::SPELLS, spells.collect()),
            (Msg::SHOP_ARMY, units.collect()),
        ],
    )
}
