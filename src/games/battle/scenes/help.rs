use crate::games::battle::bout::Rider;
use crate::games::battle::campaign::Campaign;
use crate::games::battle::rules::{Attribute, Feature, Look, Rules, Scenery, Side, Spell, Unit};
use crate::games::battle::view::{
    ability_text, attribute_icon, attribute_name, attribute_text, cast_of, feature_picture,
    feature_text, mount_of, spell_icon, spell_text, tint_of,
};
use crate::gfx::Sprite;
use crate::gfx::sprites::{
    ACT_SURRENDER, ACT_WAIT, INTENT_MELEE, INTENT_MOVE, STAT_MORALE, artefact,
};
use crate::stage::{Help, Topic};
use crate::ui::{Msg, Text};

/// The attributes, spells and units are those of the rules in use.
pub(crate) fn help(rules: &Rules) -> Help {
    let face = |look| cast_of(look).face;
    let basics = vec![
        topic(STAT_MORALE, Msg::HELP_TURNS, Msg::HELP_TURNS_TEXT),
        topic(INTENT_MOVE, Msg::HELP_ONE_THING, Msg::HELP_ONE_THING_TEXT),
        topic(face(Look::Archer), Msg::HELP_FIRST_BLOW, Msg::HELP_FIRST_BLOW_TEXT),
        topic(INTENT_MELEE, Msg::RETALIATION, Msg::HELP_RETALIATION_TEXT),
        topic(mount_of(Rider::Paladin).face, Msg::SHOP_HERO, Msg::HELP_HERO_TEXT),
        topic(face(Look::Peasant), Msg::HELP_STACKS, Msg::HELP_STACKS_TEXT),
        topic(face(Look::Demon), Msg::HELP_PREVIEW, Msg::HELP_PREVIEW_TEXT),
        topic(ACT_WAIT, Msg::HELP_LATER, Msg::HELP_LATER_TEXT),
    ];
    let attributes = Attribute::ALL
        .map(|one| topic(attribute_icon(one), attribute_name(one), attribute_text(one, rules)));
    let ground = |feature, name: Msg| {
        let picture = feature_picture(feature, Scenery::Meadow);
        topic(picture, name, feature_text(feature, rules))
    };
    let beyond = vec![
        ground(Feature::Rock, Msg::OBSTACLES),
        ground(Feature::Mud, Msg::MUD),
        ground(Feature::Cover, Msg::COVER),
        topic(ACT_SURRENDER, Msg::SURRENDER, Msg::HELP_SURRENDER_TEXT),
        topic(artefact::BANNER, Msg::CAMPAIGN, Msg::HELP_CAMPAIGN_TEXT),
        topic(artefact::CHALICE, Msg::HELP_ARTEFACTS, Msg::HELP_ARTEFACTS_TEXT),
    ];
    let campaign = &Campaign::built_in().rules;
    let new_units = campaign
        .units
        .iter()
        .filter(|unit| unit.fights() && rules.unit_called(unit.id.as_str()).is_none());
    let new_spells =
        campaign.spells.iter().filter(|spell| rules.spell_called(spell.id.as_str()).is_none());
    Help::new(
        "battle/help",
        [
            (Msg::HELP, basics),
            (Msg::SHOP_HERO, attributes.into()),
            (Msg::SPELLS, rules.spells.iter().map(spell_topic).collect()),
            (Msg::SHOP_ARMY, rules.units.iter().map(unit_topic).collect()),
            (Msg::HELP_BEYOND, beyond),
            (Msg::CAMPAIGN, new_units.map(unit_topic).chain(new_spells.map(spell_topic)).collect()),
        ],
    )
}

fn topic(picture: Sprite, name: impl Into<Text>, text: impl Into<Text>) -> Topic {
    Topic::new(picture, name, text).tinted(tint_of(Side::Left))
}

fn spell_topic(spell: &Spell) -> Topic {
    topic(spell_icon(Some(spell)), spell.name(), spell_text(spell, None))
}

fn unit_topic(unit: &Unit) -> Topic {
    topic(cast_of(unit.look).face, unit.name(), ability_text(unit))
}
