//! The perfect player. It sees what is on the screen, and has only the keys that a person has.

use super::rules::{Cargo, Effect, Flier, Input, World};

pub(super) fn perfect_input(world: &World) -> Input {
    let is_in_sight = |flier: &Flier| flier.has_entered(world.clock.now);
    let goal = match world.incoming.front() {
        Some(flier) if is_in_sight(flier) && is_wanted(world, flier) => world.notch_at(flier.y),
        Some(flier) if is_in_sight(flier) => world.nearest_notch_clear_of(flier.y, world.notch),
        _ => world.notch,
    };
    let next = world.next_ingredient().filter(|(_, flier)| is_in_sight(flier));
    let vessel = next.and_then(|(ingredient, _)| world.rack.most_helped_by(ingredient));
    Input {
        steer: (goal - world.notch).signum(),
        take: vessel.filter(|&vessel| vessel != world.in_hand),
        ..Input::default()
    }
}

fn is_wanted(world: &World, flier: &Flier) -> bool {
    let must_catch_all = world.mode().miss_costs_life;
    match flier.cargo {
        Cargo::Ingredient(index) => must_catch_all || world.rack.most_helped_by(index).is_some(),
        Cargo::Poison => false,
        // Fairness promises a way past a power-up, not a way to it.
        Cargo::PowerUp(index) => {
            let harms = |effect: &Effect| matches!(effect, Effect::Lives(..0));
            !must_catch_all && !world.rules.power_ups[index].effects.iter().any(harms)
        }
    }
}
