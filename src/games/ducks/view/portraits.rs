//! The large ducks of the title, lobby and result screens.

use super::art::costume_of;
use super::figures::is_blinking;
use crate::base::Tick;
use crate::games::ducks::rules::Player;
use crate::gfx::sprites::{BOMB, DUCK_BIG};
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
    player: Player,
    pose: Pose,
    (x, y): (i32, i32),
    clock: Tick,
) {
    let beat = (clock / 9 + u32::from(player.number())) % 2;
    let (index, hop) = match pose {
        Pose::Idle => (is_blinking(player, clock).into(), 0),
        Pose::Cheering => (2 + beat, 3 * beat as i32),
        Pose::Sad => (4, 0),
        Pose::Absent => (0, 0),
    };
    let costume = costume_of(player);
    frame.shade_oval(Rect::new(x - 17, y - 5, 34, 8));
    for part in [DUCK_BIG.frame(index).tinted(costume.feathers), costume.big_hat.frame(0)] {
        let part = if pose == Pose::Absent { part.solid(Color::DUSK) } else { part };
        frame.draw(part, x - DUCK_BIG.width / 2, y - DUCK_BIG.height - hop);
    }
}

/// A few ducks idling on the ground on both sides of the title's menu.
pub(crate) fn draw_mascots(frame: &mut Frame, ground: i32, clock: Tick) {
    let spots = [(58, -4), (112, 2), (166, -3), (476, -2), (530, 3), (584, -4)];
    for (turn, (player, (x, dy))) in (0..).zip(Player::ALL.into_iter().zip(spots)) {
        let pose = if clock / 70 % 7 == turn * 3 % 7 { Pose::Cheering } else { Pose::Idle };
        draw_portrait(frame, player, pose, (x, ground + dy), clock);
    }
    frame.draw(BOMB.frame(clock / 8), 196, ground - 20);
}
