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

/// Of 1 to 36 pixels, the one that is nearest to their mean.
pub(super) fn most_typical(pixels: &[u8]) -> u8 {
    let channels = |pixel: u8| PALETTE[usize::from(pixel)].to_le_bytes().map(i16::from);
    let sums = pixels.iter().fold([0; 4], |sums: [i16; 4], &pixel| {
        let own = channels(pixel);
        std::array::from_fn(|channel| sums[channel] + own[channel])
    });
    // The least of plain numbers is found without a branch, which would often be guessed wrongly.
    let ranked = (0..).zip(pixels).map(|(place, &pixel): (u32, _)| {
        let own = channels(pixel).map(|own| own * pixels.len() as i16);
        let distance: i16 = (0..4).map(|channel| (own[channel] - sums[channel]).abs()).sum();
        (distance as u32) << 8 | place
    });
    pixels[usize::from(ranked.min().unwrap_or(0) as u8)]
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
