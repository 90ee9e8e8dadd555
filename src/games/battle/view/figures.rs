//! The stacks and the heroes.

use super::beat::{Beat, RELEASE, TICKS_A_STEP};
use super::field::{feet, tile_area};
use super::{Theatre, cast_of, hero_cast, tint_of};
use crate::base::{Tick, Tile};
use crate::games::battle::rules::{BlowKind, Event, Look, Outcome, Side};
use crate::gfx::sprites::MARK_SHIELD;
use crate::gfx::{Color, Frame, Picture, Rect, Sprite};
use crate::ui::{Canvas, Style, Text};

const FLINCH: Tick = 18;
const TICKS_A_FRAME: Tick = 7;
const RIDE_IN: Tick = 40;

struct Pose {
    picture: Picture,
    feet: (i32, i32),
    faces_left: bool,
}

pub(super) fn hero_feet(side: Side) -> (i32, i32) {
    (if side == Side::Left { 40 } else { 600 }, 94)
}

/// Short enough for a badge.
pub(super) fn in_brief(count: u64) -> Text {
    let scales = [(1_000_000_000_000, "T"), (1_000_000_000, "G"), (1_000_000, "M"), (1000, "k")];
    let (scale, suffix) =
        scales.into_iter().find(|&(scale, _)| count >= scale.max(10_000)).unwrap_or((1, ""));
    Text::Verbatim(format!("{}{suffix}", count / scale))
}

/// The dead lie under the living, and those nearer stand in front.
pub(super) fn draw_all(
    canvas: &mut Canvas,
    theatre: &Theatre,
    acting: Option<usize>,
    (dx, dy): (i32, i32),
) {
    let stacks = &theatre.shown.stacks;
    let mut poses: Vec<_> =
        (0..stacks.len()).map(|stack| (stack, pose_of(theatre, stack))).collect();
    poses.sort_by_key(|(stack, pose)| (stacks[*stack].is_alive(), pose.feet.1));
    for side in Side::BOTH {
        draw_pose(canvas.frame, &hero_pose(theatre, side), side, None);
    }
    for (stack, pose) in &mut poses {
        pose.feet = (pose.feet.0 + dx, pose.feet.1 + dy);
        let glow = if (canvas.age / 16).is_multiple_of(2) { Color::YELLOW } else { Color::WHITE };
        let rim =
            (Some(*stack) == acting).then_some(glow).or(stacks[*stack].shield.map(|_| Color::ICE));
        draw_pose(canvas.frame, pose, stacks[*stack].side, rim);
    }
    let is_walking = |stack| matches!(theatre.beats.front(), Some(Beat { event: Event::Moved { stack: mover, .. }, .. }) if *mover == stack);
    for (_, stack) in
        stacks.iter().enumerate().filter(|(index, stack)| stack.is_alive() && !is_walking(*index))
    {
        let badge = draw_count(canvas, stack.count(), stack.side, stack.at);
        if stack.shield.is_some() {
            canvas.frame.draw(MARK_SHIELD, badge.right() - 8, badge.y - 9);
        }
    }
}

/// For the placing, before there is a battle.
pub(crate) fn draw_standing(
    frame: &mut Frame,
    look: Look,
    side: Side,
    at: Tile,
    is_lifted: bool,
    age: Tick,
) {
    let (cast, (x, y)) = (cast_of(look), feet(at));
    let picture = if is_lifted { cast.walk.frame(age / 6) } else { cast.idle.frame(age / 12) };
    let pose =
        Pose { picture, feet: (x, y - 5 * i32::from(is_lifted)), faces_left: side == Side::Right };
    draw_pose(frame, &pose, side, is_lifted.then_some(Color::YELLOW));
}

/// Returns where it is.
pub(crate) fn draw_count(canvas: &mut Canvas, count: u64, side: Side, at: Tile) -> Rect {
    let (text, cell) = (in_brief(count), tile_area(at));
    let width = canvas.measure(&text, Style::BODY).max(8) + 6;
    let badge = cell.row(cell.height - 12, 12).column(cell.width - width, width);
    canvas.rounded(badge, Color::INK);
    canvas.rounded(badge.inset(1, 1), tint_of(side).dark());
    canvas.write(text, badge, Style::BODY.centred());
    badge
}

fn draw_pose(frame: &mut Frame, pose: &Pose, side: Side, rim: Option<Color>) {
    let picture = pose.picture.tinted(tint_of(side)).mirrored(pose.faces_left);
    let (x, y) = (pose.feet.0 - picture.width / 2, pose.feet.1 + 2 - picture.height);
    frame.shade_oval(Rect::new(pose.feet.0, pose.feet.1, 0, 0).centred(picture.width * 3 / 5, 7));
    if let Some(color) = rim {
        frame.draw(picture.rim(color), x, y);
    }
    frame.draw(picture, x, y);
}

/// Plays once, and stays on its last frame.
fn once(sprite: Sprite, age: Tick) -> Picture {
    sprite.frame((age / TICKS_A_FRAME).min(sprite.frames - 1))
}

fn pose_of(theatre: &Theatre, index: usize) -> Pose {
    let (stack, cast, age) =
        (&theatre.shown.stacks[index], cast_of(theatre.shown.unit(index).look), theatre.age);
    let since_hurt =
        theatre.hurt_at[index].map_or(Tick::MAX, |then| theatre.clock.wrapping_sub(then));
    let picture = match since_hurt {
        _ if !stack.is_alive() => once(cast.death, since_hurt),
        ..FLINCH => once(cast.hit, since_hurt),
        _ => cast.idle.frame(theatre.clock / 12 + index as u32),
    };
    let mut pose = Pose { picture, feet: feet(stack.at), faces_left: stack.side == Side::Right };
    let Some(beat) = theatre.beats.front() else { return pose };
    let mut face = |from: Tile, to: Tile| {
        pose.faces_left = if from.x == to.x { pose.faces_left } else { to.x < from.x }
    };
    match beat.event {
        Event::Moved { stack, .. } if stack == index && age < beat.timing().0 => {
            let (step, part) = ((age / TICKS_A_STEP) as usize, age % TICKS_A_STEP);
            face(beat.path[step], beat.path[step + 1]);
            pose.feet =
                between(feet(beat.path[step]), feet(beat.path[step + 1]), part, TICKS_A_STEP);
            pose.picture = cast.walk.frame(age / 4);
        }
        Event::Hit { by, blow, change } if by == index && age < 5 * TICKS_A_FRAME => {
            let target = theatre.shown.stacks[change.stack].at;
            face(stack.at, target);
            pose.picture = once(cast.attack, age);
            if matches!(blow.kind, BlowKind::Melee | BlowKind::Retaliation) {
                pose.feet = between(
                    pose.feet,
                    feet(target),
                    8u32.saturating_sub(age.abs_diff(RELEASE + 2)),
                    26,
                );
            }
        }
        Event::Hit { by, change, .. } if change.stack == index && stack.is_alive() => {
            face(stack.at, theatre.shown.stacks[by].at)
        }
        _ => {}
    }
    pose
}

fn hero_pose(theatre: &Theatre, side: Side) -> Pose {
    let (cast, (x, y), clock) = (hero_cast(side), hero_feet(side), theatre.clock);
    let since_loss =
        theatre.bereaved_at[side as usize].map_or(Tick::MAX, |then| clock.wrapping_sub(then));
    let picture = match (theatre.shown.outcome, theatre.beats.front().map(|beat| beat.event)) {
        (Some(Outcome::Won(winner)), _) if winner == side => cast.attack.frame(clock / 10),
        (Some(_), _) => once(cast.death, since_loss / 3),
        (_, Some(Event::HeroActed { side: actor, .. })) if actor == side && theatre.age < 44 => {
            cast.attack.frame([0, 1, 2, 2, 2, 3, 3][(theatre.age / TICKS_A_FRAME) as usize])
        }
        _ if since_loss < 2 * FLINCH => once(cast.hit, since_loss / 2),
        _ if clock < RIDE_IN => cast.walk.frame(clock / 5),
        _ => cast.idle.frame(clock / 14),
    };
    let outside = RIDE_IN.saturating_sub(clock) as i32 * 3 / 2;
    Pose {
        picture,
        feet: (if side == Side::Left { x - outside } else { x + outside }, y),
        faces_left: side == Side::Right,
    }
}

pub(super) fn between(from: (i32, i32), to: (i32, i32), part: Tick, whole: Tick) -> (i32, i32) {
    let along = |from: i32, to: i32| from + (to - from) * part as i32 / whole as i32;
    (along(from.0, to.0), along(from.1, to.1))
}
