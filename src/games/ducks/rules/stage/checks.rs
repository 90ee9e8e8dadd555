//! Whether a stage has all that its goal needs, within reach, and nothing that would be ignored.

use super::{Objective, Stage, Thing};
use crate::base::{Direction, Grid, Tile};
use crate::games::ducks::rules::{Flaw, Hazard, Item, Level, MonsterKind, Terrain};
use crate::lang::{Msg, Text};

/// The longest throw of a trampoline.
const LEAP: usize = 4;

impl Objective {
    /// The things that belong to this goal alone.
    pub(crate) fn own_things(self) -> &'static [Thing] {
        match self {
            Self::Monsters | Self::Flood | Self::Exit => &[],
            Self::Ducklings => &[Thing::Duckling],
            Self::Key => &[Thing::Key],
            Self::Beacons => &[Thing::Beacon],
            Self::Escort => &[Thing::Goose],
            Self::Boss => &[Thing::Boss],
        }
    }

    fn other_needs(self) -> &'static [Thing] {
        match self {
            Self::Monsters | Self::Beacons | Self::Boss => &[],
            Self::Ducklings | Self::Key | Self::Escort | Self::Exit => &[Thing::Exit],
            Self::Flood => &[Thing::Spring, Thing::HighGround],
        }
    }

    fn allows(self, thing: Thing) -> bool {
        let is_anothers = |other: Self| other != self && other.own_things().contains(&thing);
        let is_endless = self == Self::Monsters && thing == Thing::Den;
        !Self::ALL.into_iter().any(is_anothers) && !is_endless
    }
}

fn about(thing: Thing, at: Option<Tile>, cause: Msg) -> Flaw {
    let layer = if at.is_some() { "things" } else { "stage" };
    let cause = cause.with("thing", Text::from(thing.name())).quoting("symbol", thing.symbol());
    Flaw { layer, at, cause }
}

impl Level {
    /// Where each of this kind is, row by row.
    pub(crate) fn places_of(&self, thing: Thing) -> impl Iterator<Item = Tile> {
        self.things.iter().filter(move |(_, it)| **it == Some(thing)).map(|(tile, _)| tile)
    }

    pub(in crate::games::ducks::rules) fn check_stage(&self) -> Result<(), Flaw> {
        let mut things = self.things.iter().filter_map(|(tile, thing)| Some((tile, (*thing)?)));
        let Some(stage) = &self.stage else {
            let stray = |(at, thing)| about(thing, Some(at), Msg::FILE_THING_NEEDS_STAGE);
            return things.next().map(stray).map_or(Ok(()), Err);
        };
        if let Some((at, thing)) = things.find(|&(_, thing)| !stage.goal.allows(thing)) {
            return Err(about(thing, Some(at), Msg::FILE_THING_OF_OTHER_GOAL));
        }
        self.check_needs(stage)?;
        self.check_ways()?;
        self.check_targets(stage)
    }

    fn check_needs(&self, stage: &Stage) -> Result<(), Flaw> {
        let Stage { goal, dens, flood, boss, .. } = stage;
        let planned = [
            (Thing::Den, dens.is_some()),
            (Thing::Spring, flood.is_some()),
            (Thing::Boss, boss.is_some()),
        ];
        let planned =
            planned.into_iter().filter_map(|(thing, is_planned)| is_planned.then_some(thing));
        let mut needs = goal.own_things().iter().chain(goal.other_needs()).copied().chain(planned);
        let flaw = |cause: Msg| Err(Flaw { layer: "stage", at: None, cause: cause.into() });
        match needs.find(|&thing| self.places_of(thing).next().is_none()) {
            Some(thing) => Err(about(thing, None, Msg::FILE_THING_MISSING)),
            None if *goal == Objective::Boss && boss.is_none() => flaw(Msg::FILE_BOSS_MISSING),
            None if *goal == Objective::Monsters && self.monsters.is_empty() => {
                flaw(Msg::FILE_MONSTERS_MISSING)
            }
            None => Ok(()),
        }
    }

    fn check_ways(&self) -> Result<(), Flaw> {
        let starts = self.starts.iter().map(|&(_, start)| start);
        let of_ducks = starts.map(|start| self.reach_from(start, true));
        for reached in of_ducks {
            let wanted = [Thing::Exit, Thing::Key, Thing::Duckling, Thing::Feather, Thing::Boss];
            for thing in wanted {
                if let Some(at) = self.places_of(thing).find(|&tile| !reached[tile]) {
                    return Err(about(thing, Some(at), Msg::FILE_THING_OUT_OF_REACH));
                }
            }
        }
        let is_shut_in = |&goose: &Tile| {
            let reached = self.reach_from(goose, false);
            self.places_of(Thing::Exit).any(|exit| !reached[exit])
        };
        let stranded = self.places_of(Thing::Goose).find(is_shut_in);
        stranded.map_or(Ok(()), |at| Err(about(Thing::Goose, Some(at), Msg::FILE_GOOSE_WAY)))
    }

    /// What need only be reached by a flame, and the high ground, of which some is enough.
    fn check_targets(&self, stage: &Stage) -> Result<(), Flaw> {
        let reached = self.reach_from(self.starts[0].1, true);
        if stage.goal == Objective::Flood
            && self.places_of(Thing::HighGround).all(|tile| !reached[tile])
        {
            let at = self.places_of(Thing::HighGround).next();
            return Err(about(Thing::HighGround, at, Msg::FILE_THING_OUT_OF_REACH));
        }
        let is_at_hand =
            |item| stage.kit.contains(&item) || self.places_of(Thing::Item(item)).next().is_some();
        let has_cannon =
            self.hazards.iter().any(|(_, hazard)| matches!(hazard, Some(Hazard::Cannon(_))));
        if has_cannon || [Item::Punch, Item::Glove].into_iter().any(is_at_hand) {
            return Ok(());
        }
        if let Some(at) = self.places_of(Thing::Beacon).find(|&tile| !reached[tile]) {
            return Err(about(Thing::Beacon, Some(at), Msg::FILE_THING_OUT_OF_REACH));
        }
        let is_walled_in = |&&(kind, at): &&(MonsterKind, Tile)| {
            stage.goal == Objective::Monsters
                && !reached[at]
                && !matches!(kind, MonsterKind::Phaser | MonsterKind::Hopper)
        };
        let flaw = |&(_, at): &(_, Tile)| Flaw {
            layer: "tiles",
            at: Some(at),
            cause: Msg::FILE_MONSTER_WALLED_IN.into(),
        };
        self.monsters.iter().find(is_walled_in).map(flaw).map_or(Ok(()), Err)
    }

    /// Through boxes, and for a duck through tunnels and off trampolines too.
    fn reach_from(&self, start: Tile, is_duck: bool) -> Grid<bool> {
        let (mut reached, mut frontier) = (self.terrain.filled_with(false), vec![start]);
        while let Some(tile) = frontier.pop() {
            let is_ground = matches!(self.terrain.get(tile), Some(Terrain::Floor | Terrain::Box));
            if !is_ground || std::mem::replace(&mut reached[tile], true) {
                continue;
            }
            frontier.extend(tile.neighbours());
            match self.hazards[tile].filter(|_| is_duck) {
                Some(Hazard::Tunnel { exit, .. }) => frontier.push(exit),
                Some(Hazard::Trampoline) => frontier
                    .extend(Direction::ALL.into_iter().flat_map(|way| tile.ray(way).take(LEAP))),
                _ => {}
            }
        }
        reached
    }
}
