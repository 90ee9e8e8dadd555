//! A contestant of the party who is played by the computer.

use super::rules::party::{Party, Phase, Skill};
use super::rules::{Asked, HARDEST};
use crate::base::{Random, Tick};

/// Each level of difficulty takes this much from the chance of knowing, in percent.
const LOST_A_LEVEL: u32 = 7;
/// Ordering questions have no difficulty of their own.
const LEVEL_OF_AN_ORDER: u32 = 6;
const BETWEEN_PICKS: Tick = 35;

impl Skill {
    /// The chance of knowing a question of level 1, and the least ticks that it takes to say so.
    fn talents(self) -> (u32, Tick) {
        match self {
            Self::Easy => (55, 240),
            Self::Normal => (80, 150),
            Self::Hard => (105, 90),
        }
    }
}

pub(crate) struct Bot {
    skill: Skill,
    random: Random,
    /// The picks that it has settled on, with their times, the next one last.
    picks: Vec<(Tick, usize)>,
}

impl Bot {
    pub(crate) fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, random: Random::new(seed), picks: Vec::new() }
    }

    /// Once a tick: what it presses, if anything.
    pub(crate) fn think(&mut self, party: &Party, who: usize) -> Option<usize> {
        if !party.is_waiting_for(who) {
            self.picks.clear();
            return None;
        }
        if self.picks.is_empty() {
            self.picks = match party.phase {
                Phase::Staking => vec![(40 + self.random.below(110), self.stake(party, who))],
                _ => self.answer(party),
            };
        }
        self.picks.pop_if(|(due, _)| *due <= party.phase_age).map(|(_, choice)| choice)
    }

    /// The leader is careful, and the others are bold.
    fn stake(&mut self, party: &Party, who: usize) -> usize {
        let (least, choices) = if party.place_of(who) == 1 { (0, 3) } else { (1, 3) };
        (least + self.random.below(choices)) as usize
    }

    fn answer(&mut self, party: &Party) -> Vec<(Tick, usize)> {
        let (asked, (knowledge, least)) = (party.asked(), self.skill.talents());
        let level = match asked {
            Asked::Question(question) => question.difficulty.min(HARDEST),
            Asked::Ordering(_) => LEVEL_OF_AN_ORDER,
        };
        let knows = self.random.chance(knowledge.saturating_sub(LOST_A_LEVEL * (level - 1)));
        let mut picks = asked.solution().to_vec();
        match asked {
            _ if knows => {}
            Asked::Question(_) => picks[0] = self.random.below(4) as usize,
            Asked::Ordering(_) => {
                let known = self.random.below(3) as usize;
                self.random.shuffle(&mut picks[known..]);
            }
        }
        let doubt = if knows { 0 } else { 90 };
        let thinking =
            least * picks.len().min(2) as Tick + 6 * level + doubt + self.random.below(least);
        let latest = party.time_limit() - BETWEEN_PICKS * picks.len() as Tick;
        let times = (0..).map(|pick| thinking.min(latest) + pick * BETWEEN_PICKS);
        let mut timed: Vec<_> = times.zip(picks).collect();
        timed.reverse();
        timed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::quiz::bank::built_in;
    use crate::games::quiz::rules::Rules;
    use crate::store::RulesFile;
    use crate::ui::Language;

    #[test]
    fn each_skill_beats_the_one_below_and_all_answer_in_time() {
        const GAMES: u64 = 100;
        let (bank, mut wins) = (built_in(Language::En), [0; 2]);
        for seed in 0..GAMES {
            let mut party = Party::new(bank.clone(), &Rules::standard().party, 3, 5, &[], seed);
            let mut bots = Skill::ALL.map(|skill| Bot::new(skill, seed + GAMES * skill as u64));
            while party.phase != Phase::Over {
                for (who, bot) in bots.iter_mut().enumerate() {
                    assert!(bot.think(&party, who).is_none_or(|choice| party.pick(who, choice)));
                }
                let all_are_in = party.all_are_in();
                assert!(party.tick().is_none() || all_are_in);
            }
            (0..2).for_each(|lower| {
                wins[lower] += u32::from(party.place_of(lower + 1) < party.place_of(lower))
            });
        }
        println!("normal beat easy, and hard beat normal, in {wins:?} of {GAMES}");
        assert!(wins.iter().all(|wins| (70..100).contains(wins)), "{wins:?}");
    }
}
