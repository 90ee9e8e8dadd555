//! What the modes put on the arena: paint, goals, the golden egg, and where a duck will come back.

use super::duck::standing;
use super::tiling::joins;
use super::{Sight, feathers_of};
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Cell, Goal, Hazard, Team, Terrain, World};
use crate::gfx::sprites::{AIM, EGG_NEST, GOAL_FLAG, GOAL_NET, GOLDEN_EGG, PAINT};
use crate::gfx::{Color, ColorMap, DrawList, Frame, Rect, Sprite, Tint};

/// A duck shows faintly on its starting tile for this long before it is back.
const APPARITION: Tick = 45;

/// What a mode does to one tile of the floor.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stain {
    /// On any floor of its own colours, some team's colour would not show.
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
        let is_plain = cell.hazard.is_none() && cell.terrain != Terrain::OuterWall;
        Self { is_drab: is_plain && (is_paint || cover.is_some()), cover }
    }

    /// `patch` is the tile's floor.
    pub(super) fn apply(self, patch: &mut Frame) {
        if self.is_drab {
            patch.recolor(patch.bounds(), ColorMap::DUSK);
        }
        self.draw(patch, patch.bounds());
    }

    /// A hazard must still be seen through it.
    fn draw(self, frame: &mut Frame, area: Rect) {
        if let Some((sprite, index, tint)) = self.cover {
            let is_thin = sprite == PAINT && !self.is_drab;
            frame.draw_centred(sprite.frame(index).tinted(tint).see_through(is_thin), area);
        }
    }
}

pub(super) fn team_tint(team: Team, lineup: &Lineup) -> Tint {
    feathers_of(&lineup.member(team.0))
}

pub(super) fn draw(frame: &mut Frame, list: &mut DrawList, sight: Sight) {
    let Sight { world, board, clock, lineup, .. } = sight;
    // These are drawn anew in each frame, over the floor's own paint or net.
    let is_moving = |cell: &Cell| matches!(cell.hazard, Some(Hazard::Belt(_) | Hazard::Tide));
    for (tile, cell) in world.cells().iter().filter(|_| world.rules().mode().is_some()) {
        if is_moving(cell) && cell.terrain == Terrain::Floor {
            Stain::on(tile, world, lineup).draw(frame, board.tile(tile));
        }
    }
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
