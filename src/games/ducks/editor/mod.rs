//! Making levels: a draft, what is wrong with it, and the tools that change it.

mod brush;
mod draft;
mod generator;
mod problems;
mod staging;
mod workbench;

#[cfg(test)]
mod tests;

pub(super) use brush::{Brush, Mirror};
pub(super) use draft::Draft;
pub(super) use generator::generate;
pub(super) use problems::{Fault, Problem};
pub(super) use staging::Setting;
pub(crate) use workbench::Workbench;
