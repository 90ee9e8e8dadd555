//! Turning the first step of a route into a direction key.

use super::search::Step;
use crate::base::{Direction, Tick};
use crate::games::ducks::rules::{Duck, Hazard, World};

/// Nobody turns round twice in less than this.
const QUICKEST_TURN: Tick = 6;

#[derive(Clone, Debug, Default)]
pub(super) struct Steering {
    /// `None` is to stand in the middle of its tile.
    pub(super) step: Option<Step>,
    /// The way that it last turned round to, and until when it will not turn back.
    turned: Option<(Direction, Tick)>,
}

impl Steering {
    pub(super) fn key(&mut self, world: &World, me: &Duck) -> Option<Direction> {
        let (wish, now) = (self.wish(world, me)?, world.tick());
        let heading = by_the_middle(me, wish);
        if self.turned.is_some_and(|(way, until)| now < until && heading == way.opposite()) {
            return None;
        }
        if !self.turns_round(world, me) {
            return Some(wish);
        }
        self.turned = Some((heading, now + QUICKEST_TURN));
        // Ice throws back a duck that turns round on its very edge, unless it stops for a tick.
        let is_on_edge = world.cells()[me.tile().step(wish)].hazard == Some(Hazard::Ice);
        (!is_on_edge).then_some(wish)
    }

    pub(super) fn turns_round(&self, world: &World, me: &Duck) -> bool {
        let heading = self.wish(world, me).map(|wish| by_the_middle(me, wish));
        world.skid(me).is_none() && me.momentum.is_some_and(|way| heading == Some(way.opposite()))
    }

    fn wish(&self, world: &World, me: &Duck) -> Option<Direction> {
        let to_centre = me.place.offset().whole_ticks(me.ticks_per_tile(world.rules()));
        match self.step {
            Some(step) if world.tick() >= step.from => Some(step.way),
            _ => me.place.side().filter(|_| to_centre > 0).map(Direction::opposite),
        }
    }
}

/// The way that the duck moves first. It turns a corner only in the middle of a tile.
fn by_the_middle(duck: &Duck, wish: Direction) -> Direction {
    duck.place.side().filter(|side| side.is_across(wish)).map_or(wish, Direction::opposite)
}
