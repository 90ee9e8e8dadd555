//! The two heroes on horseback, and how they take what happens.

use super::Theatre;
use super::art::{dressed, mount_of, to_the_end};
use crate::base::Tick;
use crate::games::battle::rules::{Event, Outcome, Side};
use crate::gfx::{Frame, Picture, Rect, SCREEN};

pub(super) const RIDE_IN: Tick = 40;
const CHEER: Tick = 76;

pub(crate) fn hooves(side: Side) -> (i32, i32) {
    (if side == Side::Left { 30 } else { SCREEN.width - 30 }, 150)
}

/// Where its weapon is while it casts.
pub(super) fn raised_hand(side: Side) -> (i32, i32) {
    (hooves(side).0, hooves(side).1 - 70)
}

pub(crate) fn draw_rider(frame: &mut Frame, picture: Picture, side: Side, (x, y): (i32, i32)) {
    frame.shade_oval(Rect::new(x, y - 1, 0, 0).centred(50, 10));
    frame.stand(dressed(picture, side), (x, y));
}

pub(super) fn draw_heroes(frame: &mut Frame, theatre: &Theatre) {
    for side in Side::BOTH {
        let ((x, y), outside) =
            (hooves(side), RIDE_IN.saturating_sub(theatre.clock) as i32 * 3 / 2);
        let x = if side == Side::Left { x - outside } else { x + outside };
        draw_rider(frame, pose_of(theatre, side), side, (x, y));
    }
}

fn pose_of(theatre: &Theatre, side: Side) -> Picture {
    let (mount, clock) = (mount_of(theatre.staging.rider(side)), theatre.clock);
    let [since_loss, since_triumph] = [side, side.other()].map(|side| theatre.since_setback(side));
    let is_casting = theatre.beats.front().is_some_and(
        |beat| matches!(beat.event, Event::HeroActed { side: actor, .. } if actor == side),
    );
    let casting = mount.cast.once(theatre.age).filter(|_| is_casting);
    match (theatre.shown.outcome, casting.or(mount.flinch.once(since_loss))) {
        (Some(Outcome::Won(winner)), _) if winner == side => mount.cheer.at(clock),
        (Some(_), _) => to_the_end(mount.defeat, since_loss),
        (None, Some(reaction)) => reaction,
        _ if since_triumph < CHEER => mount.cheer.at(since_triumph),
        _ if clock < RIDE_IN => mount.ride.at(clock),
        _ => mount.idle.at(clock.wrapping_add(23 * side as Tick)),
    }
}
