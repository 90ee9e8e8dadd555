//! The subcommands, their output and their refusals.

use crate::support::{Run, Sandbox};
use serde_json::{Value, json};

const LEVEL: &str =
    "{\"name\": \"Tó\",\n \"tiles\": [\"#######\",\n  \"#1.x.2#\",\n  \"#######\"]}";

fn scenario() -> Value {
    json!({
        "level": {"name": "t", "tiles": ["#########", "#1..x..2#", "#########"]},
        "seed": 1, "ticks": 400, "rules": {"item_percent": 0},
        "give": [{"tick": 0, "player": 1, "item": "extra_reach"}],
        "inputs": [{"tick": 0, "player": 1, "hold": ["bomb"]}, {"tick": 1, "player": 1, "hold": ["right"]}],
    })
}

fn sim(scenario: &Value) -> Run {
    Sandbox::new().write("s.json", format!("{scenario:#}")).run("sim ducks s.json")
}

#[test]
fn sim_prints_the_events_and_last_the_state() {
    let lines = sim(&scenario()).json();
    for expected in [
        json!({"tick": 0, "event": "pickup", "player": 1, "item": "extra_reach"}),
        json!({"tick": 0, "event": "bomb", "player": 1, "at": [1, 1]}),
        json!({"tick": 150, "event": "flame", "at": [1, 1]}),
        json!({"tick": 156, "event": "death", "player": 1, "cause": "flame", "by": 1}),
        json!({"tick": 159, "event": "flame", "at": [4, 1]}),
        json!({"tick": 306, "event": "round_over", "winner": 2}),
    ] {
        assert!(lines.contains(&expected), "{expected} is not in {lines:#?}");
    }
    let state = lines.last().unwrap();
    assert_eq!(
        (&state["event"], &state["tick"], &state["monsters"]),
        (&json!("state"), &json!(306), &json!([]))
    );
    assert_eq!(
        (&state["ducks"][0]["at"], &state["ducks"][0]["alive"]),
        (&json!([3, 1]), &json!(false))
    );
    assert_eq!(lines, sim(&scenario()).json());
}

#[test]
fn a_bad_scenario_is_refused_with_its_place() {
    let cases = [
        ("/inputs/1/player", json!(3), "(inputs[1].player): the level has no starting tile 3"),
        ("/give/0/player", json!(9), "(give[0].player): there is no player 9"),
        ("/inputs/0/hold/0", json!("jump"), "(inputs[0].hold[0]): unknown name `jump`"),
        ("/rules/item_percent", json!(101), "(rules.item_percent): invalid value: 101"),
        (
            "/level/tiles/1",
            json!("#1..x..2"),
            "(level.tiles[1]): tile [7, 1]: the outer wall is open",
        ),
        ("/ticks", json!(1_000_001), "(ticks): too long"),
    ];
    for (pointer, value, message) in cases {
        let mut bad = scenario();
        *bad.pointer_mut(pointer).unwrap() = value;
        let run = sim(&bad);
        run.assert_failed(1, message);
        assert!(run.stderr.contains("s.json: line ") && run.stdout.is_empty());
    }
}

#[test]
fn the_printed_rules_can_be_edited_checked_and_passed_back() {
    let sandbox = Sandbox::new();
    let edited =
        sandbox.run("rules ducks").stdout.replace("\"fuse_ticks\": 150", "\"fuse_ticks\": 77");
    sandbox.write("mine", edited).write("s.json", scenario().to_string());
    assert_eq!(sandbox.run("check mine").json()[0]["kind"], "rules");
    for arguments in ["--rules mine sim ducks s.json", "sim ducks s.json --rules mine"] {
        assert!(
            sandbox
                .run(arguments)
                .json()
                .contains(&json!({"tick": 77, "event": "flame", "at": [1, 1]}))
        );
    }
}

#[test]
fn check_tells_files_by_content_and_goes_on_after_a_bad_one() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", format!("\u{feff}{}", LEVEL.replace('\n', "\r\n")));
    sandbox.write("bad.json", LEVEL.replace('x', "?")).write("c.json", scenario().to_string());
    let run = sandbox.run("check a.txt bad.json missing.json c.json");
    run.assert_failed(1, "bad.json: line 3, column 7 (tiles[1]): tile [3, 1]: unknown tile '?'");
    run.assert_failed(1, "missing.json: cannot be read");
    let lines: Vec<Value> =
        run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (&lines[0]["file"], &lines[0]["kind"], &lines[0]["name"]),
        (&json!("a.txt"), &json!("level"), &json!("Tó"))
    );
    assert_eq!(lines[1]["kind"], "scenario");
    assert_eq!(sandbox.run("check --dump a.txt").json()[0]["tiles"][1], "#1.x.2#");
}

#[test]
fn what_is_no_file_of_ours_is_refused() {
    let sandbox = Sandbox::new();
    let huge = " ".repeat(2 << 20);
    let cases = [
        ("[1, 2]", "expected an object"),
        ("{\"colour\": 1}", "not a level"),
        ("// mine\n{}", "not valid JSON"),
        ("hello", "no usable row"),
        (&huge, "1 MiB"),
    ];
    for (content, message) in cases {
        sandbox.write("odd", content).run("check odd").assert_failed(1, message);
    }
}

#[test]
fn a_wrong_call_exits_with_2_and_a_bad_file_with_1() {
    let sandbox = Sandbox::new();
    sandbox
        .write("level.json", LEVEL)
        .write("script", "text\ntap Nothing")
        .write("shot", "shot no/such/folder.png");
    let cases = [
        ("chess", 2, "unrecognized subcommand"),
        ("ducks --players 1", 2, "a match needs two ducks"),
        ("ducks --players 9", 2, "--players"),
        ("ducks --players 0 --bots 1", 2, "a match needs two ducks"),
        ("ducks --players 4 --bots 5", 2, "room for 8 ducks"),
        ("tournament ducks --players hard", 2, "a match needs two ducks"),
        ("tournament ducks --players hard,easy --teams 1,1,2", 2, "each of the 2 players, not 3"),
        ("tournament ducks --players hard,easy --teams 1,1", 2, "one team"),
        ("tournament ducks --players easy,easy,easy,easy,easy --teams 1,2,3,4,5", 2, "4 teams"),
        ("tournament ducks --players hard,easy --mode golf", 2, "classic, frenzy, paint"),
        ("tournament ducks --players hard,godlike", 2, "godlike"),
        ("ducks --record no/such/folder", 1, "no/such/folder: cannot be written"),
        ("ducks --wins 0", 2, "--wins"),
        ("--scale 0", 2, "--scale"),
        ("--lang de", 2, "--lang"),
        ("--fullscreen ducks --windowed", 2, "--windowed"),
        ("ducks --level level.json --players 3", 2, "has 2 starting tiles, too few for 3 ducks"),
        ("ducks --level atlantis", 1, "atlantis: no such file, and no such arena; they are pond"),
        ("--rules level.json", 1, "level.json: line 1, column 10 (name): unknown key `name`"),
        ("--script script", 1, "script: line 2: unknown key `Nothing`"),
        ("--script shot", 1, "shot: line 1: cannot write no/such/folder.png"),
    ];
    for (arguments, status, message) in cases {
        let run = sandbox.run(arguments);
        run.assert_failed(status, message);
        assert_eq!(run.stdout, "", "{arguments}");
    }
}

#[test]
fn in_a_tournament_a_teams_win_counts_for_each_member() {
    let call = "tournament ducks --players hard,random,random,random --teams 7,2,7,2 --rounds 8";
    let standings = &Sandbox::new().run(call).json()[0];
    let wins = &standings["wins"];
    assert!(wins[0] == wins[2] && wins[1] == wins[3] && wins[0].as_u64() > wins[1].as_u64());
    assert_eq!(standings["team_kills"].as_array().unwrap().len(), 4);
}

#[test]
fn a_tournament_adds_up_repeats_and_reports_in_the_order_of_the_players() {
    let play = |players| {
        Sandbox::new()
            .run(&format!("tournament ducks --players {players} --rounds 6 --seed 3"))
            .json()
    };
    let standings = play("random,easy");
    assert_eq!(standings, play("random,easy"));
    assert_eq!(
        (&standings[0]["rounds"], &standings[0]["wins"], &standings[0]["draws"]),
        (&json!(6), &json!([0, 6]), &json!(0))
    );
    assert_eq!(
        (&standings[0]["self_kills"], &play("easy,random")[0]["wins"]),
        (&json!([6, 0]), &json!([6, 0]))
    );
    assert!(standings[0]["ticks"].as_u64().unwrap() > 6 * 300);
}

#[test]
fn nothing_in_a_file_or_its_name_reaches_the_terminal_as_an_order() {
    const ORDERS: [char; 5] = ['\u{202e}', '\u{2067}', '\u{61c}', '\u{9b}', '\u{1b}'];
    let (sandbox, text) = (Sandbox::new(), format!("a{}b", String::from_iter(ORDERS)));
    let level = json!({"name": text, "tiles": ["####", "#12#", "####"]});
    sandbox
        .write(&text, format!("1;{text};a;b;c;d;A\n1;q;a;b;c;d;{text}\n{text};q;a;b;c;d;A"))
        .write("level", level.to_string());
    let commands = [
        format!("check {text} level"),
        format!("check --dump {text} level"),
        format!("tournament ducks --players {text}"),
        format!("ducks --level no{text}"),
        format!("--lang {text}"),
    ];
    for command in commands {
        let run = sandbox.run(&command);
        let said = run.stdout + &run.stderr;
        assert!(!said.is_empty() && !said.contains(ORDERS), "{said:?}");
    }
    assert_eq!(sandbox.run("check level").json()[0]["name"], text, "escaping changes no value");
}

#[test]
fn a_level_opens_in_every_form_that_the_first_release_read() {
    let start = format!("{{\"tiles\": {},\n\"name\": \"", json!(["####", "#12#", "####"]));
    let level = |name: &[u8]| [start.as_bytes(), name, b"\"}"].concat();
    let text = String::from_utf8(level("Erdő".as_bytes())).unwrap();
    let forms = [
        level(b"Erd\xf5"),
        level(b"Erd\x8b"),
        [r#"{"note": "tó","#.as_bytes(), &level(b"Erd\xf5")[1..]].concat(),
        [&level(b"")[..start.len() - 1], &[b' '; 20_000], b"\"Erd\xf5\"}"].concat(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for bytes in forms {
        assert_eq!(
            Sandbox::new().write("level", &bytes).run("check level").json()[0]["name"],
            "Erdő",
            "{bytes:?}"
        );
    }
}

#[test]
fn a_key_that_two_games_share_goes_by_its_kind_of_value() {
    let sandbox = Sandbox::new();
    for rules in [r#"{"party": true}"#, r#"{"modes": {"splash_radius": 9}}"#] {
        sandbox.write("rules.json", rules);
        assert_eq!(sandbox.run("check rules.json").json()[0]["game"], "ducks", "{rules}");
    }
}
