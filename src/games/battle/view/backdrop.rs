//! The painted battlefields, and the terrain on them.

use super::field::{FIELD, WORLD, feet, tile_area, tile_number};
use crate::base::{Random, Tick, Tile};
use crate::games::battle::rules::{COLUMNS, Feature, ROWS, Scenery, Terrain, Tiles};
use crate::gfx::{Color, DrawList, Frame, Picture, Rect, SCREEN, Sprite, sprites};
use crate::ui::Canvas;

const SPECKS: u32 = 24;

struct Pictures {
    sky: Sprite,
    /// Between the sky and the land.
    drift: &'static [Sprite],
    land: Sprite,
    life: &'static [Sprite],
    weather: Sprite,
    /// How far a speck of it goes in sixteen ticks.
    wind: (i32, i32),
    rock: Sprite,
    tree: Sprite,
    mud: Sprite,
    cover: Sprite,
}

fn pictures_of(scenery: Scenery) -> Pictures {
    macro_rules! pictures {
        ($field:ident, $wind:expr) => {{
            use sprites::$field::*;
            Pictures {
                sky: SKY,
                drift: DRIFT,
                land: LAND,
                life: LIFE,
                weather: WEATHER,
                wind: $wind,
                rock: ROCK,
                tree: TREE,
                mud: MUD,
                cover: COVER,
            }
        }};
    }
    match scenery {
        Scenery::Meadow => pictures!(field_meadow, (7, 2)),
        Scenery::Forest => pictures!(field_forest, (4, 5)),
        Scenery::Marsh => pictures!(field_marsh, (2, -1)),
        Scenery::Snow => pictures!(field_snow, (-6, 9)),
        Scenery::Castle => pictures!(field_castle, (11, 1)),
        Scenery::Volcano => pictures!(field_volcano, (-3, -6)),
    }
}

pub(crate) fn feature_picture(feature: Feature, scenery: Scenery) -> Sprite {
    let Pictures { rock, tree, mud, cover, .. } = pictures_of(scenery);
    [rock, tree, sprites::BATTLE_WALL, mud, cover][feature as usize]
}

/// All that never changes is painted once.
pub(crate) struct Backdrop {
    scenery: Scenery,
    terrain: Terrain,
    painting: Frame,
}

impl Backdrop {
    /// For behind a menu.
    pub(crate) fn new(scenery: Scenery) -> Self {
        let (pictures, mut painting) = (pictures_of(scenery), Frame::screen());
        painting.stand(pictures.sky, (0, 0));
        painting.stand(pictures.land, (0, 0));
        Self { scenery, terrain: Terrain::default(), painting }
    }

    /// With its mud and its grid.
    pub(super) fn for_battle(scenery: Scenery, terrain: Terrain) -> Self {
        let mut backdrop = Self { terrain, ..Self::new(scenery) };
        for column in 0..=COLUMNS {
            backdrop.painting.shade(FIELD.column(tile_area(Tile::new(column, 0)).x - FIELD.x, 1));
        }
        for row in 0..ROWS {
            backdrop.painting.shade(FIELD.row(tile_area(Tile::new(0, row)).y - FIELD.y, 1));
        }
        for tile in terrain.tiles(Feature::Mud).iter() {
            backdrop.painting.stand(backdrop.variant(Feature::Mud, tile), feet(tile));
        }
        backdrop
    }

    fn variant(&self, feature: Feature, tile: Tile) -> Picture {
        let pick = Random::new(tile_number(tile) as u64).below(u32::MAX);
        feature_picture(feature, self.scenery).frame(pick)
    }

    pub(crate) fn draw(&self, frame: &mut Frame, clock: Tick) {
        let pictures = pictures_of(self.scenery);
        frame.paste(&self.painting, 0, 0);
        for (layer, sprite) in (0..).zip(pictures.drift) {
            let (picture, ticks_a_pixel) =
                (sprite.at(clock), if sprite.frames > 1 { 3 } else { 14 + 5 * layer });
            let (start, lap) = (picture.area_at((0, 0)), SCREEN.width + picture.width);
            let right = (start.right() + (clock / ticks_a_pixel % lap as u32) as i32) % lap;
            frame.draw(picture, right - picture.width, start.y);
            let land = pictures.land.frame(0).strip(start.y.max(0), picture.height);
            frame.stand(land, (0, 0));
        }
        for sprite in pictures.life {
            frame.stand(sprite.at(clock), (0, 0));
        }
    }

    /// What stands on the field. `taken` are the tiles with someone on them, whom nothing may hide.
    pub(super) fn add_features(&self, list: &mut DrawList, taken: Tiles, (dx, dy): (i32, i32)) {
        for tile in Tiles::ALL.iter() {
            let Some(feature) = self.terrain.at(tile) else { continue };
            let (picture, (x, y)) = (self.variant(feature, tile), feet(tile));
            let behind = Tile::new(tile.x, tile.y - 1);
            let ground = match feature {
                Feature::Mud => continue,
                Feature::Cover => y + 1,
                Feature::Wall => feet(behind).1 - 1,
                Feature::Rock | Feature::Tree => y,
            };
            let hides = feature == Feature::Tree && taken.contains(behind);
            list.add(ground, picture.see_through(hides), (x + dx, y + dy));
        }
    }

    pub(crate) fn draw_weather(&self, frame: &mut Frame, clock: Tick) {
        let (Pictures { weather, wind, .. }, mut scatter) =
            (pictures_of(self.scenery), Random::new(7));
        for speck in 0..SPECKS {
            let time = i64::from(clock) * i64::from(scatter.between(12, 20));
            let mut along = |wind: i32, length: i32| {
                (i64::from(scatter.between(0, length)) + time * i64::from(wind) / 256)
                    .rem_euclid(length.into()) as i32
            };
            let (x, y) = (along(wind.0, WORLD.width), along(wind.1, WORLD.height));
            let sway = ((clock / 8 + speck * 5) % 16).abs_diff(8) as i32;
            frame.draw(weather.at(clock.wrapping_add(speck * 11)), x + sway, y);
        }
    }
}

/// A small plan of a field, in the middle of `panel`.
pub(crate) fn draw_plan(canvas: &mut Canvas, terrain: &Terrain, panel: Rect) {
    const CELL: (i32, i32) = (8, 6);
    canvas.panel(panel);
    let plan = panel.centred(COLUMNS * CELL.0, ROWS * CELL.1);
    for tile in Tiles::ALL.iter() {
        let cell = plan.column(tile.x * CELL.0, CELL.0).row(tile.y * CELL.1, CELL.1);
        canvas
            .frame
            .fill(cell, if (tile.x + tile.y) % 2 == 0 { Color::GRASS } else { Color::LAWN });
        match terrain.at(tile) {
            Some(Feature::Rock | Feature::Wall) => canvas.bevel(cell, Color::STEEL, Color::MIST),
            Some(Feature::Tree) => canvas.bevel(cell, Color::PINE, Color::FOREST),
            Some(Feature::Mud) => canvas.frame.fill(cell, Color::BROWN),
            Some(Feature::Cover) => canvas.bevel(cell.row(2, 4), Color::LIME, Color::CREAM),
            None => {}
        }
    }
}
