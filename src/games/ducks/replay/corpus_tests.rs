//! The replays in `tests/fixtures/corpus` are the record of how the released rules behave. They are
//! never recorded again; a change of the rules adds new ones.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;

use super::{Replay, Timeline};
use crate::games::ducks::rules::{Buttons, Event, Hazard, World};
use crate::stage::replays::Recording;
use crate::store::Limit;

const ARENAS: &str = "crypt duel glacier keep meadow moat oasis pond snowflake temple";
const ITEMS: &str = "extra_bomb extra_reach detonator skates invincible ghost barrier slow \
                     short_reach no_bombs auto_bombs kick pierce line_bomb punch glove \
                     keg mine frog ostrich turtle";
const EFFECTS: &str = "invincible ghost slow short_reach no_bombs auto_bombs shell dazed";
const MONSTERS: &str =
    "wanderer phaser hunter tracker gobbler charger knight splitter droplet mole hopper puffer";

fn corpus() -> impl Iterator<Item = Timeline> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/corpus"));
    files.unwrap().map(|entry| {
        let file = crate::host::disk::read(&entry.unwrap().path(), Limit::RECORDED).unwrap();
        Timeline::new(Replay::read(&file).unwrap()).unwrap()
    })
}

/// Such as `pickup skates`.
fn describe(event: &Event) -> String {
    let event = json!(event);
    let words = ["event", "item", "effect", "kind", "cause", "mount", "attack"]
        .map(|key| event[key].as_str());
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn hazards_in_use(world: &World) -> impl Iterator<Item = &'static str> {
    world.living_ducks().filter_map(|duck| match world.cells()[duck.tile()].hazard? {
        Hazard::Ice => Some("on ice"),
        Hazard::Belt(_) => Some("on belt"),
        Hazard::Tunnel { .. } => Some("on tunnel"),
        Hazard::Bush => Some("on bush"),
        Hazard::Dark => Some("on dark"),
        Hazard::Quicksand => Some("on quicksand"),
        // These have events.
        Hazard::Tide | Hazard::Cannon(_) | Hazard::Trampoline | Hazard::Rails | Hazard::Station => {
            None
        }
    })
}

fn note_what_happens(timeline: &Timeline, seen: &mut BTreeSet<String>) {
    for (index, round) in timeline.replay.rounds.iter().enumerate() {
        let mut world = timeline.driver_at(index, 0).world().clone();
        let rules = if world.rules().party { "party" } else { "classic" };
        seen.insert(format!("{rules} {}", round.arena.id.unwrap_or("own")));
        seen.insert(format!("mode {}", world.rules().goal.id()));
        seen.extend(
            world.quest().objective.map(|goal| format!("goal {}", json!(goal).as_str().unwrap())),
        );
        for inputs in &round.inputs {
            seen.extend(world.step(inputs).iter().map(describe));
            seen.extend(hazards_in_use(&world).map(String::from));
        }
        if round.inputs.iter().flatten().any(|held| held.has(Buttons::BARRIER_UNBOUND)) {
            seen.insert("played with one button".into());
        }
        let ending = match round.outcome.map(|outcome| outcome.winner()) {
            None => "left",
            Some(None) => "draw",
            Some(Some(team)) => match world.ducks().iter().filter(|duck| duck.team == team).count()
            {
                1 => "duck",
                _ => "team",
            },
        };
        seen.insert(format!("ending {ending}"));
    }
}

#[test]
fn the_corpus_verifies_and_has_everything_that_the_rules_can_do() {
    let mut seen = BTreeSet::new();
    corpus().for_each(|timeline| note_what_happens(&timeline, &mut seen));
    let wanted = [
        ("classic ", ARENAS),
        ("party ", ARENAS),
        ("pickup ", ITEMS),
        ("effect_over ", EFFECTS),
        ("monster ", MONSTERS),
        ("monster_death ", MONSTERS),
        ("on ", "ice belt tunnel bush dark quicksand"),
        ("death ", "flame monster wall cannon cart flood boss"),
        ("ending ", "duck team draw left"),
        ("played with one ", "button"),
        ("mode ", "classic frenzy paint egg football survival"),
        ("goal ", "monsters ducklings key beacons escort flood boss exit"),
        ("monster_trick ", "gobbler charger splitter mole spitter hopper puffer"),
        ("boss_warning ", "leap burrow charge lash sweep rain rings barrage summon"),
        ("", "crash clang portal key duckling_fled duckling_safe beacon_lit goose_hurt exit_open"),
        ("", "revived wave boss_phase boss_beaten"),
        ("trick ", "frog ostrich turtle"),
        ("", "punch lift throw bomb_land keg mine_dig mine_spring spared infect scatter board"),
        ("", "respawn paint egg_taken egg_dropped kick_off goal lead overtime"),
        ("", "barrier detonator kick tunnel time_up shadow wall"),
        ("", "leap land cart_start cart_stop cannons_aim cannon tide_in tide_out doused"),
    ];
    let missing: Vec<_> = wanted
        .into_iter()
        .flat_map(|(kind, names)| names.split(' ').map(move |name| format!("{kind}{name}")))
        .filter(|thing| !seen.contains(thing))
        .collect();
    assert_eq!(missing, [""; 0]);
}
