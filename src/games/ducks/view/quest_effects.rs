//! The sparks, dust and shakes of a quest, and of the monsters' tricks.

use super::boss::footprint;
use super::effects::{CHIPS, Effects, SPARKS, STREAMERS, particle};
use crate::base::Tick;
use crate::games::ducks::rules::{Act, Event, MonsterKind, World};
use crate::gfx::sprites::{CLANG, GATE_KEY, HEART_BREAK, HIDDEN_FEATHER, KILL_STAR};
use crate::gfx::{Rect, Sprite, Tint};

/// For so long a beaten boss goes on exploding.
const DEATH_THROES: Tick = 90;

impl Effects {
    pub(super) fn react_to_quest(&mut self, world: &World, event: Event) {
        let board = self.board;
        match event {
            Event::Clang { at } => {
                self.particles.add(particle(CLANG, board.tile(at).moved(0, -6), CLANG.length))
            }
            Event::Crash { at } => {
                self.shake.at_least(1);
                self.puff(board.tile(at));
            }
            Event::MonsterTrick { kind: MonsterKind::Mole, at } => {
                self.burst(&CHIPS, board.tile(at), Tint::BROWN)
            }
            Event::MonsterTrick { kind: MonsterKind::Puffer, .. } => self.shake.add(8),
            Event::Key { at } => self.hold_up(GATE_KEY, board.tile(at)),
            Event::Feather { at } => self.hold_up(HIDDEN_FEATHER, board.tile(at)),
            Event::GooseHurt { at } => {
                let heart = particle(HEART_BREAK, board.tile(at).moved(0, -34), HEART_BREAK.length);
                self.particles.add(heart.thrown((0.0, -0.4), 0.0));
            }
            Event::DucklingFreed { at }
            | Event::DucklingSafe { at }
            | Event::BeaconLit { at }
            | Event::ExitOpen { at }
            | Event::Revived { at, .. } => self.burst(&SPARKS, board.tile(at), Tint::GOLD),
            Event::BeaconOut { at } | Event::DucklingFled { at } => self.puff(board.tile(at)),
            Event::Blow { .. } => self.shake.at_least(1),
            Event::BossLanding { at } => {
                self.shake.at_least(3);
                [-36, 0, 36].into_iter().for_each(|dx| self.puff(board.tile(at).moved(dx, 26)));
            }
            Event::BossHurt { at, .. } | Event::BossPhase { at } => {
                self.shake.at_least(2);
                self.burst(&SPARKS, board.tile(at), Tint::GOLD);
            }
            Event::RoundOver { winner: Some(_) } if world.is_quest() => {
                for duck in world.living_ducks() {
                    self.burst(&STREAMERS, board.place(duck.place), Tint::GOLD);
                }
            }
            _ => {}
        }
    }

    fn hold_up(&mut self, find: Sprite, area: Rect) {
        self.particles.add(particle(find, area.moved(0, -30), 44).thrown((0.0, -1.0), 0.03));
        self.burst(&SPARKS, area, Tint::GOLD);
    }

    pub(super) fn follow_boss(&mut self, world: &World, clock: Tick) {
        let Some(boss) = &world.quest().boss else { return };
        if boss.act == Act::Beaten
            && world.tick() < boss.since + DEATH_THROES
            && clock.is_multiple_of(9)
        {
            let [dx, dy] = [(); 2].map(|()| self.random.between(-30, 30));
            let area = footprint(self.board, boss.at).moved(dx, dy);
            self.particles.add(particle(KILL_STAR, area, KILL_STAR.length));
            self.puff(area);
            self.shake.at_least(2);
        }
    }
}
