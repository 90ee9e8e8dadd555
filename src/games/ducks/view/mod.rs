//! How a round looks and sounds. It reads the world and its events, and never changes either.

mod art;
mod blueprint;
mod cards;
mod clock;
mod effects;
mod figures;
mod portraits;
mod preview;
mod props;
mod scenery;
mod sounds;

pub(super) use art::{item_name, item_sprite, monster_sprite, tint_of};
pub(super) use blueprint::{draft_tile_area, draw_brush, draw_draft};
pub(super) use cards::{draw_cards, draw_name_card, draw_wins, walking_prompt};
pub(super) use clock::draw_clock;
pub(crate) use portraits::draw_mascots;
pub(super) use portraits::{Pose, draw_portrait};
pub(super) use preview::draw_preview;

use self::art::{ThemeArt, art_of};
use self::effects::Effects;
use self::figures::Figures;
use self::scenery::Scenery;
use super::lineup::Lineup;
use super::rules::{Event, Place, Theme, World};
use crate::audio::{Mixer, Song};
use crate::base::{Tick, Tile};
use crate::gfx::{Frame, Rect, SCREEN};
use crate::stage::Settings;

const TILE: i32 = 24;

/// Where the arena lies on the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Board(Rect);

impl Board {
    fn of(world: &World) -> Self {
        Self(SCREEN.centred(world.cells().width() * TILE, world.cells().height() * TILE))
    }

    fn tile(self, tile: Tile) -> Rect {
        Rect::new(self.0.x + tile.x * TILE, self.0.y + tile.y * TILE, TILE, TILE)
    }

    /// The tile-sized square around a duck or a monster.
    pub(super) fn place(self, place: Place) -> Rect {
        let (x, y) = place.coordinates();
        Rect::new(self.0.x + x.to_pixels(TILE), self.0.y + y.to_pixels(TILE), TILE, TILE)
    }
}

/// What the players can switch off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Looks {
    pub(super) shake: bool,
    pub(super) flashes: bool,
}

impl From<&Settings> for Looks {
    fn from(settings: &Settings) -> Self {
        Self { shake: settings.shake, flashes: settings.flashes }
    }
}

/// What every part of the picture needs to know.
#[derive(Clone, Copy)]
struct Sight<'a> {
    world: &'a World,
    board: Board,
    art: &'static ThemeArt,
    /// For idle animation. Unlike the world's tick, it runs during the countdown.
    clock: Tick,
    flashes: bool,
}

pub(super) struct RoundView {
    pub(super) board: Board,
    art: &'static ThemeArt,
    clock: Tick,
    scenery: Scenery,
    figures: Figures,
    effects: Effects,
}

impl RoundView {
    pub(super) fn new(world: &World, theme: Theme, lineup: &Lineup) -> Self {
        let (board, art) = (Board::of(world), art_of(theme));
        Self {
            board,
            art,
            clock: 0,
            scenery: Scenery::new(world, board, art),
            figures: Figures::new(world, lineup),
            effects: Effects::new(board, art),
        }
    }

    pub(super) fn song(&self) -> Song {
        self.art.song
    }

    /// Once a tick, with what happened in it.
    pub(super) fn follow(&mut self, world: &World, events: &[Event], mixer: &mut Mixer) {
        self.clock += 1;
        self.scenery.follow(world);
        self.figures.follow(world, mixer);
        self.effects.follow(world, events);
        sounds::play(world, events, mixer);
    }

    pub(super) fn draw(&self, frame: &mut Frame, world: &World, looks: Looks) {
        let (dx, dy) = if looks.shake { self.effects.shake() } else { (0, 0) };
        let board = Board(self.board.0.moved(dx, dy));
        let sight =
            Sight { world, board, art: self.art, clock: self.clock, flashes: looks.flashes };
        self.scenery.draw(frame, (dx, dy));
        props::draw(frame, sight);
        self.figures.draw(frame, sight);
        props::draw_falling_walls(frame, sight);
        self.effects.draw(frame, (dx, dy));
    }
}
