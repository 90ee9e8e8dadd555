use super::*;
use crate::games::ducks::rules::Hazard;

fn party(skill: Skill, rows: &[&str], hazards: &[&str], start_bombs: u32) -> Trial {
    let changes = json!({"party": true, "item_percent": 0, "start_bombs": start_bombs});
    Trial::of(skill, json!({"name": "t", "tiles": rows, "hazards": hazards}), changes, false)
}

fn yard(last_row: &str) -> [&str; 5] {
    ["#############", "#1..........#", "#.#.#.#.#.#.#", last_row, "#############"]
}

#[test]
fn it_gets_out_of_a_cannons_lane_in_time() {
    let rows = &["##########", "#1.....#2#", "#.########", "###"];
    for skill in THINKING {
        let trial = party(skill, rows, &["", "E"], 0).run(3000);
        assert!(trial.lives(P1) && trial.count(|event| matches!(event, Event::Cannon { .. })) == 6);
    }
}

#[test]
fn it_takes_a_trampoline_to_an_enemy_that_it_could_not_walk_to() {
    let rows = &["###########", "#1..##....#", "#.#.##.#.##", "#x..##...2#", "###########"];
    for skill in THINKING {
        let trial = party(skill, rows, &["", "...O", "", "...O"], 1).run(4000);
        assert!(trial.count(|event| matches!(event, Event::Leap { .. })) > 0, "{skill:?}");
    }
}

#[test]
fn it_rides_a_cart_at_an_enemy_but_not_at_an_ally() {
    let rows = ["############", "#1.....2.#3#", "#.##########", "###"];
    let level = json!({"name": "t", "tiles": rows, "hazards": ["", "..K++++++"]});
    let changes = json!({"party": true, "start_bombs": 0});
    for skill in [Skill::Normal, Skill::Hard] {
        let lives = |are_allies| {
            Trial::of(skill, level.clone(), changes.clone(), are_allies).run(600).lives(P2)
        };
        assert_eq!((lives(false), lives(true)), (false, true), "{skill:?}");
    }
}

#[test]
fn it_steps_off_the_rails_when_a_cart_comes() {
    let rows = &["###############", "#2........1...#", "##########.####", "         ###"];
    for skill in THINKING {
        let trial = party(skill, rows, &["", "..K+++++++++++"], 0).prepare(&[(Buttons::RIGHT, 8)]);
        assert!(trial.run(100).lives(P1), "{skill:?}");
    }
}

#[test]
fn it_wastes_no_bomb_on_the_tide_and_allows_for_quicksand() {
    for symbol in ["=", "%"] {
        let hazards: Vec<_> =
            YARD.iter().map(|row| row.replace(['1', '.', 'x'], symbol).replace('2', ".")).collect();
        let hazards: Vec<_> = hazards.iter().map(String::as_str).collect();
        for skill in THINKING {
            let trial = party(skill, YARD, &hazards, 1).run(5000);
            assert!(trial.lives(P1) && trial.bombs_laid() > 5, "{skill:?} on {symbol}");
            assert_eq!(trial.count(|event| matches!(event, Event::Doused { .. })), 0);
        }
    }
}

#[test]
fn it_cannot_tell_where_an_enemy_hides_but_finds_it_in_the_end() {
    for cover in ["#.......*.**#", "#.......????#"] {
        let play = |row, ticks| party(Skill::Hard, &yard(row), &["", "", "", cover], 1).run(ticks);
        let (here, there) = ("#.........2.#", "#..........2#");
        assert_eq!(play(here, 70).presses, play(there, 70).presses);
        assert!(!play(there, 4000).lives(P2), "{cover}");
    }
    let in_sight = |row| party(Skill::Hard, &yard(row), &[], 1).run(70).presses;
    assert_ne!(in_sight("#.2.........#"), in_sight("#..........2#"));
}

#[test]
fn in_real_rounds_cannons_kill_few_bots() {
    let (mut deaths, mut mishaps) = (0, 0);
    let has_cannons = |arena: &&Arena| {
        arena.level.hazards.iter().any(|(_, one)| matches!(one, Some(Hazard::Cannon(_))))
    };
    for arena in Arena::with_room_for(2).filter(has_cannons) {
        let (level, rules) = (&arena.level, Rules::standard().with_party(true));
        let mut world = World::new(level, rules, &level.free_for_all(), 1);
        let bots = level
            .starts
            .iter()
            .map(|&(player, _)| Bot::new(player, Skill::Normal, player.number().into()));
        let mut bots = Bots(bots.collect());
        while world.outcome().is_none() {
            for event in world.step(&bots.press(&world, Inputs::default())) {
                deaths += u32::from(matches!(event, Event::Death { .. }));
                mishaps += u32::from(matches!(event, Event::Death { cause: Cause::Cannon, .. }));
            }
        }
    }
    assert!(deaths >= 8 && mishaps * 3 <= deaths, "{mishaps} of {deaths}");
}

#[test]
fn it_waits_before_ice_for_a_flame_at_the_far_end_to_pass() {
    let rows = &["##########", "#1......2#", "########.#", "     #...#", "     #####"];
    let moves = [(Buttons::BOMB, 1), (Buttons::DOWN, 32), (Buttons::LEFT, 32), (Buttons::NONE, 20)];
    for skill in THINKING {
        let trial = party(skill, rows, &["", "..~~~~~"], 0).give(P2, &[Item::ExtraBomb]);
        let trial = trial.prepare(&moves).run(600);
        let has_crossed = trial.presses.contains(&Buttons::DOWN) || skill == Skill::Easy;
        assert!(trial.lives(P1) && has_crossed, "{skill:?}");
    }
}

#[test]
fn it_does_not_tread_water_on_a_belt() {
    let rows = &["#########", "#..1..#2#", "#########"];
    for skill in THINKING {
        let trial = party(skill, rows, &["", "..>>>"], 0).run(60);
        assert_eq!(trial.world.hazard_under(trial.world.duck(P1)), None, "{skill:?}");
    }
}
