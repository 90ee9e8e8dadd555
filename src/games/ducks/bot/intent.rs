//! What a bot keeps in mind from one thought to the next.

use super::compass::Compass;
use super::errand::Errand;
use super::football::Pitch;
use super::situation::Situation;
use crate::base::{Grid, Random, Tick, Tile};
use crate::games::ducks::rules::{Goal, Terrain};

/// With nothing to wait for, it goes somewhere else after so long about one tile.
const BORED_AFTER: Tick = 70;
const ROAM_FOR: Tick = 130;
const HOLD_FOR: Tick = 36;
const GIVE_UP_FOR: Tick = 150;

#[derive(Clone, Debug, Default)]
pub(super) struct Intent {
    /// Where it is going.
    pub(super) goal: Option<Tile>,
    /// Where bombing did not work out, and when to try there again.
    given_up: Vec<(Tile, Tick)>,
    pub(super) resting_until: Tick,
    pub(super) next_kick: Tick,
    /// Having turned back, it keeps its new goal until this tick, if it can.
    holding_until: Tick,
    /// Where it has been hanging about, and since when.
    lingering: Option<(Tile, Tick)>,
    /// Where it goes out of boredom, and until when.
    roaming: Option<(Tile, Tick)>,
    /// Seeds a slight liking for some tiles, so that two bots do not play in lockstep.
    taste: u64,
    /// With the tick at which it looks again where its targets are.
    errand: Option<(Errand, Tick)>,
    compass: Option<Compass>,
    pub(super) pitch: Option<Pitch>,
}

impl Intent {
    pub(super) fn new(taste: u64) -> Self {
        Self { taste, ..Self::default() }
    }

    /// The start of each thought.
    pub(super) fn take_bearings(&mut self, situation: &Situation, random: &mut Random) -> Errand {
        let Situation { world, me, .. } = *situation;
        self.mind_boredom(situation, random);
        if world.rules().goal == Goal::Football {
            self.pitch = Some(Pitch::of(world, me.team, self.pitch.take()));
        }
        let mut errand =
            Errand::of(situation, self.roaming.map(|(tile, _)| tile), self.pitch.as_ref());
        // It makes for where its quarry was a moment ago.
        match &self.errand {
            Some((old, until)) if world.tick() < *until && old.is_like(&errand) => {
                errand = old.clone()
            }
            _ => self.errand = Some((errand.clone(), world.tick() + situation.traits.reaction)),
        }
        self.compass = Some(Compass::towards(world, errand.targets.clone(), self.compass.take()));
        errand
    }

    fn mind_boredom(&mut self, situation: &Situation, random: &mut Random) {
        let Situation { world, me, traits, .. } = *situation;
        let (here, now) = (me.tile(), world.tick());
        self.roaming.take_if(|&mut (tile, until)| tile == here || now >= until);
        let is_waiting =
            situation.has_won() || world.bombs_of(me.player).any(|bomb| bomb.goes_off_at.is_some());
        self.lingering.take_if(|(tile, _)| is_waiting || tile.distance(here) > 1);
        let (_, since) = *self.lingering.get_or_insert((here, now));
        if now > since + BORED_AFTER + traits.dawdle {
            let floor = world.cells().iter().filter(|(_, cell)| cell.terrain == Terrain::Floor);
            let floor: Vec<_> = floor.map(|(tile, _)| tile).collect();
            let enemies = situation.enemies.iter().map(|enemy| enemy.tile());
            let trouble = enemies
                .filter(|tile| tile.distance(here) > 2)
                .min_by_key(|tile| tile.distance(here));
            let place =
                trouble.filter(|_| random.chance(50)).or_else(|| random.pick(floor.into_iter()));
            self.roaming = place.map(|tile| (tile, now + ROAM_FOR));
            self.lingering = None;
        }
    }

    /// From each tile to where its errand takes it.
    pub(super) fn steps(&self) -> &Grid<u32> {
        &self.compass.as_ref().expect("a thought starts with taking bearings").steps
    }

    pub(super) fn liking(&self, tile: Tile) -> i32 {
        (self.taste.rotate_left((7 * tile.x + 23 * tile.y) as u32) % 4) as i32
    }

    pub(super) fn stick_to_goal(&mut self, now: Tick) {
        self.holding_until = now + HOLD_FOR;
    }

    pub(super) fn think_afresh(&mut self) {
        self.holding_until = 0;
    }

    pub(super) fn is_holding(&self, now: Tick) -> bool {
        now < self.holding_until
    }

    pub(super) fn is_at_goal(&self, situation: &Situation) -> bool {
        self.goal == Some(situation.me.tile())
    }

    pub(super) fn is_resting(&self, now: Tick) -> bool {
        now < self.resting_until
    }

    pub(super) fn has_given_up(&self, tile: Tile, now: Tick) -> bool {
        self.given_up.iter().any(|&(spot, until)| spot == tile && until > now)
    }

    pub(super) fn give_up_bombing(&mut self, tile: Tile, now: Tick) {
        self.given_up.retain(|&(other, until)| until > now && other != tile);
        self.given_up.push((tile, now + GIVE_UP_FOR));
    }
}
