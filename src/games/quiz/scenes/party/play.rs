use super::intents::{self, Intent};
use super::result::Placings;
use super::{Plan, sounds};
use crate::audio::{Song, Sound};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::quiz::bot::Bot;
use crate::games::quiz::flow::Memory;
use crate::games::quiz::rules::party::{Party, Phase};
use crate::games::quiz::scenes::answers;
use crate::games::quiz::view::party::{Member, Staging, draw_hints, draw_question};
use crate::games::quiz::{INFO, scoring};
use crate::input::Device;
use crate::stage::{Face, GameInfo, Guard, Next, Scene, Shared};
use crate::ui::{Canvas, Msg};

const COUNT_IN_BEAT: Tick = TICKS_PER_SECOND / 2;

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
        let seated = |(device, intent)| Some((self.contestant_with(device, shared)?, intent));
        intents::read(shared).into_iter().filter_map(seated).collect()
    }

    fn obey(&mut self, who: usize, intent: Intent, shared: &mut Shared) {
        let sound = match intent {
            Intent::Pick(choice) if !self.party.pick(who, choice) => return,
            Intent::Pick(_) => sounds::of_pick(&self.party, who),
            Intent::StartAgain if self.party.start_again(who) => Sound::MenuBack,
            Intent::StartAgain => return,
        };
        shared.mixer.play(sound);
        shared.rumble(self.members[who].who.seat(), 25, 50);
    }

    fn finish(&self, shared: &mut Shared) -> Next {
        let people = self.members.iter().map(|member| member.skill.is_none().then_some(member.who));
        shared.report(&scoring::party_report(&self.party, people));
        let placings = Placings::new(
            (!shared.is_on_playlist).then(|| self.plan.clone()),
            self.party.clone(),
            self.members.clone(),
        );
        Next::Replace(Box::new(placings)).by_itself(Guard::Ending, shared)
    }
}

impl Scene for Play {
    fn name(&self) -> String {
        sounds::scene_name(&self.party).into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if self.count_in > 0 {
            if self.count_in.is_multiple_of(COUNT_IN_BEAT) {
                shared.mixer.play(Sound::ClockTick);
            }
            self.count_in -= 1;
            return Next::Stay;
        }
        if intents::skips_opening(&self.party, shared) {
            self.party.skip_opening();
        }
        let mut intents = self.intents(shared);
        for (who, bot) in self.bots.iter_mut().enumerate() {
            let pick = bot.as_mut().and_then(|bot| bot.think(&self.party, who));
            intents.extend(pick.map(|choice| (who, Intent::Pick(choice))));
        }
        intents.into_iter().for_each(|(who, intent)| self.obey(who, intent, shared));
        let (has_run_out, before) = (!self.party.all_are_in(), self.party.phase_age);
        match self.party.tick() {
            Some(phase) => {
                sounds::begin(phase, has_run_out, &self.party, &mut self.leader, &mut shared.mixer)
            }
            None => sounds::of_clock(&self.party, before, &mut shared.mixer),
        }
        if self.party.phase == Phase::Over { self.finish(shared) } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (party, members, flashes) = (&self.party, &self.members, shared.settings().flashes);
        let count_in = (self.count_in > 0).then(|| self.count_in.div_ceil(COUNT_IN_BEAT));
        draw_question(canvas, Staging { party, members, leader: self.leader, flashes }, count_in);
        draw_hints(canvas, party, Msg::HINT_PAUSE);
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
        Some(sounds::song(&self.party))
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        Some(&INFO)
    }

    fn face(&self, seat: Option<usize>) -> Face {
        let who = seat.and_then(|seat| self.contestant_in(seat));
        answers::of_party(&self.party, who, self.count_in > 0)
    }
}
