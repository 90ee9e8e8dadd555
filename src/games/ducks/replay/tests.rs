use super::*;
use crate::base::Random;
use crate::games::ducks::driver::Driver;
use crate::games::ducks::rules::{Buttons, Goal, Item, Rules};
use crate::games::ducks::{Skill, replay};
use crate::store::Document;
use crate::store::RulesFile;

/// Eight ducks pressing at random, with the checksum before each tick and after the last.
fn random_match(goal: Goal) -> (Replay, Vec<Vec<Checksum>>) {
    let mut random = Random::new(4);
    let mut rules = Rules::standard().with_party(true).with_goal(goal).as_ref().clone();
    (rules.round_ticks, rules.modes.overtime_ticks, rules.kill_revives) = (600, 60, true);
    rules.start_items = vec![Item::Punch, Item::Glove, Item::Mine, Item::Frog];
    let plan = Plan::filling(Arena::default_for(8), rules.into(), 0, &[Skill::Random]);
    let mut replay = Replay { plan, rounds: Vec::new() };
    let mut history = Vec::new();
    for arena in Arena::with_room_for(8).take(3) {
        let mut driver = Driver::start(&replay.plan, arena, random.seed());
        let (mut inputs, mut checksums) = (Inputs::default(), vec![driver.world().checksum()]);
        while driver.world().outcome().is_none() {
            let bomb = if random.chance(6) { Buttons::BOMB } else { Buttons::NONE };
            let second = if random.chance(6) { Buttons::BARRIER } else { Buttons::NONE };
            inputs[random.below(8) as usize] = Buttons(random.below(16) as u8) | bomb | second;
            driver.apply(inputs);
            checksums.push(driver.world().checksum());
        }
        replay.rounds.push(Rc::new(driver.take_recording().unwrap()));
        history.push(checksums);
    }
    (replay, history)
}

#[test]
fn a_random_match_of_each_mode_rolls_back_and_forward_at_every_tick_with_equal_checksums() {
    Goal::ALL.into_iter().for_each(roll_back_and_forward);
}

fn roll_back_and_forward(goal: Goal) {
    const ROLLBACK: usize = 8;
    let (replay, history) = random_match(goal);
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
    let timeline = Timeline::new(random_match(Goal::Frenzy).0).unwrap();
    let second = timeline.start_of(1);
    assert_eq!([second - 1, second].map(|tick| timeline.locate(tick)), [(0, second - 1), (1, 0)]);
    assert_eq!(timeline.locate(Tick::MAX), (2, timeline.ticks() - timeline.start_of(2)));
}
