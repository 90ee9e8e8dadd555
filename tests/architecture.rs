//! Imports point down the layers that `docs/architecture.md` lists, and only the top two touch the
//! outside world.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 13] = [
    "cli", "host", "arcade", "games", "stage", "ui", "gfx", "audio", "input", "net", "store",
    "lang", "base",
];
/// Inside a game: each of these folders, and the parts of its game that it may not use.
const INSIDE_A_GAME: [(&str, &[&str]); 3] = [
    ("rules", &["bot", "view", "scenes"]),
    ("bot", &["view", "scenes"]),
    ("view", &["bot", "scenes"]),
];
/// Paths that start like these are for `cli` and `host` alone.
const OUTSIDE_WORLD: &str = "std::fs std::io std::path std::net std::env std::os std::process std::thread \
     std::time::Instant std::time::SystemTime std::time::UNIX_EPOCH std::time::* std::time::self std::* std::self \
     println! print! eprintln! eprint! dbg! tempfile directories crossterm signal_hook sys_locale";
/// Gzip and zip are read through `std::io`, and a key may hold a name that is not Unicode.
const EXCEPTIONS: [(&str, &str); 5] = [
    ("store/archive", "std::io"),
    ("store/packed", "std::io"),
    ("store/workbook", "std::io"),
    ("store/error", "std::io"),
    ("store/key", "std::path"),
];
/// What would make the rules, or a bot's play from a seed, differ between runs or machines.
const IMPURE: [&str; 5] = ["HashMap", "HashSet", "f32", "f64", "Duration"];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Every name and path in the code. `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths_in(code: &str) -> Vec<String> {
    let code: String =
        code.lines().map(|line| line.split("//").next().unwrap().to_owned() + " ").collect();
    let (mut paths, mut groups, mut word) = (Vec::new(), Vec::<String>::new(), String::new());
    for character in code.chars() {
        let is_macro = character == '!' && !word.is_empty();
        let is_glob = character == '*' && (word.ends_with("::") || !groups.is_empty());
        if character.is_alphanumeric() || "_:".contains(character) || is_glob || is_macro {
            word.push(character);
            continue;
        }
        let path = groups.concat() + word.trim_start_matches("::");
        if character == '{' && word.ends_with("::") {
            groups.push(word.trim_start_matches("::").to_owned());
        } else if !word.is_empty() {
            paths.push(path);
        }
        if character == '}' {
            groups.pop();
        }
        word.clear();
    }
    paths
}

/// From the crate's root, if it starts with `crate` or `super`.
fn resolved<'a>(module: &[&'a str], path: &'a str) -> Option<Vec<&'a str>> {
    let segments: Vec<_> = path.split("::").collect();
    let supers = segments.iter().take_while(|&&segment| segment == "super").count();
    match segments[..] {
        ["crate", _, ..] => Some(segments[1..].to_vec()),
        ["super", _, ..] => Some([&module[..module.len() - supers], &segments[supers..]].concat()),
        _ => None,
    }
}

fn points_the_wrong_way(module: &[&str], used: &[&str]) -> bool {
    let rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    match (module, used) {
        (["games", own, ..], ["games", other, ..]) if own != other => true,
        (["games", _, part, ..], ["games", _, used, ..]) => {
            INSIDE_A_GAME.iter().any(|(name, barred)| name == part && barred.contains(used))
        }
        (["games", _, "rules", ..], [used, ..]) => !matches!(*used, "base" | "lang" | "store"),
        ([own, ..], [used, ..]) => rank(used).is_some_and(|used| Some(used) < rank(own)),
        _ => false,
    }
}

fn is_forbidden(module: &[&str], path: &str) -> bool {
    let starts_with = |start: &str| format!("{path}::").starts_with(&format!("{start}::"));
    let is_excepted =
        EXCEPTIONS.iter().any(|(file, start)| *file == module.join("/") && starts_with(start));
    // The clocks are in `std::time`, and a bare `std` can be given another name.
    let reaches_outside =
        matches!(path, "std" | "std::time") || OUTSIDE_WORLD.split(' ').any(starts_with);
    let is_float = path.starts_with(|first: char| first.is_ascii_digit())
        && (path.ends_with("f32") || path.ends_with("f64"));
    let is_impure = is_float || path.split("::").any(|segment| IMPURE.contains(&segment));
    resolved(module, path).is_some_and(|used| points_the_wrong_way(module, &used))
        || reaches_outside && !is_excepted && !matches!(module[0], "cli" | "host")
        || is_impure && matches!(module, ["games", _, "rules" | "bot", ..])
        || starts_with("sdl2") && !module.starts_with(&["host", "sdl"])
        || starts_with("clap") && module[0] != "cli"
}

fn violations(module: &[&str], code: &str) -> Vec<String> {
    paths_in(code).into_iter().filter(|path| is_forbidden(module, path)).collect()
}

#[test]
fn every_file_keeps_to_its_layer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (files, mut found) = (files_in(&root), Vec::new());
    assert!(files.len() > 50);
    for file in files {
        let relative = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<_> = relative
            .iter()
            .map(|part| part.to_str().unwrap())
            .filter(|&part| part != "mod")
            .collect();
        if matches!(module[..], ["lib" | "main"])
            || module.iter().any(|part| part.ends_with("tests"))
        {
            continue;
        }
        assert!(LAYERS.contains(&module[0]), "{} is in no layer", file.display());
        let source = fs::read_to_string(&file).unwrap();
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        found.extend(
            violations(&module, code).iter().map(|path| format!("{}: {path}", relative.display())),
        );
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_check_catches_each_kind_of_violation() {
    const RULES: &[&str] = &["games", "ducks", "rules", "world"];
    const SCENE: &[&str] = &["games", "quiz", "scenes", "studio"];
    let cases: [(&[&str], &str, &[&str]); 17] = [
        (&["gfx", "frame"], "use crate::ui::Canvas;", &["crate::ui::Canvas"]),
        (&["gfx", "frame"], "use super::super::ui::Canvas;", &["super::super::ui::Canvas"]),
        (&["gfx", "frame"], "use crate::{base, ui};", &["crate::ui"]),
        (SCENE, "crate::games::ducks::start()", &["crate::games::ducks::start"]),
        (RULES, "use super::super::view::Board;", &["super::super::view::Board"]),
        (RULES, "use crate::audio::Sound;", &["crate::audio::Sound"]),
        (&["arcade", "app"], "use sdl2::event;", &["sdl2::event"]),
        (&["ui", "menu"], "#[derive(clap::ValueEnum)]", &["clap::ValueEnum"]),
        (RULES, "use std::{fs, io};", &["std::fs", "std::io"]),
        (
            SCENE,
            "use std::{\n    fmt,\n    time::{Duration, Instant},\n};",
            &["std::time::Instant"],
        ),
        (SCENE, "println!(); if !print(x) {}", &["println!"]),
        (SCENE, "::std::fs::read(name)", &["std::fs::read"]),
        (SCENE, "use std::*; use std as outside;", &["std::*", "std"]),
        (&["store", "saves"], "use std::path::Path;", &["std::path::Path"]),
        (RULES, "let share = kills as f64 * 2_f32;", &["f64", "2_f32"]),
        (RULES, "use std::collections::{BTreeMap, HashMap};", &["std::collections::HashMap"]),
        (&["host", "disk"], "use std::{fs, io}; // not std::net", &[]),
    ];
    for (module, code, expected) in cases {
        assert_eq!(violations(module, code), expected, "{code}");
    }
}
