//! Deep water spreads from the springs, through boxes, over all but the high ground. It kills.

use crate::base::{Grid, TICKS_PER_SECOND, Tick, Tile};
use crate::games::ducks::rules::{Event, Level, Objective, Rules, Stage, Terrain, Thing, World};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Flood {
    /// `None` where it never comes.
    arrivals: Grid<Option<Tick>>,
    starts_at: Tick,
    ends_at: Option<Tick>,
}

impl Flood {
    pub(super) fn of(level: &Level, stage: &Stage, rules: &Rules) -> Option<Self> {
        const NEVER: u32 = u32::MAX;
        level.places_of(Thing::Spring).next()?;
        let plan = stage.flood.unwrap_or_default();
        let is_low = |tile| {
            matches!(level.terrain[tile], Terrain::Floor | Terrain::Box)
                && level.things[tile] != Some(Thing::HighGround)
        };
        let steps =
            level.terrain.steps_from(level.places_of(Thing::Spring).collect(), NEVER, is_low);
        let [starts_at, step] = [plan.start_seconds * TICKS_PER_SECOND, plan.step_ticks]
            .map(|ticks| rules.at_foes_pace(ticks));
        Some(Self {
            arrivals: steps.map(|&steps| (steps != NEVER).then(|| starts_at + steps * step)),
            starts_at,
            ends_at: (stage.goal == Objective::Flood)
                .then_some(plan.end_seconds * TICKS_PER_SECOND),
        })
    }
}

impl World {
    /// The tick on which deep water covers the tile, if it ever does.
    pub(crate) fn drowns_at(&self, tile: Tile) -> Option<Tick> {
        self.quest.flood.as_ref()?.arrivals[tile]
    }

    pub(crate) fn has_flood(&self) -> bool {
        self.quest.flood.is_some()
    }

    pub(crate) fn is_deep(&self, tile: Tile) -> bool {
        self.drowns_at(tile).is_some_and(|due| due <= self.tick)
    }

    pub(crate) fn flood_starts_at(&self) -> Option<Tick> {
        Some(self.quest.flood.as_ref()?.starts_at)
    }

    /// Where outlasting it is the goal.
    pub(crate) fn flood_ends_in(&self) -> Option<Tick> {
        Some(self.quest.flood.as_ref()?.ends_at?.saturating_sub(self.tick))
    }

    pub(super) fn raise_flood(&mut self) {
        let Some(flood) = self.quest.flood.clone() else { return };
        self.events.extend((self.tick == flood.starts_at).then_some(Event::Flood));
        let now = Some(self.tick);
        for (tile, _) in flood.arrivals.iter().filter(|(_, due)| **due == now) {
            self.sweep(tile);
        }
    }
}
