use super::art::monster_sprite;
use super::stance::{shadow_under, stride};
use super::{Sight, TILE};
use crate::games::ducks::rules::Monster;
use crate::gfx::{DrawList, Frame};

pub(super) fn draw(frame: &mut Frame, list: &mut DrawList, monster: &Monster, sight: Sight) {
    let (sprite, place) = (monster_sprite(monster.kind, monster.heading), monster.place);
    let picture =
        if place.side().is_some() { sprite.frame(stride(place)) } else { sprite.at(sight.clock) };
    let is_inside_block = sight.world.cells()[place.tile].terrain.is_obstacle();
    let area = sight.board.place(place);
    // Nothing that kills is ever out of sight, in a bush or inside a landmark.
    let is_covered = is_inside_block || sight.world.is_overgrown(place.tile);
    frame.shade_oval(shadow_under(area));
    let ground = area.bottom() + if is_covered { 2 * TILE } else { 0 };
    list.add(ground, picture.see_through(is_inside_block), area.foot());
}
