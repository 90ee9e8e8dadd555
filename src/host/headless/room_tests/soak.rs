//! Autopilots on a bad network, with links that drop, arcades that stall, and hosts that die.

use super::*;
use crate::base::{Checksum, Random, Tick};
use crate::net::room::PROTOCOL;
use crate::soak::scaled;
use crate::stage::online::{BotSkill, CommandLineRun, Crew, Hosting, Room};

/// Two machines that are never online at once could not agree, so each gets a moment to find the rest.
const BETWEEN_MISCHIEFS: Tick = 240;
const LONGEST_MATCH: u32 = 60 * 60 * 30;

#[derive(Clone, Copy, Debug)]
enum Mischief {
    Drop,
    Stall,
    Kill,
}

/// When, what, to which machine, and for how long.
type Deed = (Tick, Mischief, usize, Tick);

/// The first hosts, and has these bots beside its own people. Each of the others has one person.
fn seat(
    machines: &mut Machines,
    game: &'static str,
    count: usize,
    (people, bots): (usize, usize),
) -> Vec<CommandLineRun> {
    let seat_one = |machine: usize| {
        let run = CommandLineRun {
            autopilot: Some(BotSkill::Normal),
            record: None,
            on_code: None,
            outcome: Default::default(),
        };
        let (mut crew, code) = (Crew::of_guests(people), machines.ether.code());
        (0..bots).for_each(|_| crew.add_bot(BotSkill::Hard));
        let most_players = count - 1 + people + bots;
        let hosting =
            Hosting { game, table: None, has_code: true, needs_relay: true, most_players };
        machines.add();
        machines.apps[machine].open(|shared| {
            let room = match code {
                Some(code) => {
                    Room::join(Address::Code(code), Crew::of_guests(1), String::new(), shared)
                }
                None => Room::host(hosting, crew, String::new(), shared),
            };
            Box::new(room.for_command_line(run.clone()))
        });
        machines.wait(1);
        run
    };
    (0..count).map(seat_one).collect()
}

/// Returns how it ended on each machine that has lived, and what was done to them.
fn play(game: &'static str, seed: u64) -> (Vec<(Tick, Checksum)>, Vec<Deed>) {
    let (saves, mut random) = (tempfile::tempdir().unwrap(), Random::new(seed));
    let mut machines = Machines::new(Weather::FOUL, seed, Language::En, saves.path());
    // So that one who is cut off at the end still finds the room.
    machines.ether.linger();
    let runs = seat(&mut machines, game, 2 + random.below(3) as usize, (1, 1));
    while (0..runs.len()).any(|machine| machines.shows(machine, ROOM, Text::verbatim(""))) {
        machines.wait(10);
    }
    let (mut done, mut dead, mut calm_at, mut healing) = (Vec::new(), None, 0, 0);
    for tick in 0..LONGEST_MATCH {
        if tick == calm_at {
            machines.stalled.retain(|&machine| Some(machine) == dead);
            (0..runs.len()).for_each(|machine| machines.ether.set_link(machine, true));
        } else if tick > calm_at + healing
            && random.below(if game == "ducks" { 200 } else { 900 }) == 0
        {
            let kinds = [Mischief::Drop, Mischief::Drop, Mischief::Stall, Mischief::Kill];
            let mischief =
                kinds[random.below(if dead.is_none() && runs.len() > 2 { 4 } else { 3 }) as usize];
            let (machine, length) =
                (random.below(runs.len() as u32) as usize, 10 + random.below(480));
            match mischief {
                Mischief::Drop => machines.ether.set_link(machine, false),
                Mischief::Stall => machines.stalled.push(machine),
                Mischief::Kill => {
                    machines.ether.kill(machine);
                    machines.stalled.extend(*dead.insert(machine)..=machine);
                }
            }
            done.push((tick, mischief, machine, length));
            (calm_at, healing) = (tick + length, BETWEEN_MISCHIEFS);
        }
        machines.wait(1);
        let living = (0..runs.len()).filter(|&machine| Some(machine) != dead);
        if living.clone().all(|machine| machines.apps[machine].has_ended()) {
            let outcome = |machine: usize| runs[machine].outcome.take().unwrap();
            let endings: Result<_, _> = living.map(outcome).collect();
            return (
                endings.unwrap_or_else(|mishap| panic!("{game} {seed}: {mishap}, after {done:?}")),
                done,
            );
        }
    }
    let screens: Vec<_> = (0..runs.len()).map(|machine| machines.look(machine)).collect();
    panic!("{game} {seed} has not ended, after {:?}: {screens:?}", &done[..done.len().min(12)]);
}

fn all_end_alike(game: &'static str, matches: u64) {
    let mut mischiefs = 0;
    for seed in 0..matches {
        let (endings, done) = play(game, seed);
        assert!(
            endings.len() >= 2 && endings.iter().all(|ending| *ending == endings[0]),
            "{game} {seed}: {endings:?} after {done:?}"
        );
        mischiefs += done.len();
    }
    println!("{game}: {matches} matches ended alike, through {mischiefs} drops, stalls and deaths");
    assert!(mischiefs as u64 >= matches / 2);
}

#[test]
fn matches_of_ducks_end_alike() {
    all_end_alike("ducks", scaled(30, 1000));
}

#[test]
fn the_other_games_end_alike() {
    ["potions", "battle", "quiz"].into_iter().for_each(|game| all_end_alike(game, scaled(4, 100)));
}

/// Two programs with one protocol's number must make the same of a log. If this fails, the rules or
/// the bots have changed: raise the number, and note the new endings.
#[test]
fn the_protocols_number_stands_for_these_endings() {
    let ending = |game| {
        let (mut machines, _saves) = network(Weather::FAIR);
        let runs = seat(&mut machines, game, 1, (0, 4));
        while !machines.apps[0].has_ended() {
            machines.wait(1);
        }
        runs[0].outcome.take().unwrap().unwrap().1.to_string()
    };
    assert_eq!(
        (PROTOCOL, ["ducks", "potions", "battle"].map(ending)),
        (1, ["8f7452178a0bf00a", "38f13abc41bcc64c", "c22ca86d8c0276a9"].map(String::from))
    );
}
