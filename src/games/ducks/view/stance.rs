//! Where exactly a figure stands, sits, swims or flies.

use super::{Sight, TILE};
use crate::base::Tick;
use crate::games::ducks::rules::{Bomb, Carried, Duck, Hazard, Place, World};
use crate::gfx::Rect;

const PIXELS_A_FRAME: i32 = 6;
const SADDLE: i32 = 10;
const LEAP_HEIGHT: f32 = 30.0;

/// The square of ground under the duck, and how high over it the duck flies.
pub(super) fn whereabouts(duck: &Duck, sight: Sight) -> (Rect, i32) {
    let area = sight.board.place(duck.place);
    let Some(Carried::Leap { from, lands_at }) = duck.carried else {
        return (area.moved(elbow_room(duck, sight), 0), 0);
    };
    arc(sight.board.tile(from), area, lands_at, sight.world.rules().hazards.leap_ticks, sight)
}

/// The same for anything on a flight that takes so many ticks.
pub(super) fn arc(from: Rect, to: Rect, lands_at: Tick, ticks: Tick, sight: Sight) -> (Rect, i32) {
    let left = ((lands_at + 1).saturating_sub(sight.world.tick()) as f32 / ticks as f32).min(1.0);
    let [dx, dy] = [from.x - to.x, from.y - to.y].map(|way| (way as f32 * left) as i32);
    (to.moved(dx, dy), (4.0 * LEAP_HEIGHT * left * (1.0 - left)) as i32)
}

/// How high its mount carries it.
pub(super) fn seat_height(duck: &Duck) -> i32 {
    if duck.mount.is_some() { SADDLE } else { 0 }
}

/// How many of its rows are under water or sand.
pub(super) fn immersion(world: &World, duck: &Duck) -> i32 {
    match world.hazard_under(duck).filter(|_| duck.carried.is_none()) {
        Some(Hazard::Tide) if world.is_flooded(duck.tile()) => 5,
        Some(Hazard::Quicksand) => 4,
        _ => 0,
    }
}

fn pixels_between(a: Place, b: Place, sight: Sight) -> i32 {
    let (a, b) = (sight.board.place(a), sight.board.place(b));
    (a.x - b.x).abs() + (a.y - b.y).abs()
}

/// Ducks on one spot are drawn a little apart, so that none is hidden.
fn elbow_room(duck: &Duck, sight: Sight) -> i32 {
    let push = |other: &Duck| {
        let overlap = (12 - pixels_between(duck.place, other.place, sight)).max(0);
        overlap / 3 * duck.player.cmp(&other.player) as i32
    };
    sight.world.living_ducks().map(push).sum::<i32>().clamp(-9, 9)
}

/// A duck sits on top of a bomb, which it would otherwise hide.
pub(super) fn perch(duck: &Duck, sight: Sight) -> i32 {
    let height = |bomb: &Bomb| 16 - pixels_between(duck.place, bomb.place, sight);
    sight.world.bombs().iter().map(height).max().unwrap_or(0).clamp(0, 8)
}

/// Walks follow distance and not time, so that feet never slide.
pub(super) fn stride(place: Place) -> u32 {
    let (x, y) = place.coordinates();
    ((x + y).to_pixels(TILE) / PIXELS_A_FRAME) as u32
}

pub(super) fn shadow_under(area: Rect) -> Rect {
    area.row(17, 7).inset(3, 0)
}
