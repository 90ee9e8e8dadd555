//! Imports point down the layers that `docs/architecture.md` lists.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 12] = [
    "cli", "host", "arcade", "games", "stage", "ui", "gfx", "audio", "input", "net", "store",
    "base",
];
/// Inside a game: each of these folders, and the parts of its game that it may not use.
const INSIDE_A_GAME: [(&str, &[&str]); 3] = [
    ("rules", &["bot", "view", "scenes"]),
    ("bot", &["view", "scenes"]),
    ("view", &["bot", "scenes"]),
];
const IMPURE: [&str; 6] = ["std::fs", "std::io", "std::time", "HashMap", "HashSet", "f32"];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Every path from `crate::` or `super::` in the code, spelt out from the crate's root.
fn paths_in(module: &[&str], code: &str) -> Vec<Vec<String>> {
    let words = code.split(|c: char| !(c.is_alphanumeric() || "_:{".contains(c)));
    let resolve = |word: &str| {
        let segments: Vec<_> = word.trim_start_matches('{').split("::").collect();
        let supers = segments.iter().take_while(|&&segment| segment == "super").count();
        let (start, rest) = match segments[0] {
            "crate" => (&[][..], &segments[1..]),
            "super" => (&module[..module.len() - supers], &segments[supers..]),
            _ => return None,
        };
        Some(start.iter().chain(rest).map(|segment| segment.to_string()).collect())
    };
    words.filter(|word| word.contains("::")).filter_map(resolve).collect()
}

fn violations(module: &[&str], code: &str) -> Vec<String> {
    let rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let is_rules = matches!(module, ["games", _, "rules", ..]);
    let is_forbidden = |path: &Vec<String>| match (
        module,
        &path.iter().map(String::as_str).collect::<Vec<_>>()[..],
    ) {
        (["games", own, ..], ["games", other, ..]) if own != other => true,
        (["games", _, part, ..], ["games", _, used, ..]) => {
            INSIDE_A_GAME.iter().any(|(name, barred)| name == part && barred.contains(used))
        }
        (_, [used, ..]) if is_rules => !matches!(*used, "base" | "store"),
        // A grouped import would hide its layers from this check.
        (_, [group, ..]) if group.starts_with('{') => true,
        ([own, ..], [used, ..]) => rank(used).is_some_and(|used| Some(used) < rank(own)),
        _ => false,
    };
    let mut found: Vec<_> = paths_in(module, code)
        .into_iter()
        .filter(is_forbidden)
        .map(|path| path.join("::"))
        .collect();
    if !module.starts_with(&["host", "sdl"]) && code.contains("sdl2") {
        found.push("sdl2".into());
    }
    found.extend(
        IMPURE.iter().filter(|word| is_rules && code.contains(**word)).map(|word| word.to_string()),
    );
    found
}

#[test]
fn imports_point_downwards() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = files_in(&root);
    assert!(files.len() > 50);
    for file in files {
        let relative = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<_> = relative
            .iter()
            .map(|part| part.to_str().unwrap())
            .filter(|&part| part != "mod")
            .collect();
        if matches!(module[..], ["lib" | "main"]) || module.contains(&"tests") {
            continue;
        }
        assert!(LAYERS.contains(&module[0]), "{} is in no layer", file.display());
        let source = fs::read_to_string(&file).unwrap();
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        assert_eq!(violations(&module, code), [""; 0], "in {}", file.display());
    }
}

#[test]
fn the_check_catches_each_kind_of_violation() {
    let cases: [(&[&str], &str); 7] = [
        (&["gfx", "frame"], "use crate::ui::Canvas;"),
        (&["gfx", "frame"], "use super::super::ui::Canvas;"),
        (&["gfx", "frame"], "use crate::{base, ui};"),
        (&["games", "ducks", "view"], "crate::games::quiz::start()"),
        (&["games", "ducks", "rules", "world"], "use super::super::view::Board;"),
        (&["games", "ducks", "rules", "world"], "use crate::audio::Sound;"),
        (&["arcade", "app"], "use sdl2::event;"),
    ];
    for (module, code) in cases {
        assert_eq!(violations(module, code).len(), 1, "{code}");
    }
}
