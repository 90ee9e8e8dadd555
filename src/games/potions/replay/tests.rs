use serde_json::{Value, json};

use super::*;
use crate::base::Random;
use crate::games::potions::Skill;
use crate::games::potions::rules::{Kind, Rules, Variant};
use crate::store::{Document, RulesFile};

/// Bots whose keys are sometimes knocked, with the checksum before each tick and after the last.
fn jostled_game(kind: Kind, players: usize) -> (Replay, Vec<Checksum>) {
    let (variant, mut random) = (Variant { kind, difficulty: 2 }, Random::new(4));
    let plan = Plan::for_guests(&Rules::standard(), variant, players, &[]).unwrap();
    let (mut replay, mut world) = Replay::begin(plan, 9);
    let mut checksums = vec![world.checksum()];
    while !world.is_over() && world.tick < 1500 {
        let input = |player| match random.chance(5) {
            true => Input::from_bits(random.below(640) as u16),
            false => Skill::Hard.input(&world, player),
        };
        let inputs: Vec<_> = (0..players).map(input).collect();
        world.step(&inputs);
        replay.record(&inputs, &world);
        checksums.push(world.checksum());
    }
    replay.end_at(&world);
    (replay, checksums)
}

fn read(file: &Value) -> Result<Timeline, String> {
    let document = Document::from_text("game.replay", &format!("{file:#}")).unwrap();
    let replay = Replay::parse(&document.root()).map_err(|error| error.to_string())?;
    Timeline::new(replay).map_err(|divergence| divergence.to_string())
}

#[test]
fn every_kind_of_game_is_read_back_and_can_be_entered_anywhere() {
    for (kind, players) in
        [(Kind::Solo(1), 1), (Kind::Lesson(23), 1), (Kind::Coop, 4), (Kind::Versus, 3)]
    {
        let (replay, checksums) = jostled_game(kind, players);
        let timeline = read(&replay.to_json()).unwrap();
        assert!(timeline.ticks() > 600 && Some(&timeline.checksum()) == checksums.last());
        for tick in (0..checksums.len()).rev().step_by(97) {
            assert_eq!(timeline.world_at(tick as Tick).checksum(), checksums[tick], "{kind:?}");
        }
        assert!(checksums.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn an_altered_replay_is_refused_with_the_place() {
    let true_one = jostled_game(Kind::Versus, 2).0.to_json();
    let cases = [
        ("/seed", json!(10), "tick 60 (in round 1)"),
        ("/checksums/4", json!("00"), "tick 300 (in round 1)"),
        ("/inputs/1", json!("0x135 1x1500"), "tick 60 (in round 1)"),
        ("/end/scores/0", json!(99_999), "tick 1635 (in round 1)"),
        ("/inputs/0", json!("0x99999999999999"), "(inputs[0]): expected BUTTONSxTICKS"),
        ("/ticks", json!(999_999), "(ticks): too long"),
        ("/variant/kind", json!({"lesson": 0}), "(variant): the rules have no such"),
        ("/variant/kind", json!({"solo": 0}), "(crew): this mode is for one player"),
        ("/crew", json!([]), "(crew): coop and versus are for 2 to 4"),
        ("/version", json!(2), "newer"),
    ];
    for (pointer, value, expected) in cases {
        let mut file = true_one.clone();
        *file.pointer_mut(pointer).unwrap() = value;
        let message = read(&file).err().unwrap();
        assert!(message.contains(expected), "{pointer}: {message}");
    }
}

#[test]
fn every_input_survives_being_packed() {
    for bits in 0..640 {
        let input = Input::from_bits(bits);
        assert_eq!(Input::from_bits(input.to_bits()), input);
    }
    let all = Input { steer: -1, take: Some(8), turn: 1, switch_auto: true, is_reading: true };
    assert_eq!(all.to_bits(), 1 + 8 + 16 + 32 + 9 * 64);
}
