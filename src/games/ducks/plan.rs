//! What a match is played with. Every match is checked here, wherever it comes from.

use std::ops::Deref;
use std::sync::Arc;

use super::lineup::Lineup;
use super::rules::{Goal, MAX_CREW, MAX_PLAYERS, MAX_WINS, Rules};
use super::{Arena, Skill};

pub(crate) const DEFAULT_WINS: u32 = 3;

/// What a lobby, the command line, a file or a host asks for.
#[derive(Clone, Debug)]
pub(crate) struct Proposal {
    /// With more than one, each round is drawn from them.
    pub(crate) arenas: Vec<Arena>,
    pub(crate) rules: Arc<Rules>,
    pub(crate) wins: u32,
    pub(crate) lineup: Lineup,
}

/// A proposal that can be played.
#[derive(Clone, Debug)]
pub(crate) struct Plan(Proposal);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unplayable {
    #[error("a match needs two ducks, not {0}")]
    TooFewDucks(usize),
    #[error("a match has room for {MAX_PLAYERS} ducks, not {0}")]
    TooManyDucks(usize),
    #[error("expected two or more players, in order")]
    OutOfOrder,
    #[error("a stage or survival takes 1 to {MAX_CREW} ducks, not {0}")]
    CrewSize(usize),
    #[error("a stage is played by itself, and not in a match")]
    Stage,
    #[error("all the ducks are in one team")]
    OneTeam,
    #[error("not a number of wins")]
    Wins,
    #[error("there is no arena")]
    NoArena,
    /// With the place of that arena.
    #[error("too few starting tiles")]
    TooFewStarts(usize),
}

impl Proposal {
    pub(crate) fn check(self) -> Result<Plan, Unplayable> {
        let Self { arenas, wins, lineup, rules } = &self;
        if !(1..=MAX_WINS).contains(wins) {
            return Err(Unplayable::Wins);
        }
        let is_stage = matches!(&arenas[..], [arena] if arena.is_stage());
        let is_quest = is_stage || rules.goal == Goal::Survival;
        match is_quest {
            true if !(1..=MAX_CREW).contains(&lineup.0.len()) => {
                Err(Unplayable::CrewSize(lineup.0.len()))
            }
            true if is_stage => Ok(()),
            true => Self::check_arenas(1, arenas),
            false => Self::check_room(lineup.0.len(), arenas),
        }?;
        if !lineup.players().is_sorted_by(|a, b| a < b) {
            Err(Unplayable::OutOfOrder)
        } else if !is_quest && !lineup.has_opponents() {
            Err(Unplayable::OneTeam)
        } else {
            Ok(Plan(self))
        }
    }

    /// The part of the check that can be made before it is known who the ducks are.
    pub(crate) fn check_room(ducks: usize, arenas: &[Arena]) -> Result<(), Unplayable> {
        Self::check_count(ducks).and(Self::check_arenas(ducks, arenas))
    }

    fn check_arenas(ducks: usize, arenas: &[Arena]) -> Result<(), Unplayable> {
        match arenas.iter().position(|arena| arena.capacity() < ducks) {
            _ if arenas.iter().any(Arena::is_stage) => Err(Unplayable::Stage),
            Some(place) => Err(Unplayable::TooFewStarts(place)),
            None if arenas.is_empty() => Err(Unplayable::NoArena),
            None => Ok(()),
        }
    }

    pub(crate) fn check_count(ducks: usize) -> Result<(), Unplayable> {
        match ducks {
            0 | 1 => Err(Unplayable::TooFewDucks(ducks)),
            2..=MAX_PLAYERS => Ok(()),
            _ => Err(Unplayable::TooManyDucks(ducks)),
        }
    }
}

impl Plan {
    /// So many people, and bots of these skills by turns on the arena's other starting tiles.
    pub(crate) fn filling(
        arena: &Arena,
        rules: Arc<Rules>,
        people: usize,
        skills: &[Skill],
    ) -> Self {
        let bots = skills.iter().copied().cycle().take(arena.capacity() - people);
        let lineup = Lineup::free_for_all(people, bots);
        let proposal = Proposal { arenas: vec![arena.clone()], rules, wins: DEFAULT_WINS, lineup };
        proposal.check().expect("a level has two to eight starting tiles")
    }
}

impl Deref for Plan {
    type Target = Proposal;

    fn deref(&self) -> &Proposal {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::ducks::lineup::Flag;
    use crate::store::RulesFile;

    #[test]
    fn each_kind_of_unplayable_match_is_refused() {
        let sound = Plan::filling(Arena::default_for(4), Rules::standard(), 1, &[Skill::Easy]).0;
        let refusal = |spoil: fn(&mut Proposal)| {
            let mut proposal = sound.clone();
            spoil(&mut proposal);
            proposal.check().unwrap_err()
        };
        assert_eq!(refusal(|it| it.wins = 0), Unplayable::Wins);
        assert_eq!(refusal(|it| it.lineup.0.truncate(1)), Unplayable::TooFewDucks(1));
        assert_eq!(refusal(|it| it.lineup.0[1] = it.lineup.0[0]), Unplayable::OutOfOrder);
        let one_team =
            |it: &mut Proposal| it.lineup.0.iter_mut().for_each(|duck| duck.flag = Some(Flag::A));
        assert_eq!(refusal(one_team), Unplayable::OneTeam);
        assert_eq!(refusal(|it| it.arenas.clear()), Unplayable::NoArena);
        assert_eq!(
            refusal(|it| it.lineup = Lineup::free_for_all(5, [])),
            Unplayable::TooFewStarts(0)
        );
    }
}
