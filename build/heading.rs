//! The line that opens a sprite, such as `sprite bomb anchor=12,22 ticks=8`.

use std::num::{NonZeroU8, NonZeroUsize};
use std::str::FromStr;

use crate::source::Result;

#[derive(Default)]
pub(crate) struct Heading<'a> {
    pub(crate) name: &'a str,
    pub(crate) anchor: Option<(i16, i16)>,
    /// One number for all the frames, or one for each.
    pub(crate) ticks: Vec<u8>,
    pub(crate) image: Option<&'a str>,
    pub(crate) frames: Option<usize>,
}

impl<'a> Heading<'a> {
    pub(crate) fn parse(title: &'a str) -> Result<Self> {
        let mut words = title.split_whitespace();
        let mut heading = Self { name: words.next().unwrap_or_default(), ..Self::default() };
        for word in words {
            let expected = "anchor=X,Y  at=X,Y  ticks=N,N (1 to 255)  image=FILE  frames=N";
            heading.set(word).ok_or_else(|| format!("`{word}` is none of: {expected}"))?;
        }
        Ok(heading)
    }

    fn set(&mut self, word: &'a str) -> Option<()> {
        match word.split_once('=')? {
            ("anchor", value) => self.anchor = Some(point(value)?),
            // Stood at the screen's corner, it then lands there.
            ("at", value) => self.anchor = Some(point(value).map(|(x, y)| (-x, -y))?),
            ("ticks", value) => {
                self.ticks = numbers(value)?.into_iter().map(NonZeroU8::get).collect();
            }
            ("image", value) => self.image = Some(value),
            ("frames", value) => self.frames = Some(value.parse::<NonZeroUsize>().ok()?.get()),
            _ => return None,
        }
        Some(())
    }
}

fn numbers<T: FromStr>(list: &str) -> Option<Vec<T>> {
    list.split(',').map(|number| number.parse().ok()).collect()
}

fn point(text: &str) -> Option<(i16, i16)> {
    let [x, y] = numbers(text)?[..] else { return None };
    Some((x, y))
}
