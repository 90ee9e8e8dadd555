//! The things in the air that only lessons have.

use super::*;

fn lesson_with(terms: Value) -> World {
    game(&own_lesson(json!({"potions": 99}), terms), "own", 1)
}

/// The first flier's distance and height on each tick until it is in reach.
fn first_flight(world: &mut World) -> Vec<(Flier, i64)> {
    world.wait(1);
    let mut path = Vec::new();
    while let Some(&flier) = world.labs[0].incoming.first().filter(|flier| flier.number == 1) {
        path.push((flier, world.labs[0].clock.now));
        world.wait(1);
    }
    path
}

#[test]
fn a_bat_steals_the_last_ingredient_and_bumps_its_head_on_an_empty_vessel() {
    let mut world = normal();
    world.catch_all(&[BERRY, DEW]);
    let events = world.catch_all(&[Cargo::Bat; 3]);
    let stolen = [3, 4].map(|ingredient| Event::Robbed { ingredient });
    assert_eq!(events, [&stolen[..], &[Event::BatBumped { points: 50 }]].concat());
    assert_eq!((world.labs[0].lives, world.labs[0].mistakes, world.labs[0].score), (3, 0, 50));
}

#[test]
fn a_bat_follows_until_it_dives_and_can_be_dodged_only_then() {
    for (dodges_at, is_robbed) in [(0, true), (150, false)] {
        let mut world = normal();
        world.catch_all(&[BERRY]);
        world.send(Cargo::Bat, 60, 200);
        let mut events = world.wait(dodges_at);
        assert_eq!(events.contains(&Event::BatDived), !is_robbed);
        (0..8).for_each(|_| events.extend(world.press(Input { steer: -1, ..Input::default() })));
        events.extend(world.wait(220));
        assert_eq!(events.contains(&Event::Robbed { ingredient: 4 }), is_robbed);
    }
}

#[test]
fn a_rainbow_star_becomes_what_is_lacking() {
    let mut world = normal();
    world.catch_all(&[EYE, EYE]);
    assert_eq!(world.catch_all(&[Cargo::Rainbow]), [Event::Brewed { recipe: 0, points: 100 }]);
    world.catch_all(&[Cargo::Rainbow; 3]);
    assert_eq!((world.labs[0].potions, world.labs[0].mistakes), (2, 0));
}

#[test]
fn a_draught_carries_things_the_way_that_it_shows_and_keeps_them_in_the_room() {
    let (mut world, mut carried) = (lesson_with(json!({"draught": true})), [0, 0]);
    for _ in 0..MINUTE {
        let before = world.labs[0].clock.now;
        world.wait(1);
        let lab = &world.labs[0];
        for flier in &lab.incoming {
            let (x, course) = (flier.x(lab.clock.now), flier.course(lab.clock.now));
            let moved = course - flier.course(before);
            assert!((0..=LANE_SPAN).contains(&course));
            assert!(moved == 0 || (DRAUGHT.start - 3..DRAUGHT.end).contains(&x));
            if (296..300).contains(&x) && moved != 0 {
                carried[usize::from(lab.draught() == Some(moved.signum()))] += 1;
            }
        }
    }
    assert!(carried[1] > 30 && carried[0] <= 1, "{carried:?}");
}

#[test]
fn a_hopper_lands_where_it_can_be_caught() {
    let path = first_flight(&mut lesson_with(json!({"hopping_percent": 100})));
    assert!(path.iter().any(|(flier, now)| flier.hop(*now) > 14));
    let (flier, _) = path[0];
    assert_eq!((flier.hop(flier.arrival), flier.course(flier.arrival)), (0, flier.y));
}

#[test]
fn a_parcel_tells_nobody_what_is_in_it_until_it_opens() {
    let mut world = lesson_with(json!({"wrapped_percent": 100}));
    world.wait(100);
    assert!(world.labs[0].suggestion_for(world.me()).is_none());
    assert_eq!(Skill::Perfect.input(&world, 0), Input::default());
    for (flier, now) in first_flight(&mut world) {
        assert_eq!(flier.seen_cargo(now).is_some(), flier.x(now) <= 270);
    }
}
