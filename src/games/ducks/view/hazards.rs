//! The hazards that move or change. Those that do not are part of the floor.

use super::art::{belt_sprite, hazard_picture};
use super::{Sight, tiling};
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{Carried, Duck, Hazard, Terrain};
use crate::gfx::sprites::*;
use crate::gfx::{DrawList, Frame};

/// The water laps in for this long before it counts, and a bush sprouts.
const WARNING: Tick = 60;

pub(super) fn draw(frame: &mut Frame, list: &mut DrawList, sight: Sight) {
    let Sight { world, board, clock, .. } = sight;
    for (tile, cell) in world.cells().iter() {
        let Some(hazard) = cell.hazard.filter(|_| !cell.terrain.is_breakable()) else { continue };
        let area = board.tile(tile);
        match hazard {
            // A frame is two pixels, so the pattern keeps pace with what it carries.
            Hazard::Belt(way) => {
                frame.draw_centred(
                    belt_sprite(way).frame(clock * 12 / world.rules().belt_ticks),
                    area,
                );
            }
            Hazard::Tunnel { .. } => frame.draw_centred(hazard_picture(hazard, clock), area),
            Hazard::Tide => draw_tide(frame, tile, sight),
            Hazard::Trampoline => frame.draw_centred(TRAMPOLINE.frame(spring(tile, sight)), area),
            Hazard::Bush => list_bush(list, tile, sight),
            Hazard::Cannon(way) => draw_cannon(frame, list, tile, way, sight),
            Hazard::Ice | Hazard::Dark | Hazard::Quicksand | Hazard::Rails | Hazard::Station => {}
        }
    }
    for (_, shot) in world.flame_fronts().filter(|(_, front)| front.owner.is_none()) {
        draw_lane(frame, shot.tile, shot.direction, shot.blast.reach + 1, sight);
    }
    for cart in world.carts() {
        let sprite = if cart.heading.is_horizontal() { CART_ACROSS } else { CART_ALONG };
        let feet = board.place(cart.place).foot();
        // In front of its rider.
        list.add(feet.1 + 1, sprite.at(cart.rider.map_or(0, |_| clock)), feet);
    }
}

fn draw_tide(frame: &mut Frame, tile: Tile, Sight { world, board, clock, .. }: Sight) {
    let (is_in, turns_in) = world.tide_at(world.tick());
    let area = board.tile(tile);
    if is_in || turns_in < WARNING {
        frame.draw_centred(TIDE_WATER.at(clock).see_through(turns_in < WARNING), area);
    }
    let is_dry = |way: &Direction| is_in && !world.is_flooded(tile.step(*way));
    for way in Direction::ALL.into_iter().filter(is_dry) {
        frame.draw_centred(TIDE_FOAM.frame(way as u32), area);
    }
}

/// At rest, pressed or sprung.
fn spring(tile: Tile, Sight { world, .. }: Sight) -> u32 {
    let since_take_off = |duck: &Duck| match duck.carried {
        Some(Carried::Leap { from, lands_at }) if from == tile => {
            (world.tick() + world.rules().hazards.leap_ticks).checked_sub(lands_at)
        }
        _ => None,
    };
    world.living_ducks().filter_map(since_take_off).min().map_or(0, |ticks| 1 + ticks / 4 % 2)
}

fn list_bush(list: &mut DrawList, tile: Tile, Sight { world, board, clock, .. }: Sight) {
    let feet = board.tile(tile).foot();
    let is_brushed =
        world.living_ducks().any(|duck| duck.tile() == tile && duck.momentum.is_some());
    let bush =
        BUSH.frame(u32::from(is_brushed) * (clock / 4)).mirrored(tiling::variety(tile).chance(50));
    match world.cells()[tile].bare_until.saturating_sub(world.tick()) {
        0 => list.add(feet.1 + 1, bush, feet),
        left @ ..WARNING => {
            let hidden = bush.height * left as i32 / WARNING as i32;
            list.add(feet.1 - 1, bush.strip(0, bush.height - hidden), (feet.0, feet.1 + hidden));
        }
        _ => {}
    }
}

fn draw_cannon(frame: &mut Frame, list: &mut DrawList, tile: Tile, way: Direction, sight: Sight) {
    let Sight { world, board, clock, .. } = sight;
    let is_aiming = world.next_salvo().is_some_and(|wait| wait <= world.rules().hazards.aim_ticks);
    let (x, y) = board.tile(tile).foot();
    list.stand(CANNON.frame(way as u32), (x + i32::from(is_aiming && clock % 4 < 2), y));
    if !is_aiming {
        return;
    }
    list.add(y, SPARKLE.at(clock), (x, y - CANNON.height + SPARKLE.height / 2));
    draw_lane(frame, tile.step(way), way, world.cannon_blast().reach, sight);
}

/// Arrows on the tiles that a shot has yet to cross.
fn draw_lane(frame: &mut Frame, first: Tile, way: Direction, length: u32, sight: Sight) {
    let Sight { world, board, clock, flashes, .. } = sight;
    let is_reached =
        |&on: &Tile| world.cells()[on].terrain == Terrain::Floor && !world.is_flooded(on);
    let lane = [first].into_iter().chain(first.ray(way)).take(length as usize);
    for (step, on) in (0..).zip(lane.take_while(is_reached)) {
        let is_gap = flashes && (clock / 4 + 3 * step) % 4 == 0;
        frame.draw_centred(CANNON_LANE.frame(way as u32).see_through(is_gap), board.tile(on));
    }
}
