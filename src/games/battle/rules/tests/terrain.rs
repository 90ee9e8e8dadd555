use super::*;

/// These rows at the top, and open ones below.
fn field(rows: &[&str]) -> Vec<String> {
    (0..ROWS as usize).map(|y| format!("{:.<12}", rows.get(y).unwrap_or(&""))).collect()
}

fn on_field(rows: &[&str], left: Value, right: Value) -> Table {
    campaign_table(left, right, json!({"terrain": field(rows)}))
}

fn lone_demon(rows: &[&str]) -> Table {
    on_field(rows, plain(&[("demon", 1, [0, 0])]), plain(&[("peasant", 1, [11, 9])]))
}

#[test]
fn rocks_trees_and_walls_stop_a_move_and_a_teleport_but_no_shot() {
    for symbol in ["o", "T", "#"] {
        let row = format!(".{symbol}");
        let mut table = lone_demon(&[&row, &row, &row]);
        assert_eq!(table.refuses(Command::Move(at(1, 0))), Refusal::Blocked);
        assert_eq!(table.refuses(Command::Move(at(2, 1))), Refusal::TooFar);
        assert_eq!(
            table.battle.path(0, at(2, 2)),
            [at(0, 0), at(0, 1), at(0, 2), at(1, 3), at(2, 2)]
        );

        let left = side(json!({"knowledge": 2}), &[("archer", 1, [0, 0])]);
        let mut table = on_field(&[&row], left, plain(&[("peasant", 9, [2, 0])]));
        let teleport = Casting { to: Some(at(1, 0)), ..Casting::new(4, Some(at(0, 0))) };
        assert_eq!(table.refuses(Command::Cast(teleport)), Refusal::Blocked);
        assert_eq!(table.attack(2, 0), [(BlowKind::Shot, 3)]);
    }
}

#[test]
fn mud_takes_two_steps_to_enter_and_the_way_round_is_taken_if_it_is_quicker() {
    let mut table = lone_demon(&[".~~~"; 10]);
    let furthest = |table: &Table| table.battle.reach(0).iter().map(|tile| tile.x).max();
    assert_eq!(furthest(&table), Some(2));
    assert_eq!(
        table.play(Command::Move(at(2, 0)))[0],
        Event::Moved { stack: 0, to: at(2, 0), wades: true }
    );
    table.end_round();
    assert_eq!(furthest(&table), Some(5), "leaving it is free");

    let mut table = lone_demon(&[".~~"]);
    assert_eq!(table.battle.path(0, at(3, 0)), [at(0, 0), at(1, 1), at(2, 1), at(3, 0)]);
    assert_eq!(
        table.play(Command::Move(at(3, 0)))[0],
        Event::Moved { stack: 0, to: at(3, 0), wades: false }
    );
}

#[test]
fn cover_halves_shots_and_nothing_else_and_the_preview_knows() {
    let duel = |rows: &[&str], unit, x| {
        on_field(
            rows,
            side(json!({"morale": 10}), &[(unit, 10, [0, 0])]),
            plain(&[("peasant", 99, [x, 0])]),
        )
    };
    let (open, covered) = (&[][..], &[".h...h"][..]);
    assert_eq!(duel(open, "archer", 5).attack(5, 0), [(BlowKind::Shot, 31)]);
    assert_eq!(duel(covered, "archer", 5).attack(5, 0), [(BlowKind::Shot, 16)]);
    assert_eq!(duel(covered, "archer", 1).attack(1, 0)[0], (BlowKind::Melee, 31));
    assert_eq!(duel(covered, "mage", 5).attack(5, 0), [(BlowKind::Shot, 31)]);

    let battle = duel(covered, "archer", 5).battle;
    let health = battle.preview(Command::Attack(at(5, 0))).unwrap()[0].health;
    assert_eq!(
        (health, battle.threats(0)),
        (Span { least: 11, usual: 16, most: 21 }, vec![(1, 16)])
    );
}

#[test]
fn every_built_in_field_passes_the_checks_and_every_scenery_has_one() {
    let rules = parse_rules(&json!({})).unwrap();
    for scenery in Scenery::ALL {
        assert!(rules.fields.iter().any(|field| field.scenery == scenery), "{scenery:?}");
    }
    assert!(rules.fields.iter().all(|field| field.tiles.is_fair() && !field.tiles.is_plain()));
}

#[test]
fn a_field_that_is_unfair_or_misspelt_is_refused_with_its_place() {
    let check =
        |tiles: Vec<String>| parse_rules(&json!({"fields": [{"id": "mine", "tiles": tiles}]}));
    assert!(check(field(&["...o....T"])).is_ok(), "a rock may face a tree");
    let turned = [&["...~"][..], &[""; 8], &["........~"]].concat();
    assert!(check(field(&turned)).is_ok());
    for (tiles, cause) in [
        (field(&["...o"]), "the right half must be the left one"),
        (field(&["...h....~"]), "the right half must be the left one"),
        (field(&[".o........o"]), "two outermost columns"),
        (field(&[".....oo"; 10]), "walled off"),
        (field(&["", "..x"]), "'x' in row 2 is none of"),
        (field(&["............."]), "row 1 has 13 tiles, not 12"),
        (vec![], "10 rows, not 0"),
    ] {
        let error = check(tiles).unwrap_err().to_string();
        assert!(error.contains("(fields[0].tiles)") && error.contains(cause), "{error}");
    }
}
