use super::Colour;
use crate::base::{Random, Tick};
use crate::gfx::sprites::FEATHER;
use crate::gfx::{Frame, Particle, Particles, SCREEN};

/// Feathers of every colour, falling on a winner.
#[derive(Default)]
pub(crate) struct Confetti {
    feathers: Particles,
    age: Tick,
}

impl Confetti {
    pub(crate) fn tick(&mut self, is_falling: bool) {
        self.age = self.age.wrapping_add(1);
        self.feathers.tick();
        if is_falling && self.age.is_multiple_of(2) {
            let mut random = Random::new(self.age.into());
            let feather = Particle::new(FEATHER, (random.between(0, SCREEN.width), -4), 340);
            let drift = (random.between(-4, 4) as f32 / 10.0, random.between(10, 17) as f32 / 10.0);
            let tint = Colour::of_seat(random.below(8) as usize).tint();
            self.feathers.add(feather.thrown(drift, 0.0).tinted(tint).tumbling(7));
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        self.feathers.draw(frame, (0, 0));
    }
}
