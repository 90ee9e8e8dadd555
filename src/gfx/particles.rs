use super::{Frame, Sprite, Tint};
use crate::base::Tick;

/// A small sprite on a fixed flight. Where it is follows from its age alone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Particle {
    sprite: Sprite,
    tint: Tint,
    centre: (i32, i32),
    /// Pixels a tick.
    velocity: (f32, f32),
    gravity: f32,
    life: Tick,
    /// `None` plays the sprite's frames once over the whole life.
    ticks_per_frame: Option<Tick>,
    first_frame: u32,
    age: Tick,
}

impl Particle {
    pub(crate) fn new(sprite: Sprite, centre: (i32, i32), life: Tick) -> Self {
        let (tint, velocity) = (Tint::GOLD, (0.0, 0.0));
        Self {
            sprite,
            tint,
            centre,
            velocity,
            gravity: 0.0,
            life,
            ticks_per_frame: None,
            first_frame: 0,
            age: 0,
        }
    }

    pub(crate) fn tinted(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    pub(crate) fn thrown(self, velocity: (f32, f32), gravity: f32) -> Self {
        Self { velocity, gravity, ..self }
    }

    /// It shows only that frame.
    pub(crate) fn still(self, frame: u32) -> Self {
        Self { first_frame: frame, ..self.tumbling(Tick::MAX) }
    }

    pub(crate) fn tumbling(self, ticks_per_frame: Tick) -> Self {
        Self { ticks_per_frame: Some(ticks_per_frame), ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Particles(Vec<Particle>);

impl Particles {
    const LIMIT: usize = 600;

    pub(crate) fn add(&mut self, particle: Particle) {
        if self.0.len() < Self::LIMIT {
            self.0.push(particle);
        }
    }

    pub(crate) fn tick(&mut self) {
        self.0.retain_mut(|particle| {
            particle.age += 1;
            particle.age < particle.life
        });
    }

    pub(crate) fn draw(&self, frame: &mut Frame, origin: (i32, i32)) {
        for particle in &self.0 {
            let Particle { sprite, tint, centre, velocity, gravity, life, age, .. } = *particle;
            let time = age as f32;
            let x = centre.0 + (velocity.0 * time) as i32;
            let y = centre.1 + (velocity.1 * time + gravity * time * time / 2.0) as i32;
            let index =
                particle.ticks_per_frame.map_or(age * sprite.frames / life, |ticks| age / ticks);
            let picture = sprite.frame(particle.first_frame + index).tinted(tint);
            frame.draw(picture, origin.0 + x - sprite.width / 2, origin.1 + y - sprite.height / 2);
        }
    }
}
