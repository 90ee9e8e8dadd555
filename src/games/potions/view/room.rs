//! The rooms behind the play. `docs/art.md` names their layers.

use crate::audio::Song;
use crate::base::{Random, Tick};
use crate::games::potions::rules::Room;
use crate::gfx::sprites::{WORKBENCH, room_greenhouse, room_grotto, room_kitchen, room_tower};
use crate::gfx::{Frame, Rect, SCREEN, Sprite};

pub(crate) const ROOM: Rect = SCREEN.row(0, 218);
const MOTES: u32 = 14;
/// How far the view out of the windows can slide.
pub(super) const PARALLAX: i32 = 8;

struct Layers {
    far: Sprite,
    drift: &'static [Sprite],
    room: Sprite,
    life: &'static [Sprite],
    near: &'static [Sprite],
    mote: Sprite,
}

macro_rules! layers {
    ($room:ident) => {{
        use $room::{DRIFT, FAR, LIFE, MOTE, NEAR, ROOM};
        Layers { far: FAR, drift: DRIFT, room: ROOM, life: LIFE, near: NEAR, mote: MOTE }
    }};
}

fn layers_of(room: Room) -> Layers {
    match room {
        Room::Kitchen => layers!(room_kitchen),
        Room::Greenhouse => layers!(room_greenhouse),
        Room::Grotto => layers!(room_grotto),
        Room::Tower => layers!(room_tower),
    }
}

pub(crate) fn song_of(room: Room) -> Song {
    match room {
        Room::Kitchen => Song::Laboratory,
        Room::Greenhouse => Song::Greenhouse,
        Room::Grotto => Song::Grotto,
        Room::Tower => Song::Tower,
    }
}

/// With its top left corner at `corner`. `sunk` is how low the eye is, from 0 to [`PARALLAX`], and
/// `jolt` moves all but the sky.
pub(super) fn draw(
    frame: &mut Frame,
    room: Room,
    corner: (i32, i32),
    sunk: i32,
    jolt: (i32, i32),
    clock: Tick,
) {
    let (left, top) = corner;
    let layers = layers_of(room);
    frame.stand(layers.far, (left, top - PARALLAX + sunk));
    for (layer, sprite) in (0..).zip(layers.drift) {
        let (picture, lap) = (sprite.at(clock), SCREEN.width + sprite.width);
        let ticks_a_pixel = if sprite.frames > 1 { 3 } else { 12 + 5 * layer };
        let start = picture.area_at((0, top - PARALLAX + sunk));
        let right = (start.right() + (clock / ticks_a_pixel % lap as u32) as i32) % lap;
        frame.draw(picture, left + right - picture.width, start.y);
    }
    for sprite in [layers.room].iter().chain(layers.life) {
        frame.stand(sprite.at(clock), (left + jolt.0, top + jolt.1));
    }
    let mut scatter = Random::new(3);
    for mote in 0..MOTES {
        let (x, y) = (scatter.below(640) + clock / (5 + mote % 4), scatter.below(200) + clock / 17);
        frame.draw(
            layers.mote.at(clock + 9 * mote),
            left + (x % 640) as i32,
            top + (y % 200) as i32,
        );
    }
    for sprite in layers.near {
        // Those on the floor only sink and those on the ceiling only rise, so that no edge shows.
        let is_on_floor = sprite.frame(0).area_at((0, 0)).y > ROOM.centre_y();
        let shift = if is_on_floor { (PARALLAX - sunk) / 3 } else { -sunk / 3 };
        frame.stand(sprite.at(clock), (left + jolt.0, top + shift));
    }
}

/// For the screens around a game: a room, with the counter below it.
pub(crate) fn draw_backdrop(frame: &mut Frame, room: Room, clock: Tick) {
    draw(frame, room, (0, 0), PARALLAX / 2, (0, 0), clock);
    frame.stand(WORKBENCH, (0, 0));
}
