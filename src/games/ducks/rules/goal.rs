//! What a round is played for, and the last phase of a tick: whether that has been reached.

use serde::{Deserialize, Serialize};

use super::{Event, Team, World};

/// Checksums hold its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    #[default]
    #[serde(alias = "classic")]
    LastTeamStanding = 0,
    Frenzy = 1,
    Paint = 2,
    Egg = 3,
    Football = 4,
    /// All the ducks together, against waves of monsters.
    Survival = 5,
}

impl Goal {
    /// Those of a match.
    pub(crate) const ALL: [Self; 5] =
        [Self::LastTeamStanding, Self::Frenzy, Self::Paint, Self::Egg, Self::Football];

    pub(crate) const WITH_SURVIVAL: [Self; 6] = [
        Self::LastTeamStanding,
        Self::Frenzy,
        Self::Paint,
        Self::Egg,
        Self::Football,
        Self::Survival,
    ];

    /// Of its mode, on the command line.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::LastTeamStanding => "classic",
            Self::Frenzy => "frenzy",
            Self::Paint => "paint",
            Self::Egg => "egg",
            Self::Football => "football",
            Self::Survival => "survival",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
    Won(Team),
    Draw,
}

impl Outcome {
    pub(crate) fn winner(self) -> Option<Team> {
        match self {
            Self::Won(team) => Some(team),
            Self::Draw => None,
        }
    }
}

impl World {
    /// The rules that only one goal has.
    pub(super) fn play_for_goal(&mut self) {
        match self.rules.goal {
            Goal::LastTeamStanding | Goal::Frenzy | Goal::Paint | Goal::Survival => {}
            Goal::Egg => self.play_egg(),
            Goal::Football => self.play_football(),
        }
    }

    pub(super) fn judge_round(&mut self) {
        self.outcome = match self.rules.mode() {
            None if self.is_quest() => self.judge_quest(),
            None => self.judge_last_team_standing(),
            Some(mode) => self.judge_scores(mode.target),
        };
        if let Some(outcome) = self.outcome {
            self.events.push(Event::RoundOver { winner: outcome.winner() });
        }
    }

    fn judge_last_team_standing(&mut self) -> Option<Outcome> {
        let Some(survivor) = self.living_ducks().next().map(|duck| duck.team) else {
            return Some(Outcome::Draw);
        };
        if self.living_ducks().any(|duck| duck.team != survivor) {
            return None;
        }
        let end = *self.grace_end.get_or_insert(self.tick + self.rules.grace_ticks);
        (self.tick >= end).then_some(Outcome::Won(survivor))
    }
}
