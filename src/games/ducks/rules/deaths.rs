//! The last phases of a tick: who dies, and whether that ends the round.

use serde::{Deserialize, Serialize};

use super::{Cause, Duck, Effect, Event, Monster, Team, Terrain, World};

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
    pub(super) fn resolve_deaths(&mut self) {
        for player in self.living_players() {
            if let Some(cause) = self.cause_of_death(self.duck(player)) {
                self.duck_mut(player).died_at = Some(self.tick);
                self.light_fuses_of(player);
                self.events.push(Event::Death { player, cause });
            }
        }
        let is_killed = |monster: &mut Monster| {
            let cell = &self.cells[monster.place.tile];
            cell.fire.is_some() || cell.terrain == Terrain::Sealed
        };
        for Monster { kind, place, .. } in self.monsters.extract_if(.., is_killed) {
            self.events.push(Event::MonsterDeath { kind, at: place.tile });
        }
    }

    fn cause_of_death(&self, duck: &Duck) -> Option<Cause> {
        if duck.entombed || self.cells[duck.tile()].terrain == Terrain::Sealed {
            Some(Cause::Wall)
        } else if duck.has(Effect::Invincible) {
            None
        } else if let Some(fire) = self.cells[duck.tile()].fire {
            Some(Cause::Flame { by: fire.owner })
        } else {
            self.monsters.iter().any(|monster| catches(monster, duck)).then_some(Cause::Monster)
        }
    }

    pub(super) fn judge_round(&mut self) {
        let mut teams = self.living_ducks().map(|duck| duck.team);
        let first = teams.next();
        let is_contested = teams.any(|team| Some(team) != first);
        drop(teams);
        self.outcome = match first {
            None => Some(Outcome::Draw),
            Some(_) if is_contested => None,
            Some(survivor) => {
                let end = *self.grace_end.get_or_insert(self.tick + self.rules.grace_ticks);
                (self.tick >= end).then_some(Outcome::Won(survivor))
            }
        };
        self.events.extend(self.outcome.map(|end| Event::RoundOver { winner: end.winner() }));
    }
}

fn catches(monster: &Monster, duck: &Duck) -> bool {
    let swapped_tiles = monster.came_from == duck.tile() && monster.place.tile == duck.came_from;
    monster.place.tile == duck.tile() || swapped_tiles
}
