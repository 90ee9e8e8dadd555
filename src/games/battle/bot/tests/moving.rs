use super::*;

fn destination(skill: Skill, scenario: &Value) -> Tile {
    let battle = battle_of(rules_with(&[], &[]), scenario);
    match first_command(skill, battle.clone()) {
        Command::Move(to) => to,
        _ => battle.stacks[0].at,
    }
}

#[test]
fn only_the_easy_skill_hands_a_stronger_enemy_the_first_blow() {
    let sides = [army(&[("griffin", 4, [0, 5])]), army(&[("demon", 30, [6, 5])])];
    for (skill, steps_up) in [(Skill::Easy, true), (Skill::Normal, false), (Skill::Hard, false)] {
        let to = destination(skill, &json!({"sides": sides}));
        assert_eq!(steps_between(to, Tile::new(6, 5)) == 1, steps_up, "{skill:?}");
    }
}

#[test]
fn a_fast_stack_closes_on_the_enemys_archers() {
    let right = army(&[("demon", 10, [11, 9]), ("archer", 40, [11, 1])]);
    for skill in THINKING {
        let to = destination(skill, &json!({"sides": [army(&[("griffin", 20, [4, 5])]), right]}));
        assert_eq!(steps_between(to, Tile::new(11, 1)), 1, "{skill:?}");
    }
}

#[test]
fn a_guard_stands_before_its_archers_or_in_the_gap_that_leads_to_them() {
    let left = army(&[("demon", 20, [2, 3]), ("archer", 60, [0, 5])]);
    let mut scenario = json!({"sides": [left, army(&[("peasant", 200, [11, 5])])]});
    assert_eq!(destination(Skill::Normal, &scenario), Tile::new(1, 5));
    scenario["terrain"] = field("....o.......", "............");
    assert_eq!(destination(Skill::Normal, &scenario), Tile::new(4, 5));
}

#[test]
fn every_skill_finds_the_way_out_of_a_dead_end() {
    let terrain = json!([
        "............",
        ".oooooo.....",
        "......o.....",
        "......o.....",
        "......o.....",
        "......o.....",
        "......o.....",
        "......o.....",
        "......o.....",
        "......o....."
    ]);
    let sides = [army(&[("demon", 30, [5, 8])]), army(&[("peasant", 5, [7, 8])])];
    for skill in FIGHTING {
        let mut battle =
            battle_of(rules_with(&[], &[]), &json!({"terrain": terrain, "sides": sides}));
        play(&mut battle, [skill, Skill::Passive], 9);
        assert_eq!(battle.outcome, Some(Outcome::Won(Side::Left)), "{skill:?}");
    }
}

#[test]
fn it_takes_the_causeway_where_that_is_quicker_than_the_mud() {
    let sides = [army(&[("demon", 30, [0, 3])]), army(&[("archer", 5, [11, 3])])];
    let scenario = json!({"terrain": field(".~~~~~~~~~~.", "............"), "sides": sides});
    for skill in [Skill::Easy, Skill::Normal] {
        assert_eq!(destination(skill, &scenario), Tile::new(3, 5), "{skill:?}");
    }
}

#[test]
fn under_fire_it_advances_into_cover() {
    let sides = [army(&[("demon", 30, [0, 3])]), army(&[("archer", 40, [11, 3])])];
    let scenario = json!({"terrain": field("............", "....h......."), "sides": sides});
    for skill in THINKING {
        assert_eq!(destination(skill, &scenario), Tile::new(4, 5), "{skill:?}");
    }
}

#[test]
fn shots_go_to_the_target_without_cover_unless_they_pierce_it() {
    let units = [unit("mage", 3, 7, &["shoots", "pierces_cover"]), unit("bones", 7, 15, &["bony"])];
    let shot = |skill, shooter, enemies: [&str; 2], row| {
        let right = army(&[(enemies[0], 20, [11, 5]), (enemies[1], 20, [11, 1])]);
        let sides = [army(&[(shooter, 40, [0, 5])]), right];
        let scenario = json!({"terrain": field("............", row), "sides": sides});
        first_command(skill, battle_of(rules_with(&units, &[]), &scenario))
    };
    let [first, second] = [5, 1].map(|row| Command::Attack(Tile::new(11, row)));
    assert_eq!(shot(Skill::Normal, "archer", ["demon"; 2], "............"), first);
    assert_eq!(shot(Skill::Normal, "archer", ["demon"; 2], "...........h"), second);
    assert_eq!(shot(Skill::Normal, "mage", ["demon"; 2], "...........h"), first);
    assert_eq!(shot(Skill::Normal, "archer", ["bones", "demon"], "............"), second);
}

#[test]
fn it_avoids_whoever_strikes_first_unless_it_is_elusive() {
    let units = [
        unit("pike", 7, 15, &["strikes_first"]),
        unit("sword", 7, 15, &[]),
        unit("wolf", 6, 15, &["elusive"]),
    ];
    for (attacker, row) in [("demon", 6), ("wolf", 4)] {
        let right = army(&[("pike", 20, [6, 4]), ("sword", 20, [6, 6])]);
        let scenario = json!({"sides": [army(&[(attacker, 20, [5, 5])]), right]});
        let command = first_command(Skill::Normal, battle_of(rules_with(&units, &[]), &scenario));
        assert_eq!(command, Command::Attack(Tile::new(6, row)), "{attacker}");
    }
}

#[test]
fn a_guard_does_not_wait_for_shots_that_the_enemy_heals() {
    let left = army(&[("griffin", 40, [1, 5]), ("archer", 10, [0, 5])]);
    for (abilities, goes) in [(&[][..], false), (&["regenerates"][..], true)] {
        let scenario = json!({"sides": [left, army(&[("troll", 10, [11, 5])])]});
        let battle = battle_of(rules_with(&[unit("troll", 5, 50, abilities)], &[]), &scenario);
        assert_eq!(first_command(Skill::Normal, battle) != Command::Wait, goes);
    }
}
