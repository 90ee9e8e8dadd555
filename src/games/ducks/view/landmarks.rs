//! Tall things that stand in for walls. Their tops thin out when they would hide anything.

use super::site::Site;
use super::{Board, TILE};
use crate::base::{Tick, Tile};
use crate::games::ducks::rules::{Decor, Terrain, World};
use crate::gfx::{DrawList, Rect, Sprite};

struct Landmark {
    sprite: Sprite,
    foot: Tile,
    footprint: Vec<Tile>,
}

pub(super) struct Landmarks(Vec<Landmark>);

impl Landmarks {
    pub(super) fn new(site: &Site) -> Self {
        let landmark = |(foot, decor): (Tile, &Option<Decor>)| {
            let decor @ Decor::Landmark(index) = (*decor)? else { return None };
            let footprint = decor.footprint(foot).collect();
            Some(Landmark { sprite: site.art.landmarks[usize::from(index)], foot, footprint })
        };
        Self(site.scenery.iter().filter_map(landmark).collect())
    }

    /// The closing walls crush them like anything else.
    pub(super) fn follow(&mut self, world: &World) {
        let is_sealed = |&tile: &Tile| {
            world.cells().get(tile).is_some_and(|cell| cell.terrain == Terrain::Sealed)
        };
        self.0.retain(|landmark| !landmark.footprint.iter().any(is_sealed));
    }

    pub(super) fn stand_on(&self, tile: Tile) -> bool {
        self.0.iter().any(|landmark| landmark.footprint.contains(&tile))
    }

    /// `wanted` are the areas that players must see.
    pub(super) fn list(&self, list: &mut DrawList, board: Board, clock: Tick, wanted: &[Rect]) {
        for Landmark { sprite, foot, footprint } in &self.0 {
            let (picture, feet) = (sprite.at(clock + 7 * foot.x as Tick), board.tile(*foot).foot());
            let base = (TILE * (1 + foot.y - footprint[0].y)).min(picture.height);
            let top = picture.strip(0, picture.height - base);
            let over = top.area_at(feet).inset(7, 4);
            let is_in_the_way = wanted.iter().any(|area| area.overlap(over).is_some());
            list.stand(top.see_through(is_in_the_way), feet);
            list.stand(picture.strip(top.height, base), feet);
        }
    }
}
