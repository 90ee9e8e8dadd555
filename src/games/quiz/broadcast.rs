//! A party across machines, as a function of a room's log.
//!
//! Nothing secret is in the log early. The steward puts each question there when its time has come,
//! and its solution once nobody can answer any more. A pick is first only a seal, and the party plays
//! with a stand-in for it, and for the solution, until both are shown.

use serde::{Deserialize, Serialize};

use super::bot::Bot;
use super::rules::party::{Kind, Party, Phase, Skill};
use super::rules::{Card, PartyRound};
use crate::base::{Checksum, Random, TICKS_PER_SECOND, Tick};
use crate::net::room::{self, decode};
use crate::net::{Envelope, Seal};
use crate::stage::online::{BotSkill, Contender};

/// A pick that is not shown by then is void.
const PICKS_AWAITED: Tick = 3 * TICKS_PER_SECOND;
/// A pick counts from when it was made, if it was no longer than this on its way.
const MOST_LAG: Tick = TICKS_PER_SECOND / 2;
const MOST_LETTERS: usize = 600;

#[derive(Serialize, Deserialize)]
pub(super) enum Word {
    /// With the question's difficulty. For staking, it has only its category.
    Ask(Card, u32),
    /// `None` from a steward who does not know it. Another question is then asked in its place.
    Solve(Option<Vec<u8>>),
    SkipOpening,
    Pick {
        who: usize,
        seal: Seal,
        age: Tick,
    },
    StartAgain(usize),
    Show(usize, Vec<Envelope<u8>>),
}

/// What the party cannot go on without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Category,
    Question,
    Solution,
}

/// What has happened, for the sounds.
#[derive(Clone, Copy)]
pub(super) enum Cue {
    Picked(usize),
    StartedAgain(usize),
    /// With whether the time had run out.
    Began(Phase, bool),
}

pub(super) struct Broadcast {
    pub(super) party: Party,
    pub(super) players: Vec<Contender>,
    /// It rises whenever the party goes on, so that a word that comes too late is known.
    pub(super) step: u32,
    pub(super) need: Option<Need>,
    /// Each contestant's picks that have counted and are not yet shown.
    pub(super) seals: Vec<Vec<Seal>>,
    pub(super) cues: Vec<Cue>,
    pub(super) ticks: Tick,
    /// Picks that a bot has made are relative to the stand-in solution.
    by_bot: Vec<bool>,
    bots: Vec<Bot>,
    solution: Option<Vec<usize>>,
    held_for: Tick,
}

pub(super) fn skill_of(skill: BotSkill) -> Skill {
    match skill {
        BotSkill::Random | BotSkill::Easy => Skill::Easy,
        BotSkill::Normal => Skill::Normal,
        BotSkill::Hard => Skill::Hard,
    }
}

impl Broadcast {
    pub(super) fn new(rounds: &[PartyRound], players: Vec<Contender>, seed: u64) -> Self {
        let mut seeds = Random::new(seed);
        let bot = |one: &Contender| Bot::new(one.bot.map_or(Skill::Normal, skill_of), seeds.seed());
        Self {
            party: Party::blank(rounds, players.len()),
            step: 0,
            need: None,
            seals: vec![Vec::new(); players.len()],
            cues: Vec::new(),
            ticks: 0,
            by_bot: vec![false; players.len()],
            bots: players.iter().map(bot).collect(),
            solution: None,
            held_for: 0,
            players,
        }
    }

    /// Nobody can change a stake or an answer any more, so they are to be shown.
    pub(super) fn is_showing(&self) -> bool {
        matches!(self.party.phase, Phase::Reading | Phase::Suspense)
    }

    pub(super) fn tick(&mut self, inputs: &room::Inputs) {
        if self.party.phase == Phase::Over {
            return;
        }
        self.ticks += 1;
        if self.is_showing() {
            self.held_for += 1;
            for who in 0..self.players.len() {
                if self.held_for > PICKS_AWAITED || inputs[self.players[who].seat()].is_none() {
                    self.settle(who, &[]);
                }
            }
        }
        let awaits_picks = self.is_showing() && self.seals.iter().any(|seals| !seals.is_empty());
        if self.party.phase == Phase::Suspense {
            let is_due = self.party.phase_age + 1 >= self.party.time_limit();
            match self.solution.take_if(|_| is_due && !awaits_picks) {
                Some(solution) => self.disclose(&solution),
                None if is_due => return,
                None => {}
            }
        } else if awaits_picks || self.need.is_some() {
            return;
        }
        (0..self.players.len())
            .filter(|&who| inputs[self.players[who].seat()].is_none())
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|who| self.stand_in(who));
        let has_run_out = !self.party.all_are_in();
        if let Some(phase) = self.party.tick() {
            self.begin(phase, has_run_out);
        }
    }

    fn stand_in(&mut self, who: usize) {
        if !self.seals[who].is_empty() && self.party.start_again(who) {
            self.seals[who].clear();
        }
        if self.bots[who].think(&self.party, who).is_some_and(|choice| self.party.pick(who, choice))
        {
            self.by_bot[who] = true;
            self.cues.push(Cue::Picked(who));
        }
    }

    fn begin(&mut self, phase: Phase, has_run_out: bool) {
        (self.step, self.held_for) = (self.step + 1, 0);
        self.need = match phase {
            Phase::Staking => Some(Need::Category),
            Phase::Reading => Some(Need::Question),
            Phase::Suspense => Some(Need::Solution),
            _ => None,
        };
        if phase == Phase::Answering {
            self.by_bot.fill(false);
        }
        self.cues.push(Cue::Began(phase, has_run_out));
    }

    /// Puts what was sealed in place of its stand-ins. With nothing shown, there was no pick.
    fn settle(&mut self, who: usize, choices: &[usize]) {
        if std::mem::take(&mut self.seals[who]).is_empty() {
            return;
        }
        let contestant = &mut self.party.contestants[who];
        match self.party.phase {
            Phase::Reading => contestant.stake = choices.last().copied(),
            _ => {
                (contestant.picks, contestant.took) =
                    (choices.into(), contestant.took.filter(|_| !choices.is_empty()))
            }
        }
    }

    fn disclose(&mut self, solution: &[usize]) {
        let meant: Vec<_> = solution
            .iter()
            .copied()
            .chain((0..4).filter(|answer| !solution.contains(answer)))
            .collect();
        for (contestant, _) in
            self.party.contestants.iter_mut().zip(&self.by_bot).filter(|(_, by_bot)| **by_bot)
        {
            contestant.picks.iter_mut().for_each(|pick| *pick = meant[*pick]);
        }
        self.party.set_solution(solution);
    }

    pub(super) fn hear(&mut self, command: &room::Command) -> Option<()> {
        let (step, word): (u32, Word) = decode(&command.bytes)?;
        let is_theirs = |who: usize| {
            self.players
                .get(who)
                .is_some_and(|one| one.bot.is_none() && one.machine == command.machine)
        };
        let need = self.need.filter(|_| command.is_stewards);
        match (word, need) {
            _ if step != self.step => {}
            (Word::Ask(card, difficulty), Some(Need::Category | Need::Question)) => {
                card.texts().all(|text| text.chars().count() <= MOST_LETTERS).then_some(())?;
                self.party.set_card(card, difficulty.max(1));
                self.need = None;
            }
            (Word::Solve(Some(solution)), Some(Need::Solution)) => {
                let solution: Vec<_> = solution.into_iter().map(usize::from).collect();
                (solution.len() == self.party.asked().solution().len()
                    && are_distinct_answers(&solution))
                .then_some(())?;
                (self.solution, self.need) = (Some(solution), None);
            }
            (Word::Solve(None), Some(Need::Solution)) => {
                self.seals.iter_mut().for_each(Vec::clear);
                self.party.ask_again();
                self.begin(Phase::Reading, false);
            }
            (Word::SkipOpening, _) if (0..self.players.len()).any(is_theirs) => {
                self.party.skip_opening()
            }
            (Word::Pick { who, seal, age }, _) if is_theirs(who) => self.pick(who, seal, age),
            (Word::StartAgain(who), _) if is_theirs(who) && self.party.start_again(who) => {
                self.seals[who].clear();
                self.by_bot[who] = false;
                self.cues.push(Cue::StartedAgain(who));
            }
            (Word::Show(who, envelopes), _) if is_theirs(who) && self.is_showing() => {
                let choices: Vec<_> =
                    envelopes.iter().map(|envelope| usize::from(envelope.content)).collect();
                let seals =
                    envelopes.iter().map(|envelope| envelope.seal(self.players[who].seat()));
                let is_true =
                    seals.eq(self.seals[who].iter().copied()) && are_distinct_answers(&choices);
                self.settle(who, if is_true { &choices } else { &[] });
            }
            _ => {}
        }
        Some(())
    }

    fn pick(&mut self, who: usize, seal: Seal, age: Tick) {
        let is_staking = self.party.phase == Phase::Staking;
        if self.by_bot[who] && self.party.start_again(who) {
            self.by_bot[who] = false;
        }
        let Some(contestant) = self.party.contestants.get(who).filter(|_| self.need.is_none())
        else {
            return;
        };
        let stand_in = if is_staking {
            usize::from(contestant.stake == Some(0))
        } else {
            contestant.picks.len()
        };
        if !self.party.pick(who, stand_in) {
            return;
        }
        if is_staking {
            self.seals[who].clear();
        }
        self.seals[who].push(seal);
        let took = &mut self.party.contestants[who].took;
        *took = took.map(|arrival| age.clamp(arrival.saturating_sub(MOST_LAG), arrival));
        self.cues.push(Cue::Picked(who));
    }

    pub(super) fn is_an_order(&self) -> bool {
        self.party.turn().kind == Kind::Order
    }

    pub(super) fn checksum(&self) -> Checksum {
        let mut sum = Checksum::new();
        self.party.contestants.iter().for_each(|one| _ = sum.add(one.score).add(one.right_answers));
        *sum.add(self.step).add(self.party.phase_age)
    }
}

fn are_distinct_answers(answers: &[usize]) -> bool {
    (0..answers.len())
        .all(|place| answers[place] < 4 && !answers[..place].contains(&answers[place]))
}
