//! The lines that `sim battle` prints.

use serde_json::{Value, json};

use super::rules::{Battle, Change, Event, Force, Outcome, Refusal, Side};

pub(super) fn refused(command: usize, refusal: Refusal) -> Value {
    json!({"event": "refused", "reason": refusal.to_string(), "command": command})
}

pub(super) fn event(battle: &Battle, event: Event) -> Value {
    let about = |name: &str, stack: usize, more: Value| {
        let (side, unit) = (battle.stacks[stack].side, &battle.unit(stack).id);
        merged(json!({"event": name, "side": side, "unit": unit}), more)
    };
    let harm = |Change { amount, units, .. }| json!({"damage": amount, "kills": units});
    match event {
        Event::Moved { stack, to, .. } => about("move", stack, json!({"to": to})),
        Event::Waited { stack } => about("wait", stack, json!({})),
        Event::Hit { by, blow, change } => {
            let target = json!({"target": battle.unit(change.stack).id});
            about("hit", by, merged(merged(target, json!(blow)), harm(change)))
        }
        Event::HeroActed { side, spell: None, at } => {
            json!({"event": "strike", "side": side, "at": at})
        }
        Event::HeroActed { side, spell: Some(spell), at } => {
            json!({"event": "cast", "side": side, "spell": battle.rules.spells[spell].id, "at": at})
        }
        Event::Hurt(change) => about("hurt", change.stack, harm(change)),
        Event::Healed(Change { stack, amount, units, .. }) => {
            about("healed", stack, json!({"health": amount, "revived": units}))
        }
        Event::Teleported { stack, to } => about("teleported", stack, json!({"to": to})),
        Event::Shielded { stack, percent, last_round } => {
            about("shielded", stack, json!({"percent": percent, "last_round": last_round}))
        }
        Event::Frozen { stack, turns } => about("frozen", stack, json!({"turns": turns})),
        Event::LostTurn { stack } => about("lost_turn", stack, json!({})),
        Event::Regenerated(Change { stack, amount, units, .. }) => {
            about("regenerated", stack, json!({"health": amount, "revived": units}))
        }
        Event::Arrived { stack, at } => about("arrived", stack, json!({"at": at})),
        Event::Surrendered(side) => json!({"event": "surrender", "side": side}),
        Event::Round(round) => json!({"event": "round", "round": round}),
        Event::Over(outcome) => json!({"event": "battle_over", "result": result(outcome)}),
    }
}

pub(super) fn state(battle: &Battle, forces: &[Force; 2]) -> Value {
    let side = |side: Side| {
        let army = battle.stacks.iter().filter(|stack| stack.side == side).map(|stack| {
            let unit = &battle.rules.units[stack.unit].id;
            json!({"unit": unit, "count": stack.count(), "health": stack.health, "at": stack.at})
        });
        let cost = forces[side as usize].cost(&battle.rules);
        json!({"cost": cost, "mana": battle.hero(side).mana, "army": army.collect::<Value>()})
    };
    let result = battle.outcome.map(result);
    json!({"event": "state", "round": battle.round, "result": result, "sides": Side::BOTH.map(side)})
}

fn result(outcome: Outcome) -> Value {
    match outcome {
        Outcome::Won(side) => json!(side),
        Outcome::Draw => json!("draw"),
    }
}

fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}
