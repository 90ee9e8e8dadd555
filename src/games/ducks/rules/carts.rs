//! A duck that steps into a cart rides to the other end of the track, through all that is on it.

use super::{Carried, Cell, Event, Hazard, Place, Player, Terrain, World};
use crate::base::{Direction, Fixed, Grid, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cart {
    pub(crate) place: Place,
    /// At rest, the way in which it will set off.
    pub(crate) heading: Direction,
    /// It rolls only with one.
    pub(crate) rider: Option<Player>,
    /// Where it last rested. Those who only just missed it there come to no harm.
    pub(super) station: Tile,
    /// Its tile before this tick's movement.
    pub(super) came_from: Tile,
}

impl Cart {
    pub(super) fn all_in(cells: &Grid<Cell>) -> Vec<Self> {
        let stations = cells.iter().filter(|(_, cell)| cell.hazard == Some(Hazard::Station));
        let cart = |(tile, _): (Tile, _)| {
            let heading =
                Direction::ALL.into_iter().find(|&way| is_track(cells, tile.step(way)))?;
            let place = Place::centre_of(tile);
            Some(Self { place, heading, rider: None, station: tile, came_from: tile })
        };
        stations.filter_map(cart).collect()
    }

    /// Who has run over something that moved between these tiles in this tick.
    pub(super) fn runs_over(&self, came_from: Tile, tile: Tile) -> Option<Player> {
        let swapped_tiles = self.came_from == tile && self.place.tile == came_from;
        let meets = self.place.tile == tile || swapped_tiles;
        self.rider.filter(|_| meets && self.place.tile != self.station)
    }
}

fn is_track(cells: &Grid<Cell>, tile: Tile) -> bool {
    cells[tile].hazard.is_some_and(Hazard::is_track)
}

impl World {
    pub(crate) fn carts(&self) -> &[Cart] {
        &self.carts
    }

    pub(crate) fn waiting_cart(&self, tile: Tile) -> Option<&Cart> {
        self.carts.iter().find(|cart| cart.rider.is_none() && cart.place.tile == tile)
    }

    /// The tiles that it will roll onto, in order.
    pub(crate) fn track_ahead(&self, cart: &Cart) -> impl Iterator<Item = Tile> + use<'_> {
        let onward = |&(tile, heading): &(Tile, Direction)| {
            self.way_along_track(tile, heading).map(|way| (tile.step(way), way))
        };
        // A closing wall can turn a fork into a ring.
        let most = 2 * self.spiral.len();
        let legs = std::iter::successors(Some((cart.place.tile, cart.heading)), onward);
        legs.skip(1).take(most).map(|(tile, _)| tile)
    }

    /// Straight on, or else round a bend. A fork, like an end, stops it.
    fn way_along_track(&self, tile: Tile, heading: Direction) -> Option<Direction> {
        let leads = |way: &Direction| is_track(&self.cells, tile.step(*way));
        let mut turns =
            Direction::ALL.into_iter().filter(|way| way.is_across(heading)).filter(leads);
        Some(heading).filter(leads).or_else(|| turns.next().filter(|_| turns.next().is_none()))
    }

    pub(super) fn board(&mut self, player: Player) {
        let at = self.duck(player).tile();
        let is_waiting = |cart: &&mut Cart| cart.rider.is_none() && cart.place.tile == at;
        if let Some(cart) = self.carts.iter_mut().find(is_waiting) {
            cart.rider = Some(player);
            self.duck_mut(player).carried = Some(Carried::Cart);
            self.events.push(Event::CartStart { player, at });
        }
    }

    pub(super) fn move_carts(&mut self) {
        for index in 0..self.carts.len() {
            let mut cart = self.carts[index];
            cart.came_from = cart.place.tile;
            if let Some(rider) = cart.rider {
                self.roll(&mut cart, rider);
                let duck = self.duck_mut(rider);
                (duck.place, duck.momentum) = (cart.place, None);
                duck.carried = cart.rider.map(|_| Carried::Cart);
                duck.facing = cart.rider.map_or(duck.facing, |_| cart.heading);
            }
            self.carts[index] = cart;
        }
    }

    fn roll(&mut self, cart: &mut Cart, player: Player) {
        let mut distance = Fixed::per_tick(self.rules.hazards.cart_ticks);
        while distance > Fixed::ZERO {
            let at = cart.place.tile;
            if cart.place.side().is_none() {
                let Some(way) = self.way_along_track(at, cart.heading) else {
                    (cart.rider, cart.station, cart.heading) = (None, at, cart.heading.opposite());
                    return self.events.push(Event::CartStop { player, at });
                };
                cart.heading = way;
            }
            distance = cart.place.advance(cart.heading, distance);
            if cart.place.tile != at {
                self.smash(cart.place.tile, player);
            }
        }
    }

    pub(super) fn smash(&mut self, at: Tile, player: Player) {
        if let Some(bomb) = self.bomb_at(at) {
            self.explode(bomb.id, Some(player));
        }
        let Cell { terrain, fire, .. } = self.cells[at];
        if terrain == Terrain::Box && fire.is_none() {
            self.events.push(Event::BoxHit { player: Some(player), at });
        }
        self.clear_away(at);
    }
}
