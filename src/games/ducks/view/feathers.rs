//! A duck's feathers fly up, sway down, and lie where they fall for the rest of the round.

use crate::base::{Random, Tick};
use crate::gfx::sprites::{FEATHER, FEATHER_REST};
use crate::gfx::{Frame, Tint};

const COUNT: u32 = 9;
/// Where ducks come back, the oldest must go.
const MOST: usize = 8 * COUNT as usize;
const RISING: Tick = 14;

struct Feather {
    tint: Tint,
    from: (i32, i32),
    /// Where it settles, from there.
    drift: (i32, i32),
    peak: i32,
    shed_at: Tick,
    /// Ticks in the air.
    flight: Tick,
}

#[derive(Default)]
pub(super) struct Feathers(Vec<Feather>);

impl Feathers {
    pub(super) fn shed(&mut self, from: (i32, i32), tint: Tint, clock: Tick, random: &mut Random) {
        self.0.drain(..self.0.len().saturating_sub(MOST - COUNT as usize));
        self.0.extend((0..COUNT).map(|_| Feather {
            tint,
            from,
            drift: (random.between(-26, 26), random.between(-14, 16)),
            peak: random.between(22, 44),
            shed_at: clock,
            flight: 70 + random.below(60),
        }));
    }

    pub(super) fn draw_fallen(&self, frame: &mut Frame, clock: Tick, (dx, dy): (i32, i32)) {
        for feather in self.0.iter().filter(|one| clock - one.shed_at >= one.flight) {
            let Feather { tint, from, drift, flight, .. } = *feather;
            let spot = (from.0 + drift.0 + dx, from.1 + drift.1 + dy);
            frame.stand(FEATHER_REST.frame(flight).tinted(tint), spot);
        }
    }

    pub(super) fn draw_falling(&self, frame: &mut Frame, clock: Tick, (dx, dy): (i32, i32)) {
        for &Feather { tint, from, drift, peak, shed_at, flight } in &self.0 {
            let age = clock - shed_at;
            if age >= flight {
                continue;
            }
            let out = (age as f32 / RISING as f32).min(1.0).sqrt();
            let left = ((flight - age) as f32 / (flight - RISING) as f32).min(1.0);
            let sway = 5.0 * left.sqrt() * ((age + flight) as f32 / 8.0).sin();
            let x = from.0 + (drift.0 as f32 * out + sway) as i32;
            let y = from.1 + ((drift.1 as f32 - peak as f32 * left) * out) as i32;
            frame.stand(FEATHER.frame((age + flight) / 7).tinted(tint), (x + dx, y + dy));
        }
    }
}
