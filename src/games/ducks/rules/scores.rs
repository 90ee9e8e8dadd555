//! The goals that are played for points: who is ahead, and who has won.

use super::{Event, Goal, Outcome, Player, Team, World};

impl World {
    pub(crate) fn teams(&self) -> impl Iterator<Item = Team> + Clone {
        self.ducks.iter().filter(|duck| duck.team.0 == duck.player).map(|duck| duck.team)
    }

    /// Kills, painted tiles, ticks with the egg, or goals.
    pub(crate) fn score(&self, team: Team) -> u32 {
        self.scores[team.0.index()]
    }

    pub(super) fn score_mut(&mut self, team: Team) -> &mut u32 {
        &mut self.scores[team.0.index()]
    }

    pub(crate) fn points_behind(&self, team: Team) -> u32 {
        self.scores.into_iter().max().unwrap_or(0) - self.score(team)
    }

    /// `None` while the best are level.
    pub(crate) fn leader(&self) -> Option<Team> {
        let mut best = self.teams().filter(|&team| self.points_behind(team) == 0);
        best.next().filter(|_| best.next().is_none())
    }

    /// Whether the time is up, and play goes on until one team is ahead.
    pub(crate) fn is_in_overtime(&self) -> bool {
        self.rules.mode().is_some() && self.tick > self.rules.round_ticks
    }

    pub(super) fn score_kill(&mut self, victim: Player, by: Player) {
        let team = self.duck(by).team;
        let is_own = team == self.duck(victim).team;
        match self.rules.goal {
            Goal::Frenzy if is_own => *self.score_mut(team) = self.score(team).saturating_sub(1),
            Goal::Frenzy => *self.score_mut(team) += 1,
            Goal::Paint if !is_own => self.splash(self.duck(victim).tile(), by),
            _ => {}
        }
    }

    pub(super) fn judge_scores(&mut self, target: u32) -> Option<Outcome> {
        let (leader, full_time) = (self.leader(), self.rules.round_ticks);
        if let Some(team) = leader.filter(|_| leader != self.last_leader) {
            self.last_leader = leader;
            self.events.push(Event::Lead { team });
        }
        if self.tick == full_time {
            self.events.push(if leader.is_some() { Event::TimeUp } else { Event::Overtime });
        }
        match leader {
            Some(team) if self.tick >= full_time || target > 0 && self.score(team) >= target => {
                Some(Outcome::Won(team))
            }
            _ => {
                (self.tick >= full_time + self.rules.modes.overtime_ticks).then_some(Outcome::Draw)
            }
        }
    }
}
