use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Alchemist, Happening, Input, Kind, Lab, Lesson, MOST_STARS, Rules, Terms, Variant};
use crate::base::{TICKS_PER_SECOND, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    OutOfLives = 0,
    TimeUp = 1,
    LessonPassed = 2,
}

/// One game: a laboratory for each rival, or one for all who are on the same side.
#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(crate) rules: Arc<Rules>,
    pub(crate) variant: Variant,
    /// What is left of the countdown. Until it is over, nothing moves but the players.
    pub(crate) lead_in: Tick,
    pub(crate) tick: Tick,
    pub(crate) labs: Vec<Lab>,
    pub(crate) outcome: Option<Outcome>,
}

impl World {
    pub(crate) fn new(rules: Arc<Rules>, variant: Variant, players: usize, seed: u64) -> Self {
        let terms = Arc::new(Terms::of(&rules, variant, players));
        let lives = if variant.kind == Kind::Coop { rules.coop.lives } else { rules.lives };
        let lab = |players| Lab::new(Arc::clone(&rules), Arc::clone(&terms), players, lives, seed);
        let labs = match variant.kind {
            Kind::Versus => (0..players).map(|player| lab(player..player + 1)).collect(),
            Kind::Solo(_) | Kind::Lesson(_) | Kind::Coop => vec![lab(0..players)],
        };
        Self { rules, variant, lead_in: 0, tick: 0, labs, outcome: None }
    }

    /// `inputs` has one for each player.
    pub(crate) fn step(&mut self, inputs: &[Input]) -> Vec<Happening> {
        let mut news = Vec::new();
        if self.is_over() {
            return news;
        }
        self.labs.iter_mut().for_each(|lab| lab.obey(inputs, &mut news));
        if self.lead_in > 0 {
            self.lead_in -= 1;
            return news;
        }
        self.tick = self.tick.saturating_add(1);
        let is_reading = matches!(inputs, [alone] if alone.is_reading);
        self.labs.iter_mut().for_each(|lab| lab.advance(is_reading, &mut news));
        if self.variant.kind == Kind::Versus {
            self.send_curses(&mut news);
            self.faint_the_lifeless(&mut news);
        }
        self.outcome = self.judge();
        news
    }

    fn judge(&self) -> Option<Outcome> {
        let lab = &self.labs[0];
        if self.lesson().is_some_and(|lesson| lesson.grade(lab, self.tick).is_passed) {
            Some(Outcome::LessonPassed)
        } else if lab.lives == 0 && self.variant.kind != Kind::Versus {
            Some(Outcome::OutOfLives)
        } else {
            (self.ticks_left() == Some(0)).then_some(Outcome::TimeUp)
        }
    }

    /// It changes with each step, the countdown's too.
    pub(crate) fn clock(&self) -> (Tick, Tick) {
        (self.lead_in, self.tick)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub(crate) fn terms(&self) -> &Terms {
        &self.labs[0].terms
    }

    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        let Kind::Lesson(index) = self.variant.kind else { return None };
        Some(&self.rules.lessons[index])
    }

    pub(crate) fn ticks_left(&self) -> Option<Tick> {
        let seconds = match self.variant.kind {
            Kind::Coop => self.rules.coop.seconds,
            Kind::Versus => self.rules.versus.seconds,
            Kind::Solo(_) | Kind::Lesson(_) => return None,
        };
        Some((seconds * TICKS_PER_SECOND).saturating_sub(self.tick))
    }

    /// Those of a lesson or of a team, as things stand. Other games have none.
    pub(crate) fn stars(&self) -> Option<usize> {
        let lab = &self.labs[0];
        let earned = match (self.lesson(), self.variant.kind) {
            (Some(lesson), _) => lesson.grade(lab, self.tick).earned(),
            (_, Kind::Coop) => self.team_targets().map(|target| lab.orders_filled >= target),
            _ => return None,
        };
        Some(earned.into_iter().filter(|&is_earned| is_earned).count())
    }

    /// How many orders a team must fill for each of the stars.
    pub(crate) fn team_targets(&self) -> [u32; MOST_STARS] {
        self.rules.coop.targets(self.players(), self.terms().speed_percent)
    }

    /// From 1. Those with the same score share a place, and the next score has the next place.
    pub(crate) fn place_of(&self, player: usize) -> usize {
        let own = self.seat(player).0.score;
        let scores = self.labs.iter().map(|lab| lab.score);
        1 + scores.filter(|&score| score > own).collect::<BTreeSet<_>>().len()
    }

    /// The rival who is ahead of all the others.
    pub(crate) fn sole_leader(&self) -> Option<usize> {
        let mut leaders = (0..self.players()).filter(|&player| self.place_of(player) == 1);
        leaders.next().filter(|_| leaders.next().is_none() && self.labs.len() > 1)
    }

    pub(crate) fn players(&self) -> usize {
        self.labs.iter().map(|lab| lab.alchemists.len()).sum()
    }

    /// Which of the laboratories is this player's.
    pub(crate) fn lab_index(&self, player: usize) -> usize {
        player.min(self.labs.len() - 1)
    }

    pub(crate) fn seat(&self, player: usize) -> (&Lab, &Alchemist) {
        let lab = &self.labs[self.lab_index(player)];
        (lab, &lab.alchemists[player - lab.alchemists[0].player])
    }

    pub(crate) fn alchemists_mut(&mut self) -> impl Iterator<Item = &mut Alchemist> {
        self.labs.iter_mut().flat_map(|lab| &mut lab.alchemists)
    }
}
