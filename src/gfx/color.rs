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

/// What each of a frame's pixels looks like, as `0xffRRGGBB`. Padded, so that indexing by a byte
/// needs no bounds check.
pub(crate) const PALETTE: &[u32; 256] = &{
    let (mut colors, mut index) = ([0; 256], 0);
    while index < COLOR_COUNT {
        colors[index] = 0xff00_0000 | RGB[index];
        index += 1;
    }
    colors
};

pub(super) const NIGHT_TONES: [u8; COLOR_COUNT] = {
    let (mut tones, mut index) = ([0; COLOR_COUNT], 0);
    while index < COLOR_COUNT {
        tones[index] = night_tone(RGB[index]).0;
        index += 1;
    }
    tones
};

const fn night_tone(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    match (3 * red as u32 + 6 * green as u32 + blue as u32) / 10 {
        0..60 => Color::INK,
        60..115 => Color::NIGHT,
        115..180 => Color::DUSK,
        _ => Color::SLATE,
    }
}

/// The one that is nearest to their mean.
pub(super) fn most_typical(pixels: &[u8]) -> u8 {
    let channels = |pixel: u8| {
        let [_, red, green, blue] = PALETTE[usize::from(pixel)].to_be_bytes();
        (i32::from(red), i32::from(green), i32::from(blue))
    };
    let (reds, greens, blues) = pixels.iter().fold((0, 0, 0), |sum, &pixel| {
        let (red, green, blue) = channels(pixel);
        (sum.0 + red, sum.1 + green, sum.2 + blue)
    });
    let distance = |&pixel: &u8| {
        let (red, green, blue) = channels(pixel);
        let apart = |own: i32, all: i32| (own * pixels.len() as i32 - all).abs();
        apart(red, reds) + apart(green, greens) + apart(blue, blues)
    };
    pixels.iter().copied().min_by_key(distance).unwrap_or_default()
}

/// Red, green and blue of each colour in turn, as image formats want them.
pub(crate) fn palette_bytes() -> Vec<u8> {
    RGB.iter().flat_map(|rgb| rgb.to_be_bytes().into_iter().skip(1)).collect()
}

impl Color {
    pub(super) fn index(self) -> u8 {
        self.0
    }

    pub(crate) fn to_css(self) -> String {
        format!("#{:06x}", RGB[usize::from(self.0)])
    }

    pub(crate) fn in_shadow(self) -> Self {
        Self(SHADOWS[usize::from(self.0)])
    }
}
