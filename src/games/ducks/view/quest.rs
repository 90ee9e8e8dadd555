//! What a stage lays out: the exit, the finds, the beacons, the flood, and those who need saving.

use super::art::{by_direction, item_sprite};
use super::bestiary::boss_art;
use super::costume::feathers_of;
use super::stance::{shadow_under, stride};
use super::{Sight, TILE};
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{
    Act, BossKind, Duckling, Goose, Objective, Terrain, Thing, Whereabouts,
};
use crate::gfx::sprites::*;
use crate::gfx::{Color, DrawList, Frame, Picture, Rect};

/// The floor bubbles for this long before the flood covers it.
const FOAMING: Tick = 150;
const DUCKLING_STEP: Tick = 14;
const DUCKLING_FLIGHT: Tick = 36;
/// The feather's box twinkles once in so many ticks.
const GLINT_EVERY: Tick = 150;
/// A fallen duck's egg appears once its death has been shown.
const EGG_AFTER: Tick = 50;

/// As the editor shows it.
pub(super) fn thing_picture(thing: Thing, boss: BossKind, clock: Tick) -> Picture {
    match thing {
        Thing::Exit => EXIT_OPEN.at(clock),
        Thing::Key => GATE_KEY.at(clock),
        Thing::Feather => HIDDEN_FEATHER.at(clock),
        Thing::Duckling => DUCKLING_WAITING.at(clock),
        Thing::Beacon => BEACON_LIT.at(clock),
        Thing::Barrel => POWDER_BARREL.at(clock),
        Thing::Goose => GOOSE_DOWN.frame(0),
        Thing::Spring => FLOOD_WATER.at(clock),
        Thing::HighGround => HIGH_GROUND.into(),
        Thing::Den => MONSTER_DEN.at(clock),
        Thing::Boss => boss_art(boss).sprite(Act::Pausing).at(clock).tinted(boss_art(boss).tint(0)),
        Thing::Item(item) => item_sprite(item).into(),
    }
}

/// What lies flat, under the light and the flames.
pub(super) fn draw_floor(frame: &mut Frame, sight: Sight) {
    let (Sight { world, board, clock, .. }, quest) = (sight, sight.world.quest());
    for (tile, cell) in world.cells().iter().filter(|_| world.has_flood()) {
        let picture = match world.drowns_at(tile).map(|due| due.saturating_sub(world.tick())) {
            _ if cell.terrain != Terrain::Floor => continue,
            None => HIGH_GROUND.into(),
            Some(0) => FLOOD_WATER.at(clock),
            Some(..FOAMING) => FLOOD_FOAM.at(clock),
            // A spring shows from the start.
            Some(_) if world.drowns_at(tile) == world.flood_starts_at() => FLOOD_FOAM.at(clock),
            Some(_) => continue,
        };
        frame.draw_centred(picture, board.tile(tile));
    }
    for &den in world.dens().iter().filter(|&&den| !world.is_deep(den)) {
        frame.draw_centred(MONSTER_DEN.at(clock), board.tile(den));
    }
    for portal in &quest.portals {
        frame.draw_centred(MONSTER_PORTAL.at(clock), board.tile(portal.tile));
    }
    if let Some(exit) = quest.exit.filter(|&exit| world.is_uncovered(exit)) {
        let picture = if is_exit_open(sight) { EXIT_OPEN.at(clock) } else { EXIT_SHUT.into() };
        frame.draw_centred(picture, board.tile(exit));
    }
    for (steps, tile) in (0..)
        .zip(world.goose_route())
        .filter(|&(_, tile)| world.is_uncovered(tile) && Some(tile) != quest.exit)
    {
        let color =
            if (clock / 8).wrapping_sub(steps) % 6 == 0 { Color::WHITE } else { Color::VIOLET };
        let dot = board.tile(tile).centred(4, 4);
        frame.fill(dot.moved(1, 1), Color::INK);
        frame.fill(dot, color);
    }
}

/// Ducklings and the goose go in while there is still more to do.
fn is_exit_open(sight: Sight) -> bool {
    let quest = sight.world.quest();
    quest.is_met
        || matches!(
            quest.objective,
            Some(Objective::Ducklings | Objective::Escort | Objective::Exit)
        )
}

pub(super) fn draw(frame: &mut Frame, list: &mut DrawList, sight: Sight) {
    let (Sight { world, board, clock, .. }, quest) = (sight, sight.world.quest());
    let mut lay = |picture, tile| list_wanted(list, picture, board.tile(tile), clock);
    for beacon in &quest.beacons {
        lay(if beacon.is_lit() { BEACON_LIT.at(clock) } else { BEACON_COLD.into() }, beacon.tile);
    }
    quest
        .key
        .filter(|&key| world.is_uncovered(key))
        .into_iter()
        .for_each(|key| lay(GATE_KEY.at(clock), key));
    match quest.feather {
        Some(tile) if world.is_uncovered(tile) && !world.conceals(tile) => {
            lay(HIDDEN_FEATHER.at(clock), tile)
        }
        Some(tile) => {
            let glint = FEATHER_GLINT.once(clock % GLINT_EVERY);
            glint
                .into_iter()
                .for_each(|glint| list.add(i32::MAX, glint, board.tile(tile).moved(4, -12).foot()));
        }
        None => {}
    }
    let is_leading =
        quest.ducklings.iter().any(|one| matches!(one.whereabouts, Whereabouts::Following(_)));
    if let Some(exit) =
        quest.exit.filter(|&exit| (quest.is_met || is_leading) && world.is_uncovered(exit))
    {
        list.add(i32::MAX, EXIT_ARROW.at(clock), board.tile(exit).moved(0, -TILE).foot());
    }
    quest.ducklings.iter().for_each(|duckling| draw_duckling(frame, list, duckling, sight));
    quest.goose.iter().for_each(|goose| draw_goose(frame, list, goose, sight));
    draw_fallen(frame, list, sight);
}

/// With a rim that pulses, so that what the goal is about stands out on any floor.
fn list_wanted(list: &mut DrawList, picture: Picture, area: Rect, clock: Tick) {
    let rim = [Color::SKY, Color::ICE, Color::WHITE, Color::ICE][(clock / 12 % 4) as usize];
    [picture.rim(rim), picture]
        .into_iter()
        .for_each(|part| list.add(area.y + 1, part, area.foot()));
}

fn way_between(from: Tile, to: Tile) -> Direction {
    Direction::ALL
        .into_iter()
        .min_by_key(|&way| from.step(way).distance(to))
        .unwrap_or(Direction::Down)
}

fn draw_duckling(frame: &mut Frame, list: &mut DrawList, duckling: &Duckling, sight: Sight) {
    let Duckling { whereabouts, tile, from, moved_at, .. } = *duckling;
    let takes = if whereabouts == Whereabouts::Waiting { DUCKLING_FLIGHT } else { DUCKLING_STEP };
    let left =
        if from == tile { 0 } else { (moved_at + takes).saturating_sub(sight.world.tick()) as i32 };
    let (start, end) = (sight.board.tile(from), sight.board.tile(tile));
    let area =
        end.moved((start.x - end.x) * left / takes as i32, (start.y - end.y) * left / takes as i32);
    let walks = [DUCKLING_UP, DUCKLING_DOWN, DUCKLING_LEFT, DUCKLING_RIGHT];
    let walk =
        by_direction(walks, if from == tile { Direction::Down } else { way_between(from, tile) });
    let picture = match (whereabouts, left) {
        (Whereabouts::Safe, 0) => return,
        (Whereabouts::Waiting, 0) if !sight.world.is_overgrown(tile) => {
            return list_wanted(list, DUCKLING_WAITING.at(sight.clock), area, sight.clock);
        }
        (Whereabouts::Waiting, 0) => DUCKLING_WAITING.at(sight.clock),
        (_, 0) => walk.at(sight.clock / 2),
        _ => walk.at(2 * sight.clock),
    };
    frame.shade_oval(shadow_under(area).inset(3, 1));
    let in_bush = if sight.world.is_overgrown(tile) { TILE } else { 0 };
    list.add(area.bottom() - 1 + in_bush, picture, area.foot());
}

fn draw_goose(frame: &mut Frame, list: &mut DrawList, goose: &Goose, sight: Sight) {
    let area = sight.board.place(goose.place);
    let picture = match sight.world.tick() < goose.cowers_until {
        true => GOOSE_COWER.at(sight.clock),
        false => by_direction([GOOSE_UP, GOOSE_DOWN, GOOSE_LEFT, GOOSE_RIGHT], goose.heading)
            .frame(stride(goose.place)),
    };
    frame.shade_oval(shadow_under(area));
    let in_bush = if sight.world.is_overgrown(goose.place.tile) { TILE } else { 0 };
    list.add(area.bottom() + in_bush, picture, area.foot());
}

/// Only while there is a friend left to come.
fn draw_fallen(frame: &mut Frame, list: &mut DrawList, sight: Sight) {
    let world = sight.world;
    let has_fallen = |died_at: Tick| {
        world.is_quest() && world.outcome().is_none() && world.tick() >= died_at + EGG_AFTER
    };
    for duck in world.ducks().iter().filter(|duck| duck.died_at.is_some_and(has_fallen)) {
        let (area, tended) = (sight.board.tile(world.nest_of(duck)), world.tended_for(duck.player));
        let egg = FALLEN_EGG.at(if tended > 0 { 4 * sight.clock } else { sight.clock });
        list.stand(egg.tinted(feathers_of(&sight.lineup.member(duck.player))), area.foot());
        list.add(
            i32::MAX,
            PIP_HEART.into(),
            area.moved(0, -30 - (sight.clock / 15 % 2) as i32).foot(),
        );
        let bar = area.row(TILE, 4);
        frame.fill(bar, Color::INK);
        let done = (TILE - 2) * tended as i32 / world.rules().quests.revive_ticks as i32;
        frame.fill(bar.inset(1, 1).column(0, done), Color::LIME);
    }
}
