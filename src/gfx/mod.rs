//! The software framebuffer and what can be drawn on it.

mod blit;
mod color;
mod color_map;
mod draw_list;
mod film;
mod font;
mod frame;
mod lanes;
mod mask;
mod particles;
mod picture;
mod rect;
mod shake;
mod sprite;
mod tileset;
mod wide_blit;

pub(crate) use color::{Color, PALETTE, Tint, palette_bytes};
pub(crate) use color_map::ColorMap;
pub(crate) use draw_list::DrawList;
pub(crate) use film::Film;
pub(crate) use font::{BODY, Font, HEADING};
pub(crate) use frame::Frame;
pub(crate) use mask::{Mask, Weave};
pub(crate) use particles::{Particle, Particles};
pub(crate) use picture::Picture;
pub(crate) use rect::Rect;
pub(crate) use shake::Shake;
pub(crate) use sprite::Sprite;
#[cfg(target_family = "wasm")]
pub(crate) use tileset::REST_OF_TILESET;

pub(crate) const SCREEN: Rect = Rect::new(0, 0, 640, 360);

/// One constant for each sprite in `res/sprites/`.
pub(crate) mod sprites {
    use super::Sprite;
    use super::sprite::Makeup;

    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}
