//! Where the current stack should stand.

use super::position::{Position, Worth, can_shoot, matters, usual_damage};
use super::routes::Routes;
use super::stance::Stance;
use crate::base::Tile;
use crate::games::battle::rules::{Ability, Battle, Feature, Tiles, steps_between};

/// A gap is worth standing in if that sends the enemy this many steps further round.
const DETOUR_STEPS: usize = 3;

/// One enemy, as it matters to a stack that might step up to it.
struct Foe {
    at: Tile,
    /// Its tile and the eight around it.
    around: Tiles,
    /// Its first blow, less our retaliation.
    first_blow: Worth,
    /// Our attacks in the rounds after, less its answers.
    prospect: Worth,
}

impl Foe {
    fn new(position: &Position, enemy: usize, our_damage: u64) -> Self {
        let (battle, stack) = (&position.battle, position.battle.current());
        let ours = position.loss(enemy, our_damage);
        let theirs = position.loss(stack, usual_damage(battle, enemy));
        let answer = |blow: Worth, by: usize, to: usize| match battle.unit(by) {
            _ if battle.unit(to).can(Ability::Elusive) => 0,
            unit if unit.can(Ability::StrikesFirst) => blow / 2,
            _ => blow / 3,
        };
        let first_blow = if battle.stacks[enemy].is_frozen() || !battle.stacks[enemy].fights {
            0
        } else if can_shoot(battle, enemy) || battle.is_next_to_enemy(enemy) {
            // It would hit something anyway.
            theirs / 4 - answer(ours, stack, enemy) * 3 / 2
        } else {
            theirs - answer(ours, stack, enemy)
        };
        let (at, prospect) = (battle.stacks[enemy].at, ours - answer(theirs, enemy, stack));
        Self { at, around: Tiles::of(at).grown(), first_blow, prospect }
    }
}

pub(super) struct Manoeuvre<'a> {
    battle: &'a Battle,
    routes: Routes<'a>,
    foes: Vec<Foe>,
    /// Every tile that touches a foe.
    front: Tiles,
    /// Empty if it would be of no use.
    cover: Tiles,
}

impl<'a> Manoeuvre<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        let (battle, stack) = (&position.battle, position.battle.current());
        let enemies = battle.living(battle.side_to_act().other());
        let our_damage = usual_damage(battle, stack);
        let foes: Vec<_> = (enemies.clone().filter(|&enemy| matters(&battle.stacks[enemy])))
            .map(|enemy| Foe::new(position, enemy, our_damage))
            .collect();
        let is_stopped_by_cover = |enemy: usize| {
            battle.unit(enemy).can(Ability::Shoots)
                && !battle.unit(enemy).can(Ability::PiercesCover)
        };
        let cover = match enemies.clone().any(is_stopped_by_cover) {
            true if !battle.unit(stack).can(Ability::Bony) => battle.terrain.tiles(Feature::Cover),
            _ => Tiles::default(),
        };
        let front = foes.iter().fold(Tiles::default(), |all, foe| all | foe.around);
        Self { battle, routes: Routes::new(battle), foes, front, cover }
    }

    /// The structure that it has to break to get at any foe.
    pub(super) fn barrier(&self) -> Option<Tile> {
        self.routes.barrier(self.foes.iter().map(|foe| foe.at).collect())
    }

    /// Its own tile, if it should wait.
    pub(super) fn destination(&self, stance: Stance) -> Tile {
        let (reach, safe) = (self.routes.reach, self.routes.reach & !self.front);
        if is_kept_back(self.battle) {
            return self.shelter();
        }
        let best_fight = self.best_of(reach & self.front, self.routes.here);
        if let Some(tile) = best_fight.filter(|&tile| self.fight(tile) > 0) {
            let joins_a_friend = || self.touching(tile).any(|foe| foe.first_blow <= 0);
            if stance != Stance::Hold || joins_a_friend() {
                return tile;
            }
        }
        match (stance, self.barrier().or_else(|| self.prey())) {
            (Stance::Hold, _) | (_, None) => self.post(),
            (Stance::Advance, Some(prey)) => self.towards(prey, safe),
            (Stance::Charge, Some(prey)) => self.towards(prey, reach),
        }
    }

    /// The best tile beside each foe that is in reach, the best fight first.
    pub(super) fn fights(&self) -> Vec<Tile> {
        let beside = |foe: &Foe| self.best_of(self.routes.reach & foe.around, self.routes.here);
        let mut tiles: Vec<_> = self.foes.iter().filter_map(beside).collect();
        tiles.sort_by_key(|&tile| -self.fight(tile));
        tiles
    }

    /// Whatever else may be worth a look, the likeliest first.
    pub(super) fn other_ideas(&self, stance: Stance) -> Vec<Tile> {
        let (reach, safe) = (self.routes.reach, self.routes.reach & !self.front);
        let post = self.post();
        let mut tiles = vec![post, self.shelter()];
        tiles.extend(self.foes.iter().map(|foe| self.towards(foe.at, safe)));
        tiles.extend((reach & self.cover).iter().take(3).chain(self.routes.gaps().take(2)));
        // The rest lie apart, so that flanks and retreats are tried too.
        let mut rest = reach & !tiles.iter().copied().collect::<Tiles>().grown();
        while let Some(tile) = rest.iter().min_by_key(|&tile| self.steps_to_a_foe(tile)) {
            tiles.push(tile);
            rest = rest & !Tiles::of(tile).grown();
        }
        if stance == Stance::Hold {
            // A sortie looks clever only against an enemy who does just what is expected.
            let room = self.steps_to_a_foe(post).min(self.steps_to_a_foe(self.routes.here));
            tiles.retain(|&tile| self.steps_to_a_foe(tile) >= room);
        }
        tiles
    }

    fn touching(&self, tile: Tile) -> impl Iterator<Item = &Foe> {
        self.foes.iter().filter(move |foe| steps_between(tile, foe.at) == 1)
    }

    /// It can attack only one of the foes beside the tile, and they can all attack it.
    fn fight(&self, tile: Tile) -> Worth {
        self.touching(tile).map(|foe| foe.prospect).max().unwrap_or(0)
            - self.touching(tile).map(|foe| foe.first_blow).sum::<Worth>()
    }

    fn steps_to_a_foe(&self, tile: Tile) -> u32 {
        self.foes.iter().map(|foe| steps_between(tile, foe.at)).min().unwrap_or(0)
    }

    fn best_of(&self, tiles: Tiles, goal: Tile) -> Option<Tile> {
        let drawbacks =
            |&tile: &Tile| (-self.fight(tile), !self.cover.contains(tile), tile.distance(goal));
        tiles.iter().min_by_key(drawbacks)
    }

    fn towards(&self, goal: Tile, choices: Tiles) -> Tile {
        let nearest = self.routes.nearest(choices, Tiles::of(goal).grown());
        self.best_of(nearest, goal).unwrap_or(self.routes.here)
    }

    /// The foe that promises most for the way to it. Behind a queue, the nearest.
    fn prey(&self) -> Option<Tile> {
        let Routes { here, open, .. } = self.routes;
        let rings: Vec<_> = self.routes.rings(Tiles::of(here), open).collect();
        let appeal = |foe: &Foe| {
            let steps = rings.iter().position(|&ring| !(ring & foe.around).is_empty())?;
            Some((foe.prospect - foe.first_blow).max(1) * 1000 / (4 + steps as Worth))
        };
        let prey = self.foes.iter().max_by_key(|foe| (appeal(foe), !steps_between(here, foe.at)));
        prey.map(|foe| foe.at)
    }

    /// Out of the enemy's way: in cover if it is shot at, and no nearer to a foe than it is.
    fn shelter(&self) -> Tile {
        let Routes { here, reach, .. } = self.routes;
        let room = self.steps_to_a_foe(here);
        let drawbacks = |&tile: &Tile| (self.front.contains(tile), tile.distance(here));
        let covered = (reach & self.cover).iter().filter(|&tile| self.steps_to_a_foe(tile) >= room);
        covered.min_by_key(drawbacks).unwrap_or(here)
    }

    /// In a gap that the foes must pass to get at its ward, or else beside the ward, on their way.
    fn post(&self) -> Tile {
        let Some(ward) = ward(self.battle) else { return self.shelter() };
        let Routes { reach, ground, open, .. } = self.routes;
        let (beside, foes) =
            (Tiles::of(ward).grown(), self.foes.iter().map(|foe| foe.at).collect());
        let way = |over: Tiles| self.routes.distance(foes, beside, over).unwrap_or(usize::MAX);
        let shuts =
            |&gap: &Tile| way(ground & !Tiles::of(gap)) >= way(ground).saturating_add(DETOUR_STEPS);
        let gap = self.routes.gaps().filter(|&gap| !self.front.contains(gap)).find(shuts);
        gap.unwrap_or_else(|| {
            let posts = self.routes.nearest(beside & open, self.front);
            let nearest = self.routes.nearest(reach & !self.front, posts);
            self.best_of(nearest, ward).unwrap_or(self.routes.here)
        })
    }
}

/// A vital stack leaves the fighting to the others, while there are any that can go.
pub(super) fn is_kept_back(battle: &Battle) -> bool {
    let can_go = |own: usize| {
        battle.stacks[own].fights && !battle.stacks[own].is_vital && battle.unit(own).speed > 0
    };
    battle.stacks[battle.current()].is_vital && battle.living(battle.side_to_act()).any(can_go)
}

/// Where the stack stands that most needs a guard: a vital one, or the best shooters.
fn ward(battle: &Battle) -> Option<Tile> {
    let needs_a_guard = |&own: &usize| {
        own != battle.current()
            && (battle.stacks[own].is_vital || battle.unit(own).can(Ability::Shoots))
    };
    let wards = battle.living(battle.side_to_act()).filter(needs_a_guard);
    let ward = wards.max_by_key(|&own| (battle.stacks[own].is_vital, usual_damage(battle, own)))?;
    Some(battle.stacks[ward].at)
}
