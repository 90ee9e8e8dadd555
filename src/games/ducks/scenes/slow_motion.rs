//! The death that decided the round, shown again.

use std::rc::Rc;

use super::results::Results;
use crate::audio::{Song, Sound};
use crate::base::Tick;
use crate::games::ducks::contest::Contest;
use crate::games::ducks::controls::{INFO, is_go_on};
use crate::games::ducks::display::RoundDisplay;
use crate::games::ducks::replay::{RecordedRound, Timeline};
use crate::games::ducks::rules::{Outcome, Player, World};
use crate::games::ducks::view::tint_of;
use crate::gfx::sprites::MARKER;
use crate::stage::{GameInfo, Guard, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg};

const BEFORE: Tick = 45;
const AFTER: Tick = 25;
const SLOWER_BY: Tick = 3;

pub(super) struct SlowMotion {
    contest: Contest,
    outcome: Outcome,
    round: Rc<RecordedRound>,
    display: RoundDisplay,
    victim: Player,
    tick: Tick,
    end: Tick,
    age: Tick,
}

impl SlowMotion {
    /// For the contest's last round, which ended in `world`.
    pub(super) fn new(contest: &Contest, world: &World, outcome: Outcome) -> Option<Self> {
        let losers = world.ducks().iter().filter(|duck| Some(duck.team) != outcome.winner());
        let (death, victim) = losers.filter_map(|duck| Some((duck.died_at?, duck.player))).max()?;
        let mut replay = contest.replay.clone();
        replay.rounds.drain(..replay.rounds.len().checked_sub(1)?);
        let (round, tick) = (Rc::clone(&replay.rounds[0]), death.saturating_sub(BEFORE));
        let display = RoundDisplay::new(
            Timeline::new(replay).ok()?.driver_at(0, tick),
            &contest.plan().lineup,
        );
        Some(Self {
            contest: contest.clone(),
            outcome,
            round,
            display,
            victim,
            tick,
            end: death + AFTER,
            age: 0,
        })
    }

    pub(super) fn shown(self, shared: &mut Shared) -> Next {
        shared.mixer.play(Sound::Rewind);
        Next::Replace(Box::new(self)).by_itself(Guard::Interlude, shared)
    }
}

impl Scene for SlowMotion {
    fn name(&self) -> String {
        "ducks/slow-motion".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.age += 1;
        if self.age.is_multiple_of(SLOWER_BY) {
            let inputs = self.round.inputs.get(self.tick as usize).copied().unwrap_or_default();
            self.display.step(inputs, &mut shared.mixer);
            self.tick += 1;
        }
        if self.tick < self.end
            && !shared.devices.pressed().iter().any(|&press| is_go_on(press, shared))
        {
            return Next::Stay;
        }
        Results::new(self.contest.clone(), self.outcome).shown(shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.display.draw(canvas, &self.contest.tally, shared.settings().into(), |_| None);
        let board = self.display.board();
        let over = board.place(self.display.world().duck(self.victim).place);
        let marker =
            MARKER.frame(0).tinted(tint_of(&self.contest.plan().lineup.member(self.victim)));
        canvas.frame.draw_centred(marker, over.moved(0, -28 + (self.age / 8 % 2) as i32));

        canvas.begin_layer(canvas.age);
        board.draw_caption(canvas, Msg::SLOW_MOTION);
        board.draw_hints(canvas, &[(Hint::Confirm, Msg::HINT_SKIP)]);
    }

    fn song(&self) -> Option<Song> {
        None
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        Some(&INFO)
    }
}
