//! A world's checksum, spelt out field by field so that it is the same in every build.
//!
//! Replays hold checksums. State that is added later must add nothing while it is unused.

use super::{Bomb, Duck, Monster, Place, Terrain, World};
use crate::base::{Checksum, Tile};

impl World {
    pub(crate) fn checksum(&self) -> Checksum {
        let mut sum = Checksum::new();
        sum.add(self.tick).add(self.random.fingerprint()).add_option(self.grace_end);
        for (_, cell) in self.cells.iter() {
            sum.add(terrain_code(cell.terrain)).add_option(cell.item.map(|item| item as u8));
            if let Some(fire) = cell.fire {
                sum.add(fire.until).add(fire.owner.number());
            }
        }
        self.ducks.iter().for_each(|duck| add_duck(&mut sum, duck));
        self.monsters.iter().for_each(|monster| add_monster(&mut sum, monster));
        self.bombs.iter().for_each(|bomb| add_bomb(&mut sum, bomb));
        // The other timers only repeat what the clock, bombs, fires and ducks say.
        for (due, front) in self.flame_fronts() {
            add_tile(&mut sum, front.tile).add(due).add(front.direction as u8);
            sum.add(front.blast.reach).add(front.blast.pierces).add(front.owner.number());
        }
        sum
    }
}

fn terrain_code(terrain: Terrain) -> u8 {
    match terrain {
        Terrain::Void => 0,
        Terrain::OuterWall => 1,
        Terrain::Wall => 2,
        Terrain::Floor => 3,
        Terrain::Box => 4,
        Terrain::Sealed => 5,
        Terrain::Barrier(owner) => 10 + owner.number(),
    }
}

fn add_duck(sum: &mut Checksum, duck: &Duck) {
    add_place(sum, duck.place).add(duck.player.number()).add(duck.team.0.number());
    sum.add_option(duck.died_at).add(duck.facing as u8).add(duck.held.0);
    sum.add(duck.bombs).add(duck.reach).add(duck.barriers);
    sum.add(duck.detonator).add(duck.skates).add(duck.slowed_on_skates);
    sum.add(duck.kick).add(duck.pierce).add(duck.line_bomb);
    sum.add_option(duck.momentum.map(|way| way as u8));
    for end in duck.effect_ends {
        sum.add_option(end);
    }
    for direction in duck.press_order {
        sum.add(direction as u8);
    }
}

fn add_monster(sum: &mut Checksum, monster: &Monster) {
    add_place(sum, monster.place).add(monster.kind as u8);
    sum.add(monster.heading as u8).add(monster.gait as u8);
}

fn add_bomb(sum: &mut Checksum, bomb: &Bomb) {
    add_place(sum, bomb.place).add(bomb.owner.number()).add_option(bomb.goes_off_at);
    sum.add(bomb.blast.reach).add(bomb.blast.pierces).add_option(bomb.kicked.map(|way| way as u8));
}

fn add_place(sum: &mut Checksum, place: Place) -> &mut Checksum {
    let (x, y) = place.coordinates();
    add_tile(sum, place.tile).add(x).add(y)
}

fn add_tile(sum: &mut Checksum, tile: Tile) -> &mut Checksum {
    sum.add(tile.x).add(tile.y)
}
