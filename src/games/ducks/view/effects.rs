//! Fragments, smoke, feathers, the beat of a kill and the shake. None of it matters to the rules.

use super::art::{item_sprite, mount_sprite};
use super::bestiary::monster_death;
use super::costume::feathers_of;
use super::feathers::Feathers;
use super::light::draw_spotlight;
use super::pitch::team_tint;
use super::themes::ThemeArt;
use super::{Board, Sight};
use crate::base::{Random, Tick};
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Effect, Event, Item, World};
use crate::gfx::sprites::{
    CONFETTI, EGG_HATCH, FRAGMENT, HEART_BREAK, KILL_STAR, PUNCH_FIST, SMOKE, SPARKLE, SPLASH,
};
use crate::gfx::{Frame, Particle, Particles, Rect, Shake, Sprite, Tint};

const SPOTLIGHT: Tick = 12;
const CHEERING: Tick = 110;

pub(super) struct Effects {
    pub(super) board: Board,
    art: &'static ThemeArt,
    pub(super) particles: Particles,
    /// Apart from the world's generator, so that looks can never change a result.
    pub(super) random: Random,
    pub(super) shake: Shake,
    feathers: Feathers,
    /// Where ducks have just died, and when by the view's clock.
    kills: Vec<(Rect, Tick)>,
}

/// How a handful of particles flies apart.
pub(super) struct Burst {
    sprite: Sprite,
    count: u32,
    gravity: f32,
    life: Tick,
}

pub(super) const CHIPS: Burst = Burst { sprite: FRAGMENT, count: 6, gravity: 0.2, life: 26 };
pub(super) const STREAMERS: Burst = Burst { sprite: CONFETTI, count: 40, gravity: 0.06, life: 56 };
pub(super) const SPARKS: Burst = Burst { sprite: SPARKLE, count: 5, gravity: 0.1, life: 16 };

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

    pub(super) fn follow(&mut self, world: &World, events: &[Event], lineup: &Lineup, clock: Tick) {
        self.particles.tick();
        self.shake.tick();
        for &event in events {
            self.react(world, event);
            self.react_to_toys(world, event, lineup);
            self.react_to_quest(world, event);
            if let Event::Death { player, .. } = event {
                let area = self.board.place(world.duck(player).place);
                self.shake.at_least(3);
                let tint = feathers_of(&lineup.member(player));
                self.feathers.shed(area.foot(), tint, clock, &mut self.random);
                self.kills.retain(|(_, since)| clock - since < CHEERING);
                self.kills.push((area, clock));
            }
        }
        self.follow_boss(world, clock);
        for duck in world.living_ducks().filter(|duck| duck.has(Effect::Charge)) {
            if clock.is_multiple_of(4) {
                self.puff(self.board.place(duck.place));
            }
        }
    }

    fn react_to_toys(&mut self, world: &World, event: Event, lineup: &Lineup) {
        let board = self.board;
        let around = |player| board.place(world.duck(player).place);
        let tint_of = |player| team_tint(world.duck(player).team, lineup);
        match event {
            Event::Punch { player, at } => {
                let (way, fist) = (world.duck(player).facing, board.tile(at).moved(0, -4));
                let (dx, dy) = way.delta();
                let fist = particle(PUNCH_FIST, fist.moved(-14 * dx, -14 * dy), 10);
                self.particles.add(fist.still(way as u32).thrown((dx as f32, dy as f32), 0.0));
            }
            Event::BombLand { at } | Event::MineDig { at, .. } => self.puff(board.tile(at)),
            Event::Keg { .. } => self.shake.at_least(2),
            Event::MineSpring { at, .. } => self.burst(&CHIPS, board.tile(at), Tint::BROWN),
            Event::Spared { player, mount: Some(mount) } => {
                let bolting = mount_sprite(mount, world.duck(player).facing.opposite());
                let bolting = particle(bolting, around(player), 36).tumbling(3);
                self.particles.add(bolting.thrown((1.2, -4.0), 0.22));
                self.puff(around(player));
            }
            Event::Spared { player, mount: None } => {
                let heart = particle(HEART_BREAK, around(player).moved(0, -30), HEART_BREAK.length);
                self.particles.add(heart.thrown((0.0, -0.4), 0.0));
            }
            Event::Infect { player, .. } => self.burst(&CHIPS, around(player), Tint::PURPLE),
            Event::Respawn { player, .. } | Event::EggTaken { player } => {
                self.burst(&SPARKS, around(player), Tint::GOLD)
            }
            Event::Goal { player, at, .. } => {
                self.shake.at_least(2);
                self.burst(&STREAMERS, board.tile(at), tint_of(player));
            }
            _ => {}
        }
    }

    pub(super) fn puff(&mut self, area: Rect) {
        self.particles.add(particle(SMOKE, area, SMOKE.length));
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
            Event::Tunnel { from, at, .. } => {
                [from, at].into_iter().for_each(|mouth| self.puff(board.tile(mouth)))
            }
            Event::Wall { at } => {
                self.shake.at_least(1);
                self.burst(&SPARKS, board.tile(at).moved(0, 10), Tint::GOLD);
            }
            Event::BoxHit { at, .. } => self.burst(&CHIPS, board.tile(at), self.art.fragments),
            Event::Item { at, .. } | Event::ItemLost { at, .. } => {
                self.burst(&SPARKS, board.tile(at), Tint::GOLD);
            }
            Event::Pickup { player, item } if Item::EGGS.contains(&item) => {
                self.particles.add(particle(EGG_HATCH, around(player), EGG_HATCH.length))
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
                self.puff(board.tile(at));
                self.shake.at_least(u32::from(matches!(event, Event::Cannon { .. })));
            }
            Event::MonsterDeath { kind, at } => {
                let death = monster_death(kind);
                self.particles.add(particle(death, board.tile(at).moved(0, -4), death.length));
            }
            _ => {}
        }
    }

    pub(super) fn burst(&mut self, burst: &Burst, area: Rect, tint: Tint) {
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
        // Where ducks come back there are too many kills for that.
        let dims = sight.flashes && sight.world.rules().mode().is_none();
        if let Some(&(area, since)) = self.kills.last().filter(|_| dims)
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

pub(super) fn particle(sprite: Sprite, area: Rect, life: Tick) -> Particle {
    Particle::new(sprite, (area.centre_x(), area.centre_y()), life)
}
