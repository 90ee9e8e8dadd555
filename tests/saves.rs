//! Where saves go, and what happens to those that cannot be used.

use std::fs;

use crate::support::{PROGRAM, Run, Sandbox};

const MUTE_THE_MUSIC: &str = "tap Up;tap Up;tap Return;tap Down;hold Left;wait 200;text";

#[test]
fn saves_go_to_the_checkout_or_beside_the_binary_or_to_the_users_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("script", "tap F11").write("portable/saves/README", "").write("saves/README", "");
    let portable = sandbox.path("portable/explo-ducks");
    // Copied by another process: a file that this one had open for writing could not be run.
    assert!(
        std::process::Command::new("cp").arg(PROGRAM).arg(&portable).status().unwrap().success()
    );
    let saved_in =
        |folder: &str| fs::remove_file(sandbox.path(folder).join("settings.json")).is_ok();
    let run_portable = |arguments| Run::of(&mut sandbox.command_for(&portable, arguments)).json();

    sandbox.run("--script script").json();
    assert!(!saved_in("saves"), "a folder called saves does not make a checkout");
    assert!(saved_in("home/.local/share/explo-ducks") || !cfg!(target_os = "linux"));
    run_portable("--script script");
    assert!(saved_in("portable/saves"));
    sandbox.write("Cargo.toml", include_str!("../Cargo.toml"));
    run_portable("--script script");
    assert!(saved_in("saves"));
    run_portable("--script script --saves elsewhere");
    assert!(saved_in("elsewhere"));
}

#[test]
fn a_damaged_save_is_set_aside_and_the_player_is_told() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/settings.json", "{\"version\": 1, \"mus");
    sandbox.play("", MUTE_THE_MUSIC)[0]
        .assert("arcade/options", &["kept as settings.json.damaged-1"]);
    assert_eq!(sandbox.read("saves/settings.json.damaged-1"), "{\"version\": 1, \"mus");
    assert!(sandbox.read("saves/settings.json").contains("\"music_volume\": 0"));
}

#[test]
fn a_newer_save_is_left_untouched() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/settings.json", "{\"version\": 1000}");
    sandbox.play("", MUTE_THE_MUSIC)[0].assert("arcade/options", &["from a newer version", "0"]);
    assert_eq!(sandbox.read("saves/settings.json"), "{\"version\": 1000}");
}

#[test]
fn an_unwritable_folder_gives_a_notice_and_play_goes_on() {
    let sandbox = Sandbox::new();
    let screens =
        sandbox.write("saves", "a file").play("", "tap Return;tap Return;tap Return;text");
    screens[0].assert("ducks/round", &["cannot be written to"]);
}

#[test]
fn command_line_choices_are_not_saved() {
    let sandbox = Sandbox::new();
    sandbox.play("--lang hu --fullscreen", MUTE_THE_MUSIC)[0]
        .assert("arcade/options", &["Teljes képernyő"]);
    sandbox.play("", MUTE_THE_MUSIC)[0].assert("arcade/options", &["Window", "Automatic"]);
}

#[test]
fn settings_of_version_1_open_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/settings.json", include_str!("fixtures/settings-1.json"));
    let screens =
        sandbox.play("", "tap Up;tap Up;tap Return;text;tap Up;tap Up;tap Up;tap Return;text");
    screens[0].assert("arcade/options", &["Hrvatski", "Cijeli zaslon", "3", "7", "Isključeno"]);
    screens[1].assert("arcade/controls", &["Desni Ctrl", "(ništa)", "R2"]);
}

#[test]
fn a_lobby_of_version_1_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/ducks.json", include_str!("fixtures/ducks-1.json"));
    let screens =
        sandbox.play("ducks", "tap Space;text;tap Down;tap Down;tap Down;tap Down;tap Return;text");
    screens[0].assert(
        "ducks/lobby",
        &["Player 6", "Bot 1", "Hard", "Bot 8", "Easy", "Keep", "7", "Party"],
    );
    assert_eq!(screens[1].text.iter().filter(|text| *text == "Off").count(), 3);
}

#[cfg(unix)]
#[test]
fn a_level_or_leaderboard_is_saved_through_a_link_and_not_if_it_is_read_only() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    const PAINT_AND_SAVE: &str = "tap E;tap Right;tap Return;tap Escape;tap Return;text";
    const ONE_GAME: &str = "tap Return;type Ann;tap Return;tap Escape;tap Return;text";
    let level = serde_json::json!({"name": "l", "tiles": ["#####", "#1.2#", "#####"]}).to_string();
    let cases = [
        ("edit saves/l.json", "l.json", &*level, PAINT_AND_SAVE, "Saved as"),
        ("quiz", "rangsor.csv", "Bob;0;9;5;75\n", ONE_GAME, "No prize"),
    ];
    for (arguments, name, old, script, success) in cases {
        let (sandbox, link) = (Sandbox::new(), format!("saves/{name}"));
        sandbox.write("real", old).write("saves/README", "");
        symlink("../real", sandbox.path(&link)).unwrap();
        let set_mode = |mode| {
            fs::set_permissions(sandbox.path("real"), fs::Permissions::from_mode(mode)).unwrap()
        };
        set_mode(0o444);
        let refused = sandbox.play(&format!("{arguments} --lang hu"), script).remove(0);
        assert!(
            refused.says("nem írható: nincs hozzá jogosultság") && sandbox.read("real") == old,
            "{refused:?}"
        );
        set_mode(0o640);
        let saved = sandbox.play(arguments, script).remove(0);
        assert!(saved.says(success) && sandbox.read("real") != old, "{saved:?}");
        assert!(sandbox.path(&link).is_symlink());
        assert_eq!(fs::metadata(sandbox.path("real")).unwrap().permissions().mode() & 0o777, 0o640);
    }
}

#[test]
fn the_cause_of_a_files_error_is_in_the_windows_language_and_in_english_on_standard_error() {
    let sandbox = Sandbox::new();
    sandbox.write("l.json", r#"{"name": 5}"#).write("script", "drop l.json\ntext");
    let causes = [
        ("hu", "l.json: 1. sor, 10. oszlop (name): ide szöveg kell"),
        ("hr", "redak 1, stupac 10 (name): očekuje se tekst"),
    ];
    for (language, cause) in causes {
        let run = sandbox.run(&format!("--lang {language} --script script"));
        assert!(run.stdout.contains(cause), "{}", run.stdout);
        assert!(
            run.stderr
                .contains("line 1, column 10 (name): invalid type: integer `5`, expected a string")
        );
    }
}
