//! After death, a duck rides a cart round the outer wall and lobs bombs in.

use super::rim::Rim;
use super::world::Timer;
use super::{Blast, Bomb, BombKind, Buttons, Event, Inputs, Player, World};
use crate::base::{Direction, Tick, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avenger {
    pub(crate) player: Player,
    /// Clockwise round the rim, in ticks of travel.
    pub(crate) along: i32,
    /// The directions held, across and down.
    pub(super) steering: (i32, i32),
    /// 1 is clockwise. It lasts round a corner, for as long as that is not against the steering.
    pub(crate) spin: i32,
    /// The longer the bomb key is held, the further it aims. Letting go throws.
    pub(crate) aiming_since: Option<Tick>,
    pub(crate) loaded_at: Tick,
}

impl World {
    pub(crate) fn avengers(&self) -> &[Avenger] {
        &self.avengers
    }

    pub(crate) fn avenger(&self, player: Player) -> Option<&Avenger> {
        self.avengers.iter().find(|avenger| avenger.player == player)
    }

    pub(crate) fn rim(&self) -> &Rim {
        &self.rim
    }

    fn cart_pace(&self) -> i32 {
        self.rules.revenge.cart_ticks.cast_signed()
    }

    /// The one that it is nearest to.
    pub(crate) fn post_of(&self, avenger: &Avenger) -> i32 {
        (avenger.along + self.cart_pace() / 2) / self.cart_pace()
    }

    /// In tiles. Beyond the furthest it starts again.
    pub(crate) fn range_of(&self, avenger: &Avenger) -> u32 {
        let rules = &self.rules.revenge;
        let steps =
            avenger.aiming_since.map_or(0, |since| self.tick - since) / rules.aim_step_ticks;
        rules.nearest_tiles + steps % (rules.furthest_tiles.saturating_sub(rules.nearest_tiles) + 1)
    }

    pub(crate) fn lob_target(&self, post: i32, range: u32) -> Option<Tile> {
        let (from, (dx, dy)) = (self.rim.tile(post), self.rim.inward(post));
        let range = range.cast_signed();
        self.nearest_open(Tile::new(from.x + dx * range, from.y + dy * range))
    }

    /// The carts leave the end of a round to the living.
    fn are_carts_out(&self) -> bool {
        let rules = &self.rules;
        let is_ending = self.grace_end.is_some() || self.ticks_left() == Some(0);
        rules.allows(rules.revenge_carts) && rules.mode().is_none() && !is_ending
    }

    pub(super) fn await_cart(&mut self, player: Player) {
        if self.are_carts_out() {
            self.timers.schedule(self.tick + self.rules.revenge.board_ticks, Timer::Board(player));
        }
    }

    pub(super) fn board_avenger(&mut self, player: Player) {
        if self.are_carts_out() {
            let along = self.rim.post_nearest(self.duck(player).tile()) * self.cart_pace();
            let (steering, loaded_at) = ((0, 0), self.tick);
            let avenger =
                Avenger { player, along, steering, spin: 0, aiming_since: None, loaded_at };
            self.avengers.push(avenger);
            self.events.push(Event::Board { player });
        }
    }

    /// For a duck that has just killed an enemy there.
    pub(super) fn revive(&mut self, player: Player, at: Tile) {
        if self.rules.kill_revives && self.avenger(player).is_some() {
            self.avengers.retain(|avenger| avenger.player != player);
            self.respawn(player, at);
        }
    }

    pub(super) fn steer_avengers(&mut self, inputs: &Inputs) {
        if !self.are_carts_out() {
            return self.recall_carts();
        }
        for index in 0..self.avengers.len() {
            let mut avenger = self.avengers[index];
            let held = inputs[avenger.player.index()];
            self.drive_cart(&mut avenger, held);
            if held.has(Buttons::BOMB) && self.tick >= avenger.loaded_at {
                avenger.aiming_since.get_or_insert(self.tick);
            } else if avenger.aiming_since.is_some() {
                self.lob(&mut avenger);
            }
            self.avengers[index] = avenger;
        }
    }

    /// Their bombs go with them.
    fn recall_carts(&mut self) {
        if !self.avengers.is_empty() {
            self.avengers.clear();
            self.airborne.retain(|airborne| airborne.bomb.kind != BombKind::Lobbed);
            self.bombs.retain(|bomb| bomb.kind != BombKind::Lobbed);
        }
    }

    fn drive_cart(&self, avenger: &mut Avenger, held: Buttons) {
        let ways = Direction::ALL.into_iter().filter(|&way| held.has(Buttons::toward(way)));
        let steering = ways.map(Direction::delta).fold((0, 0), |(x, y), (dx, dy)| (x + dx, y + dy));
        if std::mem::replace(&mut avenger.steering, steering) != steering {
            avenger.spin = self.spin_for(self.post_of(avenger), steering);
        }
        let is_at_post = avenger.along % self.cart_pace() == 0;
        if is_at_post && self.headway(self.post_of(avenger), avenger.spin, steering) < 0 {
            avenger.spin = 0;
        }
        avenger.along =
            (avenger.along + avenger.spin).rem_euclid(self.rim.posts() * self.cart_pace());
    }

    /// Above 0 if the next post that way round lies where the keys point, and below if it is against them.
    fn headway(&self, post: i32, spin: i32, (x, y): (i32, i32)) -> i32 {
        let (dx, dy) = self.rim.offset(post, post + spin);
        dx * x + dy * y
    }

    /// The way round that first leads where the keys point, and never against them before that.
    pub(crate) fn spin_for(&self, post: i32, steering: (i32, i32)) -> i32 {
        let steps_to_headway = |spin: i32| {
            let legs = (0..self.rim.posts())
                .map(|steps| self.headway(post + steps * spin, spin, steering));
            let (steps, headway) = legs.enumerate().find(|&(_, headway)| headway != 0)?;
            (headway > 0).then_some((steps, spin))
        };
        [1, -1].into_iter().filter_map(steps_to_headway).min().map_or(0, |(_, spin)| spin)
    }

    fn lob(&mut self, avenger: &mut Avenger) {
        let (player, post, rules) =
            (avenger.player, self.post_of(avenger), self.rules.revenge.clone());
        let target = self.lob_target(post, self.range_of(avenger));
        (avenger.aiming_since, avenger.loaded_at) = (None, self.tick + rules.reload_ticks);
        let (Some(at), from) = (target, self.rim.tile(post)) else { return };
        let blast = Blast { reach: rules.reach, pierces: false };
        let bomb = self.new_bomb(BombKind::Lobbed, player, at, blast);
        self.launch(Bomb { goes_off_at: Some(self.tick + rules.fuse_ticks), ..bomb }, from, at);
        self.events.push(Event::Throw { player, from, at });
    }
}
