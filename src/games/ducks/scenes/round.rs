use super::countdown::Countdown;
use super::results::Results;
use super::slow_motion::SlowMotion;
use crate::audio::Song;
use crate::base::Tick;
use crate::games::ducks::contest::Contest;
use crate::games::ducks::controls::{BARRIER, Hands, INFO, action_of, is_go_on};
use crate::games::ducks::display::{LINGER, RoundDisplay};
use crate::games::ducks::replay::Camera;
use crate::games::ducks::rules::Outcome;
use crate::input::{Button, Control, Key, PadButton};
use crate::stage::{GameInfo, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg};

const FAST_FORWARD: u32 = 8;
/// A button must be down for this long to fast-forward, so that a last bomb press does not.
const HELD_FOR: Tick = 10;

pub(crate) struct Round {
    contest: Contest,
    display: RoundDisplay,
    hands: Hands,
    camera: Camera,
    countdown: Countdown,
    lingered: Tick,
}

impl Round {
    pub(in crate::games::ducks) fn new(mut contest: Contest) -> Self {
        let display = RoundDisplay::new(contest.next_round(), &contest.plan().lineup);
        let caption = Msg::ROUND.with("number", contest.tally.rounds_played() + 1);
        let countdown = Countdown::new(caption.with("arena", display.driver.arena().title()));
        Self {
            contest,
            display,
            hands: Hands::default(),
            camera: Camera::default(),
            countdown,
            lingered: 0,
        }
    }

    fn only_bots_are_left(&self) -> bool {
        let world = self.display.world();
        let is_out = |player| !world.duck(player).is_alive() && world.rules().mode().is_none();
        world.outcome().is_none() && self.contest.plan().lineup.people().all(is_out)
    }

    fn has_person_in_cart(&self) -> bool {
        let mut people = self.contest.plan().lineup.people();
        people.any(|player| self.display.world().avenger(player).is_some())
    }

    /// In a cart the bomb key is needed, so the second key does it.
    fn is_hurrying(&self, control: Control, shared: &Shared) -> bool {
        match self.has_person_in_cart() {
            true => action_of(control, shared).is_some_and(|(_, action)| action == BARRIER),
            false => is_go_on(control, shared),
        }
    }

    fn hints(&self) -> Vec<(Hint, Msg)> {
        const SECOND_KEY: Hint =
            Hint::Either(Button::Key(Key::BACKSPACE), Button::Pad(PadButton::East));
        let pause = (Hint::Pause, Msg::HINT_PAUSE);
        match (self.only_bots_are_left(), self.has_person_in_cart()) {
            (false, _) => vec![pause],
            (true, false) => vec![pause, (Hint::Confirm, Msg::HINT_FAST_FORWARD), Camera::HINT],
            (true, true) => {
                vec![pause, (Hint::Confirm, Msg::HINT_LOB), (SECOND_KEY, Msg::HINT_FAST_FORWARD)]
            }
        }
    }

    fn play(&mut self, shared: &mut Shared) {
        let hands = self.hands.read(&self.contest.plan().lineup, shared);
        let events = self.display.step(hands, &mut shared.mixer);
        self.contest.tally.count_deeds(self.display.world(), &events);
        self.display.give_feedback(&events, shared);
        if self.display.world().outcome().is_some() {
            self.close_round(shared);
        }
    }

    fn close_round(&mut self, shared: &mut Shared) {
        if self.contest.close_round(&mut self.display.driver) {
            self.contest.save(&mut shared.saves);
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
        self.camera.tick(shared, || (self.contest.replay_so_far(&self.display.driver), Tick::MAX));
        if let Some(outcome) = self.display.world().outcome() {
            return self.linger(outcome, shared);
        }
        if !self.countdown.tick(&mut shared.mixer) {
            self.display.idle(&mut shared.mixer);
            return Next::Stay;
        }
        self.play(shared);
        let mut held = shared.devices.held().iter();
        if held.any(|&(control, ticks)| ticks >= HELD_FOR && self.is_hurrying(control, shared)) {
            for _ in 1..FAST_FORWARD {
                if self.only_bots_are_left() {
                    self.play(shared);
                }
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let hints = self.hints();
        let keys = |player| self.display.keys_of(player, shared).filter(|_| hints.len() == 1);
        self.display.draw(canvas, &self.contest.tally, shared.settings().into(), keys);
        self.display.board().draw_hints(canvas, &hints);
        self.countdown.draw(canvas, &self.display);
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.close_round(shared);
        self.camera.finish(shared);
    }

    fn song(&self) -> Option<Song> {
        self.display.song()
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        Some(&INFO)
    }
}
