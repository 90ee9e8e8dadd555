//! The stacks on the field.

use super::art::to_the_end;
use super::beat::{Beat, RELEASE};
use super::field::{between, feet, tile_area};
use super::words::in_brief;
use super::{Marks, Theatre, cast_of, tint_of};
use crate::base::{Tick, Tile};
use crate::games::battle::rules::{Battle, BlowKind, Event, Outcome, Side, Stack};
use crate::gfx::sprites::{CROWN_SIGN, MARK_GOAL, TURN_SIGN, magic};
use crate::gfx::{Color, DrawList, Picture, Rect};
use crate::ui::{Canvas, Style};

/// For so long a stack that is hit shows white.
const FLASH: Tick = 3;
/// In front of the two rows below.
const OUT_FRONT: i32 = 49;
/// In pixels a tick, and for how long: enough to cross the screen.
const FLIGHT: (i32, Tick) = (7, 100);

struct Pose {
    picture: Picture,
    feet: (i32, i32),
    faces_left: bool,
}

/// The dead lie under everything, and those who are nearer stand in front.
pub(super) fn draw_stacks(
    canvas: &mut Canvas,
    theatre: &Theatre,
    marks: &Marks,
    (dx, dy): (i32, i32),
) {
    let (battle, mut list) = (&theatre.shown, DrawList::default());
    theatre.backdrop.add_features(&mut list, battle.taken_tiles(), (dx, dy));
    for (index, stack) in battle.stacks.iter().enumerate() {
        let tint = tint_of(stack.side);
        if let Some(round) = stack.arrives {
            if round == battle.round + 1 {
                let (x, y) = feet(stack.at);
                canvas.frame.stand(magic::CIRCLE.at(theatre.clock).tinted(tint), (x, y - 5));
            }
            continue;
        }
        let pose = pose_of(theatre, index);
        let picture = pose.picture.tinted(tint).mirrored(pose.faces_left);
        let point = (pose.feet.0 + dx, pose.feet.1 + dy);
        if !stack.is_alive() {
            let below = battle.stacks[..index]
                .iter()
                .filter(|other| other.has_fallen() && other.at == stack.at);
            let heap = below.count() as i32;
            list.add(point.1 - 12, picture, (point.0 + 5 * heap, point.1 - 5 * heap));
            continue;
        }
        canvas.frame.shade_oval(Rect::new(point.0, point.1 - 1, 0, 0).centred(32, 10));
        let glow = if (canvas.age / 16).is_multiple_of(2) { Color::YELLOW } else { Color::WHITE };
        let is_threatened = marks.threats.iter().any(|&(target, _)| target == index);
        // Whoever is pointed at steps out of a crowd.
        let is_pointed_at = marks.cursor == Some(stack.at);
        let mut stand =
            |picture| list.add(point.1 + if is_pointed_at { OUT_FRONT } else { 0 }, picture, point);
        if let Some(rim) = (marks.chosen == Some(index))
            .then_some(glow)
            .or(is_threatened.then_some(Color::CORAL))
            .or(is_pointed_at.then_some(Color::WHITE))
        {
            stand(picture.rim(rim));
        }
        let is_flashing = theatre.since_hurt(index) < FLASH;
        stand(if is_flashing { picture.solid(Color::WHITE) } else { picture });
        if stack.is_frozen() {
            stand(magic::ICE.into());
        }
        if stack.shield.is_some() {
            stand(magic::WARD.at(theatre.clock));
        }
    }
    list.draw(canvas.frame);
}

/// Over all the figures, so that none is hidden.
pub(super) fn draw_badges(canvas: &mut Canvas, theatre: &Theatre) {
    let is_walking = |stack| matches!(theatre.beats.front(), Some(Beat { event: Event::Moved { stack: mover, .. }, .. }) if *mover == stack);
    for (index, stack) in theatre.shown.stacks.iter().enumerate() {
        if !stack.is_alive() || is_walking(index) || is_routed(&theatre.shown, stack) {
            continue;
        }
        let cell = tile_area(stack.at);
        let badge = if stack.fights {
            draw_count(canvas, stack.count(), stack.side, cell.row(cell.height - 11, 12))
        } else {
            draw_strength(canvas, stack, cell.row(cell.height - 6, 6).inset(7, 0))
        };
        if stack.is_vital {
            canvas.frame.draw_centred(MARK_GOAL, badge.column(-10, 9));
        }
    }
}

/// Over the heads of a vital stack and of the one that is to act, so that a crowd hides neither.
pub(super) fn draw_signs(canvas: &mut Canvas, battle: &Battle, chosen: Option<usize>) {
    let bob = (canvas.age / 8 % 4).abs_diff(2) as i32;
    for (index, stack) in battle.stacks.iter().enumerate().filter(|(_, stack)| stack.is_alive()) {
        let figure = cast_of(battle.unit(index).look).idle.frame(0);
        let (x, y) = feet(stack.at);
        let mut top = figure.area_at((x, y)).y + figure.inked_rows().start;
        let signs = [
            (CROWN_SIGN, stack.is_vital && battle.outcome.is_none()),
            (TURN_SIGN, chosen == Some(index)),
        ];
        for (sign, _) in signs.into_iter().filter(|&(_, is_shown)| is_shown) {
            canvas.frame.stand(sign, (x, top - bob));
            top -= sign.height + 1;
        }
    }
}

/// It has outlived its side's defeat, and runs from the field.
fn is_routed(battle: &Battle, stack: &Stack) -> bool {
    stack.fights && stack.is_alive() && battle.outcome == Some(Outcome::Won(stack.side.other()))
}

/// At the end of `line` that is nearer to the enemy. Returns where it is.
pub(super) fn draw_count(canvas: &mut Canvas, count: u64, side: Side, line: Rect) -> Rect {
    let (text, tint, width) = (in_brief(count), tint_of(side), count_width(canvas, count));
    let badge = line.column(if side == Side::Left { line.width - width } else { 0 }, width);
    canvas.rounded(badge, Color::INK);
    canvas.bevel(badge.inset(1, 1), tint.dark(), tint.main());
    canvas.write(text, badge, Style::BODY.centred());
    badge
}

pub(super) fn count_width(canvas: &Canvas, count: u64) -> i32 {
    canvas.measure(&in_brief(count), Style::BODY).max(8) + 6
}

fn draw_strength(canvas: &mut Canvas, stack: &Stack, bar: Rect) -> Rect {
    let percent = (u128::from(stack.health) * 100).div_ceil(stack.full_health.into());
    canvas.rounded(bar.inset(-1, -1), Color::INK);
    canvas.gauge(bar, percent as u32, 100, tint_of(stack.side).lightest());
    bar
}

fn faces_left(battle: &Battle, stack: &Stack) -> bool {
    let enemies = battle.living(stack.side.other()).map(|enemy| battle.stacks[enemy].at);
    let nearest = enemies.min_by_key(|&enemy| enemy.distance(stack.at));
    let turns = |enemy: &Tile| enemy.x != stack.at.x && stack.fights && stack.is_alive();
    nearest.filter(turns).map_or(stack.side == Side::Right, |enemy| enemy.x < stack.at.x)
}

fn pose_of(theatre: &Theatre, index: usize) -> Pose {
    let (battle, age) = (&theatre.shown, theatre.age);
    let (stack, cast) = (&battle.stacks[index], cast_of(battle.unit(index).look));
    let picture = match cast.hurt.once(theatre.since_hurt(index)) {
        _ if !stack.is_alive() => to_the_end(cast.death, theatre.since_hurt(index)),
        Some(flinch) => flinch,
        None if stack.is_frozen() => cast.idle.into(),
        None => cast.idle.at(theatre.clock.wrapping_add(17 * index as Tick)),
    };
    let mut pose = Pose { picture, feet: feet(stack.at), faces_left: faces_left(battle, stack) };
    if is_routed(battle, stack) {
        let (ticks, is_left) =
            (theatre.since_setback(stack.side).min(FLIGHT.1), stack.side == Side::Left);
        let gone = FLIGHT.0 * ticks as i32 * if is_left { -1 } else { 1 };
        let feet = (pose.feet.0 + gone, pose.feet.1);
        return Pose { picture: cast.walk.frame(ticks / 4), feet, faces_left: is_left };
    }
    let Some(beat) = theatre.beats.front() else { return pose };
    let mut face = |from: Tile, to: Tile| {
        if from.x != to.x {
            pose.faces_left = to.x < from.x;
        }
    };
    match beat.event {
        Event::Moved { stack, .. } if stack == index => {
            if let Some((stride, part)) = beat.stride_at(age) {
                face(stride.from, stride.to);
                pose.feet = between(feet(stride.from), feet(stride.to), part, stride.ticks);
                pose.picture = cast.walk.frame(age / 4);
            }
        }
        Event::Hit { by, blow, change } if by == index => {
            let target = battle.stacks[change.stack].at;
            face(stack.at, target);
            pose.picture = cast.attack.once(age).unwrap_or(picture);
            if matches!(blow.kind, BlowKind::Melee | BlowKind::Retaliation) {
                let lunge = 8u32.saturating_sub(age.abs_diff(RELEASE + 2));
                pose.feet = between(pose.feet, feet(target), lunge, 24);
            }
        }
        Event::Hit { by, change, .. }
            if change.stack == index && stack.fights && stack.is_alive() =>
        {
            face(stack.at, battle.stacks[by].at)
        }
        _ => {}
    }
    pose
}
