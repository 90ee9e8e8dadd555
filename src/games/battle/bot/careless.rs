//! The easy skill, and the random one.

use super::instinct::{going_to, is_telling};
use super::position::{Position, matters};
use super::routes::Routes;
use super::sorcery;
use crate::base::Random;
use crate::games::battle::rules::{Battle, Command, Tiles, steps_between};

const HERO_AWAKE_PERCENT: u32 = 40;

/// Anything useful for the hero, any enemy in reach, or else straight at the nearest.
pub(super) fn rashly(position: &Position, random: &mut Random) -> Command {
    let battle = &position.battle;
    let mut choices = sorcery::sound_options(position);
    let is_hero_awake = random.chance(HERO_AWAKE_PERCENT);
    choices.retain(|choice| is_hero_awake && choice.gain > 0);
    if choices.is_empty() {
        choices.extend(position.attacks().filter(|attack| is_telling(battle, attack.command)));
    }
    random.pick(choices.iter()).map_or_else(|| at_the_nearest(battle), |choice| choice.command)
}

fn at_the_nearest(battle: &Battle) -> Command {
    let routes = Routes::new(battle);
    let enemies = battle.living(battle.side_to_act().other()).map(|enemy| &battle.stacks[enemy]);
    let prey: Tiles = enemies.filter(|enemy| matters(enemy)).map(|enemy| enemy.at).collect();
    let goal = match routes.barrier(prey) {
        Some(barrier) if steps_between(routes.here, barrier) == 1 => {
            return Command::Attack(barrier);
        }
        Some(barrier) => Tiles::of(barrier),
        None => prey,
    };
    let nearest = routes.nearest(routes.reach, goal.grown());
    let to = nearest.iter().min_by_key(|tile| tile.distance(routes.here));
    going_to(battle, to.unwrap_or(routes.here))
}

/// A kind of command at random, and then one of that kind.
pub(super) fn at_random(position: &Position, random: &mut Random) -> Command {
    let kinds: [Vec<_>; 4] = [
        sorcery::options(position).into_iter().map(|choice| choice.command).collect(),
        position.attacks().map(|choice| choice.command).collect(),
        position.battle.reach(position.battle.current()).iter().map(Command::Move).collect(),
        vec![Command::Wait],
    ];
    let kind = random.pick(kinds.iter().filter(|kind| !kind.is_empty()));
    kind.and_then(|kind| random.pick(kind.iter().copied())).unwrap_or(Command::Wait)
}
