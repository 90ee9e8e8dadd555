use super::*;
use crate::base::Random;
use crate::games::ducks::rules::Buttons;
use crate::games::ducks::{Skill, replay};
use crate::store::Document;

/// Eight ducks pressing at random, with the checksum before each tick and after the last.
fn random_match() -> (Replay, Vec<Vec<Checksum>>) {
    let mut random = Random::new(4);
    let (rules, lineup) =
        (Rules::standard().with_party(true), Lineup::free_for_all(0, [Skill::Random; 8]));
    let mut replay = Replay::of(&Plan { arenas: Vec::new(), rules, wins: 9, lineup });
    let mut history = Vec::new();
    for arena in Arena::with_room_for(8).take(3) {
        let (mut round, mut world) = replay.begin_round(arena.clone(), random.seed());
        let (mut inputs, mut checksums) = (Inputs::default(), vec![world.checksum()]);
        while world.outcome().is_none() {
            let bomb = if random.chance(6) { Buttons::BOMB } else { Buttons::NONE };
            inputs[random.below(8) as usize] = Buttons(random.below(16) as u8) | bomb;
            world.step(&inputs);
            round.record(inputs, &world);
            checksums.push(world.checksum());
        }
        replay.rounds.push(Rc::new(round.ended_at(&world)));
        history.push(checksums);
    }
    (replay, history)
}

#[test]
fn a_random_match_rolls_back_and_forward_at_every_tick_with_equal_checksums() {
    const ROLLBACK: usize = 8;
    let (replay, history) = random_match();
    let file = Document::from_text("replay", &replay.to_json().to_string()).unwrap();
    let timeline = replay::Timeline::new(Replay::parse(&file.root()).unwrap()).unwrap();
    assert!(timeline.ticks() > 1500);
    for (round, checksums) in history.iter().enumerate() {
        let inputs = &timeline.replay.rounds[round].inputs;
        for tick in (0..checksums.len()).rev() {
            let mut world = timeline.world_at(round, tick as Tick);
            assert_eq!(world.checksum(), checksums[tick], "back to {tick}");
            for (inputs, expected) in
                inputs[tick..].iter().zip(&checksums[tick + 1..]).take(ROLLBACK)
            {
                world.step(inputs);
                assert_eq!(world.checksum(), *expected, "forward from {tick}");
            }
        }
    }
}

#[test]
fn a_position_in_the_match_is_found_in_its_round() {
    let timeline = Timeline::new(random_match().0).unwrap();
    let second = timeline.start_of(1);
    assert_eq!([second - 1, second].map(|tick| timeline.locate(tick)), [(0, second - 1), (1, 0)]);
    assert_eq!(timeline.locate(Tick::MAX), (2, timeline.ticks() - timeline.start_of(2)));
}
