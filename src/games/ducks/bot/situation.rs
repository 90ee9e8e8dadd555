//! What one bot makes of the screen: who is where, and the bombs that it has noticed.

use super::attention::has_noticed;
use super::charges::{Charge, NO_FUSE, at_rest};
use super::daring::{daring, has_lost_patience};
use super::forecast::{Forecast, SHUT};
use super::mission::Role;
use super::shunning::shunned;
use super::skill::Traits;
use super::{mission, walls};
use crate::base::{Random, Tick, Tile};
use crate::games::ducks::rules::{Bomb, Cell, Duck, Flight, Hazard, Item, Terrain, World};

/// Enemies further away than this can neither trap nor be trapped in time.
pub(super) const NEARBY: u32 = 5;
const NEAR_A_TUNNEL: u32 = 3;
/// Time enough to get to a hiding place and bomb it.
const HUNCH_LASTS: Tick = 300;

pub(super) struct Situation<'a> {
    pub(super) world: &'a World,
    pub(super) me: &'a Duck,
    pub(super) traits: &'static Traits,
    pub(super) role: Role,
    /// From 0 to 100: how hard it presses, and how little it cares what that costs.
    pub(super) daring: u32,
    /// It reckons with the bombs that enemies are about to lay.
    pub(super) is_wary: bool,
    /// It has not yet taken in a warning that began after this tick.
    pub(super) seen_until: Tick,
    pub(super) charges: Vec<Charge>,
    pub(super) blank: Forecast,
    pub(super) forecast: Forecast,
    /// Where it will not tread unless it must.
    pub(super) shunned: Vec<Tile>,
    /// In how many ticks the closing walls cut each tile off, if this bot works that out.
    pub(super) deadlines: Vec<(Tile, Tick)>,
    /// The rivals that it can see, or is close enough to hear.
    pub(super) enemies: Vec<&'a Duck>,
    /// Where it looks for the enemy, while every one is in hiding.
    pub(super) suspect: Option<Tile>,
}

impl<'a> Situation<'a> {
    pub(super) fn new(world: &'a World, me: &'a Duck, traits: &'static Traits, role: Role) -> Self {
        let seen_until = world.tick().saturating_sub(traits.reaction);
        let mut blank = Forecast::blank(world, traits.sees_chains);
        blank.telling.extend(
            world
                .monsters()
                .iter()
                .filter(|one| world.telling_since(one).is_some_and(|since| since <= seen_until)),
        );
        for bomb in world.bombs().iter().filter(|bomb| !has_noticed(world, me, traits, bomb)) {
            // It is in the way all the same.
            blank.shut_for[bomb.tile()] = SHUT;
        }
        let mut charges = charges(world, me, |bomb| has_noticed(world, me, traits, bomb));
        for charge in charges.iter_mut().filter(|_| !traits.judges_reach) {
            charge.blast.reach = charge.blast.reach.min(me.reach);
        }
        // Its own wait for the detonator, which does not work before they are all out.
        let is_waiting =
            |bomb: &&Bomb| bomb.goes_off_at.is_none() && world.bombs_in_hand(me.player) > 0;
        for tile in world.bombs_of(me.player).filter(is_waiting).map(Bomb::tile) {
            charges
                .iter_mut()
                .filter(|charge| charge.tile == tile)
                .for_each(|charge| charge.fuse = NO_FUSE);
        }
        let deadlines = match traits.is_cunning && walls::are_imminent(world) {
            true => walls::deadlines(world, me.ticks_per_tile(world.rules())),
            false => Vec::new(),
        };
        let rivals = world.living_ducks().filter(|duck| duck.team != me.team);
        let is_seen = |duck: &&Duck| duck.tile().distance(me.tile()) <= 1 || !world.hides(duck);
        let enemies: Vec<_> = rivals.clone().filter(is_seen).collect();
        let are_all_hidden = enemies.is_empty() && rivals.count() > 0;
        let mut shunned = shunned(world, me, traits, &enemies);
        shunned.extend(mission::left_to_people(world, me).filter(|_| role != Role::Alone));
        Self {
            world,
            role,
            seen_until,
            me,
            traits,
            daring: daring(world),
            is_wary: traits.is_cunning && !has_lost_patience(world),
            forecast: blank.clone().with(world, charges.clone()),
            blank,
            charges,
            shunned,
            deadlines,
            enemies,
            suspect: are_all_hidden.then(|| guess_hiding_place(world, me)).flatten(),
        }
    }

    pub(super) fn item_seen(&self, tile: Tile) -> Option<Item> {
        self.world.cells()[tile].visible_item().filter(|_| !self.world.conceals(tile))
    }

    /// Whether a bomb laid there now would go off before the tide gets it.
    pub(super) fn stays_dry(&self, tile: Tile) -> bool {
        let (world, fuse) = (self.world, self.world.rules().fuse_ticks);
        !world.is_flooded(tile) && !world.is_flooded_at(tile, world.tick() + fuse)
    }

    /// Whether the round is as good as its own. The portraits show who lives.
    pub(super) fn has_won(&self) -> bool {
        self.world.rules().mode().is_none()
            && !self.world.is_quest()
            && self.world.living_ducks().all(|duck| duck.team == self.me.team)
    }

    pub(super) fn nearby_enemies(&self) -> impl Iterator<Item = &'a Duck> + Clone {
        let here = self.me.tile();
        self.enemies.iter().copied().filter(move |duck| duck.tile().distance(here) <= NEARBY)
    }

    /// Where an enemy may pop up at any moment.
    pub(super) fn tunnel_exits(&self) -> impl Iterator<Item = Tile> {
        let around = self.enemies.iter().flat_map(|enemy| enemy.tile().square(NEAR_A_TUNNEL));
        around.filter(|_| self.world.rules().party).filter_map(|tile| {
            match self.world.cells().get(tile)?.hazard? {
                Hazard::Tunnel { exit, .. } => Some(exit),
                _ => None,
            }
        })
    }

    pub(super) fn allies(&self) -> impl Iterator<Item = &'a Duck> + use<'a> {
        let me = self.me;
        self.world
            .living_ducks()
            .filter(move |duck| duck.team == me.team && duck.player != me.player)
    }

    /// The allies that its bombs can hurt.
    pub(super) fn wards(&self) -> impl Iterator<Item = &'a Duck> + use<'a> {
        let (world, player) = (self.world, self.me.player);
        self.allies().filter(move |ally| world.can_hurt(player, ally))
    }

    /// A bomb that `duck` might lay on `tile` now.
    pub(super) fn bomb_by(&self, duck: &Duck, tile: Tile) -> Charge {
        Charge::laid_by(self.world, self.me, duck, tile)
    }

    pub(super) fn forecast_of(&self, charges: Vec<Charge>) -> Forecast {
        self.blank.clone().with(self.world, charges)
    }

    pub(super) fn forecast_with(&self, more: &[Charge]) -> Forecast {
        let mut charges = self.charges.clone();
        charges.extend(more.iter().flat_map(|charge| charge.drifting(self.world)));
        self.forecast_of(charges)
    }

    /// With the bomb that is on `from` sent elsewhere.
    pub(super) fn forecast_after_sending(&self, from: Tile, sent: Charge) -> Forecast {
        let others = self.charges.iter().copied().filter(|charge| charge.tile != from);
        let mut blank = self.blank.clone();
        blank.shut_for[from] = 0;
        blank.with(self.world, others.chain(sent.drifting(self.world)).collect())
    }

    /// As a bot that takes a good look before it acts sees it.
    pub(super) fn with_every_bomb(&self) -> Vec<Charge> {
        charges(self.world, self.me, |_| true)
    }
}

fn charges(world: &World, me: &Duck, is_noticed: impl Fn(&Bomb) -> bool) -> Vec<Charge> {
    let mut charges = Vec::new();
    for bomb in world.bombs().iter().filter(|bomb| is_noticed(bomb)) {
        // Where a ball stops depends on who steps in its way, and it has a long fuse.
        let charge =
            if bomb.is_ball() { Charge::of(world, me, bomb) } else { at_rest(world, me, bomb) };
        charges.extend(charge.drifting(world));
    }
    for flying in world.airborne().iter().filter(|flying| flying.flight != Flight::Held) {
        let (bomb, left) = (&flying.bomb, flying.until.saturating_sub(world.tick()));
        charges
            .extend(is_noticed(bomb).then(|| Charge::of(world, me, bomb).flown(bomb.tile(), left)));
    }
    charges.extend(world.mines().iter().map(|mine| Charge::of(world, me, mine)));
    charges
}

fn guess_hiding_place(world: &World, me: &Duck) -> Option<Tile> {
    let is_cover = |cell: &Cell| {
        cell.terrain == Terrain::Floor && matches!(cell.hazard, Some(Hazard::Bush | Hazard::Dark))
    };
    let cells = world.cells().iter();
    let places: Vec<_> = cells.filter_map(|(tile, cell)| is_cover(cell).then_some(tile)).collect();
    let hunch = u64::from(world.tick() / HUNCH_LASTS) << 8 | u64::from(me.player.number());
    Random::new(hunch).pick(places.into_iter())
}
