use std::rc::Rc;
use std::sync::Arc;

use super::SharedRecords;
use super::game_over::GameOver;
use crate::audio::{Song, Sound};
use crate::base::Tick;
use crate::games::potions::controls::{self, INFO};
use crate::games::potions::records::Best;
use crate::games::potions::rules::{Event, Rules, Variant, World};
use crate::games::potions::scoring::{self, SCORING};
use crate::games::potions::view::{View, draw_name_tag};
use crate::input::Seats;
use crate::stage::{GameInfo, Guard, Identity, Next, Scene, Shared};
use crate::ui::{Canvas, Msg};

/// After the last life, for the player to see what happened.
const LINGER: Tick = 70;
const BEAT: Tick = 45;
const HANDOVER: Tick = 3 * BEAT;

pub(super) struct Play {
    world: World,
    view: View,
    records: SharedRecords,
    best: Best,
    player: Identity,
    /// Ticks left for the keys to change hands.
    handover: Tick,
    over_for: Tick,
}

impl Play {
    pub(super) fn new(
        rules: Arc<Rules>,
        variant: Variant,
        records: SharedRecords,
        shared: &mut Shared,
    ) -> Self {
        shared.seats = Seats::solo(&shared.devices);
        let best = records.borrow().best(&rules, variant);
        let world = World::new(rules, variant, shared.seeds.seed());
        let handover = if shared.company.people().count() > 1 { HANDOVER } else { 0 };
        let [player, _] = shared.whose_turn(&SCORING);
        Self { world, view: View::default(), records, best, player, handover, over_for: 0 }
    }

    /// Another game like the one that has ended.
    pub(super) fn again(ended: &World, records: &SharedRecords, shared: &mut Shared) -> Self {
        let mut play =
            Self::new(Arc::clone(&ended.rules), ended.variant, Rc::clone(records), shared);
        play.world.auto = ended.auto;
        play
    }
}

impl Scene for Play {
    fn name(&self) -> String {
        "potions/play".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if self.handover > 0 {
            if self.handover.is_multiple_of(BEAT) {
                shared.mixer.play(Sound::CountTick);
            }
            self.handover -= 1;
            return Next::Stay;
        }
        let input = controls::read(shared);
        let events = self.world.step(input);
        self.view.follow(&self.world, input.steer, &events, &mut shared.mixer);
        for event in &events {
            match event {
                Event::LifeLost => shared.rumble(0, 90, 300),
                Event::Brewed { .. } => shared.rumble(0, 30, 90),
                _ => {}
            }
        }
        self.over_for += Tick::from(self.world.is_over());
        if self.over_for < LINGER {
            return Next::Stay;
        }
        let over =
            GameOver::new(self.world.clone(), self.best, self.player, Rc::clone(&self.records));
        shared.mixer.play(if over.is_record() { Sound::Record } else { Sound::GameOver });
        Next::Replace(Box::new(over)).by_itself(Guard::Ending, shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.view.draw(canvas, &self.world, self.best.score, shared.settings());
        if self.player.name.is_some() || shared.company.people().count() > 1 {
            draw_name_tag(canvas, self.player);
        }
        canvas.hints(&controls::hints(shared, self.world.auto));
        if self.handover > 0 {
            canvas.begin_layer(canvas.age);
            canvas.banner(Msg::TURN_OF.with("name", self.player.label()), 90);
            canvas.banner(self.handover.div_ceil(BEAT), 122);
        }
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.records.borrow_mut().enter(&self.world, &mut shared.saves);
        // A game that is ended early counts too, once there is something to count.
        if self.world.is_over() || self.world.score > 0 {
            shared.report(&scoring::report(&self.world, self.player));
        }
    }

    fn song(&self) -> Option<Song> {
        let is_tense = self.world.mode().miss_costs_life;
        (!self.world.is_over()).then_some(if is_tense { Song::TetrisLab } else { Song::Laboratory })
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        (!self.world.is_over()).then_some(&INFO)
    }
}
