//! Playing one stage, or one run of survival.

use super::Trip;
use super::coach::Coach;
use super::ending::{Ending, Verdict};
use crate::audio::{Song, Sound};
use crate::base::Tick;
use crate::games::ducks::Arena;
use crate::games::ducks::campaign::{Run, Score};
use crate::games::ducks::contest::Contest;
use crate::games::ducks::controls::{Hands, INFO};
use crate::games::ducks::display::{LINGER, RoundDisplay};
use crate::games::ducks::rules::Outcome;
use crate::games::ducks::scenes::countdown::Countdown;
use crate::games::ducks::view::objective_aim;
use crate::gfx::sprites::DUCKLING_DOWN;
use crate::stage::{GameInfo, Guard, Next, PauseMenu, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Text};

/// A boss takes longer to go down than a duck.
const LINGER_ON_A_BOSS: Tick = 210;
const LINGER_ON_A_LOSS: Tick = 60;
/// After so many losses in a row, the players hear what would help.
const STUCK_AFTER: u32 = 3;

#[derive(Clone)]
pub(super) enum Venue {
    /// By its place in the campaign.
    Stage(usize),
    Survival(Arena),
}

pub(super) struct Outing {
    trip: Trip,
    venue: Venue,
    contest: Contest,
    display: RoundDisplay,
    hands: Hands,
    countdown: Countdown,
    coach: Option<Coach>,
    /// A duck has fallen in an earlier try.
    is_retry: bool,
    losses: u32,
    verdict: Option<Verdict>,
    lingered: Tick,
}

impl Outing {
    /// `None` with nobody to play it.
    pub(super) fn start(trip: Trip, venue: Venue, shared: &mut Shared) -> Option<Box<dyn Scene>> {
        Some(Box::new(Self::new(trip, venue, shared)?))
    }

    fn new(trip: Trip, venue: Venue, shared: &mut Shared) -> Option<Self> {
        let expedition = trip.borrow();
        let (arena, heading) = match &venue {
            Venue::Stage(stop) => {
                let number = Text::verbatim(expedition.campaign.number_of(*stop));
                (&expedition.campaign.stops[*stop].arena, number)
            }
            Venue::Survival(arena) => (arena, Msg::MODE_SURVIVAL.into()),
        };
        let plan = expedition.muster(shared).plan(arena, &expedition.rules).ok()?;
        let caption = Msg::STAGE_CAPTION.with("number", heading).with("title", arena.title());
        let coach =
            arena.level.stage.as_ref().filter(|stage| stage.teaches).map(|_| Coach::default());
        let mut contest = Contest::new(plan, shared.seeds.seed());
        contest.export = expedition.casting.record.clone();
        let display = RoundDisplay::new(contest.next_round(), &contest.plan().lineup);
        drop(expedition);
        Some(Self {
            trip,
            venue,
            contest,
            display,
            hands: Hands::default(),
            countdown: Countdown::new(caption),
            coach,
            is_retry: false,
            losses: 0,
            verdict: None,
            lingered: 0,
        })
    }

    fn play(&mut self, shared: &mut Shared) {
        let hands = self.hands.read(&self.contest.plan().lineup, shared);
        let events = self.display.step(hands, &mut shared.mixer);
        self.display.rumble(&events, shared);
        self.coach.iter_mut().for_each(|coach| coach.follow(self.display.world(), &events));
        if let Some(outcome) = self.display.world().outcome() {
            self.verdict = Some(self.judge(outcome, shared));
            self.close(shared);
        }
    }

    fn judge(&self, outcome: Outcome, shared: &mut Shared) -> Verdict {
        let (mut expedition, world) = (self.trip.borrow_mut(), self.display.world());
        let (level, lineup) = (&self.display.driver.arena().level, &self.contest.plan().lineup);
        match (&self.venue, level.stage.as_ref().zip(outcome.winner())) {
            (Venue::Stage(stop), Some((stage, _))) => {
                let score = Score::of(world, stage, self.is_retry);
                let crew = lineup.0.iter().map(|member| (member.player, member.person()));
                let spoils = expedition.record_stage(*stop, score, world, crew, shared);
                Verdict::Cleared {
                    spoils,
                    par_seconds: stage.par_seconds,
                    medals: expedition.campaign.stops[*stop].medal_count(),
                }
            }
            (Venue::Stage(_), None)
                if self.losses % STUCK_AFTER == STUCK_AFTER - 1
                    && expedition.preferences().can_be_kinder() =>
            {
                Verdict::Failed { picture: DUCKLING_DOWN.into(), advice: Msg::ADVICE_KINDER }
            }
            (Venue::Stage(_), None) => Verdict::failed(world, level),
            (Venue::Survival(arena), _) => {
                let run =
                    Run::of(world, arena, expedition.preferences().difficulty, lineup.clone());
                let place = expedition.record_run(&run, arena, shared);
                Verdict::Overrun { run, place }
            }
        }
    }

    /// Failed tries would soon push every match out of the list of replays.
    fn close(&mut self, shared: &mut Shared) {
        if self.contest.close_round(&mut self.display.driver) {
            let world = self.display.world();
            if world.outcome().is_none() && world.quest().waves.is_some() && world.quest().kills > 0
            {
                // An endless game has no other end for those who must go.
                self.verdict = Some(self.judge(Outcome::Draw, shared));
            }
            match self.verdict {
                None | Some(Verdict::Failed { .. }) => self.contest.export(&mut shared.saves),
                Some(_) => self.contest.save(&mut shared.saves),
            }
        }
    }

    fn linger(&mut self, shared: &mut Shared) -> Next {
        self.lingered += 1;
        self.display.step(Default::default(), &mut shared.mixer);
        let is_cleared = matches!(self.verdict, Some(Verdict::Cleared { .. }));
        let (wait, sound, guard) = match self.display.world().quest().boss {
            Some(_) if is_cleared => (LINGER_ON_A_BOSS, Sound::StageClear, Guard::Ending),
            None if is_cleared => (LINGER / 2, Sound::StageClear, Guard::Ending),
            _ => (LINGER_ON_A_LOSS, Sound::StageFailed, Guard::Interlude),
        };
        let Some(verdict) = self.verdict.take_if(|_| self.lingered >= wait) else {
            return Next::Stay;
        };
        shared.mixer.play(sound);
        Next::Push(Box::new(Ending::new(verdict))).by_itself(guard, shared)
    }
}

impl Scene for Outing {
    fn name(&self) -> String {
        match self.venue {
            Venue::Stage(_) => "ducks/stage".into(),
            Venue::Survival(_) => "ducks/waves".into(),
        }
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if self.display.world().outcome().is_some() {
            return self.linger(shared);
        }
        if self.countdown.tick(&mut shared.mixer) {
            self.play(shared);
        } else {
            self.display.idle(&mut shared.mixer);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let keys = |player| self.display.keys_of(player, shared);
        self.display.draw(canvas, &self.contest.tally, shared.settings().into(), keys);
        if let Some(coach) = &self.coach {
            coach.draw(canvas, &self.display, &self.contest.plan().lineup, shared);
        }
        self.display.board().draw_hints(canvas, &[(Hint::Pause, Msg::HINT_PAUSE)]);
        self.countdown.draw(canvas, &self.display);
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.close(shared);
    }

    fn song(&self) -> Option<Song> {
        self.display.song()
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        Some(&INFO)
    }

    fn amend_pause(&self, menu: &mut PauseMenu) {
        let objective = self.display.world().quest().objective;
        menu.note = Some(objective.map_or(Msg::MODE_SURVIVAL_AIM, objective_aim).into());
        (menu.quit, menu.quit_question) = (Msg::GIVE_UP, Msg::GIVE_UP_QUESTION);
        menu.can_start_over = true;
        menu.help.turn_to(Msg::ADVENTURE);
    }

    fn start_over(&mut self, shared: &mut Shared) {
        self.close(shared);
        let world = self.display.world();
        let is_cleared = world.outcome().and_then(Outcome::winner).is_some();
        let is_retry = !is_cleared && (self.is_retry || world.quest().falls > 0);
        let losses = self.losses + u32::from(world.outcome() == Some(Outcome::Draw));
        if let Some(fresh) = Self::new(self.trip.clone(), self.venue.clone(), shared) {
            *self = Self { is_retry, losses, ..fresh };
            self.countdown.skip_to_last_beat();
        }
    }
}
