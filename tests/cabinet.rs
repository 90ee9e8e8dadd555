//! `--arcade`, and how soon a press shows.

use crate::support::{Sandbox, read_png};

#[test]
fn a_cabinet_offers_no_way_to_quit_or_to_leave_fullscreen() {
    let script =
        "text;tap Escape;tap Return;text;tap Escape;tap Up;tap Up;tap Return;text;tap Escape;text";
    let screens = Sandbox::new().play("--arcade", script);
    assert!(
        screens.iter().all(|screen| !screen.says("Quit") && !screen.says("Display")),
        "{screens:?}"
    );
    let scenes: Vec<_> = screens.iter().map(|screen| &*screen.scene).collect();
    assert_eq!(scenes, ["arcade/title", "arcade/options", "quiz/menu", "arcade/title"]);
    assert_eq!(
        Sandbox::new().play("quiz --arcade --source nowhere", "tap Escape;text")[0].scene,
        "arcade/title"
    );
    Sandbox::new().run("--arcade --windowed").assert_failed(2, "--windowed");
}

#[test]
fn a_keyboard_encoder_spells_a_name_and_plays_with_no_letter_keys() {
    let script = "tap Left Ctrl;tap Down;tap Left Ctrl;text;tap 1;wait 30;tap Left Ctrl;tap Left Ctrl;tap Left Ctrl;tap Left Ctrl;text";
    let screens = Sandbox::new().play("quiz --arcade", script);
    assert!(
        screens[0].scene == "quiz/name"
            && screens[0]
                .text
                .iter()
                .filter(|text| ["A", "a"].contains(&text.as_str()))
                .eq(["A", "a"])
    );
    screens[1].assert("quiz/ordering", &["Final answer"]);
    let screens = Sandbox::new().play("ducks --arcade", "tap Left Ctrl;tap Space;text;tap 1;text");
    assert!(
        screens[0].says("Pad 1") && screens[0].says("WASD") && screens[1].scene == "ducks/round",
        "{screens:?}"
    );
}

#[test]
fn left_alone_anywhere_it_returns_to_the_demos_of_all_four_games() {
    let screens = Sandbox::new()
        .play("battle --arcade", &format!("tap Return;{}", "wait 600;text;".repeat(50)));
    assert_eq!(screens[5].scene, "battle/shop");
    for game in ["ducks", "battle", "quiz", "potions"] {
        assert!(screens.iter().any(|screen| screen.scene == format!("{game}/demo")), "{game}");
    }
}

#[test]
fn a_cabinet_shows_no_pointer() {
    let sandbox = Sandbox::new();
    let picture = |options: &str, first: &str| {
        sandbox.play(options, &format!("{first};wait 30;shot a.png"));
        read_png(sandbox.path("a.png"))
    };
    assert!(
        picture("--arcade", "point 9 9") == picture("--arcade", "wait 1")
            && picture("", "point 9 9") != picture("", "wait 1")
    );
}

#[test]
fn a_press_changes_the_very_next_frame_in_every_game() {
    let cases = [
        ("", "wait 30", "Down"),
        ("ducks --level pond", "wait 200", "Right"),
        ("ducks --level pond", "wait 200", "Return"),
        ("battle", "tap Return;tap R;tap Space;tap Space;wait 600", "Right"),
        ("quiz", "tap Return;tap Return;wait 30", "B"),
        ("potions", "tap Return;wait 30", "W"),
        ("potions", "tap Return;tap Escape;wait 900", "Down"),
    ];
    for (game, way_in, key) in cases {
        let frame_after = |press: &str| {
            let sandbox = Sandbox::new();
            sandbox.play(game, &format!("{way_in};{press};wait 1;shot a.png"));
            read_png(sandbox.path("a.png"))
        };
        assert!(
            frame_after("") == frame_after("")
                && frame_after("") != frame_after(&format!("hold {key}")),
            "{game}: {key}"
        );
    }
}

#[test]
fn a_screen_that_only_waits_comes_to_rest() {
    let sandbox = Sandbox::new();
    sandbox.play(
        "potions",
        "tap Return;tap Escape;wait 400;shot a.png;wait 20;shot b.png;tap X;wait 20;shot c.png",
    );
    let [a, b, c] = ["a.png", "b.png", "c.png"].map(|name| read_png(sandbox.path(name)));
    assert!(a == b && b != c);
}

#[test]
fn bench_prints_its_medians_and_each_games_slowest_frame() {
    let sandbox = Sandbox::new();
    let medians = &sandbox.run("bench --json --seconds 1").json()[0];
    for game in ["ducks", "battle", "quiz", "potions"] {
        let own = &medians["games"][game];
        assert!(own["busiest_draw_us"].as_f64() > Some(0.0), "{medians}");
        assert!(own["slowest_frame_us"].as_f64() > own["busiest_draw_us"].as_f64(), "{medians}");
        assert!(medians["slowest_frame_us"].as_f64() >= own["slowest_frame_us"].as_f64());
        assert!(own["slowest_frame_in"].as_str().unwrap().starts_with(game), "{medians}");
    }
    assert!(!sandbox.path("saves").exists(), "the player's saves are left alone");
    for name in ["frame_copy_us", "draw_us", "step_us", "bots_us", "snapshot_us", "rollback_us"] {
        assert!(medians[name].as_f64() > Some(0.0), "{medians}");
    }
}

#[test]
fn a_script_can_film_what_it_plays() {
    let sandbox = Sandbox::new();
    sandbox.play("", "film 30 title.gif");
    let mut film = gif::DecodeOptions::new()
        .read_info(std::fs::File::open(sandbox.path("title.gif")).unwrap())
        .unwrap();
    assert_eq!(std::iter::from_fn(|| film.read_next_frame().unwrap().map(drop)).count(), 10);
}
