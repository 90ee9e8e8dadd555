//! Arrows, flames and spells. Each is drawn from its beat's age alone.

use super::Theatre;
use super::art::Magic;
use super::beat::{Beat, RELEASE};
use super::field::{FIELD, feet};
use super::figures::between;
use crate::base::{Random, Tick, Tile};
use crate::games::battle::rules::{BlowKind, Change, Event};
use crate::gfx::sprites::{
    FX_ARROW, FX_BREATH, FX_FIREBALL, FX_LIGHTNING, FX_METEOR, FX_RESURRECT, FX_SHIELD, FX_STRIKE,
    FX_TELEPORT,
};
use crate::gfx::{Color, Frame, Picture, SCREEN, Sprite};

/// The frame of an effect that starts at `start`, if it is playing.
fn playing(sprite: Sprite, age: Tick, start: Tick, ticks_a_frame: Tick) -> Option<Picture> {
    let frame = age.checked_sub(start)? / ticks_a_frame;
    (frame < sprite.frames).then(|| sprite.frame(frame))
}

/// `ground` is the row of the picture that meets the feet.
fn draw_on(frame: &mut Frame, picture: Option<Picture>, (x, y): (i32, i32), ground: i32) {
    if let Some(picture) = picture {
        frame.draw(picture, x - picture.width / 2, y - ground);
    }
}

fn touched<'a>(theatre: &'a Theatre, beat: &'a Beat) -> impl Iterator<Item = (i32, i32)> + 'a {
    beat.results.iter().filter_map(|result| match *result {
        Event::Hurt(Change { stack, .. })
        | Event::Healed(Change { stack, .. })
        | Event::Shielded { stack, .. } => Some(feet(theatre.shown.stacks[stack].at)),
        Event::Teleported { to, .. } => Some(feet(to)),
        _ => None,
    })
}

/// The shaft of a resurrection would hide whom it raises.
pub(super) fn draw_behind(frame: &mut Frame, theatre: &Theatre, beat: &Beat) {
    for place in touched(theatre, beat).filter(|_| beat.magic == Magic::Resurrection) {
        draw_on(frame, playing(FX_RESURRECT, theatre.age, RELEASE, 8), place, 49);
    }
}

pub(super) fn draw_in_front(frame: &mut Frame, theatre: &Theatre, beat: &Beat, flashes: bool) {
    match beat.event {
        Event::Hit { by, blow, change } => {
            let [from, to] = [by, change.stack].map(|stack| feet(theatre.shown.stacks[stack].at));
            match blow.kind {
                BlowKind::Shot => draw_arrow(frame, from, to, theatre.age, beat.timing().0),
                BlowKind::Breath => {
                    let flame = playing(FX_BREATH, theatre.age, RELEASE, 5);
                    draw_on(
                        frame,
                        flame.map(|flame| flame.mirrored(to.0 < from.0)),
                        between(from, to, 5, 6),
                        30,
                    );
                }
                BlowKind::Melee | BlowKind::Retaliation => {}
            }
        }
        Event::HeroActed { at, .. } => draw_spell(frame, theatre, beat, at, flashes),
        _ => {}
    }
}

fn draw_arrow(frame: &mut Frame, from: (i32, i32), to: (i32, i32), age: Tick, impact: Tick) {
    let Some(flown) = age.checked_sub(RELEASE).filter(|_| age < impact) else { return };
    let (whole, lift) = (impact - RELEASE, (to.0 - from.0).abs() / 3);
    let at = |part: Tick| {
        let (x, y) = between(from, to, part, whole);
        (x, y - 14 - lift * (part * (whole - part)) as i32 * 2 / (whole * whole) as i32)
    };
    let (here, next) = (at(flown), at(flown + 1));
    let slope = ((next.1 - here.1) as f32).atan2((next.0 - here.0).abs() as f32);
    let eighths = (slope / std::f32::consts::FRAC_PI_4).round() as i32;
    draw_on(frame, Some(FX_ARROW.frame((2 + eighths) as u32).mirrored(to.0 < from.0)), here, 6);
}

fn draw_spell(frame: &mut Frame, theatre: &Theatre, beat: &Beat, at: Option<Tile>, flashes: bool) {
    let age = theatre.age;
    let (effect, ground) = match beat.magic {
        Magic::Strike => (playing(FX_STRIKE, age, RELEASE + 4, 6), 58),
        Magic::Lightning => (playing(FX_LIGHTNING, age, RELEASE + 8, 5), 89),
        Magic::Teleport => (playing(FX_TELEPORT, age, RELEASE + 6, 6), 42),
        Magic::Shield => (playing(FX_SHIELD, age, RELEASE, 7), 36),
        Magic::Fireball => (playing(FX_FIREBALL, age, RELEASE + 10, 5), 52),
        Magic::Armageddon => return draw_meteors(frame, theatre, beat, flashes),
        Magic::Resurrection => return,
    };
    if flashes && beat.magic == Magic::Lightning && (RELEASE + 14..RELEASE + 17).contains(&age) {
        frame.dither(SCREEN, Color::ICE);
    }
    for place in touched(theatre, beat).filter(|_| beat.magic != Magic::Fireball) {
        draw_on(frame, effect, place, ground);
    }
    if let (Magic::Fireball | Magic::Teleport, Some(at)) = (beat.magic, at) {
        draw_on(frame, effect, feet(at), ground);
    }
}

fn draw_meteors(frame: &mut Frame, theatre: &Theatre, beat: &Beat, flashes: bool) {
    let (age, mut scatter) = (theatre.age, Random::new(4));
    if flashes && (RELEASE + 4..RELEASE + 56).contains(&age) {
        frame.dither(SCREEN, Color::WINE);
    }
    for _ in 0..36 {
        let place =
            (scatter.between(FIELD.x, FIELD.right()), scatter.between(FIELD.y, FIELD.bottom()));
        draw_on(frame, playing(FX_METEOR, age, RELEASE + scatter.below(44), 4), place, 42);
    }
    for place in touched(theatre, beat) {
        draw_on(frame, playing(FX_METEOR, age, beat.timing().0 - 15, 5), place, 42);
    }
}
