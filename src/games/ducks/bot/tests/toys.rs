use super::*;
use crate::games::ducks::rules::{Effect, Mount};

/// Player 2 lays a bomb in the mouth of the bot's dead end, and walks round the corner.
fn shut_in(skill: Skill, items: &[Item]) -> Trial {
    let rows = &["###########", "#1.2......#", "#####.#####", "    #.#", "    ###"];
    Trial::new(skill, rows, json!({"party": true, "start_bombs": 0, "grace_ticks": 0}))
        .give(P1, items)
        .give(P2, &[Item::ExtraBomb])
        .prepare(&[(Buttons::BOMB, 1), (Buttons::RIGHT, 32), (Buttons::DOWN, 32)])
        .run(140)
}

#[test]
fn shut_in_by_a_bomb_it_kicks_or_punches_its_way_out() {
    for skill in THINKING {
        assert!(!shut_in(skill, &[]).lives(P1));
        let (kicker, boxer) = (shut_in(skill, &[Item::Kick]), shut_in(skill, &[Item::Punch]));
        assert!(kicker.lives(P1) && kicker.has_seen(|it| matches!(it, Event::Kick { .. })));
        assert!(boxer.lives(P1) && boxer.has_seen(|it| matches!(it, Event::Punch { .. })));
    }
}

#[test]
fn shut_in_by_a_bomb_a_frog_hops_and_a_turtle_hides() {
    for skill in [Skill::Normal, Skill::Hard] {
        for (egg, mount) in [(Item::Frog, Mount::Frog), (Item::Turtle, Mount::Turtle)] {
            let trial = shut_in(skill, &[egg]);
            assert_eq!(trial.world.duck(P1).mount, Some(mount), "{skill:?}");
        }
    }
}

#[test]
fn shut_in_by_a_bomb_it_builds_a_barrier_to_hide_behind() {
    let rows = &["#########", "#.12....#", "#####.###", "    #.#", "    ###"];
    for skill in THINKING {
        let trial = Trial::new(skill, rows, json!({"start_bombs": 0}))
            .give(P1, &[Item::Barrier])
            .give(P2, &[Item::ExtraBomb])
            .prepare(&[(Buttons::BOMB, 1), (Buttons::RIGHT, 32), (Buttons::DOWN, 32)])
            .run(140);
        assert!(trial.lives(P1) && trial.has_seen(|event| matches!(event, Event::Barrier { .. })));
    }
}

#[test]
fn an_ostrich_charges_down_a_long_lane_and_smashes_a_box() {
    let rows = &["#############", "#1......x..2#", "#.###########", "###"];
    let trial = Trial::new(Skill::Hard, rows, json!({"party": true, "start_bombs": 0}))
        .give(P1, &[Item::Ostrich])
        .run(60);
    assert!(trial.has_seen(|event| matches!(event, Event::BoxHit { .. })));
}

#[test]
fn with_a_glove_it_throws_a_bomb_at_an_enemy_behind_a_wall() {
    let rows = &["#######", "#1..#2#", "#.#.###", "#...#", "#####"];
    for skill in [Skill::Normal, Skill::Hard] {
        let trial = Trial::new(skill, rows, json!({"party": true})).give(P1, &[Item::Glove]);
        let trial = trial.run(2000);
        assert!(trial.lives(P1) && !trial.lives(P2), "{skill:?}");
    }
}

#[test]
fn it_knows_that_a_wall_is_no_shelter_from_a_keg() {
    let rows = &["#########", "#.1.....#", "#######.#", "#2....#.#", "#########"];
    let moves = [(Buttons::BOMB, 1), (Buttons::RIGHT, 16), (Buttons::BOMB, 1)];
    for skill in [Skill::Normal, Skill::Hard] {
        let trial = Trial::new(skill, rows, json!({"party": true, "start_bombs": 0}))
            .give(P2, &[Item::ExtraBomb, Item::Keg, Item::Invincible])
            .prepare(&moves)
            .run(200);
        assert!(trial.lives(P1) && trial.has_seen(|event| matches!(event, Event::Keg { .. })));
    }
}

#[test]
fn only_easy_walks_onto_a_mine() {
    let rows = &["############", "#1......2..#", "########.#.#", "       #...#", "       #####"];
    let moves = [
        (Buttons::RIGHT, 32),
        (Buttons::DOWN, 32),
        (Buttons::BOMB, 1),
        (Buttons::UP, 32),
        (Buttons::LEFT, 80),
        (Buttons::BOMB, 1),
        (Buttons::RIGHT, 80),
    ];
    let springs_it = |skill| {
        let trial = Trial::new(skill, rows, json!({"party": true, "start_bombs": 0}))
            .give(P2, &[Item::ExtraBomb, Item::Mine, Item::Invincible])
            .prepare(&moves);
        trial.run(800).has_seen(|event| matches!(event, Event::MineSpring { .. }))
    };
    assert_eq!(THINKING.map(springs_it), [true, false, false]);
}

#[test]
fn under_a_curse_it_goes_to_touch_an_enemy() {
    let rows = &["#########", "#1......#", "#.#.#.#.#", "#..2....#", "#########"];
    let trial = Trial::new(Skill::Hard, rows, json!({"party": true, "start_bombs": 0}))
        .give(P1, &[Item::Slow])
        .run(130);
    assert!(trial.world.duck(P2).has(Effect::Slow));
}

#[test]
fn without_friendly_fire_an_ally_is_no_reason_to_hold_back() {
    let rows = &["#########", "#2.1x.#3#", "###.#####", "#...#", "#####"];
    let trial =
        Trial::with_teams(Skill::Hard, rows, json!({"friendly_fire": false}), true).run(400);
    assert!(trial.bombs_laid() > 0 && trial.lives(P1) && trial.lives(P2));
}
