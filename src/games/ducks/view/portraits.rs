//! The large ducks of the title, lobby and result screens.

use super::costume::feathers_of;
use crate::base::Tick;
use crate::games::ducks::lineup::Member;
use crate::games::ducks::rules::Player;
use crate::gfx::Frame;
use crate::stage::{Portrait, Pose};

/// With its feet at `feet`.
pub(crate) fn draw_portrait(
    frame: &mut Frame,
    member: &Member,
    pose: Pose,
    feet: (i32, i32),
    clock: Tick,
) {
    let rhythm = member.player.number().into();
    Portrait { feathers: feathers_of(member), hat: member.hat(), rhythm }
        .draw(frame, pose, feet, clock);
}

/// A few ducks idling with their feet on these spots.
pub(crate) fn draw_mascots(frame: &mut Frame, spots: &[(i32, i32)], clock: Tick) {
    for (turn, (player, &feet)) in (0..).zip(Player::ALL.into_iter().zip(spots)) {
        let pose = if clock / 70 % 7 == turn * 3 % 7 { Pose::Cheering } else { Pose::Idle };
        draw_portrait(frame, &Member::alone(player), pose, feet, clock);
    }
}
