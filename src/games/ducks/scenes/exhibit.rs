use super::pitch::Pitch;
use crate::audio::Mixer;
use crate::base::{Checksum, Random};
use crate::games::ducks::bot::{Bot, Skill};
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::online::Rollback;
use crate::games::ducks::rules::{Inputs, MAX_PLAYERS, Rules, Tally, World};
use crate::games::ducks::view::Looks;
use crate::games::ducks::{Arena, DEFAULT_WINS};
use crate::ui::Canvas;

/// A round of eight hard bots, with each part of a tick apart, for `bench` to time.
pub(crate) struct Exhibit {
    pitch: Pitch,
    bots: Vec<Bot>,
    inputs: Inputs,
    tally: Tally,
}

impl Exhibit {
    pub(crate) fn new(seed: u64) -> Self {
        let (arena, mut random) = (Arena::default_for(MAX_PLAYERS), Random::new(seed));
        let lineup = Lineup::free_for_all(0, [Skill::Hard; MAX_PLAYERS]);
        let world = World::new(
            &arena.level,
            Rules::standard(),
            &lineup.entrants(&arena.level),
            random.seed(),
        );
        let (bots, tally) = (lineup.bots(&mut random), Tally::first_to(DEFAULT_WINS));
        Self { pitch: Pitch::new(world, arena, &lineup), bots, inputs: Inputs::default(), tally }
    }

    /// With all eight alive and bombs out.
    pub(crate) fn is_in_full_swing(&self) -> bool {
        let world = &self.pitch.world;
        world.ducks().iter().all(|duck| duck.is_alive()) && world.bombs().len() >= MAX_PLAYERS / 2
    }

    pub(crate) fn think(&mut self) {
        self.inputs = Inputs::default();
        self.bots.iter_mut().for_each(|bot| bot.press(&self.pitch.world, &mut self.inputs));
    }

    pub(crate) fn snapshot(&self) -> World {
        self.pitch.world.clone()
    }

    /// The coming tick of the rules alone, on a snapshot.
    pub(crate) fn step(&self, snapshot: &mut World) {
        snapshot.step(&self.inputs);
    }

    /// What online play does on late news: it loads a snapshot, and plays and saves each tick again.
    pub(crate) fn roll_back(&self, ticks: usize) -> Vec<(World, Checksum)> {
        let mut rollback = Rollback::new(self.snapshot());
        let again = |_| {
            rollback.step(&self.inputs);
            (rollback.world.clone(), rollback.world.checksum())
        };
        (0..ticks).map(again).collect()
    }

    pub(crate) fn advance(&mut self, mixer: &mut Mixer) {
        self.pitch.step(&self.inputs, mixer);
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        self.pitch.draw(canvas, &self.tally, Looks { shake: true, flashes: true }, None);
    }
}
