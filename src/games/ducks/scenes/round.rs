use super::countdown::Countdown;
use super::results::Results;
use super::slow_motion::SlowMotion;
use crate::audio::Song;
use crate::base::Tick;
use crate::games::ducks::display::{LINGER, RoundDisplay};

use crate::games::ducks::contest::Contest;
use crate::games::ducks::controls::{Hands, INFO, is_go_on};

use crate::games::ducks::rules::Outcome;
use crate::stage::{GameInfo, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg};

const FAST_FORWARD: u32 = 8;
/// A button must be down for this long to fast-forward, so that a last bomb press does not.
const HELD_FOR: Tick = 10;

pub(crate) struct Round {
    contest: Contest,
    display: RoundDisplay,

    hands: Hands,

    countdown: Countdown,
    lingered: Tick,
}

impl Round {
    pub(in crate::games::ducks) fn new(mut contest: Contest) -> Self {
        let display = RoundDisplay::new(contest.next_round(), &contest.plan().lineup);
        let caption = Msg::ROUND.with("number", contest.tally.rounds_played() + 1);
        let countdown = Countdown::new(caption.with("arena", display.driver.arena().title()));
        Self { contest, display, hands: Hands::default(), countdown, lingered: 0 }
    }

    fn only_bots_are_left(&self) -> bool {
        let world = self.display.world();
        world.outcome().is_none()
            && self.contest.plan().lineup.people().all(|player| !world.duck(player).is_alive())
    }

    fn play(&mut self, shared: &mut Shared) {
        let hands = self.hands.read(&self.contest.plan().lineup, shared);
        let events = self.display.step(hands, &mut shared.mixer);
        self.contest.tally.count_deeds(self.display.world(), &events);
        self.display.give_feedback(&events, shared);
        if self.display.world().outcome().is_some() {
            self.leave(shared);
        }
    }

    fn linger(&mut self, outcome: Outcome, shared: &mut Shared) -> Next {
        self.lingered += 1;
        self.display.step(Default::default(), &mut shared.mixer);
        if self.lingered < LINGER {
            return Next::Stay;
        }
        let contest = self.contest.clone();
        match SlowMotion::new(&contest, self.display.world(), outcome) {
            Some(slow_motion) => slow_motion.shown(shared),
            None => Results::new(contest, outcome).shown(shared),
        }
    }
}

impl Scene for Round {
    fn name(&self) -> String {
        "ducks/round".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if let Some(outcome) = self.display.world().outcome() {
            return self.linger(outcome, shared);
        }
        if !self.countdown.tick(&mut shared.mixer) {
            self.display.idle(&mut shared.mixer);
            return Next::Stay;
        }
        self.play(shared);
        let mut held = shared.devices.held().iter();
        if held.any(|&(control, ticks)| ticks >= HELD_FOR && is_go_on(control, shared)) {
            for _ in 1..FAST_FORWARD {
                if self.only_bots_are_left() {
                    self.play(shared);
                }
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let keys = |player| self.display.keys_of(player, shared);
        self.display.draw(canvas, &self.contest.tally, shared.settings().into(), keys);
        let hints = [(Hint::Pause, Msg::HINT_PAUSE), (Hint::Confirm, Msg::HINT_FAST_FORWARD)];
        self.display
            .board()
            .draw_hints(canvas, &hints[..1 + usize::from(self.only_bots_are_left())]);
        self.countdown.draw(canvas, self.display.board());
    }

    fn leave(&mut self, shared: &mut Shared) {
        if self.contest.close_round(&mut self.display.driver) {
            self.contest.save(&mut shared.saves);
        }
    }

    fn song(&self) -> Option<Song> {
        self.display.song()
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        Some(&INFO)
    }
}
