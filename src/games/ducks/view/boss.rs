//! A boss, the marks of its attacks, and its blows.

use super::bestiary::boss_art;
use super::{Board, Sight, TILE};
use crate::base::{Tick, Tile};
use crate::games::ducks::rules::{Act, Attack, Boss};
use crate::gfx::sprites::{DANGER_MARK, DIZZY_STARS};
use crate::gfx::{Color, DrawList, Frame, Picture, Rect};

const FLINCH: Tick = 24;
const LEAP_HEIGHT: f32 = 70.0;
/// A second volley has only dots while it is further off than this, since that is where to stand.
const IMMINENT: Tick = 70;

/// The 3×3 tiles around `middle`.
pub(super) fn footprint(board: Board, middle: Tile) -> Rect {
    board.tile(middle).inset(-TILE, -TILE)
}

pub(super) fn draw(frame: &mut Frame, list: &mut DrawList, sight: Sight) {
    let Some(boss) = &sight.world.quest().boss else { return };
    draw_blows(frame, list, boss, sight);
    let (area, height) = whereabouts(boss, sight);
    if boss.act != Act::Moving || boss.attack() != Attack::Burrow {
        frame.shade_oval(area.row(area.height - 30, 30).inset(height / 6, height / 16));
    }
    let ground = if height > 0 { i32::MAX } else { area.bottom() - TILE / 2 };
    let picture = picture_of(boss, sight).mirrored(boss.bound_for.x < boss.at.x);
    let head = area.row(-TILE, TILE + 4);
    let hides_a_duck = boss.act != Act::Moving
        && sight.world.living_ducks().any(|duck| {
            let place = sight.board.place(duck.place);
            head.contains((place.centre_x(), place.centre_y()))
        });
    // A duck right behind it is drawn over it, and not lost.
    list.add(
        if hides_a_duck { area.y - TILE } else { ground },
        picture,
        area.moved(0, -height).foot(),
    );
    if boss.act == Act::Resting {
        list.add(i32::MAX, DIZZY_STARS.at(sight.clock), (area.centre_x(), area.y + 2));
    }
}

fn whereabouts(boss: &Boss, sight: Sight) -> (Rect, i32) {
    let (from, to) = (footprint(sight.board, boss.at), footprint(sight.board, boss.bound_for));
    if boss.act != Act::Moving {
        return (from, 0);
    }
    let done = ((sight.world.tick() - boss.since) as f32 / (boss.until - boss.since).max(1) as f32)
        .min(1.0);
    let [dx, dy] = [to.x - from.x, to.y - from.y].map(|way| (way as f32 * done) as i32);
    let lift = if boss.attack() == Attack::Leap { LEAP_HEIGHT } else { 0.0 };
    (from.moved(dx, dy), (4.0 * lift * done * (1.0 - done)) as i32)
}

fn picture_of(boss: &Boss, sight: Sight) -> Picture {
    let (art, now) = (boss_art(boss.plan.kind), sight.world.tick());
    let (sprite, age) = (art.sprite(boss.act), now - boss.since);
    let since_hit = boss.hurt_at.map_or(Tick::MAX, |tick| now - tick);
    let picture = match boss.act {
        Act::Beaten | Act::Striking => sprite.at(age.min(sprite.length - 1)),
        Act::Pausing | Act::Resting if since_hit < FLINCH => art.hurt.at(since_hit),
        _ => sprite.at(sight.clock),
    };
    let is_shielded =
        since_hit < sight.world.rules().quests.boss_shield_ticks && boss.act != Act::Beaten;
    match picture.tinted(art.tint(boss.phase)) {
        picture if since_hit < 4 && sight.flashes => picture.solid(Color::CORAL),
        picture => picture.see_through(is_shielded && sight.flashes && since_hit / 4 % 4 == 3),
    }
}

fn draw_blows(frame: &mut Frame, list: &mut DrawList, boss: &Boss, sight: Sight) {
    let (blows, now) = (&sight.world.quest().blows, sight.world.tick());
    let (sprite, lasts) = (boss_art(boss.plan.kind).blow, sight.world.rules().quests.blow_ticks);
    let first =
        blows.iter().map(|blow| blow.lands_at).filter(|&due| due >= now).min().unwrap_or(now);
    let has_volleys = matches!(boss.attack(), Attack::Rings | Attack::Rain | Attack::Barrage);
    for blow in blows {
        let area = sight.board.tile(blow.tile);
        match now.checked_sub(blow.lands_at + 1) {
            Some(age) => list.add(area.y, sprite.frame(age * sprite.frames / lasts), area.foot()),
            None if has_volleys
                && blow.lands_at >= first + IMMINENT / 2
                && blow.lands_at > now + IMMINENT =>
            {
                frame.fill(area.centred(6, 6), Color::INK);
                frame.fill(area.centred(4, 4), Color::GOLD);
            }
            None => frame
                .draw_centred(DANGER_MARK.at(if sight.flashes { sight.clock } else { 0 }), area),
        }
    }
}
