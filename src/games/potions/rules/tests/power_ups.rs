use super::*;

const SLOW: Cargo = Cargo::PowerUp(0);
const DOUBLE_MIX: Cargo = Cargo::PowerUp(1);
const ANTIDOTE: Cargo = Cargo::PowerUp(2);
const BIG_VESSELS: Cargo = Cargo::PowerUp(3);
const EXTRA_LIFE: Cargo = Cargo::PowerUp(4);

fn pixels_a_second(world: &mut World) -> i32 {
    let probe = Flier::new(EYE, 0, 100, 0);
    let before = probe.x(world.labs[0].clock.now);
    world.wait(60);
    before - probe.x(world.labs[0].clock.now)
}

#[test]
fn slow_slows_everything_for_a_time_and_a_second_only_restarts_it() {
    let mut world = normal();
    world.catch_all(&[SLOW, SLOW]);
    assert_eq!(pixels_a_second(&mut world), 55);
    assert_eq!(world.wait(419), []);
    assert_eq!(world.wait(1), [Event::PowerUpOver]);
    assert_eq!(pixels_a_second(&mut world), 100);
}

#[test]
fn double_mix_doubles_what_is_finished_while_it_lasts() {
    let mut world = normal();
    world.catch_all(&[EYE, EYE, DOUBLE_MIX, MOSS, EYE, EYE]);
    assert_eq!(world.labs[0].score, 200);
    world.wait(900);
    world.catch_all(&[MOSS]);
    assert_eq!(world.labs[0].score, 300);
}

#[test]
fn the_antidote_saves_the_mix_and_the_life_while_it_lasts() {
    let mut world = normal();
    world.catch_all(&[EYE, ANTIDOTE, Cargo::Poison, Cargo::Poison]);
    assert_eq!((world.labs[0].lives, world.mixes()[0]), (3, 1));
    world.wait(720);
    world.catch_all(&[Cargo::Poison]);
    assert_eq!(world.labs[0].lives, 2);
}

#[test]
fn a_big_vessel_stays_big_until_its_mix_is_done() {
    let mut world = normal();
    world.press(take(3));
    world.catch_all(&[BIG_VESSELS, DEW, DEW]);
    world.wait(1200);
    let capacities = |world: &World| [0, 3].map(|index| world.me().rack.vessels[index].capacity());
    assert_eq!(capacities(&world), [5, 5]);
    world.catch_all(&[CRYSTAL, EYE]);
    assert_eq!((world.labs[0].score, capacities(&world)), (180, [5, 3]));
}

#[test]
fn extra_lives_stop_at_the_limit() {
    let mut world = normal();
    world.catch_all(&[EXTRA_LIFE]);
    assert_eq!((world.labs[0].lives, world.labs[0].powers.running.len()), (4, 0));
    world.catch_all(&[EXTRA_LIFE; 3]);
    assert_eq!(world.labs[0].lives, 5);
}

#[test]
fn the_pace_rises_to_its_limit() {
    let mut world = normal();
    assert_eq!(pixels_a_second(&mut world), 100);
    assert_eq!(world.wait(840), [Event::PaceRose]);
    assert_eq!(pixels_a_second(&mut world), 108);
    world.wait(5 * MINUTE);
    assert_eq!(pixels_a_second(&mut world), 260);
}
