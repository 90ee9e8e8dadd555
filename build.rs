//! Checks `res/` and `levels/`, packs every picture into one tileset, and writes the Rust that
//! embeds them. A mistake in any of those files fails the build with its place and cause.

#[path = "build/bitmap.rs"]
mod bitmap;
#[path = "build/fonts.rs"]
mod fonts;
#[path = "build/heading.rs"]
mod heading;
#[path = "build/layout.rs"]
mod layout;
#[path = "build/levels.rs"]
mod levels;
#[path = "build/messages.rs"]
mod messages;
#[allow(dead_code, unused_imports, reason = "the build only needs to know that a score parses")]
#[path = "src/audio/notation/mod.rs"]
mod notation;
#[path = "build/palette.rs"]
mod palette;
#[path = "build/source.rs"]
mod source;
#[path = "build/sprites.rs"]
mod sprites;
#[path = "build/tileset.rs"]
mod tileset;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use source::{Result, Source};

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=res");
    println!("cargo::rerun-if-changed=levels");
    layout::request();
    match generate() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn generate() -> Result<()> {
    let palette = palette::Palette::read()?;
    let mut tileset = tileset::Tileset::default();
    emit("palette.rs", palette.to_rust())?;
    emit("fonts.rs", fonts::pack(&palette)?)?;
    let mut sprite_files = Source::all_in("res/sprites", "sprites")?;
    sprite_files.sort_by_key(tileset::rank);
    emit("sprites.rs", sprites::pack(&sprite_files, &palette, &mut tileset)?)?;
    let (opening, rest) = tileset.bytes.split_at(tileset.opening);
    emit("opening.bin", opening)?;
    emit("tileset.bin", rest)?;
    emit("messages.rs", messages::list()?)?;
    emit("levels.rs", levels::list("levels")?)?;
    emit("stages.rs", levels::list("res/stages")?)?;
    for rules in Source::all_in("res/rules", "json")? {
        rules.json()?;
    }
    let sounds = Source::all_in("res/sounds", "sound")?;
    for score in sounds.iter().chain(&Source::all_in("res/music", "song")?) {
        notation::parse(&score.text).map_err(|error| score.error(error.line, error.message))?;
    }
    Ok(())
}

fn emit(name: &str, content: impl AsRef<[u8]>) -> Result<()> {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), content)?)
}
