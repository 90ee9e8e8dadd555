use serde::Serialize;

use crate::gfx::{Font, Rect, SCREEN};

/// What one frame says, for scripts, tests and screen readers.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Transcript {
    pub(crate) scene: String,
    pub(crate) text: Vec<String>,
    /// Strings that are cut short, lack a glyph or run into another.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) flaws: Vec<String>,
    /// Where the topmost layer has text.
    #[serde(skip)]
    inked: Vec<Rect>,
}

impl Transcript {
    pub(super) fn note(&mut self, text: &str, font: &Font, ink: Rect, fits: bool) {
        let checks = [
            (fits && ink.overlap(SCREEN) == Some(ink), "does not fit"),
            (text.chars().all(|character| font.has(character)), "lacks a glyph"),
            (self.inked.iter().all(|other| other.overlap(ink).is_none()), "overlaps"),
        ];
        let failed = checks.into_iter().filter(|(passed, _)| !passed);
        self.flaws.extend(failed.map(|(_, flaw)| format!("{flaw}: {text}")));
        self.text.push(text.to_owned());
        self.inked.push(ink);
    }

    pub(super) fn begin_layer(&mut self) {
        self.inked.clear();
    }
}
