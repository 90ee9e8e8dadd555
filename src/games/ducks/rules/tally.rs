use super::{Cause, Event, MAX_PLAYERS, Outcome, Player, Team, World};

/// The most wins that a match can be played to.
pub(crate) const MAX_WINS: u32 = 99;

/// What one duck has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deeds {
    pub(crate) kills: u32,
    /// Itself and its allies.
    pub(crate) own_goals: u32,
    pub(crate) boxes: u32,
}

/// The score of a match: the first team to `target` wins takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    target: u32,
    wins: [u32; MAX_PLAYERS],
    deeds: [Deeds; MAX_PLAYERS],
    rounds_played: u32,
    champion: Option<Team>,
}

impl Tally {
    pub(crate) fn first_to(target: u32) -> Self {
        Self {
            target,
            wins: [0; MAX_PLAYERS],
            deeds: Default::default(),
            rounds_played: 0,
            champion: None,
        }
    }

    /// A death is put down to the bomb whose flame reached the tile last.
    pub(crate) fn count_deeds(&mut self, world: &World, events: &[Event]) {
        for event in events {
            match *event {
                Event::BoxHit { player: Some(player), .. } => self.deeds[player.index()].boxes += 1,
                Event::Death { player, cause: Cause::Flame { by } | Cause::Cart { by } } => {
                    let deeds = &mut self.deeds[by.index()];
                    let is_own = world.duck(player).team == world.duck(by).team;
                    *(if is_own { &mut deeds.own_goals } else { &mut deeds.kills }) += 1;
                }
                _ => {}
            }
        }
    }

    pub(crate) fn deeds(&self, player: Player) -> Deeds {
        self.deeds[player.index()]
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
