use super::{Duck, Event, Goal, MAX_PLAYERS, Outcome, Player, Team, World};
use crate::base::Tick;

/// The most wins that a match can be played to.
pub(crate) const MAX_WINS: u32 = 99;

/// What one duck has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deeds {
    pub(crate) kills: u32,
    /// Itself and its allies.
    pub(crate) own_goals: u32,
    pub(crate) boxes: u32,
    pub(crate) deaths: u32,
    pub(crate) pickups: u32,
    /// Those of its kills that it made from a cart on the wall.
    pub(crate) cart_kills: u32,
    /// Punches too.
    pub(crate) throws: u32,
    pub(crate) goals: u32,
    pub(crate) tiles_painted: u32,
    pub(crate) eggs_taken: u32,
}

/// The score of a match: the first team to `target` wins takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    target: u32,
    wins: [u32; MAX_PLAYERS],
    deeds: [Deeds; MAX_PLAYERS],
    /// Of the last round that was played to its end.
    last_scores: [u32; MAX_PLAYERS],
    /// Over all rounds: the points, or where there are none, the ducks that a team has outlived.
    merits: [u32; MAX_PLAYERS],
    rounds_played: u32,
    champion: Option<Team>,
}

impl Tally {
    pub(crate) fn first_to(target: u32) -> Self {
        Self {
            target,
            wins: [0; MAX_PLAYERS],
            deeds: Default::default(),
            last_scores: [0; MAX_PLAYERS],
            merits: [0; MAX_PLAYERS],
            rounds_played: 0,
            champion: None,
        }
    }

    /// `events` have just led to `world`.
    pub(crate) fn count_deeds(&mut self, world: &World, events: &[Event]) {
        for event in events {
            match *event {
                Event::BoxHit { player: Some(player), .. } => self.of(player).boxes += 1,
                Event::Pickup { player, item } if !item.is_curse() => self.of(player).pickups += 1,
                Event::Punch { player, .. } | Event::Lift { player, .. } => {
                    self.of(player).throws += 1
                }
                Event::Paint { player, .. } => self.of(player).tiles_painted += 1,
                Event::EggTaken { player } => self.of(player).eggs_taken += 1,
                Event::Goal { player, against, .. } if against == world.duck(player).team => {
                    self.of(player).own_goals += 1
                }
                Event::Goal { player, .. } => self.of(player).goals += 1,
                Event::Death { player, cause } => {
                    self.of(player).deaths += 1;
                    cause
                        .culprit()
                        .into_iter()
                        .for_each(|by| self.count_kill(player, by, world, events));
                }
                Event::RoundOver { .. } => self.count_round(world),
                _ => {}
            }
        }
    }

    fn count_round(&mut self, world: &World) {
        self.last_scores = world.scores;
        let end_of = |duck: &Duck| duck.died_at.unwrap_or(Tick::MAX);
        for team in world.teams() {
            let (own, others): (Vec<_>, Vec<_>) =
                world.ducks().iter().partition(|duck| duck.team == team);
            let last = own.into_iter().map(end_of).max();
            let outlived =
                others.into_iter().filter(|duck| Some(end_of(duck)) < last).count() as u32;
            self.merits[team.0.index()] +=
                if world.rules().mode().is_some() { world.score(team) } else { outlived };
        }
    }

    /// Higher for more wins, and among equal wins for more merit.
    pub(crate) fn rank(&self, team: Team) -> u32 {
        const A_WIN: u32 = 1_000_000;
        self.wins(team) * A_WIN + self.merits[team.0.index()].min(A_WIN - 1)
    }

    fn count_kill(&mut self, victim: Player, by: Player, world: &World, events: &[Event]) {
        if world.duck(victim).team == world.duck(by).team {
            // In football the words mean a ball in one's own net.
            return self.of(by).own_goals += u32::from(world.rules().goal != Goal::Football);
        }
        let is_revival =
            |event: &Event| matches!(event, Event::Respawn { player, .. } if *player == by);
        let was_revived = world.rules().mode().is_none() && events.iter().any(is_revival);
        self.of(by).kills += 1;
        self.of(by).cart_kills += u32::from(world.avenger(by).is_some() || was_revived);
    }

    fn of(&mut self, player: Player) -> &mut Deeds {
        &mut self.deeds[player.index()]
    }

    pub(crate) fn deeds(&self, player: Player) -> Deeds {
        self.deeds[player.index()]
    }

    pub(crate) fn last_score(&self, team: Team) -> u32 {
        self.last_scores[team.0.index()]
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
