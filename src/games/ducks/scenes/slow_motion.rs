//! The death or the point that decided the round, shown again.

use std::rc::Rc;

use super::results::Results;
use crate::audio::{Song, Sound};
use crate::base::Tick;
use crate::games::ducks::contest::Contest;
use crate::games::ducks::controls::{INFO, is_go_on};
use crate::games::ducks::display::RoundDisplay;
use crate::games::ducks::replay::{Camera, RecordedRound};
use crate::games::ducks::rules::{Goal, Outcome, Player, World};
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
    camera: Camera,
    victim: Option<Player>,
    tick: Tick,
    end: Tick,
    age: Tick,
}

impl SlowMotion {
    /// For the contest's last round, which ended in `world`.
    pub(super) fn new(contest: &Contest, world: &World, outcome: Outcome) -> Option<Self> {
        let index = contest.replay.rounds.len().checked_sub(1)?;
        let round = Rc::clone(&contest.replay.rounds[index]);
        let (moment, victim) = decisive_moment(world, outcome, round.ticks())?;
        let (mut driver, tick) = (contest.replay.start_round(index), moment.saturating_sub(BEFORE));
        round.inputs[..tick as usize].iter().for_each(|&inputs| _ = driver.apply(inputs));
        let display = RoundDisplay::new(driver, &contest.plan().lineup);
        Some(Self {
            contest: contest.clone(),
            outcome,
            round,
            display,
            victim,
            tick,
            camera: Camera::default(),
            end: moment + AFTER,
            age: 0,
        })
    }

    pub(super) fn shown(self, shared: &mut Shared) -> Next {
        shared.mixer.play(Sound::Rewind);
        Next::Replace(Box::new(self)).by_itself(Guard::Interlude, shared)
    }
}

/// Its tick, and the duck that died of it. A round that the clock has decided has none.
fn decisive_moment(world: &World, outcome: Outcome, ticks: Tick) -> Option<(Tick, Option<Player>)> {
    let last = ticks.checked_sub(1)?;
    match world.rules().goal {
        Goal::LastTeamStanding | Goal::Survival => {
            let losers = world.ducks().iter().filter(|duck| Some(duck.team) != outcome.winner());
            losers.filter_map(|duck| Some((duck.died_at?, Some(duck.player)))).max()
        }
        _ if last == world.rules().round_ticks || outcome == Outcome::Draw => None,
        Goal::Frenzy | Goal::Football | Goal::Paint | Goal::Egg => Some((last, None)),
    }
}

impl Scene for SlowMotion {
    fn name(&self) -> String {
        "ducks/slow-motion".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.age += 1;
        self.camera.tick(shared, || (self.contest.replay.clone(), Tick::MAX));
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
        if let Some(victim) = self.victim {
            self.display.view.point_out(canvas.frame, self.display.world(), victim);
        }
        canvas.begin_layer(canvas.age);
        board.draw_caption(canvas, Msg::SLOW_MOTION);
        board.draw_hints(canvas, &[(Hint::Confirm, Msg::HINT_SKIP)]);
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.camera.finish(shared);
    }

    fn song(&self) -> Option<Song> {
        None
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        Some(&INFO)
    }
}
