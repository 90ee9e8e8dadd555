//! Where a quest sends a bot. A companion leaves the finding and the finishing to the people.

use super::errand::Errand;
use super::situation::Situation;
use crate::base::Tile;
use crate::games::ducks::rules::{Duck, Duckling, Monster, Objective, Terrain, Whereabouts, World};

/// A monster this close to the goose, or to the people, comes before all else.
const TOO_CLOSE: u32 = 7;
const WITHIN_EASY_REACH: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// In a match, or on a quest with no people.
    Alone,
    Companion,
    /// A companion of people who are not playing. It only looks after itself and the fallen.
    Waiting,
}

pub(super) fn errand(situation: &Situation) -> Errand {
    let world = situation.world;
    let fallen = world.ducks().iter().filter(|duck| !duck.is_alive());
    let nests: Vec<_> = fallen.map(|duck| world.nest_of(duck)).collect();
    if !nests.is_empty() {
        return Errand::fetch(nests);
    }
    let quest = world.quest();
    match quest.objective {
        _ if situation.role == Role::Waiting && !world.has_flood() => {
            Errand::follow(situation.allies().map(Duck::tile).collect())
        }
        Some(Objective::Flood) if !quest.is_met => Errand::fetch(high_ground(world)),
        Some(Objective::Boss) if !quest.is_met => Errand::stalk(boss(world)),
        Some(Objective::Escort) => guard_goose(world),
        _ if situation.role != Role::Alone => keep_company(situation),
        _ if quest.is_met => seek(world, quest.exit),
        None | Some(Objective::Monsters | Objective::Flood | Objective::Boss) => {
            Errand::stalk(monsters(world))
        }
        Some(Objective::Key) => seek(world, quest.key),
        Some(Objective::Exit) => seek(world, quest.exit),
        Some(Objective::Ducklings) => gather_ducklings(situation),
        Some(Objective::Beacons) if is_disturbed(world) => Errand::stalk(monsters(world)),
        Some(Objective::Beacons) => seek(world, None),
    }
}

/// Whether there are monsters that could get at a duck, and be got rid of for good.
pub(super) fn is_disturbed(world: &World) -> bool {
    let ducks = world.living_ducks().map(Duck::tile).collect();
    let is_way =
        |tile| world.is_ground(tile) && world.bomb_at(tile).is_none_or(|bomb| !bomb.is_barrel());
    let steps = world.cells().steps_from(ducks, u32::MAX, is_way);
    world.dens().is_empty()
        && world.monsters().iter().any(|monster| steps[monster.place.tile] < u32::MAX)
}

/// What a companion keeps off, since stepping there is for the people to decide.
pub(super) fn left_to_people<'a>(
    world: &'a World,
    me: &'a Duck,
) -> impl Iterator<Item = Tile> + 'a {
    let quest = world.quest();
    let items = world.cells().iter().filter_map(|(tile, cell)| cell.visible_item().and(Some(tile)));
    let items = items.filter(|&tile| is_near_a_friend(world, me, tile));
    let has_time = world.ducks().iter().all(Duck::is_alive) && !world.has_flood();
    let finds = items.chain(quest.feather).filter(move |_| has_time && quest.waves.is_none());
    quest.exit.filter(|_| quest.is_met).into_iter().chain(caged(world)).chain(finds)
}

/// A power-up that no friend is near would block the companion's way for good, so it takes that.
pub(super) fn is_near_a_friend(world: &World, me: &Duck, tile: Tile) -> bool {
    let mut friends = world.living_ducks().filter(|duck| duck.player != me.player);
    friends.any(|friend| friend.tile().distance(tile) <= WITHIN_EASY_REACH)
}

fn caged(world: &World) -> impl Iterator<Item = Tile> {
    let is_caged = |one: &&Duckling| one.whereabouts == Whereabouts::Waiting;
    world.quest().ducklings.iter().filter(is_caged).map(|one| one.tile)
}

fn monsters(world: &World) -> Vec<Tile> {
    let places = world.monsters().iter().map(|monster| monster.place.tile);
    places.filter(|&tile| world.is_ground(tile)).collect()
}

fn monsters_near(world: &World, tile: Tile) -> Vec<Tile> {
    let is_near = |monster: &&Monster| monster.place.tile.distance(tile) <= TOO_CLOSE;
    world.monsters().iter().filter(is_near).map(|monster| monster.place.tile).collect()
}

fn boss(world: &World) -> Vec<Tile> {
    let body = world.quest().boss.iter().flat_map(|boss| boss.bound_for.surroundings());
    body.filter(|&tile| world.is_ground(tile)).collect()
}

fn high_ground(world: &World) -> Vec<Tile> {
    let is_dry = |&tile: &Tile| world.is_ground(tile) && world.drowns_at(tile).is_none();
    world.cells().tiles().filter(is_dry).collect()
}

/// What it cannot see must be under one of the boxes.
fn seek(world: &World, place: Option<Tile>) -> Errand {
    let boxes = world.cells().iter().filter(|(_, cell)| cell.terrain == Terrain::Box);
    match place.filter(|&tile| world.is_uncovered(tile)) {
        Some(tile) => Errand::fetch(vec![tile]),
        None => Errand::clear(boxes.map(|(tile, _)| tile).collect()),
    }
}

fn gather_ducklings(situation: &Situation) -> Errand {
    let (world, following) = (situation.world, Whereabouts::Following(situation.me.player));
    let is_leading = world.quest().ducklings.iter().any(|one| one.whereabouts == following);
    let caged: Vec<_> = caged(world).collect();
    let distance = |tile: Tile| tile.distance(situation.me.tile());
    let is_exit_nearer = world
        .quest()
        .exit
        .is_some_and(|exit| caged.iter().all(|&cage| distance(exit) <= distance(cage)));
    if is_leading && is_exit_nearer || caged.is_empty() {
        seek(world, world.quest().exit)
    } else {
        Errand::fetch(caged)
    }
}

fn guard_goose(world: &World) -> Errand {
    let Some(goose) = world.quest().goose else { return Errand::stalk(Vec::new()) };
    let threats = monsters_near(world, goose.place.tile);
    match world.goose_route().into_iter().find(|&tile| !world.is_uncovered(tile)) {
        _ if !threats.is_empty() => Errand::stalk(threats),
        Some(obstacle) => Errand::clear(vec![obstacle]),
        None => Errand::stalk(vec![goose.place.tile]),
    }
}

fn keep_company(situation: &Situation) -> Errand {
    let (world, friends) = (situation.world, situation.allies().map(Duck::tile));
    let friends: Vec<_> = friends.collect();
    let quarry = match world.quest().objective {
        None | Some(Objective::Monsters) => monsters(world),
        Some(_) => friends.iter().flat_map(|&friend| monsters_near(world, friend)).collect(),
    };
    if quarry.is_empty() { Errand::follow(friends) } else { Errand::stalk(quarry) }
}
