use crate::audio::Song;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::potions::bot::perfect_input;
use crate::games::potions::rules::{Rules, Variant, World};
use crate::games::potions::view::View;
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
        let rules = Rules::standard();
        let variant = Variant::usual(&rules);
        Self { world: World::new(rules, variant, seed), view: View::default() }
    }
}

impl Scene for Demo {
    fn name(&self) -> String {
        "potions/demo".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let input = perfect_input(&self.world);
        let events = self.world.step(input);
        self.view.follow(&self.world, input.steer, &events, &mut shared.mixer);
        Next::after_demo(self.world.tick >= LONGEST || self.world.is_over(), shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.view.draw(canvas, &self.world, 0, shared.settings());
        canvas.begin_layer(canvas.age);
        canvas.banner(Msg::DEMO, 346);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Laboratory)
    }
}
