//! A round that the ducks play together: a stage of an adventure, or survival.

mod attacks;
mod beacons;
mod boss;
mod dens;
mod digest;
mod ducklings;
mod flood;
mod goose;
mod revival;
mod waves;

use std::sync::Arc;

pub(crate) use self::attacks::Blow;
pub(crate) use self::beacons::Beacon;
pub(crate) use self::boss::{Act, Boss};
pub(crate) use self::dens::Portal;
pub(crate) use self::ducklings::{Duckling, Whereabouts};
pub(crate) use self::goose::Goose;
pub(crate) use self::waves::Waves;

use self::beacons::Barrel;
use self::dens::Dens;
use self::flood::Flood;
use super::{Event, Goal, Level, MAX_PLAYERS, Objective, Outcome, Terrain, Thing, World};
use crate::base::{Tick, Tile};

/// In a match it is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Quest {
    /// `None` in survival too.
    pub(crate) objective: Option<Objective>,
    /// Once the objective is met, the exit is open.
    pub(crate) is_met: bool,
    pub(crate) exit: Option<Tile>,
    /// These two lie there until a duck takes them.
    pub(crate) key: Option<Tile>,
    pub(crate) feather: Option<Tile>,
    pub(crate) has_feather: bool,
    pub(crate) ducklings: Vec<Duckling>,
    pub(crate) beacons: Vec<Beacon>,
    barrels: Vec<Barrel>,
    pub(crate) goose: Option<Goose>,
    flood: Option<Arc<Flood>>,
    dens: Option<Dens>,
    pub(crate) portals: Vec<Portal>,
    pub(crate) boss: Option<Boss>,
    pub(crate) blows: Vec<Blow>,
    pub(crate) waves: Option<Waves>,
    /// By player: for how long a friend has been with the fallen duck.
    tended_for: [Tick; MAX_PLAYERS],
    pub(crate) falls: u32,
    pub(crate) kills: u32,
}

impl World {
    pub(crate) fn quest(&self) -> &Quest {
        &self.quest
    }

    pub(crate) fn is_quest(&self) -> bool {
        self.quest.objective.is_some() || self.quest.waves.is_some()
    }

    pub(super) fn lay_out_quest(&mut self, level: &Level) {
        if self.rules.goal == Goal::Survival {
            self.monsters.clear();
            self.quest.waves = Some(Waves::new(&self.rules));
        }
        let Some(stage) = &level.stage else { return };
        let one = |thing| level.places_of(thing).next();
        self.quest = Quest {
            objective: Some(stage.goal),
            exit: one(Thing::Exit),
            key: one(Thing::Key),
            feather: one(Thing::Feather),
            ducklings: level.places_of(Thing::Duckling).map(Duckling::new).collect(),
            beacons: level.places_of(Thing::Beacon).map(Beacon::new).collect(),
            barrels: level.places_of(Thing::Barrel).map(Barrel::new).collect(),
            goose: one(Thing::Goose).map(|at| Goose::new(at, &self.rules)),
            flood: Flood::of(level, stage, &self.rules).map(Arc::new),
            dens: Dens::of(level, stage),
            boss: one(Thing::Boss)
                .zip(stage.boss.as_ref())
                .map(|(at, plan)| self.new_boss(plan, at)),
            ..Quest::default()
        };
        for (tile, thing) in level.things.iter() {
            if let Some(Thing::Item(item)) = *thing {
                self.cells[tile].item = Some(item);
            }
        }
        self.restock_barrels();
    }

    /// Before the tick's deaths.
    pub(super) fn move_quest(&mut self) {
        if self.is_quest() {
            self.move_boss();
            self.land_blows();
            self.move_goose();
            self.raise_flood();
            self.stir_dens();
            self.send_waves();
            self.open_portals();
            self.restock_barrels();
            self.cool_beacons();
        }
    }

    /// After them.
    pub(super) fn play_quest(&mut self) {
        if self.is_quest() {
            self.burn_boss();
            self.harm_goose();
            self.lead_ducklings();
            self.collect_finds();
            self.tend_the_fallen();
        }
    }

    /// Whether what lies there is no longer under a box.
    pub(crate) fn is_uncovered(&self, tile: Tile) -> bool {
        self.cells[tile].terrain != Terrain::Box
    }

    fn is_trodden_on(&self, tile: Tile) -> bool {
        self.is_uncovered(tile)
            && self.living_ducks().any(|duck| duck.tile() == tile && duck.carried.is_none())
    }

    fn collect_finds(&mut self) {
        if let Some(at) = self.quest.key.filter(|&at| self.is_trodden_on(at)) {
            self.quest.key = None;
            self.events.push(Event::Key { at });
        }
        if let Some(at) = self.quest.feather.filter(|&at| self.is_trodden_on(at)) {
            (self.quest.feather, self.quest.has_feather) = (None, true);
            self.events.push(Event::Feather { at });
        }
    }

    /// Whether the water has covered something that is still needed.
    pub(crate) fn has_flood_won(&self) -> bool {
        let quest = &self.quest;
        let ducklings =
            quest.ducklings.iter().filter(|one| one.whereabouts == Whereabouts::Waiting);
        let beacons = quest.beacons.iter().filter(|_| !quest.is_met).map(|beacon| beacon.tile);
        let mut needed =
            ducklings.map(|one| one.tile).chain(beacons).chain(quest.key).chain(quest.exit);
        needed.any(|tile| self.is_deep(tile))
    }

    fn meets(&self, objective: Objective) -> bool {
        let quest = &self.quest;
        match objective {
            Objective::Monsters => self.monsters.is_empty(),
            Objective::Ducklings => quest.ducklings.iter().all(Duckling::is_safe),
            Objective::Key => quest.key.is_none(),
            Objective::Beacons => self.are_beacons_chained(),
            Objective::Escort => quest.goose.map(|goose| goose.place.tile) == quest.exit,
            Objective::Flood => self.flood_ends_in() == Some(0),
            Objective::Boss => quest.boss.as_ref().is_some_and(|boss| boss.act == Act::Beaten),
            Objective::Exit => true,
        }
    }

    /// A stage that is lost counts as a draw, which is a loss for everyone.
    pub(super) fn judge_quest(&mut self) -> Option<Outcome> {
        let has_lost_goose = self.quest.goose.is_some_and(|goose| goose.hearts == 0);
        if self.living_ducks().next().is_none() || has_lost_goose || self.has_flood_won() {
            return Some(Outcome::Draw);
        }
        let objective = self.quest.objective?;
        let way_out = self.quest.exit.filter(|_| objective != Objective::Escort);
        if !self.quest.is_met && self.meets(objective) {
            self.quest.is_met = true;
            self.events.extend(way_out.filter(|_| self.tick > 0).map(|at| Event::ExitOpen { at }));
        }
        let is_out = self.quest.is_met && way_out.is_none_or(|exit| self.is_trodden_on(exit));
        is_out.then_some(Outcome::Won(self.ducks[0].team))
    }
}
