use super::*;

fn rivals(players: usize) -> World {
    let recipes = json!(*Rules::standard())["recipes"].as_array().unwrap()[..2].to_vec();
    let rules = parse(&json!({"recipes": recipes})).unwrap();
    let mut world = World::new(rules, Variant { kind: Kind::Versus, difficulty: 1 }, players, 1);
    world.labs.iter_mut().for_each(|lab| lab.dealer = None);
    world
}

#[test]
fn rivals_get_the_same_stream_however_they_play() {
    let mut world = game(&json!({}), "versus", 5);
    let mut streams = [Vec::new(), Vec::new()];
    while !world.is_over() {
        world.play_perfectly(1);
        for (lab, stream) in world.labs.iter().zip(&mut streams) {
            let known = stream.len() as u32;
            let new = lab.incoming.iter().filter(|one| one.sender.is_none() && one.number > known);
            stream.extend(new.map(|one| (one.cargo, one.y, one.speed, one.arrival)));
        }
    }
    let both = streams[0].len().min(streams[1].len());
    assert!(both > 150 && streams[0][..both] == streams[1][..both]);
    assert_eq!((world.sole_leader(), world.place_of(1), world.tick), (Some(0), 2, 2 * MINUTE));
}

#[test]
fn only_a_potion_that_comes_soon_after_the_last_sends_poison() {
    for (pause, slip, curses) in [(290, &[][..], 1), (300, &[], 0), (0, &[MOSS, MOSS], 0)] {
        let mut world = rivals(2);
        world.catch_all(&ELIXIR);
        world.wait(pause);
        world.catch_all(slip);
        let events = world.catch_all(&HEALING);
        assert_eq!(events.contains(&Event::Cursed { rival: 1 }), curses == 1);
        assert_eq!([0, 1].map(|lab| world.labs[lab].incoming.len()), [0, curses]);
    }
}

#[test]
fn poison_comes_from_off_the_screen_and_hunts_the_best_rival() {
    let mut world = rivals(4);
    world.catch_as(2, &ELIXIR);
    world.catch_all(&[ELIXIR, HEALING].concat());
    let curse = world.labs[2].incoming[0];
    assert!(curse.sender == Some(0) && curse.x(world.labs[2].clock.now) >= 648);
    (0..30).for_each(|_| drop(world.press_as(2, Input { steer: 1, ..Input::default() })));
    world.wait(300);
    assert_eq!(world.labs.iter().map(|lab| lab.lives).collect::<Vec<_>>(), [3, 3, 2, 3]);
}

#[test]
fn the_last_life_costs_a_quarter_of_the_score_and_four_seconds() {
    let mut world = rivals(2);
    world.catch_as(1, &ELIXIR);
    let events = world.catch_as(1, &[Cargo::Poison; 3]);
    assert_eq!(events.last(), Some(&Event::Fainted { points_lost: 25 }));
    world.catch_as(1, &[BERRY]);
    world.wait(238);
    assert_eq!((world.labs[1].lives, world.labs[1].score, world.mixes()), (0, 75, vec![0; 6]));
    world.wait(1);
    assert_eq!((world.labs[1].lives, world.outcome), (3, None));
}

#[test]
fn the_better_bot_wins_and_no_seat_is_favoured() {
    let rounds = crate::soak::scaled(10, 200);
    let wins = |skills: &[Skill]| tournament(Kind::Versus, 1, skills, rounds).rivalry.unwrap().wins;
    assert!(wins(&[Skill::Easy, Skill::Normal])[1] >= rounds * 7 / 10);
    assert!(wins(&[Skill::Hard, Skill::Normal])[0] >= rounds * 7 / 10);
    assert_eq!(wins(&[Skill::Perfect; 2]), [0, 0]);
}
