//! Fragments, smoke, sparkles and the shake. None of it matters to the rules.

use super::Board;
use super::art::{ThemeArt, item_sprite, monster_death, tint_of};
use crate::base::{Random, Tick};
use crate::games::ducks::rules::{Event, World};
use crate::gfx::sprites::{FEATHER, FRAGMENT, SMOKE, SPARKLE};
use crate::gfx::{Frame, Particle, Particles, Rect, Shake, Sprite, Tint};

pub(super) struct Effects {
    board: Board,
    art: &'static ThemeArt,
    particles: Particles,
    /// Apart from the world's generator, so that looks can never change a result.
    random: Random,
    shake: Shake,
}

/// How a handful of particles flies apart.
struct Burst {
    sprite: Sprite,
    count: u32,
    gravity: f32,
    life: Tick,
}

const CHIPS: Burst = Burst { sprite: FRAGMENT, count: 6, gravity: 0.2, life: 26 };
const FEATHERS: Burst = Burst { sprite: FEATHER, count: 10, gravity: 0.07, life: 50 };
const SPARKS: Burst = Burst { sprite: SPARKLE, count: 5, gravity: 0.1, life: 16 };

impl Effects {
    pub(super) fn new(board: Board, art: &'static ThemeArt) -> Self {
        Self {
            board,
            art,
            particles: Particles::default(),
            random: Random::new(0),
            shake: Shake::default(),
        }
    }

    pub(super) fn follow(&mut self, world: &World, events: &[Event]) {
        self.particles.tick();
        self.shake.tick();
        events.iter().for_each(|&event| self.react(world, event));
    }

    fn react(&mut self, world: &World, event: Event) {
        let board = self.board;
        let around = |player| board.place(world.duck(player).place);
        match event {
            Event::Explosion { .. } => self.shake.add(8),
            Event::FlameOut { at } | Event::Barrier { at, .. } => {
                self.particles.add(particle(SMOKE, board.tile(at), 16).thrown((0.0, -0.3), 0.0));
            }
            Event::Tunnel { from, at, .. } => [from, at]
                .into_iter()
                .for_each(|mouth| self.particles.add(particle(SMOKE, board.tile(mouth), 16))),
            Event::Wall { at } => {
                self.shake.at_least(1);
                self.burst(&SPARKS, board.tile(at).moved(0, 10), Tint::GOLD);
            }
            Event::BoxHit { at, .. } => self.burst(&CHIPS, board.tile(at), self.art.fragments),
            Event::Item { at, .. } | Event::ItemLost { at, .. } => {
                self.burst(&SPARKS, board.tile(at), Tint::GOLD);
            }
            Event::Pickup { player, item } => {
                let rising = particle(item_sprite(item), around(player).moved(0, -16), 22);
                self.particles.add(rising.thrown((0.0, -1.4), 0.07));
                self.burst(&SPARKS, around(player), Tint::GOLD);
            }
            Event::Death { player, .. } => {
                self.shake.at_least(3);
                self.burst(&FEATHERS, around(player), tint_of(player));
            }
            Event::MonsterDeath { kind, at } => {
                self.particles.add(particle(monster_death(kind), board.tile(at).moved(0, -4), 48));
            }
            _ => {}
        }
    }

    fn burst(&mut self, burst: &Burst, area: Rect, tint: Tint) {
        for _ in 0..burst.count {
            let [across, up] =
                [(-12, 12), (-24, -6)].map(|(a, b)| self.random.between(a, b) as f32);
            let piece = particle(burst.sprite, area, burst.life + self.random.below(8));
            let piece = piece.thrown((across / 10.0, up / 10.0), burst.gravity);
            self.particles.add(piece.tinted(tint).tumbling(3 + self.random.below(3)));
        }
    }

    /// How far the arena is out of place, by up to three pixels.
    pub(super) fn shake(&self) -> (i32, i32) {
        self.shake.offset()
    }

    pub(super) fn draw(&self, frame: &mut Frame, offset: (i32, i32)) {
        self.particles.draw(frame, offset);
    }
}

fn particle(sprite: Sprite, area: Rect, life: Tick) -> Particle {
    Particle::new(sprite, (area.centre_x(), area.centre_y()), life)
}
