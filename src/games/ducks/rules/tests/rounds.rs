use super::*;
use crate::store::RulesFile;

const APART: &[&str] = &["#######", "#1#2#3#", "#######"];

#[test]
fn the_last_duck_wins_if_it_outlives_the_grace_period() {
    let mut play = Play::on(LANE);
    assert_eq!(play.tap(BOMB).until(300).ending(), None);
    assert_eq!(play.run(50).ending(), Some((300, Some(Team(P2)))));
}

#[test]
fn the_last_duck_dying_in_the_grace_period_is_a_draw() {
    let mut play = Play::on(LANE);
    assert_eq!(
        play.tap(BOMB).until(150).hold_for(P2, BOMB, 1).run(400).ending(),
        Some((300, None))
    );
    let mut play = Play::on(LANE);
    play.tap(BOMB).until(151).hold_for(P2, BOMB, 1).run(400);
    assert_eq!(play.ending(), Some((300, Some(Team(P2)))), "one tick too late to matter");
}

#[test]
fn dying_together_is_a_draw() {
    let mut play = Play::on(LANE);
    play.inputs[1] = BOMB;
    assert_eq!(play.tap(BOMB).run(400).ending(), Some((150, None)));
}

#[test]
fn play_goes_on_while_two_ducks_live_and_the_dead_do_nothing() {
    let mut play = Play::on(APART);
    play.tap(BOMB).run(200).tap(BOMB).give(&[Item::Skates]).run(1000);
    assert_eq!((play.ending(), play.bombs_laid().len(), play.duck().skates), (None, 1, false));
}

#[test]
fn a_team_wins_together_even_if_one_of_it_falls_in_the_grace_period() {
    let level = level(APART);
    let mut entrants = level.free_for_all();
    entrants[2].team = Team(P2);
    let mut play = Play::of(World::new(&level, Rules::standard(), &entrants, 1));
    play.tap(BOMB).until(50).hold_for(P2, BOMB, 1).run(400);
    assert_eq!(play.ending(), Some((300, Some(Team(P2)))));
}

#[test]
fn a_finished_round_stands_still() {
    let mut play = Play::on(LANE);
    let finished = play.tap(BOMB).run(400).world.clone();
    assert_eq!(play.hold_for(P2, BOMB, 50).world, finished);
}

#[test]
fn the_first_to_the_target_takes_the_match_and_a_draw_helps_nobody() {
    let mut tally = Tally::first_to(2);
    for outcome in [Outcome::Won(Team(P1)), Outcome::Draw, Outcome::Won(Team(P2)), Outcome::Draw] {
        tally.record(outcome);
        assert_eq!(tally.champion(), None);
    }
    tally.record(Outcome::Won(Team(P2)));
    assert_eq!(
        (tally.champion(), tally.wins(Team(P1)), tally.rounds_played()),
        (Some(Team(P2)), 1, 5)
    );
}

#[test]
fn the_built_in_rules_are_the_latest_revision_and_a_later_one_is_refused() {
    assert_eq!(
        (Rules::standard().revision, Rules::standard().goal),
        (Revision::LATEST, Goal::LastTeamStanding)
    );
    let later = json!({"revision": Revision::LATEST.0 + 1}).to_string();
    let error =
        Rules::parse(&Document::from_text("rules.json", &later).unwrap().root()).unwrap_err();
    assert!(error.to_string().contains("(revision): made for a newer Explo-Ducks"), "{error}");
}

#[test]
fn rules_that_name_no_revision_are_the_first_and_another_one_shows_in_the_checksum() {
    let mut recorded = json!(*Rules::standard());
    recorded.as_object_mut().unwrap().retain(|key, _| !matches!(key.as_str(), "revision" | "goal"));
    let first =
        Rules::parse_whole(&Document::from_text("old", &recorded.to_string()).unwrap().root())
            .unwrap();
    assert_eq!((first.revision, first.goal), (Revision::FIRST, Goal::LastTeamStanding));

    let (mut second, level) = (first.as_ref().clone(), level(LANE));
    second.revision = Revision(2);
    let checksum = |rules| World::new(&level, rules, &level.free_for_all(), 1).checksum();
    assert_ne!(checksum(first), checksum(second.into()));
}

#[test]
fn among_equal_wins_a_team_ranks_by_the_ducks_that_it_outlived() {
    let mut play = Play::on(&["#######", "#1#2#3#", "#######"]);
    play.tap(BOMB).run(30).hold_for(P3, BOMB, 1).run(999);
    let mut tally = Tally::first_to(1);
    tally.count_deeds(&play.world, &play.log.iter().map(|&(_, event)| event).collect::<Vec<_>>());
    tally.record(play.world.outcome().unwrap());
    assert!([P1, P3, P2].map(|player| tally.rank(Team(player))).is_sorted_by(|a, b| a < b));
}
