//! A boss covers 3×3 tiles. It pauses, announces an attack, makes it, and after the last one rests.

use std::sync::Arc;

use crate::base::{Tick, Tile};
use crate::games::ducks::rules::{Attack, BossPlan, Event, Monster, Phase, Player, World};

const STRIKE_TICKS: Tick = 30;
const ROAR_TICKS: Tick = 100;

/// Checksums hold its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Pausing = 0,
    Warning = 1,
    /// Between two places. Only its blows hurt meanwhile, and nothing hurts it.
    Moving = 2,
    Striking = 3,
    Resting = 4,
    /// As it enters, and at the start of each phase. Nothing hurts it.
    Roaring = 5,
    Beaten = 6,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Boss {
    pub(crate) plan: Arc<BossPlan>,
    pub(crate) phase: usize,
    /// What is left of this phase's.
    pub(crate) health: u32,
    /// Its middle, and where that will be after the attack that it has announced.
    pub(crate) at: Tile,
    pub(crate) bound_for: Tile,
    pub(crate) act: Act,
    pub(crate) since: Tick,
    pub(crate) until: Tick,
    /// The place of its next or present attack in the phase's list.
    pub(super) turn: usize,
    pub(crate) hurt_at: Option<Tick>,
}

impl Boss {
    pub(crate) fn terms(&self) -> &Phase {
        &self.plan.phases[self.phase]
    }

    pub(crate) fn attack(&self) -> Attack {
        self.terms().attacks[self.turn]
    }

    /// The tiles that hurt to touch.
    pub(crate) fn body(&self) -> impl Iterator<Item = Tile> + use<> {
        let is_there = !matches!(self.act, Act::Moving | Act::Beaten);
        self.at.surroundings().filter(move |_| is_there)
    }

    pub(crate) fn is_armoured(&self) -> bool {
        self.act == Act::Roaring || self.terms().armoured && self.act != Act::Resting
    }

    fn begin(&mut self, act: Act, now: Tick, ticks: Tick) {
        (self.act, self.since, self.until) = (act, now, now + ticks);
    }
}

impl World {
    pub(super) fn new_boss(&self, plan: &BossPlan, at: Tile) -> Boss {
        Boss {
            plan: Arc::new(plan.clone()),
            phase: 0,
            health: self.health_of(&plan.phases[0]),
            at,
            bound_for: at,
            act: Act::Roaring,
            since: 0,
            until: ROAR_TICKS,
            turn: 0,
            hurt_at: None,
        }
    }

    /// A sixth more for each further duck. No more, since their hits cannot come much faster.
    pub(crate) fn health_of(&self, phase: &Phase) -> u32 {
        phase.health * (5 + self.ducks.len() as u32) / 6
    }

    pub(crate) fn is_under_boss(&self, tile: Tile) -> bool {
        self.quest.boss.as_ref().is_some_and(|boss| boss.body().any(|covered| covered == tile))
    }

    pub(super) fn move_boss(&mut self) {
        let now = self.tick;
        let entering = self.quest.boss.as_ref().filter(|_| now == 0);
        self.events.extend(entering.map(|boss| Event::BossPhase { at: boss.at }));
        let Some(mut boss) = self.quest.boss.take_if(|boss| now >= boss.until) else { return };
        let Phase { pause_ticks, warning_ticks, rest_ticks, .. } = *boss.terms();
        let [pause, warning] =
            [pause_ticks, warning_ticks].map(|ticks| self.rules.at_foes_pace(ticks));
        match boss.act {
            Act::Pausing => {
                boss.begin(Act::Warning, now, warning);
                self.announce(&mut boss);
                self.events.push(Event::BossWarning { attack: boss.attack(), at: boss.at });
            }
            Act::Warning if boss.attack().is_journey() => {
                boss.begin(Act::Moving, now, self.journey_ticks(&boss))
            }
            Act::Warning => {
                // The next attack waits for the last blow, or the two could leave nowhere to stand.
                let last = self.quest.blows.iter().map(|blow| blow.lands_at).max().unwrap_or(now);
                boss.begin(Act::Striking, now, STRIKE_TICKS.max(last.saturating_sub(now)))
            }
            Act::Moving => {
                boss.at = boss.bound_for;
                boss.begin(Act::Striking, now, STRIKE_TICKS);
                self.flatten(boss.at);
            }
            Act::Striking => {
                boss.turn = (boss.turn + 1) % boss.terms().attacks.len();
                match boss.turn {
                    0 => boss.begin(Act::Resting, now, rest_ticks),
                    _ => boss.begin(Act::Pausing, now, pause),
                }
            }
            Act::Resting | Act::Roaring => boss.begin(Act::Pausing, now, pause),
            Act::Beaten => {}
        }
        self.quest.boss = Some(boss);
    }

    /// Boxes break under it, and bombs go off.
    fn flatten(&mut self, at: Tile) {
        self.events.push(Event::BossLanding { at });
        for tile in at.surroundings() {
            if let Some(bomb) = self.bomb_at(tile) {
                self.explode(bomb.id, None);
            } else if !self.is_uncovered(tile) {
                self.events.push(Event::BoxHit { player: None, at: tile });
                self.clear_away(tile);
            }
        }
    }

    /// Only a duck's flame hurts it, and after a hit none does for a while.
    pub(super) fn burn_boss(&mut self) {
        let Some(boss) = &self.quest.boss else { return };
        let shield = self.rules.quests.boss_shield_ticks;
        let burning = |at: Tile| {
            let fire = self.cells[at].fire?;
            Some((at, fire.culprit?, fire.since))
        };
        let Some((at, player, since)) = boss.body().find_map(burning) else { return };
        if boss.is_armoured() {
            self.events.extend((since == self.tick).then_some(Event::Clang { at }));
        } else if boss.hurt_at.is_none_or(|tick| self.tick >= tick + shield) {
            self.wound_boss(player);
        }
    }

    fn wound_boss(&mut self, player: Player) {
        let Some(mut boss) = self.quest.boss.take() else { return };
        (boss.health, boss.hurt_at) = (boss.health - 1, Some(self.tick));
        let at = boss.at;
        self.events.push(Event::BossHurt { player, at });
        if boss.health == 0 {
            self.quest.blows.clear();
            boss.bound_for = at;
            if let Some(next) = boss.plan.phases.get(boss.phase + 1) {
                (boss.health, boss.phase, boss.turn) = (self.health_of(next), boss.phase + 1, 0);
                boss.begin(Act::Roaring, self.tick, ROAR_TICKS);
                self.events.push(Event::BossPhase { at });
            } else {
                boss.begin(Act::Beaten, self.tick, 0);
                self.events.push(Event::BossBeaten { at });
                self.dismiss_minions();
            }
        }
        self.quest.boss = Some(boss);
    }

    fn dismiss_minions(&mut self) {
        self.quest.portals.clear();
        for Monster { kind, place, .. } in self.monsters.drain(..) {
            self.events.push(Event::MonsterDeath { kind, at: place.tile });
        }
    }
}
