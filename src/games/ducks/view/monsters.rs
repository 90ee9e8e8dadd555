//! Monsters, and the marks with which they give their tricks away.

use super::bestiary::{monster_sprite, mood_sprite};
use super::stance::{arc, shadow_under, stride};
use super::{Sight, TILE};
use crate::base::{Direction, Tile};
use crate::games::ducks::rules::{Monster, MonsterKind, Mood};
use crate::gfx::sprites::{ALARM_MARK, DANGER_MARK};
use crate::gfx::{Color, DrawList, Frame, Picture, Rect};

pub(super) fn draw(frame: &mut Frame, list: &mut DrawList, monster: &Monster, sight: Sight) {
    let (place, (area, height)) = (monster.place, whereabouts(monster, sight));
    let is_inside_block = sight.world.cells()[place.tile].terrain.is_obstacle();
    // Nothing that kills is ever out of sight, in a bush, inside a landmark or behind a boss.
    let is_covered = is_inside_block
        || sight.world.is_overgrown(place.tile)
        || sight.world.is_under_boss(place.tile)
        || height > 0;
    if monster.kind != MonsterKind::Mole {
        frame.shade_oval(shadow_under(area));
    }
    let ground =
        area.bottom() + if is_covered { 2 * TILE } else { i32::from(monster.kind.is_beast()) };
    let picture = picture_of(monster, sight).see_through(is_inside_block);
    if monster.kind == MonsterKind::Mole {
        // Earth on sand would not show.
        list.add(ground, picture.rim(Color::CREAM), area.foot());
    }
    list.add(ground, picture, area.moved(0, -height).foot());
    if monster.mood == Mood::Telling && monster.kind != MonsterKind::Knight {
        list.add(i32::MAX, ALARM_MARK.at(sight.clock), area.moved(0, -TILE - 6).foot());
    }
}

fn picture_of(monster: &Monster, sight: Sight) -> Picture {
    let Monster { kind, mood, heading, place, mood_ends, .. } = *monster;
    let left = mood_ends.saturating_sub(sight.world.tick());
    match mood_sprite(kind, mood, heading) {
        Some(swelling) if kind == MonsterKind::Puffer => {
            swelling.at(swelling.length.saturating_sub(left + 1))
        }
        Some(sprite) => sprite.at(sight.clock),
        None if place.side().is_some() => monster_sprite(kind, heading).frame(stride(place)),
        None => monster_sprite(kind, heading).at(sight.clock),
    }
}

fn whereabouts(monster: &Monster, sight: Sight) -> (Rect, i32) {
    let area = sight.board.place(monster.place);
    if (monster.kind, monster.mood) != (MonsterKind::Hopper, Mood::Rushing) {
        return (area, 0);
    }
    let back = monster.heading.opposite();
    let from = sight.board.tile(monster.place.tile.step(back).step(back));
    arc(from, area, monster.mood_ends, sight.world.traits_of(monster).rush_ticks, sight)
}

/// On the floor, wherever a monster that is telling will strike.
pub(super) fn draw_warnings(frame: &mut Frame, sight: Sight) {
    let world = sight.world;
    for monster in world.monsters().iter().filter(|monster| monster.mood == Mood::Telling) {
        let (here, range) = (monster.place.tile, world.traits_of(monster).range as usize);
        let lane = world.lane_of(here, monster.heading);
        let tiles: Vec<Tile> = match monster.kind {
            MonsterKind::Charger => lane.take_while(|&tile| world.is_open(tile)).collect(),
            MonsterKind::Spitter => lane.take(range).collect(),
            MonsterKind::Hopper => vec![monster.landing()],
            MonsterKind::Puffer => {
                let ways = Direction::ALL.into_iter();
                ways.flat_map(|way| world.lane_of(here, way).take(range)).collect()
            }
            _ => continue,
        };
        for tile in tiles {
            frame.draw_centred(
                DANGER_MARK.at(if sight.flashes { sight.clock } else { 0 }),
                sight.board.tile(tile),
            );
        }
    }
}
