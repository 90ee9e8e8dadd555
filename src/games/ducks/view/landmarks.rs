//! Tall things that stand in for walls. Their tops fade when they would hide anything.

use super::site::Site;
use super::{Board, TILE};
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{Decor, Terrain, World};
use crate::gfx::{Color, DrawList, Frame, Rect, Sprite};

struct Landmark {
    sprite: Sprite,
    foot: Tile,
    footprint: Vec<Tile>,
    has_box_behind: bool,
}

impl Landmark {
    fn look_behind(&mut self, terrain_at: impl Fn(Tile) -> Terrain) {
        let mut behind = self.footprint.iter().map(|tile| tile.step(Direction::Up));
        self.has_box_behind = behind.any(|tile| terrain_at(tile).is_breakable());
    }
}

pub(super) struct Landmarks(Vec<Landmark>);

impl Landmarks {
    pub(super) fn new(site: &Site) -> Self {
        let landmark = |(foot, decor): (Tile, &Option<Decor>)| {
            let decor @ Decor::Landmark(index) = (*decor)? else { return None };
            let footprint = decor.footprint(foot).collect();
            let sprite = site.art.landmarks[usize::from(index)];
            let mut landmark = Landmark { sprite, foot, footprint, has_box_behind: false };
            landmark.look_behind(|tile| site.terrain_at(tile));
            Some(landmark)
        };
        Self(site.scenery.iter().filter_map(landmark).collect())
    }

    /// The closing walls crush them like anything else.
    pub(super) fn follow(&mut self, world: &World) {
        let terrain_at = |tile| world.cells().get(tile).map_or(Terrain::Void, |cell| cell.terrain);
        let is_sealed = |&tile: &Tile| terrain_at(tile) == Terrain::Sealed;
        self.0.retain(|landmark| !landmark.footprint.iter().any(is_sealed));
        self.0.iter_mut().for_each(|landmark| landmark.look_behind(terrain_at));
    }

    pub(super) fn stand_on(&self, tile: Tile) -> bool {
        self.0.iter().any(|landmark| landmark.footprint.contains(&tile))
    }

    /// `wanted` are the areas that players must see. A faded top goes straight onto the `frame`,
    /// under all that is drawn later, and only its outline stands in front.
    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        list: &mut DrawList,
        board: Board,
        clock: Tick,
        wanted: &[Rect],
    ) {
        for Landmark { sprite, foot, footprint, has_box_behind } in &self.0 {
            let (picture, feet) = (sprite.at(clock + 7 * foot.x as Tick), board.tile(*foot).foot());
            let base = (TILE * (1 + foot.y - footprint[0].y)).min(picture.height);
            let top = picture.strip(0, picture.height - base);
            let over = top.area_at(feet).inset(7, 4);
            if *has_box_behind || wanted.iter().any(|area| area.overlap(over).is_some()) {
                frame.stand(top.see_through(true), feet);
                list.stand(top.rim(Color::MIST), feet);
            } else {
                list.stand(top, feet);
            }
            list.stand(picture.strip(top.height, base), feet);
        }
    }
}
