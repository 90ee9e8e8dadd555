mod sketch;
mod sketches;

use self::sketch::Script;
use crate::base::{Direction, TICKS_PER_SECOND, Tick};
use crate::games::ducks::rules::{Goal, Item, MonsterKind, Mount, Rules};
use crate::games::ducks::view::{
    item_name, item_sprite, mode_name, monster_name, monster_sprite, monster_text, mount_sprite,
};
use crate::gfx::sprites::{
    BEACON_LIT, BOMB, BUSH, CANNON, CART_ACROSS, CLOSING_WALL, DANGER_MARK, DUCK_CHEER,
    DUCK_WALK_DOWN, DUCKLING_WAITING, FALLEN_EGG, FLAME_CENTRE, FLOOD_WATER, GOOSE_DOWN,
    HAZARD_BELT_RIGHT, HAZARD_DARK, HAZARD_TUNNEL, HIDDEN_FEATHER, ICE_SHEET, ICON_FLAG, MODE_ICON,
    MONSTER_PORTAL, QUICKSAND, REVENGE_CART, TIDE_WATER, TRAMPOLINE, pond,
};
use crate::stage::{Help, Topic};
use crate::ui::{Msg, Text};

pub(crate) fn help(rules: &Rules) -> Help {
    let pages = [
        (Msg::HELP, basics()),
        (Msg::POWER_UPS, power_ups(rules)),
        (Msg::MONSTERS, monsters(false)),
        (Msg::PARTY_RULES, party()),
        (Msg::TOYS, toys()),
        (Msg::MODES, modes(rules)),
        (Msg::ADVENTURE, adventure()),
        (Msg::BEASTS, monsters(true)),
    ];
    Help::new("ducks/help", pages)
}

fn item(item: Item, text: impl Into<Text>) -> Topic {
    Topic::new(item_sprite(item), item_name(item), text)
}

fn basics() -> Vec<Topic> {
    vec![
        Topic::new(DUCK_WALK_DOWN, Msg::HELP_WALK, Msg::HELP_WALK_TEXT),
        Topic::new(BOMB, Msg::HELP_BOMB, Msg::HELP_BOMB_TEXT),
        Topic::new(FLAME_CENTRE, Msg::HELP_FLAME, Msg::HELP_FLAME_TEXT),
        Topic::new(pond::BOX, Msg::HELP_BOX, Msg::HELP_BOX_TEXT).still(0),
        Topic::new(item_sprite(Item::Slow), Msg::HELP_CURSES, Msg::HELP_CURSES_TEXT),
        Topic::new(CLOSING_WALL, Msg::HELP_CLOCK, Msg::HELP_CLOCK_TEXT),
        Topic::new(ICON_FLAG, Msg::HELP_TEAMS, Msg::HELP_TEAMS_TEXT),
        Topic::new(DUCK_CHEER, Msg::HELP_WIN, Msg::HELP_WIN_TEXT),
    ]
}

fn power_ups(rules: &Rules) -> Vec<Topic> {
    let timed = |text: Msg, ticks: Tick| text.with("seconds", ticks.div_ceil(TICKS_PER_SECOND));
    vec![
        item(Item::ExtraBomb, Msg::EXTRA_BOMB_TEXT),
        item(Item::ExtraReach, Msg::EXTRA_REACH_TEXT),
        item(Item::Detonator, Msg::DETONATOR_TEXT),
        item(Item::Skates, Msg::SKATES_TEXT),
        item(Item::Invincible, timed(Msg::INVINCIBLE_TEXT, rules.invincible_ticks)),
        item(Item::Ghost, timed(Msg::GHOST_TEXT, rules.ghost_ticks)),
        item(Item::Barrier, Msg::BARRIER_TEXT.with("count", rules.barriers_per_item)),
        item(Item::Slow, timed(Msg::SKULL_TEXT, rules.curse_ticks)),
    ]
}

fn party() -> Vec<Topic> {
    vec![
        item(Item::Kick, Msg::KICK_TEXT),
        Topic::new(ICE_SHEET, Msg::ICE, Msg::ICE_TEXT).still(0),
        item(Item::Pierce, Msg::PIERCE_TEXT),
        Topic::new(HAZARD_BELT_RIGHT, Msg::BELT, Msg::BELT_TEXT),
        item(Item::LineBomb, Msg::LINE_BOMB_TEXT),
        Topic::new(HAZARD_TUNNEL, Msg::TUNNEL, Msg::TUNNEL_TEXT),
        Topic::new(BUSH, Msg::BUSH, Msg::BUSH_TEXT),
        Topic::new(HAZARD_DARK, Msg::DARKNESS, Msg::DARKNESS_TEXT),
        Topic::new(QUICKSAND, Msg::QUICKSAND, Msg::QUICKSAND_TEXT).still(0),
        Topic::new(TIDE_WATER, Msg::TIDE, Msg::TIDE_TEXT),
        Topic::new(CANNON, Msg::CANNON, Msg::CANNON_TEXT).still(Direction::Right as u32),
        Topic::new(CART_ACROSS, Msg::CART, Msg::CART_TEXT),
        Topic::new(TRAMPOLINE, Msg::TRAMPOLINE, Msg::TRAMPOLINE_TEXT),
    ]
}

fn acted(topic: Topic, script: &'static Script) -> Topic {
    topic.acted(move || script.start())
}

fn toys() -> Vec<Topic> {
    let mount = |mount, name, text| Topic::new(mount_sprite(mount, Direction::Right), name, text);
    let curse = Topic::new(item_sprite(Item::Slow), Msg::CONTAGION, Msg::CONTAGION_TEXT);
    vec![
        acted(item(Item::Punch, Msg::PUNCH_TEXT), &sketches::PUNCH),
        acted(item(Item::Glove, Msg::GLOVE_TEXT), &sketches::GLOVE),
        acted(item(Item::Keg, Msg::KEG_TEXT), &sketches::KEG),
        acted(item(Item::Mine, Msg::MINE_TEXT), &sketches::MINE),
        acted(mount(Mount::Frog, Msg::FROG, Msg::FROG_TEXT), &sketches::FROG),
        acted(mount(Mount::Ostrich, Msg::OSTRICH, Msg::OSTRICH_TEXT), &sketches::OSTRICH),
        acted(mount(Mount::Turtle, Msg::TURTLE, Msg::TURTLE_TEXT), &sketches::TURTLE),
        acted(item(Item::Skates, Msg::STACKED_SKATES_TEXT), &sketches::SKATES),
        acted(curse, &sketches::CONTAGION),
        acted(item(Item::Kick, Msg::KICK_TEXT), &sketches::KICK),
        acted(item(Item::Pierce, Msg::PIERCE_TEXT), &sketches::PIERCE),
        acted(item(Item::LineBomb, Msg::LINE_BOMB_TEXT), &sketches::LINE_BOMB),
    ]
}

fn modes(rules: &Rules) -> Vec<Topic> {
    let mode =
        |goal: Goal, text: Text| Topic::new(MODE_ICON, mode_name(goal), text).still(goal as u32);
    let egg = Msg::MODE_EGG_TEXT.with("seconds", rules.modes.egg.target / TICKS_PER_SECOND);
    let football = Msg::MODE_FOOTBALL_TEXT.with("count", rules.modes.football.target);
    vec![
        acted(mode(Goal::Frenzy, Msg::MODE_FRENZY_TEXT.into()), &sketches::FRENZY),
        acted(mode(Goal::Paint, Msg::MODE_PAINT_TEXT.into()), &sketches::PAINT),
        acted(mode(Goal::Egg, egg), &sketches::EGG),
        acted(mode(Goal::Football, football), &sketches::FOOTBALL),
        acted(Topic::new(REVENGE_CART, Msg::CARTS, Msg::CARTS_TEXT), &sketches::CART),
    ]
}

fn adventure() -> Vec<Topic> {
    vec![
        Topic::new(DUCKLING_WAITING, Msg::GOAL_DUCKLINGS, Msg::HELP_DUCKLINGS),
        Topic::new(BEACON_LIT, Msg::GOAL_BEACONS, Msg::HELP_BEACONS),
        Topic::new(GOOSE_DOWN, Msg::THING_GOOSE, Msg::HELP_GOOSE),
        Topic::new(FLOOD_WATER, Msg::GOAL_FLOOD, Msg::HELP_FLOOD),
        Topic::new(DANGER_MARK, Msg::THING_BOSS, Msg::ADVICE_BOSS),
        Topic::new(FALLEN_EGG, Msg::HELP_FALLEN, Msg::HELP_FALLEN_TEXT),
        Topic::new(HIDDEN_FEATHER, Msg::HELP_MEDALS, Msg::HELP_MEDALS_TEXT),
        Topic::new(MONSTER_PORTAL, Msg::MODE_SURVIVAL, Msg::MODE_SURVIVAL_AIM),
    ]
}

/// Those with a trick, or those without. A droplet is told of with its splitter.
fn monsters(are_beasts: bool) -> Vec<Topic> {
    let kinds = MonsterKind::LETTERS.map(|(_, kind)| kind).into_iter();
    let describe = |kind| {
        Topic::new(monster_sprite(kind, Direction::Right), monster_name(kind), monster_text(kind))
    };
    kinds
        .filter(|&kind| kind.is_beast() == are_beasts && kind != MonsterKind::Droplet)
        .map(describe)
        .collect()
}
