//! `res/palette.txt`, as the `Color` constants and their tables.

use crate::source::{Result, Source, constant_name};

/// The index of a tint's first colour. The palette's own are below it.
pub(crate) const TINTED: u8 = 0x40;
/// The symbols that are filled in when a sprite is drawn.
const TINT_SYMBOLS: &str = "WXYZ";
/// What stands for each of them in a PNG.
const TINT_COLORS: [u32; 4] = [0x40_0040, 0x80_0080, 0xc0_00c0, 0xff_00ff];

struct Entry {
    symbol: char,
    rgb: u32,
    name: String,
    shadow: char,
    lit: char,
}

pub(crate) struct Palette(Vec<Entry>);

impl Palette {
    pub(crate) fn read() -> Result<Self> {
        let source = Source::read("res/palette.txt")?;
        let entries = source.lines().map(|(line, text)| {
            parse_entry(text)
                .ok_or_else(|| source.error(line, "expected: symbol #rrggbb name shadow lit"))
        });
        let palette = Self(entries.collect::<Result<_>>()?);
        for (index, (entry, (line, _))) in (0..).zip(palette.0.iter().zip(source.lines())) {
            if index == TINTED {
                return Err(source.error(line, format!("a palette has at most {TINTED} colours")));
            }
            if palette.index_of(entry.symbol) != Some(index) {
                return Err(source.error(line, "this symbol is taken"));
            }
            if palette.index_of(entry.shadow).and(palette.index_of(entry.lit)).is_none() {
                return Err(source.error(line, "what it becomes is not in the palette"));
            }
        }
        Ok(palette)
    }

    pub(crate) fn index_of(&self, symbol: char) -> Option<u8> {
        let tint = TINT_SYMBOLS.find(symbol).map(|shade| usize::from(TINTED) + shade);
        tint.or_else(|| self.0.iter().position(|entry| entry.symbol == symbol)).map(|i| i as u8)
    }

    pub(crate) fn index_of_color(&self, rgb: u32) -> Option<u8> {
        let own = (0..).zip(self.0.iter().map(|entry| entry.rgb));
        let mut colors = own.chain((TINTED..).zip(TINT_COLORS));
        colors.find(|&(_, color)| color == rgb).map(|(index, _)| index)
    }

    pub(crate) fn to_rust(&self) -> String {
        let count = self.0.len();
        let rgb: Vec<_> = self.0.iter().map(|entry| entry.rgb).collect();
        let shadows: Vec<_> =
            self.0.iter().filter_map(|entry| self.index_of(entry.shadow)).collect();
        let lights: Vec<_> = self.0.iter().filter_map(|entry| self.index_of(entry.lit)).collect();
        let constants = self.0.iter().enumerate().map(|(index, entry)| {
            format!("pub(crate) const {}: Self = Self({index});\n", constant_name(&entry.name))
        });
        format!(
            "const COLOR_COUNT: usize = {count};\n\
             const RGB: [u32; COLOR_COUNT] = {rgb:?};\n\
             pub(super) const SHADOWS: [u8; COLOR_COUNT] = {shadows:?};\n\
             pub(super) const LIGHTS: [u8; COLOR_COUNT] = {lights:?};\n\
             #[allow(dead_code, reason = \"some colours are used only by sprites\")]\n\
             impl Color {{\n{}}}\n",
            constants.collect::<String>()
        )
    }
}

fn parse_entry(text: &str) -> Option<Entry> {
    let [symbol, rgb, name, shadow, lit] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Entry {
        symbol: symbol.parse().ok()?,
        rgb: u32::from_str_radix(rgb.strip_prefix('#').filter(|hex| hex.len() == 6)?, 16).ok()?,
        name: name.to_owned(),
        shadow: shadow.parse().ok()?,
        lit: lit.parse().ok()?,
    })
}
