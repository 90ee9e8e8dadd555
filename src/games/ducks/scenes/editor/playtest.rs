use std::sync::Arc;

use super::tools::TEST;
use crate::audio::Song;
use crate::base::{Random, TICKS_PER_SECOND, Tick};
use crate::games::ducks::bot::{Bot, Skill};
use crate::games::ducks::controls::Hands;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Level, Rules, Tally, World};
use crate::games::ducks::scenes::countdown::Countdown;
use crate::games::ducks::scenes::pitch::Pitch;
use crate::games::ducks::{Arena, Ducks};
use crate::gfx::Rect;
use crate::input::Seats;
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Msg};

/// One round on the draft, with a bot on every other starting tile. It is not recorded.
pub(super) struct Playtest {
    pitch: Pitch,
    lineup: Lineup,
    bots: Vec<Bot>,
    hands: Hands,
    countdown: Countdown,
    over_for: Tick,
    /// As the lobby had them.
    seats: Seats,
}

impl Playtest {
    /// A level with hazards is tried under the Party rules, since only they have any.
    pub(super) fn new(level: Level, rules: Arc<Rules>, shared: &mut Shared) -> Self {
        let rules = rules.with_party(level.hazards.iter().any(|(_, hazard)| hazard.is_some()));
        let (arena, mut random) =
            (Arena { id: None, level: Arc::new(level) }, Random::new(shared.seeds.seed()));
        let lineup = Lineup::free_for_all(1, vec![Skill::Normal; arena.capacity() - 1]);
        let world = World::new(&arena.level, rules, &lineup.entrants(&arena.level), random.seed());
        let seats = std::mem::take(&mut shared.seats);
        Ducks::seat_people(&lineup, shared);
        Self {
            pitch: Pitch::new(world, &arena, &lineup),
            bots: lineup.bots(&mut random),
            lineup,
            hands: Hands::default(),
            countdown: Countdown::new(Msg::TOOL_TEST.into()),
            over_for: 0,
            seats,
        }
    }
}

impl Scene for Playtest {
    fn name(&self) -> String {
        "ducks/playtest".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if TEST.take(&mut shared.devices)
            || shared.devices.pause_pressed()
            || self.over_for > 2 * TICKS_PER_SECOND
        {
            return Next::back(shared);
        }
        if !self.countdown.tick(&mut shared.mixer) {
            self.pitch.idle(&mut shared.mixer);
            return Next::Stay;
        }
        let mut inputs = self.hands.read(&self.lineup, shared);
        match self.pitch.world.outcome() {
            Some(_) => self.over_for += 1,
            None => self.bots.iter_mut().for_each(|bot| bot.press(&self.pitch.world, &mut inputs)),
        }
        self.pitch.step(&inputs, &mut shared.mixer);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.pitch.draw(canvas, &Tally::first_to(1), shared.settings().into(), Some(shared));
        canvas.hints_in(&[(TEST.into(), Msg::BACK)], Rect::new(0, 342, 116, 18));
        self.countdown.draw(canvas, &self.pitch, &self.lineup);
    }

    fn leave(&mut self, shared: &mut Shared) {
        shared.seats = std::mem::take(&mut self.seats);
    }

    fn song(&self) -> Option<Song> {
        self.pitch.song()
    }
}
