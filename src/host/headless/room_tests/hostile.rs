//! Machines that send what no program of ours would. Nobody may crash, and the others play on.

use super::*;
use crate::base::Random;
use crate::net::room::{Terms, Wish};
use crate::soak::scaled;
use crate::store::{File, pack};

const TO_EACH_GAME: [&str; 4] = ["Right Left", "Right", "Right Right", "Left"];

fn mangled(bytes: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=random.below(3) {
        let (place, byte) =
            (random.below(bytes.len() as u32 + 1) as usize, random.below(256) as u8);
        match random.below(8) {
            0 => bytes.truncate(place),
            1 => bytes.insert(place, byte),
            // The largest numbers that there are.
            2 => {
                _ = bytes
                    .splice(place..place, [0xff; 9].into_iter().take(random.below(10) as usize))
            }
            3 | 4 => bytes.get_mut(place).into_iter().for_each(|old| *old = byte % 12),
            _ => bytes.get_mut(place).into_iter().for_each(|old| *old = byte),
        }
    }
    bytes
}

/// One value somewhere in a packed document becomes something else.
fn twisted(packed: &[u8], random: &mut Random) -> Vec<u8> {
    let mut whole: Value =
        File::new("", packed.into()).recorded_document().unwrap().root().parse().unwrap();
    let mut value = &mut whole;
    while (value.is_array() || value.is_object()) && !random.chance(8) {
        let count = value.as_array().map_or_else(|| value.as_object().unwrap().len(), Vec::len);
        if count == 0 {
            break;
        }
        let place = random.below(count as u32) as usize;
        value = match value {
            Value::Array(entries) => &mut entries[place],
            other => other.as_object_mut().unwrap().values_mut().nth(place).unwrap(),
        };
    }
    let odd = [
        "0",
        "1",
        "2",
        "7",
        "9",
        "255",
        "-1",
        "4294967295",
        "null",
        "[]",
        "{}",
        "true",
        "\"\"",
        "\"survival\"",
        "\"coop\"",
    ];
    *value = random.pick(odd.into_iter()).unwrap().parse().unwrap();
    pack(&whole).unwrap()
}

fn under_way(game: usize) -> (Machines, Onlooker, tempfile::TempDir) {
    let (mut machines, saves) = room_of(3, Weather::FAIR);
    machines.change(Msg::ROOM_GAME, TO_EACH_GAME[game]);
    let mut onlooker = Onlooker::join(&machines);
    machines.start(0, &[1, 2]);
    machines.wait(30);
    assert!(onlooker.catch_up(&mut machines).fixture.is_some());
    (machines, onlooker, saves)
}

#[test]
fn mangled_messages_from_a_guest_leave_the_others_playing() {
    let (mut machines, _saves) = room_of(2, Weather::FAIR);
    machines.ether.overheard_by(0);
    let (vandal, mut random, mut heard) = (machines.add_guest(), Random::new(1), Vec::new());
    machines.change(Msg::WINS, "Left");
    machines.start(0, &[1, vandal]);
    let mut onlooker = Onlooker::join(&machines);
    let ticks = scaled(3000, 3000);
    for _ in 0..ticks {
        heard.extend(machines.ether.overheard_by(0));
        heard.dedup_by_key(|message| message.len());
        machines.ether.forge(vandal, &mangled(random.pick(heard.iter()).unwrap(), &mut random));
        machines.wait(1);
    }
    let held = onlooker.catch_up(&mut machines).held(1);
    assert!(held.len() >= ticks && held.iter().all(Option::is_some));
}

#[test]
fn mangled_messages_from_a_host_crash_no_guest() {
    for seed in 0..scaled(24, 2000) {
        let (mut machines, _saves) = room_of(1, Weather::FAIR);
        machines.change(Msg::ROOM_GAME, TO_EACH_GAME[seed % 4]);
        machines.ether.overheard_by(1);
        let (guest, mut random, mut heard) =
            (machines.add_guest(), Random::new(seed as u64), Vec::new());
        machines.start(0, &[guest]);
        for tick in 0..600 {
            heard.extend(machines.ether.overheard_by(guest));
            heard.sort_by_key(|message| (message.first().copied(), message.len()));
            heard.dedup_by_key(|message| (message.first().copied(), message.len()));
            machines.ether.forge(0, &mangled(random.pick(heard.iter()).unwrap(), &mut random));
            machines.wait(1);
            if tick % 20 == 0 {
                machines.shows(guest, "", Msg::ONLINE);
            }
        }
        assert!(!machines.apps[guest].has_ended());
    }
}

#[test]
fn a_flood_is_hung_up_on() {
    let (mut machines, _saves) = room_of(2, Weather::FAIR);
    (0..4000).for_each(|_| machines.ether.order(1, &Order::Wish(Wish::Emote(0))));
    machines.ether.overheard_by(1);
    machines.wait(2);
    assert!(machines.ether.overheard_by(1).len() < 10);
    machines.expect(1, ROOM, Msg::ONLINE_WAS_CUT_OFF);
}

#[test]
fn twisted_matches_and_choices_are_played_or_refused() {
    for game in 0..4 {
        let (mut machines, onlooker, _saves) = under_way(game);
        let (Fixture { owners, invitation, .. }, terms) =
            (onlooker.fixture.clone().unwrap(), &onlooker.roster.terms);
        let (mut random, mut begun) = (Random::new(game as u64), 0);
        machines.stalled.push(2);
        let tries = scaled(60, 3000);
        for _ in 0..tries {
            machines.ether.order(0, &Order::Wish(Wish::CallOff));
            let choices = twisted(&terms.choices, &mut random);
            machines.ether.order(0, &Order::Wish(Wish::Terms(Terms { choices, ..terms.clone() })));
            machines.wait(5);
            machines.shows(1, ROOM, Msg::ONLINE);
            [1, 2]
                .into_iter()
                .for_each(|guest| machines.ether.order(guest, &Order::Wish(Wish::Ready(true))));
            machines.wait(1);
            let invitation = twisted(&invitation, &mut random);
            machines
                .ether
                .order(0, &Order::Wish(Wish::Start { owners, playing: [true; 8], invitation }));
            machines.wait(scaled(20, 200));
            begun += u32::from(!machines.shows(1, ROOM, Msg::ROOM_SAY));
        }
        assert!((1..tries).contains(&begun), "{begun}");
    }
}

#[test]
fn mangled_commands_leave_every_machine_agreeing() {
    for (game, seed) in (0..scaled(1, 100)).flat_map(|seed| [(1, seed), (2, seed)]) {
        let (mut machines, mut onlooker, _saves) = under_way(game);
        let (id, mut random) = (onlooker.fixture.as_ref().unwrap().id, Random::new(seed));
        if game == 1 {
            [0, 1].into_iter().for_each(|machine| machines.muster(machine));
            machines.wait(120);
            machines.tap(0, "F F C");
        }
        for tick in 0..1500 {
            let log = &onlooker.catch_up(&mut machines).log;
            let sent = log.iter().rev().filter_map(|entry| {
                if let Entry::Command(command) = entry { Some(command) } else { None }
            });
            // Both a rival's and the steward's.
            let command = random
                .pick(sent.take(40))
                .map(|command| Order::Command(id, mangled(&command.bytes, &mut random)));
            command.iter().for_each(|command| machines.ether.order(tick % 2, command));
            if tick % 25 == 0 {
                machines.tap(
                    1,
                    random.pick(["Up", "Down", "Left", "Right", "Space"].into_iter()).unwrap(),
                );
                assert!((0..3).all(|machine| !machines.shows(machine, "", Msg::ONLINE_DESYNC)));
            }
        }
    }
}
