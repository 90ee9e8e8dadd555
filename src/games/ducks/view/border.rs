//! All that is around an arena: land, what lies beyond it, and a crowd. No level describes it.

use std::collections::BTreeSet;

use super::site::Site;
use super::themes::ThemeArt;
use super::tiling::paint_patches;
use super::{Board, TILE, seat_tint};
use crate::base::{Direction, Random, Tick, Tile};
use crate::games::ducks::rules::{Decor, Player, Terrain};
use crate::gfx::{DrawList, Frame, Rect, SCREEN, Sprite};

const FANS: usize = 18;
const NEAR_PERCENT: u32 = 55;
const FAR_PERCENT: u32 = 22;

struct Prop {
    sprite: Sprite,
    feet: (i32, i32),
    /// So that they do not all move in step.
    lead: Tick,
}

impl Prop {
    fn list(&self, list: &mut DrawList, sprite: Sprite, clock: Tick, (dx, dy): (i32, i32)) {
        let favourite = Player::ALL[self.lead as usize % Player::ALL.len()];
        let picture = sprite.at(clock + self.lead).tinted(seat_tint(favourite));
        list.stand(picture, (self.feet.0 + dx, self.feet.1 + dy));
    }
}

pub(super) struct Border {
    art: &'static ThemeArt,
    board: Board,
    land: BTreeSet<Tile>,
    still: Vec<Prop>,
    lively: Vec<Prop>,
    fans: Vec<Prop>,
}

/// Finds room for things, so that none covers the arena or much of another.
struct Plot {
    board: Board,
    random: Random,
    arena: Vec<Rect>,
    taken: Vec<Rect>,
}

impl Plot {
    fn place(&mut self, sprite: Sprite, tile: Tile) -> Option<Prop> {
        let (x, y) = self.board.tile(tile).foot();
        let feet = (x + self.random.between(-3, 3), y - self.random.between(1, 4));
        let area = sprite.frame(0).area_at(feet);
        let meets =
            |others: &[Rect], area: Rect| others.iter().any(|one| one.overlap(area).is_some());
        let is_free =
            !meets(&self.arena, area.inset(1, 1)) && !meets(&self.taken, area.inset(3, 3));
        (is_free && SCREEN.overlap(area.inset(4, 4)).is_some()).then(|| {
            self.taken.push(area);
            Prop { sprite, feet, lead: self.random.below(240) }
        })
    }

    fn scatter(&mut self, sprites: &[Sprite], tiles: &[Tile], percent: u32) -> Vec<Prop> {
        let attempt = |&tile: &Tile| {
            let sprite = self.random.pick(sprites.iter().copied())?;
            self.random.chance(percent).then(|| self.place(sprite, tile))?
        };
        tiles.iter().filter_map(attempt).collect()
    }
}

impl Border {
    pub(super) fn new(site: &Site) -> Self {
        let (art, board) = (site.art, Board::of(&site.terrain));
        let is_solid = |tile: &Tile| site.terrain_at(*tile) != Terrain::Void;
        let arena: Vec<_> = site.terrain.tiles().filter(is_solid).collect();
        let steps_out = |tile: Tile| {
            let steps = |other: &Tile| tile.x.abs_diff(other.x).max(tile.y.abs_diff(other.y));
            arena.iter().map(steps).min().unwrap_or(u32::MAX)
        };
        let plinths: Vec<_> = site
            .scenery
            .iter()
            .flat_map(|(at, decor)| decor.map(|one| one.footprint(at)))
            .flatten()
            .collect();
        let breadth = (board.0.x as f32 / TILE as f32 / 2.2).clamp(1.2, 2.6);
        let is_land = |&tile: &Tile| {
            is_solid(&tile)
                || plinths.contains(&tile)
                || !is_in_bay(site, tile)
                    && steps_out(tile) as f32 <= breadth + 1.5 * site.swell(tile)
        };
        let mut land: BTreeSet<_> = board.tiles_in_view().filter(is_land).collect();
        let arena_areas = arena.iter().chain(&plinths).map(|&tile| board.tile(tile)).collect();
        let mut plot =
            Plot { board, random: Random::new(site.seed), arena: arena_areas, taken: Vec::new() };
        let mut outside: Vec<_> = board.tiles_in_view().filter(|tile| !is_solid(tile)).collect();
        plot.random.shuffle(&mut outside);

        let mut props = Vec::from_iter(showpiece(site, &mut plot, &mut land));
        let (ashore, afloat): (Vec<_>, Vec<_>) =
            outside.iter().partition(|tile| land.contains(tile));
        let ringside = ashore.iter().filter(|&&tile| steps_out(tile) == 1);
        let fans = ringside.filter_map(|&tile| plot.place(art.fan, tile)).take(FANS).collect();
        props.extend(plot.scatter(art.near, &ashore, NEAR_PERCENT));
        // What floats keeps off the land, as what stands keeps off the arena.
        plot.arena = land.iter().map(|&tile| board.tile(tile)).collect();
        props.extend(plot.scatter(art.far, &afloat, FAR_PERCENT));
        let (still, lively) = props.into_iter().partition(|prop| prop.sprite.length == 0);
        Self { art, board, land, still, lively, fans }
    }

    /// With this frame of the ground, and all that stands still on it.
    pub(super) fn paint(&self, frame: &mut Frame, index: u32, offset: (i32, i32)) {
        let ground = self.art.ground.frame(index);
        for y in (0..frame.bounds().height).step_by(ground.height as usize) {
            for x in (0..frame.bounds().width).step_by(ground.width as usize) {
                frame.draw(ground, x, y);
            }
        }
        paint_patches(frame, self.art.shore, self.board.moved(offset), |tile| {
            self.land.contains(&tile)
        });
        let mut list = DrawList::default();
        self.still.iter().for_each(|prop| prop.list(&mut list, prop.sprite, 0, offset));
        list.draw(frame);
    }

    pub(super) fn list(&self, list: &mut DrawList, clock: Tick, shake: (i32, i32), cheers: bool) {
        let fan = if cheers { self.art.cheering_fan } else { self.art.fan };
        self.lively.iter().for_each(|prop| prop.list(list, prop.sprite, clock, shake));
        self.fans.iter().for_each(|prop| prop.list(list, fan, clock, shake));
    }
}

/// With the arena on three sides or all four. The ground shows there, as a pool or a pit.
fn is_in_bay(site: &Site, tile: Tile) -> bool {
    let far = site.terrain.width().max(site.terrain.height()) as usize;
    let meets_arena =
        |&way: &Direction| tile.ray(way).take(far).any(|on| site.terrain_at(on) != Terrain::Void);
    Direction::ALL.into_iter().filter(meets_arena).count() >= 3
}

/// A level with no large landmark gets one beside it, if there is room, and land for it.
fn showpiece(site: &Site, plot: &mut Plot, land: &mut BTreeSet<Tile>) -> Option<Prop> {
    let is_large = |decor: &Option<Decor>| matches!(decor, Some(Decor::Landmark(2..)));
    if plot.board.0.x < 4 * TILE || site.scenery.iter().any(|(_, decor)| is_large(decor)) {
        return None;
    }
    let x = if plot.random.chance(50) { -3 } else { site.terrain.width() + 2 };
    let (foot, index) = (Tile::new(x, site.terrain.height() * 3 / 4), 2 + plot.random.below(2));
    land.extend(Decor::Landmark(2).footprint(foot).flat_map(Tile::surroundings));
    plot.place(site.art.landmarks[index as usize], foot)
}
