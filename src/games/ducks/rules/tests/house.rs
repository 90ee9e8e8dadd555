//! The keys that the lobby's house rules set.

use super::*;

const CROWD: &[&str] = &["#########", "#12...#3#", "#########"];

#[test]
fn every_duck_starts_with_the_kit() {
    let play = Play::changed(LANE, json!({"start_items": ["extra_bomb", "extra_bomb", "frog"]}));
    assert!(
        play.world.ducks().iter().all(|duck| (duck.bombs, duck.mount) == (3, Some(Mount::Frog)))
    );
}

#[test]
fn without_friendly_fire_a_bomb_spares_allies_but_not_its_owner() {
    let victims = |friendly_fire| {
        Play::in_teams(CROWD, json!({"friendly_fire": friendly_fire}), &[P2])
            .tap(BOMB)
            .run(200)
            .kills()
            .len()
    };
    assert_eq!((victims(true), victims(false)), (2, 1));
}

#[test]
fn a_handicap_gives_hearts_or_slows_a_duck() {
    let mut play = Play::changed(LANE, json!({"handicaps": [2]}));
    assert_eq!(play.tap(BOMB).until(300).tap(BOMB).until(600).death(), None);
    assert!(play.tap(BOMB).run(200).death().is_some());
    assert_eq!(Play::changed(LANE, json!({"handicaps": [-2, 3]})).ticks_a_tile(), 20);
}

#[test]
fn the_catch_up_gives_a_heart_for_each_win_behind_up_to_two() {
    let hearts = |catch_up| {
        let mut tally = Tally::first_to(9);
        [P1, P1, P1, P2, P2]
            .into_iter()
            .for_each(|winner| tally.record(Outcome::Won(Team(winner))));
        let mut play = Play::changed(CROWD, json!({"catch_up": catch_up}));
        play.world.catch_up(&tally);
        play.world.ducks().iter().map(|duck| duck.hearts).collect::<Vec<_>>()
    };
    assert_eq!((hearts(true), hearts(false)), (vec![0, 1, 2], vec![0; 3]));
}

#[test]
fn a_wrong_value_is_refused_with_its_key() {
    let cases = [
        (json!({"handicaps": [0, 4]}), "handicaps[1]"),
        (json!({"handicaps": vec![0; 9]}), "8 at most"),
        (json!({"start_items": ["sword"]}), "start_items[0]"),
        (json!({"start_items": vec!["skates"; 33]}), "32 at most"),
        (json!({"stacked_skate_ticks": [1]}), "stacked_skate_ticks[0]"),
        (json!({"revenge_carts": true}), "revenge_carts"),
        (json!({"toys": {"throw_tiles": 0}}), "toys.throw_tiles"),
        (json!({"goal": "paint", "round_ticks": 0}), "needs a clock"),
    ];
    for (changes, words) in cases {
        let document = Document::from_text("rules.json", &changes.to_string()).unwrap();
        let error = Rules::parse(&document.root()).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
