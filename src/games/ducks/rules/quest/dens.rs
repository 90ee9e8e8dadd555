//! Monsters that come during a round. A portal shows where each will.

use std::sync::Arc;

use crate::base::{TICKS_PER_SECOND, Tick, Tile};
use crate::games::ducks::rules::stage::DenPlan;
use crate::games::ducks::rules::{Event, Level, Monster, MonsterKind, Stage, Thing, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Portal {
    pub(crate) tile: Tile,
    pub(super) kind: MonsterKind,
    pub(crate) opens_at: Tick,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dens {
    pub(super) tiles: Arc<[Tile]>,
    pub(super) plan: Arc<DenPlan>,
}

impl Dens {
    pub(super) fn of(level: &Level, stage: &Stage) -> Option<Self> {
        let tiles: Arc<[Tile]> = level.places_of(Thing::Den).collect();
        let plan = Arc::new(stage.dens.clone().unwrap_or_default());
        (!tiles.is_empty()).then_some(Self { tiles, plan })
    }
}

impl World {
    pub(crate) fn dens(&self) -> &[Tile] {
        self.quest.dens.as_ref().map_or(&[], |dens| &dens.tiles)
    }

    /// With those that are on their way.
    pub(crate) fn monster_count(&self) -> u32 {
        (self.monsters.len() + self.quest.portals.len()) as u32
    }

    pub(super) fn stir_dens(&mut self) {
        let Some(Dens { tiles, plan }) = &self.quest.dens else { return };
        let period = self.rules.at_foes_pace(plan.every_seconds * TICKS_PER_SECOND);
        if (self.tick + 1).is_multiple_of(period) && self.monster_count() < plan.most {
            let turn = (self.tick / period) as usize;
            self.summon(plan.monsters[turn % plan.monsters.len()], tiles[turn % tiles.len()]);
        }
    }

    pub(super) fn summon(&mut self, kind: MonsterKind, tile: Tile) {
        let opens_at = self.tick + self.rules.quests.portal_ticks;
        self.quest.portals.push(Portal { tile, kind, opens_at });
        self.events.push(Event::Portal { at: tile });
    }

    /// One that is blocked waits.
    pub(super) fn open_portals(&mut self) {
        let mut portals = std::mem::take(&mut self.quest.portals);
        let is_due =
            |portal: &mut Portal| portal.opens_at <= self.tick && self.is_open(portal.tile);
        let born: Vec<_> = portals.extract_if(.., is_due).collect();
        self.monsters.extend(born.iter().map(|portal| Monster::new(portal.kind, portal.tile)));
        self.quest.portals = portals;
    }
}
