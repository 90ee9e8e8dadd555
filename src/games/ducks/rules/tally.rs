use super::{MAX_PLAYERS, Outcome, Team};

/// The most wins that a match can be played to.
pub(crate) const MAX_WINS: u32 = 99;

/// The score of a match: the first team to `target` wins takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    target: u32,
    wins: [u32; MAX_PLAYERS],
    rounds_played: u32,
    champion: Option<Team>,
}

impl Tally {
    pub(crate) fn first_to(target: u32) -> Self {
        Self { target, wins: [0; MAX_PLAYERS], rounds_played: 0, champion: None }
    }

    pub(crate) fn record(&mut self, outcome: Outcome) {
        self.rounds_played += 1;
        if let Some(team) = outcome.winner() {
            self.wins[team.0.index()] += 1;
            self.champion = (self.wins(team) >= self.target).then_some(team);
        }
    }

    pub(crate) fn target(&self) -> u32 {
        self.target
    }

    pub(crate) fn wins(&self, team: Team) -> u32 {
        self.wins[team.0.index()]
    }

    pub(crate) fn rounds_played(&self) -> u32 {
        self.rounds_played
    }

    pub(crate) fn champion(&self) -> Option<Team> {
        self.champion
    }
}
