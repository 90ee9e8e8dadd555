//! Where the current stack should stand.
//!
//! A stack cannot move and attack in one turn, and every enemy has a turn before its next. So
//! stepping up to an enemy hands over the first blow, and is worth it only if the exchange that
//! follows is. Whoever does more harm from afar can afford to wait for the other to come.

use super::appraisal::{Choice, Worth, army_worth, can_shoot, loss, usual_damage, worth};
use crate::base::Tile;
use crate::games::battle::rules::{Ability, Battle, Command, Side, steps_between};

/// From this round on nobody waits, for the sake of whoever is watching.
const PATIENCE_ROUNDS: u32 = 4;

/// One enemy, as it matters to a stack that might step up to it.
struct Foe {
    at: Tile,
    /// Its first blow, less our retaliation.
    first_blow: Worth,
    /// Our attacks in the rounds after, less its answers, and the shots that it would not fire.
    prospect: Worth,
}

/// Staying put, and every move.
pub(super) fn options(battle: &Battle) -> Vec<Choice> {
    let (stack, side) = (battle.current(), battle.side_to_act());
    let here = battle.stacks[stack].at;
    let foes: Vec<_> = battle.living(side.other()).map(|enemy| foe(battle, stack, enemy)).collect();
    let archers =
        battle.living(side).find(|&own| own != stack && battle.unit(own).can(Ability::Shoots));
    let post = archers
        .filter(|_| can_wait(battle, side))
        .map(|archers| guard_post(battle.stacks[archers].at, &foes));
    let prey = foes.iter().max_by_key(|foe| {
        (foe.prospect - foe.first_blow) / (4 + Worth::from(steps_between(here, foe.at)))
    });
    let goal = post.or(prey.map(|foe| foe.at)).unwrap_or(here);
    // Drawing near is worth a little even where the fight itself is not.
    let urge = worth(battle, stack, battle.stacks[stack].health) / 40 + 1;
    let merit = |tile: Tile| {
        let touching = || foes.iter().filter(move |foe| steps_between(tile, foe.at) == 1);
        let fight = touching().map(|foe| foe.prospect).max().unwrap_or(0)
            - touching().map(|foe| foe.first_blow).sum::<Worth>();
        fight - urge * Worth::from(steps_between(tile, goal)) - Worth::from(tile.distance(goal))
    };
    let moves =
        battle.reach(stack).iter().map(|to| Choice { command: Command::Move(to), gain: merit(to) });
    std::iter::once(Choice { command: Command::Wait, gain: merit(here) }).chain(moves).collect()
}

fn foe(battle: &Battle, stack: usize, enemy: usize) -> Foe {
    let (ours, theirs) = (
        loss(battle, enemy, usual_damage(battle, stack)),
        loss(battle, stack, usual_damage(battle, enemy)),
    );
    // Archers would hit something anyway, and so would a stack that is already in a fight.
    let is_busy = can_shoot(battle, enemy) || battle.is_next_to_enemy(enemy);
    let first_blow = if is_busy { theirs / 4 - ours / 2 } else { theirs - ours / 3 };
    Foe { at: battle.stacks[enemy].at, first_blow, prospect: ours - theirs / 3 }
}

/// Whether this side would win by shots and strikes alone.
fn can_wait(battle: &Battle, side: Side) -> bool {
    let rounds_to_win = |side: Side| {
        let shots = battle
            .living(side)
            .filter(|&stack| can_shoot(battle, stack))
            .map(|stack| usual_damage(battle, stack));
        let a_round = shots.fold(battle.strike_damage(side), u64::saturating_add);
        army_worth(battle, side.other()).cast_unsigned() / a_round.max(1)
    };
    battle.round < PATIENCE_ROUNDS && rounds_to_win(side) <= rounds_to_win(side.other())
}

/// Beside the archers, towards the nearest enemy.
fn guard_post(archers: Tile, foes: &[Foe]) -> Tile {
    let nearest = foes
        .iter()
        .map(|foe| foe.at)
        .min_by_key(|&at| steps_between(at, archers))
        .unwrap_or(archers);
    Tile::new(
        archers.x + (nearest.x - archers.x).signum(),
        archers.y + (nearest.y - archers.y).signum(),
    )
}
