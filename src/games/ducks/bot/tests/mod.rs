mod hazards;
mod modes;
mod quests;
mod revenge;
mod toys;

use serde_json::{Value, json};

use super::*;
use crate::base::{Direction, Tile};
use crate::games::ducks::rules::{Cause, Event, Item, Level, Rules, Team};
use crate::games::ducks::{Arena, Lineup, Proposal, play_tournament};
use crate::store::Document;
use crate::store::RulesFile;

const P1: Player = Player::ALL[0];
const P2: Player = Player::ALL[1];
const THINKING: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];

fn rules(changes: Value) -> std::sync::Arc<Rules> {
    Rules::standard()
        .changed_by(&Document::from_text("rules", &changes.to_string()).unwrap().root())
        .unwrap()
}

/// Player 1 is a bot; the others do nothing unless they are told to.
struct Trial {
    world: World,
    bot: Bot,
    events: Vec<Event>,
    presses: Vec<Buttons>,
}

impl Trial {
    fn new(skill: Skill, rows: &[&str], changes: Value) -> Self {
        Self::with_teams(skill, rows, changes, false)
    }

    fn with_teams(skill: Skill, rows: &[&str], changes: Value, are_allies: bool) -> Self {
        Self::of(skill, json!({"name": "t", "tiles": rows}), changes, are_allies)
    }

    fn of(skill: Skill, level: Value, changes: Value, are_allies: bool) -> Self {
        let file = Document::from_text("level", &level.to_string()).unwrap();
        let level = Level::parse(&file.root()).unwrap();
        let mut entrants = level.free_for_all();
        entrants[1].team = Team(if are_allies { P1 } else { P2 });
        let world = World::new(&level, rules(changes), &entrants, 1);
        Self { world, bot: Bot::new(P1, skill, 1), events: Vec::new(), presses: Vec::new() }
    }

    fn give(mut self, player: Player, items: &[Item]) -> Self {
        items.iter().for_each(|&item| self.world.give(player, item));
        self
    }

    /// Player 2 acts while the bot looks on.
    fn prepare(mut self, moves: &[(Buttons, Tick)]) -> Self {
        self.hold(P2, moves);
        self
    }

    fn hold(&mut self, player: Player, moves: &[(Buttons, Tick)]) {
        for &(buttons, ticks) in moves {
            let mut inputs = Inputs::default();
            inputs[player.index()] = buttons;
            (0..ticks).for_each(|_| _ = self.world.step(&inputs));
        }
    }

    fn run(mut self, ticks: Tick) -> Self {
        for _ in 0..ticks {
            let mut inputs = Inputs::default();
            self.bot.press(&self.world, &mut inputs);
            self.presses.push(inputs[P1.index()]);
            self.events.extend(self.world.step(&inputs));
        }
        self
    }

    /// The bot's own duck acts, to get into a fix.
    fn blunder(mut self, moves: &[(Buttons, Tick)]) -> Self {
        self.hold(P1, moves);
        self
    }

    fn has_seen(&self, is_wanted: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(is_wanted)
    }

    fn lives(&self, player: Player) -> bool {
        self.world.duck(player).is_alive()
    }

    fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }

    fn bombs_laid(&self) -> usize {
        self.count(|event| matches!(event, Event::Bomb { player: P1, .. }))
    }
}

const YARD: &[&str] = &[
    "###########",
    "#1..xx.x#2#",
    "#.#x#x#x###",
    "#.xx.x.x#",
    "#x#x#.#x#",
    "#xx.xx.x#",
    "#########",
];

#[test]
fn left_alone_every_level_clears_the_boxes_and_comes_to_no_harm() {
    for skill in THINKING {
        let trial = Trial::new(skill, YARD, json!({"item_percent": 0})).run(7000);
        assert!(
            trial.lives(P1) && trial.count(|event| matches!(event, Event::BoxHit { .. })) == 18,
            "{skill:?}"
        );
    }
}

#[test]
fn what_is_in_a_box_or_a_skull_makes_no_difference_until_it_shows() {
    let presses = |item: &str, ticks| {
        Trial::new(Skill::Hard, YARD, json!({"item_percent": 100, "item_weights": {item: 1}}))
            .run(ticks)
            .presses
    };
    assert_eq!(presses("extra_bomb", 175), presses("slow", 175));
    assert_ne!(presses("extra_bomb", 400), presses("slow", 400));
    for curse in ["short_reach", "no_bombs", "auto_bombs"] {
        assert_eq!(presses(curse, 1200), presses("slow", 1200));
    }
}

#[test]
fn it_lays_no_bomb_that_it_could_not_get_away_from() {
    for skill in THINKING {
        assert_eq!(
            Trial::new(skill, &["#######", "#1.x#2#", "#######"], json!({})).run(900).bombs_laid(),
            0
        );
    }
}

#[test]
fn it_lays_no_bomb_that_an_ally_could_not_get_away_from() {
    let rows = &["#########", "#2.1x.#3#", "###.#####", "#...#", "#####"];
    for skill in THINKING {
        let play = |are_allies| Trial::with_teams(skill, rows, json!({}), are_allies).run(900);
        assert!(play(true).lives(P2) && play(true).bombs_laid() == 0, "{skill:?}");
        assert!(!play(false).lives(P2), "{skill:?}");
    }
}

#[test]
fn it_reckons_with_chains() {
    // The bomb beside it is young, but an old one is about to set that off.
    let rows = &["##########", "#2.....1.#", "#####.##.#", "    #.####", "    ###"];
    let moves = [(Buttons::BOMB, 1), (Buttons::RIGHT, 64), (Buttons::BOMB, 1), (Buttons::DOWN, 55)];
    let trial = Trial::new(Skill::Hard, rows, json!({"start_bombs": 2, "start_reach": 4}))
        .give(P2, &[Item::Invincible])
        .prepare(&moves);
    assert!(trial.run(60).lives(P1));
}

#[test]
fn easy_is_slow_to_react_but_gets_away() {
    let rows = &["########", "#21....#", "######.#", "     ###"];
    let first_move = |skill| {
        let trial = Trial::new(skill, rows, json!({"start_bombs": 0}))
            .give(P2, &[Item::ExtraBomb, Item::Invincible]);
        let trial = trial.prepare(&[(Buttons::BOMB, 1)]).run(170);
        assert!(trial.lives(P1));
        trial.presses.iter().position(|&held| held != Buttons::NONE).unwrap()
    };
    let [easy, normal, hard] = THINKING.map(first_move);
    assert!(
        (10..20).contains(&hard) && (20..45).contains(&normal) && (75..100).contains(&easy),
        "{easy} {normal} {hard}"
    );
}

#[test]
fn it_keeps_clear_of_a_wanderer_and_bombs_a_hunter() {
    let yard = |last| {
        ["###########", "#1......#2#", "#.#.#.#.###", "#.......#", "#.#.#.#.#", last, "#########"]
    };
    for skill in THINKING {
        assert!(Trial::new(skill, &yard("#......w#"), json!({})).run(6000).lives(P1), "{skill:?}");
    }
    let trial = Trial::new(Skill::Hard, &yard("#......h#"), json!({})).run(6000);
    assert!(trial.lives(P1) && trial.world.monsters().is_empty());
}

#[test]
fn it_stays_ahead_of_the_closing_walls() {
    let rows = &["#######", "#1....#", "#.....#", "#.....#", "#2....#", "#######"];
    for skill in THINKING {
        let trial = Trial::new(skill, rows, json!({"round_ticks": 30, "start_bombs": 0})).run(1100);
        assert!(trial.lives(P1) && !trial.lives(P2), "{skill:?}");
    }
}

#[test]
fn with_nothing_left_to_do_every_level_goes_after_the_enemy() {
    let rows =
        &["#############", "#1..........#", "#.#.#.#.#.#.#", "#..........2#", "#############"];
    for skill in THINKING {
        assert!(!Trial::new(skill, rows, json!({})).run(6000).lives(P2), "{skill:?}");
    }
}

#[test]
fn hard_leaves_its_boxes_to_shut_an_enemy_in() {
    let rows =
        &["###########", "#x..1.....#", "#.#.#.#.#.#", "#.....#2#.#", "#######.###", "      ###"];
    let first_bomb = |skill| {
        let events = Trial::new(skill, rows, json!({"start_reach": 3})).run(200).events;
        events
            .into_iter()
            .find_map(|event| if let Event::Bomb { at, .. } = event { Some(at) } else { None })
    };
    assert_eq!(first_bomb(Skill::Hard), Some(Tile::new(7, 1)));
    assert_ne!(first_bomb(Skill::Easy), Some(Tile::new(7, 1)));
}

#[test]
fn a_ghost_takes_a_short_cut_and_the_invincible_stand_in_flames() {
    let walled_off = &[
        "###########",
        "#.......#2#",
        "#.#####.###",
        "#.#1###x#",
        "#.#####.#",
        "#.......#",
        "#########",
    ];
    let trial = Trial::new(Skill::Normal, walled_off, json!({})).give(P1, &[Item::Ghost]).run(700);
    assert!(trial.lives(P1) && trial.bombs_laid() > 0);
    let no_cover = &["#######", "#1.x#2#", "#######"];
    let trial =
        Trial::new(Skill::Normal, no_cover, json!({})).give(P1, &[Item::Invincible]).run(700);
    assert!(trial.lives(P1) && trial.bombs_laid() > 0);
}

#[test]
fn in_real_rounds_bots_use_the_detonator_kicks_bomb_lines_and_tunnels() {
    let (level, mut events) = (&Arena::default_for(8).level, Vec::new());
    let mut lines = 0;
    for seed in 0..4 {
        let mut world = World::new(
            level,
            rules(json!({"party": true, "item_percent": 70})),
            &level.free_for_all(),
            seed,
        );
        let mut bots =
            Player::ALL.map(|player| Bot::new(player, THINKING[player.index() % 3], seed));
        while world.outcome().is_none() && world.tick() < 4000 {
            let mut inputs = Inputs::default();
            bots.iter_mut().for_each(|bot| bot.press(&world, &mut inputs));
            let fresh = world.step(&inputs);
            let is_afar = |event: &&Event| matches!(**event, Event::Bomb { player, at } if at.distance(world.duck(player).tile()) == 1 && world.duck(player).line_bomb && world.duck(player).momentum.is_none());
            lines += fresh.iter().filter(is_afar).count();
            events.extend(fresh);
        }
    }
    let names: Vec<_> = events.iter().map(|event| json!(event)["event"].clone()).collect();
    for name in ["detonator", "kick", "tunnel"] {
        assert!(names.contains(&json!(name)), "{name}");
    }
    assert!(lines > 0 && events.iter().any(|event| matches!(event, Event::Death { player, cause: Cause::Flame { by } } if by != player)));
}

/// A small sample; `docs/bots.md` has the full figures.
#[test]
fn each_level_beats_the_one_below() {
    let arenas = vec![Arena::default_for(2).clone()];
    for pair in
        [[Skill::Hard, Skill::Normal], [Skill::Normal, Skill::Easy], [Skill::Easy, Skill::Random]]
    {
        let (rules, lineup) = (Rules::standard(), Lineup::free_for_all(0, pair));
        let plan = Proposal { arenas: arenas.clone(), rules, wins: 1, lineup }.check().unwrap();
        let standings = play_tournament(&plan, crate::soak::scaled(12, 30), 1);
        assert!(standings.wins[0] > standings.wins[1] * 3 / 2, "{pair:?}: {standings:?}");
    }
}

#[test]
fn bots_do_not_shiver_on_the_spot() {
    let level = &Arena::default_for(8).level;
    let mut world = World::new(level, Rules::standard(), &level.free_for_all(), 1);
    let mut bots = Player::ALL.map(|player| Bot::new(player, Skill::Hard, player.number().into()));
    let mut headings = Player::ALL.map(|_| Vec::new());
    for _ in 0..3600 {
        let mut inputs = Inputs::default();
        bots.iter_mut().for_each(|bot| bot.press(&world, &mut inputs));
        world.step(&inputs);
        world.living_ducks().for_each(|duck| headings[duck.player.index()].push(duck.momentum));
    }
    let is_turn = |pair: &&[Option<Direction>]| {
        pair[0].is_some() && pair[0].map(Direction::opposite) == pair[1]
    };
    let spells = headings.iter().flat_map(|ways| ways.chunks(20));
    let shivers = spells.filter(|spell| spell.windows(2).filter(is_turn).count() >= 3).count();
    assert!(shivers <= 8, "{shivers} in eight bot-minutes");
}
