//! What the modes put on the arena: paint, goals, the golden egg, and where a duck will come back.

use super::duck::standing;
use super::tiling::joins;
use super::{Sight, feathers_of};
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Goal, Team, Terrain, World};
use crate::gfx::sprites::{AIM, EGG_NEST, GOAL_FLAG, GOAL_NET, GOLDEN_EGG, PAINT};
use crate::gfx::{Color, ColorMap, DrawList, Frame, Sprite, Tint};

/// A duck shows faintly on its starting tile for this long before it is back.
const APPARITION: Tick = 45;

/// What a mode does to one tile of the floor.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stain {
    /// On any floor of its own colours, some team's paint would not show.
    is_drab: bool,
    /// Paint or a net.
    cover: Option<(Sprite, u32, Tint)>,
}

impl Stain {
    pub(super) fn on(tile: Tile, world: &World, lineup: &Lineup) -> Self {
        let (cell, is_paint) = (&world.cells()[tile], world.rules().goal == Goal::Paint);
        let cover = cell.claim.map(|team| {
            let frame = joins(tile, |near| world.cells()[near].claim == Some(team));
            (if is_paint { PAINT } else { GOAL_NET }, frame, team_tint(team, lineup))
        });
        Self {
            is_drab: is_paint && cell.hazard.is_none() && cell.terrain != Terrain::OuterWall,
            cover,
        }
    }

    /// `patch` is the tile's floor. A hazard that is part of it must still be seen.
    pub(super) fn apply(self, patch: &mut Frame) {
        if self.is_drab {
            patch.recolor(patch.bounds(), ColorMap::DUSK);
        }
        if let Some((sprite, frame, tint)) = self.cover {
            patch.draw(
                sprite.frame(frame).tinted(tint).see_through(sprite == PAINT && !self.is_drab),
                0,
                0,
            );
        }
    }
}

pub(super) fn team_tint(team: Team, lineup: &Lineup) -> Tint {
    feathers_of(&lineup.member(team.0))
}

pub(super) fn draw(frame: &mut Frame, list: &mut DrawList, sight: Sight) {
    let Sight { world, board, clock, lineup, .. } = sight;
    if world.rules().goal == Goal::Egg {
        frame.draw_centred(EGG_NEST, board.tile(world.centre_spot()));
    }
    if let Some(area) = world.loose_egg().map(|tile| board.tile(tile)) {
        // Over bushes and landmarks too: everyone is looking for it.
        let (egg, foot) = (GOLDEN_EGG.at(clock), area.moved(0, -4).foot());
        [egg.rim(Color::WHITE), egg].into_iter().for_each(|part| list.add(i32::MAX, part, foot));
    }
    for duck in world.ducks() {
        let (home, tint) = (board.tile(duck.start), team_tint(duck.team, lineup));
        if world.rules().goal == Goal::Football {
            list.add(home.y, GOAL_FLAG.at(clock).tinted(tint), (home.x + 1, home.y + 3));
        }
        let Some(wait) = world.respawns_in(duck.player) else { continue };
        frame.draw_centred(AIM.at(clock).tinted(sight.tints.of(duck.player)), home);
        if wait < APPARITION {
            let body = standing(duck.player, Direction::Down, clock).tinted(tint);
            list.stand(body.see_through(true), home.moved(0, -(wait as i32) / 2).foot());
        }
    }
}
