//! The dangers of a quest, and of the monsters that have a trick. All of them show on the screen.

use super::chart::Chart;
use super::moments::Moments;
use super::situation::Situation;
use crate::base::Tick;
use crate::games::ducks::rules::{Act, Monster, MonsterKind, Mood};

/// Water that is further off than this is no danger yet.
const FLOOD_FORESIGHT: Tick = 200;
const MARGIN: Tick = 4;

impl Situation<'_> {
    fn ticks_until(&self, due: Tick) -> Tick {
        due.saturating_sub(self.world.tick() + MARGIN)
    }

    pub(super) fn fear_quest(&self, chart: &mut Chart) {
        let (world, quest) = (self.world, self.world.quest());
        let unseen = quest
            .boss
            .as_ref()
            .filter(|boss| boss.act == Act::Warning && boss.since > self.seen_until);
        for blow in
            quest.blows.iter().filter(|blow| unseen.is_none_or(|boss| blow.lands_at < boss.until))
        {
            let end =
                self.ticks_until(blow.lands_at + world.rules().quests.blow_ticks) + 2 * MARGIN;
            chart.deadly[blow.tile] |= Moments::during(self.ticks_until(blow.lands_at), end);
        }
        for portal in &quest.portals {
            chart.deadly[portal.tile] |= Moments::from_tick(self.ticks_until(portal.opens_at));
        }
        if let Some(boss) = &quest.boss {
            boss.body().for_each(|tile| chart.deadly[tile] = Moments::from_tick(0));
            let arrival = Moments::from_tick(self.ticks_until(boss.until));
            if matches!(boss.act, Act::Warning | Act::Moving) && unseen.is_none() {
                boss.bound_for.surroundings().for_each(|tile| chart.deadly[tile] |= arrival);
            }
        }
        for tile in world.cells().tiles().filter(|_| world.has_flood()) {
            let wait = world.drowns_at(tile).map(|due| self.ticks_until(due));
            if let Some(wait) = wait.filter(|&wait| wait < FLOOD_FORESIGHT) {
                chart.deadly[tile] |= Moments::from_tick(wait);
            }
        }
    }

    /// Returns in how many ticks the monster can walk into a duck, if it can at all.
    pub(super) fn fear_trick(&self, chart: &mut Chart, monster: &Monster) -> Option<Tick> {
        let (here, left) = (monster.place.tile, self.ticks_until(monster.mood_ends));
        let (place, from) = match (monster.kind, monster.mood) {
            (MonsterKind::Mole, Mood::Roaming) => return None,
            (_, Mood::Telling) if !self.forecast.telling.contains(monster) => (here, 0),
            (MonsterKind::Mole, Mood::Telling) | (MonsterKind::Hopper, Mood::Rushing) => {
                (here, left)
            }
            (MonsterKind::Spitter | MonsterKind::Mole, _) => (here, 0),
            (MonsterKind::Hopper, Mood::Telling) => {
                chart.deadly[here] |= Moments::during(0, left + 2 * MARGIN);
                (monster.landing(), left)
            }
            (MonsterKind::Charger, Mood::Telling | Mood::Rushing) => {
                let start = if monster.mood == Mood::Telling { left } else { 0 };
                let pace = self.world.traits_of(monster).rush_ticks;
                for (steps, tile) in (0..).zip(self.world.lane_of(here, monster.heading)) {
                    chart.deadly[tile] |= Moments::from_tick(start + steps * pace);
                }
                (here, 0)
            }
            (MonsterKind::Droplet, _) | (_, Mood::Roaming) => return Some(0),
            _ => {
                chart.deadly[here] |= Moments::from_tick(0);
                return Some(left);
            }
        };
        chart.deadly[place] |= Moments::from_tick(from);
        None
    }
}
