//! How ducks move: along the lanes, and round corners without ever catching on one.

use super::{Buttons, Carried, Duck, Effect, Event, Hazard, Place, Player, Terrain, World};
use crate::base::{Direction, Fixed, Tick, Tile};

impl World {
    pub(super) fn move_ducks(&mut self) {
        self.living_players().for_each(|player| self.move_duck(player));
    }

    fn move_duck(&mut self, player: Player) {
        self.duck_mut(player).came_from = self.duck(player).tile();
        match self.duck(player).carried {
            None => self.walk(player),
            Some(Carried::Leap { lands_at, .. }) if lands_at <= self.tick => self.land(player),
            Some(_) => {}
        }
    }

    /// How many ticks the duck takes for a tile like this one.
    pub(crate) fn pace_on(&self, duck: &Duck, tile: Tile) -> Tick {
        let own = duck.ticks_per_tile(&self.rules);
        let sinks = self.cells[tile].hazard == Some(Hazard::Quicksand) && !duck.has(Effect::Ghost);
        if sinks { own.max(self.rules.hazards.quicksand_ticks) } else { own }
    }

    fn walk(&mut self, player: Player) {
        let stride = Fixed::per_tick(self.pace_on(self.duck(player), self.duck(player).tile()));
        let duck = self.duck_mut(player);
        duck.facing = wishes(duck).next().unwrap_or(duck.facing);

        let walked = self.travel(player, stride, Self::heading);
        let duck = self.duck_mut(player);
        duck.facing = walked.unwrap_or(duck.facing);
        duck.momentum = walked;
        let has_arrived = walked.is_none() || duck.place.side().is_none();
        if let Some(way) = wishes(duck).next().filter(|_| has_arrived) {
            self.kick(player, way);
        }
        // At most one border a tick, or the duck could be carried past a monster.
        if self.duck(player).came_from == self.duck(player).tile() {
            self.travel(player, Fixed::per_tick(self.rules.belt_ticks), Self::belt_heading);
        }
        let (from, at) = (self.duck(player).came_from, self.duck(player).tile());
        if let Some(way) = Direction::ALL.into_iter().find(|&way| from.step(way) == at) {
            self.enter_hazard(player, way);
        }
        self.end_blocked_charge(player);
    }

    /// Returns the way that the duck went last, if it moved.
    fn travel(
        &mut self,
        player: Player,
        mut distance: Fixed,
        steer: fn(&Self, &Duck) -> Option<Direction>,
    ) -> Option<Direction> {
        let mut last = None;
        for _ in 0..Place::MAX_LEGS {
            let Some(heading) = steer(self, self.duck(player)) else { break };
            distance = self.duck_mut(player).place.advance(heading, distance);
            last = Some(heading);
            if distance == Fixed::ZERO {
                break;
            }
        }
        last
    }

    /// An opening from the duck's own tile beats making the best of a blocked direction.
    fn heading(&self, duck: &Duck) -> Option<Direction> {
        self.skid(duck)
            .or_else(|| wishes(duck).find_map(|wish| self.through_opening(duck, wish)))
            .or_else(|| wishes(duck).find_map(|wish| self.despite_block(duck, wish)))
    }

    fn through_opening(&self, duck: &Duck, wish: Direction) -> Option<Direction> {
        self.can_enter(duck, duck.tile().step(wish)).then(|| duck.place.heading_for(wish))
    }

    /// Walks up to the obstacle, or slips round it if the duck overlaps a lane that is open.
    fn despite_block(&self, duck: &Duck, wish: Direction) -> Option<Direction> {
        let side = duck.place.side()?;
        if !side.is_across(wish) {
            return (side != wish).then_some(wish);
        }
        let beside = duck.tile().step(side);
        (self.can_enter(duck, beside) && self.can_enter(duck, beside.step(wish))).then_some(side)
    }

    fn can_enter(&self, duck: &Duck, tile: Tile) -> bool {
        let terrain = self.cells[tile].terrain;
        let floats_through = terrain == Terrain::Floor || terrain.is_obstacle();
        if duck.has(Effect::Ghost) { floats_through } else { self.is_open(tile) }
    }

    /// Ghosts float over every hazard.
    pub(crate) fn hazard_under(&self, duck: &Duck) -> Option<Hazard> {
        self.cells[duck.tile()].hazard.filter(|_| !duck.has(Effect::Ghost))
    }

    /// The way that ice or a charge takes the duck, whatever it presses.
    pub(crate) fn skid(&self, duck: &Duck) -> Option<Direction> {
        let on_ice = duck.momentum.filter(|_| self.hazard_under(duck) == Some(Hazard::Ice));
        let way = duck.has(Effect::Charge).then_some(duck.facing).or(on_ice)?;
        match duck.place.side() {
            Some(side) if side != way => (side == way.opposite()).then_some(way),
            _ => self.is_open(duck.tile().step(way)).then_some(way),
        }
    }

    /// A belt does not pull back a duck that is walking off its side.
    fn belt_heading(&self, duck: &Duck) -> Option<Direction> {
        let Some(Hazard::Belt(way)) = self.hazard_under(duck) else { return None };
        let is_crossing = duck.momentum.is_some_and(|own| own.is_across(way));
        let arriving = (duck.place.side() == Some(way.opposite())).then_some(way);
        self.through_opening(duck, way).or(arriving).filter(|_| !is_crossing)
    }

    /// For a duck that has just come onto its tile, going this way.
    pub(super) fn enter_hazard(&mut self, player: Player, way: Direction) {
        let duck = self.duck(player);
        match self.hazard_under(duck) {
            Some(Hazard::Tunnel { exit, .. }) if self.is_open(exit) => {
                self.events.push(Event::Tunnel { player, from: duck.tile(), at: exit });
                self.duck_mut(player).place = Place::centre_of(exit);
            }
            Some(Hazard::Trampoline) => self.leap(player, way),
            Some(Hazard::Rails | Hazard::Station) => self.board(player),
            _ => {}
        }
    }
}

/// The held directions, newest first.
///
/// Of two opposites only the newer counts: falling back on the older would take the duck just far
/// enough for the newer to be open again, and it would shiver on the spot.
fn wishes(duck: &Duck) -> impl Iterator<Item = Direction> + use<> {
    let (held, order) = (if duck.is_busy() { Buttons::NONE } else { duck.held }, duck.press_order);
    let mut held_directions = order.into_iter().filter(move |&way| held.has(Buttons::toward(way)));
    let newest = held_directions.next();
    let across = held_directions.find(|way| newest.is_some_and(|newest| newest.is_across(*way)));
    newest.into_iter().chain(across)
}
