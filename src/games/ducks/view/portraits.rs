//! The large ducks of the title, lobby and result screens.

use super::art::{costume_of, feathers_of};
use super::duck::is_blinking;
use crate::base::Tick;
use crate::games::ducks::lineup::Member;
use crate::games::ducks::rules::Player;
use crate::gfx::sprites::DUCK_BIG;
use crate::gfx::{Color, Frame, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    Idle,
    Cheering,
    Sad,
    /// A silhouette, for a seat that nobody has taken.
    Absent,
}

/// With its feet at `(x, y)`.
pub(crate) fn draw_portrait(
    frame: &mut Frame,
    member: &Member,
    pose: Pose,
    (x, y): (i32, i32),
    clock: Tick,
) {
    let player = member.player;
    let beat = (clock / 9 + u32::from(player.number())) % 2;
    let (index, hop) = match pose {
        Pose::Idle => (is_blinking(player, clock).into(), 0),
        Pose::Cheering => (2 + beat, 3 * beat as i32),
        Pose::Sad => (4, 0),
        Pose::Absent => (0, 0),
    };
    let costume = costume_of(player);
    frame.shade_oval(Rect::new(x - 17, y - 5, 34, 8));
    for part in [DUCK_BIG.frame(index).tinted(feathers_of(member)), costume.big_hat.frame(0)] {
        let part =
            if pose == Pose::Absent { part.solid(Color::DUSK).see_through(true) } else { part };
        frame.stand(part, (x, y - hop));
    }
}

/// A few ducks idling with their feet on these spots.
pub(crate) fn draw_mascots(frame: &mut Frame, spots: &[(i32, i32)], clock: Tick) {
    for (turn, (player, &feet)) in (0..).zip(Player::ALL.into_iter().zip(spots)) {
        let pose = if clock / 70 % 7 == turn * 3 % 7 { Pose::Cheering } else { Pose::Idle };
        draw_portrait(frame, &Member::alone(player), pose, feet, clock);
    }
}
