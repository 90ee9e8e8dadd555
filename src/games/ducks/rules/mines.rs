//! A mine digs in and can then be walked over, until an enemy does so.

use super::{Bomb, BombKind, Duck, Effect, Event, World};

impl World {
    pub(crate) fn mines(&self) -> &[Bomb] {
        &self.mines
    }

    pub(super) fn tend_mines(&mut self) {
        let (now, delay) = (self.tick, self.rules.toys.mine_dig_ticks);
        let digs_in = |bomb: &mut Bomb| {
            let is_at_rest = bomb.kicked.is_none() && bomb.place.side().is_none();
            bomb.kind == BombKind::Mine && now >= bomb.laid_at + delay && is_at_rest
        };
        for mine in self.bombs.extract_if(.., digs_in) {
            self.events.push(Event::MineDig { player: mine.owner, at: mine.tile() });
            self.mines.push(mine);
        }
        while let Some(id) =
            self.mines.iter().find(|mine| self.is_trodden(mine)).map(|mine| mine.id)
            && let Some(mine) = self.take_bomb(id)
        {
            let goes_off_at = Some(now + self.rules.toys.mine_spring_ticks);
            self.put_down(Bomb { kind: BombKind::SprungMine, goes_off_at, ..mine });
            self.events.push(Event::MineSpring { player: mine.owner, at: mine.tile() });
        }
    }

    fn is_trodden(&self, mine: &Bomb) -> bool {
        let treads = |duck: &Duck| {
            let is_on_foot = duck.carried.is_none() && !duck.has(Effect::Ghost);
            duck.tile() == mine.tile() && is_on_foot && duck.team != self.duck(mine.owner).team
        };
        self.is_open(mine.tile()) && self.living_ducks().any(treads)
    }
}
