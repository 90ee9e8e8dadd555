//! The goals that are played for points. Each test states the numbers that it counts on.

use super::*;
use crate::games::ducks::Arena;

const STRIP: &[&str] =
    &["#############", "#1.........2#", "#.#########.#", "#...........#", "#############"];
const NEIGHBOURS: &[&str] = &["#######", "#1.2..#", "#.#####", "#..#3##", "#######"];

fn mode(goal: &str, target: u32, more: Value) -> Value {
    let mut modes = json!({"leader_delay_ticks": 60, "overtime_ticks": 300, "splash_radius": 2, "egg_last_ticks": 300, "egg_daze_ticks": 50, "kick_off_ticks": 90, "kick_off_shift": 2, "ball_tiles": 4, "ball_fuse_ticks": 700, "underdog_items": ["extra_bomb", "kick"]});
    modes[goal] =
        json!({"target": target, "box_percent": 100, "respawn_ticks": 100, "step": 1, "kit": []});
    let mut changes = json!({"goal": goal, "modes": modes});
    changes.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    changes
}

fn bomb_the_neighbour(play: &mut Play) -> &mut Play {
    play.tap(BOMB).walk(DOWN, 2).walk(RIGHT, 1).until(200)
}

#[test]
fn in_frenzy_a_kill_scores_and_the_victim_comes_back_shielded_and_better_armed() {
    let mut play = Play::changed(NEIGHBOURS, mode("frenzy", 0, json!({"round_ticks": 600})));
    assert_eq!(bomb_the_neighbour(&mut play).scores(), [1, 0, 0]);
    assert!(!play.until(256).world.duck(P2).is_alive());
    let back = play.run(1).world.duck(P2);
    assert_eq!(
        (back.is_alive(), back.has(Effect::Invincible), back.bombs, back.kick),
        (true, true, 2, false)
    );
    assert_eq!(play.run(999).ending(), Some((600, Some(Team(P1)))));
    assert_eq!(play.world.coming_walls().count(), 0);
}

#[test]
fn an_own_goal_or_a_dead_ally_costs_a_point_down_to_none() {
    let mut play = Play::changed(NEIGHBOURS, mode("frenzy", 0, json!({})));
    assert_eq!(bomb_the_neighbour(&mut play).tap(BOMB).run(200).scores(), [0; 3]);
    let mut play = Play::in_teams(NEIGHBOURS, mode("frenzy", 0, json!({})), &[P2]);
    assert_eq!(bomb_the_neighbour(&mut play).scores(), [0; 2]);
}

#[test]
fn a_tie_goes_to_overtime_which_the_next_point_wins_or_else_is_a_draw() {
    let start = || Play::changed(NEIGHBOURS, mode("frenzy", 0, json!({"round_ticks": 50})));
    assert_eq!(start().run(999).ending(), Some((350, None)));
    let mut play = start();
    play.tap(BOMB).walk(DOWN, 2).walk(RIGHT, 1).run(999);
    assert_eq!(play.ending(), Some((156, Some(Team(P1)))));
}

#[test]
fn flames_paint_over_others_paint_and_a_chain_paints_for_who_set_it_off() {
    let shielded = json!({"start_items": ["invincible"]});
    let mut play = Play::changed(NEIGHBOURS, mode("paint", 0, shielded.clone()));
    assert_eq!(play.tap(BOMB).until(200).scores(), [5, 0, 0]);
    assert_eq!(play.hold_for(P2, BOMB, 1).until(400).scores(), [2, 5, 0]);
    let mut play = Play::changed(NEIGHBOURS, mode("paint", 0, shielded));
    assert_eq!(play.hold(BOMB, 20).hold_for(P2, BOMB, 1).until(200).scores(), [7, 0, 0]);
}

#[test]
fn a_kill_splashes_paint_around() {
    let mut play = Play::changed(NEIGHBOURS, mode("paint", 0, json!({})));
    assert_eq!(bomb_the_neighbour(&mut play).scores(), [9, 0, 0]);
}

/// The first duck has just taken it, at [6, 1].
fn with_the_egg(target: u32) -> Play {
    let mut play = Play::changed(STRIP, mode("egg", target, json!({})));
    play.world.loose_egg = Some(at(6, 1));
    play.hold(RIGHT, 72);
    play
}

#[test]
fn the_egg_scores_each_tick_slows_its_holder_and_wins_at_the_target() {
    let mut play = with_the_egg(500);
    assert_eq!(play.run(9).scores(), [10, 0]);
    assert!(play.ticks_a_tile() > 16);
    assert_eq!(play.run(999).ending(), Some((570, Some(Team(P1)))));
}

#[test]
fn a_touch_steals_the_egg_dazes_the_robbed_and_undoes_the_last_stretch() {
    let mut play = with_the_egg(500);
    play.run(300).hold_for(P2, LEFT, 80);
    assert_eq!((play.world.egg_holder().unwrap().player, play.scores()[0]), (P2, 200));
    let before = play.position();
    assert_eq!(play.hold(LEFT, 20).position(), before);
}

#[test]
fn the_egg_drops_where_its_holder_dies() {
    let mut play = with_the_egg(5000);
    play.tap(BOMB).run(200);
    assert_eq!((play.world.loose_egg(), play.world.egg_holder()), (Some(at(6, 1)), None));
}

/// With the ball at rest on [6, 1], and the second duck out of its goal.
fn kicked_off() -> Play {
    let mut play = Play::changed(STRIP, mode("football", 2, json!({})));
    play.world.centre_spot = at(6, 1);
    play.hold_for(P2, DOWN, 32).until(130);
    play
}

#[test]
fn a_ball_in_a_net_scores_and_the_next_one_drops_nearer_to_the_leader() {
    let mut play = kicked_off();
    assert_eq!(play.bomb_tiles(), [at(6, 1)]);
    assert_eq!(play.hold(RIGHT, 66).run(30).scores(), [1, 0]);
    assert_eq!(play.run(130).bomb_tiles(), [at(4, 1)]);
}

#[test]
fn an_own_goal_counts_for_the_others() {
    let mut play = kicked_off();
    play.hold_for(P2, UP, 32).hold_for(P2, LEFT, 66).run(30);
    assert_eq!(play.scores(), [0, 1]);
    play.run(130).hold_for(P2, RIGHT, 8).run(30);
    assert_eq!(play.scores(), [1, 1]);
}

#[test]
fn a_ball_that_cannot_roll_flies_over_what_is_in_its_way() {
    let mut play = kicked_off();
    play.hold_for(P2, UP, 32).hold_for(P2, LEFT, 62).hold(RIGHT, 65).run(40);
    assert_eq!(play.bomb_tiles(), [at(8, 1)]);
}

#[test]
fn a_ball_that_meets_a_wall_turns_only_towards_the_goal_that_its_kicker_plays_at() {
    let rows = &["#######", "#1....#", "#####.#", "#####.#", "#2....#", "#######"];
    let mut play = Play::changed(rows, mode("football", 2, json!({})));
    play.world.centre_spot = at(3, 1);
    assert_eq!(play.until(130).hold(RIGHT, 18).run(40).bomb_tiles(), [at(5, 3)]);
    let rows = &["#######", "#2.1..#", "#####.#", "#####.#", "#######"];
    let mut play = Play::changed(rows, mode("football", 2, json!({})));
    play.world.cells[at(4, 1)].claim = None;
    play.world.centre_spot = at(4, 1);
    assert_eq!(play.until(130).hold(RIGHT, 2).run(40).bomb_tiles(), [at(5, 1)]);
}

#[test]
fn a_kicked_ball_goes_off_in_the_end_and_is_replaced() {
    let mut play = Play::changed(STRIP, mode("football", 2, json!({})));
    play.world.centre_spot = at(4, 1);
    assert_eq!(play.run(999).explosions(), [], "nobody has lit it");
    play.hold(RIGHT, 34).run(699);
    assert_eq!((play.explosions().len(), play.run(130).bomb_tiles()), (1, vec![at(4, 1)]));
}

#[test]
fn each_kick_gives_the_ball_a_new_fuse() {
    let rows = &["##################", "#1..............2#", "##################"];
    let mut play = Play::changed(rows, mode("football", 2, json!({})));
    play.world.centre_spot = at(4, 1);
    play.until(130).hold(RIGHT, 34).run(400).hold(RIGHT, 66);
    assert!(play.world.bombs()[0].goes_off_at > Some(1200));
    assert_eq!(play.until(1000).explosions(), []);
}

#[test]
fn on_every_arena_the_centre_spot_is_about_as_far_for_two_ducks_and_in_reach_of_all() {
    for (arena, count) in
        Arena::built_in().iter().flat_map(|arena| [(arena, 2), (arena, arena.capacity())])
    {
        let entrants = &arena.level.free_for_all()[..count];
        let world = World::new(&arena.level, rules(json!({"goal": "egg"})), entrants, 1);
        let steps = world.steps_from(world.loose_egg().unwrap());
        let walks = entrants.iter().map(|entrant| steps[entrant.start]);
        let (least, most) = (walks.clone().min().unwrap(), walks.max().unwrap());
        assert!(least > 1 && most < 40 && (count > 2 || most - least <= 1), "{:?}", arena.id);
    }
}

#[test]
fn the_egg_never_starts_where_a_duck_cannot_stop() {
    for arena in Arena::built_in() {
        for count in 2..=arena.capacity() {
            let (entrants, rules) =
                (arena.level.free_for_all(), rules(json!({"goal": "egg", "party": true})));
            let world = World::new(&arena.level, rules, &entrants[..count], 1);
            let hazard = world.cells()[world.loose_egg().unwrap()].hazard;
            let is_slippery =
                matches!(hazard, Some(Hazard::Ice | Hazard::Belt(_) | Hazard::Trampoline));
            assert!(!is_slippery, "{:?} with {count}", arena.id);
        }
    }
}
