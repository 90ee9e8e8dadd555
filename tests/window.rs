//! The real program in a real window, with real key and pad events.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use crate::support::Sandbox;
use crate::support::desktop::{Desktop, SIZE, wait_until};

/// Builds the library to preload.
fn virtual_pad(desktop: &Desktop) -> PathBuf {
    let library = desktop.sandbox.path("virtual_pad.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/support/virtual_pad.rs");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--crate-type=cdylib", source, "-o"]).arg(&library);
    assert!(rustc.status().unwrap().success());
    library
}

#[test]
fn two_people_at_one_keyboard_play_a_match_with_sound() {
    let desktop = Desktop::start();
    let game =
        desktop.launch("", &[("SDL_AUDIODRIVER", "disk"), ("SDL_DISKAUDIOFILE", "sound.raw")]);
    game.await_screen("arcade/title", "Explo-Ducks");
    desktop.xdotool("key Return");
    game.await_screen("ducks/lobby", "Join");
    desktop.xdotool("key --delay 100 Return space Down Down Left Left Return");
    game.await_screen("ducks/round", "Go!");
    // Both lay a bomb, and only player 1 walks round the corner.
    desktop.xdotool("keydown Right sleep 0.7 keyup Right key Return space");
    desktop.xdotool("keydown Left sleep 0.1 keydown Down sleep 1.5 keyup Left keyup Down");
    game.await_screen("ducks/final-result", "Player 1 wins the match!");

    let sound = fs::read(desktop.sandbox.path("sound.raw")).unwrap();
    let samples = sound.chunks_exact(2).map(|bytes| i16::from_le_bytes([bytes[0], bytes[1]]));
    assert!(samples.map(i16::unsigned_abs).max() > Some(8000), "the explosions are audible");
}

#[test]
fn a_gamepad_plays_a_round_and_gets_its_seat_back_after_being_unplugged() {
    const SOUTH: &str = "button 0 1; button 0 0";
    const START: &str = "button 6 1; button 6 0";
    let desktop = Desktop::start();
    let library = virtual_pad(&desktop);

    let mut game = desktop.launch("--mute", &[("LD_PRELOAD", library.to_str().unwrap())]);
    game.send(&format!("plug; {SOUTH}; {SOUTH}"));
    game.await_screen("ducks/lobby", "Pad 1");
    desktop.xdotool("key space");
    game.await_screen("ducks/lobby", "Player 2");
    game.send(SOUTH);
    game.await_screen("ducks/round", "Go!");

    game.send("unplug");
    game.await_screen("ducks/pause", "Player 1’s gamepad is unplugged");
    game.send(&format!("plug; {START}"));
    game.await_screen("ducks/round", "Player 1");
    // Only a pad that steers player 1 again can take it to safety: right, bomb, left and down.
    let frames = |count: usize, command: &str| vec![command; count].join("; ");
    game.send(&format!("{}; axis 0 0; {SOUTH}", frames(16, "axis 0 32767")));
    game.send(&format!("{}; axis 0 0; button 12 1", frames(40, "axis 0 -32768")));
    desktop.xdotool("key space");
    game.await_screen("virtual-pad", "rumble");
    game.await_screen("ducks/round-result", "Player 1 wins the round!");
}

#[test]
fn fullscreen_is_sharp_and_remembered_and_alt_enter_is_not_enter() {
    let desktop = Desktop::start();
    let game = desktop.launch("--mute --scale 1", &[]);
    desktop.await_window_size((640, 360));
    desktop.xdotool("getactivewindow windowsize 900 500");
    desktop.await_window_size((900, 500));
    desktop.xdotool("key F11");
    desktop.await_window_size(SIZE);
    wait_until("every pixel is 2×2, in a black border", || {
        let pixels = desktop.pixels();
        let at = |x: usize, y: usize| pixels[y * SIZE.0 + x];
        let is_doubled = |i: usize| {
            let (x, y) = (43 + i % 640 * 2, 24 + i / 640 * 2);
            at(x, y) != [0; 3] && [at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)] == [at(x, y); 3]
        };
        (0..640 * 360).all(is_doubled) && at(42, 400) == [0; 3] && at(600, 744) == [0; 3]
    });
    desktop.xdotool("key --delay 100 Up Return");
    game.await_clean_exit();

    let game = desktop.launch("--mute --scale 1", &[]);
    desktop.await_window_size(SIZE);
    desktop.xdotool("key alt+Return");
    desktop.await_window_size((640, 360));
    desktop.xdotool("key --delay 100 Up Up Return");
    game.await_screen("arcade/options", "Window");
}

#[test]
fn keys_go_by_position_and_are_labelled_by_the_layout_and_losing_the_focus_pauses() {
    let desktop = Desktop::start();
    desktop.tool("setxkbmap", "fr");
    let game = desktop.launch("ducks --players 2", &[("SDL_AUDIODRIVER", "none-such")]);
    game.await_screen("ducks/round", "No sound device");
    game.await_screen("ducks/round", "ZQSD");
    desktop.xdotool("getactivewindow windowminimize");
    game.await_screen("ducks/pause", "Paused");
}

#[test]
fn no_display_is_a_clear_error() {
    let sandbox = Sandbox::new();
    // Or on a console SDL might find the screen itself.
    let mut command = sandbox.command("");
    crate::support::Run::of(command.env("SDL_KMSDRM_DEVICE_INDEX", "99"))
        .assert_failed(1, "no display");
}

#[test]
fn a_pad_that_sdl_does_not_know_works_with_a_mapping_in_the_saves() {
    let desktop = Desktop::start();
    let library = virtual_pad(&desktop);
    let launch = || desktop.launch("--mute --arcade", &[("LD_PRELOAD", library.to_str().unwrap())]);
    let mut game = launch();
    game.send("plug-unknown");
    let mut guid = game.await_screen("virtual-pad", "").text.remove(0);
    // The community's file has zeros here, where SDL puts a checksum of the pad's name.
    guid.replace_range(4..8, "0000");
    desktop.await_window_size(SIZE);
    drop(game);

    let mappings = format!(
        "# Mine\nnonsense\n{guid},Stick,a:b9,platform:Linux,\n{guid},Stick,a:b1,platform:Windows,\n"
    );
    desktop.sandbox.write("saves/gamecontrollerdb.txt", mappings);
    let mut game = launch();
    desktop.await_window_size(SIZE);
    // SDL drops a pad's presses until it has heard that the window has the focus.
    game.send(&format!("plug-unknown{}", "; button 9 1; button 9 0".repeat(300)));
    game.await_screen("ducks/lobby", "Join");
}

#[test]
fn the_mouse_and_typed_text_arrive_through_either_way_of_presenting() {
    for environment in [&[][..], &[("SDL_RENDER_DRIVER", "software")]] {
        let desktop = Desktop::start();
        desktop.sandbox.write("saves/settings.json", r#"{"version": 1, "scanlines": true}"#);
        let game = desktop.launch("quiz --mute --fullscreen", environment);
        desktop.await_window_size(SIZE);
        wait_until("every other row is darker", || {
            let (pixels, blue) = (desktop.pixels(), |pixel: [u8; 3]| i32::from(pixel[2]));
            let [upper, lower] = [0, 1].map(|row| blue(pixels[(24 + 2 * 140 + row) * SIZE.0 + 43]));
            upper > 0 && (upper * 5 / 8 - lower).abs() <= 2
        });
        // The frame's (320, 224), where Start is.
        desktop.xdotool("mousemove 600 300 sleep 0.2 mousemove 683 472 sleep 0.2 click 1");
        game.await_screen("quiz/name", "name");
        desktop.xdotool("sleep 0.2 type --delay 50 Ann=1");
        game.await_screen("quiz/name", "Ann=1");
    }
}

#[test]
fn a_joystick_with_no_mapping_is_announced_and_set_up_in_the_game() {
    let desktop = Desktop::start();
    let library = virtual_pad(&desktop);
    let mut game = desktop.launch("--mute", &[("LD_PRELOAD", library.to_str().unwrap())]);
    game.send("plug-unknown");
    game.await_screen("arcade/title", "is not a known gamepad");
    let button = |number| format!("button {number} 1; button {number} 0");
    game.send(&format!(
        "{}; hat 1; hat 4; hat 0; axis 0 -32768; axis 0 32767; axis 0 0",
        button(0)
    ));
    game.await_screen("arcade/joystick", "5 of 14");
    game.send(&[3, 4, 3, 3, 3, 3, 3, 3, 3, 3].map(button).join("; "));
    game.await_screen("arcade/title", "The joystick is ready");
    game.send(&format!("{}{}; {}", "hat 0; ".repeat(40), button(3), button(3)));
    game.await_screen("ducks/lobby", "Pad 1");
    assert!(desktop.sandbox.read("saves/settings.json").contains(r#""h0.4": "dpad_down""#));
}

#[test]
fn a_touch_acts_where_it_lands_and_text_that_is_not_utf_8_is_taken() {
    use std::os::unix::ffi::OsStrExt;

    let desktop = Desktop::start();
    let library = virtual_pad(&desktop);
    let level = desktop.sandbox.path("").join(std::ffi::OsStr::from_bytes(b"t\xf3.json"));
    fs::write(level, include_str!("../levels/duel.json")).unwrap();
    let mut game = desktop.launch("--mute --scale 1", &[("LD_PRELOAD", library.to_str().unwrap())]);
    game.send("drop");
    game.await_screen("arcade/title", "High Noon");
    // A touch on nothing, and one on the third game.
    game.send("touch 320 130; touch 320 222");
    game.await_screen("quiz/menu", "");
    desktop.xdotool("key Return");
    game.await_screen("quiz/name", "");
    game.send("copy");
    desktop.xdotool("sleep 0.3 key ctrl+v");
    game.await_screen("quiz/name", "Győző");
}

#[test]
fn a_window_that_is_held_up_catches_up_a_frozen_one_pauses_and_a_hang_up_keeps_the_replay() {
    let desktop = Desktop::start();
    desktop.sandbox.write("rules", r#"{"monsters": false}"#);
    let game = desktop.launch("ducks --mute --record game --rules rules", &[]);
    let hold_up = |milliseconds| {
        game.signal("STOP");
        thread::sleep(Duration::from_millis(milliseconds));
        game.signal("CONT");
    };
    game.await_screen("ducks/round", "Go!");
    // However slow the machine, at least these 180 ticks have passed.
    for _ in 0..6 {
        hold_up(500);
        thread::sleep(Duration::from_millis(50));
    }
    hold_up(2500);
    game.await_screen("ducks/pause", "");
    game.signal("HUP");
    game.await_clean_exit();
    assert!(desktop.sandbox.run("replay game --verify").json()[0]["ticks"].as_u64() >= Some(180));
}

#[test]
fn a_sound_device_that_goes_away_is_opened_again() {
    let desktop = Desktop::start();
    let device = desktop.sandbox.path("device");
    // Writing to it fails, as writing to an unplugged device does.
    std::os::unix::fs::symlink("/dev/full", &device).unwrap();
    let game = desktop.launch("", &[("SDL_AUDIODRIVER", "disk"), ("SDL_DISKAUDIOFILE", "device")]);
    game.await_screen("arcade/title", "Explo-Ducks");
    fs::remove_file(&device).unwrap();
    wait_until("there is sound again", || {
        fs::read(&device).is_ok_and(|sound| sound.iter().any(|&byte| byte != 0))
    });
}

#[test]
fn sdl_is_told_that_the_program_handles_dpi() {
    let desktop = Desktop::start();
    let library = virtual_pad(&desktop);
    let mut game = desktop.launch("--mute", &[("LD_PRELOAD", library.to_str().unwrap())]);
    game.send("hint SDL_WINDOWS_DPI_AWARENESS");
    game.await_screen("virtual-pad", "permonitorv2");
}
