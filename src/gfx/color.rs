/// One of the colours in `res/palette.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Color(u8);

include!(concat!(env!("OUT_DIR"), "/palette.rs"));

/// What a sprite's `W`, `X`, `Y` and `Z` stand for, from dark to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tint(pub(crate) [Color; 4]);

impl Tint {
    pub(crate) const GOLD: Self = Self([Color::ORANGE, Color::GOLD, Color::YELLOW, Color::CREAM]);
    pub(crate) const SLATE: Self = Self([Color::DUSK, Color::SLATE, Color::STEEL, Color::ASH]);
    pub(crate) const RED: Self = Self([Color::WINE, Color::CRIMSON, Color::RED, Color::CORAL]);
    pub(crate) const GREEN: Self = Self([Color::FOREST, Color::GREEN, Color::LEAF, Color::LIME]);
    pub(crate) const BLUE: Self = Self([Color::COBALT, Color::BLUE, Color::SKY, Color::ICE]);
    pub(crate) const PURPLE: Self = Self([Color::PLUM, Color::PURPLE, Color::VIOLET, Color::LILAC]);
    pub(crate) const PINK: Self = Self([Color::WINE, Color::BERRY, Color::PINK, Color::BLUSH]);
    pub(crate) const TEAL: Self = Self([Color::PINE, Color::DEEP, Color::TEAL, Color::MINT]);
    pub(crate) const WHITE: Self = Self([Color::STEEL, Color::ASH, Color::MIST, Color::WHITE]);
    pub(crate) const BROWN: Self = Self([Color::UMBER, Color::BROWN, Color::TAN, Color::SAND]);

    pub(crate) fn darkest(self) -> Color {
        self.0[0]
    }

    pub(crate) fn dark(self) -> Color {
        self.0[1]
    }

    pub(crate) fn main(self) -> Color {
        self.0[2]
    }

    pub(crate) fn lightest(self) -> Color {
        self.0[3]
    }
}

/// `0xIIRRGGBB`. Displays ignore the top byte, so it carries the palette index: shadows are then
/// a look-up that stays inside the palette, and presenting needs no conversion.
pub(super) type Pixel = u32;

/// Maps each palette index to a pixel. Padded, so that indexing by a byte needs no bounds check.
macro_rules! table {
    (|$index:ident| $color:expr) => {{
        let mut table = [0; 256];
        let mut $index = 0;
        while $index < COLOR_COUNT {
            let color = $color as usize;
            table[$index] = (color as u32) << 24 | RGB[color];
            $index += 1;
        }
        table
    }};
}

pub(super) static PIXELS: [Pixel; 256] = table!(|index| index);
static SHADED_PIXELS: [Pixel; 256] = table!(|index| SHADOWS[index]);
static LIT_PIXELS: [Pixel; 256] = table!(|index| LIGHTS[index]);
static DIMMED_PIXELS: [Pixel; 256] = table!(|index| night_tone(RGB[index]).0);

/// What every colour becomes under some light. The result is in the palette too.
#[derive(Clone, Copy)]
pub(crate) struct ColorMap(&'static [Pixel; 256]);

impl ColorMap {
    pub(crate) const SHADOW: Self = Self(&SHADED_PIXELS);
    pub(crate) const FIRELIGHT: Self = Self(&LIT_PIXELS);
    /// Four tones of night, in which shapes can still be made out.
    pub(crate) const DUSK: Self = Self(&DIMMED_PIXELS);

    pub(super) fn of(self, pixel: Pixel) -> Pixel {
        self.0[usize::from(palette_index(pixel))]
    }

    pub(super) fn apply(self, pixel: &mut Pixel) {
        *pixel = self.of(*pixel);
    }
}

const fn night_tone(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    match (3 * red as u32 + 6 * green as u32 + blue as u32) / 10 {
        0..60 => Color::INK,
        60..115 => Color::NIGHT,
        115..180 => Color::DUSK,
        _ => Color::SLATE,
    }
}

pub(crate) fn palette_index(pixel: Pixel) -> u8 {
    (pixel >> 24) as u8
}

/// The one that is nearest to their mean.
pub(super) fn most_typical(pixels: &[Pixel]) -> Pixel {
    let channels = |pixel: &Pixel| [16, 8, 0].map(|shift| (pixel >> shift & 0xff) as i32);
    let sum = pixels
        .iter()
        .map(channels)
        .fold([0; 3], |[r, g, b], [red, green, blue]| [r + red, g + green, b + blue]);
    let distance = |pixel: &Pixel| -> i32 {
        let apart = channels(pixel).into_iter().zip(sum);
        apart.map(|(own, all)| (own * pixels.len() as i32 - all).abs()).sum()
    };
    pixels.iter().copied().min_by_key(distance).unwrap_or_default()
}

/// Red, green and blue of each colour in turn, as image formats want them.
pub(crate) fn palette_bytes() -> Vec<u8> {
    RGB.iter().flat_map(|rgb| rgb.to_be_bytes().into_iter().skip(1)).collect()
}

impl Color {
    pub(super) fn pixel(self) -> Pixel {
        PIXELS[usize::from(self.0)]
    }

    pub(crate) fn to_css(self) -> String {
        format!("#{:06x}", RGB[usize::from(self.0)])
    }

    pub(crate) fn in_shadow(self) -> Self {
        Self(SHADOWS[usize::from(self.0)])
    }
}
