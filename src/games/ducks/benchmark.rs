//! What `bench` times.

use super::bot::Skill;
use super::display::RoundDisplay;
use super::driver::Driver;
use super::online::Round;
use super::rules::{Goal, Inputs, MAX_PLAYERS, Rules, Tally, World};
use super::view::Looks;
use super::{Arena, Plan};
use crate::audio::Mixer;
use crate::base::Random;
use crate::net::Rollback;
use crate::store::RulesFile;
use crate::ui::Canvas;

/// Of those that seat eight.
fn widest_first() -> Vec<&'static Arena> {
    let mut arenas: Vec<_> = Arena::with_room_for(MAX_PLAYERS).collect();
    arenas.sort_by_key(|arena| -arena.level.terrain.width() * arena.level.terrain.height());
    arenas
}

/// Eight hard bots with all the toys, in each mode and arena in turn.
pub(super) fn busiest_plan(number: u64) -> Plan {
    let (arenas, number) = (widest_first(), number as usize);
    let rules = Rules::standard().with_party(true).with_goal(Goal::ALL[number % Goal::ALL.len()]);
    Plan::filling(arenas[number % arenas.len()], rules, 0, &[Skill::Hard])
}

/// A round of eight hard bots on the first of the widest arenas, with each part of a tick apart.
pub(crate) struct BenchmarkRound {
    display: RoundDisplay,
    inputs: Inputs,
    tally: Tally,
}

impl BenchmarkRound {
    pub(crate) fn new(seed: u64) -> Self {
        let arena = widest_first()[0];
        let plan = Plan::filling(arena, Rules::standard(), 0, &[Skill::Hard]);
        let display =
            RoundDisplay::new(Driver::new(&plan, arena, &mut Random::new(seed)), &plan.lineup);
        Self { display, inputs: Inputs::default(), tally: Tally::first_to(plan.wins) }
    }

    /// With all eight alive and bombs out.
    pub(crate) fn is_in_full_swing(&self) -> bool {
        let world = self.display.world();
        world.ducks().iter().all(|duck| duck.is_alive()) && world.bombs().len() >= MAX_PLAYERS / 2
    }

    pub(crate) fn think(&mut self) {
        self.inputs = self.display.driver.think(Inputs::default());
    }

    pub(crate) fn snapshot(&self) -> World {
        self.display.world().clone()
    }

    /// The coming tick of the rules alone, on a snapshot.
    pub(crate) fn step(&self, snapshot: &mut World) {
        snapshot.step(&self.inputs);
    }

    /// What online play does on late news: it copies the world, and plays these ticks again. No
    /// bot thinks meanwhile.
    pub(crate) fn roll_back(&self, ticks: usize) -> World {
        let mut rollback = Rollback::new(Round::under_way(self.snapshot()));
        rollback.predict(&vec![self.inputs.map(|buttons| Some(buttons.0.into())); ticks]);
        rollback.guess().world.clone()
    }

    pub(crate) fn advance(&mut self, mixer: &mut Mixer) {
        let events = self.display.driver.apply(self.inputs);
        self.display.view.follow(self.display.driver.world(), &events, mixer);
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        self.display.draw(canvas, &self.tally, Looks { shake: true, flashes: true }, |_| None);
    }
}
