//! Fragments, smoke, feathers, the beat of a kill and the shake. None of it matters to the rules.

use super::art::{item_sprite, monster_death};
use super::costume::feathers_of;
use super::feathers::Feathers;
use super::figures::Figures;
use super::light::draw_spotlight;
use super::themes::ThemeArt;
use super::{Board, Sight};
use crate::base::{Random, Tick};
use crate::games::ducks::rules::{Event, World};
use crate::gfx::sprites::{FRAGMENT, KILL_STAR, SMOKE, SPARKLE, SPLASH};
use crate::gfx::{Frame, Particle, Particles, Rect, Shake, Sprite, Tint};

const SPOTLIGHT: Tick = 12;
const CHEERING: Tick = 110;

pub(super) struct Effects {
    board: Board,
    art: &'static ThemeArt,
    particles: Particles,
    /// Apart from the world's generator, so that looks can never change a result.
    random: Random,
    shake: Shake,
    feathers: Feathers,
    /// Where each duck died, and when by the view's clock.
    kills: Vec<(Rect, Tick)>,
}

/// How a handful of particles flies apart.
struct Burst {
    sprite: Sprite,
    count: u32,
    gravity: f32,
    life: Tick,
}

const CHIPS: Burst = Burst { sprite: FRAGMENT, count: 6, gravity: 0.2, life: 26 };
const SPARKS: Burst = Burst { sprite: SPARKLE, count: 5, gravity: 0.1, life: 16 };

impl Effects {
    pub(super) fn new(board: Board, art: &'static ThemeArt) -> Self {
        Self {
            board,
            art,
            particles: Particles::default(),
            random: Random::new(0),
            shake: Shake::default(),
            feathers: Feathers::default(),
            kills: Vec::new(),
        }
    }

    pub(super) fn follow(
        &mut self,
        world: &World,
        events: &[Event],
        figures: &Figures,
        clock: Tick,
    ) {
        self.particles.tick();
        self.shake.tick();
        events.iter().for_each(|&event| self.react(world, event));
        for (figure, duck) in figures.0.iter().zip(world.ducks()) {
            if events
                .iter()
                .any(|event| matches!(*event, Event::Death { player, .. } if player == duck.player))
            {
                let area = self.board.place(duck.place);
                self.shake.at_least(3);
                self.feathers.shed(
                    area.foot(),
                    feathers_of(&figure.member),
                    clock,
                    &mut self.random,
                );
                self.kills.push((area, clock));
            }
        }
    }

    fn react(&mut self, world: &World, event: Event) {
        let board = self.board;
        let around = |player| board.place(world.duck(player).place);
        match event {
            Event::Explosion { .. } => self.shake.add(8),
            Event::FlameOut { at } | Event::Barrier { at, .. } => {
                self.particles
                    .add(particle(SMOKE, board.tile(at), SMOKE.length).thrown((0.0, -0.3), 0.0));
            }
            Event::Tunnel { from, at, .. } => [from, at].into_iter().for_each(|mouth| {
                self.particles.add(particle(SMOKE, board.tile(mouth), SMOKE.length))
            }),
            Event::Wall { at } => {
                self.shake.at_least(1);
                self.burst(&SPARKS, board.tile(at).moved(0, 10), Tint::GOLD);
            }
            Event::BoxHit { at, .. } => self.burst(&CHIPS, board.tile(at), self.art.fragments),
            Event::Item { at, .. } | Event::ItemLost { at, .. } => {
                self.burst(&SPARKS, board.tile(at), Tint::GOLD);
            }
            Event::Pickup { player, item } => {
                let rising = particle(item_sprite(item), around(player).moved(0, -30), 22);
                self.particles.add(rising.thrown((0.0, -1.4), 0.07));
                self.burst(&SPARKS, around(player), Tint::GOLD);
            }
            Event::Doused { at, .. } => {
                self.particles.add(particle(SPLASH, board.tile(at), SPLASH.length))
            }
            Event::Cannon { at } | Event::CartStop { at, .. } | Event::Land { at, .. } => {
                self.particles.add(particle(SMOKE, board.tile(at), SMOKE.length));
                self.shake.at_least(u32::from(matches!(event, Event::Cannon { .. })));
            }
            Event::MonsterDeath { kind, at } => {
                let death = monster_death(kind);
                self.particles.add(particle(death, board.tile(at).moved(0, -4), death.length));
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

    pub(super) fn is_cheered(&self, clock: Tick) -> bool {
        self.kills.last().is_some_and(|(_, since)| clock - since < CHEERING)
    }

    /// What lies on the floor. For a moment after a kill, that is dim but for the spot.
    pub(super) fn draw_below(&self, frame: &mut Frame, sight: Sight) {
        let (dx, dy) = sight.shake;
        self.feathers.draw_fallen(frame, sight.clock, sight.shake);
        if let Some(&(area, since)) = self.kills.last().filter(|_| sight.flashes)
            && let age @ ..SPOTLIGHT = sight.clock - since
        {
            draw_spotlight(frame, area.moved(dx, dy), 36 + (age * age) as i32);
        }
    }

    pub(super) fn draw_above(&self, frame: &mut Frame, sight: Sight) {
        let (dx, dy) = sight.shake;
        for (area, since) in self.kills.iter().filter(|_| sight.flashes) {
            if let Some(star) = KILL_STAR.once(sight.clock - since) {
                frame.stand(star, (area.centre_x() + dx, area.y + 8 + dy));
            }
        }
        self.particles.draw(frame, sight.shake);
        self.feathers.draw_falling(frame, sight.clock, sight.shake);
    }
}

fn particle(sprite: Sprite, area: Rect, life: Tick) -> Particle {
    Particle::new(sprite, (area.centre_x(), area.centre_y()), life)
}
