use super::*;

const WON: Option<Outcome> = Some(Outcome::Won(Team(P1)));

fn goal(goal: &str) -> Value {
    json!({"goal": goal})
}

#[test]
fn the_exit_opens_only_once_the_monsters_are_gone() {
    let mut play = Play::stage(&["1Exxxxw."], goal("monsters"));
    assert_eq!(play.walk(RIGHT, 1).run(20_000).world.outcome(), None, "and no walls close in");
    play.drop_bomb(at(8, 1), 0).run(5);
    assert_eq!((play.ticks_of("exit_open").len(), play.world.outcome()), (1, WON));
}

#[test]
fn a_key_under_a_box_survives_the_flame_and_opens_the_exit() {
    let mut play = Play::stage(&["E1...X"], goal("key"));
    assert_eq!(play.walk(LEFT, 1).drop_bomb(at(5, 1), 0).run(40).world.outcome(), None);
    assert_eq!(play.walk(RIGHT, 5).world.quest().key, None);
    assert_eq!(play.walk(LEFT, 5).world.outcome(), WON);
}

#[test]
fn ducklings_follow_in_a_line_and_are_safe_at_the_exit() {
    let mut play = Play::stage(&["1DD...E"], goal("ducklings"));
    let tiles: Vec<_> =
        play.walk(RIGHT, 5).world.quest().ducklings.iter().map(|one| one.tile).collect();
    assert_eq!((tiles, play.world.outcome()), (vec![at(5, 1), at(4, 1)], None));
    assert_eq!(play.walk(RIGHT, 1).world.outcome(), WON);
}

#[test]
fn a_flame_scares_a_duckling_back_to_its_cage() {
    let mut play = Play::stage(&["1D....E"], goal("ducklings"));
    play.walk(RIGHT, 5).drop_bomb(at(3, 1), 0).run(40).walk(RIGHT, 1);
    let duckling = play.world.quest().ducklings[0];
    assert_eq!((duckling.whereabouts, duckling.tile), (Whereabouts::Waiting, at(2, 1)));
    assert_eq!(play.world.outcome(), None);
}

#[test]
fn beacons_count_only_when_one_chain_lights_them_all() {
    let rows = ["1xL......L"];
    let mut apart = Play::stage(&rows, goal("beacons"));
    apart.drop_bomb(at(4, 1), 0).drop_bomb(at(9, 1), 0).run(200);
    assert_eq!((apart.ticks_of("beacon_lit").len(), apart.world.outcome()), (2, None));
    let mut chained = Play::stage(&rows, goal("beacons"));
    chained.drop_bomb(at(5, 1), 0).drop_bomb(at(7, 1), 150).drop_bomb(at(9, 1), 150).run(20);
    assert_eq!(chained.world.outcome(), WON);
}

#[test]
fn a_barrel_carries_a_chain_cannot_be_kicked_and_is_replaced() {
    let mut play = Play::stage(&["1O.x...O...LxL"], json!({"goal": "beacons", "kit": ["kick"]}));
    play.hold(RIGHT, 30).drop_bomb(at(6, 1), 0).run(100);
    assert_eq!((play.bomb_tiles(), play.ticks_of("beacon_lit")), (vec![at(2, 1)], vec![48]));
    assert_eq!(play.run(120).bomb_tiles(), [at(2, 1), at(8, 1)]);
}

#[test]
fn the_goose_waits_for_a_box_and_wins_the_stage_at_the_exit() {
    let mut play = Play::stage(&["1G.x.E"], goal("escort"));
    assert_eq!(play.run(600).world.quest().goose.unwrap().place.tile, at(3, 1));
    play.drop_bomb(at(5, 1), 0).run(200);
    assert_eq!(play.world.outcome(), WON);
}

#[test]
fn three_frights_lose_the_goose_and_only_friendly_fire_gives_her_one() {
    for (friendly_fire, outcome) in [(false, None), (true, Some(Outcome::Draw))] {
        let mut play = Play::stage_with(
            &["1x..GxxxxE"],
            goal("escort"),
            json!({"friendly_fire": friendly_fire}),
        );
        for _ in 0..3 {
            play.drop_bomb(at(4, 1), 0).run(250);
        }
        assert_eq!(play.world.outcome(), outcome);
    }
}

#[test]
fn a_flood_drowns_whoever_stays_low_and_is_outlasted_on_high_ground() {
    let flood =
        json!({"goal": "flood", "flood": {"start_seconds": 1, "step_ticks": 30, "end_seconds": 5}});
    assert_eq!(Play::stage(&["Sx.1H"], flood.clone()).run(400).death(), Some((150, Cause::Flood)));
    let mut play = Play::stage(&["Sx.1H"], flood);
    assert_eq!(play.walk(RIGHT, 1).run(400).ending(), Some((300, Some(Team(P1)))));
}

#[test]
fn a_stage_is_lost_when_the_flood_covers_what_it_needs() {
    let stage = json!({"goal": "key", "flood": {"start_seconds": 1, "step_ticks": 30}});
    assert_eq!(Play::stage(&["SKH1E"], stage).run(400).ending(), Some((90, None)));
}

#[test]
fn dens_send_their_monsters_by_turns_after_a_portal_up_to_the_limit() {
    let dens = json!({"monsters": ["wanderer", "knight"], "every_seconds": 2, "most": 2});
    let mut play = Play::stage(&["1E#M..M"], json!({"goal": "exit", "dens": dens}));
    assert_eq!(play.run(209).world.monsters(), []);
    let kinds: Vec<_> = play.run(900).world.monsters().iter().map(|monster| monster.kind).collect();
    assert_eq!(
        (kinds, play.ticks_of("portal")),
        (vec![MonsterKind::Wanderer, MonsterKind::Knight], vec![119, 239])
    );
}

#[test]
fn a_friend_revives_a_fallen_duck_with_its_power_ups_and_is_not_hurt_by_its_flames() {
    let mut play = Play::stage(&["1.2...E"], json!({"goal": "exit", "kit": ["kick"]}));
    play.tap(BOMB).run(400);
    assert_eq!((play.kills(), play.world.outcome()), (vec![(P1, Some(P1))], None));
    play.hold_for(P2, LEFT, 16).run(60);
    assert_eq!(play.ticks_of("revived"), [458]);
    assert!(play.duck().is_alive() && play.duck().kick && play.duck().has(Effect::Invincible));
    assert_eq!(play.world.quest().falls, 1);
}

#[test]
fn a_stage_is_lost_when_all_have_fallen() {
    assert_eq!(Play::stage(&["1..E"], goal("exit")).tap(BOMB).run(200).ending(), Some((150, None)));
}

#[test]
fn a_kit_is_topped_up_to_the_stages_and_carries_on_within_limits() {
    let stage =
        json!({"goal": "exit", "kit": ["extra_bomb", "extra_bomb", "extra_reach", "turtle"]});
    let kits = json!({"kits": [["extra_bomb", "extra_reach", "extra_reach", "frog"]]});
    let mut play = Play::stage_with(&["12F.E"], stage, kits);
    let stock = |duck: &Duck| (duck.bombs, duck.reach, duck.mount);
    assert_eq!(stock(play.duck()), (3, 4, Some(Mount::Frog)));
    assert_eq!(stock(play.world.duck(P2)), (3, 3, Some(Mount::Turtle)));
    assert!(play.give(&[Item::ExtraBomb; 9]).walk(RIGHT, 2).world.quest().has_feather);
    let kit = [vec!["extra_bomb"; 5], vec!["extra_reach"; 2], vec!["frog"]].concat();
    assert_eq!(json!(Kit::of(play.duck())), json!(kit));
}

#[test]
fn waves_grow_come_away_from_the_ducks_and_bring_a_gift_when_beaten() {
    let rows = ["################", "#1x...........w#", "#2x............#", "################"];
    let mut play = Play::changed(&rows, json!({"goal": "survival"}));
    assert_eq!(play.world.monsters(), []);
    play.run(241);
    assert_eq!(play.world.monster_count(), 2);
    assert!(play.world.quest().portals.iter().all(|portal| portal.tile.x >= 6));
    play.run(100).world.monsters.clear();
    play.run(241);
    assert_eq!((play.ticks_of("wave"), play.ticks_of("item").len()), (vec![240, 581], 2));
    play.run(9000);
    assert_eq!(play.ticks_of("wave").len(), 2, "hiding behind the boxes brings no more");
    play.world.monsters.truncate(2);
    assert_eq!(
        play.run(1).ticks_of("wave").len(),
        3,
        "a wave that is half beaten is joined by the next"
    );
}

#[test]
fn a_stage_slows_its_monsters_on_top_of_the_difficulty() {
    let stage = json!({"goal": "monsters", "foe_time_percent": 200});
    let mut play = Play::stage_with(&["1xw.."], stage, json!({"foe_time_percent": 150}));
    assert_eq!(play.run(40).monster_steps(), [(35, at(4, 1))]);
}
