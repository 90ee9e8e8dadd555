//! Who dies in a tick, and of what.

use super::{Cart, Cause, Duck, Effect, Event, Fire, Monster, MonsterKind, Player, Terrain, World};

impl World {
    pub(super) fn resolve_deaths(&mut self) {
        for player in self.living_players() {
            if let Some(cause) = self.cause_of_death(self.duck(player))
                && (cause == Cause::Wall || !self.absorb_hit(player))
            {
                self.kill(player, cause);
            }
        }
        self.singe_monsters();
        let mut monsters = std::mem::take(&mut self.monsters);
        let is_killed = |monster: &mut Monster| {
            let cell = &self.cells[monster.place.tile];
            let is_hit =
                |cart: &Cart| cart.runs_over(monster.came_from, monster.place.tile).is_some();
            cell.fire.is_some() && !monster.is_fireproof()
                || monster.has_burst()
                || cell.terrain == Terrain::Sealed
                || self.is_deep(monster.place.tile)
                || !monster.is_out_of_reach() && self.carts.iter().any(is_hit)
        };
        let killed: Vec<_> = monsters.extract_if(.., is_killed).collect();
        self.monsters = monsters;
        killed.iter().for_each(|monster| self.slay(monster));
        self.carts.retain(|cart| self.cells[cart.place.tile].terrain != Terrain::Sealed);
    }

    fn slay(&mut self, monster: &Monster) {
        let (kind, at) = (monster.kind, monster.place.tile);
        self.events.push(Event::MonsterDeath { kind, at });
        self.quest.kills += u32::from(self.is_quest());
        if kind == MonsterKind::Splitter && self.cells[at].fire.is_some() {
            self.split(monster);
        }
    }

    fn kill(&mut self, player: Player, cause: Cause) {
        self.duck_mut(player).died_at = Some(self.tick);
        self.quest.falls += u32::from(self.is_quest());
        self.light_fuses_of(player);
        self.events.push(Event::Death { player, cause });
        self.scatter(player);
        self.await_cart(player);
        self.await_respawn(player);
        if let Some(by) = cause.culprit() {
            self.score_kill(player, by);
            if self.duck(by).team != self.duck(player).team {
                self.revive(by, self.duck(player).tile());
            }
        }
    }

    /// Without friendly fire, only a duck's own flames and its enemies' hurt it.
    pub(crate) fn can_hurt(&self, by: Player, duck: &Duck) -> bool {
        self.rules.friendly_fire || by == duck.player || self.duck(by).team != duck.team
    }

    fn cause_of_death(&self, duck: &Duck) -> Option<Cause> {
        let hurts = |fire: &Fire| fire.culprit.is_none_or(|by| self.can_hurt(by, duck));
        if duck.entombed || self.cells[duck.tile()].terrain == Terrain::Sealed {
            Some(Cause::Wall)
        } else if duck.has(Effect::Invincible) || duck.has(Effect::Shell) || duck.carried.is_some()
        {
            None
        } else if let Some(fire) = self.cells[duck.tile()].fire.filter(hurts) {
            Some(fire.culprit.map_or(Cause::Cannon, |by| Cause::Flame { by }))
        } else if let Some(by) = self.driver_over(duck).filter(|&by| self.can_hurt(by, duck)) {
            Some(Cause::Cart { by })
        } else if self.is_deep(duck.tile()) {
            Some(Cause::Flood)
        } else if self.is_struck(duck.tile()) || self.is_under_boss(duck.tile()) {
            Some(Cause::Boss)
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
    (monster.place.tile == duck.tile() || swapped_tiles) && !monster.is_out_of_reach()
}
