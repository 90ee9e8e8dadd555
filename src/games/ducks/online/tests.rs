use std::sync::Arc;

use super::prediction::INPUT_DELAY;
use super::*;
use crate::base::{Random, Tick};
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Buttons, Event, Goal, Item, Player, Rules};
use crate::games::ducks::{Arena, Skill};
use crate::net::simulated::Ether;
use crate::store::RulesFile;

/// Machines on a bad network. The first is the host.
struct Evening {
    ether: Ether,
    peers: Vec<Box<dyn Peer>>,
    news: Vec<Vec<News>>,
    hands: Inputs,
}

fn people(count: usize) -> Lineup {
    Lineup::free_for_all(count, [])
}

fn bots(count: usize) -> Lineup {
    Lineup::free_for_all(0, vec![Skill::Easy; count])
}

impl Evening {
    fn new(seed: u64, crews: &[Lineup]) -> Self {
        Self::with_rules(seed, crews, 1, |_| {})
    }

    fn with_rules(seed: u64, crews: &[Lineup], wins: u32, change: impl Fn(&mut Rules)) -> Self {
        let (ether, mut rules) = (Ether::new(seed), Rules::standard().as_ref().clone());
        (rules.round_ticks, rules.closing_step_ticks, rules.party) = (240, 2, seed % 2 == 1);
        rules.showdown_tiles = 0;
        change(&mut rules);
        let (arenas, seats) = (
            Arena::with_room_for(2).cloned().collect(),
            crews.iter().map(|crew| crew.0.len()).sum(),
        );
        let terms = Terms {
            arenas,
            shuffles: true,
            rules: Arc::new(rules),
            wins,
            seats,
            crew: crews[0].clone(),
            password: "quack".into(),
        };
        let host = Box::new(Host::new(ether.link(1), terms, seed));
        let mut evening =
            Self { ether, peers: vec![host], news: vec![vec![]], hands: Inputs::default() };
        crews[1..].iter().for_each(|crew| evening.add(crew));
        evening
            .until(|evening| evening.peers.iter().all(|peer| peer.machines().len() == crews.len()));
        evening
    }

    fn guest(&self, password: &str, crew: &Lineup) -> Guest {
        Guest::new(
            self.ether.link(self.news.len() as u16 + 1),
            Ether::address(1),
            password.into(),
            crew,
        )
    }

    fn add(&mut self, crew: &Lineup) {
        self.peers.push(Box::new(self.guest("quack", crew)));
        self.news.push(Vec::new());
    }

    fn tick(&mut self) {
        for (peer, news) in self.peers.iter_mut().zip(&mut self.news) {
            news.extend(peer.tick(self.hands).unwrap());
        }
        self.ether.tick();
    }

    fn until(&mut self, mut is_there: impl FnMut(&mut Self) -> bool) -> Tick {
        let step = |_: &Tick| {
            self.tick();
            is_there(self)
        };
        (1..30_000).find(step).expect("it never got there")
    }

    fn started(mut self) -> Self {
        self.peers[0].start();
        self.until(|evening| evening.game(0).record.ticks() > 20);
        self
    }

    fn game(&mut self, peer: usize) -> &mut Game {
        self.peers[peer].game().unwrap()
    }

    fn is_over(&mut self) -> bool {
        self.peers.iter_mut().all(|peer| peer.game().is_some_and(|game| game.is_over()))
    }

    #[track_caller]
    fn assert_agreed(&mut self) {
        let log = self.game(0).record.log.clone();
        for game in self.peers.iter_mut().filter_map(|peer| peer.game()) {
            assert!(!game.is_desynced && game.record.is_decided() && game.record.log == log);
        }
    }

    fn refusal(&mut self, password: &str, crew: &Lineup) -> Refusal {
        let (mut guest, mut refusal) = (self.guest(password, crew), None);
        let ticks = self.until(|_| {
            refusal = guest.tick(Inputs::default()).err();
            refusal.is_some()
        });
        assert!(ticks < 300);
        refusal.unwrap()
    }
}

/// The people press at random, so that the guesses are often wrong. `ggrs` compares the checksums of
/// what each machine has rolled back to, and a difference would show as a desync.
#[test]
fn matches_of_four_machines_on_a_bad_link_end_alike() {
    for seed in 0..crate::soak::scaled(4, 100) {
        let (mut evening, mut random) = (
            Evening::new(seed, &[people(1), people(2), bots(1), people(1)]).started(),
            Random::new(seed),
        );
        evening.until(|evening| {
            let bomb = u8::from(random.chance(3)) << 4;
            evening.hands[random.below(8) as usize] = Buttons(1 << random.below(4) | bomb);
            evening.is_over()
        });
        evening.assert_agreed();
    }
}

#[test]
fn each_mode_with_toys_carts_and_the_catch_up_ends_alike_on_a_bad_link() {
    for (seed, goal) in (1..).zip(Goal::ALL) {
        let change = |rules: &mut Rules| {
            (rules.goal, rules.party, rules.round_ticks) = (goal, true, 600);
            (rules.catch_up, rules.kill_revives, rules.handicaps) = (true, true, vec![1, -1]);
            rules.start_items = vec![Item::Punch, Item::Glove, Item::Keg, Item::Ostrich];
        };
        let crews = [people(1), Lineup::free_for_all(1, [Skill::Normal]), bots(1)];
        let (mut evening, mut random) =
            (Evening::with_rules(seed, &crews, 2, change).started(), Random::new(seed));
        evening.until(|evening| {
            let keys = [0, 0, 0, 0, 0, 0, 1 << 4, 1 << 5][random.below(8) as usize];
            evening.hands[random.below(8) as usize] = Buttons(1 << random.below(4) | keys);
            evening.is_over()
        });
        evening.assert_agreed();
    }
}

#[test]
fn ones_own_duck_answers_within_two_ticks_and_its_bomb_is_told_once() {
    let mut evening = Evening::new(2, &[people(1), people(1)]).started();
    let bombs = |news: &[News]| {
        news.iter().filter(|news| matches!(news, News::Event(Event::Bomb { player, .. }) if *player == Player::ALL[1])).count()
    };
    let pressed_at = evening.game(1).world().unwrap().tick();
    evening.hands[1] = Buttons(1 << 4);
    evening.until(|evening| bombs(&evening.news[1]) == 1);
    assert_eq!((INPUT_DELAY, evening.game(1).world().unwrap().tick() - 1 - pressed_at), (2, 2));
    for tick in 0..60 {
        evening.hands[0] = Buttons(1 << (tick % 4));
        evening.tick();
    }
    assert_eq!((bombs(&evening.news[0]), bombs(&evening.news[1])), (1, 1));
    // The newest of the reordered packets counts, so jitter lowers it.
    assert!((80..200).contains(&evening.peers[1].machines()[1].ping_ms));
}

#[test]
fn a_result_that_is_shown_is_the_hosts() {
    let mut evening = Evening::new(4, &[bots(1), bots(1), bots(1)]).started();
    evening.until(|evening| {
        let (round, outcome) =
            (evening.game(0).record.round, evening.game(0).record.world().outcome());
        for game in evening
            .peers
            .iter_mut()
            .filter_map(|peer| peer.game())
            .filter(|game| game.record.round == round)
        {
            assert!([None, outcome].contains(&game.world().and_then(|world| world.outcome())));
        }
        evening.is_over()
    });
}

#[test]
fn a_late_spectator_sees_the_same_match() {
    let mut evening = Evening::new(6, &[bots(3), bots(5)]).started();
    evening.add(&people(0));
    evening.until(Evening::is_over);
    evening.assert_agreed();
}

#[test]
fn the_rest_play_on_when_a_guest_or_the_host_drops() {
    let mut evening = Evening::new(8, &[bots(1), bots(1), people(1)]).started();
    let gone = evening.peers.pop().unwrap().own_id();
    evening.until(Evening::is_over);
    evening.assert_agreed();
    assert!(evening.news[..2].iter().all(|news| news.contains(&News::Dropped(gone))));

    let mut evening = Evening::new(10, &[bots(1), bots(1)]).started();
    evening.peers.remove(0);
    evening.until(Evening::is_over);
    assert!(evening.game(0).record.is_decided() && evening.news[0].contains(&News::Dropped(HOST)));
}

#[test]
fn a_desync_stops_every_machine() {
    let mut evening = Evening::new(12, &[people(1), people(1), people(1)]).started();
    evening.game(2).record.driver.apply([Buttons(1 << 4); 8]);
    evening.until(Evening::is_over);
    assert!((0..3).all(|peer| evening.game(peer).is_desynced));
}

#[test]
fn each_refusal_has_its_own_reason_within_five_seconds() {
    let mut evening = Evening::new(14, &[people(1), people(1), people(1)]);
    assert_eq!(evening.refusal("honk", &people(0)), Refusal::WrongPassword);
    assert_eq!(evening.refusal("quack", &people(1)), Refusal::Full);
    evening = evening.started();
    evening.peers.pop();
    evening.until(|evening| evening.peers[0].machines().len() == 2);
    assert_eq!(evening.refusal("quack", &people(1)), Refusal::Started);
    evening.peers.clear();
    assert_eq!(evening.refusal("quack", &people(1)), Refusal::NoAnswer);
}

/// They are sent from a stranger's address and from a guest's own.
#[test]
fn repeated_damaged_and_oversized_packets_change_nothing() {
    let (mut evening, mut random) =
        (Evening::new(16, &[bots(1), bots(1)]).started(), Random::new(1));
    evening.until(|evening| {
        let overheard = evening.ether.overheard();
        for (from, to) in [(99, 1), (2, 1), (1, 2)] {
            let mut bytes = random.pick(overheard.iter()).cloned().unwrap_or_default();
            // The version stays, as a guest that is in has no more use for it.
            let place = 20 + random.below(bytes.len().max(21) as u32 - 20) as usize;
            match random.below(4) {
                0 => bytes
                    .iter_mut()
                    .skip(place)
                    .take(1)
                    .for_each(|byte| *byte ^= 1 << random.below(8)),
                1 => bytes.truncate(place),
                2 => bytes.resize(5000, 0xff),
                _ => {}
            }
            evening.ether.link(from).send(&bytes, Ether::address(to));
        }
        evening.is_over()
    });
    evening.assert_agreed();
    assert_eq!(evening.peers[0].machines().len(), 2);
}
