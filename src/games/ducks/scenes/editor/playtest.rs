use std::sync::Arc;

use super::controls::TEST;
use crate::audio::Song;
use crate::base::{Random, TICKS_PER_SECOND, Tick};
use crate::games::ducks::bot::Skill;
use crate::games::ducks::controls::{Hands, INFO};
use crate::games::ducks::display::RoundDisplay;
use crate::games::ducks::driver::Driver;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Level, Rules, Tally};
use crate::games::ducks::scenes::countdown::Countdown;
use crate::games::ducks::setup::Setup;
use crate::games::ducks::{Arena, Crew, Ducks, Plan};
use crate::input::Seats;
use crate::stage::{Face, Guard, Next, Scene, Shared};
use crate::ui::{Canvas, Msg};

/// One round on the draft, with a bot on every other starting tile unless it is a stage. It is
/// not saved.
pub(super) struct Playtest {
    display: RoundDisplay,
    lineup: Lineup,

    hands: Hands,
    countdown: Countdown,
    over_for: Tick,
    /// As the lobby had them.
    seats: Seats,
}

impl Playtest {
    /// A level with hazards is tried under the Party rules, since only they have any.
    pub(super) fn new(level: Level, rules: Arc<Rules>, shared: &mut Shared) -> Self {
        let rules = rules.with_party(level.has_hazards());
        let arena = Arena { id: None, level: Arc::new(level) };
        let plan = match arena.is_stage() {
            true => Crew::empty_handed(Lineup::free_for_all(1, []), Default::default())
                .plan(&arena, &rules)
                .expect("one duck can play any stage"),
            false => Plan::filling(&arena, Setup::default().rules(&rules), 1, &[Skill::Normal]),
        };
        let driver = Driver::new(&plan, &arena, &mut Random::new(shared.seeds.seed()));
        let lineup = plan.lineup.clone();
        let seats = std::mem::take(&mut shared.seats);
        Ducks::seat_people(&lineup, shared);
        Self {
            display: RoundDisplay::new(driver, &lineup),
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
        if TEST.take(shared) || shared.devices.pause_pressed() {
            return Next::back(shared);
        }
        if self.over_for > 2 * TICKS_PER_SECOND {
            return Next::back(shared).by_itself(Guard::Ending, shared);
        }
        if !self.countdown.tick(&mut shared.mixer) {
            self.display.idle(&mut shared.mixer);
            return Next::Stay;
        }
        self.over_for += Tick::from(self.display.world().outcome().is_some());
        let hands = self.hands.read(&self.lineup, shared);
        self.display.step(hands, &mut shared.mixer);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let keys = |player| self.display.keys_of(player, shared);
        self.display.draw(canvas, &Tally::first_to(1), shared.settings().into(), keys);
        self.display.board().draw_hints(canvas, &[(TEST.hint(shared), Msg::BACK)]);
        self.countdown.draw(canvas, &self.display);
    }

    fn leave(&mut self, shared: &mut Shared) {
        shared.seats = std::mem::take(&mut self.seats);
    }

    fn song(&self) -> Option<Song> {
        self.display.song()
    }

    fn face(&self, _: Option<usize>) -> Face {
        Face::Steering(&INFO)
    }

    fn is_watched(&self) -> bool {
        true
    }
}
