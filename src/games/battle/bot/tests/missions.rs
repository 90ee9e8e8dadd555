//! What the campaign's battles ask of it: gates, vital stacks, time limits and later waves.

use super::*;

const LEFT_WINS: Option<Outcome> = Some(Outcome::Won(Side::Left));

fn mission(scenario: &Value) -> Battle {
    battle_of(rules_with(&[unit("timber", 0, 100, &["structure"])], &[]), scenario)
}

fn siege(attackers: &[(&str, u64, [i32; 2])], defenders: &[(&str, u64, [i32; 2])]) -> Battle {
    let defenders = [defenders, &[("timber", 4, [8, 5])]].concat();
    let terrain = field("........#...", "............");
    mission(&json!({"terrain": terrain, "sides": [army(attackers), army(&defenders)]}))
}

#[test]
fn attackers_break_the_gate_and_go_through() {
    let attackers = [0, 3, 6, 9].map(|row| ("demon", 10, [0, row]));
    for skill in FIGHTING {
        let mut battle = siege(&attackers, &[("peasant", 20, [11, 0])]);
        play(&mut battle, [skill, Skill::Passive], 10);
        assert_eq!(battle.outcome, LEFT_WINS, "{skill:?}");
    }
}

#[test]
fn nobody_stops_for_a_structure_that_is_not_in_the_way() {
    let right = army(&[("archer", 5, [11, 5]), ("timber", 50, [1, 5])]);
    for skill in FIGHTING {
        let mut battle = mission(&json!({"sides": [army(&[("demon", 20, [0, 5])]), right]}));
        play(&mut battle, [skill, Skill::Passive], 7);
        assert_eq!(battle.outcome, LEFT_WINS, "{skill:?}");
    }
}

#[test]
fn defenders_with_shooters_stay_behind_a_broken_gate() {
    let defenders = [("demon", 20, [10, 5]), ("archer", 30, [11, 3])];
    for skill in THINKING {
        let mut battle = siege(&[("demon", 40, [0, 5])], &defenders);
        battle.stacks[3].health = 0;
        let events = play(&mut battle, [Skill::Passive, skill], 20);
        let goes_out = |event: &Event| matches!(event, Event::Moved { to, .. } if to.x < 8);
        assert!(battle.outcome.is_some() && !events.iter().any(goes_out), "{skill:?}");
    }
}

#[test]
fn it_goes_for_a_vital_stack_past_a_stronger_army() {
    let mut right = army(&[("demon", 90, [11, 9]), ("timber", 2, [11, 0])]);
    right["army"][1]["vital"] = json!(true);
    for skill in THINKING {
        let mut battle = mission(&json!({"sides": [army(&[("griffin", 30, [0, 9])]), right]}));
        play(&mut battle, [skill, Skill::Passive], 5);
        assert_eq!(battle.outcome, LEFT_WINS, "{skill:?}");
    }
}

#[test]
fn its_own_vital_stack_leaves_the_fighting_to_the_others() {
    let mut left = army(&[("griffin", 2, [0, 5]), ("demon", 40, [1, 5])]);
    left["army"][0]["vital"] = json!(true);
    for skill in THINKING {
        let mut battle = mission(&json!({"sides": [left, army(&[("demon", 20, [11, 5])])]}));
        play(&mut battle, [skill, Skill::Normal], 20);
        assert_eq!((battle.outcome, battle.stacks[0].lost()), (LEFT_WINS, 0), "{skill:?}");
    }
}

#[test]
fn with_the_clock_on_its_side_it_holds_out() {
    let sides = [army(&[("griffin", 3, [0, 5])]), army(&[("demon", 60, [11, 5])])];
    let scenario = json!({"limit": {"rounds": 12, "winner": "left"}, "sides": sides});
    for skills in [[Skill::Normal, Skill::Passive], [Skill::Hard, Skill::Normal]] {
        let mut battle = mission(&scenario);
        play(&mut battle, skills, 20);
        assert_eq!(battle.outcome, LEFT_WINS, "{skills:?}");
    }
}

#[test]
fn with_the_clock_against_it_it_hurries() {
    let left = army(&[("griffin", 40, [1, 5]), ("archer", 10, [0, 5])]);
    let sides = [left, army(&[("demon", 20, [11, 5])])];
    for skill in THINKING {
        let mut battle =
            mission(&json!({"limit": {"rounds": 3, "winner": "right"}, "sides": sides}));
        play(&mut battle, [skill, Skill::Passive], 20);
        assert_eq!(battle.outcome, LEFT_WINS, "{skill:?}");
    }
}

#[test]
fn hard_keeps_out_of_the_fight_until_its_help_has_come() {
    let mut left = army(&[("griffin", 12, [4, 5]), ("griffin", 30, [0, 5])]);
    left["army"][1]["arrives"] = json!(3);
    let mut battle = mission(&json!({"sides": [left, army(&[("demon", 50, [11, 5])])]}));
    play(&mut battle, [Skill::Hard, Skill::Normal], 2);
    assert_eq!(battle.stacks[0].lost(), 0);
    play(&mut battle, [Skill::Hard, Skill::Normal], 20);
    assert_eq!(battle.outcome, LEFT_WINS);
}

#[test]
fn eight_stacks_a_side_fight_to_the_end_on_every_field() {
    let kinds = ["demon", "griffin", "demon", "peasant"];
    let side = |column| {
        army(&(0..8).map(|row| (kinds[row % 4], 20, [column, row as i32])).collect::<Vec<_>>())
    };
    for (field, skill) in Rules::standard().fields.iter().zip(FIGHTING.into_iter().cycle()) {
        let mut battle = mission(&json!({"terrain": field.tiles, "sides": [side(0), side(11)]}));
        play(&mut battle, [skill, Skill::Normal], 40);
        assert!(battle.outcome.is_some(), "{skill:?} on {}", field.id);
    }
}
