//! What the build makes of sprite files.

#[path = "../build/bitmap.rs"]
mod bitmap;
#[path = "../build/heading.rs"]
mod heading;
#[allow(dead_code, reason = "the rest is for other files")]
#[path = "../build/palette.rs"]
mod palette;
#[allow(dead_code, reason = "the rest is for other files")]
#[path = "../build/source.rs"]
mod source;
#[path = "../build/sprites.rs"]
mod sprites;
#[allow(dead_code, reason = "the rest is for the order of files")]
#[path = "../build/tileset.rs"]
mod tileset;

use png::{BitDepth, ColorType};

const RED: [u8; 3] = [0xd3, 0x3c, 0x40];
const LIGHTEST_TINT: [u8; 3] = [0xff, 0, 0xff];

/// Four pixels in a row, of which the first colour is transparent.
fn png(colors: [[u8; 3]; 3], depth: BitDepth, row: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 4, 1);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(depth);
    encoder.set_palette(colors.concat());
    encoder.set_trns(vec![0]);
    encoder.write_header().unwrap().write_image_data(row).unwrap();
    file
}

/// The Rust and the tileset, with `image` beside the text as `a.png`.
fn build(text: &str, image: &[u8]) -> Result<(String, Vec<u8>), String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.png"), image).unwrap();
    let source = source::Source { path: folder.path().join("a.sprites"), text: text.into() };
    let mut tileset = tileset::Tileset::default();
    let rust = sprites::pack(&[source], &palette::Palette::read().unwrap(), &mut tileset);
    Ok((rust.map_err(|error| error.to_string())?, tileset.bytes))
}

#[test]
fn a_png_gives_the_same_sprite_as_its_text_grid_however_its_palette_is_stored() {
    let text = build("sprite a ticks=3,9\n.c Zc", &[]).unwrap();
    let images = [
        png([[1, 2, 3], RED, LIGHTEST_TINT], BitDepth::Eight, &[0, 1, 2, 1]),
        png([RED, LIGHTEST_TINT, RED], BitDepth::Two, &[0b00_10_01_10]),
    ];
    for image in images {
        assert_eq!(build("sprite a ticks=3,9 image=a.png frames=2", &image).unwrap(), text);
    }
}

#[test]
fn dots_in_names_make_modules_and_lists() {
    let text =
        "sprite pond.near.b at=5,7\n00\nsprite pond.near.a\n00\nsprite pond.wall ticks=4\n0 0";
    assert_eq!(
        build(text, &[]).unwrap().0,
        "pub(crate) mod pond {\nuse super::{Makeup, Sprite};\n\
         pub(crate) const WALL: Sprite = Sprite::packed(4, (1, 1), 2, (0, 1), 8, Makeup::Opaque);\n\
         pub(crate) const NEAR: &[Sprite] = &[Sprite::packed(0, (2, 1), 1, (-5, -7), 0, Makeup::Opaque), \
         Sprite::packed(2, (2, 1), 1, (1, 1), 0, Makeup::Opaque)];\n}\n"
    );
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let image = png([RED, RED, [1, 2, 3]], BitDepth::Eight, &[0, 1, 2, 1]);
    let cases = [
        ("sprite a image=a.png", "line 1: a.png: pixel [2, 0]: #010203 is not in the palette"),
        ("sprite a image=a.png frames=3", "4 pixels do not divide into 3 frames"),
        ("\nsprite a image=b.png", "line 2: b.png: "),
        ("sprite a image=a.png\n00", "line 2: a sprite with an image has no rows"),
        ("sprite a ticks=1,2\n0 0 0", "line 1: 3 frames have 2 ticks"),
        ("sprite a ticks=0\n0", "line 1: `ticks=0` is none of"),
        ("sprite a anchor=3\n0", "line 1: `anchor=3` is none of"),
        ("sprite a\n0\nsprite a\n0", "line 3: another sprite has this name"),
    ];
    for (text, expected) in cases {
        let error = build(text, &image).unwrap_err();
        assert!(error.contains("a.sprites: ") && error.contains(expected), "{error}");
    }
}
