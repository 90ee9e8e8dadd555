use super::*;
use crate::games::ducks::rules::Goal;

const COURT: &[&str] = &[
    "#############",
    "#1..........#",
    "#.#.#.#.#.#.#",
    "#...........#",
    "#.#.#.#.#.#.#",
    "#...........#",
    "#.#.#.#.#.#.#",
    "#..........2#",
    "#############",
];

fn mode(skill: Skill, goal: Goal) -> Trial {
    Trial::new(skill, COURT, json!({"goal": goal}))
}

fn scores(trial: &Trial) -> [u32; 2] {
    [P1, P2].map(|player| trial.world.score(Team(player)))
}

#[test]
fn in_frenzy_it_kills_an_enemy_again_and_again() {
    for skill in [Skill::Normal, Skill::Hard] {
        assert!(scores(&mode(skill, Goal::Frenzy).run(3000))[0] >= 3, "{skill:?}");
    }
}

#[test]
fn in_paint_it_goes_on_to_floor_that_is_not_its_own_yet() {
    for skill in THINKING {
        assert!(scores(&mode(skill, Goal::Paint).run(3600))[0] >= 50, "{skill:?}");
    }
}

#[test]
fn it_fetches_the_egg_and_keeps_it() {
    for skill in THINKING {
        let trial = mode(skill, Goal::Egg).run(900);
        assert!(trial.world.duck(P1).has_egg && scores(&trial)[0] > 500, "{skill:?}");
    }
}

#[test]
fn it_steals_the_egg_and_runs() {
    let rows = &["###############", "#1...........2#", "###############"];
    for skill in [Skill::Normal, Skill::Hard] {
        let trial = Trial::new(skill, rows, json!({"goal": "egg"})).prepare(&[(Buttons::LEFT, 96)]);
        assert!(trial.world.duck(P2).has_egg);
        let trial = trial.run(400);
        let (thief, robbed) = (trial.world.duck(P1), trial.world.duck(P2));
        assert!(thief.has_egg && thief.tile().distance(robbed.tile()) > 3, "{skill:?}");
    }
}

#[test]
fn it_kicks_the_ball_round_corners_into_the_enemys_goal_and_never_its_own() {
    for skill in THINKING {
        let [own, other] = scores(&mode(skill, Goal::Football).run(3600));
        assert!(own >= 2 && other == 0, "{skill:?}: {own} {other}");
    }
}

/// A small sample; `docs/bots.md` has the full figures.
#[test]
fn hard_beats_easy_in_every_mode() {
    for goal in Goal::ALL {
        let (rules, arenas) =
            (Rules::standard().with_goal(goal), vec![Arena::default_for(2).clone()]);
        let lineup = Lineup::free_for_all(0, [Skill::Hard, Skill::Easy]);
        let plan = Proposal { arenas, rules, wins: 1, lineup }.check().unwrap();
        let standings = play_tournament(&plan, crate::soak::scaled(4, 20), 1);
        assert!(standings.wins[0] > 2 * standings.wins[1], "{goal:?}: {standings:?}");
    }
}
