use super::pitch::Pitch;
use crate::audio::Song;
use crate::base::{Random, TICKS_PER_SECOND, Tick};
use crate::games::ducks::bot::{Bot, Skill};
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Inputs, Rules, Tally, World};
use crate::games::ducks::{Arena, DEFAULT_WINS};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Msg};

const LONGEST: Tick = 60 * TICKS_PER_SECOND;
const LINGER: Tick = 2 * TICKS_PER_SECOND;

/// Bots playing a round for an idle title screen. It is not recorded.
pub(crate) struct Demo {
    pitch: Pitch,
    bots: Vec<Bot>,
    ticks_left: Tick,
}

impl Demo {
    pub(crate) fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let arena = random.pick(Arena::with_room_for(4)).unwrap_or(Arena::default_for(4));
        let skills = [Skill::Hard, Skill::Normal].into_iter().cycle().take(arena.capacity());
        let lineup = Lineup::free_for_all(0, skills);
        let rules = Rules::standard().with_party(random.chance(50));
        let world = World::new(&arena.level, rules, &lineup.entrants(&arena.level), random.seed());
        Self {
            pitch: Pitch::new(world, arena, &lineup),
            bots: lineup.bots(&mut random),
            ticks_left: LONGEST,
        }
    }
}

impl Scene for Demo {
    fn name(&self) -> String {
        "ducks/demo".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let mut inputs = Inputs::default();
        if self.pitch.world.outcome().is_none() {
            self.bots.iter_mut().for_each(|bot| bot.press(&self.pitch.world, &mut inputs));
        } else {
            self.ticks_left = self.ticks_left.min(LINGER);
        }
        self.pitch.step(&inputs, &mut shared.mixer);
        self.ticks_left -= 1;
        if self.ticks_left > 0 && shared.devices.pressed().is_empty() {
            Next::Stay
        } else {
            Next::Pop(1)
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.pitch.draw(canvas, &Tally::first_to(DEFAULT_WINS), shared.settings().into(), None);
        canvas.banner(Msg::DEMO, 346);
    }

    fn song(&self) -> Option<Song> {
        self.pitch.song()
    }
}
