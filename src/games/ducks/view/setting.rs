//! An arena with nobody in it: the painting, the border and the landmarks together.

use super::Board;
use super::border::Border;
use super::costume::tint_of;
use super::landmarks::Landmarks;
use super::pitch::Stain;
use super::scenery::{Scenery, Square};
use super::scorch::ScorchMarks;
use super::site::Site;
use super::themes::ThemeArt;
use crate::base::Grid;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Terrain, World};

pub(super) struct Setting {
    pub(super) board: Board,
    pub(super) art: &'static ThemeArt,
    pub(super) scenery: Scenery,
    pub(super) border: Border,
    pub(super) landmarks: Landmarks,
}

impl Setting {
    pub(super) fn new(site: &Site) -> Self {
        let (border, landmarks) = (Border::new(site), Landmarks::new(site));
        let squares = Grid::from_fn(site.terrain.width(), site.terrain.height(), |tile| Square {
            terrain: site.terrain[tile],
            has_landmark: landmarks.stand_on(tile),
            scorch: None,
            owner: None,
            stain: Stain::default(),
        });
        let scenery = Scenery::new(site, &border, squares);
        Self { board: Board::of(&site.terrain), art: site.art, scenery, border, landmarks }
    }

    pub(super) fn follow(&mut self, world: &World, marks: &ScorchMarks, lineup: &Lineup) {
        self.landmarks.follow(world);
        for (tile, cell) in world.cells().iter() {
            // A burning block is animated, so it is drawn with the flames instead.
            let terrain = if cell.fire.is_some() { Terrain::Floor } else { cell.terrain };
            let is_wall = matches!(terrain, Terrain::Wall | Terrain::OuterWall);
            let has_landmark = is_wall && self.landmarks.stand_on(tile);
            let owner = if let Terrain::Barrier(owner) = terrain {
                Some(tint_of(&lineup.member(owner)))
            } else {
                None
            };
            let (scorch, stain) = (marks.at(tile, world), Stain::on(tile, world, lineup));
            self.scenery.show(tile, Square { terrain, has_landmark, scorch, owner, stain });
        }
    }
}
