use super::*;

const ROOM: [&str; 9] = [
    ".............",
    ".............",
    ".............",
    ".............",
    "..1......B...",
    ".............",
    ".............",
    ".............",
    ".............",
];
/// Its roar and one pause come first.
const FIRST_WARNING: Tick = 110;
const ATTACKS: [&str; 8] =
    ["leap", "burrow", "charge", "lash", "sweep", "rain", "rings", "barrage"];

fn phase(attack: &str) -> Value {
    json!({"health": 2, "attacks": [attack], "pause_ticks": 10, "warning_ticks": 60, "rest_ticks": 900})
}

fn fight(rows: &[&str], phases: &[Value]) -> Play {
    Play::stage(rows, json!({"goal": "boss", "boss": {"kind": "toad", "phases": phases}}))
}

fn boss(play: &Play) -> &Boss {
    play.world.quest().boss.as_ref().unwrap()
}

#[test]
fn every_attack_marks_its_tiles_a_whole_warning_ahead_and_kills_who_stays() {
    for attack in ATTACKS {
        let mut play = fight(&ROOM, &[phase(attack)]);
        let marks = play.until(FIRST_WARNING + 1).world.quest().blows.clone();
        assert!(marks.iter().all(|blow| blow.lands_at >= FIRST_WARNING + 60), "{attack}");
        let due = marks.iter().filter(|blow| blow.tile == at(3, 5)).map(|blow| blow.lands_at).min();
        assert_eq!(play.run(400).death(), Some((due.unwrap(), Cause::Boss)), "{attack}");
    }
}

#[test]
fn every_attack_can_be_dodged_with_three_steps() {
    let ways = [NONE, UP, DOWN, LEFT, RIGHT];
    for attack in ATTACKS {
        let dodges = |first, second| {
            let mut play = fight(&ROOM, &[phase(attack)]);
            play.until(FIRST_WARNING + 20).walk(first, 2).walk(second, 1).run(400).death().is_none()
        };
        assert!(
            ways.into_iter().any(|first| ways.into_iter().any(|second| dodges(first, second))),
            "{attack}"
        );
    }
}

#[test]
fn it_takes_one_hit_a_blast_changes_phase_and_takes_its_minions_with_it() {
    let mut play = fight(&ROOM, &[phase("summon"), phase("summon")]);
    play.until(101).drop_bomb(at(7, 4), 0).drop_bomb(at(7, 6), 20).run(120);
    assert_eq!((boss(&play).health, play.world.monster_count()), (1, 2));
    play.give(&[Item::Invincible]).drop_bomb(at(7, 4), 0).run(10);
    assert_eq!((boss(&play).phase, boss(&play).act, boss(&play).health), (1, Act::Roaring, 2));
    play.run(110).drop_bomb(at(9, 4), 0).run(110).drop_bomb(at(9, 4), 0).run(10);
    assert_eq!(
        (play.world.outcome(), play.world.monster_count()),
        (Some(Outcome::Won(Team(P1))), 0)
    );
}

#[test]
fn armour_holds_until_it_rests() {
    let mut armoured = phase("summon");
    armoured["armoured"] = true.into();
    let mut play = fight(&ROOM, &[armoured]);
    play.until(101).drop_bomb(at(7, 4), 0).run(50);
    assert_eq!((boss(&play).health, play.ticks_of("clang").len()), (2, 1));
    play.until(201).drop_bomb(at(7, 4), 0).run(10);
    assert_eq!((boss(&play).act, boss(&play).health), (Act::Resting, 1));
}

#[test]
fn it_sets_off_a_bomb_that_it_lands_on_and_hurts_to_touch() {
    let mut play = fight(&ROOM, &[phase("leap")]);
    play.until(FIRST_WARNING + 5).tap(BOMB).walk(RIGHT, 1).walk(DOWN, 3).run(60);
    assert_eq!((boss(&play).at, boss(&play).health, play.death()), (at(3, 5), 1, None));
    assert_eq!(play.walk(UP, 2).death().map(|(_, cause)| cause), Some(Cause::Boss));
}

#[test]
fn four_ducks_must_hit_it_half_as_often_again() {
    assert_eq!(boss(&fight(&["12....", "34..B.", "......"], &[phase("lash")])).health, 3);
}

#[test]
fn one_attack_is_over_before_the_next_is_announced() {
    let mut hasty = phase("rings");
    hasty["attacks"] = json!(["rings", "rings"]);
    let mut play = fight(&ROOM, &[hasty]);
    let last =
        play.until(FIRST_WARNING + 1).world.quest().blows.iter().map(|blow| blow.lands_at).max();
    assert!(
        play.give(&[Item::Invincible]).run(300).ticks_of("boss_warning").get(1) > last.as_ref()
    );
}
