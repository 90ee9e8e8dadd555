use super::Plan;
use super::result::Placings;
use crate::audio::{Song, Sound};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::quiz::bot::Bot;
use crate::games::quiz::flow::Memory;
use crate::games::quiz::rules::party::{Kind, Party, Phase};
use crate::games::quiz::scenes::answers;
use crate::games::quiz::view::party::{CONTROLS, Member, Staging, draw_question};
use crate::games::quiz::{INFO, scoring};
use crate::input::{Control, Device, MenuAction, PadButton};
use crate::stage::{Face, GameInfo, Guard, Next, Scene, Shared, hands};
use crate::ui::Canvas;

/// Until then a press is still one from the last question, and does not skip the opening.
const OPENING_READ_FOR: Tick = TICKS_PER_SECOND;
const COUNT_IN_BEAT: Tick = TICKS_PER_SECOND / 2;
const CLOCK_HEARD_FOR: Tick = 5 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
enum Intent {
    Pick(usize),
    StartAgain,
}

pub(super) struct Play {
    plan: Plan,
    party: Party,
    members: Vec<Member>,
    /// By contestant.
    bots: Vec<Option<Bot>>,
    leader: Option<usize>,
    /// After a pause the question stays hidden, and the clock still, for this long.
    count_in: Tick,
}

impl Play {
    pub(super) fn new(plan: Plan, shared: &mut Shared) -> Self {
        let (members, seen) = (plan.members(shared), shared.saves.load::<Memory>().seen);
        let (bank, difficulty, seed) =
            (plan.bank.clone(), plan.choices.difficulty, shared.seeds.seed());
        let party = Party::new(bank, &plan.rules.party, members.len(), difficulty, &seen, seed);
        let bot = |member: &Member| member.skill.map(|skill| Bot::new(skill, shared.seeds.seed()));
        let bots = members.iter().map(bot).collect();
        shared.seats = shared.company.seats();
        shared.mixer.play(Sound::RoundSting);
        Self { plan, party, bots, members, leader: None, count_in: 0 }
    }

    /// The mouse plays for the first person at the keyboard, or else for the first person.
    fn contestant_with(&self, device: Option<Device>, shared: &Shared) -> Option<usize> {
        let by_mouse =
            || shared.company.people().min_by_key(|one| matches!(one.device, Device::Pad(_)));
        let seat = device
            .map_or_else(|| Some(by_mouse()?.who.seat()), |own| shared.company.seat_of(own))?;
        self.contestant_in(seat)
    }

    /// A phone that has joined since the start may have the seat of a bot.
    fn contestant_in(&self, seat: usize) -> Option<usize> {
        self.members.iter().position(|member| member.who.seat() == seat && member.skill.is_none())
    }

    fn intents(&self, shared: &Shared) -> Vec<(usize, Intent)> {
        let towards = |way| CONTROLS.iter().position(|&(own, _)| own == way).map(Intent::Pick);
        let of_pads = shared.devices.pressed().iter().filter_map(|&press| {
            let Control::Pad(pad, button) = press else { return None };
            let intent = match button {
                PadButton::Cross(way) | PadButton::Stick(way) => towards(way)?,
                PadButton::LeftShoulder | PadButton::RightShoulder => Intent::StartAgain,
                PadButton::Answer(answer) => Intent::Pick(answer.into()),
                face => Intent::Pick(CONTROLS.iter().position(|&(_, own)| own == face)?),
            };
            Some((Some(Device::Pad(pad)), intent))
        });
        let gestures =
            hands::gestures(0, shared).into_iter().filter(|one| one.press.pad().is_none());
        let of_keys = gestures.filter_map(|gesture| {
            let clicked =
                shared.devices.pointed().filter(|&answer| answer < 4 && gesture.device.is_none());
            let intent = match gesture.action {
                MenuAction::Move(way) => towards(way)?,
                _ => clicked.map_or(Intent::StartAgain, Intent::Pick),
            };
            Some((gesture.device, intent))
        });
        let seated = |(device, intent)| Some((self.contestant_with(device, shared)?, intent));
        of_pads.chain(of_keys).filter_map(seated).collect()
    }

    /// Every answer sounds and feels the same, so that none gives itself away.
    fn obey(&mut self, who: usize, intent: Intent, shared: &mut Shared) {
        let sound = match intent {
            Intent::Pick(choice) if !self.party.pick(who, choice) => return,
            Intent::Pick(_) if self.party.is_waiting_for(who) => Sound::KeyClick,
            Intent::Pick(_) => Sound::BuzzIn,
            Intent::StartAgain if self.party.start_again(who) => Sound::MenuBack,
            Intent::StartAgain => return,
        };
        shared.mixer.play(sound);
        shared.rumble(self.members[who].who.seat(), 25, 50);
    }

    fn begin(&mut self, phase: Phase, has_run_out: bool, shared: &mut Shared) {
        let party = &self.party;
        let sounds: &[Sound] = match phase {
            Phase::Opening if party.turn().kind == Kind::SuddenDeath => &[Sound::LightsDown],
            Phase::Opening => &[Sound::RoundSting],
            Phase::Staking => &[Sound::Coin],
            Phase::Reading => &[Sound::Chatter],
            Phase::Answering => &[Sound::Notice],
            Phase::Suspense if has_run_out => &[Sound::TimeUp],
            Phase::Suspense => &[Sound::FinalAnswer],
            Phase::Verdict if party.theft.is_some() => &[Sound::Steal, Sound::Applause],
            Phase::Verdict if party.fastest().is_some() => &[Sound::RightAnswer, Sound::Applause],
            Phase::Verdict => &[Sound::WrongAnswer, Sound::Groan],
            Phase::Over => &[Sound::Jackpot, Sound::Applause],
        };
        sounds.iter().for_each(|&sound| shared.mixer.play(sound));
        let leader = party.leader(self.leader);
        if std::mem::replace(&mut self.leader, leader) != leader {
            shared.mixer.play(Sound::LeadChange);
        }
    }

    fn finish(&self, shared: &mut Shared) -> Next {
        let people = self.members.iter().map(|member| member.skill.is_none().then_some(member.who));
        shared.report(&scoring::party_report(&self.party, people));
        let placings =
            Placings::new(self.plan.clone(), self.party.clone(), self.members.clone(), shared);
        Next::Replace(Box::new(placings)).by_itself(Guard::Ending, shared)
    }

    fn time_left(&self) -> Option<Tick> {
        let is_timed = matches!(self.party.phase, Phase::Staking | Phase::Answering);
        is_timed.then(|| self.party.time_limit() - self.party.phase_age)
    }
}

impl Scene for Play {
    fn name(&self) -> String {
        match self.party.phase {
            Phase::Opening => "quiz/party-round",
            Phase::Staking => "quiz/party-wager",
            Phase::Reading | Phase::Answering | Phase::Suspense => "quiz/party-question",
            Phase::Verdict | Phase::Over => "quiz/party-verdict",
        }
        .into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if self.count_in > 0 {
            if self.count_in.is_multiple_of(COUNT_IN_BEAT) {
                shared.mixer.play(Sound::ClockTick);
            }
            self.count_in -= 1;
            return Next::Stay;
        }
        if self.party.phase_age > OPENING_READ_FOR
            && shared.devices.menu_actions().contains(&MenuAction::Confirm)
        {
            self.party.skip_opening();
        }
        let mut intents = self.intents(shared);
        for (who, bot) in self.bots.iter_mut().enumerate() {
            let pick = bot.as_mut().and_then(|bot| bot.think(&self.party, who));
            intents.extend(pick.map(|choice| (who, Intent::Pick(choice))));
        }
        intents.into_iter().for_each(|(who, intent)| self.obey(who, intent, shared));
        if self
            .time_left()
            .is_some_and(|left| left <= CLOCK_HEARD_FOR && left.is_multiple_of(TICKS_PER_SECOND))
        {
            shared.mixer.play(Sound::ClockTick);
        }
        let has_run_out = !self.party.all_are_in();
        if let Some(phase) = self.party.tick() {
            self.begin(phase, has_run_out, shared);
        }
        if self.party.phase == Phase::Over { self.finish(shared) } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (party, members, flashes) = (&self.party, &self.members, shared.settings().flashes);
        let count_in = (self.count_in > 0).then(|| self.count_in.div_ceil(COUNT_IN_BEAT));
        draw_question(canvas, Staging { party, members, leader: self.leader, flashes }, count_in);
    }

    fn cover(&mut self) {
        if matches!(self.party.phase, Phase::Staking | Phase::Reading | Phase::Answering) {
            self.count_in = 3 * COUNT_IN_BEAT;
        }
    }

    fn leave(&mut self, shared: &mut Shared) {
        shared.saves.update(|saved: &mut Memory| saved.add_seen(&self.party.seen));
    }

    fn song(&self) -> Option<Song> {
        Some(match self.party.turn().kind {
            Kind::SuddenDeath => Song::Heartbeat,
            Kind::Wager => Song::Tension,
            Kind::Quick | Kind::Order | Kind::Steal => Song::QuizParty,
        })
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        Some(&INFO)
    }

    fn face(&self, seat: Option<usize>) -> Face {
        let who = seat.and_then(|seat| self.contestant_in(seat));
        answers::of_party(&self.party, who, self.count_in > 0)
    }
}
