//! Who dies in a tick, and of what.

use super::{Cause, Duck, Effect, Event, Monster, Terrain, World};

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
}

fn catches(monster: &Monster, duck: &Duck) -> bool {
    let swapped_tiles = monster.came_from == duck.tile() && monster.place.tile == duck.came_from;
    monster.place.tile == duck.tile() || swapped_tiles
}
