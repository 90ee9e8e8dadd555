use crate::audio::Song;
use crate::base::{Random, TICKS_PER_SECOND, Tick};
use crate::games::battle::bot::{Recruiter, Skill, decide};
use crate::games::battle::bout::{Bout, Encounter, Staging};
use crate::games::battle::rules::{Rules, Scenery, Setting, Side};
use crate::games::battle::view::{self, Marks, Theatre};
use crate::gfx::{Color, SCREEN};
use crate::stage::{Next, Scene, Shared};
use crate::store::RulesFile;
use crate::ui::{Canvas, Msg};

const LONGEST: Tick = 60 * TICKS_PER_SECOND;

/// The computer against itself, for an idle title screen. Nothing is saved.
pub(crate) struct Demo {
    bout: Bout,
    theatre: Theatre,
    random: Random,
    ticks_left: Tick,
}

impl Demo {
    pub(crate) fn new(seed: u64) -> Self {
        let (rules, mut random) = (Rules::standard(), Random::new(seed));
        let recruiter = Recruiter::new(Rules::standard());
        let forces =
            Side::BOTH.map(|side| recruiter.for_the_computer(Skill::Normal, side, &mut random));
        let scenery = random.pick(Scenery::ALL.into_iter()).unwrap_or_default();
        let (setting, staging) = (Setting::default(), Staging { scenery, ..Staging::default() });
        let bout =
            Bout::new(Encounter { rules, forces, setting, staging, opponent: None }, random.seed());
        Self { theatre: Theatre::opening(&bout.battle, staging), bout, random, ticks_left: LONGEST }
    }
}

impl Scene for Demo {
    fn name(&self) -> String {
        "battle/demo".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.theatre.tick(&self.bout.battle, &mut shared.mixer);
        self.ticks_left -= 1;
        if self.theatre.is_idle() {
            match self.bout.apply(decide(Skill::Normal, &self.bout.battle, &mut self.random)) {
                Ok(events) => self.theatre.play(events),
                Err(_) => return Next::after_demo(true, shared),
            }
        }
        Next::after_demo(self.ticks_left == 0, shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        view::draw_battle(
            canvas,
            &self.theatre,
            &Marks::default(),
            None,
            Default::default(),
            shared,
        );
        canvas.frame.fill(SCREEN.row(324, 36), Color::INK);
        canvas.banner(Msg::DEMO, 344);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Battle)
    }

    fn is_watched(&self) -> bool {
        true
    }
}
