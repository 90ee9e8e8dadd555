//! Damaged files and sudden death. `SOAK=1` runs these at full length.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::support::Sandbox;
use crate::support::soak::scaled;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::Value;

fn mutated(original: &[u8], random: &mut impl Rng) -> Vec<u8> {
    const NUMBERS: [&str; 9] =
        ["0", "1", "-1", "12", "99", "1000000", "4294967296", "1e99", "null"];
    let mut below = |bound: usize| (random.next_u64() % bound.max(1) as u64) as usize;
    let mut bytes = original.to_vec();
    for _ in 0..=below(2) {
        let (start, length) = (below(bytes.len()), below(40));
        let end = (start + length).min(bytes.len());
        match below(8) {
            0 => bytes.truncate(start),
            1 => drop(bytes.drain(start..end)),
            2 => drop(bytes.splice(start..start, bytes[start..end].repeat(1 + below(50)))),
            3 => drop(bytes.splice(start..(start + 1).min(end), [below(256) as u8])),
            4 => bytes.insert(start, b"\";,\n{[]}\0 #"[below(11)]),
            // Most other changes stop at the syntax; these reach the rules.
            _ => {
                let first =
                    (start..bytes.len()).find(|&at| bytes[at].is_ascii_digit()).unwrap_or(start);
                let last =
                    (first..bytes.len()).find(|&at| !bytes[at].is_ascii_digit()).unwrap_or(first);
                drop(bytes.splice(first..last, NUMBERS[below(NUMBERS.len())].bytes()));
            }
        }
    }
    bytes
}

/// Its exit status and standard error; it may not take longer than a minute.
fn run_with_patience(sandbox: &Sandbox, mut command: Command) -> (Option<i32>, String) {
    let errors = fs::File::create(sandbox.path("errors")).unwrap();
    let mut child = command.stdout(Stdio::null()).stderr(errors).spawn().unwrap();
    for _ in 0..30_000 {
        if let Some(status) = child.try_wait().unwrap() {
            return (
                status.code(),
                String::from_utf8_lossy(&fs::read(sandbox.path("errors")).unwrap()).into_owned(),
            );
        }
        thread::sleep(Duration::from_millis(2));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    (None, "it hung".into())
}

#[test]
fn a_damaged_file_of_any_kind_gets_a_message_and_never_a_panic_or_a_hang() {
    const EVENING: &str = "--saves saves --script evening.txt";
    const PLAY: &str = "--saves saves --seed 1 --script play.txt";
    let script = "tap Return\ntap R\ntap Return\ntap Space\ntap Space\nwait 200\ntext\ntap C\nhold Down\nwait 400\ntext\n\
                  tap Escape\ntap Return\ntext\ntap Escape\ntap D\ntap A\ntext";
    let project = |path: &str| fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let text = |text: &str| text.as_bytes().to_vec();
    let replay = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let replay = replay
        .filter(|path| path.extension().is_some_and(|ending| ending == "replay"))
        .min()
        .unwrap();
    let plain_replay =
        Sandbox::new().write("r", fs::read(&replay).unwrap()).run("check --dump r").stdout;
    let lesson = project("tests/fixtures/potions/masterpiece.replay");
    let potion_replay = Sandbox::new().write("r", lesson).run("check --dump r").json().remove(0);
    let saved_battle: Value =
        serde_json::from_slice(&project("tests/fixtures/battle-unfinished-1.json")).unwrap();
    let trivia = r#"{"results": [{"difficulty": "easy", "question": "1 &amp; 2?", "correct_answer": "3", "incorrect_answers": ["4", "5", "6"]}]}"#;
    let ducks_scenario = r#"{"level": {"name": "t", "tiles": ["1.x.2"]}, "ticks": 400, "inputs": [{"tick": 0, "player": 1, "hold": ["bomb"]}]}"#
        .replace("\"1.x.2\"", r########""#######", "#1.x.2#", "#######""########);
    let kinds = [
        (
            "level.json",
            project("levels/pond.json"),
            format!("ducks --players 0 --bots 2 --level level.json {PLAY}"),
        ),
        (
            "rules.json",
            project("res/rules/ducks.json"),
            format!("ducks --players 0 --bots 4 --rules rules.json {PLAY}"),
        ),
        (
            "rules.json",
            project("res/rules/battle.json"),
            format!("battle --rules rules.json {PLAY}"),
        ),
        ("saves/potions.json", project("res/rules/potions.json"), format!("potions {PLAY}")),
        ("scenario.json", text(&ducks_scenario), "sim ducks scenario.json".into()),
        (
            "scenario.json",
            text(&saved_battle["battle"]["scenario"].to_string()),
            "sim battle scenario.json".into(),
        ),
        ("match.replay", fs::read(&replay).unwrap(), "replay match.replay --verify".into()),
        ("match.replay", text(&plain_replay), "replay match.replay --verify".into()),
        ("play.txt", text(script), PLAY.into()),
        (
            "source/loim.csv",
            project("res/questions/hu/loim.csv")[..900].to_vec(),
            "check source/loim.csv".into(),
        ),
        (
            "source/sorok.csv",
            project("res/questions/hu/sorok.csv")[..900].to_vec(),
            format!("quiz {PLAY}"),
        ),
        ("bank.xlsx", project("tests/fixtures/questions.xlsx"), "check bank.xlsx".into()),
        ("bank.ods", project("tests/fixtures/questions.ods"), "check bank.ods".into()),
        ("bank.txt", text("Ő?\nA) w\nB) x\nC) y\nD) z\nANSWER: B\n"), "check bank.txt".into()),
        (
            "bank.txt",
            text("::Ő::[html]<p>Q\\:?</p> {=w#Yes ~%5%x ~y ~z}\n"),
            "check bank.txt".into(),
        ),
        ("bank.txt", text("#Q Ő?\n^ x\nA w\nB x\nC y\nD z\n"), "check bank.txt".into()),
        (
            "bank.txt",
            text("Ő?,w,x,y,z,0\nQ?,w,x,y,z,3\n"),
            format!("quiz --source bank.txt {PLAY}"),
        ),
        (
            "rules.json",
            project("res/rules/quiz.json"),
            format!("quiz --mode party --rules rules.json {PLAY}"),
        ),
        (
            "saves/quiz.json",
            project("tests/fixtures/quiz-1-library.json"),
            format!("quiz --mode party {PLAY}"),
        ),
        (
            "saves/quiz-show.json",
            project("tests/fixtures/quiz-show-1.json"),
            format!("quiz --mode show {PLAY}"),
        ),
        ("trivia.json", text(trivia), format!("quiz --source trivia.json {PLAY}")),
        (
            "saves/rangsor.csv",
            text("Név;Nyeremény;Idő;Nehézség;Közönség\n\"Éva\";50000;37;5;75\n"),
            format!("quiz {PLAY}"),
        ),
        (
            "stage.json",
            project("tests/fixtures/level-3.json"),
            format!("campaign stage.json --stage stage --players 0 {PLAY}"),
        ),
        ("stage.json", project("tests/fixtures/level-3.json"), format!("edit stage.json {PLAY}")),
        (
            "saves/ducks-adventure.json",
            project("tests/fixtures/ducks-adventure-1.json"),
            format!("campaign {PLAY}"),
        ),
        (
            "saves/ducks-survival.json",
            project("tests/fixtures/ducks-survival-1.json"),
            format!("ducks --mode survival {PLAY}"),
        ),
        ("saves/settings.json", project("tests/fixtures/settings-1.json"), PLAY.into()),
        ("saves/ducks.json", project("tests/fixtures/ducks-1.json"), format!("ducks {PLAY}")),
        (
            "saves/editor-draft.json",
            project("tests/fixtures/editor-draft-1.json"),
            format!("edit {PLAY}"),
        ),
        ("level.json", project("levels/pond.json"), format!("edit level.json {PLAY}")),
        ("saves/quiz.json", project("tests/fixtures/quiz-1.json"), format!("quiz {PLAY}")),
        (
            "saves/potions-records.json",
            project("tests/fixtures/potions-records-1.json"),
            format!("potions {PLAY}"),
        ),
        (
            "saves/potions-progress.json",
            project("tests/fixtures/potions-progress-1.json"),
            format!("potions --mode masterpiece {PLAY}"),
        ),
        (
            "rules.json",
            text(&potion_replay["rules"].to_string()),
            format!("potions --rules rules.json --mode masterpiece {PLAY}"),
        ),
        ("game.replay", text(&potion_replay.to_string()), "replay game.replay --verify".into()),
        (
            "saves/battle-choices.json",
            project("tests/fixtures/battle-choices-1.json"),
            format!("battle {PLAY}"),
        ),
        ("saves/battle-unfinished.json", text(&saved_battle.to_string()), format!("battle {PLAY}")),
        (
            "saves/battle-campaign.json",
            project("tests/fixtures/battle-campaign-1.json"),
            "battle --saves saves --seed 1 --script campaign.txt".into(),
        ),
        (
            "saves/battle-last.json",
            project("tests/fixtures/battle-last-1.json"),
            "battle --saves saves --seed 1 --script replay.txt".into(),
        ),
        ("saves/profiles.json", project("tests/fixtures/profiles-1.json"), EVENING.into()),
        ("saves/evening.json", project("tests/fixtures/evening-1.json"), EVENING.into()),
        ("saves/playlist.json", project("tests/fixtures/playlist-1.json"), EVENING.into()),
    ];
    // A profile's page, the playlist, a match of it, and the ceremony.
    let evening = "tap Left;tap Return;tap Return;tap Right;tap Up;tap Up;tap Up;tap Return;text;tap Escape;\
                   tap Escape;tap Down;tap Return;text;tap Return;text;tap Return;wait 200;text;tap Escape;\
                   tap Up;tap Return;tap Down;tap Return;tap Left;tap Return;tap Down;tap Return;text;wait 900;text";
    let campaign =
        "tap Up;tap Return;text;tap Return;wait 60;text;tap C;wait 3000;text;tap Return;text";
    let replay = "tap Up;tap Up;tap Up;tap Return;wait 300;text;tap Right;tap Right;wait 3000;text";
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (name, original, arguments) in kinds {
        for round in 0..scaled(6, 300) {
            let (sandbox, bytes) = (
                Sandbox::new(),
                if round == 0 { original.clone() } else { mutated(&original, &mut random) },
            );
            sandbox
                .write("play.txt", script)
                .write("evening.txt", evening.replace(';', "\n"))
                .write("campaign.txt", campaign.replace(';', "\n"))
                .write("replay.txt", replay.replace(';', "\n"))
                .write("source/loim.csv", "5;Mi?;a;b;c;d;A")
                .write(name, &bytes);
            if !name.starts_with("source") {
                fs::remove_dir_all(sandbox.path("source")).unwrap();
            }
            let (status, errors) = run_with_patience(&sandbox, sandbox.command(&arguments));
            let names_the_file = errors.contains(name.rsplit('/').next().unwrap());
            let is_fine =
                status == Some(0) || round > 0 && matches!(status, Some(1 | 2)) && names_the_file;
            assert!(
                is_fine,
                "{arguments}: {status:?}: {errors}\n{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

#[test]
fn killed_while_saving_it_leaves_the_old_file_or_the_new_one() {
    let sandbox = Sandbox::new();
    let rows: String = (0..2000).map(|n| format!("Player {n};0;9;5;75\r\n")).collect();
    let game = |n| {
        format!(
            "tap Return\ntype Player x{n}\ntap Return\ntap Escape\ntap Return\ntap Escape\ntap F11\n"
        )
    };
    sandbox.write("script.txt", (0..3000).map(game).collect::<String>());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..scaled(20, 200) {
        sandbox.write("saves/rangsor.csv", &rows);
        let mut child = sandbox.command("quiz --saves saves --script script.txt").spawn().unwrap();
        // From its second game on, the program does little but save.
        while !sandbox.read("saves/rangsor.csv").contains("x1;") {
            assert!(child.try_wait().unwrap().is_none());
            thread::sleep(Duration::from_millis(1));
        }
        thread::sleep(Duration::from_micros(random.next_u64() % 30_000));
        child.kill().and_then(|()| child.wait()).unwrap();

        let board = sandbox.read("saves/rangsor.csv");
        assert!(board.contains(&rows) && board.ends_with(";5;75\r\n"));
        for save in ["saves/settings.json", "saves/quiz.json", "saves/evening.json"] {
            assert_eq!(serde_json::from_str::<Value>(&sandbox.read(save)).unwrap()["version"], 1);
        }
    }
    sandbox.play("", "wait 1");
    let names =
        fs::read_dir(sandbox.path("saves")).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = names.collect();
    names.sort();
    assert_eq!(
        names,
        ["evening.json", "quiz.json", "rangsor.csv", "settings.json"],
        "no draft is left"
    );
}
