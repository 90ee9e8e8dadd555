//! All the saves as one file, and replays that are dropped on the window.

use std::fs;
use std::io::{Cursor, Write};

use crate::support::Sandbox;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const LABEL: (&str, &[u8]) = ("explo-ducks-saves.json", br#"{"version": 1}"#);

fn fixture(name: &str) -> Vec<u8> {
    fs::read(format!("{FIXTURES}/{name}")).unwrap()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn the_first_version_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("all.saves", fixture("all-1.saves"));
    assert_eq!(sandbox.run("check all.saves").json()[0]["kind"], "saves");
    assert_eq!(sandbox.run("saves import all.saves --saves new").json()[0]["count"], 4);
    let files = [
        ("profiles.json", "profiles-1.json"),
        ("levels/mine.json", "level-1.json"),
        ("campaigns/trek/1.json", "level-3.json"),
        ("replays/kept-Döntő.replay", "teams-left-early-1.replay"),
    ];
    for (path, original) in files {
        assert_eq!(fs::read(sandbox.path("new").join(path)).unwrap(), fixture(original), "{path}");
    }
}

#[test]
fn an_import_keeps_what_it_replaces_and_can_be_undone() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a/rangsor.csv", "theirs")
        .write("a/clips/kill.gif", "large")
        .write("a/.hidden", "");
    sandbox.write("b/rangsor.csv", "mine").write("b/levels/own.json", "own");
    assert_eq!(sandbox.run("saves export a.saves --saves a").json()[0]["count"], 1);
    let backup = sandbox.run("saves import a.saves --saves b").json()[0]["backup"].clone();
    assert_eq!(
        [sandbox.read("b/rangsor.csv"), sandbox.read("b/levels/own.json")],
        ["theirs", "own"]
    );
    assert!(sandbox.run("saves import a.saves --saves b").json()[0]["backup"].is_null());
    sandbox.run(&format!("saves import {} --saves b", backup.as_str().unwrap())).json();
    assert_eq!(sandbox.read("b/rangsor.csv"), "mine");
}

#[test]
fn a_folder_that_was_zipped_again_reads_the_same() {
    let sandbox = Sandbox::new();
    let label = ("my saves/explo-ducks-saves.json", &b"\xef\xbb\xbf{\"version\": 1}\r\n"[..]);
    let junk = [("__MACOSX/my saves/._rangsor.csv", &b"x"[..]), ("my saves/.DS_Store", b"x")];
    sandbox
        .write("again.zip", zipped(&[junk[0], junk[1], ("my saves/rangsor.csv", b"rows"), label]));
    assert_eq!(sandbox.run("saves import again.zip --saves new").json()[0]["count"], 1);
    assert_eq!(sandbox.read("new/rangsor.csv"), "rows");
}

#[test]
fn a_bad_one_is_refused_whole_with_its_cause() {
    let (first, huge) = (("settings.json", &b"{}"[..]), vec![0; 32 * 1024 * 1024 + 1]);
    let outside = |path| {
        (zipped(&[first, (path, b"x"), LABEL]), format!("[{path}]: this would not lie within"))
    };
    let cases = [
        outside("../out.txt"),
        outside("/out.txt"),
        outside("levels\\..\\..\\out.txt"),
        outside("c:out.txt"),
        (zipped(&[first, (LABEL.0, br#"{"version": 2}"#)]), "newer Explo-Ducks".into()),
        (zipped(&[first, ("big", &huge), LABEL]), "[big]: too large: the limit is 32 MiB".into()),
        (zipped(&[first]), "not a file of exported saves".into()),
        (fixture("all-1.saves")[..900].to_vec(), "cut off or damaged".into()),
    ];
    for (bytes, cause) in cases {
        let sandbox = Sandbox::new();
        sandbox
            .write("bad.saves", bytes)
            .run("saves import bad.saves --saves new")
            .assert_failed(1, &cause);
        assert!(!sandbox.path("new").exists() && !sandbox.path("out.txt").exists());
    }
}

#[test]
fn the_window_exports_and_asks_before_it_imports() {
    let sandbox = Sandbox::new();
    let to_files = "tap Up;tap Up;tap Return;tap Up;tap Right;tap Return";
    sandbox.write("saves/settings.json", r#"{"version": 1, "language": "hu"}"#);
    sandbox.play("", &format!("{to_files};tap Return"));
    sandbox.write("saves/settings.json", r#"{"version": 1, "language": "hr"}"#);
    let ask = "tap Return;type saves/backups/explo-ducks-0001.saves;tap Return";
    let script =
        format!("{to_files};tap Down;{ask};tap Return;text;{ask};tap Down;tap Return;text");
    let screens = sandbox.play("", &script);
    screens[0].assert("arcade/files", &["Uvezi"]);
    screens[1].assert("arcade/title", &["Beállítások", "backups/before-import-1.saves"]);
}

#[test]
fn a_dropped_replay_is_kept_once_with_its_own_game() {
    let sandbox = Sandbox::new();
    sandbox
        .write("final.replay", fixture("party-1.replay"))
        .write("brew.replay", fixture("potions/coop.replay"));
    sandbox.write("cut.replay", &fixture("party-1.replay")[..200]);
    let screens = sandbox
        .play("", "drop final.replay;drop final.replay;drop brew.replay;drop cut.replay;text");
    screens[0].assert("arcade/title", &["“final” is now among", "cut.replay: byte"]);
    assert_eq!(fs::read_dir(sandbox.path("saves/replays")).unwrap().count(), 1);
    assert!(sandbox.path("saves/potion-replays/kept-brew.replay").exists());
}
