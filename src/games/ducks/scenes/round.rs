use super::countdown::Countdown;
use super::results::Results;
use crate::audio::{Song, Sound};
use crate::base::Tick;
use crate::games::ducks::contest::Contest;
use crate::games::ducks::controls::{Hands, INFO};
use crate::games::ducks::rules::{Outcome, World};
use crate::games::ducks::view::{RoundView, draw_cards};
use crate::gfx::Rect;
use crate::stage::{GameInfo, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg};

/// How long the arena stays in view after the round is decided.
const LINGER: Tick = 100;

pub(crate) struct Round {
    contest: Contest,
    world: World,
    view: RoundView,
    hands: Hands,
    countdown: Countdown,
    lingered: Tick,
}

impl Round {
    pub(in crate::games::ducks) fn new(mut contest: Contest) -> Self {
        let world = contest.next_world();
        let view = RoundView::new(&world, contest.plan.arena.level.theme);
        let countdown =
            Countdown::new(Msg::ROUND.with("number", contest.tally.rounds_played() + 1));
        Self { contest, world, view, hands: Hands::default(), countdown, lingered: 0 }
    }

    fn linger(&mut self, outcome: Outcome, shared: &mut Shared) -> Next {
        if self.lingered == 0 {
            shared.mixer.play(outcome.winner().map_or(Sound::RoundDraw, |_| Sound::RoundWin));
        }
        self.lingered += 1;
        let events = self.world.smoulder();
        self.view.follow(&self.world, &events, &mut shared.mixer);
        if self.lingered < LINGER {
            return Next::Stay;
        }
        Next::Replace(Box::new(Results::new(self.contest.clone(), outcome)))
    }
}

impl Scene for Round {
    fn name(&self) -> String {
        "ducks/round".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if let Some(outcome) = self.world.outcome() {
            return self.linger(outcome, shared);
        }
        let has_begun = self.countdown.tick(&mut shared.mixer);
        let events = if has_begun { self.world.step(&self.hands.read(shared)) } else { Vec::new() };
        self.view.follow(&self.world, &events, &mut shared.mixer);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.view.draw(canvas.frame, &self.world, shared.settings());
        draw_cards(canvas, &self.world, &self.contest.tally, shared);
        canvas.hints_in(&[(Hint::Pause, Msg::HINT_PAUSE)], Rect::new(0, 342, 116, 18));
        self.countdown.draw(canvas, &self.world, self.view.board);
    }

    fn song(&self) -> Option<Song> {
        self.world.outcome().is_none().then(|| self.view.song())
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        Some(&INFO)
    }
}
