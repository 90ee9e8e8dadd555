//! Watching a replay.

use std::collections::BTreeSet;

use crate::audio::Song;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::potions::replay::{Replay, Timeline};
use crate::games::potions::rules::World;
use crate::games::potions::view::{Extras, View};
use crate::gfx::SCREEN;
use crate::input::MenuAction;
use crate::stage::replays::{Jump, Progress, Transport};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg};

/// How long the last picture stays.
const LINGER: Tick = 90;
/// A game has no rounds, so their keys leap this far.
const LEAP: i32 = 30 * TICKS_PER_SECOND as i32;

pub(crate) struct Viewer {
    timeline: Timeline,
    /// It runs on past the end while the picture lingers.
    tick: Tick,
    world: World,
    view: View,
    transport: Transport,
    /// A film has no controls, and the program ends with it.
    is_film: bool,
}

fn view_of(replay: &Replay, world: &World) -> View {
    View::new(&replay.plan, replay.plan.room(replay.seed), world, BTreeSet::new())
}

impl Viewer {
    pub(crate) fn new(timeline: Timeline) -> Self {
        let world = timeline.world_at(0);
        let view = view_of(&timeline.replay, &world);
        Self { timeline, tick: 0, world, view, transport: Transport::new(), is_film: false }
    }

    pub(crate) fn into_film(self) -> Self {
        Self { is_film: true, ..self }
    }

    fn position(&self) -> Tick {
        self.tick.min(self.timeline.ticks())
    }

    fn has_ended(&self) -> bool {
        self.tick >= self.timeline.ticks() + LINGER
    }

    fn jump(&mut self, jump: Jump) {
        let goal = match jump {
            Jump::Start => 0,
            Jump::Ticks(step) => self.position().saturating_add_signed(step),
            Jump::Rounds(step) => self.position().saturating_add_signed(step * LEAP),
        };
        self.tick = goal.min(self.timeline.ticks());
        self.world = self.timeline.world_at(self.tick);
        self.view = view_of(&self.timeline.replay, &self.world);
    }

    fn advance(&mut self, shared: &mut Shared) {
        if self.has_ended() {
            return self.transport.is_paused = true;
        }
        let news = self.timeline.replay.inputs_at(self.tick).map(|inputs| self.world.step(&inputs));
        if news.is_some() {
            View::sound_the_clock(&self.world, &mut shared.mixer);
        }
        self.view.follow(&self.world, &news.unwrap_or_default(), &mut shared.mixer);
        self.tick += 1;
    }
}

impl Scene for Viewer {
    fn name(&self) -> String {
        "potions/replay".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if shared.devices.menu_actions().contains(&MenuAction::Back) {
            return Next::back(shared);
        }
        self.transport.obey(self.has_ended(), shared).into_iter().for_each(|jump| self.jump(jump));
        (0..self.transport.ticks_due()).for_each(|_| self.advance(shared));
        if self.is_film && self.has_ended() { Next::EXIT } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (is_paused, age) = (self.transport.is_paused, canvas.age);
        let shows_name = self.timeline.replay.plan.crew[0].who.name.is_some();
        let extras =
            Extras { is_steady: self.is_film || is_paused, shows_name, ..Extras::default() };
        canvas.begin_layer(self.tick);
        self.view.draw(canvas, &self.world, shared.settings(), &extras);
        canvas.begin_layer(age);
        if self.is_film {
            return canvas.hints(&[]);
        }
        let mut hints = self.transport.hints(self.has_ended(), Msg::HINT_LEAP);
        hints.push((Hint::Back, Msg::BACK));
        canvas.hints(&hints);
        let (position, ticks) = (self.position(), self.timeline.ticks());
        let progress = Progress { position, ticks, round_starts: &[], while_paused: None };
        self.transport.draw(canvas, SCREEN.row(SCREEN.height - 18, 18), progress);
    }

    fn song(&self) -> Option<Song> {
        Some(self.view.song(&self.world))
    }

    fn is_watched(&self) -> bool {
        true
    }
}
