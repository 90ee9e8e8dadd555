//! The dead in their carts on the outer wall, and where they aim.

use super::Sight;
use super::duck::{dressed, standing};
use crate::base::Direction;
use crate::games::ducks::lineup::Member;
use crate::games::ducks::rules::Avenger;
use crate::gfx::sprites::{AIM, BOMB, HALO, REVENGE_CART};
use crate::gfx::{Color, DrawList, Rect, SCREEN};

/// From the cart's bottom to the duck's feet, and to the top of the tallest hat.
const SEAT: i32 = 5;
const HEIGHT: i32 = 36;

/// The square of wall under it. On the top wall it sits low enough to stay clear of the plates.
pub(super) fn whereabouts(avenger: &Avenger, Sight { world, board, .. }: Sight) -> Rect {
    let pace = world.rules().revenge.cart_ticks.cast_signed();
    let (post, beyond) = (avenger.along / pace, avenger.along % pace);
    let [from, to] = [post, post + 1].map(|post| board.tile(world.rim().tile(post)));
    let area = from.moved((to.x - from.x) * beyond / pace, (to.y - from.y) * beyond / pace);
    let ceiling =
        if board.is_tall() { SCREEN.y } else { board.0.y.min(board.clock_plate().bottom()) };
    area.moved(0, (ceiling + HEIGHT - SEAT - area.bottom()).max(0))
}

pub(super) fn list(list: &mut DrawList, member: &Member, avenger: &Avenger, sight: Sight) {
    let Sight { world, clock, .. } = sight;
    let (post, tint) = (world.post_of(avenger), sight.tints.of(avenger.player));
    let is_loaded = world.tick() >= avenger.loaded_at;
    if let Some(target) = world.lob_target(post, world.range_of(avenger)).filter(|_| is_loaded) {
        let (sights, foot) = (AIM.at(clock).tinted(tint), sight.board.tile(target).foot());
        let bomb = avenger.aiming_since.map(|_| BOMB.frame(0).tinted(tint).see_through(true));
        let parts = [bomb, Some(sights.rim(Color::WHITE)), Some(sights)];
        parts.into_iter().flatten().for_each(|part| list.add(i32::MAX, part, foot));
    }
    let facing = match world.rim().inward(post) {
        (_, 1) | (0, 0) => Direction::Down,
        (_, -1) => Direction::Up,
        (1, _) => Direction::Right,
        _ => Direction::Left,
    };
    let (x, ground) = whereabouts(avenger, sight).foot();
    let y = ground - (clock / 14 % 2) as i32;
    let body = standing(avenger.player, facing, clock);
    dressed(member, body, facing, (x, y - SEAT))
        .into_iter()
        .for_each(|(part, at)| list.add(ground, part, at));
    list.add(ground, REVENGE_CART.at(clock).tinted(tint), (x, y));
    list.add(ground, HALO.into(), (x, y - HEIGHT + 2));
}
