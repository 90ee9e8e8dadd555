//! Who dies in a tick, and of what.

use super::{Cart, Cause, Duck, Effect, Event, Monster, Player, Terrain, World};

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
            let is_hit =
                |cart: &Cart| cart.runs_over(monster.came_from, monster.place.tile).is_some();
            cell.fire.is_some() || cell.terrain == Terrain::Sealed || self.carts.iter().any(is_hit)
        };
        for Monster { kind, place, .. } in self.monsters.extract_if(.., is_killed) {
            self.events.push(Event::MonsterDeath { kind, at: place.tile });
        }
        self.carts.retain(|cart| self.cells[cart.place.tile].terrain != Terrain::Sealed);
    }

    fn cause_of_death(&self, duck: &Duck) -> Option<Cause> {
        if duck.entombed || self.cells[duck.tile()].terrain == Terrain::Sealed {
            Some(Cause::Wall)
        } else if duck.has(Effect::Invincible) || duck.carried.is_some() {
            None
        } else if let Some(fire) = self.cells[duck.tile()].fire {
            Some(fire.owner.map_or(Cause::Cannon, |by| Cause::Flame { by }))
        } else if let Some(by) = self.driver_over(duck) {
            Some(Cause::Cart { by })
        } else {
            self.monsters.iter().any(|monster| catches(monster, duck)).then_some(Cause::Monster)
        }
    }

    fn driver_over(&self, duck: &Duck) -> Option<Player> {
        let mut carts = self.carts.iter().filter(|_| !duck.has(Effect::Ghost));
        carts.find_map(|cart| cart.runs_over(duck.came_from, duck.tile()))
    }
}

fn catches(monster: &Monster, duck: &Duck) -> bool {
    let swapped_tiles = monster.came_from == duck.tile() && monster.place.tile == duck.came_from;
    monster.place.tile == duck.tile() || swapped_tiles
}
