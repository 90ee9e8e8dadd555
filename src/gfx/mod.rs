//! The software framebuffer and what can be drawn on it.

mod color;
mod font;
mod frame;
mod particles;
mod picture;
mod rect;
mod shake;

pub(crate) use color::{Color, Tint, palette_bytes, palette_index};
pub(crate) use font::{BODY, Font, HEADING};
pub(crate) use frame::Frame;
pub(crate) use particles::{Particle, Particles};
pub(crate) use picture::{Picture, Sprite};
pub(crate) use rect::Rect;
pub(crate) use shake::Shake;

pub(crate) const SCREEN: Rect = Rect::new(0, 0, 640, 360);

/// One constant for each sprite in `res/sprites/`.
pub(crate) mod sprites {
    use super::Sprite;

    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}
