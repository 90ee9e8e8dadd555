use crate::audio::Song;
use crate::base::{Random, TICKS_PER_SECOND, Tick};
use crate::games::ducks::bot::Skill;
use crate::games::ducks::display::RoundDisplay;
use crate::games::ducks::driver::Driver;
use crate::games::ducks::rules::{Inputs, Rules, Tally};
use crate::games::ducks::{Arena, DEFAULT_WINS, Plan};
use crate::stage::{Next, Scene, Shared};
use crate::store::RulesFile;
use crate::ui::{Canvas, Msg};

const LONGEST: Tick = 60 * TICKS_PER_SECOND;
const LINGER: Tick = 2 * TICKS_PER_SECOND;

/// Bots playing a round for an idle title screen. It is not saved.
pub(crate) struct Demo {
    display: RoundDisplay,

    ticks_left: Tick,
}

impl Demo {
    pub(crate) fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let arena = random.pick(Arena::with_room_for(4)).unwrap_or(Arena::default_for(4));
        let rules = Rules::standard().with_party(random.chance(50));
        let plan = Plan::filling(arena, rules, 0, &[Skill::Hard, Skill::Normal]);
        let display = RoundDisplay::new(Driver::new(&plan, arena, &mut random), &plan.lineup);
        Self { display, ticks_left: LONGEST }
    }
}

impl Scene for Demo {
    fn name(&self) -> String {
        "ducks/demo".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if self.display.world().outcome().is_some() {
            self.ticks_left = self.ticks_left.min(LINGER);
        }
        self.display.step(Inputs::default(), &mut shared.mixer);
        self.ticks_left -= 1;
        Next::after_demo(self.ticks_left == 0, shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.display
            .draw(canvas, &Tally::first_to(DEFAULT_WINS), shared.settings().into(), |_| None);
        self.display.board().draw_caption(canvas, Msg::DEMO);
    }

    fn song(&self) -> Option<Song> {
        self.display.song()
    }

    fn is_watched(&self) -> bool {
        true
    }
}
