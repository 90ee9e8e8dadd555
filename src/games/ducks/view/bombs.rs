//! Bombs of every kind: on the floor, under it and in the air.

use super::stance::{arc, seat_height, stride, whereabouts};
use super::{Sight, TILE};
use crate::base::Tick;
use crate::games::ducks::rules::{Airborne, Bomb, BombKind, Flight, Terrain};
use crate::gfx::sprites::*;
use crate::gfx::{DrawList, Frame, Picture, Rect};

/// A bomb glows for this long before it goes off, and a ball, which is played with, for longer.
const HOT_TICKS: Tick = 40;
const HOT_BALL_TICKS: Tick = 150;
/// From a duck's feet to a bomb that it holds up.
const HELD_HEIGHT: i32 = 27;

/// What must be seen under the flames.
pub(super) fn draw_below(frame: &mut Frame, sight: Sight) {
    let Sight { world, board, clock, .. } = sight;
    for mine in world.mines() {
        let picture = match fuse_left(mine, sight) {
            Some(..HOT_BALL_TICKS) => MINE_BURIED.frame(clock / 4),
            _ => MINE_BURIED.at(clock),
        };
        frame.draw_centred(picture.tinted(sight.tints.of(mine.owner)), board.tile(mine.tile()));
    }
    for keg in world.bombs().iter().filter(|bomb| bomb.kind == BombKind::Keg) {
        let square = world.keg_square(keg.tile(), keg.blast).map(|(tile, _)| tile);
        for tile in square.filter(|&tile| world.cells()[tile].terrain == Terrain::Floor) {
            frame.draw_centred(KEG_WARNING, board.tile(tile));
        }
    }
}

pub(super) fn draw(frame: &mut Frame, list: &mut DrawList, sight: Sight) {
    for bomb in sight.world.bombs() {
        let area = sight.board.place(bomb.place);
        // Behind a duck that sits on it, but never behind a bush.
        let ground =
            if sight.world.is_overgrown(bomb.tile()) { area.bottom() + TILE / 2 } else { area.y };
        frame.shade_oval(area.row(18, 6).inset(3, 0));
        add(list, ground, picture_of(bomb, sight), area);
    }
    sight.world.airborne().iter().for_each(|one| draw_airborne(frame, list, one, sight));
}

fn draw_airborne(frame: &mut Frame, list: &mut DrawList, airborne: &Airborne, sight: Sight) {
    let Airborne { bomb, flight, until } = airborne;
    let (area, height) = match *flight {
        Flight::Held => {
            let holder = sight.world.duck(bomb.sender);
            let (area, leap) = whereabouts(holder, sight);
            (area, leap + seat_height(holder) + HELD_HEIGHT)
        }
        Flight::Thrown { from } => {
            let (from, to) = (sight.board.tile(from), sight.board.tile(bomb.tile()));
            frame.shade_oval(to.row(18, 6).inset(5, 0));
            arc(from, to, *until, sight.world.rules().toys.flight_ticks, sight)
        }
    };
    add(list, i32::MAX, picture_of(bomb, sight), area.moved(0, -height));
}

fn add(list: &mut DrawList, ground: i32, picture: Picture, area: Rect) {
    list.add(ground, picture, area.centred(picture.width, picture.height).foot());
}

fn fuse_left(bomb: &Bomb, sight: Sight) -> Option<Tick> {
    bomb.goes_off_at.map(|due| due.saturating_sub(sight.world.tick()))
}

fn picture_of(bomb: &Bomb, sight: Sight) -> Picture {
    let left = fuse_left(bomb, sight);
    let (cool, hot) = match bomb.kind {
        BombKind::Ball => {
            let blinks = |left| left < HOT_TICKS || left < HOT_BALL_TICKS && left / 10 % 2 == 0;
            let ball = if left.is_some_and(blinks) { BOMB_BALL_HOT } else { BOMB_BALL };
            return ball.frame(stride(bomb.place));
        }
        BombKind::Barrel => return POWDER_BARREL.at(sight.clock),
        BombKind::Keg => (BOMB_KEG, BOMB_KEG_HOT),
        BombKind::Mine | BombKind::SprungMine => (BOMB_MINE, BOMB_MINE_HOT),
        BombKind::Plain | BombKind::Lobbed => (BOMB, BOMB_HOT),
    };
    let picture = match left {
        None if bomb.kind == BombKind::Plain => BOMB_REMOTE.at(sight.clock),
        None => cool.into(),
        // A square root changes faster and faster as it nears zero.
        Some(left) => (if left < HOT_TICKS { hot } else { cool }).frame((left * 9).isqrt()),
    };
    picture.tinted(sight.tints.of(bomb.owner))
}
