use super::*;
use crate::store::RulesFile;

#[test]
fn each_point_costs_a_tenth_more_rounded_up_whichever_attribute_it_goes_to() {
    let (rules, mut force) = (Rules::standard(), Force::default());
    let mut buy = |index: usize| {
        let before = force.cost(&rules);
        assert!(force.buy(Ware::Point(Attribute::ALL[index % 6]), 1, 1000, Side::Left, &rules));
        force.cost(&rules) - before
    };
    assert_eq!(
        (0..12).map(&mut buy).collect::<Vec<_>>(),
        [5, 6, 7, 8, 9, 10, 11, 13, 15, 17, 19, 21]
    );
}

#[test]
fn the_shop_has_the_prices_and_purses_of_the_rules() {
    let rules = Rules::standard();
    assert_eq!(
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|one| rules.gold(one)),
        [1300, 1000, 700]
    );
    let spells: Vec<_> = rules.spells.iter().map(|spell| (spell.gold, spell.mana)).collect();
    assert_eq!(spells[..5], [(60, 5), (120, 9), (120, 6), (150, 8), (180, 12)]);
    let units: Vec<_> =
        rules.units.iter().map(|u| (u.gold, u.damage(), u.health, u.speed, u.initiative)).collect();
    assert_eq!(
        units,
        [
            (2, [1, 1], 3, 4, 8),
            (6, [2, 4], 7, 4, 9),
            (15, [5, 10], 30, 7, 15),
            (10, [3, 6], 15, 4, 10),
            (30, [8, 12], 40, 7, 20)
        ]
    );
}

#[test]
fn buying_stops_at_the_purse_and_the_limits_and_selling_returns_it_all() {
    let (rules, mut force) = (Rules::standard(), Force::default());
    let wares = [Ware::Point(Attribute::Luck), Ware::Spell(0), Ware::Unit(4)];
    for ware in wares {
        while force.buy(ware, 7, 700, Side::Right, &rules) {}
    }
    assert_eq!(
        (wares.map(|ware| force.owned(ware)), force.cost(&rules), force.army.len()),
        ([10, 1, 18], 684, 1)
    );
    assert!(wares.into_iter().all(|ware| force.sell(ware, u64::MAX) && !force.sell(ware, 1)));
    assert_eq!(force, Force::default());
}

#[test]
fn stacks_are_placed_one_to_a_tile_in_the_two_outermost_columns() {
    let rules = Rules::standard();
    for (side, inner, outside) in [(Side::Left, 1, 2), (Side::Right, 10, 9)] {
        let mut force = Force::default();
        (0..5).for_each(|unit| assert!(force.buy(Ware::Unit(unit), 1, 1000, side, &rules)));
        let other = force.army[1].at;
        assert!(
            force.place(0, at(inner, 0), side.camp())
                && !force.place(0, at(outside, 0), side.camp())
                && force.place(0, other, side.camp())
        );
        assert_eq!([force.army[0].at, force.army[1].at], [other, at(inner, 0)]);
        let tiles: Tiles = force.army.iter().map(|troop| troop.at).collect();
        assert_eq!(((tiles & side.camp()).iter().count(), side.camp().iter().count()), (5, 20));
    }
}

#[test]
fn a_new_unit_and_a_new_spell_need_only_the_file() {
    let rules = parse_rules(&json!({
        "units": [{"id": "titan", "gold": 90, "damage": [1, 50], "health": 200, "speed": 2, "initiative": 5,
                   "abilities": ["shoots", "highest_damage", "fire_breath"]}],
        "spells": [{"id": "quake", "gold": 9, "mana": 1, "effect": "damage", "target": "area", "radius": 2, "amount": 7, "per_power": 3}],
    })).unwrap();
    let army = |x| json!({"hero": {"luck": 0}, "spells": ["quake"], "army": [{"unit": "titan", "count": 1, "at": [x, 0]}]});
    let mut table = table_by(rules, army(0), army(9), &[]);
    table.play(Command::Cast(Casting::new(0, Some(at(7, 2)))));
    assert_eq!(table.health(), [200, 190]);
    assert_eq!(table.attack(9, 0), [(BlowKind::Shot, 52), (BlowKind::Breath, 52)]);
}

#[test]
fn a_mistake_in_the_file_is_named_with_its_place() {
    let unit = |damage, gold| json!([{"id": "a", "gold": gold, "damage": damage, "health": 1, "speed": 1, "initiative": 1}]);
    let cases = [
        (json!({"units": unit([3, 2], 1)}), "(units[0].damage): the lowest comes first"),
        (json!({"units": unit([1, 2], 800)}), "(units): 700 gold buys no unit"),
        (json!({"units": unit([1, 2], 0)}), "(units[0].gold)"),
        (json!({"units": []}), "needs 1 to 16 entries"),
        (
            json!({"spells": [{"id": "a", "gold": 1, "mana": 1, "effect": "teleport", "target": "area"}]}),
            "moves one stack",
        ),
        (
            json!({"spells": [{"id": "a", "gold": 1, "mana": 1, "effect": "charm", "target": "own"}]}),
            "unknown name `charm`",
        ),
    ];
    for (changes, expected) in cases {
        let message = parse_rules(&changes).unwrap_err().to_string();
        assert!(message.starts_with("mine.json: line ") && message.contains(expected), "{message}");
    }
    assert_eq!(parse_rules(&Rules::BUILT_IN.parse().unwrap()), Ok(Rules::standard()));
}

#[test]
fn the_first_four_stacks_that_are_bought_stand_more_than_a_fireball_apart() {
    for side in Side::BOTH {
        let (rules, mut force) = (Rules::standard(), Force::default());
        (0..4).for_each(|unit| assert!(force.buy(Ware::Unit(unit), 1, 999, side, &rules)));
        let hit =
            |centre| force.army.iter().filter(|one| steps_between(centre, one.at) <= 1).count();
        assert_eq!(Tiles::ALL.iter().map(hit).max(), Some(1));
    }
}
