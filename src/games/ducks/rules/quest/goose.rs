//! Grandma Goose walks to the exit by the shortest way, and waits for whatever is in it.

use crate::base::{Direction, Fixed, Tick, Tile};
use crate::games::ducks::rules::{Event, Fire, Place, Rules, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goose {
    pub(crate) place: Place,
    pub(crate) heading: Direction,
    pub(crate) hearts: u32,
    /// After a fright she cowers, and nothing more can harm her.
    pub(crate) cowers_until: Tick,
}

impl Goose {
    pub(super) fn new(at: Tile, rules: &Rules) -> Self {
        let (place, hearts) = (Place::centre_of(at), rules.quests.goose_hearts);
        Self { place, heading: Direction::Down, hearts, cowers_until: 0 }
    }
}

impl World {
    /// From the tile after hers to the exit, through boxes.
    pub(crate) fn goose_route(&self) -> Vec<Tile> {
        let Some((goose, exit)) = self.quest.goose.zip(self.quest.exit) else { return Vec::new() };
        let steps = self.steps_from(exit);
        let onward = |tile: &Tile| {
            let nearer = tile.neighbours().into_iter().filter(|&next| steps[next] < steps[*tile]);
            nearer.min_by_key(|&next| !self.is_uncovered(next))
        };
        std::iter::successors(Some(goose.place.tile), onward).skip(1).collect()
    }

    pub(super) fn move_goose(&mut self) {
        let Some(mut goose) = self.quest.goose.filter(|goose| self.tick >= goose.cowers_until)
        else {
            return;
        };
        let here = goose.place.tile;
        if goose.place.side().is_none() {
            let Some(&next) = self.goose_route().first() else { return };
            let way = Direction::ALL.into_iter().find(|&way| here.step(way) == next);
            goose.heading = way.unwrap_or(goose.heading);
        }
        let ahead = here.step(goose.heading);
        let is_arriving = goose.place.side() == Some(goose.heading.opposite());
        if is_arriving || self.is_open(ahead) && self.cells[ahead].fire.is_none() {
            goose.place.advance(goose.heading, Fixed::per_tick(self.rules.quests.goose_ticks));
        }
        self.quest.goose = Some(goose);
    }

    pub(super) fn harm_goose(&mut self) {
        let Some(goose) = self.quest.goose.filter(|goose| self.tick >= goose.cowers_until) else {
            return;
        };
        let at = goose.place.tile;
        let hurts = |fire: Fire| fire.culprit.is_none() || self.rules.friendly_fire;
        if self.cells[at].fire.is_some_and(hurts) || self.has_monster_on(at) || self.is_deep(at) {
            let cowers_until = self.tick + 2 * self.rules.toys.recovery_ticks;
            self.quest.goose = Some(Goose { hearts: goose.hearts - 1, cowers_until, ..goose });
            self.events.push(Event::GooseHurt { at });
        }
    }
}
