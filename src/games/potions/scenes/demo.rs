use std::collections::BTreeSet;

use crate::audio::Song;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::potions::bot::Skill;
use crate::games::potions::plan::{Member, Plan};
use crate::games::potions::rules::{Rules, Variant, World};
use crate::games::potions::view::{Extras, View};
use crate::stage::{Next, Scene, Shared};
use crate::store::RulesFile;
use crate::ui::{Canvas, Msg};

const LONGEST: Tick = 40 * TICKS_PER_SECOND;

/// The perfect player, for an idle title screen.
pub(crate) struct Demo {
    world: World,
    view: View,
}

impl Demo {
    pub(crate) fn new(seed: u64) -> Self {
        let (rules, crew) = (Rules::standard(), vec![Member::bot(Skill::Perfect, &[])]);
        let plan = Plan { variant: Variant::usual(&rules), rules, crew };
        let world = World { lead_in: 0, ..plan.world(seed) };
        Self { view: View::new(&plan, plan.room(seed), &world, BTreeSet::new()), world }
    }
}

impl Scene for Demo {
    fn name(&self) -> String {
        "potions/demo".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let news = self.world.step(&[Skill::Perfect.input(&self.world, 0)]);
        self.view.follow(&self.world, &news, &mut shared.mixer);
        Next::after_demo(self.world.tick >= LONGEST || self.world.is_over(), shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.view.draw(canvas, &self.world, shared.settings(), &Extras::default());
        canvas.hints(&[]);
        canvas.begin_layer(canvas.age);
        canvas.banner(Msg::DEMO, 346);
    }

    fn song(&self) -> Option<Song> {
        Some(self.view.song(&self.world))
    }

    fn is_watched(&self) -> bool {
        true
    }
}
