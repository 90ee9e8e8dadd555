//! A living duck, with its ring and the signs of what it has picked up.

use super::art::{by_direction, hat_frame, mount_sprite};
use super::costume::{feathers_of, flag_picture, tint_of};
use super::figures::Figure;
use super::stance::{immersion, perch, seat_height, shadow_under, stride, whereabouts};
use super::{Sight, TILE};
use crate::base::{Direction, Tick};
use crate::games::ducks::lineup::Member;
use crate::games::ducks::rules::{Carried, Duck, Effect, Mount, Outcome, Player, World};
use crate::gfx::sprites::*;
use crate::gfx::{Color, DrawList, Frame, Picture, Rect, Sprite};
use crate::stage;

pub(super) fn draw(
    frame: &mut Frame,
    list: &mut DrawList,
    figure: &Figure,
    duck: &Duck,
    sight: Sight,
) {
    let (Sight { world, clock, flashes, .. }, member) = (sight, &figure.member);
    let (area, flight) = whereabouts(duck, sight);
    if figure.is_hidden() {
        return list_eyes(list, duck.player, area, clock);
    }
    draw_ring(frame, member, area);
    if duck.has(Effect::Shell) {
        return list.stand(TURTLE_SHELL.at(clock), area.foot());
    }
    let (body, facing, hop) = pose(duck, figure.is_walking && duck.mount.is_none(), sight);
    let depth = immersion(world, duck);
    let (x, y) = (area.centre_x(), area.bottom() + depth - flight - hop.max(perch(duck, sight)));
    // In the air it passes over everything.
    let ground = if flight > 0 { i32::MAX } else { area.bottom() };

    let blink = flashes && clock / 5 % 2 == 0;
    let is_faint =
        duck.has(Effect::Ghost) && !(ending(duck, Effect::Ghost, world).is_some() && blink);
    let sunk = |picture: Picture, depth| {
        picture.strip(0, picture.height - depth).see_through(is_faint || figure.hidden_for > 0)
    };
    let mount =
        duck.mount.map(|mount| (sunk(mount_of(mount, figure, duck, facing), depth), (x, y)));
    let (body, y) = (sunk(body, if mount.is_some() { 0 } else { depth }), y - seat_height(duck));
    // A ghost's hat stays solid, or it would be lost against the boxes.
    let [body, hat] = dressed(member, body, facing, (x, y)).map(Some);
    let parts = if facing == Direction::Up { [mount, body, hat] } else { [body, hat, mount] };
    // A light rim sets it off from any floor, and from the next duck.
    let rim = match ending(duck, Effect::Invincible, world) {
        Some(_) if !blink => Color::RED,
        None if duck.has(Effect::Invincible) => Color::YELLOW,
        _ => Color::WHITE,
    };
    parts.into_iter().flatten().for_each(|(part, point)| list.add(ground, part.rim(rim), point));
    parts.into_iter().flatten().for_each(|(part, point)| list.add(ground, part, point));
    if duck.has(Effect::Invincible) {
        list_orbit(list, ground, (x, y), clock);
    }
    if depth > 0 && world.is_flooded(duck.tile()) {
        list.stand(SWIM_WAKE.at(clock), area.foot());
    }
    list_signs(list, ground, (x, y), member, duck, sight);
}

/// What is shown around its head.
fn list_signs(
    list: &mut DrawList,
    ground: i32,
    (x, y): (i32, i32),
    member: &Member,
    duck: &Duck,
    Sight { world, clock, .. }: Sight,
) {
    let bob = (clock / 15 % 2) as i32;
    if let Some(flag) = member.flag {
        list.add(ground, flag_picture(flag), (x - 12, y - 23));
    }
    if duck.is_cursed() {
        list.add(ground, ICON_SKULL.into(), (x + 10, y - 24 + bob));
    }
    if duck.has(Effect::Dazed) {
        for star in 0..3 {
            let (sin, cos) = ((clock % 600) as f32 / 5.0 + star as f32 * 2.1).sin_cos();
            let point = (x + (cos * 10.0) as i32, y + (sin * 3.0) as i32 - 26);
            list.add(ground, STAR_SMALL.frame(1), point);
        }
    }
    if duck.has_egg {
        list.add(i32::MAX, GOLDEN_EGG.at(clock).rim(Color::WHITE), (x, y - 28 - bob));
        list.add(i32::MAX, GOLDEN_EGG.at(clock), (x, y - 28 - bob));
    } else if world.leader() == Some(duck.team) && !world.is_quest() {
        list.add(ground, CROWN_SMALL.into(), (x, y - 33 - bob));
    }
}

fn mount_of(mount: Mount, figure: &Figure, duck: &Duck, facing: Direction) -> Picture {
    let is_running = figure.is_walking || duck.has(Effect::Charge);
    match duck.carried {
        Some(Carried::Leap { .. }) if mount == Mount::Frog => FROG_LEAP.frame(facing as u32),
        _ => mount_sprite(mount, facing).frame(if is_running { stride(duck.place) } else { 0 }),
    }
}

/// The body, which way its hat faces, and how far it is off the ground.
fn pose(
    duck: &Duck,
    is_walking: bool,
    Sight { world, clock, .. }: Sight,
) -> (Picture, Direction, i32) {
    if world.outcome() == Some(Outcome::Won(duck.team)) {
        let hop = [0, 3, 4, 3][DUCK_CHEER.index_at(clock) as usize % 4];
        (DUCK_CHEER.at(clock), Direction::Down, hop)
    } else if duck.has(Effect::Ghost) {
        (body_of(duck, false, clock), duck.facing, [3, 4, 5, 4][(clock / 10 % 4) as usize])
    } else {
        let seat = if duck.carried == Some(Carried::Cart) { 7 } else { 0 };
        (body_of(duck, is_walking, clock), duck.facing, seat)
    }
}

fn draw_ring(frame: &mut Frame, member: &Member, area: Rect) {
    let shadow = shadow_under(area);
    let centre = (shadow.centre_x(), shadow.centre_y());
    frame.shade_oval(shadow);
    if member.flag.is_some() {
        frame.stand(RING_TEAM.frame(0).tinted(feathers_of(member)), centre);
    }
    frame.stand(RING.frame(0).tinted(tint_of(member)), centre);
}

/// How long a shield or a ghost's time has left, once it is about to run out, and how long its
/// mount has yet to rest.
pub(super) fn draw_gauges(frame: &mut Frame, duck: &Duck, sight: Sight) {
    let gauges = [(Effect::Invincible, Color::YELLOW), (Effect::Ghost, Color::ICE)].into_iter();
    let running =
        gauges.filter_map(|(effect, color)| Some((ending(duck, effect, sight.world)?, color)));
    let rest = duck.mount.and(duck.trick_ready_at.checked_sub(sight.world.tick()));
    let longest = sight.world.rules().warning_ticks;
    let resting = rest.map(|left| (left.min(longest), Color::LEAF));
    for (row, (left, color)) in (0..).zip(running.chain(resting)) {
        let gauge = whereabouts(duck, sight).0.row(23 + 3 * row, 4).inset(1, 0);
        let filled = 1 + 19 * left / longest.max(1);
        frame.fill(gauge, Color::INK);
        frame.fill(gauge.inset(1, 1).column(0, filled as i32), color);
    }
}

/// The ticks that an effect has left, once it is about to run out.
fn ending(duck: &Duck, effect: Effect, world: &World) -> Option<Tick> {
    let left = duck.effect_end(effect)?.saturating_sub(world.tick());
    (left < world.rules().warning_ticks).then_some(left)
}

const WALKS: [Sprite; 4] = [DUCK_WALK_UP, DUCK_WALK_DOWN, DUCK_WALK_LEFT, DUCK_WALK_RIGHT];

fn body_of(duck: &Duck, is_walking: bool, clock: Tick) -> Picture {
    if is_walking {
        by_direction(WALKS, duck.facing).frame(stride(duck.place))
    } else {
        standing(duck.player, duck.facing, clock)
    }
}

pub(super) fn standing(player: Player, facing: Direction, clock: Tick) -> Picture {
    let stands = [DUCK_STAND_UP, DUCK_STAND_DOWN, DUCK_STAND_LEFT, DUCK_STAND_RIGHT];
    by_direction(stands, facing).frame(is_blinking(player, clock).into())
}

/// Each duck keeps its own rhythm.
pub(super) fn is_blinking(player: Player, clock: Tick) -> bool {
    stage::is_blinking(player.number().into(), clock)
}

/// Off the arena. With no heading it stands.
pub(crate) fn draw_walker(
    frame: &mut Frame,
    member: &Member,
    heading: Option<Direction>,
    feet: (i32, i32),
    clock: Tick,
) {
    let facing = heading.unwrap_or(Direction::Down);
    let body = heading.map_or(standing(member.player, facing, clock), |way| {
        by_direction(WALKS, way).frame(clock / 4)
    });
    for (part, point) in dressed(member, body, facing, feet) {
        frame.stand(part, point);
    }
}

/// The body and its hat, each with where its anchor goes. The hat bobs with the head.
pub(super) fn dressed(
    member: &Member,
    body: Picture,
    facing: Direction,
    (x, y): (i32, i32),
) -> [(Picture, (i32, i32)); 2] {
    let bob = body.top_of_middle() - DUCK_STAND_DOWN.frame(0).top_of_middle();
    let hat = member.hat().small().frame(hat_frame(facing));
    [(body.tinted(feathers_of(member)), (x, y)), (hat, (x, y + bob))]
}

/// A duck in hiding peeps out now and then, so that its player can find it.
fn list_eyes(list: &mut DrawList, player: Player, area: Rect, clock: Tick) {
    const EVERY: Tick = 100;
    const FOR: Tick = 36;
    let phase = (clock + 37 * u32::from(player.number())) % EVERY;
    if phase < FOR {
        let is_half_shut = !(5..FOR - 5).contains(&phase);
        list.add(area.bottom() + TILE / 2, EYES.frame(is_half_shut.into()), area.foot());
    }
}

fn list_orbit(list: &mut DrawList, ground: i32, (x, y): (i32, i32), clock: Tick) {
    for star in 0..3 {
        let (sin, cos) = ((clock % 600) as f32 / 9.0 + star as f32 * 2.1).sin_cos();
        let point = (x + (cos * 15.0) as i32, y + (sin * 11.0) as i32 - 12);
        list.add(ground, SPARKLE.at(clock + 5 * star), point);
    }
}
