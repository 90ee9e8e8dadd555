//! Recording, verifying, browsing and filming replays.

use std::fs;

use crate::support::Sandbox;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// A match of bots that is left after ten seconds of play.
fn recorded() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.play("ducks --players 0 --bots 4 --record game", "wait 735");
    sandbox
}

#[test]
fn a_match_that_is_left_early_is_recorded_and_verifies() {
    let sandbox = recorded();
    let summary = sandbox.run("replay game --verify").json();
    assert_eq!(summary[0]["ticks"], 600);
    assert_eq!(summary, sandbox.run("replay saves/replays/match-0001.replay --verify").json());
    assert_eq!(sandbox.run("check game").json()[0]["kind"], "replay");

    let script = "wait 235;hold Right;tap Escape;tap Up;tap Return;tap Down;tap Return;wait 99";
    sandbox.play("ducks --record quit", script);
    assert_eq!(sandbox.run("replay quit --verify").json()[0]["ticks"], 100);
}

#[test]
fn a_minute_of_eight_bots_takes_a_few_kilobytes() {
    let sandbox = Sandbox::new();
    sandbox.play("ducks --players 0 --bots 8 --skill hard --record game", "wait 3735");
    assert!(fs::metadata(sandbox.path("game")).unwrap().len() < 6000);
}

#[test]
fn a_replay_owes_nothing_to_todays_rules_or_level_files() {
    let sandbox = Sandbox::new();
    let level = serde_json::json!({"name": "Gone", "tiles": ["#######", "#1.x.2#", "#######"]});
    sandbox.write("level", level.to_string()).write("rules", r#"{"fuse_ticks": 50}"#);
    sandbox.play(
        "ducks --level level --rules rules --wins 1 --record game",
        "wait 135;tap Return;wait 900",
    );
    sandbox.write("level", "").write("rules", r#"{"fuse_ticks": 9}"#);
    assert_eq!(sandbox.run("replay game --verify --rules rules").json()[0]["ticks"], 201);
}

/// If this fails, a change to the rules has broken players' replays. Put the change behind a key.
#[test]
fn replays_of_version_1_still_play_true() {
    let expected =
        include_str!("fixtures/replays.txt").lines().map(|line| line.split_once(' ').unwrap());
    assert!(expected.clone().count() >= 32);
    for (name, summary) in expected {
        let run = crate::support::Run::of(
            Sandbox::new().command("replay --verify").arg(format!("{FIXTURES}/{name}")),
        );
        assert_eq!(run.stdout.trim(), summary, "{name}: {}", run.stderr);
    }
}

#[test]
fn a_cut_off_or_altered_file_gets_a_clear_message() {
    let sandbox = recorded();
    let whole = fs::read(sandbox.path("game")).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 0x10;
    let cases = [
        (whole[..whole.len() / 2].to_vec(), "cut off"),
        (whole[..whole.len() - 1].to_vec(), "cut off"),
        (flipped, "damaged"),
        ([&whole[..], b"more"].concat(), "past its end"),
        (Vec::new(), "empty"),
        (b"{\"tiles\": []}".to_vec(), "not a replay"),
    ];
    for (bytes, message) in cases {
        let run = sandbox.write("bad", bytes).run("replay bad --verify");
        run.assert_failed(1, message);
        run.assert_failed(1, "bad: ");
    }
}

#[test]
fn an_edited_replay_fails_at_the_first_tick_that_differs() {
    let sandbox = recorded();
    let original = sandbox.run("check --dump game").json().remove(0);
    let cases = [
        ("/rounds/0/seed", 5.into(), "tick 60 (in round 1)"),
        ("/rounds/0/checksums/3", "00".into(), "tick 240 (in round 1)"),
        ("/rounds/0/end", "00".into(), "last agreed at tick 540"),
        ("/rounds/0/inputs/1", "0x599".into(), "(rounds[0].inputs[1]): expected BUTTONSxTICKS"),
        ("/rounds/0/ticks", 4_000_000_000_u32.into(), "the limit is four hours"),
        ("/lineup/1/player", 1.into(), "(lineup): expected two or more players"),
        (
            "/lineup",
            serde_json::json!([{"player": 1, "flag": "A"}, {"player": 2, "flag": "A"}]),
            "(lineup): all the ducks are in one team",
        ),
        ("/wins", 0.into(), "(wins): not a number of wins"),
        ("/rounds", serde_json::json!([]), "expected 1 to 1000 rounds"),
        ("/version", 2.into(), "made for a newer"),
    ];
    for (pointer, value, message) in cases {
        let mut edited = original.clone();
        *edited.pointer_mut(pointer).unwrap() = value;
        sandbox
            .write("bad", edited.to_string())
            .run("replay bad --verify")
            .assert_failed(1, message);
    }
}

#[test]
fn the_last_twenty_are_kept_and_nothing_else_is_deleted() {
    let sandbox = recorded();
    fs::copy(sandbox.path("game"), sandbox.path("saves/replays/favourite.replay")).unwrap();
    sandbox.write("saves/replays/match-0002.replay", "damaged");
    (0..22).for_each(|_| _ = sandbox.play("ducks --level duel", "wait 740"));
    let exists = |name: String| sandbox.path(&format!("saves/replays/{name}.replay")).exists();
    let kept: Vec<_> = (1..30).filter(|number| exists(format!("match-{number:04}"))).collect();
    assert_eq!(kept, [2].into_iter().chain(5..=24).collect::<Vec<_>>());
    assert!(exists("favourite".into()));
}

#[test]
fn the_browser_plays_with_pause_speed_and_seeking_both_ways() {
    let steps = [
        ("tap Return;wait 130", "0:02 / 0:10"),
        ("tap Return;wait 300", "0:02 / 0:10"),
        ("tap Return;tap Right", "0:05 / 0:10"),
        ("tap Left", "0:02 / 0:10"),
        ("tap Up;tap Up;wait 60", "0:06 / 0:10"),
        ("tap Down;tap Down;tap Down;wait 120", "0:07 / 0:10"),
        ("wait 900", "0:10 / 0:10"),
        ("tap Return", "0:00 / 0:10"),
    ];
    let script = steps.map(|(presses, _)| format!("{presses};text;")).concat();
    let screens = recorded()
        .play("ducks", &format!("tap Up;tap Up;tap Up;tap Return;text;{script}tap Escape;text"));
    screens[0].assert("ducks/replays", &["just now", "Pond", "0:10", "Unfinished"]);
    steps
        .iter()
        .zip(&screens[1..])
        .for_each(|((_, time), screen)| screen.assert("ducks/replay", &[time]));
    screens[9].assert("ducks/replays", &[]);
}

#[test]
fn a_gif_has_twenty_frames_a_second_and_the_last_is_what_the_screen_shows() {
    let sandbox = recorded();
    sandbox.run("replay game --gif ./game").assert_failed(2, "overwrite");
    sandbox.run("replay game --gif out.gif --saves saves").json();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(fs::File::open(sandbox.path("out.gif")).unwrap()).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (640, 360));
    let (mut picture, mut hundredths) = (vec![[0; 3]; 640 * 360], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        hundredths += frame.delay;
        let pixels = picture[640 * usize::from(frame.top)..].iter_mut().zip(frame.buffer.chunks(4));
        pixels
            .filter(|(_, rgba)| rgba[3] > 0)
            .for_each(|(pixel, rgba)| pixel.copy_from_slice(&rgba[..3]));
    }
    assert!((1100..1150).contains(&hundredths), "{hundredths}");
    sandbox
        .write("saves/settings.json", r#"{"version": 1, "shake": false}"#)
        .play("replay game", "wait 689;shot end.png");
    let above_the_controls = 3 * 640 * 335;
    assert!(
        picture.concat()[..above_the_controls]
            == crate::support::read_png(sandbox.path("end.png")).1[..above_the_controls]
    );
}

#[test]
fn a_replay_may_be_as_large_unpacked_as_packed_and_a_level_may_not() {
    let sandbox = recorded();
    let (plain, summary) =
        (sandbox.run("check --dump game").stdout, sandbox.run("replay game --verify").json());
    let padded = |text: &str, mebibytes: usize| text.to_owned() + &" ".repeat(mebibytes << 20);
    sandbox.write("large", padded(&plain, 15)).write("larger", padded(&plain, 16));
    assert_eq!(sandbox.run("replay large --verify").json(), summary);
    assert_eq!(sandbox.run("check large").json()[0]["kind"], "replay");
    for command in ["replay larger --verify", "check larger"] {
        sandbox.run(command).assert_failed(1, "larger: too large: the limit is 16 MiB");
    }
    sandbox.write("level", padded(include_str!("../levels/pond.json"), 1));
    sandbox.run("check level").assert_failed(1, "the limit is 1 MiB");
}

#[test]
fn the_labels_of_a_replay_are_not_under_its_checksums() {
    let sandbox = recorded();
    let mut edited = sandbox.run("check --dump game").json().remove(0);
    (edited["wins"], edited["rounds"][0]["arena"]) = (9.into(), "keep".into());
    edited["lineup"][0]["bot"] = "hard".into();
    sandbox.write("edited", edited.to_string());
    assert_eq!(
        sandbox.run("replay edited --verify").json(),
        sandbox.run("replay game --verify").json()
    );
}

#[cfg(unix)]
#[test]
fn a_script_that_is_hung_up_on_keeps_its_replay_and_does_not_pass_for_finished() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;

    for (name, number) in [("HUP", 1), ("TERM", 15)] {
        let sandbox = Sandbox::new();
        sandbox.write("rules", r#"{"round_ticks": 0, "monsters": false}"#);
        sandbox.write("script", "wait 200\ntext\nwait 700000\ntext\n".repeat(14));
        let mut command =
            sandbox.command("ducks --record game --rules rules --saves saves --script script");
        let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        crate::support::signal(&child, name);
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert!(sandbox.run("replay game --verify").json()[0]["ticks"].as_u64() >= Some(65));
    }
}

#[test]
fn a_read_only_replay_is_never_deleted() {
    let sandbox = recorded();
    let path = |number: u32| sandbox.path(&format!("saves/replays/match-{number:04}.replay"));
    (2..=21).for_each(|number| _ = fs::copy(path(1), path(number)).unwrap());
    let mut permissions = fs::metadata(path(1)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path(1), permissions).unwrap();
    sandbox.play("ducks --level duel", "wait 740");
    assert_eq!([1, 2, 3, 22].map(|number| path(number).exists()), [true, false, true, true]);
}
