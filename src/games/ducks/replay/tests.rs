use super::*;
use crate::base::Random;
use crate::games::ducks::driver::Driver;
use crate::games::ducks::rules::{Buttons, Rules};
use crate::games::ducks::{Skill, replay};
use crate::store::Document;
use crate::store::RulesFile;

/// Eight ducks pressing at random, with the checksum before each tick and after the last.
fn random_match() -> (Replay, Vec<Vec<Checksum>>) {
    let mut random = Random::new(4);
    let rules = Rules::standard().with_party(true);
    let plan = Plan::filling(Arena::default_for(8), rules, 0, &[Skill::Random]);
    let mut replay = Replay { plan, rounds: Vec::new() };
    let mut history = Vec::new();
    for arena in Arena::with_room_for(8).take(3) {
        let mut driver = Driver::start(&replay.plan, arena, random.seed());
        let (mut inputs, mut checksums) = (Inputs::default(), vec![driver.world().checksum()]);
        while driver.world().outcome().is_none() {
            let bomb = if random.chance(6) { Buttons::BOMB } else { Buttons::NONE };
            inputs[random.below(8) as usize] = Buttons(random.below(16) as u8) | bomb;
            driver.apply(inputs);
            checksums.push(driver.world().checksum());
        }
        replay.rounds.push(Rc::new(driver.take_recording().unwrap()));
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
            let mut world = timeline.driver_at(round, tick as Tick).world().clone();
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
