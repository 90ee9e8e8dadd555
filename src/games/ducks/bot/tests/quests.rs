use super::*;
use crate::games::ducks::rules::Outcome;

/// Player 1 is a hard bot, and player 2 stands still.
fn on_stage(rows: &[&str], things: &[&str], goal: &str, is_companion: bool) -> Trial {
    let stage = json!({"goal": goal, "kit": ["extra_bomb"]});
    let level = json!({"version": 3, "name": "t", "tiles": rows, "things": things, "stage": stage});
    let trial = Trial::of(Skill::Hard, level, json!({"friendly_fire": false}), true);
    Trial { bot: trial.bot.beside_people(is_companion), ..trial }
}

fn play(trial: &mut Trial, ticks: Tick) -> Option<Outcome> {
    for _ in 0..ticks {
        let mut inputs = Inputs::default();
        trial.bot.press(&trial.world, &mut inputs);
        trial.events.extend(trial.world.step(&inputs));
    }
    trial.world.outcome()
}

const YARD: [&str; 5] = ["###########", "#1.......2#", "#.#.#.#.#.#", "#.........#", "###########"];

#[test]
fn alone_it_takes_the_exit_and_as_a_companion_it_leaves_that_to_the_people() {
    let things = ["", ".....E"];
    assert_eq!(
        play(&mut on_stage(&YARD, &things, "exit", false), 300),
        Some(Outcome::Won(Team(P1)))
    );
    let mut trial = on_stage(&YARD, &things, "exit", true);
    assert_eq!(play(&mut trial, 1200), None);
    assert!(trial.world.duck(P1).tile().distance(trial.world.duck(P2).tile()) <= 4);
}

#[test]
fn it_revives_a_fallen_friend_before_anything_else() {
    let mut trial = on_stage(&YARD, &["", "", ".E"], "exit", false)
        .prepare(&[(Buttons::BOMB, 1), (Buttons::NONE, 200)]);
    assert!(!trial.world.duck(P2).is_alive());
    play(&mut trial, 200);
    assert!(trial.world.duck(P2).is_alive());
}

#[test]
fn it_lays_a_chain_for_beacons_that_no_one_bomb_reaches() {
    let mut trial = on_stage(&YARD, &["", ".L.....L"], "beacons", false);
    assert_eq!(play(&mut trial, 600), Some(Outcome::Won(Team(P1))));
}

#[test]
fn which_box_hides_the_key_makes_no_difference_until_it_is_open() {
    let rows = ["###########", "#1...x.x.2#", "#.#.#.#.#.#", "#....x....#", "###########"];
    let walks = [["", ".....K", "", ".E"], ["", "", "", ".E...K"]].map(|things| {
        let mut trial = on_stage(&rows, &things, "key", false);
        play(&mut trial, 150);
        (trial.world.duck(P1).place, trial.events)
    });
    assert!(walks[0] == walks[1] && !walks[0].1.is_empty());
}

#[test]
fn a_companion_stops_work_while_the_people_stand_still() {
    let wall = "#".repeat(25);
    let rows = [
        &wall,
        "#1.x.x.x.x.x.x.x.x.x....#",
        "#2.x.x.x.x.x.x.x.x.x....#",
        "###################.....#",
        &wall,
    ];
    let mut trial = on_stage(&rows, &["", "..G..................E"], "escort", true);
    let bombs = |trial: &Trial| {
        trial.events.iter().filter(|event| matches!(event, Event::Bomb { .. })).count()
    };
    play(&mut trial, 500);
    let while_patient = bombs(&trial);
    play(&mut trial, 2000);
    assert_eq!(bombs(&trial), while_patient);
    trial.hold(P2, &[(Buttons::UP, 16)]);
    play(&mut trial, 400);
    assert!(while_patient > 0 && bombs(&trial) > while_patient);
}

#[test]
fn a_companion_leaves_a_power_up_only_to_a_friend_who_is_near_it() {
    let wall = "#".repeat(13);
    let rows = [&wall, "#1.........2#", "#.###########", "#...........#", &wall];
    let takes = |things: &str| {
        let mut trial = on_stage(&rows, &["", things, "", "...........E"], "exit", true);
        play(&mut trial, 400);
        trial.events.iter().any(|event| matches!(event, Event::Pickup { .. }))
    };
    assert_eq!([takes("....b"), takes("........b")], [true, false]);
}
